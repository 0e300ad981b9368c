"""Small tools that the report parsers share. They read cleaned text, in which blanks come singly."""

import re
from collections.abc import Iterator

from envmatrix.versions import Dotted

# What people put between a name and its number: `torch==1.2`, `Torch version is: v1.2`, `torch (1.2)`.
SEPARATOR = (
    r"""(?:[\s_]?(?:versions?|ver\.?|版本号?)(?:__)?)?(?:\s?(?:is|of|为|是))?[\s:=(\[|'"@→-]{0,6}v?\s?"""
)
NO_LETTER_BEFORE = r"(?<![a-z])"
NUMBER_END = r"(?![0-9]|\.[0-9])"


def matches(text: str, *patterns: str) -> Iterator[re.Match[str]]:
    """Every match, by the order of the patterns and then of the text. Case is ignored."""
    for pattern in patterns:
        yield from re.finditer(pattern, text, re.IGNORECASE | re.ASCII | re.MULTILINE)


def first(text: str, *patterns: str) -> str | None:
    """The first group of the first match."""
    return next((match[1] for match in matches(text, *patterns)), None)


def has(text: str, *patterns: str) -> bool:
    return any(matches(text, *patterns))


def dotted(text: str, *patterns: str) -> Dotted | None:
    found = first(text, *patterns)
    return Dotted(found) if found else None
