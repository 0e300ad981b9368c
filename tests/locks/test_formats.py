"""Each format is read by the installers that it is for."""

import subprocess
import sys

import pytest
from hypothesis import given, strategies
from packaging.pylock import Pylock

from envmatrix.hosts.flags import local_platform
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.locks.formats.text import toml_lines
from envmatrix.locks.uv.run import uv_program
from tests.support.index_server import torch_wheel, wheel

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
REPORT = "import torch, filelock; print(torch.__version__, filelock.__version__)"
TORCH_PATH = "/whl/cu126/torch-2.9.1+cu126-py3-none-any.whl"

pytestmark = pytest.mark.skipif(
    local_platform().wheel_os == "macos" or local_platform().arch != "x86_64",
    reason="expects x86_64's builds",
)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.fixture
def locked(world):
    """The main index has a newer torch, and PyTorch's a filelock that must not shadow the main one."""
    world.publish(*world.pypi_stack("2.16.0"), wheel("filelock", "3.0"))
    stack = world.flavoured_stack("2.9.1", "0.24.1", "cu126", requires=["filelock"])
    world.pytorch.add("whl/cu126", *stack, wheel("filelock", "9.0"))
    line = f"torch==2.9.1 --python {PYTHON} --format pip --format pylock --format uv"
    ran = world.lock(
        line, "--index-url", f"{world.pypi.url}/simple", gpu="GTX 1080 Ti", os=local_platform().wheel_os
    )
    assert ran.status == 0, ran.err
    return world


def new_env(world):
    env = world.out / ".venv"
    run(uv_program(), "venv", "--clear", "--python", sys.executable, env)
    return interpreter_of(env)


@pytest.mark.parametrize(
    "words",
    [
        ["pip", "install", "--require-hashes", "-r", "requirements.txt"],
        ["pip", "install", "-r", "pylock.toml"],
        ["sync"],
    ],
    ids=["pip", "pylock", "uv"],
)
def test_uv_installs_the_chosen_wheel_and_refuses_a_tampered_one(locked, words):
    python = new_env(locked)
    run(uv_program(), *words, cwd=locked.out)
    assert run(python, "-c", REPORT).stdout.split() == ["2.9.1+cu126", "3.0"]

    locked.pytorch.files[TORCH_PATH] = torch_wheel("2.9.1+cu126", requires=["filelock"])[1]
    new_env(locked)
    assert "Hash mismatch" in run(uv_program(), "--no-cache", *words, cwd=locked.out).stderr


def test_the_pylock_meets_the_standard(locked):
    pylock = Pylock.from_dict(tomllib.loads(locked.text("pylock.toml")))

    assert [package.name for package in pylock.packages] == ["filelock", "torch", "torchvision"]


@given(strategies.text())
def test_any_text_stays_text_in_toml(text):
    table = {"key": text, "nested": [{"inner": text}, {"inner": [text]}]}

    assert tomllib.loads(toml_lines(table)) == table


@pytest.mark.slow
@pytest.mark.parametrize("name", ["requirements.txt", "pylock.toml"])
def test_pip_installs_the_chosen_wheel_and_refuses_a_tampered_one(newest_pip, locked, name):
    python = new_env(locked)
    install = [*newest_pip, "--python", python, "install", "--no-cache-dir", "-r", locked.out / name]
    genuine = locked.pytorch.files[TORCH_PATH]

    locked.pytorch.files[TORCH_PATH] = torch_wheel("2.9.1+cu126", requires=["filelock"])[1]
    assert "DO NOT MATCH THE HASHES" in run(*install).stderr
    locked.pytorch.files[TORCH_PATH] = genuine
    run(*install)
    assert run(python, "-c", REPORT).stdout.split() == ["2.9.1+cu126", "3.0"]
