"""Reading users' files as they really save them, and writing ours without destroying anyone else's."""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO

from envmatrix.errors import InputError, UnavailableError
from envmatrix.util.marker import Authorship, authorship, with_checksum

MEGABYTE = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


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
            staged.write_bytes(
                content.encode(errors="surrogateescape") if isinstance(content, str) else content
            )
            staged.replace(path)
        finally:
            staged.unlink(missing_ok=True)
    except OSError as error:
        raise UnavailableError(
            f"Cannot write {path}: {error.strerror}.",
            "Choose a folder that you may write to, with space free.",
        ) from error


def authorship_of(path: Path) -> Authorship:
    """Whether envmatrix wrote the file, and it is still as written. One that cannot be read is not ours."""
    try:
        return authorship(read_text(path, limit=50 * MEGABYTE)) if path.is_file() else "foreign"
    except InputError:
        return "foreign"


def refuse_foreign(path: Path) -> None:
    """Raise if what is at `path` is not a file that envmatrix wrote, or has been edited since."""
    if path.is_dir():
        raise InputError(f"{path} is a folder, and a file must go there.", "Choose another place.")
    if path.exists() and (found := authorship_of(path)) != "ours":
        problem = (
            "was edited after envmatrix wrote it"
            if found == "edited"
            else "exists, and envmatrix did not write it"
        )
        raise InputError(f"{path} {problem}.", "Choose another place, or pass --force to replace it.")


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if an output is one of the files that were read: not even --force allows that."""
    read = {os.path.realpath(path) for path in inputs}
    for path in outputs:
        if os.path.realpath(path) in read:
            raise InputError(
                f"{path} is an input, and those are never changed.", "Choose another folder with -o."
            )


def write_outputs(files: Mapping[Path, str], *, force: bool = False) -> list[Path]:
    """Write all of the files with their checksums, or none if one of them would replace the user's work."""
    for path in () if force else files:
        refuse_foreign(path)
    for path, text in files.items():
        write_atomically(path, with_checksum(text))
    return list(files)


def write_until_exit(path: Path, text: str) -> IO[bytes]:
    """Make a file that goes when it is closed or the process ends, even by kill -9. For secrets."""
    import tempfile

    file: IO[bytes]
    if sys.platform == "win32":
        file = os.fdopen(os.open(path, os.O_CREAT | os.O_RDWR | os.O_BINARY | os.O_TEMPORARY), "wb")
    elif Path("/proc/self/fd").is_dir():
        file = tempfile.TemporaryFile()  # noqa: SIM115  (it has no name, but /proc can link to it)
        path.symlink_to(Path("/proc/self/fd").resolve() / str(file.fileno()))
    else:
        file = path.open("wb")  # macOS has neither way, so it goes only with its folder
    file.write(text.encode(errors="surrogateescape"))
    file.flush()
    return file
