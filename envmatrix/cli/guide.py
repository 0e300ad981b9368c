"""`envmatrix guide`."""

import argparse

from envmatrix.cli.options import add_json, add_query, query_of
from envmatrix.cli.output import print_json, styled, wrapped
from envmatrix.cli.show.resolution import print_resolution, resolution_json
from envmatrix.guide import Guide, guide
from envmatrix.query import Problem, prepare
from envmatrix.resolver.alternatives import name_hosts
from envmatrix.util import codec

EXAMPLES = """\
envmatrix guide
envmatrix guide --gpu "GTX 1080 Ti" --os ubuntu24.04
envmatrix guide --gpu rtx5090 --os wsl --docker
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_query(parser)
    parser.add_argument("--docker", action="store_true", help="the steps for running torch in a container")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    problem = prepare(query_of(arguments))
    found = guide(problem, docker=arguments.docker)
    if arguments.json:
        steps = [
            {**codec.plain(step), "hosts": [host.name for host in hosts]}
            for step, hosts in found.steps.items()
        ]
        print_json({**resolution_json(found.resolution, problem), "steps": steps})
    else:
        print_resolution(found.resolution, problem, install=False)
        _print_steps(found, problem)
    return 1 if found.resolution.refusal else 0


def _print_steps(found: Guide, problem: Problem) -> None:
    for number, (step, hosts) in enumerate(found.steps.items(), 1):
        where = f" (on {name_hosts(hosts)})" if problem.hosts[1:] else ""
        optional = "Optional: " if step.optional else ""
        print("\n" + styled(wrapped(f"{optional}{step.title}{where}", f"{number}. "), "bold"))
        if step.text:
            print(wrapped(step.text, "   "))
        for command in step.commands:
            print(f"     {command}")
