"""Files as projects really have them, from the command line to the answer."""

from pathlib import Path

import pytest

POETRY = "[tool.poetry.dependencies]\n"


def conda(*lines):
    return "dependencies:\n" + "".join(f"  - {line}\n" for line in lines)


@pytest.fixture
def resolve(cli, frozen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TORCH_VERSION", "2.3.1")

    def run(name, text, words="--gpu 3090 --os linux"):
        Path(name).write_text(text, encoding="utf-8")
        return cli(f"resolve --json -r {name} {words}")

    return run


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("pyproject.toml", f'{POETRY}python = ">=3.9, <3.11"\ntorch = "2.4.1"', {"python": "3.10"}),
        ("pyproject.toml", f'{POETRY}torch = "^1.13 || ~2.2"', {"torch": "2.2.2"}),
        ("pyproject.toml", f'{POETRY}python = "3.12"\ntorch = "~2.2 || 2.0.1"', {"torch": "2.2.2"}),
        ("requirements.txt", "torch==${TORCH_VERSION}", {"torch": "2.3.1"}),
        ("env.yml", conda("pytorch=2.4.1", "cpuonly  # [osx]"), {"flavour": "cu121"}),
        ("env.yml", conda("pytorch=2.4.1", "cpuonly  # [not win]"), {"flavour": "cpu"}),
        ("env.yml", conda("pytorch=2.4.1", "pytorch-cuda>=11.8,<12"), {"flavour": "cu118"}),
        ("env.yml", "# \u2028\u2028\n" + conda("pytorch=2.4.1", "cpuonly  # [osx]"), {"flavour": "cu121"}),
        ("env.yml", conda("torch=2.6.0"), {"torch": "2.6.0"}),
        ("env.yml", conda("pytorch=2.0|2.2"), {"torch": "2.2.2"}),
    ],
)
def test_it_is_read(resolve, name, text, expected):
    stack = resolve(name, text).json["stack"]

    assert {key: stack[key] for key in expected} == expected


def test_a_selector_applies_on_its_own_platform(resolve):
    text = conda("pytorch=2.4.1", "cpuonly  # [win]")

    assert resolve("env.yml", text, "--gpu 3090 --os windows").json["stack"]["flavour"] == "cpu"


@pytest.mark.parametrize(
    ("name", "text", "word"),
    [
        ("env.yml", conda("pytorch") + "pip:\n  - torch==2.0.1\n", "pip"),
        (
            "pyproject.toml",
            '[project]\ndependencies = ["a"]\n[dependency-groups]\ngpu = ["torch==2.0.1"]',
            "gpu",
        ),
        ("pyproject.toml", f'{POETRY}a = "*"\n[tool.poetry.group.gpu.dependencies]\ntorch = "2.0.1"', "gpu"),
        ("pyproject.toml", '[project]\ndependencies = ["a"]\n[tool.uv]\nprerelease = "allow"', "prerelease"),
    ],
)
def test_what_is_not_applied_gets_a_note(resolve, name, text, word):
    assert any(
        word in note["message"] and name in note["message"] for note in resolve(name, text).json["notes"]
    )


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("requirements.txt", "-i https://download.pytorch.org/whl/rocm6.1\ntorch", "does not cover"),
        ("requirements.txt", "--extra-index-url https://mirror.example/whl/xpu/\ntorch", "does not cover"),
        ("pyproject.toml", f'{POETRY}a = "*"\n[[tool.poetry.source]]\npriority = "last"', "not a priority"),
        ("requirements.txt", "torch==${NOT_SET_ANYWHERE}", "NOT_SET_ANYWHERE"),
        ("env.yml", f"x: &a [{'a,' * 1000}]\ndependencies: [{'{pip: *a},' * 1000}]", "more than 10,000"),
        ("env.yml", conda(*(f"p{number}" for number in range(10_001))), "more than 10,000"),
    ],
    ids=["rocm", "xpu", "priority", "unset variable", "aliases", "lines"],
)
def test_it_is_refused_with_the_cause(resolve, name, text, message):
    ran = resolve(name, text)

    assert (ran.status, message in ran.json["error"]["message"]) == (2, True), ran.out


def test_a_conda_line_counts_once_towards_the_limit(resolve):
    assert resolve("env.yml", conda(*(f"p{number}" for number in range(5001)))).status == 0


def test_relax_moves_the_pin_and_never_the_source(resolve):
    ran = resolve("requirements.txt", "torch==1.12.1", "--gpu 4090 --os linux --source pypi --relax")

    assert (ran.json["stack"]["source"], ran.json["stack"]["torch"] != "1.12.1") == ("pypi", True)
