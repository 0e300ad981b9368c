"""Finding the interpreter of an environment."""

import os
import shutil
import sys
from pathlib import Path

from envmatrix.errors import InputError
from envmatrix.util.arguments import user_path

DEFAULT_ENV = Path(".venv-torch")

# A venv or conda prefix on POSIX; a venv on Windows; a conda prefix on Windows.
_PLACES = ("bin/python", "bin/python3", "Scripts/python.exe", "python.exe")


def interpreter_of(env: Path) -> Path:
    """The Python of a venv, a conda prefix, or an interpreter given by path or by name.

    Links are not followed: a venv's interpreter finds its packages by the path it was started with.
    """
    path = user_path(env)
    if found := _inside(path):
        return found
    if path.is_dir():
        if any((path / place).is_symlink() for place in _PLACES):
            raise InputError(
                f"The Python that {env} was made from is gone.", "Make it again with `envmatrix setup`."
            )
        raise InputError(f"{env} holds no Python.", "Pass a venv, a conda prefix or an interpreter.")
    if program := shutil.which(str(path.absolute())) or shutil.which(str(path)):
        return Path(program).absolute()
    problem = "is not a program" if path.exists() else "does not exist"
    raise InputError(
        f"{env} {problem}.", "Pass a venv, a conda prefix or an interpreter; `envmatrix setup` makes one."
    )


def default_interpreter() -> Path:
    """The active environment's Python, else that of ./.venv-torch, else the one on PATH.

    The environment that holds envmatrix gives way to ./.venv-torch: it is often active only to run envmatrix.
    """
    active = [Path(os.environ[name]) for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)]
    ours = [prefix for prefix in active if prefix.resolve() == Path(sys.prefix).resolve()]
    for prefix in [*(prefix for prefix in active if prefix not in ours), DEFAULT_ENV, *ours]:
        if found := _inside(prefix):
            return found
    # On Windows, python3 is as a rule the Store's stub.
    for name in ("python", "python3") if sys.platform == "win32" else ("python3", "python"):
        if program := shutil.which(name):
            return Path(program).absolute()
    raise InputError("There is no active environment, and no Python on PATH.", "Name one with --env.")


def _inside(prefix: Path) -> Path | None:
    return next(((prefix / place).absolute() for place in _PLACES if (prefix / place).is_file()), None)
