"""The text of conda's files: the environment.yml that is solved, and the locks that come of it."""

import json
import re
from collections.abc import Iterable, Sequence

import yaml

from envmatrix.locks.conda.output import CondaLock
from envmatrix.locks.conda.specs import SolvedPackage, subdir
from envmatrix.resolver.conda_specs import CondaSpec
from envmatrix.resolver.resolution import Stack
from envmatrix.util.marker import MARKER

ENVIRONMENT_FILE = "environment.yml"
LOCK_FILE = "conda-lock.yml"  # micromamba knows the format by this ending
PIP_FILE = "conda-pip.txt"
PIP_UNHASHED_FILE = "conda-pip-unhashed.txt"


def environment_text(
    specs: Sequence[CondaSpec],
    pip_lines: Sequence[str],
    pip_indexes: Sequence[str] = (),
    *,
    only_these: bool = False,
) -> str:
    """With `only_these`, conda-lock does not add PyPI to the indexes."""
    lines = [f"# {MARKER}. The locks are solved from this file.", "name: torch"]
    lines += ["channels:", "  - conda-forge", "  - nodefaults"]
    if pip_lines and pip_indexes:
        lines += ["pip-repositories:", *(f"  - {_scalar(url)}" for url in pip_indexes)]
        lines += ["allow-pypi-requests: false"] if only_these else []
    lines += ["dependencies:"]
    for spec in specs:
        lines += [f"  # {' '.join(spec.why.split())}"] if spec.why else []
        lines += [f"  - {_scalar(spec.text)}"]
    if pip_lines:
        lines += ["  - pip:", *(f"      - {_scalar(line)}" for line in pip_lines)]
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][\w.=<>!~*,|+-]*", text, re.ASCII) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text)


def lock_text(lock: CondaLock) -> str:
    header = (
        f"# {MARKER}, through conda-lock. Install it with either of:\n"
        f"#   micromamba create -n torch -f {LOCK_FILE}\n"
        f"#   conda-lock install -n torch {LOCK_FILE}\n"
    )
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return header + yaml.dump(lock.document, Dumper=dumper, sort_keys=False)


def explicit_name(stack: Stack) -> str:
    return f"conda-{subdir(stack)}.lock"


def explicit_files(stack: Stack, lock: CondaLock) -> dict[str, str]:
    """The explicit list, and what pip adds to it: that format holds conda packages only."""
    from_pip = [package for package in lock.packages if package.from_pip]
    from_git = [package for package in from_pip if package.url.startswith("git+")]
    hashed = [
        f"{each.name} @ {each.url} --hash=sha256:{each.sha256}" for each in from_pip if each not in from_git
    ]
    pip_files = {PIP_FILE: hashed, PIP_UNHASHED_FILE: [f"{each.name} @ {each.url}" for each in from_git]}
    files = {name: _text([f"# {MARKER}.", *lines]) for name, lines in pip_files.items() if lines}
    name = explicit_name(stack)
    header = [f"# {MARKER}. Install it with:", f"#   conda create -n torch --file {name}"]
    header += [f"#   conda run -n torch python -m pip install --no-deps -r {file}" for file in files]
    # MD5, as conda-lock writes it: older releases of conda read no other hash here.
    urls = [f"{package.url}#{package.md5}" for package in _in_install_order(lock)]
    return {name: _text([*header, f"# platform: {subdir(stack)}", "@EXPLICIT", *urls]), **files}


def _in_install_order(lock: CondaLock) -> list[SolvedPackage]:
    """The conda packages, each after its dependencies: conda installs an explicit list in its order."""
    entries = zip(lock.packages, lock.document["package"], strict=True)
    waiting = {
        package.name: (package, entry["dependencies"]) for package, entry in entries if not package.from_pip
    }
    ordered = []

    def place(name: str) -> None:
        if found := waiting.pop(name, None):
            for dependency in found[1]:
                place(dependency)
            ordered.append(found[0])

    for name in ("python", *waiting):
        place(name)
    return ordered


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
