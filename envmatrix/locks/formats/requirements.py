"""The `pip` format: a requirements.txt that pins and hashes every file."""

from envmatrix.locks.formats.text import cure_comments, header
from envmatrix.locks.packages import Lock, Pin
from envmatrix.util.urls import is_local, without_credentials
from envmatrix.versions import Dotted

FILE = "requirements.txt"
UNHASHED_FILE = "requirements-unhashed.txt"

# Older Pythons may come with a pip that cannot read `name @ URL`.
_FIRST_WITH_NAMED_URLS = Dotted("3.7")


def requirements_files(lock: Lock, *, portable: bool = False) -> dict[str, str]:
    """By file name. A `portable` lock names no index and no local file: its installer is told of those."""
    hashed = [pin for pin in lock.pins if pin.files]
    unhashed = [pin for pin in lock.pins if not pin.files]
    commands = [f"pip install --require-hashes --no-deps -r {FILE}"]
    commands += [f"pip install --no-deps -r {UNHASHED_FILE}"] if unhashed else []
    options = [] if portable else lock.named_sources.pip_options()
    settings = "".join(f"{without_credentials(' '.join(option))}\n" for option in options)
    entries = "".join(cure_comments(lock, pin.name) + _hashed_entry(lock, pin, portable) for pin in hashed)
    files = {FILE: "\n".join(filter(None, [header(lock, *commands), settings, entries]))}
    if unhashed:
        why = "# pip's hash mode takes no repository or folder, so these have a file of their own.\n"
        lines = "".join(f"{_unhashed_entry(lock, pin)}\n" for pin in unhashed)
        files[UNHASHED_FILE] = f"{header(lock, *commands)}\n{why}{lines}"
    return files


def _address_of(pin: Pin) -> str:
    """Where a pin that is not found by name lies, as pip writes it."""
    url = pin.files[0].url if pin.files else str(pin.url)
    if pin.kind == "git":
        url = f"git+{url}@{pin.commit}"
    return f"{url}#subdirectory={pin.subdirectory}" if pin.subdirectory else url


def _hashed_entry(lock: Lock, pin: Pin, portable: bool) -> str:
    if pin.kind == "index" or (portable and is_local(pin.files[0].url)):
        requirement = f"{_name(pin)}{'===' if pin.has_rival else '=='}{pin.version}"
    else:
        requirement = _addressed(lock, pin, _address_of(pin))
    hashes = sorted({file.sha256 for file in pin.files})
    return " \\\n    ".join([requirement, *(f"--hash=sha256:{digest}" for digest in hashes)]) + "\n"


def _name(pin: Pin) -> str:
    """Without --no-deps, an older pip takes `dask[array]` for another package than the pinned `dask`."""
    return f"{pin.name}[{','.join(pin.extras)}]" if pin.extras else pin.name


def _unhashed_entry(lock: Lock, pin: Pin) -> str:
    """A folder is installed editable: a copy of it would go stale at the user's next edit."""
    return f"-e {pin.url}" if pin.kind == "directory" else _addressed(lock, pin, _address_of(pin))


def _addressed(lock: Lock, pin: Pin, address: str) -> str:
    if lock.stack.python >= _FIRST_WITH_NAMED_URLS:
        return f"{_name(pin)} @ {address}"
    return address if not pin.needs_build else f"{address}{'&' if '#' in address else '#'}egg={pin.name}"
