"""A torch that crashes, hangs, chatters or answers wrongly."""

import json
import signal
import subprocess
import sys

import pytest

from envmatrix.hosts.launchers import smoke_script
from envmatrix.remote.smoke_machine import core_count, spare_memory_mib
from envmatrix.remote.smoke_suite import MAIN_MIB_EACH
from envmatrix.smoke.verify import verify
from tests.support.fake_torch import eventually, interruptible, logged, survivors, use_fake_torch

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, fork and /proc")


def run(only="", **options):
    return verify(env=sys.executable, only=only, **options)


def by_name(report):
    return {check.name: check for check in report.checks}


@linux_only
def test_each_death_is_that_checks_result_and_the_rest_still_run(monkeypatch):
    faults = {"LSTM": "segfault", "Conv3d": "abort", "GRU": "killed", "RNN": "leave"}
    use_fake_torch(monkeypatch, faults=faults)
    report = run("lstm,conv3d,gru,rnn,conv2d-batchnorm")
    checks = by_name(report)
    assert {name: checks[name].status for name in ("lstm", "conv3d", "gru", "rnn")} == dict.fromkeys(
        ("lstm", "conv3d", "gru", "rnn"), "crashed"
    )
    assert "Segmentation fault" in checks["lstm"].error
    assert "Could not load library libcudnn_ops" in checks["conv3d"].output
    assert "ran out of memory" in checks["gru"].error
    assert "status 0" in checks["rnn"].error
    assert (checks["conv2d-batchnorm"].status, report.status) == ("passed", "failed")


@linux_only
def test_a_kill_for_memory_names_memory(monkeypatch):
    use_fake_torch(monkeypatch, faults={"LSTM": "killed"})
    assert run("lstm").findings[0].cause == "out-of-memory"


@linux_only
def test_a_hang_times_out_even_if_it_keeps_printing_and_leaves_nothing(monkeypatch, tmp_path):
    use_fake_torch(monkeypatch, faults={"LSTM": "hang", "GRU": "noisy_hang"}, log=tmp_path / "log")
    checks = by_name(run("elementwise,lstm,gru,conv3d", timeout=1.5))
    assert [checks[name].status for name in ("lstm", "gru", "conv3d")] == ["timeout", "timeout", "passed"]
    assert survivors(tmp_path / "log") == []


@linux_only
@pytest.mark.parametrize(
    ("fault", "status"), [("segfault", "crashed"), ("hang", "timeout"), ("error", "failed")]
)
def test_torch_that_does_not_import(monkeypatch, fault, status):
    use_fake_torch(monkeypatch, faults={"import": fault})
    report = run(timeout=0.5 if fault == "hang" else 60)
    assert [(check.name, check.status) for check in report.checks] == [("imports", status)]


@linux_only
@pytest.mark.parametrize(("fault", "status"), [("segfault", "crashed"), ("error", "failed")])
def test_a_companion_that_does_not_import_fails_but_torch_is_still_checked(monkeypatch, fault, status):
    use_fake_torch(monkeypatch, faults={"torchvision": fault})
    checks = by_name(run("lstm,torchvision"))
    assert [checks[name].status for name in ("imports", "lstm", "torchvision")] == [
        status,
        "passed",
        "skipped",
    ]


@linux_only
def test_a_crash_while_listing_gpus_is_not_a_machine_without_one(monkeypatch):
    use_fake_torch(monkeypatch, faults={"survey": "segfault"})
    report = run()
    assert (report.status, by_name(report)["gpu"].status) == ("failed", "crashed")


def test_noise_and_a_torch_py_in_the_working_folder_change_nothing(monkeypatch, tmp_path):
    use_fake_torch(monkeypatch, gpus=1, faults={"import": "chatter", "LSTM": "chatter", "survey": "chatter"})
    for name in ("torch", "json", "threading"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong one')")
    monkeypatch.chdir(tmp_path)
    assert run("lstm").status == "passed"


@pytest.mark.parametrize(
    ("faults", "error"),
    [
        ({"LSTM": "wrong"}, "the output has a relative error of 0.001"),
        ({"backward": "wrong"}, "the input's gradient has a relative error of 0.001"),
        ({"LSTM": "nan"}, "NaN"),
        ({"LSTM": "native"}, "cuDNN did not do the work"),
    ],
)
def test_a_wrong_answer_fails(monkeypatch, faults, error):
    use_fake_torch(monkeypatch, gpus=1, faults=faults)
    check = by_name(run("lstm"))["lstm"]
    assert check.status == "failed"
    assert error in check.error


def test_there_is_no_retry_and_no_check_profits_from_another(monkeypatch):
    use_fake_torch(monkeypatch, gpus=1, faults={"LSTM": "first_call", "GRU": "first_call"}, only_cudnn=True)
    checks = by_name(run("elementwise,lstm,gru"))
    assert [checks[name].status for name in ("lstm", "gru")] == ["failed", "failed"]
    assert checks["lstm"].without_cudnn.status == "passed"


@linux_only
@pytest.mark.parametrize(("free_mib", "overlaps"), [(1000, False), (80000, True)])
def test_torch_is_imported_once_and_checks_overlap_only_with_room(monkeypatch, tmp_path, free_mib, overlaps):
    log = tmp_path / "log"
    if overlaps and (core_count() < 2 or spare_memory_mib() < 2 * MAIN_MIB_EACH):
        pytest.skip("this machine has no room for two checks")
    use_fake_torch(
        monkeypatch, gpus=1, free_mib=free_mib, faults={"LSTM": "await_gru" if overlaps else "pause"}, log=log
    )
    assert run("elementwise,lstm,gru").status == "passed"
    events = [event for event, _ in logged(log)]
    assert events.count("import") == 1
    assert len({pid for _, pid in logged(log)}) == 3
    assert (events.index("start:GRU:cuda:0") < events.index("end:LSTM:cuda:0")) == overlaps


@linux_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_ending_envmatrix_leaves_no_process(monkeypatch, tmp_path, ending):
    log = tmp_path / "log"
    use_fake_torch(monkeypatch, gpus=1, faults={"LSTM": "hang"}, log=log)
    with interruptible("verify", "--env", sys.executable, "--only", "lstm") as envmatrix:
        assert eventually(lambda: len(logged(log)) == 2)
        envmatrix.send_signal(getattr(signal, ending))
        assert envmatrix.wait(30) == {"SIGINT": 130, "SIGKILL": -9}[ending]
    assert eventually(lambda: not survivors(log))


def alone(tmp_path, script, *arguments):
    (tmp_path / "smoke.py").write_text(script)
    (tmp_path / "torch.py").write_text("raise SystemExit('the wrong one')")
    command = [sys.executable, tmp_path / "smoke.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


@pytest.mark.parametrize(("faults", "status", "last"), [({}, 0, "passed"), ({"GRU": "wrong"}, 1, "failed:")])
def test_the_file_runs_alone(monkeypatch, tmp_path, faults, status, last):
    use_fake_torch(monkeypatch, gpus=1, faults=faults)
    done = alone(tmp_path, smoke_script())
    assert (done.returncode, done.stdout.splitlines()[-1].split()[0]) == (status, last)


def test_without_fork_each_check_is_a_new_interpreter(monkeypatch, tmp_path):
    use_fake_torch(monkeypatch, gpus=1, faults={"import": "chatter"}, log=tmp_path / "log")
    script = smoke_script().replace('CAN_FORK = sys.platform.startswith("linux")', "CAN_FORK = False")
    done = alone(tmp_path, script, "--plan", json.dumps({"checks": ["lstm", "elementwise"]}))
    assert done.stdout.count('"status": "passed"') == 4
    assert [event for event, _ in logged(tmp_path / "log")].count("import") == 4
