"""Finding the matrix's phrases in a report, however it was wrapped, quoted or misspelt."""

import bisect
import re
from functools import cache
from itertools import accumulate

from envmatrix.doctor.facts import Facts
from envmatrix.matrix.doctor_rows import Condition
from envmatrix.versions import within

MAX_QUOTE = 240
_GAPS = {" * ": ".{0,30}?", " ... ": ".{0,200}?"}


def normalized(text: str) -> str:
    """Lower-case letters and digits alone, with doubled letters single: `cuDN error` meets `cuDNN error`."""
    return re.sub(r"([a-z])\1+", r"\1", re.sub(r"[^a-z0-9]+", "", text.lower()))


@cache
def _parts(phrase: str) -> list[str]:
    """The phrase as regular expressions: its words and its gaps, in turn."""
    parts = [_GAPS.get(part) or normalized(part) for part in re.split(r"( \* | \.\.\. )", phrase)]
    # `error (2)` must not meet `error (209)`.
    return [*parts, "(?![0-9])"] if re.search(r"[0-9]\W+$", phrase) else parts


class Paste:
    """Cleaned text from the user, in which phrases and patterns can be found and their lines quoted."""

    def __init__(self, text: str) -> None:
        self._lines = [line for line in text.split("\n") if line]
        lowered = [f"{line.lower()} " for line in self._lines]
        self._flat = "".join(lowered)
        self._flat_ends = list(accumulate(map(len, lowered)))
        pieces: list[str] = []
        last = ""
        for piece in map(normalized, self._lines):
            pieces.append(piece[1:] if last.isalpha() and piece.startswith(last) else piece)
            last = piece[-1:] or last
        self._normalized = "".join(pieces)
        self._normalized_ends = list(accumulate(map(len, pieces)))

    def meets(self, condition: Condition, facts: Facts) -> str | None:
        """The quote that meets the condition; empty if it has only bounds; None if it is not met."""
        if not _within_bounds(condition, facts):
            return None
        quote: str | None = ""
        if condition.phrases or condition.pattern:
            quote = self.first_phrase(condition.phrases) or self.first_match(condition.expression)
        if quote is None or self.first_phrase(condition.unless):
            return None
        return quote if not condition.needs or self.first_phrase(condition.needs) else None

    def first_phrase(self, phrases: tuple[str, ...]) -> str | None:
        for phrase in phrases:
            parts = _parts(phrase)
            if parts[0] in self._normalized and (match := re.search("".join(parts), self._normalized)):
                return self._quote(match, self._normalized_ends)
        return None

    def first_match(self, pattern: str) -> str | None:
        match = re.search(pattern, self._flat) if pattern else None
        return self._quote(match, self._flat_ends) if match else None

    def _quote(self, match: re.Match[str], ends: list[int]) -> str:
        first, last = bisect.bisect(ends, match.start()), bisect.bisect(ends, match.end() - 1)
        quote = " ".join(self._lines[first : last + 1])
        if len(quote) <= MAX_QUOTE:
            return quote
        begins = ends[first - 1] if first else 0
        place = len(quote) * (match.start() - begins) // (ends[last] - begins)
        start = max(0, min(place - MAX_QUOTE // 3, len(quote) - MAX_QUOTE))
        return (
            ("..." if start else "")
            + quote[start : start + MAX_QUOTE]
            + ("..." if start + MAX_QUOTE < len(quote) else "")
        )


def _within_bounds(condition: Condition, facts: Facts) -> bool:
    capabilities = [gpu.compute_capability for gpu in facts.gpus]
    bounded = (
        (condition.python, [facts.python]),
        (condition.cuda, [facts.cuda]),
        (condition.capability, capabilities),
    )
    # A traceback can leave several releases open, and those of a series mostly share their faults.
    fitting = sum(within(release, condition.torch) for release in facts.releases)
    if condition.torch is not None and (not fitting or 2 * fitting < len(facts.releases)):
        return False
    return (not condition.os or facts.os in condition.os) and all(
        bounds is None or any(value is not None and within(value, bounds) for value in values)
        for bounds, values in bounded
    )
