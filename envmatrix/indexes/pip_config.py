"""pip's settings, from its configuration files and PIP_ variables. uv ignores them, so we pass them on."""

import configparser
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from envmatrix.errors import InputError
from envmatrix.indexes.sources import Sources, typed_place
from envmatrix.util.files import read_text
from envmatrix.util.urls import is_local, local_path

_TRUE = ("1", "true", "t", "yes", "y", "on")


class PipSettings(Struct, frozen=True):
    sources: Sources
    constraint_files: tuple[Path, ...]
    remote_constraints: tuple[str, ...]  # not read


def read_pip_settings() -> PipSettings:
    values = _values()
    index_url = values.get("index-url") or values.get("pypi-url")
    # pip skips a wheel folder or a local index that is not there.
    folders, extras = (
        tuple(url for url in map(as_url, values.get(name, "").split()) if not is_missing(url))
        for name in ("find-links", "extra-index-url")
    )
    constraints = list(map(as_url, values.get("constraint", "").split()))
    return PipSettings(
        Sources(
            index_url=as_url(index_url) if index_url else None,
            extra_index_urls=extras,
            find_links=folders,
            no_index=values.get("no-index", "").lower() in _TRUE,
            trusted_hosts=tuple(values.get("trusted-host", "").split()),
            cert=_expanded(values.get("cert")),
            client_cert=_expanded(values.get("client-cert")),
            proxy=values.get("proxy"),
        ),
        tuple(local_path(url) for url in constraints if is_local(url)),
        tuple(url for url in constraints if not is_local(url)),
    )


def as_url(place: str) -> str:
    """An address as it is, and a path as an absolute `file:` URL."""
    place = typed_place(place)
    if scheme := re.match(r"(https?)://|(file):", place, re.IGNORECASE):
        return scheme[0].lower() + place[scheme.end() :]
    if "://" in place:
        raise InputError(
            f"{place} is not the address of an index or a wheel folder.",
            "Give a folder, or an address that starts with https://, http:// or file://.",
        )
    return Path(place).resolve().as_uri()


def as_urls(sources: Sources) -> Sources:
    """The user's own sources with each place as a URL. Unlike one in pip's settings, it must exist."""

    def existing(place: str) -> str:
        if is_missing(url := as_url(place)):
            raise InputError(
                f"{local_path(url)} does not exist.",
                "Give a folder that does, or an address that starts with https://.",
            )
        return url

    return sources.with_places(existing)


def is_missing(url: str) -> bool:
    return is_local(url) and not os.path.exists(local_path(url))  # noqa: PTH110  (pathlib may raise)


def _expanded(path: str | None) -> str | None:
    return str(local_path(as_url(path))) if path else None


def _values() -> dict[str, str]:
    """pip's settings by name. A variable beats [install], then [global]; a later file wins."""
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for path in _config_files():
        parser = _parse(path)
        for section, values in sections.items():
            if parser.has_section(section):
                values.update({_option(name): value for name, value in parser.items(section)})
    variables = {_option(name[4:]): value for name, value in os.environ.items() if name.startswith("PIP_")}
    layers = (sections["global"], sections["install"], variables)
    return {
        name: value.strip().strip("\"'") for layer in layers for name, value in layer.items() if value.strip()
    }


def _option(name: str) -> str:
    return name.lower().replace("_", "-").removeprefix("--")


def _parse(path: Path) -> configparser.RawConfigParser:
    parser = configparser.RawConfigParser(strict=False, inline_comment_prefixes=("#", ";"))
    try:
        parser.read_string(read_text(path))
    except configparser.Error as error:
        # The error's own text quotes the line, which may hold a password.
        line = getattr(error, "lineno", None) or getattr(error, "errors", [("?",)])[0][0]
        raise InputError(
            f"{path}:{line}: pip's settings cannot be read.",
            "Correct that line; `pip config list` checks it.",
        ) from None
    return parser


def _config_files() -> list[Path]:
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    name = "pip.ini" if sys.platform == "win32" else "pip.conf"
    files = [folder / name for folder in _system_folders()]
    if not (named and os.path.isfile(named)):  # noqa: PTH113
        files += [folder / name for folder in _user_folders()]
    if active := os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX"):
        files.append(Path(active, name))
    files += [Path(named)] if named else []
    return [file for file in files if os.path.isfile(file) and os.access(file, os.R_OK)]  # noqa: PTH113


def _system_folders() -> Iterator[Path]:
    if sys.platform == "win32":
        yield Path(os.environ.get("PROGRAMDATA", r"C:\ProgramData"), "pip")
    elif sys.platform == "darwin":
        yield Path("/Library/Application Support/pip")
    else:
        yield from (
            Path(root, "pip") for root in (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
        )
        yield Path("/etc")


def _user_folders() -> Iterator[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    if sys.platform == "win32":
        yield from (home / "pip", Path(os.environ.get("APPDATA") or home / "AppData/Roaming", "pip"))
        return
    yield from (home / ".pip", Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "pip"))
    if sys.platform == "darwin":
        yield home / "Library/Application Support/pip"
