"""`envmatrix setup`."""

import argparse
import sys
from pathlib import Path

from envmatrix.cli.options import add_force, add_json, add_query, query_of
from envmatrix.cli.output import print_json, progress, styled
from envmatrix.cli.show.report import exit_status, print_report
from envmatrix.cli.show.resolution import print_resolution, resolution_json
from envmatrix.environments.install import SetupResult, set_up
from envmatrix.hosts.interpreters import DEFAULT_ENV
from envmatrix.query import prepare
from envmatrix.smoke.report import report_json
from envmatrix.util.arguments import user_path
from envmatrix.util.shell import Shell, command_line, user_shell

EXAMPLES = """\
envmatrix setup
envmatrix setup "torch==2.4.*" torchaudio --env .venv
envmatrix setup -r requirements.txt --relax
envmatrix setup --no-index --find-links wheels
"""

_NOT_VERIFIED = {"status": "failed", "targets": [], "checks": [], "findings": []}


def configure(parser: argparse.ArgumentParser) -> None:
    add_query(parser)
    parser.add_argument(
        "--env",
        type=user_path,
        default=DEFAULT_ENV,
        metavar="DIR",
        help=f"where to install (default: {DEFAULT_ENV})",
    )
    add_force(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    problem = prepare(query_of(arguments))
    installed = set_up(problem, arguments.env, force=arguments.force, progress=progress)
    report = installed.report
    works = report is not None and report.status != "failed"
    if arguments.json:
        print_json(
            {
                **resolution_json(installed.resolution, problem),
                "env": str(installed.env),
                "changed": installed.changed,
                "activate": _activation(installed) if works else None,
                **(report_json(report) if report else _NOT_VERIFIED),
            }
        )
    else:
        print_resolution(installed.resolution, problem, install=False)
        if report:
            print()
            print_report(report)
        if works:
            print(f"\nActivate it with:\n  {styled(_activation(installed), 'bold')}")
    return exit_status(report) if report else 1


def _activation(installed: SetupResult) -> str:
    env, here = installed.env, Path.cwd()
    shell: Shell = user_shell("windows" if sys.platform == "win32" else "linux")
    if (env / "conda-meta").is_dir():
        from envmatrix.locks.conda.run import find_conda

        conda = find_conda()
        return command_line([conda.stem if conda else "conda", "activate", str(env)], shell)
    scripts = (env.relative_to(here) if env.is_relative_to(here) else env) / (
        "Scripts" if sys.platform == "win32" else "bin"
    )
    if shell == "posix":
        return command_line(["source", (scripts / "activate").as_posix()], shell)
    script = scripts / ("activate.ps1" if shell == "powershell" else "activate.bat")
    return command_line([str(script) if script.is_absolute() else f".\\{script}"], shell)
