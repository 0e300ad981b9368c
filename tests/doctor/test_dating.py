"""Telling the torch release from a traceback's line numbers."""

import pytest

from envmatrix.doctor.diagnose import diagnose, markdown_report
from envmatrix.matrix.doctor_rows import CallSites
from envmatrix.matrix.rows import Build

# As torch 1.4.0 prints them.
CONV = 'File "/env/site-packages/torch/nn/modules/conv.py", line 342, in conv2d_forward\n'
FRAMES = 'File "/env/site-packages/torch/nn/modules/module.py", line 532, in __call__\n' + CONV
ERROR = "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED\n"

pytestmark = pytest.mark.usefixtures("frozen_doctor")


def traced(text):
    return [str(release) for release in diagnose(text).facts.traced]


@pytest.mark.parametrize(
    "text",
    [
        CONV,
        CONV.replace("/", "\\"),
        CONV.replace("/", "\\\\"),
        CONV.replace("modules/", "mod\nules/"),
        "│ /env/site-packages/torch/nn/modules/conv.py:342 in conv2d_forward │",
        "/env/torch/nn/modules/conv.py in conv2d_forward(self)\n  341 return F.conv2d(\n--> 342 x)",
        "File ~/env/torch/nn/modules/conv.py:342, in Conv2d.conv2d_forward(self, input, weight)",
    ],
    ids=["python", "windows", "escaped", "wrapped", "rich", "ipython-7", "ipython-8"],
)
def test_each_form_of_frame_is_read(text):
    assert traced(text) == ["1.3.0", "1.3.1", "1.4.0"]


@pytest.mark.parametrize(
    "text",
    [
        'File "/env/site-packages/torch/nn/modules/conv.py", line 9999, in conv2d_forward',
        'File "/env/site-packages/torch/nn/modules/conv.py", line 342, in reset_parameters',
        'File "/app/nn/modules/conv.py", line 342, in conv2d_forward',
    ],
)
def test_a_frame_that_no_release_has_tells_nothing(text):
    assert traced(text) == []


def test_the_release_decides_an_ambiguous_status_but_not_the_verdict():
    diagnosis = diagnose(f"{FRAMES}{ERROR}RTX 3090, happens now and then")
    assert (diagnosis.findings[0].cause, diagnosis.verdict) == ("arch-too-new", "unknown")
    assert "the traceback is that of torch 1.4.0" in " ".join(diagnosis.findings[0].evidence)
    assert diagnose(f"{ERROR}RTX 3090, happens now and then").findings[0].cause != "arch-too-new"


@pytest.mark.parametrize(("stated", "doubted"), [("1.4", False), ("1.7.1", True), ("1.5.0a0", False)])
def test_another_release_than_the_stated_one_is_noted(stated, doubted):
    notes = " ".join(diagnose(f"torch {stated}\n{FRAMES}{ERROR}").notes)
    assert (f"those of torch 1.4.0, not {stated}" in notes) is doubted


def test_markdown_keeps_the_frames():
    assert traced(markdown_report(diagnose(FRAMES + ERROR))) == ["1.4.0"]


def test_every_row_is_of_a_known_release(matrix):
    releases = {build.version for build in matrix.rows(Build) if build.package == "torch"}
    assert {row.version for row in matrix.rows(CallSites)} - releases == set()
