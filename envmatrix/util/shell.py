"""Quoting commands for the shell that the user will paste them into."""

import re
import shlex
import sys
from collections.abc import Iterable
from os import environ
from typing import Literal

from envmatrix.credentials import VARIABLE

Shell = Literal["posix", "powershell", "cmd"]

# PowerShell splits a word such as -a.b or -a:b in two.
_BARE_ON_WINDOWS = r"(?!-(?!-).*[.:])[A-Za-z0-9_./\\:=+-]+"
_SINGLE_QUOTES = "['\u2018-\u201b]"  # PowerShell takes typographic quotes for plain ones
_LIVE_IN_DOUBLE_QUOTES = '["\u201c-\u201e$`]'


def default_shell(os: str) -> Shell:
    return "powershell" if os == "windows" else "posix"


def command_line(arguments: Iterable[str], shell: Shell = "posix", *, expand: bool = False) -> str:
    """Quote the arguments as one line. With `expand`, the shell fills in each ${NAME} in them.

    Windows PowerShell 5 still drops empty arguments and double quotes.
    """
    words = [
        _with_variables(word, shell) if expand and VARIABLE.search(word) else _quoted(word, shell)
        for word in arguments
    ]
    line = " ".join(words)
    return f"& {line}" if shell == "powershell" and line.startswith(("'", '"')) else line


def _quoted(word: str, shell: Shell) -> str:
    if shell == "posix":
        return shlex.quote(word)
    if re.fullmatch(_BARE_ON_WINDOWS, word):
        return word
    return _for_powershell(word) if shell == "powershell" else _for_cmd(word)


def _with_variables(word: str, shell: Shell) -> str:
    if shell == "cmd":
        return VARIABLE.sub(r"%\1%", _for_cmd(word))
    live, escape, variable = (
        (r'["$`\\]', "\\", "${%s}") if shell == "posix" else (_LIVE_IN_DOUBLE_QUOTES, "`", "${env:%s}")
    )
    text = re.sub(
        f"{VARIABLE.pattern}|{live}",
        lambda found: variable % found[1] if found[1] else escape + found[0],
        word,
    )
    return f'"{text}"'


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
