"""Addresses: their parts, and their credentials."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from envmatrix.errors import UnreachableError

_USER_INFO = re.compile(r"(?<=://)[^/\s?#]*@")


def without_credentials(text: str) -> str:
    """The text with `user:password@` taken out of every address in it."""
    return _USER_INFO.sub("", text)


def is_local(url: str) -> bool:
    return url.startswith("file:")


def file_name(url: str) -> str:
    return unquote(urlsplit(url).path.rpartition("/")[2])


def local_path(url: str) -> Path:
    """The path of a `file:` URL. urllib.request has this too, but takes 50 ms to import."""
    parts = urlsplit(url)
    path = unquote(parts.path)
    if parts.netloc not in ("", "localhost"):
        return Path(f"//{parts.netloc}{path}")
    return Path(path[1:] if os.name == "nt" and path[2:3] == ":" else path)


def unreachable(url: str, problem: str = "no answer") -> UnreachableError:
    return UnreachableError(
        f"Cannot reach {without_credentials(url)}: {problem}.",
        "Check the network and any proxy, or name a mirror (--index-url) or a wheel folder (--find-links).",
    )


def public_url(url: str) -> str:
    """The address without its user, password and query, any of which may be a secret."""
    return without_credentials(url).partition("?")[0]


def with_credentials(url: str, known: Iterable[str]) -> str:
    """The address with the credentials of a known address on the same host."""
    origin = re.match(r"[\w+]+://[^/]*", url)
    for other in known:
        signed = re.search(r"(?:https?|ssh)://[^/\s]*@[^/\s]*", other)
        if origin and signed and without_credentials(signed[0]) == origin[0]:
            return signed[0] + url[origin.end() :]
    return url
