"""`lock`: writing a plan's locks in the formats asked for."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from envmatrix.errors import InputError
from envmatrix.locks.conda.plan import CondaSolution, plan_conda
from envmatrix.locks.formats.conda_lock import ENVIRONMENT_FILE, LOCK_FILE, explicit_files, lock_text
from envmatrix.locks.formats.pylock import pylock_files
from envmatrix.locks.formats.requirements import UNHASHED_FILE, requirements_files
from envmatrix.locks.formats.uv_project import uv_project_files
from envmatrix.locks.packages import Lock
from envmatrix.locks.wheels.plan import plan_locks
from envmatrix.query import Problem, Query, is_detected, prepare
from envmatrix.resolver.resolution import Resolution
from envmatrix.util.files import refuse_foreign, write_outputs
from envmatrix.util.progress import Progress, silent

__all__ = ["FORMATS", "Format", "Locked", "is_for_this_machine", "lock", "lock_problem", "plan_locks"]

Format = Literal["pip", "pylock", "uv", "conda", "conda-explicit"]
FORMATS: tuple[Format, ...] = get_args(Format)

_WRITERS: dict[str, Callable[[Lock], dict[str, str]]] = {
    "pip": requirements_files,
    "pylock": pylock_files,
    "uv": uv_project_files,
}


class Locked(Struct, frozen=True):
    resolution: Resolution
    files: tuple[Path, ...] = ()  # none after a refusal


def lock(
    query: Query,
    output: str | Path,
    *,
    formats: Sequence[Format] = (),
    force: bool = False,
    progress: Progress = silent,
) -> Locked:
    """Write locks for the query into the folder `output`; for several platforms, into a folder each.

    The default format is `pip`, or `conda` where the source is conda-forge.
    """
    return lock_problem(prepare(query), Path(output), formats=formats, force=force, progress=progress)


def lock_problem(
    problem: Problem, output: Path, *, formats: Sequence[Format], force: bool, progress: Progress
) -> Locked:
    formats = _checked(formats, problem)
    if output.exists() and not output.is_dir():
        raise InputError(f"{output} is a file, and the locks go in a folder.", "Give -o a folder.")
    if formats[0] in _WRITERS:
        resolution, texts = _wheel_files(problem, formats, progress)
    else:
        resolution, texts = conda_files(problem, formats, progress=progress)
    files = {output / name: text for name, text in texts.items()}
    if problem.project.files:
        from envmatrix.projects.read import refuse_inputs

        refuse_inputs(files, problem.project)
    written = write_outputs(files, force=force)
    _remove_outdated(written)
    return Locked(resolution, tuple(written))


def is_for_this_machine(query: Query) -> bool:
    return is_detected(query) and query.os is None and query.arch is None


def _checked(formats: Sequence[Format], problem: Problem) -> list[Format]:
    from_conda = problem.query.source == "conda-forge"
    chosen = list(dict.fromkeys(formats))
    if unknown := [name for name in chosen if name not in FORMATS]:
        raise InputError(f"{unknown[0]!r} is not a format.", f"Use {', '.join(FORMATS)}.")
    for_wheels = [name for name in chosen if name in _WRITERS]
    if for_wheels and (from_conda or for_wheels != chosen):
        raise InputError(
            f"The format {for_wheels[0]} locks wheels, and conda-forge's builds are another stack.",
            "Lock them in two runs; for conda-forge, use --format conda or conda-explicit.",
        )
    default: Format = "conda" if from_conda else "pip"
    return chosen or [default]


def _wheel_files(
    problem: Problem, formats: Sequence[Format], progress: Progress
) -> tuple[Resolution, dict[str, str]]:
    plan = plan_locks(problem, progress=progress, for_this_machine=is_for_this_machine(problem.query))
    return plan.resolution, {
        f"{each.stack.platform}/{name}" if plan.locks[1:] else name: text
        for each in plan.locks
        for chosen in formats
        for name, text in _WRITERS[chosen](each).items()
    }


def _remove_outdated(written: Sequence[Path]) -> None:
    """An earlier lock's second file would install what this one no longer holds."""
    for path in written:
        second = path.with_name(UNHASHED_FILE)
        if path.name == "requirements.txt" and second not in written:
            try:
                refuse_foreign(second)
            except InputError:
                continue
            second.unlink(missing_ok=True)


def conda_files(
    problem: Problem, formats: Collection[str], *, progress: Progress = silent
) -> tuple[Resolution, dict[str, str]]:
    """The final answer, and the text of each file by its name: in a folder for each platform of a fleet."""
    plan = plan_conda(problem, progress=progress)
    return plan.resolution, {
        f"{solution.stack.platform}/{name}" if plan.solutions[1:] else name: text
        for solution in plan.solutions
        for name, text in _solution_files(solution, formats).items()
    }


def _solution_files(solution: CondaSolution, formats: Collection[str]) -> dict[str, str]:
    files = {LOCK_FILE: lock_text(solution.lock)} if "conda" in formats else {}
    if "conda-explicit" in formats:
        files |= explicit_files(solution.stack, solution.lock)
    return files | {ENVIRONMENT_FILE: solution.environment}
