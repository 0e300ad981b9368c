"""The public API's arguments: what plainly means a value of their type is converted, the rest refused."""

import datetime
import functools
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

from envmatrix.errors import InputError

P = ParamSpec("P")
R = TypeVar("R")


def user_path(text: str | os.PathLike[str]) -> Path:
    """The path with its ~ expanded, which a shell does not do in --flag=~/folder."""
    return Path(os.path.expanduser(text))  # noqa: PTH111  (pathlib raises for an unknown ~user)


def checks_arguments(function: Callable[P, R]) -> Callable[P, R]:
    """Pass the function's arguments through `plain_arguments`."""

    @functools.wraps(function)
    def checked(*values: P.args, **named: P.kwargs) -> R:
        types, names = function.__annotations__, function.__code__.co_varnames
        converted = plain_arguments(types, dict(zip(names, values, strict=False)))
        return function(*converted.values(), **plain_arguments(types, named))

    return checked


def plain_arguments(types: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Each value as the type of its name. Raises `InputError` where it is not plainly one."""
    return {
        name: _plain(name, value, types[name]) if name in types else value for name, value in values.items()
    }


def _plain(name: str, value: Any, declared: Any) -> Any:
    kinds = get_args(declared) if get_origin(declared) in (Union, UnionType) else (declared,)
    if value is None and NoneType in kinds:
        return None
    if get_origin(declared) is Sequence:
        is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
        items = value if is_many else () if value is None else [value]
        return [_plain(name, item, get_args(declared)[0]) for item in items]
    if get_origin(declared) is Callable:
        plain = value if callable(value) else None
    elif str in kinds or get_origin(declared) is Literal:
        plain = _text(name, value)
    elif declared is bool:
        plain = bool(value) if value in (None, 0, 1) else None
    elif declared in (int, float):
        plain = _number(value, declared)
    else:
        plain = value
    if plain is None:
        raise InputError(f"{name} cannot be {value!r:.80}.", f"Give it as for --{name.replace('_', '-')}.")
    return plain


def _text(name: str, value: Any) -> str | None:
    if isinstance(value, str | os.PathLike):
        return None if "\0" in (text := os.fsdecode(value)) else text
    # 3.10 is the number 3.1, and 550.10 is 550.1. No CUDA or compute capability has two decimals.
    if (
        isinstance(value, float)
        and re.fullmatch(r"[0-9]+\.[0-9]", str(value))
        and _may_have_lost_a_zero(name, value)
    ):
        raise InputError(f"{name}={value} may mean {value}0.", "Give the version as a string.")
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    is_version = type(value).__name__ in ("Dotted", "Flavour", "Version")
    return str(value) if is_version or type(value) in (int, float) else None


def _may_have_lost_a_zero(name: str, value: float) -> bool:
    return name in ("driver", "glibc") or (name in ("python", "torch") and str(value).endswith((".1", ".2")))


def _number(value: Any, kind: type) -> Any:
    try:
        number = float(value)
    except (TypeError, ValueError):
        return None
    return number if kind is float else int(number) if number.is_integer() else None
