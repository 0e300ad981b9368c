"""The statements of all of a user's specs and files, as one `Project`."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envmatrix.errors import InputError
from envmatrix.hosts.host import Host
from envmatrix.indexes.sources import Sources
from envmatrix.indexes.wheel_tags import LAST_PATCH, marker_environment
from envmatrix.matrix.rows import PACKAGES
from envmatrix.projects.project import (
    CondaPackage,
    Constraint,
    CudaChoice,
    Dependency,
    IndexOption,
    Project,
    PythonLimit,
    Statement,
    TorchPin,
    bad_line,
)
from envmatrix.projects.torch_index import torch_index
from envmatrix.resolver.request import ANY_VERSION, Request
from envmatrix.resolver.resolution import Note
from envmatrix.versions import Dotted

T = TypeVar("T")

_NOTES_OF_A_KIND = 3
# Each torch wheel pins its own set of these.
_TORCH_RUNTIME = re.compile(
    r"(pytorch-)?triton|cuda-(toolkit|bindings|pathfinder)"
    r"|nvidia-(cu(?!da-nvcc|query|tlass|dnn-frontend)[a-z-]+|nccl|nvtx|nvjitlink|nvshmem)(-cu[0-9]+)?"
)

_SERIES = [Dotted("2.7"), *(Dotted(f"3.{minor}") for minor in range(40))]


def build_project(statements: Sequence[Statement], host: Host, python: Dotted | None = None) -> Project:
    """Add the statements up. Markers on the stack's packages are evaluated here; others, by the lock."""
    notes = _of(Note, statements)
    limits = [constraint.limit for constraint in _of(Constraint, statements)]
    wanted, constraints = _of(Dependency, statements), _of(Dependency, limits)
    # conda runs pip last, so where an environment.yml names a package twice, pip's line stands.
    for_pip = {each.name for each in wanted if not each.from_conda}
    wanted = [each for each in wanted if not (each.from_conda and each.name in for_pip)]
    if runtime := [each for each in (*wanted, *constraints) if _pins_torch_runtime(each)]:
        names = ", ".join(str(each.name) for each in runtime[:3]) + (", ..." if runtime[3:] else "")
        message = f"{runtime[0].origin}: the torch build brings its own {names}, so those pins are left out."
        notes.append(Note("runtime-pins", message))
    project = Project(
        request=_request(statements, _of(TorchPin, limits), host, python, notes),
        dependencies=tuple(each for each in wanted if not _pins_torch_runtime(each)),
        constraints=tuple(each for each in constraints if not _pins_torch_runtime(each)),
        conda_dependencies=tuple(package.dependency for package in _of(CondaPackage, statements)),
    )
    return replace(_with_indexes(project, _of(IndexOption, statements)), notes=_condensed(notes))


def _of(kind: type[T], statements: Sequence[object]) -> list[T]:
    return [statement for statement in statements if isinstance(statement, kind)]


def _pins_torch_runtime(dependency: Dependency) -> bool:
    versions = dependency.text.partition(";")[0]
    return bool(_TORCH_RUNTIME.fullmatch(dependency.name or "")) and "==" in versions


def _request(
    statements: Sequence[Statement],
    constraints: list[TorchPin],
    host: Host,
    python: Dotted | None,
    notes: list[Note],
) -> Request:
    pins, choices = _of(TorchPin, statements), _of(CudaChoice, statements)
    limits = _of(PythonLimit, statements)
    conditional: list[TorchPin | CudaChoice] = [*pins, *constraints, *choices]
    markers = [(each.marker, each.origin) for each in conditional if each.marker]
    allowed = allowed_pythons(limits)
    pythons = pythons_that_agree(markers, allowed, host, python or host.python)

    def applies(statement: TorchPin | CudaChoice) -> bool:
        return holds(statement.marker, statement.origin, host, pythons[0])

    pins = list(filter(applies, pins))
    request = pinned_request(pins, list(filter(applies, constraints)))
    pins += [pin for pin in constraints if pin.package in request.pins and applies(pin)]
    indexes = [
        CudaChoice(flavour=index.flavour, origin=option.origin)
        for option in _of(IndexOption, statements)
        # PyTorch's CUDA indexes hold nothing for macOS, where pip goes on to the main one.
        if (index := torch_index(option)) and index.flavour and host.os != "macos"
    ]
    origins = dict(request.origins)
    if cuda := chosen_cuda(pins, list(filter(applies, choices)), indexes, notes):
        origins["cuda"] = cuda.origin
    if limits or pythons != allowed:
        origins["python"] = ", ".join(limit.origin for limit in limits) or markers[0][1]
    return replace(
        request,
        flavour=cuda.flavour if cuda else None,
        pythons=frozenset(pythons) if "python" in origins else None,
        origins=origins,
    )


def _with_indexes(project: Project, options: Sequence[IndexOption]) -> Project:
    """Add the indexes, except PyTorch's: it holds old copies of other packages, which would shadow them."""
    values: dict[str, list[str]] = {"index-url": [], "extra-index-url": [], "find-links": [], "no-index": []}
    mirror = None
    cuda_builds = [each.name for each in project.dependencies if re.search(r"\+(cpu|cu[0-9])", each.text)]
    for option in options:
        if not (index := torch_index(option)):
            values[option.kind].append(option.value)
            continue
        mirror = index.mirror or mirror
        # Others' CUDA builds, such as xformers', are there and nowhere else.
        if option.kind != "find-links":
            values["find-links"] += [f"{option.value.rstrip('/')}/{name}/" for name in cuda_builds if name]
    sources = Sources(
        index_url=values["index-url"][-1] if values["index-url"] else None,
        extra_index_urls=tuple(dict.fromkeys(values["extra-index-url"])),
        find_links=tuple(dict.fromkeys(values["find-links"])),
        no_index=bool(values["no-index"]),
        torch_index_url=mirror,
    )
    return replace(project, sources=sources)


def _condensed(notes: Sequence[Note]) -> tuple[Note, ...]:
    """The notes, with many of one kind cut to one: an exported environment can cause a hundred."""
    by_id: dict[str, list[Note]] = {}
    for note in dict.fromkeys(notes):
        by_id.setdefault(note.id, []).append(note)
    condensed = []
    for same in by_id.values():
        if len(same) > _NOTES_OF_A_KIND:
            condensed.append(Note(same[0].id, f"{same[0].message} Likewise {len(same) - 1} more lines."))
        else:
            condensed += same
    return tuple(condensed)


def allowed_pythons(limits: Sequence[PythonLimit]) -> list[Dotted]:
    """The series of which some patch release meets every limit."""
    allowed = _SERIES
    for count, limit in enumerate(limits, 1):
        allowed = [series for series in allowed if _admits(limit.specifier, series)]
        if not allowed:
            asked = " and ".join(f"python{each.specifier} ({each.origin})" for each in limits[:count])
            raise InputError(f"No Python meets {asked}.", "Correct the version.")
    return allowed


def _admits(specifier: SpecifierSet, series: Dotted) -> bool:
    named = [each.version.removesuffix(".*") for each in specifier if each.version.startswith(f"{series}.")]
    versions = [f"{series}.0", f"{series}.{LAST_PATCH}", *named]
    return any(specifier.contains(version, prereleases=True) for version in versions)


def pythons_that_agree(
    markers: Sequence[tuple[str, str]], pythons: Sequence[Dotted], host: Host, wanted: Dotted | None
) -> list[Dotted]:
    """The Pythons on which every marker has the same value as on `wanted`, or else on the newest."""
    truth = {each: [holds(marker, origin, host, each) for marker, origin in markers] for each in pythons}
    chosen = wanted.series if wanted and wanted.series in truth else pythons[-1]
    return [each for each in pythons if truth[each] == truth[chosen]]


def holds(marker: str | None, origin: str, host: Host, python: Dotted) -> bool:
    if marker is None:
        return True
    from packaging.markers import Marker

    try:
        return Marker(marker).evaluate(marker_environment(host.wheel_os, host.arch, python))
    except (ValueError, KeyError) as error:
        raise bad_line(origin, marker, "cannot be evaluated", "Correct the marker.") from error


def pinned_request(pins: Sequence[TorchPin], constraints: Sequence[TorchPin]) -> Request:
    versions = dict(Request().pins) | {pin.package: ANY_VERSION for pin in pins}
    origins = {}
    for package in versions:
        own = [pin for pin in (*pins, *constraints) if pin.package == package]
        limits = list({pin.specifier: pin for pin in reversed(own) if pin.specifier}.values())[::-1]
        for pin in limits:
            versions[package] &= pin.specifier
        if len(limits) > 1 and versions[package].is_unsatisfiable():
            clash = next(
                (
                    two
                    for two in combinations(limits, 2)
                    if (two[0].specifier & two[1].specifier).is_unsatisfiable()
                ),
                limits,
            )
            asked = " and ".join(f"{package}{pin.specifier} ({pin.origin})" for pin in clash)
            raise InputError(f"{asked} contradict each other.", "Remove or change one of them.")
        if own:
            origins[str(package)] = ", ".join(dict.fromkeys(pin.origin for pin in limits or own[:1]))
    return Request(pins={name: versions[name] for name in PACKAGES if name in versions}, origins=origins)


def chosen_cuda(
    pins: Sequence[TorchPin], choices: Sequence[CudaChoice], indexes: Sequence[CudaChoice], notes: list[Note]
) -> CudaChoice | None:
    """The flavour that the files ask for: one named outright, else the index's, else conda's toolkit's."""
    named = [CudaChoice(flavour=pin.flavour, origin=pin.origin) for pin in pins if pin.flavour]
    named += [choice for choice in choices if not choice.toolkit_only]
    offered = {index.flavour: index for index in reversed(indexes)}
    if len(offered) == 1:
        named += offered.values()
    elif offered and not named:
        places = ", ".join(f"{index.flavour} ({index.origin})" for index in indexes)
        notes.append(
            Note("several-indexes", f"Several of PyTorch's indexes are named, so none decides: {places}.")
        )
    toolkits = [choice for choice in choices if choice.toolkit_only]
    from_pip = any(pin.package == "torch" and not pin.from_conda for pin in pins)
    deciding = named or ([] if from_pip and not any(pin.from_conda for pin in pins) else toolkits)
    chosen = deciding[0] if deciding else None
    for other in deciding:
        if other.flavour != deciding[0].flavour:
            raise InputError(
                f"{deciding[0].origin} asks for a {deciding[0].flavour} build, "
                f"and {other.origin} for a {other.flavour} one.",
                "torch, torchvision and torchaudio must share one build: remove or change one of them.",
            )
    for toolkit in toolkits:
        if not chosen or toolkit.flavour != chosen.flavour:
            reason = f"{chosen.origin} asks for {chosen.flavour}" if chosen else "pip's torch brings its own"
            notes.append(
                Note(
                    "toolkit-ignored", f"{toolkit.origin}: CUDA {toolkit.flavour.cuda} is left out; {reason}."
                )
            )
    return chosen
