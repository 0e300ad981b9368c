"""The `pylock` format: PEP 751's pylock.toml."""

from typing import Any

from envmatrix.indexes.wheel_tags import WheelTarget
from envmatrix.locks.formats.text import cure_comments, header, toml_lines
from envmatrix.locks.packages import Artifact, Lock, Pin
from envmatrix.util.urls import is_local, local_path

FILE = "pylock.toml"


def pylock_files(lock: Lock) -> dict[str, str]:
    top = {
        "lock-version": "1.0",
        "environments": [WheelTarget.of(lock.stack).marker],
        "requires-python": f"=={lock.stack.python}.*",
        "created-by": "envmatrix",
    }
    parts = [header(lock, f"uv pip install -r {FILE}", f"pip install -r {FILE}"), toml_lines(top)]
    parts += [
        f"{cure_comments(lock, pin.name)}[[packages]]\n{toml_lines(_package(pin))}" for pin in lock.pins
    ]
    return {FILE: "\n".join(parts)}


def _package(pin: Pin) -> dict[str, Any]:
    if pin.kind == "git":
        vcs = {"type": "git", "url": pin.url, "commit-id": pin.commit, "subdirectory": pin.subdirectory}
        return {"name": pin.name, "vcs": vcs}
    if pin.kind == "directory":
        return {
            "name": pin.name,
            "directory": {"path": local_path(str(pin.url)).as_posix(), "editable": True},
        }
    package: dict[str, Any] = {"name": pin.name, "version": pin.version}
    if pin.kind == "url":
        return package | {"archive": _file(pin.files[0]) | {"subdirectory": pin.subdirectory}}
    files = [{"name": file.name, **_file(file)} for file in pin.files]
    return package | ({"sdist": files[0]} if pin.needs_build else {"wheels": files})


def _file(file: Artifact) -> dict[str, Any]:
    place = {"path": local_path(file.url).as_posix()} if is_local(file.url) else {"url": file.url}
    return {**place, "size": file.size, "hashes": {"sha256": file.sha256}}
