"""Reading a paste or a log of any size: the parts that can matter, in one pass and in bounded memory."""

import codecs
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from json import detect_encoding
from pathlib import Path
from typing import BinaryIO

from envmatrix.errors import InputError
from envmatrix.util.files import MEGABYTE, plain_text

LIMIT = 200 * MEGABYTE
CHUNK_BYTES = 1 << 21

WHOLE_CHARS = 120_000  # a report up to this size is read in full
CHUNK_CHARS = 2_000_000
HEAD_CHARS = 20_000
TAIL_CHARS = 30_000
PASSAGES_PER_WORD = 8  # from each end of the log
REACH = 400  # characters kept on either side of a word

# Every error signature has one of these on its line. Each word has its own allowance, so a flood of one
# kind of line cannot crowd out another.
WORDS = (
    *("error", "fail", "warn", "fatal", "assert", "_status_", "killed", "fault", "cannot", "could not"),
    *("unable", "not found", "no such", "support", "mismatch", "compatib", "memory", "undefined", "xid"),
    *("exception", "core dumped"),
    *("torch", "cuda", "cudnn", "nvidia", "driver", "gpu", "python", "version", "platform", "os:"),
)


def read_paste_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_paste_stream(file, str(path))
    except OSError as error:
        hint = "Give a text file, or - to read a pipe. For an environment, use --env."
        raise InputError(f"Cannot read {path}: {error.strerror}.", hint) from error


def read_paste_stream(stream: BinaryIO, name: str) -> str:
    """All of a short text, or the relevant parts of a long one."""
    try:
        size = os.fstat(stream.fileno()).st_size
    except OSError:  # a stream in memory
        size = 0
    _check_size(size, name)
    chunks = _chunks(stream, name)
    first = next(chunks, b"")
    # Not as `read_text` does: a log may be cut inside a character, and must be read all the same.
    text = excerpt(
        map(plain_text, codecs.iterdecode(chain([first], chunks), detect_encoding(first), "replace"))
    )
    start = text[:4096]
    if len(re.findall(r"[\x00-\x07\x0b\x0e-\x1a\x1c-\x1f]", start)) > len(start) / 20 + 1:
        raise InputError(f"{name} is not text.", "Check that it is the right file, and not compressed.")
    return text


def _check_size(size: int, name: str) -> None:
    if size > LIMIT:
        raise InputError(
            f"{name} is larger than the limit of {LIMIT // MEGABYTE} MB.",
            "Pass the part around the error, such as its last 10,000 lines.",
        )


def _chunks(stream: BinaryIO, name: str) -> Iterator[bytes]:
    size = 0
    while data := stream.read(CHUNK_BYTES):
        size += len(data)
        _check_size(size, name)
        yield data


class _Passages:
    """The first and the last few passages around one word."""

    def __init__(self) -> None:
        self.first: list[tuple[int, str]] = []
        self.last: deque[tuple[int, str]] = deque(maxlen=PASSAGES_PER_WORD)

    def add(self, position: int, passage: str) -> None:
        (self.first if len(self.first) < PASSAGES_PER_WORD else self.last).append((position, passage))


def excerpt(chunks: Iterable[str]) -> str:
    """A short text whole; of a long one, both ends and the passages around each of `WORDS`."""
    head = tail = ""
    size = 0
    kept = {word: _Passages() for word in WORDS}
    known_shapes: set[bytes] = set()
    for chunk in chunks:
        head += chunk[: WHOLE_CHARS + 1 - len(head)]
        fresh = _fresh_lines(tail[-REACH:] + chunk, known_shapes)
        lowered = fresh.lower()
        for word, passages in kept.items():
            for start, end in _spans(lowered, word.encode()):
                passages.add(size + start, fresh[start:end].decode(errors="ignore"))
        tail = (tail + chunk)[-TAIL_CHARS:]
        size += len(chunk)
    if size <= WHOLE_CHARS:
        return head
    middle = sorted({entry for passages in kept.values() for entry in (*passages.first, *passages.last)})
    lines = dict.fromkeys(line for _, passage in middle for line in passage.split("\n"))
    return "\n".join([head[:HEAD_CHARS], *lines, tail])


def _fresh_lines(text: str, known_shapes: set[bytes]) -> bytes:
    """Drop lines that differ from an earlier one only in their numbers, as progress lines do."""
    data = text.encode(errors="replace")
    shapes = data.translate(None, b"0123456789").split(b"\n")
    lines = dict(zip(shapes, data.split(b"\n"), strict=True))
    for shape in known_shapes.intersection(lines):
        del lines[shape]
    if len(known_shapes) < 10_000:
        known_shapes.update(shape for shape in lines if len(shape) < 500)
    return b"\n".join(lines.values())


def _spans(text: bytes, word: bytes) -> Iterator[tuple[int, int]]:
    """The passages around the word's first few and last few places, as whole lines where those are short."""
    places = []
    front, back = 0, len(text)
    for _ in range(PASSAGES_PER_WORD):
        if (first := text.find(word, front, back)) < 0:
            break
        last = text.rfind(word, front, back)
        places += [first, last]
        front, back = first + REACH // 4, max(last - REACH // 4, 0)
    for place in sorted(set(places)):
        start, end = max(place - REACH, 0), place + REACH
        line_start = text.find(b"\n", start, place) + 1 if start else 0
        yield max(line_start, start), max(text.rfind(b"\n", place, end), 0) or end


def excerpt_of(text: str) -> str:
    """`excerpt`, for a text that is already in memory."""
    if len(text) <= WHOLE_CHARS:
        return text
    return excerpt(text[start : start + CHUNK_CHARS] for start in range(0, len(text), CHUNK_CHARS))
