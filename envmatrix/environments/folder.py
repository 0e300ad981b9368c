"""The folder of an environment: whose it is, and replacing it so that a failure loses nothing."""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from envmatrix.errors import InputError, UnavailableError
from envmatrix.hosts.interpreters import interpreter_of
from envmatrix.resolver.resolution import Resolution
from envmatrix.util import codec
from envmatrix.util.files import is_generated, write_atomically
from envmatrix.util.marker import MARKER

RECORD_FILE = "envmatrix.json"

_SITE_PACKAGES = ("lib/python*/site-packages", "Lib/site-packages")


class EnvironmentRecord(msgspec.Struct, frozen=True, kw_only=True):
    """The contents of envmatrix.json: what `setup` was asked for, and what it installed."""

    marker: str = MARKER
    question: str  # a digest of the query, the project and the machine
    contents: str  # a digest of the lock
    distributions: tuple[str, ...]
    resolution: Resolution


def distributions_in(env: Path) -> tuple[str, ...]:
    """The names of the installed distributions, such as `torch-2.4.1`."""
    found = (info for place in _SITE_PACKAGES for info in env.glob(f"{place}/*.dist-info"))
    return tuple(sorted({info.name.removesuffix(".dist-info") for info in found}))


def write_record(env: Path, record: EnvironmentRecord) -> None:
    write_atomically(env / RECORD_FILE, msgspec.json.format(msgspec.json.encode(codec.plain(record))))


def intact_record(env: Path) -> EnvironmentRecord | None:
    """The record, if the environment still holds its Python and all that the record lists."""
    try:
        record = codec.decode((env / RECORD_FILE).read_bytes(), EnvironmentRecord)
        interpreter_of(env)
    except (OSError, msgspec.DecodeError, InputError):
        return None
    return record if set(record.distributions) <= set(distributions_in(env)) else None


def _require_replaceable(env: Path, *, force: bool) -> None:
    if not os.path.lexists(env) or (env.is_dir() and not any(env.iterdir())):
        return
    if not env.is_dir():
        raise InputError(f"{env} is a file, and setup makes a folder.", "Give --env a folder.")
    for used, what in ((Path(sys.prefix), "envmatrix runs from"), (Path.cwd(), "the working folder is in")):
        if used.resolve().is_relative_to(env):
            raise InputError(f"{env} cannot be replaced: {what} it.", "Give --env a new folder.")
    if is_generated(env / RECORD_FILE):
        return
    if not ((env / "pyvenv.cfg").is_file() or (env / "conda-meta").is_dir()) or (env / "condabin").is_dir():
        raise InputError(
            f"{env} is not just an environment, and even --force does not delete other files.",
            "Give --env a new folder.",
        )
    if not force:
        raise InputError(
            f"{env} is an environment that envmatrix did not make.",
            "Give --env a new folder, or pass --force to replace it.",
        )


class EnvironmentFolder:
    """An environment's place, with a hidden folder beside it for the one being built and the old one."""

    def __init__(self, env: Path) -> None:
        self.env = env
        self.scratch = env.with_name(f".{env.name}.envmatrix")
        self.new = self.scratch / "new" / env.name
        self._old = self.scratch / "old"
        self._unfinished = self.scratch / "unfinished"  # while it exists, `env` is not to be kept

    @property
    def is_occupied(self) -> bool:
        return self.env.is_dir() and any(self.env.iterdir())

    @contextlib.contextmanager
    def replacing(self) -> Iterator[None]:
        """Inside, `env` is free. If the block fails, or the process is killed, the old one comes back."""
        try:
            if self.env.exists():
                self.env.rename(self._old)
            self._unfinished.touch()
        except PermissionError:
            raise UnavailableError(
                f"Cannot move {self.env} aside.", "Close the programs that use it, and check its permissions."
            ) from None
        try:
            yield
            self._unfinished.unlink(missing_ok=True)
        finally:
            self.recover()

    def recover(self) -> None:
        """Undo a replacement that has not finished."""
        if self._unfinished.exists():
            if self.env.exists():
                shutil.rmtree(self.env)
            self._unfinished.unlink()
        if self._old.exists() and not self.env.exists():
            self._old.rename(self.env)
        for leftover in (self._old, self.new.parent):
            shutil.rmtree(leftover, ignore_errors=True)


@contextlib.contextmanager
def claimed(env: Path, *, force: bool) -> Iterator[EnvironmentFolder]:
    """Lock the folder for this process, after undoing whatever a killed run left."""
    if not env.name:
        raise InputError(f"{env} cannot be an environment.", "Give --env a new folder.")
    folder = EnvironmentFolder(env)
    if not folder.scratch.exists():
        _require_replaceable(env, force=force)
    folder.scratch.mkdir(parents=True, exist_ok=True)
    with (folder.scratch / "lock").open("ab") as file:
        if not _try_lock(file.fileno()):
            raise UnavailableError(f"Another `envmatrix setup` is at work on {env}.", "Wait for it to end.")
        try:
            folder.recover()
            _require_replaceable(env, force=force)
            yield folder
        finally:
            folder.recover()
            file.close()
            shutil.rmtree(folder.scratch, ignore_errors=True)


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # a network file system without locks
        pass
    return True
