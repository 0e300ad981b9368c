"""envmatrix on a Windows Python, under Wine."""

import json
import shutil
import sys

import pytest

from envmatrix.util.shell import command_line
from tests.support.awkward_words import AWKWARD_WORDS
from tests.support.wine import COMPILER, PYTHON, Wine, conda_forge, windows_path

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="runs Wine")]

CONTROL_SET = "HKLM\\SYSTEM\\CurrentControlSet"


@pytest.fixture(scope="module")
def wine(tmp_path_factory, unavailable):
    if missing := [name for name in ("wine", "micromamba", COMPILER) if not shutil.which(name)]:
        unavailable(f"needs {', '.join(missing)}")
    wine = Wine(tmp_path_factory.mktemp("wine"))
    if fault := conda_forge(wine.prefix, "--platform", "win-64", f"python={PYTHON}"):
        unavailable(fault)
    try:
        wine.start()
        wine.install_envmatrix()
        yield wine
    finally:
        wine.stop()
        shutil.rmtree(wine.folder, ignore_errors=True)


def envmatrix(wine, *arguments):
    done = wine.python("-m", "envmatrix", *arguments, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("place", "driver", "model"),
    [
        ("windows/system32/nvidia-smi.exe", "551.86", "WDDM"),
        ("Program Files/NVIDIA Corporation/NVSMI/nvidia-smi.exe", "551.86", "WDDM"),
        ("windows/system32/DriverStore/FileRepository/nv_dispi.inf_amd64_1/nvidia-smi.exe", "551.86", "WDDM"),
        ("windows/system32/nvml.dll", "375.26", "TCC"),
        ("Program Files/NVIDIA Corporation/NVSMI/nvml.dll", "375.26", "TCC"),
    ],
)
def test_the_driver_is_found_in_old_and_new_places(wine, place, driver, model):
    file = wine.compile("detect/driver.c", place, "-shared" if place.endswith(".dll") else "-DSMI")
    try:
        host = envmatrix(wine, "detect")
    finally:
        file.unlink()
    assert (host["os"], host["arch"], host["python"]) == ("windows", "x86_64", PYTHON)
    assert (host["driver"], host["driver_state"], host["gpus"][0]["driver_model"]) == (driver, "ok", model)


def test_a_card_without_a_driver_and_the_watchdog(wine):
    card, graphics = (
        f"{CONTROL_SET}\\Enum\\PCI\\VEN_10DE&DEV_1B06",
        f"{CONTROL_SET}\\Control\\GraphicsDrivers",
    )
    wine.run(
        "reg", "add", f"{card}\\1", "/v", "CompatibleIDs", "/t", "REG_MULTI_SZ", "/d", "PCI\\CC_0300", "/f"
    )
    for name, value in (("TdrLevel", 0), ("TdrDelay", 60)):
        wine.run("reg", "add", graphics, "/v", name, "/t", "REG_DWORD", "/d", value, "/f")
    try:
        host = envmatrix(wine, "detect")
    finally:
        for key in (card, graphics):
            wine.run("reg", "delete", key, "/f")
    assert (host["driver_state"], [gpu["name"] for gpu in host["gpus"]]) == (
        "absent",
        ["GeForce GTX 1080 Ti"],
    )
    assert host["watchdog"] == {"enabled": False, "delay_seconds": 60}


def test_every_word_gets_through_cmd(wine):
    (wine.folder / "echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = command_line([windows_path(wine.prefix / "python.exe"), "echo.py", *AWKWARD_WORDS], "cmd")
    shown = wine.run("cmd", stdin=f"{line}\nexit\n").stdout
    assert json.dumps(AWKWARD_WORDS) in shown


def test_output_survives_a_legacy_code_page(wine):
    done = wine.python(
        "-m", "envmatrix", "resolve", "--gpu", "\u663e\u5361", PYTHONIOENCODING="cp437", LANG="C.UTF-8"
    )
    assert done.returncode == 2
    assert "\\u663e\\u5361" in done.stderr


def test_the_quick_tests_pass(wine):
    for _ in range(2):  # now and then Wine fails to start a worker, before any test has run
        done = wine.python("-m", "pytest", "-q", "-n", "2", "--tb=short", cwd=wine.checkout, timeout=1500)
        if "INTERNALERROR> OSError: [WinError 1359]" not in done.stdout:
            break
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr


def test_a_windows_torch_from_our_lock_passes_verify(wine, cli):
    specs = "torch==2.6.0 'numpy<2'"  # NumPy 2 calls crealf, which Wine 8 lacks
    ran = cli(
        f"lock {specs} --os windows --python {PYTHON} --cuda cpu --source pypi -o", wine.folder / "lock"
    )
    assert ran.status == 0, ran.err
    env = wine.folder / "torch env"
    wine.python("-m", "venv", "--without-pip", windows_path(env)).check_returncode()
    wine.install(env, "--require-hashes", "--requirement", wine.folder / "lock/requirements.txt")
    report = envmatrix(
        wine, "verify", "--env", windows_path(env), "--only", "lstm,conv3d", "--timeout", "500"
    )
    assert report["status"] == "cpu-only"
    assert {"lstm", "conv3d"} <= {check["name"] for check in report["checks"] if check["status"] == "passed"}
