"""The platform that a lock is for, and which wheels install on it."""

import re

from msgspec import Struct

from envmatrix.resolver.resolution import Stack
from envmatrix.versions import Dotted

# What a described machine is taken to have: old enough for most machines, new enough for nearly all wheels.
ASSUMED_GLIBC = Dotted("2.35")
ASSUMED_MACOS = Dotted("14.0")
# The levels that uv can lock for.
_GLIBC_MINORS = (17, 28, *range(31, 41))
_LEGACY_MANYLINUX = {"1": 5, "2010": 12, "2014": 17}
LAST_PATCH = 99
_SYSTEMS = {"linux": ("Linux", "linux"), "windows": ("Windows", "win32"), "macos": ("Darwin", "darwin")}
_MACHINES = {("windows", "x86_64"): "AMD64", ("windows", "aarch64"): "ARM64", ("macos", "aarch64"): "arm64"}


class WheelPlatform(Struct, frozen=True, kw_only=True):
    os: str
    arch: str
    python: Dotted  # with its patch level, which Requires-Python and markers compare
    glibc_minor: int

    @classmethod
    def of(cls, stack: Stack, python: Dotted | None = None) -> "WheelPlatform":
        """The stack's platform. Unless `python` has a patch number, the series' latest release is assumed."""
        glibc = stack.glibc or ASSUMED_GLIBC
        level = max((minor for minor in _GLIBC_MINORS if minor <= glibc.minor), default=_GLIBC_MINORS[0])
        if python is None or len(python.parts) < 3:
            python = Dotted(f"{stack.python}.{LAST_PATCH}")
        return cls(os=stack.torch.os, arch=stack.torch.arch, python=python, glibc_minor=level)

    @property
    def triple(self) -> str:
        """As uv's --python-platform takes it."""
        systems = {"windows": "pc-windows-msvc", "macos": "apple-darwin"}
        return f"{self.arch}-{systems.get(self.os, f'manylinux_2_{self.glibc_minor}')}"

    @property
    def marker(self) -> str:
        """The environment marker that is true on this platform alone."""
        values = marker_environment(self.os, self.arch, self.python.series)
        return " and ".join(f"{name} == '{values[name]}'" for name in ("platform_system", "platform_machine"))

    def accepts(self, wheel: str, python: Dotted | None = None) -> bool:
        """Whether a wheel of this file name installs here, on this Python or the given one."""
        if not (tags := _tags(wheel)):
            return False
        interpreters, abis, platforms = tags
        return any(map(self._runs_platform, platforms)) and any(
            self._runs_python(interpreter, abi, python or self.python)
            for interpreter in interpreters
            for abi in abis
        )

    def is_for_system(self, wheel: str) -> bool:
        """Whether it is a compiled wheel for this OS and CPU, whichever Python and glibc it needs."""
        tags = _tags(wheel)
        return bool(tags) and any(self._runs_platform(tag, any_age=True) for tag in tags[2] if tag != "any")

    def _runs_python(self, interpreter: str, abi: str, python: Dotted) -> bool:
        named = re.fullmatch(r"(cp|py)(\d)(\d*)", interpreter)
        if not named or int(named[2]) != python.major:
            return False
        if abi == "abi3" or (abi == "none" and named[1] == "py"):
            return int(named[3] or 0) <= python.minor
        flags = "" if python >= Dotted("3.8") else "mu" if python.major == 2 and self.os == "linux" else "m"
        return named[3] == str(python.minor) and abi in ("none", f"{interpreter}{flags}")

    def _runs_platform(self, tag: str, *, any_age: bool = False) -> bool:
        if tag == "any":
            return True
        if self.os == "windows":
            return tag == ("win_amd64" if self.arch == "x86_64" else "win_arm64")
        if self.os == "macos":
            chips = "arm64|universal2" if self.arch == "aarch64" else "x86_64|intel|universal2?"
            mac = re.fullmatch(rf"macosx_(\d+)_\d+_(?:{chips})", tag)
            return mac is not None and (any_age or int(mac[1]) <= ASSUMED_MACOS.major)
        linux = re.fullmatch(rf"(?:linux|manylinux(1|2010|2014)|manylinux_2_(\d+))_{self.arch}", tag)
        if not linux:
            return False
        return any_age or _LEGACY_MANYLINUX.get(linux[1], int(linux[2] or 0)) <= self.glibc_minor


def marker_environment(os: str, arch: str, python: Dotted) -> dict[str, str]:
    """What environment markers compare, on the latest release of a CPython series."""
    system, platform = _SYSTEMS[os]
    return {
        "os_name": "nt" if os == "windows" else "posix",
        "sys_platform": platform,
        "platform_system": system,
        "platform_machine": _MACHINES.get((os, arch), arch),
        "platform_release": "0",
        "platform_version": "",
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
        "python_version": str(python),
        "python_full_version": f"{python}.{LAST_PATCH}",
        "implementation_version": f"{python}.{LAST_PATCH}",
    }


def _tags(wheel: str) -> list[list[str]]:
    """The interpreters, ABIs and platforms of a wheel's file name; nothing for another file."""
    parts = wheel.removesuffix(".whl").lower().split("-")
    return [part.split(".") for part in parts[-3:]] if wheel.endswith(".whl") and len(parts) >= 5 else []
