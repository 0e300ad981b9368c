import os
import shutil
import subprocess
import sys

import pytest

import envmatrix
from envmatrix.cli.parser import COMMANDS

RESOLVE = ["resolve", "--gpu", "A100", "--os", "linux"]


def python(*arguments, **environment):
    command = [sys.executable, *arguments]
    env = os.environ | environment
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=env, check=False)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(cli, command):
    ran = cli(f"{command} --help")
    assert ran.status == 0
    assert f"envmatrix {command}" in ran.out.partition("examples:")[2]


def test_no_command_lists_the_commands(cli):
    assert all(command in cli("").out for command in COMMANDS)


def test_version_gives_the_datas_date(cli):
    assert cli("--version").out.startswith(f"envmatrix {envmatrix.__version__} (data of 20")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("reslove", "resolve"),
        ("resolve --pyton 3.12", "--python"),
        ("resolve --source pytroch", "pytorch"),
        ("matrix chek", "check"),
        ("matrix refresh --wrte", "--write"),
        ("--verison", "--version"),
    ],
)
def test_a_typo_gets_a_suggestion(cli, typed, meant):
    ran = cli(typed)
    assert (ran.status, ran.out) == (2, "")
    assert f"Did you mean `{meant}`?" in ran.err


def test_specs_and_flags_mix_in_any_order(cli, frozen):
    stack = cli("resolve torch==2.10.0 --gpu A100 torchaudio --os linux --json").json["stack"]
    assert (stack["torch"], stack["torchaudio"]) == ("2.10.0", "2.10.0")


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_completion_knows_the_flags(cli, shell):
    assert "torch-index-url" in cli(f"completion {shell}").out


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
def test_bash_completes_a_flag(cli):
    complete = "COMP_WORDS=(envmatrix resolve --dri); COMP_CWORD=2; _shtab_envmatrix; echo ${COMPREPLY[@]}"
    script = f"{cli('completion bash').out}\n{complete}"
    done = subprocess.run(["bash"], input=script, capture_output=True, text=True, timeout=60, check=False)
    assert done.stdout.split() == ["--driver"]


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_for_terminals_that_want_it(cli, monkeypatch, terminal, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    for name, value in {"NO_COLOR": no_color, "TERM": "xterm", "WT_SESSION": "1"}.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in cli(" ".join(RESOLVE)).out) is coloured


@pytest.mark.skipif(os.name == "nt", reason="needs SIGPIPE's error")
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "envmatrix", *RESOLVE, "--all"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=120, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_output_survives_a_legacy_code_page():
    done = python("-m", "envmatrix", *RESOLVE, "--find-links", "колёса", PYTHONIOENCODING="cp437")
    assert (done.returncode, "--find-links" in done.stdout) == (0, True)


def test_resolve_works_where_no_cache_can_be_written(cli, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ENVMATRIX_CACHE", str(tmp_path / "file" / "cache"))
    assert cli(" ".join(RESOLVE)).status == 0


def test_resolve_imports_nothing_heavy_and_nothing_that_networks():
    script = f"import sys; from envmatrix.cli.main import main; main({RESOLVE}); print(*sys.modules)"
    python("-c", script)  # fills the cache
    modules = set(python("-c", script).stdout.splitlines()[-1].split())
    assert "envmatrix.resolver.resolve" in modules
    modules -= set(python("-c", "import sys, uuid; print(*sys.modules)").stdout.split())  # msgspec needs uuid
    assert not modules & {"torch", "yaml", "requests", "docker", "rich", "subprocess", "ssl", "socket"}
