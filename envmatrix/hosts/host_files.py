"""Host files: what `detect --json` prints, saved for `--host`."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from envmatrix.errors import InputError
from envmatrix.hosts.host import Host, canonical_arch
from envmatrix.util import codec
from envmatrix.util.arguments import user_path
from envmatrix.util.files import MEGABYTE, read_text, refuse_foreign, write_outputs
from envmatrix.util.marker import MARKER

SCHEMA = 1
_HINT = "Make a host file on that machine with `envmatrix detect --json`."


def read_hosts(paths: Iterable[str | Path]) -> list[Host]:
    """The machines in these files, and in the .json files of these folders."""
    return [_read_host(file) for path in map(user_path, paths) for file in _files_at(path)]


def write_hosts(hosts: Sequence[Host], folder: Path, *, force: bool = False) -> list[Path]:
    """A file for each host, named after it."""
    files: dict[Path, str] = {}
    taken: dict[str, int] = {}
    for host in hosts:
        stem = re.sub(r"[^a-z0-9._-]+", "-", host.name.lower()).strip(".-")[:100] or "host"
        taken[stem] = count = taken.get(stem, 0) + 1
        path = folder / (f"{stem}.json" if count == 1 else f"{stem}+{count}.json")
        files[path] = json.dumps({"schema": SCHEMA, "comment": MARKER, **codec.plain(host)}, indent=2) + "\n"
    for path in () if force else files:
        if not _is_as_printed(path):
            refuse_foreign(path)
    return write_outputs(files, force=True)


def _is_as_printed(path: Path) -> bool:
    """Whether it is a host without a checksum, as `detect --json` prints and the first release saved."""
    try:
        fields = json.loads(read_text(path, limit=MEGABYTE))
        return isinstance(fields, dict) and "driver_state" in fields and "comment" not in fields
    except (InputError, ValueError, RecursionError):
        return False


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.iterdir() if file.suffix.lower() == ".json" and file.name[0] != ".")
    if not files:
        raise InputError(f"{path} holds no host files (*.json).", "`envmatrix detect -o DIR` saves them.")
    return files


def _read_host(path: Path) -> Host:
    try:
        fields = msgspec.json.decode(read_text(path, limit=MEGABYTE))
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path} is not a host file: {error}.", _HINT) from error
    _check_shape(fields, path)
    fields.setdefault("name", path.stem)
    if isinstance(fields.get("os"), str):
        fields["os"] = fields["os"].strip().lower()
    if isinstance(fields.get("arch"), str):
        fields["arch"] = canonical_arch(fields["arch"])
    for index, gpu in enumerate(fields["gpus"]):
        if isinstance(gpu, dict):
            gpu.setdefault("index", index)
    try:
        return codec.convert(fields, Host)
    except msgspec.ValidationError as error:
        raise InputError(f"{path} has an error: {error}.", _HINT) from error


def _check_shape(fields: Any, path: Path) -> None:
    if not isinstance(fields, dict):
        raise InputError(f"{path} is not a host file: it holds no JSON object.", _HINT)
    if (schema := fields.get("schema", SCHEMA)) not in (SCHEMA, str(SCHEMA)):
        hint = "Upgrade envmatrix." if isinstance(schema, int) and schema > SCHEMA else _HINT
        raise InputError(f"{path} has schema {schema!r}, and this envmatrix reads {SCHEMA}.", hint)
    if "targets" in fields:
        raise InputError(f"{path} describes several machines.", "Save a file for each with `detect -o DIR`.")
    # Unknown keys are ignored, so a misspelt one would otherwise make this a machine without a GPU.
    if not isinstance(fields.get("gpus"), list):
        raise InputError(f'{path} is not a host file: it has no list of "gpus".', _HINT)
