"""Version ranges with an "or", which Poetry and conda can write and pip cannot."""

from collections.abc import Iterable, Sequence

from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

from envmatrix.versions import Dotted, within


def is_in(version: Version | Dotted, ranges: Iterable[SpecifierSet]) -> bool:
    return any(within(version, each) for each in ranges)


def covering(ranges: Sequence[SpecifierSet], releases: Iterable[Version] = ()) -> SpecifierSet:
    """One range from the lowest to the highest of them, without the `releases` that lie in a gap."""
    if len(ranges) == 1:
        return ranges[0]
    floors = [max(filter(None, map(_floor, each)), default=None) for each in ranges]
    ceilings = [min(filter(None, map(_ceiling, each)), default=None) for each in ranges]
    bounds = [] if None in floors else [f">={min(filter(None, floors))}"]
    if None not in ceilings:
        version, included = max(filter(None, ceilings))
        bounds.append(f"{'<=' if included else '<'}{version}")
    whole = SpecifierSet(",".join(bounds))
    gaps = sorted(
        {Version(each.public) for each in releases if within(each, whole) and not is_in(each, ranges)}
    )
    return SpecifierSet(",".join([*bounds, *(f"!={version}" for version in gaps)]))


def after(release: Sequence[int]) -> Version:
    """The first version past all that start with these numbers: 1.3 for 1.2."""
    return Version(".".join(map(str, (*release[:-1], release[-1] + 1))))


def _floor(clause: Specifier) -> Version | None:
    return _version(clause) if clause.operator in (">", ">=", "==", "~=") else None


def _ceiling(clause: Specifier) -> tuple[Version, bool] | None:
    """The version, and whether the clause admits it."""
    if clause.operator == "~=":
        return after(_version(clause).release[:-1]), False
    if clause.operator == "==" and clause.version.endswith(".*"):
        return after(_version(clause).release), False
    return (_version(clause), clause.operator != "<") if clause.operator in ("<", "<=", "==") else None


def _version(clause: Specifier) -> Version:
    return Version(Version(clause.version.removesuffix(".*")).public)
