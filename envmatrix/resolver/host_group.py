"""Hosts of one platform, cut down to the few that constrain a build.

A fleet of any size then costs each build no more than one machine does.
"""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from envmatrix.hosts.host import Gpu, Host
from envmatrix.matrix.rows import WheelOs
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.drivers import (
    DriverRange,
    check_cards_driver,
    driver_range,
    has_broken_driver,
    newest_release,
)
from envmatrix.resolver.resolution import RuleResult


class HostGroup(Struct, frozen=True, kw_only=True):
    os: WheelOs
    arch: str
    hosts: tuple[Host, ...]  # those that constrain the stack
    gpus: tuple[Gpu, ...]  # one of each compute capability, oldest first
    has_gpu: bool  # also where a broken driver hides the cards
    # For each kind of driver, the host with the oldest, and the one whose cards allow the least upgrade.
    driver_hosts: tuple[tuple[Host, DriverRange], ...]
    cards_range: DriverRange
    driver_faults: tuple[RuleResult, ...]  # the first of each cause
    libc_host: Host  # the one with the oldest C library


def host_groups(matrix: Matrix, hosts: Iterable[Host]) -> list[HostGroup]:
    """A target for each platform, those with a GPU first. The order of the hosts does not matter."""
    platforms = defaultdict(list)
    for host in sorted(hosts, key=_order):
        platforms[host.wheel_os, host.arch].append(host)
    groups = [_group(matrix, members) for members in platforms.values()]
    return sorted(groups, key=lambda group: (not group.has_gpu, group.os, group.arch != "x86_64"))


def _order(host: Host) -> tuple[object, ...]:
    """A sort key that does not depend on the order of the input, even where hosts share a name."""
    cards = sorted((gpu.name, str(gpu.compute_capability)) for gpu in host.gpus)
    return (host.name, host.os, host.driver_state, str(host.driver), str(host.glibc), host.musl, cards)


def _group(matrix: Matrix, members: list[Host]) -> HostGroup:
    with_gpu = [host for host in members if host.gpus or has_broken_driver(host)]
    hosts = with_gpu or members
    cards = sorted((gpu for host in hosts for gpu in host.gpus), key=lambda gpu: gpu.name, reverse=True)
    by_capability = {gpu.compute_capability.parts if gpu.compute_capability else (): gpu for gpu in cards}
    gpus = tuple(by_capability[parts] for parts in sorted(by_capability))
    faults = [fault for host in with_gpu if (fault := check_cards_driver(matrix, host))]
    return HostGroup(
        os=hosts[0].wheel_os,
        arch=hosts[0].arch,
        hosts=tuple(hosts),
        gpus=gpus,
        has_gpu=bool(with_gpu),
        driver_hosts=_driver_hosts(matrix, with_gpu),
        cards_range=driver_range(matrix, gpus),
        driver_faults=tuple({fault.cause: fault for fault in reversed(faults)}.values()),
        libc_host=min(hosts, key=lambda host: (not host.musl, not host.glibc, host.glibc or 0)),
    )


def _driver_hosts(matrix: Matrix, hosts: list[Host]) -> tuple[tuple[Host, DriverRange], ...]:
    weakest: dict[tuple[bool, bool], tuple[tuple[int, ...], Host, DriverRange]] = {}
    for host in hosts:
        supported = driver_range(matrix, host.gpus)
        limit = newest_release(host) or (supported.last and supported.last.branch)
        order = (0, *limit.parts) if limit else (1,)
        kind = (host.has_windows_driver, host.driver is None)
        if kind not in weakest or order < weakest[kind][0]:
            weakest[kind] = (order, host, supported)
    return tuple(weakest[kind][1:] for kind in sorted(weakest))
