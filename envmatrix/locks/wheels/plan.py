"""From a problem to its locks: the resolver's choice, held against the sources and the user's other pins."""

import datetime
import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envmatrix.errors import InputError, UnavailableError, UnreachableError
from envmatrix.indexes.catalog import Stock
from envmatrix.indexes.pip_config import as_url, is_missing, read_pip_settings
from envmatrix.indexes.sources import Sources
from envmatrix.locks.packages import Lock, Plan
from envmatrix.locks.uv.compile import Compiler
from envmatrix.locks.uv.run import Uv
from envmatrix.locks.wheels.attempt import Draft, Pinner, Wishes
from envmatrix.locks.wheels.retry import DeadEnd, Found, Steering
from envmatrix.query import Problem, solve
from envmatrix.resolver.candidates import select
from envmatrix.resolver.host_group import targets_of
from envmatrix.resolver.request import Request
from envmatrix.resolver.resolution import Alternative, Note, Refusal, Resolution, Stack
from envmatrix.resolver.resolve import nearest_request, resolve_request
from envmatrix.resolver.traps import trap_notes
from envmatrix.util.progress import Progress, silent
from envmatrix.util.urls import local_path
from envmatrix.versions import Dotted

ExactPython = Callable[[Dotted], Dotted | None]
"""From a series, such as 3.12, to the release that will be installed on."""


def plan_locks(
    problem: Problem,
    *,
    progress: Progress = silent,
    for_this_machine: bool = False,
    installing_on: ExactPython | None = None,
) -> Plan:
    """A lock for each platform, or a refusal. The stack may differ from `solve`'s; a note then says why.

    pip's constraint files count only `for_this_machine`. With `installing_on`, the lock is about to be
    installed here, so a file on an extra index, which is often nearer, beats the main index's copy.
    """
    as_of = _day(problem.query.as_of)
    settings, named = read_pip_settings(), named_sources(problem)
    first = solve(problem)
    if first.refusal:
        return Plan(first)
    request = _solved_request(problem, first)
    project = problem.project
    wishes = Wishes(dependencies=project.dependencies, constraints=project.constraints, as_of=as_of)
    planner = _Planner(problem, first, request, named, progress, installing_on)
    notes: list[Note] = []
    if for_this_machine and settings.constraint_files:
        request, wishes, notes = with_pip_constraints(problem, request, wishes, settings.constraint_files)
    sources = settings.sources.overlaid(named)
    try:
        return planner.plan(sources, request, wishes, notes)
    except UnreachableError as error:
        if sources.no_index or not sources.find_links:
            raise
        progress(f"{error.message} Trying the wheel folders alone.")
        skipped = Note("index-unreachable", f"{error.message} The wheel folders held everything.")
        try:
            plan = planner.plan(replace(sources, no_index=True), request, wishes, [*notes, skipped])
        except UnavailableError:
            raise error from None
        if plan.resolution.refusal:
            raise
        return plan


class _Planner:
    def __init__(
        self,
        problem: Problem,
        first: Resolution,
        request: Request,
        named: Sources,
        progress: Progress,
        installing_on: ExactPython | None,
    ) -> None:
        self._problem = problem
        self._first = first
        self._first_request = request
        self._named = named
        self._progress = progress
        self._installing_on = installing_on

    def plan(self, sources: Sources, request: Request, wishes: Wishes, notes: Sequence[Note]) -> Plan:
        problem = self._problem
        with tempfile.TemporaryDirectory(prefix="envmatrix-", ignore_cleanup_errors=True) as folder:
            uv = Uv(sources, Path(folder))
            stock = Stock(sources, lambda: uv.main_index)
            compiler = Compiler(uv, stock, main_first=self._installing_on is None)
            pinner = Pinner(
                problem.matrix, stock, compiler, self._installing_on or self._stated_python, self._progress
            )
            steering = Steering(problem.matrix, problem.hosts, pinner, self._progress)
            outcome = steering.search(request, wishes)
            found = (
                outcome
                if isinstance(outcome, Found)
                else self._way_out(steering, pinner, request, wishes, outcome)
            )
            if isinstance(found, Refusal):
                if (error := pinner.family.torch_index_error) and any(host.gpus for host in problem.hosts):
                    raise error  # its builds might have done
                return Plan(Resolution(refusal=found, notes=(*self._query_notes(), *notes)))
            _require_torch_index(pinner, found.drafts)
            drafts = [pinner.finish(draft) for draft in found.drafts]
        locks = tuple(self._lock(draft, sources, wishes.as_of) for draft in drafts)
        return Plan(self._resolution(drafts, [*notes, *found.notes]), locks)

    def _lock(self, draft: Draft, sources: Sources, as_of: str | None) -> Lock:
        """A folder of pip's settings is named in the lock too if a file comes from it."""
        folders = {file.url.rpartition("/")[0] for pin in draft.pins for file in pin.files}
        links = [
            url for url in sources.find_links if url in self._named.find_links or url.rstrip("/") in folders
        ]
        named = replace(self._named, find_links=tuple(links), no_index=sources.no_index)
        return Lock(
            stack=draft.stack,
            pins=draft.pins,
            traps=draft.traps,
            sources=sources,
            named_sources=named,
            as_of=as_of,
        )

    def _way_out(
        self, steering: Steering, pinner: Pinner, request: Request, wishes: Wishes, dead_end: DeadEnd
    ) -> Found | Refusal:
        from envmatrix.locks.wheels.relax import relax

        hosts = self._problem.hosts
        alternatives = []
        if not self._problem.query.relax:
            self._progress("That does not lock; looking for the nearest set that does")
        if relaxed := relax(steering, pinner, wishes, dead_end):
            found, moves = relaxed
            if self._problem.query.relax:
                moved = [Note("pin-moved", f"Moved {move}.") for move in moves]
                return Found(
                    found.drafts, (Note("relaxed", f"Relaxed: {dead_end.message}"), *moved, *found.notes)
                )
            change = f"Pass --relax, which moves {'; '.join(moves)}"
            alternatives.append(
                Alternative(change=change, stack=found.drafts[0].stack, request=request, hosts=hosts)
            )
        if request.pythons and "no-wheel" in dead_end.causes and "python" in request.origins:
            unpinned = replace(request, pythons=None)
            if isinstance(other := steering.search(unpinned, wishes), Found):
                stack = other.drafts[0].stack
                change = f"Use Python {stack.python}"
                alternatives.insert(0, Alternative(change=change, stack=stack, request=unpinned, hosts=hosts))
        return Refusal(causes=dead_end.causes, message=dead_end.message, alternatives=tuple(alternatives))

    def _resolution(self, drafts: Sequence[Draft], notes: Sequence[Note]) -> Resolution:
        matrix, first = self._problem.matrix, self._first
        stacks = tuple(draft.stack for draft in drafts)
        if list(map(_identity, stacks)) != list(map(_identity, first.stacks)):
            # The first answer's notes were about another stack.
            again = [resolve_request(matrix, stack.hosts, _exactly(stack)) for stack in stacks]
            first = Resolution(
                stacks=stacks,
                reason="the best that fits and can be locked; the notes say what stood in the way of others",
                notes=tuple(note for resolution in again for note in resolution.notes),
            )
        later = (note for draft in drafts for note in (*draft.notes, *trap_notes(matrix, draft.stack)))
        return replace(
            first, notes=tuple(dict.fromkeys((*self._query_notes(), *notes, *first.notes, *later)))
        )

    def _query_notes(self) -> list[Note]:
        """Those of the first answer that hold whichever stack is taken."""
        on_stack = resolve_request(self._problem.matrix, self._problem.hosts, self._first_request).notes
        return [note for note in self._first.notes if note not in on_stack]

    def _stated_python(self, series: Dotted) -> Dotted | None:
        typed = re.fullmatch(r"\d\.\d+\.\d{1,2}", self._problem.query.python or "")
        known = [Dotted(typed[0])] if typed else [host.python for host in self._problem.hosts if host.python]
        return min((python for python in known if python.series == series), default=None)


def _solved_request(problem: Problem, first: Resolution) -> Request:
    """The request that the first answer meets: under --relax, it may not be the user's."""
    if any(note.id == "relaxed" for note in first.notes) and (
        nearest := nearest_request(problem.matrix, problem.hosts, problem.request)
    ):
        return nearest.request
    return problem.request


def _require_torch_index(pinner: Pinner, drafts: Sequence[Draft]) -> None:
    """A machine without a GPU may take PyPI's build for the CPU one. A GPU's build is never swapped."""
    error = pinner.family.torch_index_error
    for draft in drafts if error else ():
        torch = draft.stack.torch
        is_at_hand = any(offer.project == "torch" for offer in draft.job.family)
        if error and not is_at_hand and any(host.gpus for host in draft.stack.hosts):
            hint = f"Name a mirror with --torch-index-url, or pass --source pypi to take {torch.label}."
            raise UnreachableError(error.message, hint)


def _identity(stack: Stack) -> tuple[object, ...]:
    return (stack.python, *(build.key for build in stack.builds))


def _exactly(stack: Stack) -> Request:
    return Request(
        pins={build.package: SpecifierSet(f"=={build.version}") for build in stack.builds},
        flavour=stack.torch.flavour,
        channels=tuple(dict.fromkeys(build.channel for build in stack.builds)),
        pythons=frozenset([stack.python]),
    )


def _day(typed: str | None) -> str | None:
    if typed is None:
        return None
    try:
        parts = re.fullmatch(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})", typed.strip())
        return datetime.date(*map(int, parts.groups() if parts else (0, 0, 0))).isoformat()
    except ValueError:
        raise InputError(
            f"--as-of {typed!r} is not a date.", "Write it as YYYY-MM-DD, such as 2021-06-30."
        ) from None


def named_sources(problem: Problem) -> Sources:
    """Those of the flags, above those of the project's files."""
    project, query = problem.project, problem.query
    in_files = Sources(
        index_url=_place(project.index_url) if project.index_url else None,
        extra_index_urls=tuple(map(_place, project.extra_index_urls)),
        find_links=tuple(map(_place, project.find_links)),
        no_index=project.no_index,
    )
    in_flags = Sources(
        index_url=_place(query.index_url) if query.index_url else None,
        find_links=tuple(map(_place, query.find_links)),
        no_index=query.no_index,
        torch_index_url=_place(query.torch_index_url) if query.torch_index_url else None,
    )
    return in_files.overlaid(in_flags)


def _place(typed: str) -> str:
    url = as_url(str(typed).strip())
    if is_missing(url):
        raise InputError(
            f"{local_path(url)} does not exist.",
            "Give a folder that does, or an address that starts with https://.",
        )
    return url


def with_pip_constraints(
    problem: Problem, request: Request, wishes: Wishes, files: Sequence[Path]
) -> tuple[Request, Wishes, list[Note]]:
    """pip here would refuse a lock that breaks them. The user's own pin on torch wins all the same."""
    from envmatrix.projects.read import read_project

    limits = read_project((), files, problem.hosts[0], matrix=problem.matrix)
    wishes = replace(wishes, constraints=(*wishes.constraints, *limits.dependencies, *limits.constraints))
    bounds = {name: pin for name, pin in limits.request.pins.items() if pin and name in request.pins}
    held = replace(request, pins={name: pin & bounds.get(name, "") for name, pin in request.pins.items()})
    targets = targets_of(problem.matrix, problem.hosts)
    before, after = (select(problem.matrix, targets, each) for each in (request, held))
    if before == after:
        return held, wishes, []
    asked = ", ".join(f"{name}{pin}" for name, pin in bounds.items())
    message = f"pip's constraint file ({', '.join(map(str, files))}) asks for {asked}"
    if after:
        return held, wishes, [Note("pip-constraint", f"{message}.")]
    return (
        request,
        wishes,
        [Note("pip-constraint", f"{message}, so pip here would refuse this lock; uv takes it.")],
    )
