"""Weighing the errors together with the versions and the circumstances.

Each signature that is met spreads one vote over its causes, by its odds times the factors of the clues and
of the version rules. A stronger signature's vote counts for more. Failed rules vote too.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from packaging.specifiers import SpecifierSet

from envmatrix.doctor.compatibility import Fit
from envmatrix.doctor.facts import Facts
from envmatrix.doctor.signatures import Report
from envmatrix.findings import Cause, Confidence, Fix
from envmatrix.matrix.doctor_rows import Clue, Signature, Strength
from envmatrix.matrix.tables import Matrix

MAX_FINDINGS = 3
VOTES: dict[Strength, float] = {"decisive": 100, "telling": 10, "ambiguous": 1, "hint": 0.2}
FAILED_RULE_VOTE = 6  # more than any ambiguous error, less than one that points elsewhere
BYSTANDER_VOTE = 0.15  # a fault that is real, but that many working environments have too
FAILED_RULE_FACTOR = 20
CLEARED_FACTORS: dict[Strength, float] = {"decisive": 1, "telling": 0.5, "ambiguous": 0.05, "hint": 0.05}
LIKELY_SHARE = 0.6
CERTAIN_SHARE = 0.9
MIN_SHARE = 0.02

_BYSTANDERS: tuple[Cause, ...] = ("companion-mismatch", "no-wheel", "known-bug")

# A CUDA context with cuDNN's and cuBLAS's handles takes several hundred MiB before any tensor.
NEARLY_FULL_MIB = 700
PLENTY_MIB = 8000


class Lead(Struct, frozen=True, kw_only=True):
    """One vote for one cause."""

    cause: Cause
    vote: float
    evidence: tuple[str, ...] = ()
    at_most: Confidence = "likely"
    observed: bool = False  # seen in the files, so its confidence does not depend on its rivals
    strength: Strength | None = None  # of the signature that cast it
    of_rule: bool = False  # a failed version rule, which is listed whatever its rivals are
    means: str = ""
    advice: tuple[str, ...] = ()
    fix: tuple[Fix, ...] = ()  # replaces the advice's
    fixed_in: SpecifierSet | None = None


class Tilt(Struct, frozen=True):
    """A measurement that works as a clue does."""

    cause: Cause
    factor: float
    says: str


class Suspect(Struct, frozen=True):
    confidence: Confidence
    leads: tuple[Lead, ...]  # of one cause, weightiest first

    @property
    def cause(self) -> Cause:
        return self.leads[0].cause


class Reading(Struct, frozen=True):
    """What the matrix recognises in a report."""

    errors: list[tuple[Signature, str]]
    clues: list[Clue]
    quotes: tuple[str, ...]  # every line that counted


def observation(
    cause: Cause, confidence: Confidence, *evidence: str, advice: str = "", fix: Sequence[Fix] = ()
) -> Lead:
    vote = {"certain": VOTES["decisive"], "likely": VOTES["telling"], "possible": BYSTANDER_VOTE}[confidence]
    return Lead(
        cause=cause,
        vote=vote,
        evidence=evidence,
        at_most=confidence,
        observed=True,
        advice=(advice,),
        fix=tuple(fix),
    )


def recognise(matrix: Matrix, text: str, facts: Facts) -> Reading:
    if not text:
        return Reading([], [], ())
    report = Report(text)
    met = [(row, quote) for row in matrix.rows(Signature) if (quote := report.meets(row, facts))]
    replaced = {name for row, _ in met for name in row.replaces}
    met = [(row, quote) for row, quote in met if row.id not in replaced]
    errors = [(row, quote) for row, quote in met if row.strength != "hint"] or met
    clues = [
        (row, quote)
        for row in matrix.rows(Clue)
        # Searching is the slow part, so a clue that could tip nothing is not looked for.
        if (not row.factors or any(_bears_on(row, signature) for signature, _ in errors))
        and (quote := report.meets(row, facts)) is not None
    ]
    quotes = (line for row, quote in (*errors, *clues) for line in (quote, report.first_phrase(row.needs)))
    return Reading(errors, [row for row, _ in clues], tuple(dict.fromkeys(filter(None, quotes))))


def _bears_on(clue: Clue, signature: Signature) -> bool:
    applies = not clue.signatures or signature.id in clue.signatures
    return applies and not clue.factors.keys().isdisjoint(signature.causes)


def error_leads(reading: Reading, fit: Fit, tilts: Sequence[Tilt]) -> Iterator[Lead]:
    for signature, quote in reading.errors:
        odds = dict(signature.causes)
        reasons: dict[Cause, list[str]] = defaultdict(list)
        for tilt in (*_rule_tilts(signature, fit), *_clue_tilts(signature, reading), *tilts):
            if tilt.cause in odds:
                odds[tilt.cause] *= tilt.factor
                reasons[tilt.cause] += [tilt.says] if tilt.factor >= 1.5 else []
        usual = max(signature.causes, key=signature.causes.__getitem__)
        for cause, weight in odds.items():
            yield Lead(
                cause=cause,
                vote=VOTES[signature.strength] * weight / sum(odds.values()),
                evidence=(quote, *reasons[cause]),
                at_most=_most_confidence(signature, cause, fit),
                strength=signature.strength,
                means=signature.means if cause == usual else "",
                advice=signature.advice,
                fixed_in=signature.fixed_in if cause in (usual, "known-bug") else None,
            )


def _rule_tilts(signature: Signature, fit: Fit) -> Iterator[Tilt]:
    for cause, failure in fit.failures.items():
        yield Tilt(cause, 1 + FAILED_RULE_FACTOR * failure.share, failure.message)
    for cause in fit.cleared:
        yield Tilt(cause, CLEARED_FACTORS[signature.strength], "")


def _clue_tilts(signature: Signature, reading: Reading) -> Iterator[Tilt]:
    for clue in reading.clues:
        if _bears_on(clue, signature):
            yield from (Tilt(cause, factor, clue.says) for cause, factor in clue.factors.items())


def _most_confidence(signature: Signature, cause: Cause, fit: Fit) -> Confidence:
    """Certain only of a message that has one cause, or that names the fault which the rules found too."""
    usual = max(signature.causes, key=signature.causes.__getitem__)
    confirmed = cause == usual and cause in fit.failures and fit.failures[cause].share == 1
    if signature.strength == "decisive" and (len(signature.causes) == 1 or confirmed):
        return "certain"
    return "possible" if signature.strength == "hint" and not confirmed else "likely"


def rule_leads(fit: Fit, *, observed: bool) -> Iterator[Lead]:
    """`observed`: the facts come from the files, not from what someone pasted."""
    for cause, failure in fit.failures.items():
        if failure.share < 1:
            continue
        if observed:
            yield observation(cause, "certain", failure.message)
        else:
            telling = cause not in _BYSTANDERS
            vote = FAILED_RULE_VOTE if telling else BYSTANDER_VOTE
            yield Lead(cause=cause, vote=vote, evidence=(failure.message,), of_rule=telling)


def rank(leads: Iterable[Lead]) -> list[Suspect]:
    by_cause: dict[Cause, list[Lead]] = defaultdict(list)
    for lead in sorted(leads, key=lambda lead: -lead.vote):
        by_cause[lead.cause].append(lead)
    votes = {cause: sum(lead.vote for lead in of_cause) for cause, of_cause in by_cause.items()}
    total = sum(votes.values())
    # A failed rule that explains none of the errors must not crowd out the causes that do.
    aside = sum(votes[cause] for cause, (lead, *others) in by_cause.items() if lead.of_rule and not others)
    suspects: list[Suspect] = []
    for cause in sorted(votes, key=lambda cause: -votes[cause]):
        share, of_cause = votes[cause] / total, by_cause[cause]
        settled = suspects and suspects[0].confidence == "certain"
        stands_alone = any(lead.observed or lead.of_rule for lead in of_cause)
        if stands_alone or votes[cause] >= (total - aside) * (1 - CERTAIN_SHARE if settled else MIN_SHARE):
            suspects.append(Suspect(_confidence(of_cause, share), tuple(of_cause)))
    return suspects[:MAX_FINDINGS]


def _confidence(leads: Sequence[Lead], share: float) -> Confidence:
    limits = {lead.at_most for lead in leads}
    observed = {lead.at_most for lead in leads if lead.observed}
    if "certain" in observed or ("certain" in limits and share >= CERTAIN_SHARE):
        return "certain"
    return (
        "likely" if "likely" in observed or (limits != {"possible"} and share >= LIKELY_SHARE) else "possible"
    )


def memory_tilts(free_mib: int | None) -> Iterator[Tilt]:
    if free_mib is not None:
        factor = 20 if free_mib < NEARLY_FULL_MIB else 1 if free_mib < PLENTY_MIB else 0.05
        yield Tilt("out-of-memory", factor, f"only {free_mib} MiB of GPU memory were free")


def listed_memory_tilts(text: str) -> Iterator[Tilt]:
    """People paste nvidia-smi's table after the program has ended, so only a full GPU says anything."""
    from envmatrix.doctor.paste.machine import read_least_free_memory

    free_mib = read_least_free_memory(text)
    if free_mib is not None and free_mib < NEARLY_FULL_MIB:
        yield Tilt("out-of-memory", 6, f"nvidia-smi shows a GPU with only {free_mib} MiB free")


def library_tilts(loaded: Sequence[str]) -> Iterator[Tilt]:
    foreign = [path for path in loaded if ("cudnn" in path or "cublas" in path) and "-packages" not in path]
    if foreign:
        yield Tilt("library-shadowed", 2, f"it loaded {foreign[0]}")
    elif any("cudnn" in path for path in loaded):
        yield Tilt("library-shadowed", 0.2, "")


def limit_tilts(shape: Mapping[str, int], watchdog: bool | None) -> Iterator[Tilt]:
    if max(shape.values(), default=0) >= 2**16 or math.prod(shape.values()) >= 2**31:
        sizes = ", ".join(f"{name} {size}" for name, size in shape.items())
        yield Tilt("tensor-too-large", 5, f"the shape is {sizes}")
    if watchdog is not None:
        yield Tilt("watchdog-timeout", 3 if watchdog else 0.01, "this GPU has a time limit on kernels")
