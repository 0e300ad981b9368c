"""A pip lock against bare `uv pip compile` of the same stack, as whole processes. Needs the package index."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import judge, side_by_side

from envmatrix.locks.uv.run import uv_program

FACTOR, ALLOWANCE_SECONDS, LIMIT_SECONDS = 1.5, 0.3, 5


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # With bytecode, as an installed copy has it.
        bytecode = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
        variables = {"UV_SYSTEM_CERTS": "1", **os.environ, **bytecode}
        ours = [sys.executable, "-m", "envmatrix", "lock", "-o", folder, "--source", "pypi"]
        ours += ["--gpu", "RTX 4090", "--os", "linux", "--glibc", "2.28", "--python", "3.12"]
        stack = json.loads(subprocess.run([*ours, "--json"], capture_output=True, check=True).stdout)["stack"]
        wanted = folder / "requirements.in"
        wanted.write_text("".join(f"{name}=={stack[name]}\n" for name in ("torch", "torchvision")))
        bare = [uv_program(), "pip", "compile", wanted, "--generate-hashes", "--python", sys.executable]
        bare += ["--python-version", "3.12", "--python-platform", "x86_64-manylinux_2_28"]
        seconds = side_by_side({"envmatrix": ours, "uv": bare}, runs=9, env=variables)
    print(f"torch {stack['torch']}:", ", ".join(f"{name} {taken:.2f} s" for name, taken in seconds.items()))
    limit = min(FACTOR * seconds["uv"] + ALLOWANCE_SECONDS, LIMIT_SECONDS)
    return 0 if judge("pip lock", seconds["envmatrix"], limit, " s") else 1


if __name__ == "__main__":
    sys.exit(main())
