"""Reading users' files as they really save them, and writing ours safely."""

import codecs
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from envmatrix.errors import InputError, UnavailableError
from envmatrix.util.marker import has_marker

MEGABYTE = 1_000_000

_SAMPLE_BYTES = 4096
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

HEAD_BYTES = 4096


def read_text(path: Path, *, limit: int = 5 * MEGABYTE) -> str:
    """The file as clean text with LF line ends, whatever its encoding."""
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            too_large = os.fstat(file.fileno()).st_size > limit or len(data := file.read(limit + 1)) > limit
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error
    if too_large:
        raise InputError(
            f"{path} is larger than the limit of {limit // MEGABYTE} MB.", "Check that it is the right file."
        )
    return decode_text(data, str(path))


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    staged = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            staged.write_bytes(content.encode() if isinstance(content, str) else content)
            staged.replace(path)
        finally:
            staged.unlink(missing_ok=True)
    except OSError as error:
        raise UnavailableError(
            f"Cannot write {path}: {error.strerror}.",
            "Choose a folder that you may write to, with space free.",
        ) from error


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 (as PowerShell saves it) or a Windows code page, with LF line ends."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        text = _decode_narrow(data)
    sample = text[:_SAMPLE_BYTES]
    if len(re.findall(r"[\x00-\x07\x0b\x0e-\x1a\x1c-\x1f]", sample)) > len(sample) / 20 + 1:
        raise InputError(f"{name} is not text.", "Check that it is the right file, and not compressed.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_narrow(data: bytes) -> str:
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    # A log cut inside one character is still UTF-8; a code page has next to no valid sequences.
    if damaged and len(text) - len(text.encode("ascii", errors="ignore")) == damaged:
        return data.decode("cp1252", errors="replace")
    return text


def refuse_foreign(path: Path, *, is_ours: Callable[[str], bool] = has_marker) -> None:
    """Raise if something that envmatrix did not write is at `path`. `is_ours` sees the file's start."""
    if path.is_dir():
        raise InputError(f"{path} is a folder, and a file must go there.", "Choose another place.")
    try:
        with path.open("rb") as file:
            ours = is_ours(file.read(HEAD_BYTES).decode(errors="replace"))
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError:
        ours = False
    if not ours:
        raise InputError(
            f"{path} exists, and envmatrix did not write it.",
            "Choose another place, or pass --force to replace it.",
        )


def write_outputs(
    files: Mapping[Path, str], *, force: bool = False, is_ours: Callable[[str], bool] = has_marker
) -> list[Path]:
    """Write all of the files, or none if one of them is someone else's."""
    if not force:
        for path in files:
            refuse_foreign(path, is_ours=is_ours)
    for path, text in files.items():
        write_atomically(path, text)
    return list(files)
