"""Addresses and their parts."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from envmatrix.credentials import without_credentials
from envmatrix.errors import UnreachableError


def is_local(url: str) -> bool:
    return url.startswith("file:")


def file_name(url: str) -> str:
    return unquote(urlsplit(url).path.rpartition("/")[2])


def local_path(url: str) -> Path:
    """The path of a `file:` URL. urllib.request has this too, but takes 50 ms to import."""
    parts = urlsplit(url)
    path = unquote(parts.path, errors="surrogateescape")  # a folder's name need not be UTF-8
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
