"""Reading users' files as they really save them, and writing ours without destroying anyone else's."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from envmatrix.errors import InputError, UnavailableError
from envmatrix.util.marker import has_marker

MEGABYTE = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


HEAD_BYTES = 4096


def read_text(path: Path, *, limit: int = 5 * MEGABYTE) -> str:
    """The file as `plain_text`, from UTF-8, UTF-16 (as PowerShell saves it) or Windows' code page."""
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
    from charset_normalizer import from_bytes

    # The default threshold takes colour codes and rows of symbols for binary data.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if text is None:
        raise InputError(f"{path} is not text.", "Check that it is the right file, and save it as UTF-8.")
    return plain_text(str(text))


def plain_text(text: str) -> str:
    """With LF line ends and ordinary spaces."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write the file so that a reader sees the old content or the new, never a part."""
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


def is_generated(path: Path, is_ours: Callable[[str], bool] = has_marker) -> bool:
    """Whether this is a file that envmatrix wrote. `is_ours` sees the start of its text."""
    try:
        with path.open("rb") as file:
            return is_ours(file.read(HEAD_BYTES).decode(errors="replace"))
    except OSError:
        return False


def refuse_foreign(path: Path, *, is_ours: Callable[[str], bool] = has_marker) -> None:
    """Raise if something that envmatrix did not write is at `path`."""
    if path.is_dir():
        raise InputError(f"{path} is a folder, and a file must go there.", "Choose another place.")
    if path.exists() and not is_generated(path, is_ours):
        raise InputError(
            f"{path} exists, and envmatrix did not write it.",
            "Choose another place, or pass --force to replace it.",
        )


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if an output is one of the files that were read: not even --force allows that."""
    read = {os.path.realpath(path) for path in inputs}
    for path in outputs:
        if os.path.realpath(path) in read:
            raise InputError(
                f"{path} is an input, and those are never changed.", "Choose another folder with -o."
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
