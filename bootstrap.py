"""Run envmatrix from a clone, with nothing but Python 3.10 or later.

    python bootstrap.py setup                    # what `make verify` runs; any command and flags will do
    python bootstrap.py --with test -m pytest    # that Python itself, after installing an extra

The first run installs envmatrix into .venv beside this file. Old Pythons must get as far as the
version check, so this file keeps to syntax that Python 2 can parse.
"""

import hashlib
import os
import shutil
import subprocess
import sys

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = (
    os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
)
STAMP = os.path.join(VENV, "envmatrix-installed.txt")
INSTALL_SECONDS = 1800


def fail(message, hint):
    sys.stderr.write("error: %s\nhint: %s\n" % (message, hint))
    sys.exit(3)


def succeeds(command, **options):
    try:
        return subprocess.call(command, timeout=INSTALL_SECONDS, **options) == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def works(*command):
    return succeeds(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def installer():
    """A command that installs into the venv. Debian's Python lacks ensurepip, so try what else there is."""
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    if works(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON, "install", "--disable-pip-version-check"]
    if shutil.which("uv"):
        return ["uv", "pip", "install", "--python", PYTHON]
    return fail(
        "This Python has neither ensurepip nor pip.",
        "Run `sudo apt-get install python%d.%d-venv`, then try again." % sys.version_info[:2],
    )


def read(path):
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


def install_project(command, extras, mirror_setting):
    project = ".[%s]" % ",".join(extras) if extras else "."
    if not succeeds(command + ["--quiet", "--editable", project], cwd=ROOT, stdout=sys.stderr):
        fail(
            "Could not install envmatrix's own dependencies.",
            "Check the network. Behind a mirror, set %s." % mirror_setting,
        )


def install(extras):
    """Install unless this folder, with this pyproject.toml and these extras, is installed already."""
    state = hashlib.sha256(os.fsencode(ROOT) + read(os.path.join(ROOT, "pyproject.toml"))).hexdigest()
    installed = read(STAMP).decode().split()
    usable = works(PYTHON, "-c", "")
    if usable and installed[:1] == [state] and extras <= set(installed[1:]):
        return
    if not usable:
        if os.path.exists(VENV) and os.listdir(VENV):
            fail("%s exists, and its Python does not run." % VENV, "Move it away, then try again.")
        if not succeeds([sys.executable, "-m", "venv", "--without-pip", VENV]):
            fail("Could not create %s." % VENV, "Check that you may write to this folder.")
        open(STAMP, "w").close()
    extras = sorted(extras | set(installed[1:]))
    sys.stderr.write("Installing envmatrix into %s\n" % VENV)
    install_project(
        installer(), [extra for extra in extras if extra != "dev"], "PIP_INDEX_URL or PIP_FIND_LINKS"
    )
    if "dev" in extras:  # pip backtracks for many minutes over these; uv is there by now
        install_project([PYTHON, "-m", "uv", "pip", "install", "--system-certs"], extras, "UV_DEFAULT_INDEX")
    with open(STAMP, "w") as file:
        file.write(" ".join([state] + extras))


def main(words):
    if sys.version_info < (3, 10):
        fail(
            "envmatrix needs Python 3.10 or later, and this is %d.%d." % sys.version_info[:2],
            "Use a newer one: `make verify PYTHON=python3.12`. It still installs torch for old Pythons.",
        )
    extras = set()
    if words[:1] == ["--with"] and words[1:]:
        extras, words = set(words[1].split(",")), words[2:]
    install(extras)
    command = [PYTHON] + (words if extras else ["-m", "envmatrix"] + words)
    if os.name != "nt":
        os.execv(PYTHON, command)
    child = subprocess.Popen(command)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child got it too, and is cleaning up
            continue


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
