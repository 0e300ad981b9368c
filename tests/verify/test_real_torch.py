"""The checks themselves, on a real torch."""

import pytest

from envmatrix.smoke.verify import verify

pytestmark = pytest.mark.slow

# Each fault is in one number of one layer, in float32 only.
SABOTAGE = """
import torch

def spoil(tensor):
    tensor = tensor.clone()
    if tensor.dtype == torch.float32:
        tensor[(-1,) * tensor.dim()] += 0.01
    return tensor

lstm, conv3d = torch.nn.LSTM.forward, torch.nn.Conv3d.forward
torch.nn.LSTM.forward = lambda self, x: (spoil(lstm(self, x)[0]),)

def forward(self, x):
    x.register_hook(spoil)
    return conv3d(self, x)

torch.nn.Conv3d.forward = forward
"""


def test_every_check_passes_and_is_compared(torch_python):
    report = verify(env=torch_python, cpu=True)
    assert [check.name for check in report.checks if check.status != "passed"] == ["half"]
    assert all(0 < check.relative_error < 2e-5 for check in report.checks if check.tolerance)


def test_the_users_shapes(torch_python):
    shapes = {
        "lstm": "batch=33,steps=50,input=1,hidden=50,layers=2,bidirectional",
        "conv3d": "size=16x40x40,stride=2",
    }
    checks = verify(env=torch_python, cpu=True, dtype="bfloat16", repeat=2, **shapes).checks[1:]
    assert [(check.status, check.rounds) for check in checks] == [("passed", 2)] * 2
    assert all(check.relative_error > 1e-4 for check in checks)  # it did run in bfloat16


@pytest.mark.parametrize("shapes", [{}, {"lstm": "batch=5", "conv3d": "batch=5"}])
def test_one_wrong_number_fails_the_comparison(torch_python, tmp_path, monkeypatch, shapes):
    (tmp_path / "sitecustomize.py").write_text(SABOTAGE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    checks = {
        check.name: check
        for check in verify(env=torch_python, cpu=True, only="lstm,conv3d,gru", **shapes).checks
    }
    assert "the output has a relative error" in checks["lstm"].error
    assert "the input's gradient has a relative error" in checks["conv3d"].error
    assert checks["gru"].status == "passed"
