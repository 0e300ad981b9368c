"""Running tasks in processes of their own, so that a crash or a hang is only that task's result."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import threading
import time
import traceback

MYPY = False
if MYPY:
    from typing import IO, Any, Callable, Dict, List, Optional  # noqa: F401

# Only a line with this in it is a message. Anything else is noise: a banner, a warning, a library's print.
MARKER = "@envmatrix "
CAN_FORK = sys.platform.startswith("linux")
POLL_SECONDS = 0.01
BEAT_SECONDS = 0.5
NOISE_BYTES = 4000
PR_SET_PDEATHSIG = 1
DEATHS = {
    "SIGSEGV": "Segmentation fault",
    "SIGABRT": "Aborted",
    "SIGILL": "Illegal instruction",
    "SIGBUS": "Bus error",
    "SIGFPE": "Floating point exception",
    "SIGKILL": "as a rule, the system ran out of memory",
}
WINDOWS_DEATHS = {0xC0000005: "access violation", 0xC000001D: "Illegal instruction", 0xC0000409: "Aborted"}
now = getattr(time, "monotonic", time.time)


class MessagePipe(object):
    """This process's way to its parent. It takes stdout for itself, and sends others' output to stderr."""

    descriptor = -1

    def __init__(self):
        # type: () -> None
        if MessagePipe.descriptor >= 0:  # the parent's: a stuck child must not hold its connection open
            os.close(MessagePipe.descriptor)
        MessagePipe.descriptor = os.dup(1)
        self.sent, self.count = now(), 0
        os.dup2(2, 1)

    def send(self, event, **content):
        # type: (str, **Any) -> None
        data = ("\n" + MARKER + json.dumps(dict(content, event=event)) + "\n").encode("ascii")
        while data:
            data = data[os.write(self.descriptor, data) :]
        self.sent, self.count = now(), self.count + 1

    def beat(self):
        # type: () -> None
        """Say that this process is alive. It raises once nobody listens."""
        if now() - self.sent > BEAT_SECONDS:
            self.send("beat")


def message_in(line):
    # type: (str) -> Optional[Dict[str, Any]]
    """A launcher may put a label before the marker."""
    try:
        message = json.loads(line.partition(MARKER)[2])
    except ValueError:
        return None
    return message if isinstance(message, dict) and "event" in message else None


def serve(perform, task):
    # type: (Callable[[Dict[str, Any], MessagePipe], None], Dict[str, Any]) -> None
    """Be a child: do the task, and exit without the teardown in which CUDA libraries may hang."""
    status = 1
    try:
        channel = MessagePipe()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if CAN_FORK:
            expendable()
        if sys.version_info[0] > 2:
            import faulthandler

            faulthandler.enable(all_threads=False)
        perform(task, channel)
        status = 0
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(status)


def expendable():
    # type: () -> None
    """Die with the parent, leave no core file, and be the first that the kernel kills for memory."""
    import resource

    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        with open("/proc/self/oom_score_adj", "r+") as file:
            score = min(int(file.read()) + 500, 1000)
            file.seek(0)
            file.write(str(score))
    except EnvironmentError:
        pass


class Child(object):
    """A task under way: forked to call `perform`, or else a new interpreter that runs this script."""

    def __init__(self, task, timeout, perform=None):
        # type: (Dict[str, Any], float, Optional[Callable[[Dict[str, Any], MessagePipe], None]]) -> None
        self.task, self.timeout = task, timeout
        self.started = self.heard = now()
        self.messages = []  # type: List[Dict[str, Any]]
        self.noise = b""
        self.code = None  # type: Optional[int]
        self.timed_out = False
        self.process = None  # type: Optional[subprocess.Popen[bytes]]
        (messages, stdout), (noise, stderr) = os.pipe(), os.pipe()
        self.pid = self.fork(perform, stdout, stderr) if perform else self.spawn(stdout, stderr)
        os.close(stdout)
        os.close(stderr)
        self.readers = [
            threading.Thread(target=self.read_messages, args=(messages,)),
            threading.Thread(target=self.read_noise, args=(noise,)),
        ]
        for reader in self.readers:
            reader.daemon = True
            reader.start()

    def fork(self, perform, stdout, stderr):
        # type: (Callable[[Dict[str, Any], MessagePipe], None], int, int) -> int
        sys.stdout.flush()
        sys.stderr.flush()
        pid = os.fork()
        if pid == 0:
            os.dup2(stdout, 1)
            os.dup2(stderr, 2)
            serve(perform, self.task)
        return pid

    def spawn(self, stdout, stderr):
        # type: (int, int) -> int
        source = globals().get("SOURCE")
        if not source:
            with open(sys.argv[0]) as file:
                source = file.read()
        program = "import sys\nsys.path[:], sys.argv[:], SOURCE = %r, %r, %r\n" % (
            sys.path,
            ["smoke.py", "--task", json.dumps(self.task)],
            source,
        )
        program += "exec(compile(SOURCE, 'smoke.py', 'exec'))\n"
        self.process = subprocess.Popen(
            [sys.executable, "-"], stdin=subprocess.PIPE, stdout=stdout, stderr=stderr
        )
        assert self.process.stdin
        self.process.stdin.write(program.encode("ascii", "backslashreplace"))
        self.process.stdin.close()
        return self.process.pid

    def read_messages(self, descriptor):
        # type: (int) -> None
        pending = b""
        for data in iter(lambda: os.read(descriptor, 65536), b""):
            lines = (pending + data).split(b"\n")
            pending = lines.pop()
            for message in filter(None, [message_in(line.decode("ascii", "replace")) for line in lines]):
                self.heard = now()
                self.messages.append(message)
        os.close(descriptor)

    def read_noise(self, descriptor):
        # type: (int) -> None
        for data in iter(lambda: os.read(descriptor, 65536), b""):
            self.noise = (self.noise + data)[-NOISE_BYTES:]
        os.close(descriptor)

    def take_messages(self):
        # type: () -> List[Dict[str, Any]]
        return [self.messages.pop(0) for _ in range(len(self.messages))]

    def has_exited(self):
        # type: () -> bool
        if self.process:
            self.code = self.process.poll()
        elif self.code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        return self.code is not None

    def is_over(self):
        # type: () -> bool
        """Whether it has exited, or has been silent for too long and is killed now."""
        if not self.has_exited():
            if now() - self.heard <= self.timeout:
                return False
            self.timed_out = True
        self.kill()
        for reader in self.readers:
            reader.join(1)  # a process that it started may hold the pipe open
        return True

    def kill(self):
        # type: () -> None
        try:
            if sys.platform != "win32":
                os.killpg(self.pid, signal.SIGKILL)  # if it leads a group
            elif not self.has_exited():
                with open(os.devnull, "w") as nowhere:
                    subprocess.call(
                        ["taskkill", "/F", "/T", "/PID", str(self.pid)], stdout=nowhere, stderr=nowhere
                    )
        except OSError:
            pass
        if not self.has_exited():
            self.process.kill() if self.process else os.kill(self.pid, signal.SIGKILL)
        # A process stuck in the GPU driver cannot be reaped; do not wait for it for long.
        deadline = now() + 1.5
        while not self.has_exited() and now() < deadline:
            time.sleep(POLL_SECONDS)

    def output(self):
        # type: () -> str
        return self.noise.decode("utf-8", "replace").replace("\r\n", "\n").strip()

    def ending(self):
        # type: () -> Dict[str, Any]
        """The result of a task that gave none itself."""
        code = self.code or 0
        if self.timed_out:
            return {"status": "timeout", "error": "Timed out after %g s." % self.timeout}
        error = "Exited with status %d before it had a result." % code
        if code & 0xFFFFFFFF in WINDOWS_DEATHS:
            error = "Crashed with status 0x%08X: %s." % (code & 0xFFFFFFFF, WINDOWS_DEATHS[code & 0xFFFFFFFF])
        elif code < 0:
            name = next((name for name in DEATHS if getattr(signal, name, 0) == -code), None)
            error = "Killed by %s: %s." % (name, DEATHS[name]) if name else "Killed by signal %d." % -code
        return {"status": "crashed", "error": error}
