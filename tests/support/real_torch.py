"""One real torch and torchvision, shared by the slow tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from envmatrix.hosts.interpreters import interpreter_of


@pytest.fixture(scope="session")
def torch_python(tmp_path_factory, unavailable):
    """The interpreter of an environment that tests must not change. TORCH_PYTHON names one to use instead.

    It has the index's newest torch, whose wheels the tests of `setup` also take from uv's cache.
    """
    if ready := os.environ.get("TORCH_PYTHON"):
        yield interpreter_of(Path(ready))
        return
    folder = tmp_path_factory.mktemp("torch")
    (folder / "unused.txt").write_text("triton\n")  # only torch.compile needs it
    for words in (
        ["venv", "--python", sys.executable, "env"],
        ["pip", "install", "--python", "env", "--excludes", "unused.txt", "torch", "torchvision"],
    ):
        variables = {**os.environ, "UV_SYSTEM_CERTS": "1"}
        done = subprocess.run(
            [find_uv_bin(), *words],
            cwd=folder,
            env=variables,
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )
        if done.returncode:
            unavailable(f"Cannot install torch:\n{done.stderr[-2000:]}")
    yield interpreter_of(folder / "env")
    shutil.rmtree(folder, ignore_errors=True)
