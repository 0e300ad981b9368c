"""Making a virtual environment from a lock, with uv."""

import shutil
import zipfile
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from envmatrix.errors import UnavailableError
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.indexes.catalog import Catalog, with_credentials
from envmatrix.locks.formats.pylock import FILE, pylock_files
from envmatrix.locks.packages import Artifact, Lock, LockedPackage
from envmatrix.locks.uv import output as uv_output
from envmatrix.locks.uv.run import Uv
from envmatrix.util.process import run
from envmatrix.util.progress import Progress
from envmatrix.util.urls import is_local, local_path

_UNPACKED_PER_BYTE = 2.1  # torch 2.16.0's stack: 3.2 GB of wheels, 6 GB installed
_SHOWN_CHARACTERS = 1500
_BUNDLED_WHEELS = "import ensurepip, os; print(os.path.join(os.path.dirname(ensurepip.__file__), '_bundled'))"
# Old setup.py files import pkg_resources, which later releases lack.
_OLD_BUILD_TOOLS = "setuptools<81\n"


class Footprint(Struct, frozen=True):
    download: int
    installed: int
    unknown: int  # how many packages are of unknown size


def footprint(lock: Lock, catalog: Catalog) -> Footprint:
    from concurrent.futures import ThreadPoolExecutor

    files = [package.files[-1] for package in lock.packages if package.files]
    with ThreadPoolExecutor(8) as pool:
        sizes = list(pool.map(lambda file: file.size or catalog.size_of(file.url), files))
    known = [(file, size) for file, size in zip(files, sizes, strict=True) if size is not None]
    return Footprint(
        download=sum(size for file, size in known if not is_local(file.url)),
        installed=sum(_unpacked(file, size) for file, size in known),
        unknown=len(lock.packages) - len(known),
    )


def _unpacked(file: Artifact, size: int) -> int:
    if is_local(file.url) and zipfile.is_zipfile(path := local_path(file.url)):
        with zipfile.ZipFile(path) as wheel:
            return sum(member.file_size for member in wheel.infolist())
    return int(size * _UNPACKED_PER_BYTE)


def places_to_fill(uv: Uv, env: Path) -> list[Path]:
    """uv unpacks into its cache and links from there, so one file system needs the space only once."""
    cache = Path(uv.output(["cache", "dir"]).strip())
    existing = [next(p for p in (place, *place.parents) if p.exists()) for place in (uv.folder / cache, env)]
    return list({place.stat().st_dev: place for place in existing}.values())


def free_bytes(place: Path) -> int:
    return shutil.disk_usage(place).free


def create(uv: Uv, python: Path, env: Path) -> None:
    """Relocatable, so that the entry points still work once the folder has moved."""
    uv.output(["venv", "--no-project", "--relocatable", "--python", python, env])


def rewrite_scripts(uv: Uv, python: Path, env: Path) -> None:
    """Write the activate scripts again at the final path: the relocatable ones fail in sh and csh."""
    uv.output(["venv", "--no-project", "--allow-existing", "--python", python, env])


def install(uv: Uv, lock: Lock, env: Path, signed_urls: Sequence[str], progress: Progress) -> None:
    """Exactly the lock's files, each checked against its hash. `signed_urls` lend their credentials."""
    signed = replace(lock, packages=tuple(_signed(package, signed_urls) for package in lock.packages))
    (uv.folder / FILE).write_text(pylock_files(signed)[FILE], encoding="utf-8")
    words: list[str | Path] = ["--python", interpreter_of(env), "--requirements", FILE]
    # The indexes serve only the tools that build source archives.
    variables = uv.use_indexes() | {"UV_FIND_LINKS": ",".join(lock.sources.find_links)}
    done = uv.install([*words, *_dated(lock)], variables, progress)
    if done.status and ("pkg_resources" in done.stderr or (lock.as_of and "to build" in done.stderr)):
        (uv.folder / "build.txt").write_text(_OLD_BUILD_TOOLS, encoding="utf-8")
        done = uv.install([*words, "--build-constraints", "build.txt"], variables, progress)
    if done.status:
        raise _failure(done.stderr)


def add_pip(uv: Uv, env: Path) -> bool:
    """Without it, `pip install` in the activated environment would reach another Python's."""
    python = interpreter_of(env)
    words: list[str | Path] = ["pip", "install", "--python", python, "pip"]
    bundled = run([python, "-I", "-c", _BUNDLED_WHEELS], timeout=30).stdout.strip()
    if bundled and uv.run([*words, "--no-index", "--find-links", bundled]).status == 0:
        return True
    variables = {"UV_FIND_LINKS": ",".join(uv.sources.find_links), "UV_HTTP_RETRIES": "0"}
    return uv.run(words, uv.use_indexes() | variables).status == 0


def _dated(lock: Lock) -> list[str]:
    """An old source archive is built first with the tools of its day: few survive a later Cython."""
    builds = any(package.needs_build for package in lock.packages)
    return ["--exclude-newer", f"{lock.as_of}T23:59:59Z"] if lock.as_of and builds else []


def _signed(package: LockedPackage, signed_urls: Sequence[str]) -> LockedPackage:
    files = tuple(replace(file, url=with_credentials(file.url, signed_urls)) for file in package.files)
    return replace(package, files=files, url=package.url and with_credentials(package.url, signed_urls))


def _failure(stderr: str) -> UnavailableError:
    text = uv_output.error_text(stderr)
    if len(text) > _SHOWN_CHARACTERS:
        text = f"{text[: _SHOWN_CHARACTERS // 3]} ... {text[-2 * _SHOWN_CHARACTERS // 3 :]}"
    hint = "Check the network and the free disk space, and run it again: finished downloads are kept."
    if "hash mismatch" in text.lower():
        hint = "The file is not the one that its index lists: damaged, or tampered with. Use another source."
    elif "to build" in text or "and build" in text:
        hint = "That package has no wheel. Install what its build needs, or pin a release that has one."
    return UnavailableError(f"The install failed: {text}", hint)
