"""A resolution, for a person."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from envmatrix.cli.output import styled, wrapped
from envmatrix.hosts.host import Host
from envmatrix.matrix.rows import PACKAGES, Evidence
from envmatrix.query import Problem
from envmatrix.resolver.alternatives import name_hosts
from envmatrix.resolver.install_command import index_url, install_command
from envmatrix.resolver.resolution import Refusal, Resolution, Stack
from envmatrix.resolver.traps import traps_for
from envmatrix.util import codec
from envmatrix.util.shell import user_shell
from envmatrix.util.urls import without_credentials

_SOURCES = {"pypi": "PyPI", "pytorch": "PyTorch's index", "conda-forge": "conda-forge"}
_EVIDENCE: dict[Evidence, str] = {
    "ran": "the smoke tests passed on a GPU with this build",
    "wheel": "read from the published file",
    "documented": "from release notes, build scripts or users' output",
    "inferred": "deduced, not seen",
}
_LABEL_WIDTH = 10

Describe = Callable[[Stack], dict[str, Any]]


def print_resolution(resolution: Resolution, problem: Problem, *, install: bool = True) -> None:
    """`install=False` leaves out the command to paste, for commands that install or lock themselves."""
    if resolution.refusal:
        _print_refusal(resolution.refusal, problem)
    for position, stack in enumerate(resolution.stacks):
        if position:
            print()
        _print_stack(stack, "" if position else resolution.reason)
        if install:
            print(f"\n  {styled(command_for(stack, problem), 'bold')}")
    if resolution.notes:
        print()
    for note in resolution.notes:
        print(wrapped(note.message, "note: "))


def summary(stack: Stack) -> str:
    packages = ", ".join(f"{build.package} {build.version}" for build in stack.builds)
    return f"{packages}, {stack.torch.flavour}, Python {stack.python}, from {_SOURCES[stack.torch.channel]}"


def _print_stack(stack: Stack, reason: str) -> None:
    torch = stack.torch
    print(styled(summary(stack), "good"))
    rows = {"for": _machines(stack.hosts), "why": reason}
    if torch.cuda:
        rows["brings"] = f"CUDA {torch.cuda}" + (f" and cuDNN {torch.cudnn}" if torch.cudnn else "")
    if stack.min_driver and any(host.gpus for host in stack.hosts):
        in_full = stack.full_driver and stack.full_driver > stack.min_driver
        rows["driver"] = f"{stack.min_driver} or newer" + (
            f"; in full from {stack.full_driver}" if in_full else ""
        )
    rows["evidence"] = f"{torch.evidence} ({_EVIDENCE[torch.evidence]})"
    for label, text in rows.items():
        if text:
            print(wrapped(text, f"  {label:<{_LABEL_WIDTH}}"))


def _machines(hosts: tuple[Host, ...]) -> str:
    first = hosts[0]
    if hosts[1:]:
        cards = sorted({gpu.name for host in hosts for gpu in host.gpus})
        return f"{name_hosts(hosts)} ({first.wheel_os} {first.arch}; {', '.join(cards) or 'no GPU'})"
    counts = Counter(f"{gpu.name} ({gpu.compute_capability or 'unknown'})" for gpu in first.gpus)
    parts = [card if count == 1 else f"{count} x {card}" for card, count in counts.items()] or [
        "no NVIDIA GPU"
    ]
    if first.driver:
        parts.append(f"driver {first.driver}")
    return ", ".join([*parts, f"{first.distribution or first.os} {first.arch}"])


def _print_refusal(refusal: Refusal, problem: Problem) -> None:
    print(styled(f"Refused: {', '.join(refusal.causes)}", "bad"))
    print(wrapped(refusal.message, "  "))
    if refusal.alternatives:
        print("\nWhat would work:")
    for number, alternative in enumerate(refusal.alternatives, 1):
        print(wrapped(alternative.change, f"  {number}. "))
        warning = " (with a warning)" if alternative.stack.has_warning else ""
        print(wrapped(summary(alternative.stack) + warning, "     "))
        print(f"     {styled(command_for(alternative.stack, problem), 'dim')}")


def resolution_json(resolution: Resolution, problem: Problem) -> dict[str, Any]:
    return answer_json(resolution, partial(describe, problem=problem))


def describe(stack: Stack, problem: Problem) -> dict[str, Any]:
    query = problem.query
    index = index_url(stack.torch, query.torch_index_url)
    if stack.torch.channel == "pypi":
        index = query.index_url
    return stack_json(stack, install=command_for(stack, problem), index_url=index)


def command_for(stack: Stack, problem: Problem) -> str:
    query = problem.query
    with_conda = stack.torch.channel == "conda-forge"
    traps = traps_for(problem.matrix, stack, "conda" if with_conda else "pip")
    extra = list(dict.fromkeys(trap.requirement for trap in traps if trap.requirement))
    if not with_conda:
        extra += ["--index-url", query.index_url] if query.index_url else []
        extra += [word for link in query.find_links for word in ("--find-links", link)]
        extra += ["--no-index"] if query.no_index else []
    shell = user_shell(stack.torch.os)
    return install_command(stack, torch_index_url=query.torch_index_url, shell=shell, extra=extra)


def stack_json(stack: Stack, *, install: str, index_url: str | None) -> dict[str, Any]:
    torch = stack.torch
    fields: dict[str, Any] = codec.plain(
        {
            **{package: stack.version(package) for package in PACKAGES},
            "python": stack.python,
            "flavour": torch.flavour,
            "cuda": torch.cuda,
            "cudnn": torch.cudnn,
            "source": torch.channel,
            "index_url": index_url and without_credentials(index_url),
            "install": install,
            "min_driver": stack.min_driver,
            "full_driver": stack.full_driver,
            "evidence": torch.evidence,
            "os": torch.os,
            "arch": torch.arch,
            "hosts": [host.name for host in stack.hosts],
        }
    )
    return fields


def answer_json(resolution: Resolution, describe: Describe) -> dict[str, Any]:
    stacks = [describe(stack) for stack in resolution.stacks]
    refusal = resolution.refusal
    return {
        "stack": stacks[0] if stacks else None,
        "stacks": stacks,
        "reason": resolution.reason or None,
        "notes": codec.plain(list(resolution.notes)),
        "refusal": refusal
        and {
            "causes": list(refusal.causes),
            "message": refusal.message,
            "alternatives": [
                {"change": alternative.change, "stack": describe(alternative.stack)}
                for alternative in refusal.alternatives
            ],
        },
    }
