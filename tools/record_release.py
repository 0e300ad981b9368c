"""Record what this commit offers and stores, in tests/data/releases/COMMIT. Later commits are held to it.

python -m tools.record_release COMMIT
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support import release

STORED = ["hosts", "lock", "image/Dockerfile", "image/compose.yaml", "data", ".venv-torch/envmatrix.json"]


def save(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n", encoding="utf-8")


def record(out):
    out.mkdir(parents=True)
    save(out / "api.json", release.python_api())
    save(out / "flags.json", sorted(release.flags()))
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        with release.stand_in_machine(Path(name), patch) as run:
            answers = {command: run(command) for command in release.COMMANDS}
        for stored in STORED:
            source, copy = Path(name, stored), out / "stored" / stored.replace(".venv-torch", "environment")
            copy.parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if source.is_dir() else shutil.copyfile)(source, copy)
    [report] = [answer for command, (_, answer) in answers.items() if command.startswith("verify")]
    save(out / "stored" / "report.json", report)
    save(
        out / "commands.json",
        {
            command: {"status": status, "keys": sorted(set(release.json_keys(answer)))}
            for command, (status, answer) in answers.items()
        },
    )


if __name__ == "__main__":
    record(release.RELEASES / sys.argv[1])
