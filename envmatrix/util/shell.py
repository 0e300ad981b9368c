"""Quoting commands for the shell that the user will paste them into."""

import re
import shlex
import sys
from collections.abc import Iterable
from os import environ
from typing import Literal

Shell = Literal["posix", "powershell", "cmd"]

# PowerShell splits a word such as -a.b or -a:b in two.
_BARE_ON_WINDOWS = r"(?!-(?!-).*[.:])[A-Za-z0-9_./\\:=+-]+"
_SINGLE_QUOTES = "['\u2018-\u201b]"  # PowerShell takes typographic quotes for plain ones
_LIVE_IN_DOUBLE_QUOTES = '["\u201c-\u201e$`]'


def default_shell(os: str) -> Shell:
    return "powershell" if os == "windows" else "posix"


def command_line(arguments: Iterable[str], shell: Shell = "posix") -> str:
    """Quote the arguments as one line. Windows PowerShell 5 still drops empty ones and double quotes."""
    if shell == "posix":
        return shlex.join(arguments)
    quote = _for_powershell if shell == "powershell" else _for_cmd
    line = " ".join(word if re.fullmatch(_BARE_ON_WINDOWS, word) else quote(word) for word in arguments)
    return f"& {line}" if shell == "powershell" and line.startswith(("'", '"')) else line


def _for_powershell(word: str) -> str:
    # Double quotes where they are safe, so that the line also works if the shell turns out to be cmd.
    if not re.search(_LIVE_IN_DOUBLE_QUOTES, word):
        return f'"{word}"'
    return "'" + re.sub(_SINGLE_QUOTES, r"\g<0>\g<0>", word) + "'"


def _for_cmd(word: str) -> str:
    """Quote a word for cmd, which expands %NAME% even in quotes: so each % is put outside them."""
    parts = [re.sub(r'(\\+)(?="|\Z)', r"\1\1", part).replace('"', '""') for part in word.split("%")]
    return "%".join(f'"{part}"' if part else "" for part in parts) or '""'


def user_shell(os: str) -> Shell:
    """The shell for a machine with that OS: the one we were started from, if that can be told."""
    if os == "windows" and sys.platform == "win32":
        if "MSYSTEM" in environ:  # Git Bash
            return "posix"
        if "PROMPT" in environ:  # cmd sets it, and PowerShell does not
            return "cmd"
    return default_shell(os)
