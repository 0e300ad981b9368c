"""The platform selectors of an environment.yml, such as `# [osx]` and `# [not win]`."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from envmatrix.hosts.host import Host
from envmatrix.projects.combine import holds
from envmatrix.projects.project import (
    CondaPackage,
    CudaChoice,
    Dependency,
    LocalPath,
    Statement,
    TorchPin,
    all_of,
    quoted,
)
from envmatrix.resolver.resolution import Note
from envmatrix.versions import Dotted

_SYSTEMS = {"linux": ["linux"], "osx": ["darwin"], "win": ["win32"], "unix": ["linux", "darwin"]}
_INTEL = ["x86_64", "AMD64"]
# What each word asks of sys_platform and platform_machine. Arm is aarch64 on Linux, arm64 elsewhere.
_WORDS = {
    **{word: {"sys_platform": systems} for word, systems in _SYSTEMS.items()},
    **{
        f"{word}64": {"sys_platform": _SYSTEMS[word], "platform_machine": _INTEL}
        for word in ("linux", "osx", "win")
    },
    **{word: {"platform_machine": _INTEL} for word in ("x86", "x86_64")},
    "aarch64": {"platform_machine": ["aarch64"]},
    "arm64": {"platform_machine": ["arm64", "ARM64"]},
    "ppc64le": {"platform_machine": ["ppc64le"]},
}
_TERM = rf"(not )?({'|'.join(_WORDS)})\b"
_ANY_PYTHON = Dotted("3.0")  # no selector that is read depends on it


def selected(statements: Iterable[Statement], line: str, origin: str, host: Host) -> Iterator[Statement]:
    """A line's statements, limited to the platforms that its selector names."""
    found = re.search(r"\s# ?\[([\w ()<>=!]{1,200})]\s*$", line[-300:])
    selector = " ".join(found[1].lower().split()) if found else ""
    if not re.fullmatch(rf"\(*{_TERM}\)*( (and|or) \(*{_TERM}\)*)*", selector):
        yield from statements
        if found:
            yield Note("selector-ignored", f"{origin}: the selector {quoted(selector)} is not applied.")
        return
    marker = re.sub(_TERM, _as_marker, selector)
    applies_here = holds(marker, origin, host, _ANY_PYTHON)
    for statement in statements:
        if isinstance(statement, CondaPackage):
            yield CondaPackage(replace(statement.dependency, marker=marker))
        elif isinstance(statement, Dependency):
            both = all_of(statement.marker, marker)
            requirement = statement.text.rpartition(";")[0].strip() if statement.marker else statement.text
            yield replace(statement, text=f"{requirement} ; {both}", marker=both)
        elif isinstance(statement, TorchPin | CudaChoice | LocalPath):
            yield replace(statement, marker=all_of(statement.marker, marker))
        elif applies_here:
            yield statement


def _as_marker(term: re.Match[str]) -> str:
    """Markers have no `not`, so it is moved inside."""
    operator, inner, outer = ("!=", " and ", " or ") if term[1] else ("==", " or ", " and ")
    parts = (
        inner.join(f'{key} {operator} "{each}"' for each in values) for key, values in _WORDS[term[2]].items()
    )
    return f"({outer.join(f'({part})' for part in parts)})"
