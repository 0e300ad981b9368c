"""The packages in what `uv pip compile` prints."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from envmatrix.credentials import without_login
from envmatrix.locks.packages import Artifact, LockedPackage

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


NO_DATE = "1970-01-01T00:00:00Z"


def read_packages(pylock: str, folder: Path) -> list[LockedPackage]:
    """The packages of a pylock. Its paths start from `folder`. A file without a hash gets an empty one."""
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
        return without_login(entry["url"]).partition("#")[0]
    return Path(os.path.normpath(folder / entry["path"])).as_uri()


def read_extras(requirements: str) -> dict[str, tuple[str, ...]]:
    """The extras of each package in a compiled requirements.txt."""
    found = re.findall(r"^([\w.-]+)\[([\w., -]+)\]", requirements, re.MULTILINE)
    return {name: tuple(sorted(extras.replace(",", " ").split())) for name, extras in found}
