"""Running conda-lock, and conda, mamba or micromamba."""

import importlib.util
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from envmatrix.errors import UnavailableError
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.util.files import MEGABYTE, read_text
from envmatrix.util.process import Finished, run
from envmatrix.util.urls import without_credentials

SOLVE_SECONDS = 1200
INSTALL_SECONDS = 4 * 3600


class Unsolvable(Struct, frozen=True):
    reason: str


def find_conda() -> Path | None:
    """micromamba, mamba or conda, fastest first. Where one is a shell function, a variable has its path."""
    names = ("micromamba", "mamba", os.environ.get("MAMBA_EXE"), "conda", os.environ.get("CONDA_EXE"))
    return next((Path(found) for name in names if name and (found := shutil.which(name))), None)


def require_conda() -> Path:
    if not (program := find_conda()):
        raise UnavailableError(
            "conda-forge's builds need conda, mamba or micromamba, and none is on PATH.",
            "Install one of them (micromamba is a single file), or use the wheels: leave out --source.",
        )
    return program


def _conda_lock() -> list[str]:
    if importlib.util.find_spec("conda_lock"):
        return [sys.executable, "-m", "conda_lock"]
    if program := shutil.which("conda-lock"):
        return [program]
    raise UnavailableError(
        "conda locks need conda-lock, which is not installed.",
        f"Run `{sys.executable} -m pip install conda-lock`, or put a conda-lock on PATH.",
    )


def solve_environment(
    environment: str, subdir: str, virtual_packages: Mapping[str, str], conda_names: Mapping[str, str]
) -> str | Unsolvable:
    """The conda-lock.yml for an environment.yml. `conda_names` maps PyPI's names to conda's."""
    from envmatrix.locks.conda.output import conflict_in, failure_in

    command = [*_conda_lock(), "lock", "--conda", str(require_conda()), "--log-level", "ERROR"]
    inputs = {
        "environment.yml": environment,
        "virtual.yml": json.dumps({"subdirs": {subdir: {"packages": dict(virtual_packages)}}}),
        # Without a mapping of its own, conda-lock downloads one from GitHub.
        "names.json": json.dumps(
            {pypi: {"conda_name": name, "pypi_name": pypi} for pypi, name in conda_names.items()}
        ),
    }
    with tempfile.TemporaryDirectory(prefix="envmatrix-conda-") as scratch:
        folder = Path(scratch)
        for name, text in inputs.items():
            (folder / name).write_text(text, encoding="utf-8")
        command += [
            "--file",
            "environment.yml",
            "--platform",
            subdir,
            "--virtual-package-spec",
            "virtual.yml",
        ]
        command += ["--pypi_to_conda_lookup_file", f"file://{folder / 'names.json'}"]
        done = run(command, timeout=SOLVE_SECONDS, cwd=folder, env={**os.environ, "PYTHONUTF8": "1"})
        if done.status == 0:
            return read_text(folder / "conda-lock.yml", limit=50 * MEGABYTE)
    output = done.stdout + done.stderr
    if done.status is not None and (reason := conflict_in(output)):
        return Unsolvable(reason)
    raise UnavailableError(
        f"conda-lock {'did not finish' if done.status is None else 'failed'}: {failure_in(output)}",
        "Check that conda-forge can be reached with the proxy, ssl_verify and mirrors of your .condarc.",
    )


def install_explicit(prefix: Path, explicit: str, pip_requirements: Sequence[str]) -> None:
    """Create an environment from an explicit list, then add each requirements file's packages to it."""
    with tempfile.TemporaryDirectory(prefix="envmatrix-conda-") as scratch:
        listing = Path(scratch, "explicit.txt")
        listing.write_text(explicit, encoding="utf-8")
        conda = require_conda()
        create: list[str | Path] = [conda, "create", "--yes", "--quiet", "--prefix", prefix.absolute()]
        _check(conda.stem, run([*create, "--file", listing], timeout=INSTALL_SECONDS))
        for text in pip_requirements:
            listing.write_text(text, encoding="utf-8")
            pip: list[str | Path] = [interpreter_of(prefix), "-m", "pip", "install", "--no-deps", "--no-user"]
            _check("pip", run([*pip, "-r", listing], timeout=INSTALL_SECONDS))


def _check(program: str, done: Finished) -> None:
    if done.status != 0:
        ending = "\n".join((done.stderr.strip() or done.stdout.strip()).splitlines()[-8:])
        raise UnavailableError(
            f"{program} could not install the lock:\n{without_credentials(ending)}",
            "Check the network and the free disk space, then run it again.",
        )
