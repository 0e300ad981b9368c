"""Running programs (by argument list, with a timeout, leaving no process behind), and threads."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, TypeVar

from msgspec import Struct

from envmatrix.errors import InputError, UnavailableError

POLL_SECONDS = 0.1
_GRACE_SECONDS = 2
_LINE_BYTES = 1 << 20
_KEPT_BYTES = 64 << 20  # of each stream

_thread = threading.local()

T = TypeVar("T")
R = TypeVar("R")


class Finished(Struct, frozen=True):
    status: int | None  # None: it ran past the timeout
    stdout: str
    stderr: str


def raise_if_stopped() -> None:
    """In a thread of `parallel_map`, pass on the Ctrl-C or the error that only the main thread gets."""
    if hasattr(_thread, "stop") and _thread.stop.is_set():
        raise KeyboardInterrupt


@contextlib.contextmanager
def started(
    arguments: Sequence[str | Path], *, env: Mapping[str, str] | None = None, cwd: Path | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    """Start the program with its three streams piped. On exit, kill it and its children."""
    try:
        process = subprocess.Popen(
            arguments,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=env,
            cwd=cwd,
            start_new_session=sys.platform != "win32",
        )
    except OSError as error:
        raise UnavailableError(
            f"Cannot run {arguments[0]}: {error.strerror}.", "Check that it is installed and on PATH."
        ) from error
    try:
        yield process
    finally:
        kill_tree(process)


def kill_tree(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        try:
            # Asked first, so that a launcher such as srun can cancel its job.
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(_GRACE_SECONDS)
        finally:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(command, capture_output=True, timeout=10, check=False)
    # A process stuck in the GPU driver cannot be reaped; do not wait for it.
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        process.kill()
        process.wait(_GRACE_SECONDS)


def run(
    arguments: Sequence[str | Path],
    *,
    timeout: float,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    on_line: Callable[[str], bool] | None = None,
) -> Finished:
    """Run the program to its end, or to the timeout.

    `on_line` gets each line of stdout as it comes. If it returns True, the timeout starts again.
    """
    stdout, stderr = bytearray(), bytearray()
    lines: queue.Queue[bytes] = queue.Queue(1000)
    left = threading.Event()

    def pass_on(line: bytes) -> None:
        _keep(stdout, line)
        while on_line and line and not left.is_set():
            with contextlib.suppress(queue.Full):
                lines.put(line, timeout=POLL_SECONDS)
                return

    with started(arguments, env=env, cwd=cwd) as process:
        assert process.stdin and process.stdout and process.stderr
        _in_background(_write, process.stdin, stdin.encode(errors="surrogateescape"))
        readers = [
            _in_background(_read, process.stdout, pass_on),
            _in_background(_read, process.stderr, lambda line: _keep(stderr, line)),
        ]
        try:
            status = _wait(process, readers, lines, timeout, on_line)
        finally:
            left.set()
    return Finished(status, _text(stdout), _text(stderr))


def _wait(
    process: "subprocess.Popen[bytes]",
    readers: Sequence[threading.Thread],
    lines: "queue.Queue[bytes]",
    timeout: float,
    on_line: Callable[[str], bool] | None,
) -> int | None:
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        raise_if_stopped()
        reading = [reader for reader in readers if reader.is_alive()]
        if on_line and not lines.empty():
            if on_line(_text(lines.get()).rstrip("\n")):
                deadline = time.monotonic() + timeout
        elif reading:
            reading[0].join(POLL_SECONDS)
            if process.poll() is not None:  # a child that it left behind may hold the pipes open
                deadline = min(deadline, time.monotonic() + _GRACE_SECONDS)
        else:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return process.wait(POLL_SECONDS)
    return process.poll()


def _in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _write(stream: IO[bytes], data: bytes) -> None:
    with contextlib.suppress(OSError), stream:
        stream.write(data)


def _read(stream: IO[bytes], take: Callable[[bytes], None]) -> None:
    with contextlib.suppress(OSError), stream:
        while line := stream.readline(_LINE_BYTES):
            take(line)


def _keep(kept: bytearray, line: bytes) -> None:
    kept += line
    del kept[:-_KEPT_BYTES]


def _text(output: bytes | bytearray) -> str:
    return output.decode(errors="replace").replace("\r\n", "\n")


def parallel_map(work: Callable[[T], R], items: Sequence[T], *, jobs: int) -> list[R]:
    """Map `work` over the items in up to `jobs` threads. An error or Ctrl-C stops the programs they run."""
    if jobs < 1:
        raise InputError(f"--jobs is {jobs}.", "Give a number from 1 up.")
    if not items:
        return []
    from concurrent.futures import ThreadPoolExecutor, wait

    stop = threading.Event()
    with ThreadPoolExecutor(jobs, initializer=setattr, initargs=(_thread, "stop", stop)) as pool:
        try:
            futures = [pool.submit(work, item) for item in items]
            for future in futures:
                while wait([future], POLL_SECONDS).not_done:  # Windows cannot interrupt a long wait
                    pass
                future.result()
            return [future.result() for future in futures]
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
