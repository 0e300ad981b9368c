"""Time `resolve` beside rigsolve, and on ten times the rows, the hosts and the dependencies.

Both tools are installed as a user has them, in a throwaway venv: an editable install starts slower.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from packaging.version import Version
from timing import judge, side_by_side
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
MACHINE = ["--gpu", "A100", "--driver", "550.54.14", "--os", "linux", "--python", "3.11"]
REFUSED = ["--gpu", "GTX 550 Ti", "--os", "linux"]  # the slowest case: every build is judged
CARDS = ["7.0", "7.5", "8.0", "8.6", "8.9", "9.0"]
RIGSOLVE = ["solve", "--want", "torch", "torchvision", "--target", "A100,driver=550.54,python=3.11,linux"]


def install(work):
    source = shutil.copytree(ROOT, work / "source", ignore=shutil.ignore_patterns(".*", "build", "tests"))
    uv, env = find_uv_bin(), {"UV_SYSTEM_CERTS": "1", **os.environ}
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, work / "venv"], check=True, timeout=120)
    packages = ["--compile-bytecode", source, "rigsolve==1.0.0"]
    subprocess.run(
        [uv, "pip", "install", "-q", "-p", work / "venv", *packages], check=True, timeout=600, env=env
    )
    return work / "venv" / "bin"


def peak_megabytes(command):
    # A child's peak starts from its parent's size, so a small process must do the measuring.
    measure = (
        "import os,sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
    )
    output = subprocess.check_output([sys.executable, "-S", "-c", measure, *command], text=True, timeout=60)
    return int(output.split()[-1]) * 1024 / 1e6


def tenfold_matrix(folder):
    """Nine more copies of every build and pairing, as releases of later epochs."""
    shutil.copytree(ROOT / "matrix", folder)
    for path in [*folder.glob("builds/*.yaml"), folder / "companions.yaml"]:
        document = yaml.load(path.read_text(), yaml.CSafeLoader)
        document["rows"] += [in_epoch(row, epoch) for epoch in range(1, 10) for row in document["rows"]]
        path.write_text(json.dumps(document))
    return folder


def in_epoch(row, epoch):
    moved = {"version": f"{epoch}!{Version(row['version'])}"}
    if "torch" in row:
        bounds = [
            bound.rstrip("0123456789.*") + f"{epoch}!" + bound.lstrip("<>=!~")
            for bound in row["torch"].split(",")
        ]
        moved["torch"] = ",".join(
            bounds if "<" in row["torch"] or "==" in row["torch"] else [*bounds, f"<{epoch + 1}!0"]
        )
    return row | moved


def fleet(folder, size):
    folder.mkdir()
    for number in range(size):
        capability = CARDS[number % len(CARDS)]
        gpus = [
            {"index": index, "name": f"card {capability}", "compute_capability": capability}
            for index in range(8)
        ]
        host = {
            "schema": 1,
            "name": f"node{number}",
            "os": "linux",
            "driver": f"550.{number % 200}.01",
            "gpus": gpus,
        }
        (folder / f"node{number}.json").write_text(json.dumps(host))
    return ["--host", folder]


def project(path, size):
    lines = "".join(f'  "package{number}>=1.{number}",\n' for number in range(size))
    path.write_text(f"[project]\ndependencies = [\n{lines}]\n")
    return ["-r", path]


def main():
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        os.environ.update(ENVMATRIX_CACHE=str(work / "cache"), ENVMATRIX_DATA=str(work / "data"))
        programs = install(work)
        resolve = [programs / "envmatrix", "resolve"]
        tenfold = ["env", f"ENVMATRIX_MATRIX={tenfold_matrix(work / 'tenfold')}", *resolve]
        commands = {
            "rigsolve": [programs / "rigsolve", *RIGSOLVE],
            "resolve": [*resolve, *MACHINE],
            "resolve with a pin": [*resolve, "torch==2.4.1", *MACHINE],
            "resolve, ten times the rows": [*tenfold, *MACHINE],
            "refusal": [*resolve, *REFUSED],
            "refusal, ten times the rows": [*tenfold, *REFUSED],
            "100 hosts": [*resolve, *fleet(work / "hundred", 100)],
            "1,000 hosts": [*resolve, *fleet(work / "thousand", 1000)],
            "900 dependencies": [*resolve, *MACHINE, *project(work / "small.toml", 900)],
            "9,000 dependencies": [*resolve, *MACHINE, *project(work / "large.toml", 9000)],
        }
        seconds = side_by_side(commands, runs=11, ok=(0, 1))
        for what, taken in seconds.items():
            print(f"{taken * 1000:7.0f} ms  {what}")
        ratios = [
            ("resolve", "rigsolve", 0.5),
            ("resolve with a pin", "rigsolve", 0.5),
            ("resolve, ten times the rows", "resolve", 10),
            ("refusal, ten times the rows", "refusal", 10),
            ("1,000 hosts", "100 hosts", 10),
            ("9,000 dependencies", "900 dependencies", 10),
        ]
        met = [
            judge(f"{ours} / {base}", seconds[ours] / seconds[base], limit) for ours, base, limit in ratios
        ]
        met.append(judge("peak memory", peak_megabytes(commands["resolve"]), 60, " MB"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
