"""One run of `uv pip compile`: from requirements to the files of one platform."""

import os
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from envmatrix.errors import InputError, UnavailableError
from envmatrix.indexes.catalog import Catalog
from envmatrix.indexes.client import IndexFile
from envmatrix.indexes.wheel_tags import WheelPlatform
from envmatrix.locks.packages import Artifact, LockedPackage
from envmatrix.locks.uv.messages import Conflict, UvFailure
from envmatrix.locks.uv.output import NO_DATE, read_extras, read_packages
from envmatrix.locks.uv.run import COMPILE_SECONDS, Uv
from envmatrix.matrix.rows import PACKAGES
from envmatrix.util.urls import file_name, without_credentials

if TYPE_CHECKING:
    pass


NO_DATE_LIMIT = "2200-01-01T00:00:00Z"
_SHOWN_CHARACTERS = 600
_WRAPPER = "envmatrix-requirements"

# uv would unpack a whole wheel to hash it. It gets a stand-in, and we hash the files that it picks.
_STAND_IN_PREFIX = "0" * 32


class ConflictError(Exception):
    """The requirements cannot all be met."""

    def __init__(self, conflict: Conflict) -> None:
        self.conflict = conflict


class CompileJob(Struct, frozen=True, kw_only=True):
    platform: WheelPlatform
    requirements: Sequence[str]
    constraints: Sequence[str] = ()
    torch_files: Sequence[IndexFile] = ()  # the stack's wheels, where we found them ourselves
    as_of: str | None = None  # a day
    later_dates: Mapping[str, str] = {}  # the packages that have a limit of their own
    oldest: Sequence[str] = ()  # more requirements, of which the oldest release that works is wanted


class Compiler:
    def __init__(self, uv: Uv, catalog: Catalog, *, main_first: bool) -> None:
        self._uv = uv
        self._catalog = catalog
        self._main_first = main_first
        self._wheels_only: dict[str, set[str]] = {}  # by platform
        self._pure_sources: set[tuple[str, str, str | None]] = set()
        self._listed: dict[tuple[str, str], list[str]] = {}  # what we read in releases that uv cannot
        self.unbuilt: set[tuple[str, str]] = set()

    def compile(self, job: CompileJob) -> list[LockedPackage]:
        """Lock the job. A release with compiled wheels for this OS is not taken as source: that fails."""
        wheels_only = self._wheels_only.setdefault(job.platform.triple, set(PACKAGES))
        while True:
            packages = [self._with_files(package, job) for package in self._run(job, wheels_only)]
            if not (compiled := self._compiled_elsewhere(packages, job.platform) - wheels_only):
                return packages
            wheels_only |= compiled
            pinned = {text.replace(" ", "").lower() for text in job.requirements}
            for package in packages:  # no need to ask uv again where it has no other release to turn to
                if package.name in compiled and f"{package.name}=={package.version}" in pinned:
                    raise ConflictError(Conflict.no_wheel(package.name, package.version))

    def extras_of(self, job: CompileJob, packages: Sequence[LockedPackage]) -> dict[str, tuple[str, ...]]:
        """The extras asked of each package. uv's pylock omits them, so uv runs again, from its cache."""
        exact = [f"{package.name}=={package.version}" for package in packages if package.kind == "index"]
        job = replace(job, constraints=exact)
        words = ["pip", "compile", "--no-strip-extras", "--no-header", *self._words(job, set())]
        variables = self._use_indexes(job, self._own_index(job))
        done = self._uv.run([*words, "--offline"], variables, COMPILE_SECONDS)
        if done.status:  # a wheel that it could not read by range is not in the cache
            done = self._uv.run(words, variables, COMPILE_SECONDS)
        return read_extras(done.stdout)

    def _with_files(self, package: LockedPackage, job: CompileJob) -> LockedPackage:
        """The package with its wheels added where uv omits them, as it does Python 2.7's cp27mu wheels."""
        if (
            package.kind != "index"
            or not package.needs_build
            or (package.files and job.platform.python.major > 2)
        ):
            return package
        files = [file for file in job.torch_files if file.project == package.name]
        wheels = [
            Artifact(url=without_credentials(file.url), sha256=file.sha256 or "", size=file.size)
            for file in files or self._catalog.everywhere([package.name])[package.name]
            if str(file.version) == package.version and job.platform.accepts(file.name)
        ]
        if not (wheels or package.files):
            raise ConflictError(Conflict.no_wheel(package.name, package.version))
        return replace(package, files=tuple(wheels) or package.files)

    def _compiled_elsewhere(self, packages: Sequence[LockedPackage], platform: WheelPlatform) -> set[str]:
        sources = {
            (platform.triple, p.name, p.version) for p in packages if p.kind == "index" and p.needs_build
        }
        sources -= self._pure_sources
        files = self._catalog.everywhere(sorted(name for _, name, _ in sources))
        compiled = {
            name
            for _, name, version in sources
            if any(str(file.version) == version and platform.is_for_system(file.name) for file in files[name])
        }
        self._pure_sources |= {source for source in sources if source[1] not in compiled}
        return compiled

    def _run(self, job: CompileJob, wheels_only: set[str]) -> list[LockedPackage]:
        own_index = self._own_index(job)
        while True:
            answer = self._uv.compile(self._words(job, wheels_only), self._use_indexes(job, own_index))
            if isinstance(answer, str):
                return [each for each in read_packages(answer, self._uv.folder) if each.name != _WRAPPER]
            release = answer.release
            if not release or release in self._listed or not self._read_instead(*release):
                raise _error(answer, job)
            self.unbuilt |= {release} if answer.kind == "build" else set()

    def _use_indexes(self, job: CompileJob, own_index: str | None) -> dict[str, str]:
        listed = [
            {"name": name, "version": version, "requires-dist": needs}
            for (name, version), needs in {**self._listed, (_WRAPPER, "0"): _split(job)[1]}.items()
        ]
        return self._uv.use_indexes(first=own_index, main_first=self._main_first, metadata=listed)

    def _own_index(self, job: CompileJob) -> str | None:
        others = [
            file
            for project, files in self._catalog.in_folders.items()
            for file in files
            if project not in PACKAGES and (job.platform.accepts(file.name) or not file.name.endswith(".whl"))
        ]
        if job.oldest:  # uv is given its metadata, so it never opens this wheel
            wheel = self._uv.folder / f"{_WRAPPER.replace('-', '_')}-0-py3-none-any.whl"
            others.append(IndexFile(project=_WRAPPER, version=Version("0"), url=wheel.as_uri()))
        if not (others or job.torch_files or self._catalog.sources.no_index):
            return None
        return write_index(Path(tempfile.mkdtemp(dir=self._uv.folder)), [*job.torch_files, *others])

    def _words(self, job: CompileJob, wheels_only: set[str]) -> list[str]:
        inputs = {"requirements.in": _split(job)[0], "constraints.in": job.constraints}
        for name, lines in inputs.items():
            (self._uv.folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        words = ["requirements.in", *(["--constraints", "constraints.in"] if job.constraints else [])]
        words += ["--python", sys.executable, "--no-python-downloads", "--no-sources"]
        words += ["--python-version", str(job.platform.python), "--python-platform", job.platform.triple]
        words += [word for name in sorted(wheels_only) for word in ("--only-binary", name)]
        words += ["--resolution", "lowest-direct" if job.oldest else "highest"]
        if job.as_of:
            # A bare date would end at midnight in this machine's time zone.
            words += ["--exclude-newer", f"{job.as_of}T23:59:59.999Z"]
            later = {str(name): NO_DATE_LIMIT for name in PACKAGES} | dict(job.later_dates)
            for name, date in sorted(later.items()):
                words += ["--exclude-newer-package", f"{name}={date}"]
        return words

    def _read_instead(self, name: str, version: str) -> bool:
        """Read the requirements of a release that uv could not build or parse. False if it lists none."""
        from envmatrix.indexes.metadata import requirements_in

        urls = [o.url for o in self._catalog.everywhere([name])[name] if o.version == Version(version)]
        urls.sort(key=lambda url: not file_name(url).endswith(".whl"))
        listed = requirements_in(self._catalog.client, urls[0]) if urls else None
        if listed is not None:
            self._listed[name, version] = listed
        return listed is not None


def _split(job: CompileJob) -> tuple[list[str], list[str]]:
    """The job's direct requirements, and those that go behind a made-up package.

    uv's `lowest-direct` takes the oldest release of each direct requirement, and only `job.oldest` should get
    that.
    """
    if not job.oldest:
        return list(job.requirements), []
    # Addresses, and exact pins, which may be yanked, are honoured only as direct requirements.
    by_name = [text for text in job.requirements if not re.search(r"[/\\]|==", text.partition(";")[0])]
    return [
        *job.oldest,
        f"{_WRAPPER}==0",
        *(text for text in job.requirements if text not in by_name),
    ], by_name


def _error(failure: UvFailure, job: CompileJob) -> Exception:
    if failure.kind == "denied":
        return UnavailableError(
            "An index refused the request (401 or 403).", "Check its address and its credentials."
        )
    if failure.conflict:
        return ConflictError(failure.conflict)
    text = failure.shortened(_SHOWN_CHARACTERS)
    if failure.kind == "requirement":
        return InputError(f"uv cannot use a requirement: {text}", "Correct or remove that line.")
    return UnavailableError(
        f"uv could not lock for Python {job.platform.python.series}: {text}",
        "Fix the cause that uv names, and run it again.",
    )


def write_index(folder: Path, files: Iterable[IndexFile]) -> str:
    """A simple index that lists exactly these files, so that uv sees no others of the wheel folders."""
    import html

    pages = defaultdict(list)
    for file in files:
        link = html.escape(f"{file.url.partition('#')[0]}#sha256={file.sha256 or _stand_in()}")
        bounds = (
            f' data-requires-python="{html.escape(file.requires_python)}"' if file.requires_python else ""
        )
        # The date lets it through --as-of: the user put the file there.
        pages[file.project].append(f'<a href="{link}"{bounds} data-upload-time="{NO_DATE}"></a>')
    folder.mkdir(parents=True, exist_ok=True)
    for project, links in pages.items():
        (folder / project).mkdir(exist_ok=True)
        (folder / project / "index.html").write_text("\n".join(links), encoding="utf-8")
    return folder.as_uri()


def is_real_hash(sha256: str) -> bool:
    return bool(sha256) and not sha256.startswith(_STAND_IN_PREFIX)


def _stand_in() -> str:
    """A placeholder hash. It is random, because uv caches a wheel's metadata by its hash."""
    return _STAND_IN_PREFIX + os.urandom(16).hex()
