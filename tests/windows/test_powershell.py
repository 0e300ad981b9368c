"""What envmatrix prints for Windows, given to the real PowerShell."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from envmatrix.util.shell import command_line
from tests.support.awkward_words import AWKWARD_WORDS
from tests.support.wine import ROOT, conda_forge

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="takes pwsh for Linux")]

PARSE = """
$texts = $env:TEXTS | ConvertFrom-Json
ConvertTo-Json -Depth 4 @($texts | ForEach-Object {
    $faults = $null
    $tree = [System.Management.Automation.Language.Parser]::ParseInput($_, [ref]$null, [ref]$faults)
    $commands = $tree.FindAll({ $args[0] -is [System.Management.Automation.Language.CommandAst] }, $true)
    @{
        faults = @($faults | ForEach-Object Message)
        redirections = @($commands | ForEach-Object { $_.Redirections }).Count
        words = @($commands | ForEach-Object { $_.CommandElements } | ForEach-Object { "$($_.Value)" })
    }
})
"""


@pytest.fixture(scope="module")
def powershell(tmp_path_factory, unavailable):
    folder = tmp_path_factory.mktemp("powershell")
    if not shutil.which("micromamba"):
        unavailable("needs micromamba")
    if fault := conda_forge(folder / "env", "powershell"):
        unavailable(fault)

    def run(script, **variables):
        (folder / "script.ps1").write_text(script, encoding="utf-8-sig")
        quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off", "HOME": str(folder)}
        home = {"DOTNET_ROOT": str(folder / "env/lib/dotnet"), "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
        done = subprocess.run(
            [folder / "env/bin/pwsh", "-NoProfile", "-NonInteractive", "-File", folder / "script.ps1"],
            env={**os.environ, **quiet, **home, **variables},
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    yield run
    shutil.rmtree(folder)


def test_every_word_reaches_the_program(powershell, tmp_path):
    python = tmp_path / "it's my python"
    python.symlink_to(sys.executable)
    words = [*AWKWARD_WORDS, "Jo\u2019s \u201cGPU\u201d"]
    echo = [str(python), "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *words]
    assert powershell(command_line(echo, "powershell")) == words


def test_printed_commands_parse(powershell, cli, frozen, tmp_path):
    machine = "--gpu 'GTX 1060' --os windows --json --find-links 'C:\\My $wheels'"
    stacks = [cli(f"resolve {spec} {machine}").json["stack"] for spec in ("", "'torch<2'", "torch==1.0.1")]
    commands = [stack["install"] for stack in stacks]
    for flags in ("'torch>=2,<3'", "--docker"):
        commands += [
            line for step in cli(f"guide {flags} {machine}").json["steps"] for line in step["commands"]
        ]
    report = tmp_path / "report.txt"
    report.write_text(
        "Windows 11, RTX 4080, torch 2.4.0+cpu\nAssertionError: Torch not compiled with CUDA enabled"
    )
    fixes = [
        fix["command"] for finding in cli("doctor --json", report).json["findings"] for fix in finding["fix"]
    ]
    assert any(fixes)
    commands += filter(None, fixes)
    blocks = re.findall(r"```powershell\n(.*?)```", (ROOT / "docs/guide-windows.md").read_text(), re.DOTALL)
    parsed = powershell(PARSE, TEXTS=json.dumps(commands + blocks))
    assert [each["faults"] for each in parsed] == [[]] * len(commands + blocks)
    assert not any(each["redirections"] for each in parsed[: len(commands)])
    assert "C:\\My $wheels" in parsed[0]["words"]
    assert any("torch>=2,<3" in each["words"] for each in parsed)
