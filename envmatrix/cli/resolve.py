"""`envmatrix resolve`."""

import argparse
from collections.abc import Sequence
from typing import Any

from envmatrix.cli.options import add_json, add_query, query_of
from envmatrix.cli.output import print_json, styled, wrapped
from envmatrix.cli.show.resolution import describe, print_resolution, resolution_json, summary
from envmatrix.query import Problem, prepare, solve
from envmatrix.resolver.candidates import stacks_for
from envmatrix.resolver.host_group import targets_of
from envmatrix.resolver.notes import Loss, losses
from envmatrix.resolver.resolution import Outcome, Resolution, Stack
from envmatrix.util import codec

EXAMPLES = """\
envmatrix resolve
envmatrix resolve --gpu "GTX 1080 Ti" --driver 580.65.06 --os linux
envmatrix resolve "torch==2.4.*" torchaudio --gpu rtx4090 --os windows --explain
envmatrix resolve -r requirements.txt --host node1.json --host node2.json
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_query(parser)
    parser.add_argument("--all", action="store_true", help="list every stack that fits, best first")
    parser.add_argument("--explain", action="store_true", help="show each rule, and why newer builds lost")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    problem = prepare(query_of(arguments))
    resolution = solve(problem)
    every = _every_stack(problem) if arguments.all else []
    lost = (
        list(losses(problem.matrix, problem.hosts, problem.request, resolution)) if arguments.explain else []
    )
    if arguments.json:
        result = resolution_json(resolution, problem)
        if arguments.all:
            result["all"] = [describe(stack, problem) for stack in every]
        if arguments.explain:
            result["explanation"] = _explanation_json(resolution, lost)
        print_json(result)
    else:
        print_resolution(resolution, problem)
        _print_every_stack(every)
        if arguments.explain:
            _print_explanation(resolution, lost)
    return 1 if resolution.refusal else 0


def _every_stack(problem: Problem) -> list[Stack]:
    targets = targets_of(problem.matrix, problem.hosts)
    return [stack for target in targets for stack in stacks_for(problem.matrix, target, problem.request)]


def _print_every_stack(stacks: Sequence[Stack]) -> None:
    platform = None
    for stack in stacks:
        if stack.platform != platform:
            platform = stack.platform
            print(styled(f"\nEvery stack that fits {platform}:", "bold"))
        print(f"  {summary(stack)} [{stack.torch.evidence}{', warning' if stack.has_warning else ''}]")


def _print_explanation(resolution: Resolution, lost: Sequence[Loss]) -> None:
    for stack in resolution.stacks:
        print(styled(f"\nRules for {stack.torch.label} on {stack.platform}:", "bold"))
        for outcome in stack.outcomes:
            verdict = "warn" if outcome.warns else outcome.verdict
            print(wrapped(outcome.message, f"  {verdict}  {outcome.rule:<11}"))
            _print_sources([outcome], " " * 19)
    if lost:
        print(styled("\nBuilds that lost:", "bold"))
    for loss in lost:
        build = loss.build
        print(wrapped(f"{build.label} ({build.channel}, {build.os}): {loss.reason}", "  ", "      "))
        _print_sources(loss.obstacles, " " * 6)


def _print_sources(outcomes: Sequence[Outcome], indent: str) -> None:
    if sources := dict.fromkeys(source for outcome in outcomes for source in outcome.source):
        print(styled(wrapped("; ".join(sources), f"{indent}source: "), "dim"))


def _explanation_json(resolution: Resolution, lost: Sequence[Loss]) -> dict[str, Any]:
    return {
        "rules": [
            {"platform": stack.platform, **_outcome_json(outcome)}
            for stack in resolution.stacks
            for outcome in stack.outcomes
        ],
        "lost": [
            {
                "torch": str(loss.build.version),
                "flavour": codec.plain(loss.build.flavour),
                "source": loss.build.channel,
                "platform": f"{loss.build.os}-{loss.build.arch}",
                "reason": loss.reason,
                "rules": [_outcome_json(outcome) for outcome in loss.obstacles],
            }
            for loss in lost
        ],
    }


def _outcome_json(outcome: Outcome) -> dict[str, Any]:
    return {name: getattr(outcome, name) for name in ("rule", "verdict", "cause", "message", "source")}
