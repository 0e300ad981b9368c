"""Times `envmatrix lock --format conda` beside bare conda-lock on the same environment.yml."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import judge, side_by_side

from envmatrix.locks.conda.run import require_conda
from envmatrix.locks.conda.specs import subdir, virtual_packages
from envmatrix.matrix.load import load_matrix
from envmatrix.query import Query, resolve

MACHINE = {"gpus": ["RTX 4090"], "driver": "550.54.14", "os": "ubuntu22.04"}
TARGET_RATIO = 1.3
# conda-lock would update the lock of its last run, which is less work than solving.
BARE = (
    "import pathlib, runpy, sys; pathlib.Path(sys.argv[-1]).unlink(missing_ok=True);"
    "runpy.run_module('conda_lock', run_name='__main__')"
)


def main():
    stack = resolve(Query(source="conda-forge", **MACHINE)).stack
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ours = [sys.executable, "-m", "envmatrix", "lock", "--format", "conda", "-o", folder / "ours"]
        ours += ["--gpu", *MACHINE["gpus"], "--driver", MACHINE["driver"], "--os", MACHINE["os"]]
        subprocess.run(ours, check=True, capture_output=True, timeout=600)
        machine = {"subdirs": {subdir(stack): {"packages": virtual_packages(load_matrix(), stack)}}}
        (folder / "virtual.yml").write_text(json.dumps(machine))
        (folder / "names.json").write_text("{}")
        bare = [sys.executable, "-c", BARE, "lock", "--conda", require_conda(), "--platform", subdir(stack)]
        bare += [
            "--file",
            folder / "ours" / "environment.yml",
            "--virtual-package-spec",
            folder / "virtual.yml",
        ]
        bare += ["--pypi_to_conda_lookup_file", f"file://{folder / 'names.json'}"]
        bare += ["--lockfile", folder / "conda-lock.yml"]
        seconds = side_by_side({"envmatrix": ours, "conda-lock": bare}, runs=5)
    print(f"{stack.torch.label}: " + ", ".join(f"{name} {value:.2f} s" for name, value in seconds.items()))
    return judge(
        "conda lock over bare conda-lock", seconds["envmatrix"] / seconds["conda-lock"], TARGET_RATIO
    )


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
