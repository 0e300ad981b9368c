"""Between JSON or YAML values and the model's types. Every version travels as a string."""

from collections.abc import Callable
from functools import cache
from pathlib import PurePath
from typing import Any, TypeVar

import msgspec
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from envmatrix.versions import Dotted, Flavour, GpuCode

T = TypeVar("T")

_TEXT_TYPES = (Dotted, Flavour, GpuCode, Version, SpecifierSet, PurePath)


def _parse(kind: type, value: object) -> Any:
    if isinstance(value, kind):
        return value
    if not isinstance(value, str):
        # YAML reads an unquoted 3.10 as the number 3.1.
        raise TypeError(f"expected a quoted string, got {value!r}")
    return kind(value)


# The matrix repeats a few hundred versions some 25,000 times.
_from_text: Callable[[Any, Any], Any] = cache(_parse)


def _to_text(value: Any) -> str:
    if isinstance(value, _TEXT_TYPES):
        return str(value)
    raise NotImplementedError(type(value))


def convert(value: Any, kind: type[T]) -> T:
    """Plain data as `kind`. Raises `msgspec.ValidationError`, which names the field."""
    return msgspec.convert(value, kind, dec_hook=_from_text)


def decode(json: bytes | str, kind: type[T]) -> T:
    """JSON as `kind`. Raises `msgspec.DecodeError`."""
    return msgspec.json.decode(json, type=kind, dec_hook=_from_text)


def plain(value: Any) -> Any:
    """A model value as dicts, lists and strings."""
    return msgspec.to_builtins(value, enc_hook=_to_text)
