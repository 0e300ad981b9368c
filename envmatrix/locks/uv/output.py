"""What uv answers: the pins of its pylock.toml, and the facts in its error messages."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from envmatrix.locks.packages import Artifact, LockedPackage
from envmatrix.util.urls import without_credentials

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


NO_DATE = "1970-01-01T00:00:00Z"

_CLAUSE = r"(?:===?|[<>!~]=|[<>])[0-9][\w.*+!]*"
# uv writes a package as name[extra]{marker}==1, or as "name>=1,<2".
_DECORATION = r"(?:\[[^\]]*\])?(?:\{[^}]*\})?"
_NO_ANSWER = re.compile(r"tcp connect error|dns error|\(Connect\)|timed out|tunnel error|certificate")
_ABOUT_PYTHON = re.compile(
    r"no usable wheels|no wheels with a matching|Python version|(requires|depends on) Python"
)


def read_packages(pylock: str, folder: Path) -> list[LockedPackage]:
    """`folder` is where uv ran: its paths may start there. A file without a hash gets an empty one."""
    return [_package(entry, folder) for entry in tomllib.loads(pylock).get("packages", [])]


def _package(entry: dict[str, Any], folder: Path) -> LockedPackage:
    name, version = entry["name"], entry.get("version")
    if vcs := entry.get("vcs"):
        place = {
            "url": _url(vcs, folder),
            "commit": vcs["commit-id"],
            "subdirectory": vcs.get("subdirectory"),
        }
        return LockedPackage(name=name, version=version, kind="git", **place)
    if directory := entry.get("directory"):
        return LockedPackage(name=name, version=None, kind="directory", url=_url(directory, folder))
    if archive := entry.get("archive"):
        file = _artifact(archive, folder)
        return LockedPackage(
            name=name, version=version, kind="url", files=(file,), subdirectory=archive.get("subdirectory")
        )
    listed = entry.get("wheels") or ([entry["sdist"]] if "sdist" in entry else [])
    days = [day for file in listed if (day := str(file.get("upload-time", ""))[:10]) > NO_DATE[:10]]
    files = tuple(_artifact(file, folder) for file in listed)
    return LockedPackage(name=name, version=version, files=files, uploaded=min(days, default=None))


def _artifact(file: dict[str, Any], folder: Path) -> Artifact:
    sha256 = file.get("hashes", {}).get("sha256", "")
    return Artifact(url=_url(file, folder), sha256=sha256, size=file.get("size"))


def _url(entry: dict[str, Any], folder: Path) -> str:
    if "url" in entry:
        return without_credentials(entry["url"]).partition("#")[0]
    return Path(os.path.normpath(folder / entry["path"])).as_uri()


def read_extras(requirements: str) -> dict[str, tuple[str, ...]]:
    """By package, from a compiled requirements.txt."""
    found = re.findall(r"^([\w.-]+)\[([\w., -]+)\]", requirements, re.MULTILINE)
    return {name: tuple(sorted(extras.replace(",", " ").split())) for name, extras in found}


def error_text(stderr: str) -> str:
    """The error alone, on one line, without its hints, its frame or any credentials."""
    start = re.search(r"^\s*(error:|\u00d7)", stderr, re.MULTILINE)
    text = re.split(r"^\s*(?:hint|help):", stderr[start.end() :] if start else stderr, flags=re.MULTILINE)[0]
    text = re.sub(r"^\s*(?:cause:|Caused by:|[\u2500-\u25ff]+)", ":", text, flags=re.MULTILINE)
    return without_credentials(" ".join(text.split())).replace(" : ", ": ")


def conflict_in(stderr: str) -> str | None:
    """uv's proof that the requirements cannot be met, if that is what went wrong."""
    text = error_text(stderr)
    return text.partition(": ")[2] or text if text.startswith("No solution found") else None


def unreachable_in(stderr: str) -> str | None:
    """The address that gave no answer, if that is what went wrong."""
    text = error_text(stderr)
    address = re.search(r"(?:Failed to fetch:? `?|for url \()(https?://[^\s`)]+?):?(?:[\s`)]|$)", text)
    return address[1].partition("?")[0] if address and _NO_ANSWER.search(text) else None


def failed_build_in(stderr: str) -> tuple[str, str] | None:
    """The name and version of the source archive that would not build."""
    build = re.search(r"Failed to (?:download and )?build `([\w.-]+)==([^`]+)`", stderr)
    return (build[1], build[2]) if build else None


def bad_metadata_in(stderr: str) -> tuple[str, str] | None:
    """The name and version of the release whose metadata uv rejects."""
    release = re.search(r"Metadata for `([\w.-]+)` \(v([^)]+)\) could not be parsed", stderr)
    return (release[1], release[2]) if release else None


def mentions(conflict: str, name: str) -> bool:
    return re.search(rf"(?<![\w.'`-]){re.escape(name)}(?![\w'-]|\.\w| can conclude)", conflict) is not None


def is_about_python(conflict: str) -> bool:
    return _ABOUT_PYTHON.search(conflict) is not None


def is_about_absence(conflict: str) -> bool:
    return re.search(r"was not found in|there (is|are) no versions? of", conflict) is not None


def demands_on(conflict: str, name: str) -> list[tuple[str, SpecifierSet]]:
    """Who needs which versions of the package, as in `torchtext==0.13.0 depends on torch==1.12.0`."""
    return list(_demands(conflict, name))


def _demands(conflict: str, name: str) -> Iterator[tuple[str, SpecifierSet]]:
    wanted = rf"(?<![\w.-]){re.escape(name)}{_DECORATION}({_CLAUSE}(?:, ?{_CLAUSE})*)"
    clauses = r"(\S+) depends? on (.*?)(?= and you require|, we can conclude|, then| and \S+ depends? on|$)"
    for dependent, needs in re.findall(clauses, conflict):
        for bounds in re.findall(wanted, needs):
            try:
                yield dependent, SpecifierSet(re.sub(r"\+[\w.]*", "", bounds.rstrip(".")))
            except InvalidSpecifier:
                continue
