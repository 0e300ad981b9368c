"""`setup`: resolve, lock, install and verify, with uv or with conda."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from envmatrix.environments import venv
from envmatrix.environments.disk_space import require_space
from envmatrix.environments.folder import (
    EnvironmentFolder,
    EnvironmentRecord,
    claimed,
    distributions_in,
    intact_record,
    write_record,
)
from envmatrix.environments.pythons import plan_with_python
from envmatrix.errors import InputError
from envmatrix.hosts.flags import local_platform
from envmatrix.indexes.client import IndexClient
from envmatrix.indexes.sources import Sources
from envmatrix.locks.conda.plan import plan_conda
from envmatrix.locks.conda.run import install_explicit
from envmatrix.locks.formats.conda_lock import explicit_files
from envmatrix.locks.formats.requirements import requirements_files
from envmatrix.locks.uv.run import Uv
from envmatrix.query import Problem
from envmatrix.resolver.resolution import Note, Resolution
from envmatrix.smoke.report import Report
from envmatrix.smoke.verify import verify
from envmatrix.util import codec
from envmatrix.util.files import write_atomically
from envmatrix.util.progress import Progress, silent
from envmatrix.versions import CPU

Verifier = Callable[[Path], Report]


class SetupResult(msgspec.Struct, frozen=True):
    resolution: Resolution
    env: Path
    report: Report | None = None  # None after a refusal
    changed: bool = False  # whether `env` now holds something else than before


def set_up(problem: Problem, env: Path, *, force: bool, progress: Progress) -> SetupResult:
    """Make an environment for the problem, and run the smoke tests in it.

    A failed check is a result, not an error. An earlier environment is replaced only by one that has passed.
    """
    problem = _for_this_platform(problem)
    check = partial(_check, problem, progress)
    with claimed(Path(os.path.realpath(os.path.expanduser(env))), force=force) as folder:  # noqa: PTH111
        record = intact_record(folder.env)
        if record and record.question == _question(problem):
            return _unchanged(folder, record.resolution, check, progress)
        if problem.query.source == "conda-forge":
            return _with_conda(problem, folder, check, progress)
        with tempfile.TemporaryDirectory(prefix="envmatrix-", ignore_cleanup_errors=True) as scratch:
            return _with_wheels(problem, folder, Path(scratch), check, progress)


def _with_wheels(
    problem: Problem, folder: EnvironmentFolder, scratch: Path, check: Verifier, progress: Progress
) -> SetupResult:
    plan, python = plan_with_python(problem, folder.env, scratch, progress)
    resolution = plan.resolution
    if python is None:
        return SetupResult(resolution, folder.env)
    [lock] = plan.locks
    contents = _digest([lock.stack.python, [package.identity for package in lock.packages]])
    earlier = intact_record(folder.env)
    if earlier and earlier.contents == contents:
        write_record(folder.env, replace(earlier, question=_question(problem), resolution=resolution))
        return _unchanged(folder, resolution, check, progress)
    uv = Uv(lock.sources, scratch)
    for note in resolution.notes:
        if note.id.endswith("unreachable"):
            progress(note.message)
    files = [package.files[-1] for package in lock.packages if package.files]
    sizes = {file.url: file.size for file in files}
    require_space(sizes, IndexClient(lock.sources), "uv", [venv.cache_of(uv), folder.env], progress)
    venv.create(uv, python.path, folder.new)
    written = [dependency.text for dependency in problem.project.dependencies]
    venv.install(uv, lock, folder.new, [*lock.sources.places, *map(os.path.expandvars, written)], progress)
    record = _record(problem, folder.new, contents, resolution)
    write_record(folder.new, record)
    for name, text in requirements_files(lock).items():
        write_atomically(folder.new / name, text)
    notes = (
        []
        if venv.add_pip(uv, folder.new)
        else [Note("no-pip", "pip could not be added to the environment: use `uv pip install`.")]
    )
    if folder.is_occupied:
        progress(f"Checking the new environment before it replaces {folder.env}")
        if (report := check(folder.new)).status == "failed":
            return _kept(folder, resolution, report)
        notes += _dropped(earlier, folder, record)
    with folder.replacing():
        folder.new.rename(folder.env)
        venv.rewrite_scripts(uv, python.path, folder.env)
    return SetupResult(resolution.with_notes(*notes), folder.env, check(folder.env), changed=True)


def _with_conda(
    problem: Problem, folder: EnvironmentFolder, check: Verifier, progress: Progress
) -> SetupResult:
    """Install with conda. Its environments cannot be moved, so the earlier one is put aside first."""
    had_one = folder.is_occupied
    with folder.replacing():
        resolution = create_environment(problem, folder.env, progress=progress)
        if resolution.refusal:
            folder.recover()
            return SetupResult(resolution, folder.env)
        write_record(folder.env, _record(problem, folder.env, "", resolution))
        report = check(folder.env)
        if report.status == "failed" and had_one:
            folder.recover()
            return _kept(folder, resolution, report)
    return SetupResult(resolution, folder.env, report, changed=True)


def _for_this_platform(problem: Problem) -> Problem:
    """The problem with only the hosts of this OS and CPU. A cluster's nodes may share an environment."""
    here = local_platform()
    hosts = [host for host in problem.hosts if (host.wheel_os, host.arch) == (here.wheel_os, here.arch)]
    if not hosts:
        other = problem.hosts[0]
        raise InputError(
            f"setup installs for {here.wheel_os} {here.arch} here, not for {other.wheel_os} {other.arch}.",
            "Use `envmatrix lock` for another platform.",
        )
    # It must also run here, where it is verified.
    lowered = (replace(h, glibc=min(h.glibc or here.glibc, here.glibc)) if here.glibc else h for h in hosts)
    return replace(problem, hosts=tuple(lowered))


def _check(problem: Problem, progress: Progress, env: Path) -> Report:
    query, on_cpu = problem.query, problem.request.flavour == CPU
    devices = () if on_cpu or query.gpus or query.hosts else query.devices
    return verify(env=env, devices=devices, cpu=on_cpu, progress=progress)


def _unchanged(
    folder: EnvironmentFolder, resolution: Resolution, check: Verifier, progress: Progress
) -> SetupResult:
    progress(f"{folder.env} already holds this stack: nothing to install")
    return SetupResult(resolution, folder.env, check(folder.env))


def _kept(folder: EnvironmentFolder, resolution: Resolution, report: Report) -> SetupResult:
    note = Note("earlier-kept", f"The new environment failed its checks, so {folder.env} was left as it was.")
    return SetupResult(resolution.with_notes(note), folder.env, report)


def _dropped(
    earlier: EnvironmentRecord | None, folder: EnvironmentFolder, record: EnvironmentRecord
) -> list[Note]:
    """A note on the packages that the user added to the earlier environment, and that the new one lacks."""
    known = {"pip", *(name.partition("-")[0] for name in record.distributions)}
    added = set(distributions_in(folder.env)) - set(earlier.distributions if earlier else ())
    lost = sorted(name for name in added if name.partition("-")[0] not in known)
    return (
        [Note("not-carried-over", f"The earlier environment also held: {', '.join(lost)}.")] if lost else []
    )


def _record(problem: Problem, env: Path, contents: str, resolution: Resolution) -> EnvironmentRecord:
    distributions = distributions_in(env)
    return EnvironmentRecord(
        question=_question(problem), contents=contents, distributions=distributions, resolution=resolution
    )


def _question(problem: Problem) -> str:
    """A digest of what was asked. It omits the Python on PATH, which activating the environment changes."""
    machines = [
        (host.glibc, host.driver, host.driver_state, [gpu.compute_capability for gpu in host.gpus])
        for host in problem.hosts
    ]
    return _digest([problem.query, problem.project, machines])


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(codec.plain(value))).hexdigest()


def create_environment(problem: Problem, prefix: Path, *, progress: Progress = silent) -> Resolution:
    """Solve, and install at exactly `prefix`: a conda environment cannot be moved afterwards."""
    plan = plan_conda(problem, progress=progress)
    for solution in plan.locks[:1]:
        sizes = dict.fromkeys(package.url for package in solution.lock.packages)
        require_space(sizes, IndexClient(Sources()), "conda", [prefix], progress)
        progress(f"Installing into {prefix}")
        explicit, *for_pip = explicit_files(solution.stack, solution.lock).values()
        install_explicit(prefix, explicit, for_pip)
    return plan.resolution
