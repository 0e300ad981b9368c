"""Real broken environments: the doctor names the cause, and its own command fixes them."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="takes Linux wheels")]

WORKS = "import torch, torchvision; torch.ones(1).numpy()"


def run(*words):
    variables = {**os.environ, "UV_SYSTEM_CERTS": "1"}
    return subprocess.run(words, env=variables, capture_output=True, text=True, timeout=900, check=False)


@pytest.fixture(scope="module")
def interpreters(tmp_path_factory, unavailable):
    """Pythons by version, from conda-forge."""
    if not shutil.which("micromamba"):
        unavailable("micromamba is not on PATH.")
    folder = tmp_path_factory.mktemp("pythons")

    def interpreter(version):
        if not (folder / version).exists():
            made = run(
                "micromamba",
                "create",
                "-yq",
                "-p",
                folder / version,
                "-c",
                "conda-forge",
                f"python={version}",
            )
            if made.returncode:
                unavailable(f"Cannot get Python {version}:\n{made.stderr[-2000:]}")
        return folder / version / "bin" / "python"

    yield interpreter
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    ("python", "installs", "symptom", "cause"),
    [
        (
            "3.7",
            ["torch==1.2.0 numpy six pillow", "--no-deps torchvision==0.5.0"],
            "'unused'",
            "companion-mismatch",
        ),
        ("3.7", ["torchvision==0.4.2 pillow>=7"], "PILLOW_VERSION", "dependency-conflict"),
        (
            "3.11",
            ["torch==2.2.2 torchvision==0.17.2 numpy>=2"],
            "Numpy is not available",
            "dependency-conflict",
        ),
    ],
)
def test_the_proposed_fix_mends_it(
    cli, tmp_path, request, interpreters, unavailable, python, installs, symptom, cause
):
    env = tmp_path / "env"
    request.addfinalizer(lambda: shutil.rmtree(env, ignore_errors=True))
    subprocess.run([interpreters(python), "-m", "venv", env], check=True)
    for words in installs:
        installed = run(find_uv_bin(), "pip", "install", "--python", env, *words.split())
        if installed.returncode:
            unavailable(f"Cannot install {words}:\n{installed.stderr[-2000:]}")
    broken = run(env / "bin/python", "-c", WORKS)
    assert symptom in broken.stderr
    (tmp_path / "error.txt").write_text(broken.stderr)
    assert cli("doctor --json", tmp_path / "error.txt").json["findings"][0]["cause"] == cause

    finding = cli("doctor --json --env", env).json["findings"][0]
    assert (finding["cause"], finding["confidence"]) == (cause, "certain")
    fixed = run(*shlex.split(finding["fix"][0]["command"]))
    assert fixed.returncode == 0, fixed.stderr
    assert run(env / "bin/python", "-c", WORKS).returncode == 0
    assert cause not in [each["cause"] for each in cli("doctor --json --env", env).json["findings"]]
