import pytest

from envmatrix.util import shell as shells
from envmatrix.util.shell import command_line


@pytest.mark.parametrize(
    ("word", "powershell", "cmd"),
    [
        ("torch==2.4.0+cu121", "torch==2.4.0+cu121", "torch==2.4.0+cu121"),
        ("torch>=2,<3", '"torch>=2,<3"', '"torch>=2,<3"'),
        ("C:\\My wheels\\", '"C:\\My wheels\\"', '"C:\\My wheels\\\\"'),
        ("it's $5", "'it''s $5'", '"it\'s $5"'),
        ("cu121/a%2Bb%2B", '"cu121/a%2Bb%2B"', '"cu121/a"%"2Bb"%"2B"'),
        ("-a.b", '"-a.b"', '"-a.b"'),
    ],
)
def test_quoting(word, powershell, cmd):
    assert command_line(["pip", word], "powershell") == f"pip {powershell}"
    assert command_line(["pip", word], "cmd") == f"pip {cmd}"


def test_powershell_calls_a_quoted_program():
    assert command_line(["C:\\My env\\python.exe", "-V"], "powershell") == '& "C:\\My env\\python.exe" -V'


@pytest.mark.parametrize(
    ("platform", "variables", "target", "shell"),
    [
        ("win32", {}, "windows", "powershell"),
        ("win32", {"PROMPT": "$P$G"}, "windows", "cmd"),
        ("win32", {"MSYSTEM": "MINGW64"}, "windows", "posix"),
        ("win32", {"PROMPT": "$P$G"}, "wsl", "posix"),
        ("linux", {"PROMPT": "%~"}, "windows", "powershell"),
    ],
)
def test_the_users_shell(monkeypatch, platform, variables, target, shell):
    monkeypatch.setattr(shells, "environ", variables)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        found = shells.user_shell(target)
    assert found == shell
