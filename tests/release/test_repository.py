"""Conventions of the repository that no linter holds."""

import ast
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.support.wine import conda_forge

ROOT = Path(__file__).parents[2]


def test_no_two_public_classes_share_a_name():
    """Aliases such as `Verdict = Literal[...]` count: a reader meets them in the same places."""
    names = Counter(
        name
        for path in (ROOT / "envmatrix").rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        for name in [getattr(node, "name", None) or getattr(getattr(node, "targets", [None])[0], "id", "")]
        if name[:1].isupper() and not name.isupper()
    )
    assert names["Host"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_the_architecture_page_lists_every_subject():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    subjects = [path for path in (ROOT / "envmatrix").iterdir() if not path.name.startswith(("_", "py."))]
    assert [path.name for path in subjects if f"`{path.name}{'/' * path.is_dir()}`" not in page] == []


@pytest.mark.slow
def test_the_workflows_pass_actionlint(tmp_path, unavailable):
    if not shutil.which("micromamba"):
        unavailable("needs micromamba")
    if problem := conda_forge(tmp_path / "tools", "actionlint", "shellcheck"):
        unavailable(problem)
    programs, workflows = tmp_path / "tools" / "bin", sorted((ROOT / ".github/workflows").iterdir())
    command = [programs / "actionlint", "-shellcheck", programs / "shellcheck", *workflows]

    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)

    assert (done.returncode, done.stdout) == (0, "")
