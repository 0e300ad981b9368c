"""Making a virtual environment from a lock, with uv."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envmatrix.credentials import with_login
from envmatrix.errors import UnavailableError
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.locks.formats.pylock import FILE, pylock_files
from envmatrix.locks.packages import Lock, LockedPackage
from envmatrix.locks.uv.messages import UvFailure
from envmatrix.locks.uv.run import Uv
from envmatrix.util.process import run
from envmatrix.util.progress import Progress

_SHOWN_CHARACTERS = 1500
_BUNDLED_WHEELS = "import ensurepip, os; print(os.path.join(os.path.dirname(ensurepip.__file__), '_bundled'))"
# Old setup.py files import pkg_resources, which later releases lack.
_OLD_BUILD_TOOLS = "setuptools<81\n"


def cache_of(uv: Uv) -> Path:
    return uv.folder / uv.output(["cache", "dir"]).strip()


def create(uv: Uv, python: Path, env: Path) -> None:
    """Make an empty environment. It is relocatable, so that its entry points survive the move into place."""
    uv.output(["venv", "--no-project", "--relocatable", "--python", python, env])


def rewrite_scripts(uv: Uv, python: Path, env: Path) -> None:
    """Write the activate scripts again at the final path: the relocatable ones fail in sh and csh."""
    uv.output(["venv", "--no-project", "--allow-existing", "--python", python, env])


def install(uv: Uv, lock: Lock, env: Path, signed_urls: Sequence[str], progress: Progress) -> None:
    """Install exactly the lock's files, checking each hash. Credentials are taken from `signed_urls`."""
    signed = replace(lock, packages=tuple(_signed(package, signed_urls) for package in lock.packages))
    uv.write(FILE, pylock_files(signed)[FILE])
    words: list[str | Path] = ["--python", interpreter_of(env), "--requirements", FILE]
    # The indexes serve only the tools that build source archives.
    variables = uv.use_indexes() | {"UV_FIND_LINKS": ",".join(lock.sources.find_links)}
    failure = uv.install([*words, *_dated(lock)], variables, progress)
    if failure and (failure.needs_pkg_resources or (lock.as_of and failure.kind == "build")):
        uv.write("build.txt", _OLD_BUILD_TOOLS)
        failure = uv.install([*words, "--build-constraints", "build.txt"], variables, progress)
    if failure:
        raise _error(failure)


def add_pip(uv: Uv, env: Path) -> bool:
    """Add pip, or `pip install` would use another Python's. Returns whether that worked."""
    python = interpreter_of(env)
    words: list[str | Path] = ["pip", "install", "--python", python, "pip"]
    bundled = run([python, "-I", "-c", _BUNDLED_WHEELS], timeout=30).stdout.strip()
    if bundled and uv.run([*words, "--no-index", "--find-links", bundled]).status == 0:
        return True
    variables = {"UV_FIND_LINKS": ",".join(uv.sources.find_links), "UV_HTTP_RETRIES": "0"}
    return uv.run(words, uv.use_indexes() | variables).status == 0


def _dated(lock: Lock) -> list[str]:
    """uv's flags to build old source archives with the tools of their day: few build with a later Cython."""
    builds = any(package.needs_build for package in lock.packages)
    return ["--exclude-newer", f"{lock.as_of}T23:59:59Z"] if lock.as_of and builds else []


def _signed(package: LockedPackage, signed_urls: Sequence[str]) -> LockedPackage:
    files = tuple(replace(file, url=with_login(file.url, signed_urls)) for file in package.files)
    return replace(package, files=files, url=package.url and with_login(package.url, signed_urls))


def _error(failure: UvFailure) -> UnavailableError:
    hint = {
        "hash-mismatch": "The file is not the one that its index lists: damaged, or tampered with. "
        "Use another source.",
        "build": "That package has no wheel. Install what its build needs, or pin a release that has one.",
    }.get(
        failure.kind,
        "Check the network and the free disk space, and run it again: finished downloads are kept.",
    )
    return UnavailableError(f"The install failed: {failure.shortened(_SHOWN_CHARACTERS)}", hint)
