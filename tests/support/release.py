"""What a release offers to programs, as plain data, and a stand-in machine to run its commands on.

It uses only the public API and the command line, so that it runs on every release.
"""

import argparse
import contextlib
import inspect
import io
import json
import os
import shlex
import sys
import typing
from pathlib import Path

import msgspec

import envmatrix
from envmatrix.cli.main import main
from envmatrix.cli.parser import top_parser
from tests.support.index_server import IndexServer, torch_wheel, wheel

DATA = Path(__file__).parents[1] / "data"
RELEASES = DATA / "releases"
FAKE_TORCH = DATA / "verify" / "fake"
NVIDIA_SMI = '#!/bin/sh\necho "0, NVIDIA H200, 9.0, 580.178.04, 143771, 143000, 0x233510DE"\n'
ERROR = (
    "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED\ntorch 1.4.0, RTX 3090, driver 535.54, Linux"
)
STACK = "torch==2.11.0 tool --cuda cpu --torch-index-url {index}/whl"
# In this order: a later command may use what an earlier one wrote.
COMMANDS = [
    "detect -o hosts",
    "detect --via env --via 'env A=1' --via false",
    "resolve torch==2.4.1 torchaudio --gpu A100 --driver 535.183.01 --os linux --all --explain",
    "resolve torch==1.4.0 --gpu 'RTX 4090' --os linux --explain",
    "resolve --gpu banana",
    f"lock {STACK} --os linux --python 3.12 -o lock --format pip --format pylock --format uv",
    f"dockerfile {STACK} --os linux --python 3.12 -o image",
    f"setup {STACK}",
    "verify --env .venv-torch --lstm batch=2,steps=3 --find-limit steps",
    "doctor error.txt",
    "doctor --env .venv-torch",
    "guide --gpu 'GTX 1080 Ti' --os ubuntu24.04",
    "matrix show torch==2.4.1 --gpu A100 --os linux",
    "matrix check broken",
    "matrix refresh --user --write --source pypi --index-url {index}/new",
]


def python_api():
    """The arguments of each public name, and the members of each class that a program can reach."""
    members, waiting, seen = {}, [*envmatrix.__all__], set()
    for path in waiting:  # it grows, so each class is listed once, under its shortest path
        kind = class_at(path)
        if kind and kind not in seen:
            seen.add(kind)
            members[path] = members_of(kind)
            waiting += [f"{path}.{name}" for name in getattr(kind, "__struct_fields__", ())]
    arguments = {name: arguments_of(getattr(envmatrix, name)) for name in envmatrix.__all__}
    return {"arguments": arguments, "members": members}


def arguments_of(function):
    """In order, as `name=default`; a `*` marks one that is passed only by keyword."""
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + name
        + ("" if each.default is each.empty else f"={each.default!r}".partition(" at 0x")[0])
        for name, each in inspect.signature(function).parameters.items()
    ]


def class_at(path):
    """envmatrix's class behind a path such as `lock.resolution.stacks`; a function stands for its result."""
    name, *fields = path.split(".")
    kind = getattr(envmatrix, name)
    kind = typing.get_type_hints(kind)["return"] if inspect.isfunction(kind) else kind
    for field in fields:
        kind = _own_class({each.name: each.type for each in msgspec.structs.fields(kind)}[field])
    return kind


def _own_class(annotation):
    if not typing.get_args(annotation) and getattr(annotation, "__module__", "").startswith("envmatrix"):
        return annotation
    return next(filter(None, map(_own_class, typing.get_args(annotation))), None)


def members_of(kind):
    return [name for name in dir(kind) if not name.startswith("_") and not hasattr(Exception, name)]


def flags(parser=None):
    """A line for each way to write a flag, and for each value that it offers."""
    parser = parser or top_parser(with_flags=True)
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            yield from (line for command in action.choices.values() for line in flags(command))
            continue
        takes = {0: "", "*": " VALUE...", "?": " [VALUE]"}.get(action.nargs, " VALUE")
        repeats = " (repeats)" if isinstance(action, argparse._AppendAction) else ""
        for name in action.option_strings or [""]:
            yield f"{parser.prog} {name}{takes}{repeats}".replace("  ", " ")
            yield from (
                f"{parser.prog} {name} {choice}".replace("  ", " ") for choice in action.choices or ()
            )


def json_keys(value, path=""):
    """Every key's path, and the type of each value that is not null."""
    yield path
    if isinstance(value, dict):
        yield from (key for name, each in value.items() for key in json_keys(each, f"{path}.{name}"))
    elif isinstance(value, list):
        yield from (key for each in value for key in json_keys(each, f"{path}[]"))
    elif value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


@contextlib.contextmanager
def stand_in_machine(folder, patch):
    """A Linux machine with an H200 and an index on loopback. Yields `run(command) -> (status, JSON)`."""
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "CUDA_"))]:
        patch.delenv(name)
    for name, text in {"bin/nvidia-smi": NVIDIA_SMI, "error.txt": ERROR, "broken/cuda.yaml": "["}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    (folder / "bin/nvidia-smi").chmod(0o755)
    patch.chdir(folder)
    with IndexServer() as index:
        index.add("whl/cpu", _stand_in("torch", "2.11.0"), _stand_in("torchvision", "0.26.0"))
        index.add("simple", wheel("tool", "1.0"))
        tag = "cp312-cp312-manylinux_2_28_x86_64"
        index.add("new", torch_wheel("9.0.0", cuda="13.0", sass=["9.0"], cudnn="9.19.0.56", tag=tag))
        fault = {"gpus": 1, "limit": [1, 500, "cuDNN error: CUDNN_STATUS_NOT_SUPPORTED"]}
        variables = {
            "PATH": f"{folder / 'bin'}:{Path(sys.executable).parent}:{os.environ['PATH']}",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": f"{index.url}/simple",
            "UV_CACHE_DIR": str(folder / "uv-cache"),
            "ENVMATRIX_DATA": str(folder / "data"),
            "FAKE_TORCH": json.dumps(fault),
        }
        for name, value in variables.items():
            patch.setenv(name, value)

        def run(command):
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                status = main([*shlex.split(command.format(index=index.url)), "--json"])
            return status, json.loads(printed.getvalue())

        yield run


def _stand_in(name, version):
    files = {f"{name}/__init__.py": (FAKE_TORCH / f"{name}.py").read_text()}
    return wheel(name, f"{version}+cpu", files=files | {f"{name}/version.py": "cuda = None\n"})
