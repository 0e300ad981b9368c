"""`verify` beside a process that only imports torch and torchvision and launches one kernel.

python tools/bench_verify.py ENV [RUNS]
"""

import os
import sys
import tempfile
from pathlib import Path

from timing import judge, side_by_side

from envmatrix.hosts.interpreters import interpreter_of

ONE_KERNEL = """
import torch, torchvision
(torch.ones(1, device="cuda" if torch.cuda.is_available() else "cpu") + 1).item()
"""


def main(env, runs=5):
    python = str(interpreter_of(Path(env)))
    commands = {
        "one kernel": [python, "-c", ONE_KERNEL],
        "verify": [sys.executable, "-m", "envmatrix", "verify", "--env", python],
    }
    with tempfile.TemporaryDirectory() as bytecode:  # the environment may be read-only, and have none
        variables = {"PYTHONPYCACHEPREFIX": bytecode, **os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        seconds = side_by_side(commands, runs=int(runs), env=variables)
    print(", ".join(f"{name}: {median:.2f} s" for name, median in seconds.items()))
    return 0 if judge("verify / one kernel", seconds["verify"] / seconds["one kernel"], 2) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
