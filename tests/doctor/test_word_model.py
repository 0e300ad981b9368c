"""What a report's words may change, and what they may not."""

import textwrap

import pytest

from envmatrix.doctor.diagnose import diagnose, markdown_report
from envmatrix.matrix.doctor_rows import Word
from envmatrix.matrix.tables import Matrix
from tests.support.doctor_cases import load

WORDS = "the gizmo, widget, sprocket, flange and spindle"


@pytest.fixture
def _made_up_words(frozen_matrix, monkeypatch):
    """Five words that all go with a hardware fault."""
    words = [
        Word(word=word, rarity=1, causes={"hardware-fault": 5}, evidence="inferred", source=("made up",))
        for word in ("gizmo", "widget", "sprocket", "flange", "spindle")
    ]
    matrix = Matrix(lambda kind: words if kind is Word else frozen_matrix.rows(kind))
    monkeypatch.setattr("envmatrix.doctor.diagnose.load_matrix", lambda: matrix)


def answer(text):
    return [(each.cause, each.confidence) for each in diagnose(text).findings]


@pytest.mark.usefixtures("_made_up_words")
class TestMadeUpWords:
    @pytest.mark.parametrize(
        "error", ["CUBLAS_STATUS_ALLOC_FAILED", "CUDA out of memory.", "Segmentation fault"]
    )
    def test_they_leave_a_known_error_alone(self, error):
        assert answer(f"{error} with {WORDS}") == answer(error) != []

    def test_a_guess_says_what_it_rests_on_and_what_would_decide(self):
        diagnosis = diagnose(f"it dies with {WORDS}")
        [finding] = diagnosis.findings
        assert (finding.cause, finding.confidence) == ("hardware-fault", "possible")
        assert "does not know this error" in finding.evidence[0]
        assert finding.evidence[1].endswith("gizmo, widget, sprocket, flange")
        assert "collect_env" in diagnosis.next_step.command

    def test_a_guess_stays_out_of_the_summary(self):
        versions = "RTX 3090, driver 550.54, torch 2.4.0+cu121"
        diagnosis = diagnose(f"{versions}: it dies with {WORDS}")
        assert diagnosis.findings
        assert diagnosis.summary.endswith("no known error is in the report.")

    @pytest.mark.parametrize(
        "text",
        [f"all is well with {WORDS}", f"{WORDS}\nRemapping Failure Occurred : No", "it dies with the gizmo"],
    )
    def test_no_guess_without_a_complaint_and_enough_words(self, text):
        assert answer(text) == []

    def test_wrapping_and_markdown_keep_the_answer(self):
        text = f"it dies\nwith {WORDS}"
        cut = "it dies\n" + "\n".join(textwrap.wrap(WORDS, 4))
        assert answer(cut) == answer(markdown_report(diagnose(text))) == answer(text) != []


def test_no_listing_of_a_machine_gives_a_guess(frozen_doctor):
    findings = [finding for shape in load("shapes.yaml") for finding in diagnose(shape["text"]).findings]
    assert [each for each in findings if "does not know this error" in each.evidence[0]] == []
