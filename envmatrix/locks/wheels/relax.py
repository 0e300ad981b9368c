"""--relax for the packages outside the torch family: moving their pins only where, and as far as, it must."""

import contextlib
from collections.abc import Mapping

from msgspec.structs import replace

from envmatrix.locks.uv.compile import ConflictError
from envmatrix.locks.wheels.attempt import Draft, Pinner, UnpairedError, Wishes
from envmatrix.locks.wheels.bounds import by_version, capped_requirement, loosened
from envmatrix.locks.wheels.retry import DeadEnd, Found, Steering
from envmatrix.matrix.rows import PACKAGES
from envmatrix.projects.project import Dependency
from envmatrix.resolver.resolution import Note

Moves = Mapping[Dependency, Dependency]
"""The user's lines, and what now stands for each."""


def relax(
    steering: Steering, pinner: Pinner, wishes: Wishes, dead_end: DeadEnd
) -> tuple[Found, list[str]] | None:
    """The locks, and a phrase for each pin that moved. None if no move of the user's pins helps."""
    moves: dict[Dependency, Dependency] = {}
    outcome: Found | DeadEnd = dead_end
    notes: list[Note] = []
    while isinstance(outcome, DeadEnd):
        notes += outcome.notes
        written = {now: line for line, now in moves.items()}
        # Caps first: a floor in the way is rare, and without it nothing keeps the move small.
        culprits = [line for line in outcome.culprits if capped_requirement(line)] or outcome.culprits
        steps = {written.get(line, line): looser for line in culprits if (looser := loosened(line))}
        if not steps:
            return None
        moves |= steps
        outcome = steering.search(outcome.nearest, _moved(wishes, moves))
    drafts = tuple(_nearest(pinner, draft, wishes, moves) for draft in outcome.drafts)
    phrases = (phrase for draft in drafts for line in moves if (phrase := _move_of(line, draft)))
    return Found(drafts, (*notes, *outcome.notes)), list(dict.fromkeys(phrases))


def _moved(wishes: Wishes, moves: Moves) -> Wishes:
    return replace(
        wishes,
        dependencies=tuple(moves.get(line, line) for line in wishes.dependencies),
        constraints=tuple(moves.get(line, line) for line in wishes.constraints),
        undated=frozenset(line.name for line in moves if line.name),
    )


def _nearest(pinner: Pinner, draft: Draft, wishes: Wishes, moves: Moves) -> Draft:
    """Put back each pin that only stood beside the conflict; give the others their nearest release."""
    for line in list(moves):
        with contextlib.suppress(ConflictError, UnpairedError):
            fewer = {other: now for other, now in moves.items() if other != line}
            draft, moves = pinner.draft(draft.stack, _moved(wishes, fewer)), fewer
    if floors := [now.text for now in moves.values() if by_version(now)]:
        others = [text for text in draft.job.requirements if text not in floors]
        job = replace(draft.job, requirements=others, oldest=floors)
        with contextlib.suppress(ConflictError):
            pins = tuple(pinner.compiler.compile(job))
            if all(draft.stack.version(pin.name) for pin in pins if pin.name in PACKAGES):
                return replace(draft, job=job, pins=pins)
    return draft


def _move_of(line: Dependency, draft: Draft) -> str | None:
    requirement = by_version(line)
    version = next((pin.version for pin in draft.pins if pin.name == line.name), None)
    if not requirement or not version or requirement.specifier.contains(version, prereleases=True):
        return None
    return f"{line.name}{requirement.specifier} ({line.origin}) to {version}"
