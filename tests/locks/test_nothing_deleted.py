"""Whatever a folder holds, and wherever a run is killed, no file of the user's is lost."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from envmatrix.environments.folder import claimed
from envmatrix.environments.record import EnvironmentRecord, read_record, write_record
from envmatrix.errors import InputError
from envmatrix.resolver.resolution import Resolution

SITE = "lib/python3.11/site-packages"
PLACES = ["", ".git/", "bin/", "lib/", "conda-meta/", "data/raw/", f"{SITE}/", f"{SITE}/pkg/", "__pycache__/"]
NAMES = ["train.py", "model.pt", "requirements.txt", ".gitignore", "x.json", "RECORD", "python.txt"]
users_files = st.lists(st.builds(str.__add__, st.sampled_from(PLACES), st.sampled_from(NAMES)), max_size=3)
STARTS = ["nothing", "ours", "theirs", "copied record"]


class Killed(BaseException):
    pass


@contextlib.contextmanager
def killed_at(step):
    """From that change to the disk on, none happens, not even in a `finally`. Yields the changes tried."""
    tried = []

    def counted(change):
        def call(*args, **options):
            tried.append(change)
            if len(tried) > step:
                raise Killed
            return change(*args, **options)

        return call

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
        for name in ("rename", "replace", "unlink", "rmdir", "mkdir"):
            patch.setattr(os, name, counted(getattr(os, name)))
            # Python 3.10's pathlib holds its own references.
            if accessor := getattr(Path(), "_accessor", None):
                patch.setattr(accessor, name, getattr(os, name))
        yield tried


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def record(question, *, finished):
    return EnvironmentRecord(
        question=question, contents="", distributions=(), resolution=Resolution(), finished=finished
    )


def install(env, version):
    put(env / "pyvenv.cfg", "home = /usr/bin")
    put(env / SITE / "pkg/__init__.py", version)
    put(env / SITE / "pkg-1.dist-info/RECORD", "pkg/__init__.py,,\npkg-1.dist-info/RECORD,,\n")


def replace_environment(env, version, *, force):
    """The steps of `setup`, with a stand-in for the installer. Returns False if it refuses."""
    try:
        with claimed(env, force=force) as folder:
            folder.require_replaceable()
            install(folder.new, version)
            write_record(folder.new, record(version, finished=False))
            with folder.replacing():
                write_record(env, record(version, finished=True))
    except InputError:
        return False
    return True


def prepare(env, start):
    if start in ("ours", "theirs"):
        install(env, "old")
    if start in ("ours", "copied record"):
        env.mkdir(exist_ok=True)
        write_record(env, record("old", finished=True))


def add(env, names, when):
    """Write the user's files, each with a text of its own."""
    texts = {name: f"the user's {name}, {when}" for name in names if not (env / name).exists()}
    for name, text in texts.items():
        put(env / name, text)
    return set(texts.values())


@settings(max_examples=12)
@given(st.sampled_from(STARTS), users_files, users_files, st.booleans())
@example("ours", [], [], False)
@example("ours", [], ["model.pt"], False)
@example("theirs", [], [".git/RECORD"], True)
@example("copied record", ["data/raw/x.json"], [], True)
def test_no_file_of_the_users_is_lost(start, before, after_kill, force):
    for step in range(1000):
        root = Path(tempfile.mkdtemp())
        prepare(env := root / "env", start)
        mine = add(env, before, "before")
        with killed_at(step) as tried:
            replace_environment(env, "new", force=force)
        mine |= add(env, after_kill, "after the kill")

        is_replaced = replace_environment(env, "newest", force=force)

        assert mine <= {path.read_text() for path in root.rglob("*") if path.is_file()}, step
        assert is_replaced or mine or start == "copied record" or (start == "theirs" and not force), step
        if is_replaced:
            assert (read_record(env).question, (env / SITE / "pkg/__init__.py").read_text()) == (
                "newest",
            ) * 2
            assert [path.name for path in root.iterdir()] == ["env"], step
        shutil.rmtree(root)
        if len(tried) <= step:
            return
    pytest.fail("The run never ended.")


def test_after_a_kill_the_next_run_starts_from_a_whole_environment(tmp_path):
    found = set()
    for step in range(1000):
        prepare(env := tmp_path / str(step) / "env", "ours")
        with killed_at(step) as tried:
            replace_environment(env, "new", force=False)
        with claimed(env, force=False):
            stored = read_record(env)
            found.add((stored.finished, stored.question, (env / SITE / "pkg/__init__.py").read_text()))
        if len(tried) <= step:
            break

    assert found == {(True, "old", "old"), (True, "new", "new")}
