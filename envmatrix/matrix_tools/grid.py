"""The rules' verdicts laid out by GPU and torch release."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from envmatrix.hosts.host import Host
from envmatrix.matrix.load import load_matrix
from envmatrix.matrix.rows import Build, Generation
from envmatrix.matrix.tables import Matrix
from envmatrix.query import Query, prepare
from envmatrix.resolver.candidates import assess, rank, requested_builds
from envmatrix.resolver.host_group import HostGroup, host_groups
from envmatrix.resolver.refusal import closest
from envmatrix.resolver.request import Request
from envmatrix.resolver.resolution import RuleResult, Stack, passed
from envmatrix.resolver.traps import trap_notes

Fit = Literal["fits", "caveat", "unknown", "fails"]
FITS: tuple[Fit, ...] = get_args(Fit)  # best first

_HARMLESS_NOTES = (None, "pythons-from-release", "no-gpu")


class Cell(Struct, frozen=True):
    fit: Fit
    build: Build  # the best that fits, or else the one that comes closest
    reasons: tuple[str, ...]


class Grid(Struct, frozen=True):
    hosts: tuple[Host, ...]
    rows: dict[Version, tuple[Cell, ...]]  # newest first; a cell for each host


def fit_of(result: RuleResult) -> Fit:
    if result.verdict == "pass":
        return "fits" if result.note in _HARMLESS_NOTES else "caveat"
    return "fails" if result.verdict == "fail" else "unknown"


def trap_results(matrix: Matrix, stack: Stack) -> list[RuleResult]:
    """The traps without a workaround, as caveats. `resolve` gives them as notes."""
    return [passed("trap", note.message.rstrip("."), note=note.id) for note in trap_notes(matrix, stack)]


def grid_of(matrix: Matrix, hosts: Sequence[Host], request: Request) -> Grid:
    """The grid for hosts of one platform, each judged alone."""
    groups = [host_groups(matrix, [host])[0] for host in hosts]
    rows = {
        version: tuple(_cell(matrix, builds, group, request) for group in groups)
        for version, builds in requested_builds(matrix, groups[0], request).items()
    }
    return Grid(tuple(hosts), rows)


def _cell(matrix: Matrix, builds: Iterable[Build], group: HostGroup, request: Request) -> Cell:
    candidates = [assess(matrix, build, group, request) for build in builds]
    stacks = [candidate.stack for candidate in candidates if candidate.stack]
    if stacks:
        best = min(stacks, key=lambda stack: rank(stack, group))
        build, results = best.torch, (*best.outcomes, *trap_results(matrix, best))
    else:
        nearest = closest(candidates)
        build, results = nearest.build, nearest.outcomes
    fit = max(map(fit_of, results), key=FITS.index)
    reasons = (result.message for result in results if fit_of(result) == fit != "fits")
    return Cell(fit, build, tuple(reasons))


def gpu_grid(query: Query) -> tuple[Grid, list[str]]:
    """A column for each of the query's GPUs, or else for each compute capability; and their labels."""
    generations = [row for row in load_matrix().rows(Generation) if not row.jetson]
    every = sorted((capability, row.name) for row in generations for capability in row.capabilities)
    problem = prepare(replace(query, gpus=query.gpus or [str(capability) for capability, _ in every]))
    [host] = problem.hosts
    grid = grid_of(problem.matrix, [replace(host, gpus=(gpu,)) for gpu in host.gpus], problem.request)
    return grid, [gpu.name for gpu in host.gpus] if query.gpus else [name for _, name in every]
