"""Describing the hosts to conda's solver, and checking that its answer is the stack that was asked for."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from envmatrix.indexes.wheel_tags import ASSUMED_GLIBC, ASSUMED_MACOS
from envmatrix.matrix.rows import Build, Cuda
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.conda_specs import conda_package
from envmatrix.resolver.drivers import newest_release
from envmatrix.resolver.host_group import host_groups
from envmatrix.resolver.resolution import RuleResult, Stack, failed
from envmatrix.resolver.rules import check_group
from envmatrix.versions import CPU, Dotted, Flavour

_ASSUMED_KERNEL = "5.10"


class SolvedPackage(Struct, frozen=True, kw_only=True):
    """A package of a conda lock."""

    name: str
    version: str
    from_pip: bool
    url: str
    flavour: Flavour | None = None  # as its build string says
    md5: str | None = None
    sha256: str | None = None


def subdir(stack: Stack) -> str:
    system = {"windows": "win", "macos": "osx"}.get(stack.torch.os, "linux")
    arm = "aarch64" if system == "linux" else "arm64"
    return f"{system}-{'64' if stack.torch.arch == 'x86_64' else arm}"


def virtual_packages(matrix: Matrix, stack: Stack) -> dict[str, str]:
    """conda's virtual packages (__cuda, __glibc) for the stack's hosts, not for the machine that solves."""
    packages = {
        "windows": {"__win": "0"},
        "macos": {"__unix": "0", "__osx": str(ASSUMED_MACOS)},
    }.get(stack.torch.os) or {
        "__unix": "0",
        "__linux": _ASSUMED_KERNEL,
        "__glibc": str(stack.glibc or ASSUMED_GLIBC),
    }
    packages["__archspec"] = f"1 {stack.torch.arch}"
    if stack.torch.cuda:
        packages["__cuda"] = str(_driver_cuda(matrix, stack, stack.torch.cuda))
    return packages


def _driver_cuda(matrix: Matrix, stack: Stack, cuda: Dotted) -> Dotted:
    """The newest CUDA that every driver covers. Where no driver is known, the build's own."""
    covered = []
    for host in stack.hosts:
        if driver := newest_release(host):
            needs = {row.version: row.full_driver(host.has_windows_driver) for row in matrix.rows(Cuda)}
            met = [version for version, needed in needs.items() if needed and needed <= driver]
            # The rules have shown that the driver meets the floor of this major version.
            covered.append(max([*met, Dotted(f"{cuda.major}.0")]))
    return min(covered, default=cuda)


def solved_faults(matrix: Matrix, stack: Stack, packages: Sequence[SolvedPackage]) -> list[RuleResult]:
    """Each way in which the solved packages are not the stack, or break a rule that the stack passed."""
    by_name = {package.name: package for package in packages if not package.from_pip}
    faults = [
        fault
        for build in stack.builds
        for fault in _compare(build, by_name.get(conda_package(build.package)))
    ]
    torch = stack.torch
    toolkit = by_name.get("cuda-version") or by_name.get("cudatoolkit")
    if torch.cuda and toolkit and toolkit.version.partition(".")[0] != str(torch.cuda.major):
        faults.append(failed("solved", "toolkit-mismatch", f"{torch.label} was given CUDA {toolkit.version}"))
    if cudnn := by_name.get("cudnn"):
        torch = replace(torch, cudnn=Dotted(cudnn.version))
    [group] = host_groups(matrix, stack.hosts)
    results = check_group(matrix, torch, group, wants_cpu=torch.flavour == CPU)
    return faults + [result for result in results if result.verdict != "pass"]


def _compare(build: Build, solved: SolvedPackage | None) -> Iterator[RuleResult]:
    if solved is None or solved.version != str(build.version):
        found = solved.version if solved else "none"
        yield failed(
            "solved", "dependency-conflict", f"{build.label} was asked for, and the solver took {found}"
        )
    elif not build.is_pure and (solved.flavour or CPU) != build.flavour:
        message = f"{build.label} was asked for, and the solver took a {solved.flavour or CPU} build"
        yield failed(
            "solved",
            "toolkit-mismatch" if solved.flavour and solved.flavour.cuda else "cpu-only-build",
            message,
        )
