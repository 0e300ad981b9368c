"""Describing this machine, or the nodes behind launchers."""

import math
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from envmatrix.errors import InputError, UnavailableError
from envmatrix.hosts.host import Host
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.hosts.launchers import NO_PYTHON, launcher_arguments, launcher_name, run_script
from envmatrix.hosts.probe_output import host_from_output
from envmatrix.matrix.load import load_matrix
from envmatrix.matrix.tables import Matrix
from envmatrix.util.arguments import checks_arguments
from envmatrix.util.process import Finished, parallel_map
from envmatrix.util.progress import Progress, silent

DEFAULT_JOBS = 16

DEFAULT_TIMEOUT = 60
_DRIVER_SHARE = 1 / 4  # of the timeout, so that a hung driver is told from a node that does not answer


class Node(Struct, frozen=True):
    """The result of detection through one launcher: a host, or an error."""

    via: str
    host: Host | None = None
    error: UnavailableError | None = None


@checks_arguments
def detect(
    *, via: str | None = None, env: str | Path | None = None, timeout: float = DEFAULT_TIMEOUT
) -> Host:
    """This machine, or the one behind a launcher such as `ssh node1`.

    `env` names the Python to report: a venv, a conda prefix or an interpreter on that machine.
    A broken driver is an answer (`Host.driver_state`); no answer at all raises `UnavailableError`.
    """
    _check_timeout(timeout)
    if via is None:
        return detect_host(
            load_matrix(), python=str(interpreter_of(Path(env))) if env else None, timeout=timeout
        )
    return detect_host(load_matrix(), via=launcher_arguments(via), python=str(env or ""), timeout=timeout)


def detect_nodes(
    launchers: Sequence[str],
    *,
    env: str | None = None,
    jobs: int = DEFAULT_JOBS,
    timeout: float = DEFAULT_TIMEOUT,
    progress: Progress = silent,
) -> list[Node]:
    """A node for each launcher, in their order. One that cannot be reached does not stop the rest."""
    _check_timeout(timeout)
    arguments = {via: launcher_arguments(via) for via in launchers}
    matrix = load_matrix()

    def visit(via: str) -> Node:
        try:
            return Node(
                launcher_name(via), detect_host(matrix, via=arguments[via], python=env, timeout=timeout)
            )
        except UnavailableError as error:
            return Node(launcher_name(via), error=error)

    progress(f"Asking {len(arguments)} nodes, for up to {timeout:g} s each.")
    return parallel_map(visit, list(arguments), jobs=jobs)


def _check_timeout(timeout: float) -> None:
    if not 0 < timeout < math.inf:
        raise InputError(f"--timeout is {timeout:g}.", "Give a number of seconds above 0.")


def detect_host(
    matrix: Matrix, *, via: Sequence[str] = (), python: str | None = None, timeout: float = DEFAULT_TIMEOUT
) -> Host:
    """Run the probe, here or through `via`. The host's Python is `python`, or else the user's own."""
    arguments = [str(timeout * _DRIVER_SHARE)]
    if not via and not python:
        arguments.append(sys.prefix if sys.prefix != sys.base_prefix else "")
    finished = run_script("probe", via=via, python=python, arguments=arguments, timeout=timeout)
    if host := host_from_output(matrix, finished.stdout):
        return host
    raise _no_answer(finished, via, timeout)


def _no_answer(finished: Finished, via: Sequence[str], timeout: float) -> UnavailableError:
    said = [line.strip() for line in finished.stderr.splitlines() if line.strip()]
    reason = f"Detection ended with status {finished.status}"
    if finished.status is None:
        reason = f"No answer within {timeout:g} s"
    if not via:
        hint = "Check that the Python runs, and that `nvidia-smi` answers."
    elif finished.status == NO_PYTHON:
        hint = "Name a Python there with --env."
    else:
        hint = (
            "Check that the launcher runs a command without a prompt and passes stdin on; or raise --timeout."
        )
    return UnavailableError(f"{reason}: {said[-1][:300].rstrip('.')}." if said else f"{reason}.", hint)
