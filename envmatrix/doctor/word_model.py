"""A second opinion from a report's words, for the many circumstances that no clue foresees."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from envmatrix.doctor.compatibility import Compatibility
from envmatrix.doctor.scoring import CLEARED_FACTORS, MAX_FINDINGS, WEIGHTS, RankedCause, Vote, rank
from envmatrix.doctor.signatures import Paste, normalized
from envmatrix.findings import Cause
from envmatrix.matrix.doctor_rows import Word
from envmatrix.matrix.tables import Matrix

TRUST = 0.6  # the power of the words' odds, since the signatures have weighed some of the same words
FLOOR = 0.03  # the share that each cause has beside the signatures' votes
MIN_ODDS_TO_RAISE = 3  # for a cause that no signature has
MIN_WORDS = 3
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
    """Found as phrases are, so that wrapping changes nothing."""
    letters = normalized(text)
    return tuple(row for row, word in matrix.derived(_normalized_words) if word in letters)


def _normalized_words(matrix: Matrix) -> list[tuple[Word, str]]:
    return [(row, normalized(row.word)) for row in matrix.rows(Word)]


def complaint_in(text: str) -> str | None:
    return Paste(text).first_match(_COMPLAINT)


def reconsidered(
    votes: Sequence[Vote], words: Sequence[Word], compatibility: Compatibility
) -> list[RankedCause]:
    """Words choose the first cause only among hints, and leave a decisive message's answer alone."""
    ranking = rank(votes)
    strengths = {vote.strength for vote in votes}
    if len(words) < MIN_WORDS or "decisive" in strengths or any(vote.observed for vote in votes):
        return ranking
    by_words = [
        replace(each, confidence="possible") for each in rank(_reweighed(votes, words, compatibility))
    ]
    open_race = strengths == {"hint"} and ranking[0].confidence == "possible"
    places: dict[Cause, RankedCause] = {}
    for ranked in (*([] if open_race else ranking[:1]), *by_words, *ranking):
        places.setdefault(ranked.cause, ranked)
    return list(places.values())[:MAX_FINDINGS]


def guessed(complaint: str, words: Sequence[Word], compatibility: Compatibility) -> list[RankedCause]:
    """For a complaint that no signature knows. Nothing, unless the words point somewhere."""
    odds = {cause: value * _left_open(cause, compatibility) for cause, value in _odds(words).items()}
    total = sum(odds.values())
    if len(words) < MIN_GUESS_WORDS or max(odds.values()) < MIN_GUESS_SHARE * total:
        return []
    unknown = f"this is no error that the doctor knows: {complaint}"
    return rank(
        _guess(cause, WEIGHTS["hint"] * value / total, unknown, _evidence(words, cause))
        for cause, value in odds.items()
        if value > 1
    )


def _reweighed(votes: Sequence[Vote], words: Sequence[Word], compatibility: Compatibility) -> list[Vote]:
    weights: dict[Cause, float] = defaultdict(float)
    for vote in votes:
        weights[vote.cause] += vote.weight
    total = sum(weights.values())
    weighed = []
    for cause, odds in _odds(words).items():
        weight = (weights[cause] + FLOOR * total * _left_open(cause, compatibility)) * odds**TRUST
        if weights[cause]:
            of_cause = (vote for vote in votes if vote.cause == cause)
            weighed += [replace(vote, weight=weight * vote.weight / weights[cause]) for vote in of_cause]
        elif odds >= MIN_ODDS_TO_RAISE:
            weighed.append(_guess(cause, weight, _evidence(words, cause)))
    return weighed


def _odds(words: Sequence[Word]) -> dict[Cause, float]:
    length = math.hypot(*(word.rarity for word in words))
    return {
        cause: math.exp(sum(word.causes.get(cause, 0) * word.rarity / length for word in words))
        for cause in get_args(Cause)
    }


def _left_open(cause: Cause, compatibility: Compatibility) -> float:
    return CLEARED_FACTORS["hint"] if cause in compatibility.cleared else 1


def _guess(cause: Cause, weight: float, *evidence: str) -> Vote:
    return Vote(cause=cause, weight=weight, evidence=evidence, at_most="possible")


def _evidence(words: Sequence[Word], cause: Cause) -> str:
    pulls = {word.word: word.causes.get(cause, 0) * word.rarity for word in words}
    strongest = sorted((word for word in pulls if pulls[word] > 0), key=lambda word: -pulls[word])
    # `older` is found in `folder`, but nobody wrote it.
    written = [word for word in strongest if not any(word in other != word for other in pulls)] or strongest
    return f"it is worded like other reports of this cause: {', '.join(written[:SHOWN_WORDS])}"
