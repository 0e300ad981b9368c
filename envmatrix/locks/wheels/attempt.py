"""From one stack and the user's other requirements to its lock."""

import re
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from envmatrix.errors import UnavailableError
from envmatrix.indexes.catalog import Stock
from envmatrix.indexes.wheel_tags import WheelTarget
from envmatrix.locks.packages import Artifact, Pin
from envmatrix.locks.uv.compile import NO_DATE_LIMIT, Compiler, ConflictError, Job, is_real_hash
from envmatrix.locks.uv.output import mentions
from envmatrix.locks.wheels.torch_files import FamilyFiles
from envmatrix.matrix.rows import PACKAGES, Package, Trap
from envmatrix.matrix.tables import Matrix
from envmatrix.projects.project import Dependency
from envmatrix.resolver.resolution import Note, Stack
from envmatrix.resolver.traps import traps_for
from envmatrix.util.progress import Progress
from envmatrix.util.urls import without_credentials
from envmatrix.versions import Dotted

# Older Pythons come with a pip that knows no Linux wheel newer than manylinux1.
_FIRST_WITH_NEWER_PIP = Dotted("3.7")
_OLD_PIP_WHEEL = re.compile(r"[-.](any|manylinux1_x86_64|linux_x86_64)\.")
_GPU_LIBRARY = re.compile(r"nvidia-|cuda-|(pytorch-)?triton$")


class UnpairedError(Exception):
    """Another package needs a companion that the stack lacks. uv would pair it by its metadata alone."""

    def __init__(self, package: Package) -> None:
        self.package = package


class Wishes(Struct, frozen=True, kw_only=True):
    """What the user asks for beside the torch family."""

    dependencies: tuple[Dependency, ...] = ()
    constraints: tuple[Dependency, ...] = ()
    as_of: str | None = None
    undated: frozenset[str] = frozenset()  # the packages that `as_of` does not hold back


class Draft(Struct, frozen=True, kw_only=True):
    """A stack's pins, some of them still without hashes, and the job that gave them."""

    stack: Stack
    job: Job
    pins: tuple[Pin, ...]
    traps: tuple[Trap, ...]
    has_others: bool = False  # whether the user asked for packages outside the torch family
    notes: tuple[Note, ...] = ()


class Pinner:
    def __init__(
        self,
        matrix: Matrix,
        stock: Stock,
        compiler: Compiler,
        exact_python: Callable[[Dotted], Dotted | None],
        progress: Progress,
    ) -> None:
        self._matrix = matrix
        self._exact_python = exact_python
        self._progress = progress
        self.stock = stock
        self.compiler = compiler
        self.family = FamilyFiles(stock)

    def target_of(self, stack: Stack) -> WheelTarget:
        return WheelTarget.of(stack, self._exact_python(stack.python))

    def draft(self, stack: Stack, wishes: Wishes) -> Draft:
        """Raises `AbsentError`, `UnpairedError` or `ConflictError` where the stack must change."""
        target = self.target_of(stack)
        located = {build.package: self.family.locate(build, target) for build in stack.builds}
        # Unlike ==, === lets no +local version through.
        family = [
            f"{build.package}==={offers[0].version if offers else build.version}"
            for build, offers in zip(stack.builds, located.values(), strict=True)
        ]
        job = Job(
            target=target,
            requirements=[*family, *(dependency.text for dependency in wishes.dependencies)],
            constraints=[constraint.text for constraint in wishes.constraints],
            family=[offer for offers in located.values() for offer in offers],
            as_of=wishes.as_of,
            later_dates=dict.fromkeys(wishes.undated, NO_DATE_LIMIT),
        )
        others = [package for package in PACKAGES if package not in located]
        try:
            draft = self._compile(stack, job, family)
        except ConflictError as conflict:
            if not (needed := [package for package in others if mentions(conflict.proof, package)]):
                raise
        else:
            if not (needed := [package for package in others if any(p.name == package for p in draft.pins)]):
                return replace(draft, has_others=bool(wishes.dependencies))
        raise UnpairedError(needed[0])

    def finish(self, draft: Draft) -> Draft:
        """With every file hashed, and the torch family's checked."""
        draft = self._for_old_pip(draft)
        if unhashed := [
            file.url for pin in draft.pins for file in pin.files if not is_real_hash(file.sha256)
        ]:
            self._progress(f"Hashing {len(unhashed)} files whose source gives no hash")
            self.stock.hash_all(unhashed)
        # The torch family asks for extras only with an exact pin, which every pip matches to ours.
        extras = self.compiler.extras_of(draft.job, draft.pins) if draft.has_others else {}
        pins = tuple(replace(self._finished(p, draft), extras=extras.get(p.name, ())) for p in draft.pins)
        unbuilt = [
            f"{pin.name} {pin.version}" for pin in pins if (pin.name, pin.version) in self.compiler.unbuilt
        ]
        notes = list(draft.notes)
        if unbuilt:
            message = (
                f"{', '.join(unbuilt)}: the source archive did not build here, so its requirements are "
                "those that it lists. It may need a compiler, or torch first (pip's --no-build-isolation)."
            )
            notes.append(Note("sdist-not-built", message))
        return replace(draft, pins=pins, notes=tuple(notes))

    def _compile(self, stack: Stack, job: Job, family: Sequence[str]) -> Draft:
        traps = traps_for(self._matrix, stack)
        notes = []
        family_needs: Mapping[str, str] | None = None
        while True:
            cured = replace(
                job, requirements=[*job.requirements, *(t.requirement for t in traps if t.requirement)]
            )
            try:
                pins = self.compiler.compile(cured)
            except ConflictError as conflict:
                for build in stack.builds:
                    if mentions(conflict.proof, build.package):
                        self.family.require_listed(build, job.target)
                if job.as_of:
                    family_needs = family_needs or self._family_needs(job, family)
                    if later := _excused(conflict.proof, family_needs, job.later_dates):
                        job = replace(job, later_dates={**job.later_dates, **later})
                        continue
                if not (waived := next((t for t in traps if _gives_way(t, conflict.proof)), None)):
                    raise
                traps.remove(waived)
                notes.append(Note(waived.id, f"{waived.requirement} could not be kept. {waived.reason}"))
            else:
                notes += _late_note(job, pins, family_needs or {})
                return Draft(stack=stack, job=cured, pins=tuple(pins), traps=tuple(traps), notes=tuple(notes))

    def _family_needs(self, job: Job, family: Sequence[str]) -> dict[str, str]:
        """What the torch family needs, each with the day of the family's release if that is after --as-of."""
        pins = self.compiler.compile(replace(job, requirements=family, constraints=(), as_of=None))
        days = [pin.uploaded for pin in pins if pin.name in PACKAGES]
        if None in days:
            return dict.fromkeys((pin.name for pin in pins), NO_DATE_LIMIT)
        released = max(filter(None, days))
        if released <= (job.as_of or ""):
            return {}
        return {
            p.name: NO_DATE_LIMIT if _GPU_LIBRARY.match(p.name) else f"{released}T23:59:59Z" for p in pins
        }

    def _for_old_pip(self, draft: Draft) -> Draft:
        target = draft.job.target
        if target.python >= _FIRST_WITH_NEWER_PIP or (target.os, target.arch) != ("linux", "x86_64"):
            return draft
        if not (too_new := _beyond_old_pip(draft.pins)):
            return draft
        limits = []
        for name, offers in self.stock.everywhere(too_new).items():
            usable = [o.version for o in offers if target.accepts(o.name) and _OLD_PIP_WHEEL.search(o.name)]
            limits += [f"{name}<={max(usable)}"] if usable else []
        try:
            pins = self.compiler.compile(replace(draft.job, constraints=[*draft.job.constraints, *limits]))
        except ConflictError:
            pins = list(draft.pins)
        notes = list(draft.notes)
        if names := ", ".join(_beyond_old_pip(pins)):
            message = f"Upgrade pip first: Python {target.python.series}'s own knows no wheel of {names}."
            notes.append(Note("needs-newer-pip", message))
        return replace(draft, pins=tuple(pins), notes=tuple(notes))

    def _finished(self, pin: Pin, draft: Draft) -> Pin:
        build = next((build for build in draft.stack.builds if build.package == pin.name), None)
        located = {
            without_credentials(o.url).partition("#")[0] for o in draft.job.family if o.project == pin.name
        }
        pin = replace(pin, files=tuple(map(self._hashed, pin.files)))
        if build is None:
            return pin
        if not located:
            self.family.check(pin, build)
            return pin
        if not {file.name for file in pin.files} <= {offer.name for offer in draft.job.family}:
            raise UnavailableError(
                f"uv took {pin.files[0].url} in place of {min(located)}.",
                "Check that the second is a sound wheel.",
            )
        if self.family.in_folders(build, draft.job.target):
            return replace(pin, has_rival=self.family.has_rival(pin))
        return replace(pin, kind="torch-index")

    def _hashed(self, file: Artifact) -> Artifact:
        return file if is_real_hash(file.sha256) else replace(file, sha256=self.stock.sha256_of(file.url))


def _gives_way(trap: Trap, proof: str) -> bool:
    return not trap.essential and trap.cure is not None and mentions(proof, trap.cure.name)


def _excused(proof: str, family_needs: Mapping[str, str], already: Mapping[str, str]) -> dict[str, str]:
    """The family's needs that must be let past --as-of: its GPU libraries, and what the conflict names."""
    if not any(mentions(proof, name) for name in family_needs):
        return {}
    return {
        name: date
        for name, date in family_needs.items()
        if name not in (*already, *PACKAGES) and (_GPU_LIBRARY.match(name) or mentions(proof, name))
    }


def _late_note(job: Job, pins: Sequence[Pin], family_needs: Mapping[str, str]) -> list[Note]:
    late = [
        f"{pin.name} {pin.version}"
        for pin in pins
        if pin.name in job.later_dates
        and pin.name in family_needs
        and not _GPU_LIBRARY.match(pin.name)
        and (pin.uploaded or "") > (job.as_of or "")
    ]
    return [
        Note("after-as-of", f"Later than {job.as_of}, since this torch needs it: {', '.join(late)}.")
    ] * bool(late)


def _beyond_old_pip(pins: Sequence[Pin]) -> list[str]:
    return [
        p.name for p in pins if not p.needs_build and not any(_OLD_PIP_WHEEL.search(f.name) for f in p.files)
    ]
