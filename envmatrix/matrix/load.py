"""Finding and loading the matrix: the bundled data, extended by the user's own updates."""

import contextlib
import os
import sys
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import msgspec

import envmatrix
from envmatrix import _matrix  # type: ignore[attr-defined]
from envmatrix.errors import InputError, UnavailableError
from envmatrix.matrix.rows import Row, strength
from envmatrix.matrix.tables import Matrix
from envmatrix.util import codec
from envmatrix.util.files import MEGABYTE, read_text, write_atomically

DATE_FILE = "date.txt"


def bundled_folder() -> Path:
    return Path(os.environ.get("ENVMATRIX_MATRIX") or _matrix.__path__[0])


def user_folder() -> Path:
    return Path(os.environ.get("ENVMATRIX_DATA") or _own_folder("XDG_DATA_HOME", ".local/share")) / "matrix"


def cache_folder() -> Path:
    return Path(os.environ.get("ENVMATRIX_CACHE") or _own_folder("XDG_CACHE_HOME", ".cache") / "cache")


def _own_folder(variable: str, default: str) -> Path:
    """Not through platformdirs, whose import alone would add a tenth to the time of `resolve`."""
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else variable)
    return Path(base or os.path.expanduser(f"~/{default}"), "envmatrix")  # noqa: PTH111 (never raises)


def load_matrix(folders: Sequence[Path] | None = None) -> Matrix:
    """A later folder's row replaces an earlier one's, unless its evidence is weaker."""
    if folders is None:
        folders = [bundled_folder(), user_folder()]
    if not folders[0].is_dir():
        raise InputError(f"There is no matrix at {folders[0]}.", "Correct or unset ENVMATRIX_MATRIX.")
    return Matrix(partial(_load_topic, folders))


def topic_files(folder: Path, topic: str) -> list[Path]:
    # os.path answers False where pathlib raises: in a home folder that cannot be entered.
    files = sorted((folder / topic).glob("*.yaml")) if os.path.isdir(folder / topic) else []  # noqa: PTH112
    single = folder / f"{topic}.yaml"
    return [single, *files] if os.path.isfile(single) else files  # noqa: PTH113


def read_matrix_file(path: Path) -> str:
    return read_text(path, limit=50 * MEGABYTE)


def _load_topic(folders: Sequence[Path], kind: type[Row]) -> Sequence[Row]:
    """Parsing YAML takes fifty times as long as JSON, so a parsed copy is kept while the files stand."""
    files = [path for folder in folders for path in topic_files(folder, kind.topic)]
    states = [(str(path), (state := path.stat()).st_size, state.st_mtime_ns) for path in files]
    stamp = msgspec.json.encode([envmatrix.__version__, kind.__struct_fields__, states]) + b"\n"
    copy = cache_folder() / f"{kind.topic}-{zlib.crc32(ascii(folders).encode()):08x}.json"
    with contextlib.suppress(OSError, msgspec.DecodeError), copy.open("rb") as file:
        if file.readline() == stamp:
            return codec.decode(file.read(), list[kind])  # type: ignore[valid-type]
    rows = _parse_topic(files, kind)
    with contextlib.suppress(UnavailableError):
        write_atomically(copy, stamp + msgspec.json.encode(codec.plain(rows)))
    return rows


def _parse_topic(files: Sequence[Path], kind: type[Row]) -> list[Row]:
    from envmatrix.matrix.yaml_file import parse_rows

    merged: dict[object, Row] = {}
    for path in files:
        rows, faults = parse_rows(read_matrix_file(path), kind, str(path))
        if faults:
            raise InputError(
                f"The matrix has an error: {faults[0]}",
                "Mend it; `envmatrix matrix check` lists every error.",
            )
        for row in rows.values():
            held = merged.get(row.key)
            if held is None or strength(row.evidence) >= strength(held.evidence):
                merged[row.key] = row
    return list(merged.values())


def data_date() -> str:
    return read_text(bundled_folder() / DATE_FILE).strip()
