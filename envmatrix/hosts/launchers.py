"""Piping a stand-alone script to a Python, on this machine or behind a launcher such as ssh or srun.

ssh hands its arguments to a shell, while srun and kubectl do not. So the only word put after a launcher is
`sh`, which both kinds leave alone. The interpreter's path, the script and its arguments go through stdin.
"""

import re
import shlex
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from envmatrix.credentials import without_credentials
from envmatrix.errors import InputError
from envmatrix.util import process
from envmatrix.util.process import Finished

NO_PYTHON = 127  # the shell's status for a command that is not there

_REMOTE = Path(__file__).parent.parent / "remote"
_PART_IMPORT = re.compile(r"^from envmatrix\.remote\.(\w+) import (?:\([^)]*\)|.*)\n", re.MULTILINE)
_SECRET = re.compile(
    r"""(\bsshpass\s+-p\s*|--(?:password|token)\s+|(?:password|token|secret)\w*=)(?:"[^"]*"|'[^']*'|\S+)""",
    re.IGNORECASE,
)

# `python -` would import from the working folder. SOURCE lets a script start copies of itself.
_PRELUDE = """\
import sys
if not (getattr(sys.flags, "safe_path", 0) or getattr(sys.flags, "isolated", 0)):
    del sys.path[0]
sys.path[:] = [entry for entry in sys.path if entry]
sys.argv[:] = {argv!a}
SOURCE = {source!a}
exec(compile(SOURCE, sys.argv[0], "exec"))
"""
_FIND_PYTHON = """\
python={python}
if [ -z "$python" ]; then python=$(command -v python3 || command -v python || echo python3); fi
if [ -d "$python" ]; then python=$python/bin/python; fi
command -v "$python" >/dev/null || {{ printf 'There is no Python at %s\\n' "$python" >&2; exit {status}; }}
"""


def launcher_arguments(via: str) -> list[str]:
    """The words of a `--via` command. A backslash in a Windows path stays what it is."""
    words = shlex.shlex(via, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""
    try:
        arguments = list(words)
    except ValueError as error:
        raise InputError(f"Cannot read --via {via!r}: {error}.", "Close each quote.") from error
    if not arguments:
        raise InputError("--via is empty.", 'Give it a launcher, such as --via "ssh node1".')
    return arguments


def launcher_name(via: str) -> str:
    """The command as it may be shown and stored: without the passwords and tokens in it."""
    return _SECRET.sub(r"\1***", without_credentials(via))


def script_source(name: str) -> str:
    """envmatrix/remote/<name>.py as one file: each part that it imports takes the place of that import."""
    joined: set[str] = set()

    def text_of(part: str) -> str:
        if part in joined:
            return ""
        joined.add(part)
        text = (_REMOTE / f"{part}.py").read_text(encoding="utf-8")
        return _PART_IMPORT.sub(lambda match: text_of(match[1]), text)

    return text_of(name)


def smoke_script() -> str:
    """The smoke tests as a file that `python smoke.py` runs."""
    return script_source("smoke")


def piped_program(name: str, arguments: Sequence[str] = ()) -> str:
    """What to give `python -` on stdin to run the script with these arguments."""
    return _PRELUDE.format(argv=[f"{name}.py", *arguments], source=script_source(name))


def shell_commands(programs: Sequence[str], python: str | Path | None = None) -> str:
    """What to give `sh` to run these piped programs, one after another.

    `python` is an interpreter, a venv or a conda prefix, by default the Python on that shell's PATH.
    Where there is none, the status is `NO_PYTHON`.
    """
    runs = "".join(f'printf %s {shlex.quote(program)} | "$python" -\n' for program in programs)
    return _FIND_PYTHON.format(python=_remote_path(str(python or "")), status=NO_PYTHON) + runs + "exit\n"


def run_script(
    name: str,
    *,
    via: Sequence[str] = (),
    python: str | Path | None = None,
    arguments: Sequence[str] = (),
    timeout: float,
    on_line: Callable[[str], bool] | None = None,
) -> Finished:
    """Run envmatrix/remote/<name>.py. `timeout` and `on_line` are as in `process.run`.

    Here, `python` is an interpreter, by default ours. Behind `via` it is as in `shell_commands`.
    """
    program = piped_program(name, arguments)
    if via:
        return run_commands(via, shell_commands([program], python), timeout=timeout, on_line=on_line)
    return process.run([python or sys.executable, "-"], timeout=timeout, stdin=program, on_line=on_line)


def run_commands(
    via: Sequence[str], commands: str, *, timeout: float, on_line: Callable[[str], bool] | None = None
) -> Finished:
    return process.run([*via, "sh"], timeout=timeout, stdin=commands, on_line=on_line)


def _remote_path(path: str) -> str:
    return f'"$HOME"/{shlex.quote(path[2:])}' if path.startswith("~/") else shlex.quote(path)
