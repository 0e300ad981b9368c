"""The entry point: picks the command, and turns every error into a message and an exit status.

A command is a module of this package with `EXAMPLES`, `configure(parser)` and `run(arguments) -> int`.
Only the chosen one is imported.
"""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from envmatrix.cli.output import print_json, progress
from envmatrix.cli.parser import COMMANDS, command_parser, top_parser
from envmatrix.errors import EnvmatrixError, UnavailableError

INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        _prepare_process()
    try:
        status = _run_reporting_errors(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        progress("Interrupted.")
        status = INTERRUPTED
    except BrokenPipeError:
        status = BROKEN_PIPE
    except OSError as error:
        progress(f"error: Cannot write to stdout: {error.strerror}.\nhint: Send the output elsewhere.")
        status = UnavailableError.exit_status
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again on exit, and print a traceback
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _run_reporting_errors(words: list[str]) -> int:
    try:
        return _run(words)
    except EnvmatrixError as error:
        failure = error
    except BrokenPipeError:
        raise
    except OSError as error:
        failure = UnavailableError(f"{error}.", "Check the path, its permissions and the free disk space.")
    progress(f"error: {failure.message}\nhint: {failure.hint}")
    if "--json" in words:
        print_json({"error": {"message": failure.message, "hint": failure.hint}})
    return failure.exit_status


def _run(words: list[str]) -> int:
    try:
        if not words or words[0] not in COMMANDS:
            parser = top_parser()
            parser.parse_command(words)
            parser.print_help()
            return 0
        arguments = command_parser(words[0]).parse_command(words[1:])
    except SystemExit as done:  # --help or --version
        return int(done.code or 0)
    status: int = arguments.run_command(arguments)
    return status


def _prepare_process() -> None:
    # Nearly all that a short run allocates lives to its end, so collecting it only costs time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller, who wants only the exit status
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a legacy code page lacks most characters
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop unwinds as Ctrl-C does, so that child processes and containers are removed.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
