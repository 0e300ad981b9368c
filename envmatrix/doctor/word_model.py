"""A guess at the cause from a report's words, for an error that no signature knows."""

import math
from collections.abc import Sequence
from typing import get_args

from envmatrix.doctor.compatibility import Compatibility
from envmatrix.doctor.scoring import CLEARED_FACTORS, WEIGHTS, RankedCause, Vote, rank
from envmatrix.doctor.signatures import Paste, normalized
from envmatrix.findings import Cause
from envmatrix.matrix.doctor_rows import Word
from envmatrix.matrix.tables import Matrix

MIN_GUESS_WORDS = 5
MIN_GUESS_SHARE = 0.2
SHOWN_WORDS = 4

# Not "could not" or "errors", which a sound machine's listings have.
_COMPLAINT = (
    r"\b(?:error|fail(?:s|ed|ing|ure))\b(?! rate|[ :=]{1,3}0)"
    r"|[a-z](?:error|exception)\b|[a-z]n't\b|报错|失败"
    r"|\b(?:crash(?:es|ed|ing)?|hangs|stuck|freezes|dies|cannot|unable|no longer|not work\w{0,3})\b"
)


def words_in(matrix: Matrix, text: str) -> tuple[Word, ...]:
    """The model's words that are in the text. They are found as phrases are, so wrapping changes nothing."""
    letters = normalized(text)
    return tuple(row for row, word in matrix.derived(_normalized_words) if word in letters)


def _normalized_words(matrix: Matrix) -> list[tuple[Word, str]]:
    return [(row, normalized(row.word)) for row in matrix.rows(Word)]


def complaint_in(text: str) -> str | None:
    return Paste(text).first_match(_COMPLAINT)


def guessed(complaint: str, words: Sequence[Word], compatibility: Compatibility) -> list[RankedCause]:
    """The causes that the words favour; none if they are too few or point nowhere."""
    odds = {
        cause: value * (CLEARED_FACTORS["hint"] if cause in compatibility.cleared else 1)
        for cause, value in _odds(words).items()
    }
    total = sum(odds.values())
    if len(words) < MIN_GUESS_WORDS or max(odds.values()) < MIN_GUESS_SHARE * total:
        return []
    return rank(
        Vote(
            cause=cause,
            weight=WEIGHTS["hint"] * value / total,
            evidence=(f"the doctor does not know this error: {complaint}", _evidence(words, cause)),
            at_most="possible",
        )
        for cause, value in odds.items()
        if value > 1
    )


def _odds(words: Sequence[Word]) -> dict[Cause, float]:
    length = math.hypot(*(word.rarity for word in words))
    return {
        cause: math.exp(sum(word.causes.get(cause, 0) * word.rarity / length for word in words))
        for cause in get_args(Cause)
    }


def _evidence(words: Sequence[Word], cause: Cause) -> str:
    pulls = {word.word: word.causes.get(cause, 0) * word.rarity for word in words}
    strongest = sorted((word for word in pulls if pulls[word] > 0), key=lambda word: -pulls[word])
    # `older` is found in `folder`, but nobody wrote it.
    written = [word for word in strongest if not any(word in other != word for other in pulls)] or strongest
    return f"it is worded like other reports of this cause: {', '.join(written[:SHOWN_WORDS])}"
