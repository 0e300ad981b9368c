"""Filtering and ranking one platform's builds. They are a finite list, so nothing backtracks."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from envmatrix.hosts.host import Host
from envmatrix.matrix.rows import Build
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.companions import assemble
from envmatrix.resolver.host_group import Target, targets_of
from envmatrix.resolver.request import Request
from envmatrix.resolver.resolution import Outcome, Stack
from envmatrix.resolver.rules import PARTIAL_DRIVER, outcomes_of
from envmatrix.versions import CPU, Dotted, within


class Candidate(Struct, frozen=True):
    """A torch build that the request allows, and what the rules made of it."""

    build: Build
    outcomes: tuple[Outcome, ...]
    stack: Stack | None

    @property
    def obstacles(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.verdict != "pass"]


def fitting(matrix: Matrix, hosts: Sequence[Host], request: Request) -> Iterator[Stack]:
    """Every stack that fits hosts of one platform, best first."""
    [target] = targets_of(matrix, hosts)
    return stacks_for(matrix, target, request)


def stacks_for(matrix: Matrix, target: Target, request: Request) -> Iterator[Stack]:
    for builds in requested_builds(matrix, target, request).values():
        stacks = [stack for build in builds if (stack := _stack_if_it_fits(matrix, build, target, request))]
        yield from sorted(stacks, key=lambda stack: rank(stack, target))


def requested_builds(matrix: Matrix, target: Target, request: Request) -> dict[Version, list[Build]]:
    """The platform's torch builds that the request allows, by version, newest first."""
    pin, flavour = request.pins["torch"], request.flavour
    allowed = {
        version: [
            build
            for build in builds
            if build.channel in request.channels and (flavour is None or flavour == build.flavour)
        ]
        for version, builds in matrix.releases("torch", target.os, target.arch).items()
        if within(version, pin)
    }
    return {version: builds for version, builds in allowed.items() if builds}


def assess(matrix: Matrix, build: Build, target: Target, request: Request) -> Candidate:
    """Every rule's answer, also after one has failed."""
    assembly = assemble(matrix, build, target, request)
    outcomes = (*check_machine(matrix, build, target, request), *assembly.outcomes)
    if assembly.python is None or any(outcome.verdict != "pass" for outcome in outcomes):
        return Candidate(build, outcomes, None)
    min_driver, full_driver = _drivers(matrix, build, target)
    stack = Stack(
        torch=build,
        companions=assembly.companions,
        python=assembly.python,
        hosts=target.hosts,
        min_driver=min_driver,
        full_driver=full_driver,
        outcomes=outcomes,
    )
    return Candidate(build, outcomes, stack)


def check_machine(matrix: Matrix, build: Build, target: Target, request: Request) -> Iterator[Outcome]:
    return outcomes_of(matrix, build, target, wants_cpu=request.flavour == CPU)


def _stack_if_it_fits(matrix: Matrix, build: Build, target: Target, request: Request) -> Stack | None:
    """Most builds fall at one of the first, cheap questions."""
    if request.pythons is not None and not any(map(build.serves, request.pythons)):
        return None
    if any(outcome.verdict != "pass" for outcome in check_machine(matrix, build, target, request)):
        return None
    return assess(matrix, build, target, request).stack


class Rank(Struct, frozen=True, order=True):
    """Among one version's builds, lower is better; an earlier field outweighs the later ones."""

    needless_cuda: bool
    warning: bool
    partial_driver: bool
    off_pypi: bool
    older_cuda: tuple[int, ...]
    channel: str


def rank(stack: Stack, target: Target) -> Rank:
    cuda = stack.torch.cuda
    return Rank(
        needless_cuda=cuda is not None and not target.has_gpu,
        warning=stack.has_warning,
        partial_driver=any(outcome.note == PARTIAL_DRIVER for outcome in stack.outcomes),
        off_pypi=stack.torch.channel != "pypi",
        older_cuda=(-cuda.major, -cuda.minor) if cuda else (),
        channel=stack.torch.channel,
    )


def _drivers(matrix: Matrix, build: Build, target: Target) -> tuple[Dotted | None, Dotted | None]:
    toolkit = build.cuda and matrix.cuda(build.cuda)
    if not toolkit:
        return None, None
    windows = all(host.has_windows_driver for host, _ in target.driver_hosts or [(target.hosts[0], None)])
    floor, first = toolkit.min_driver(windows), target.cards_range.first
    return (max(floor, first.branch) if floor and first else floor), toolkit.full_driver(windows)


def select(matrix: Matrix, targets: Sequence[Target], request: Request) -> tuple[Stack, ...]:
    """A stack for each target, or none at all. The user's own Python wins if anything fits it."""
    preferred = request.preferred_python
    if preferred and (request.pythons is None or preferred in request.pythons):
        own = replace(request, pythons=frozenset([preferred]))
        if stacks := _select(matrix, targets, own):
            return stacks
    return _select(matrix, targets, request)


def best_by_version(matrix: Matrix, target: Target, request: Request) -> dict[Version, Stack]:
    """Newest first."""
    best: dict[Version, Stack] = {}
    for stack in stacks_for(matrix, target, request):
        best.setdefault(stack.torch.version, stack)
    return best


def _select(matrix: Matrix, targets: Sequence[Target], request: Request) -> tuple[Stack, ...]:
    if len(targets) == 1:
        stack = next(stacks_for(matrix, targets[0], request), None)
        return (stack,) if stack else ()
    choices = [best_by_version(matrix, target, request) for target in targets]
    if not all(choices):
        return ()
    for version in choices[0]:
        if all(version in choice for choice in choices):
            return tuple(choice[version] for choice in choices)
    return tuple(next(iter(choice.values())) for choice in choices)
