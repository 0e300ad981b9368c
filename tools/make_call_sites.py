"""Writes matrix/call_sites.yaml: where each torch release makes the calls that tracebacks show."""

import ast
import re
from collections import defaultdict
from functools import partial
from pathlib import Path

from envmatrix.indexes.client import IndexClient, read_member
from envmatrix.indexes.pip_config import read_pip_settings
from envmatrix.indexes.web import DEFAULT_INDEX
from envmatrix.matrix.doctor_rows import CallSites
from envmatrix.matrix.yaml_file import new_file, with_rows
from envmatrix.matrix_tools.read_wheels import list_wheels
from envmatrix.util.files import write_atomically
from envmatrix.util.process import parallel_map

TARGET = Path(__file__).parent.parent / "matrix" / "call_sites.yaml"
COMMENT = """\
The lines at which each release makes the calls that tracebacks most often show, by file and function.
Written by tools/make_call_sites.py.
"""
DEFAULTS = {"evidence": "wheel"}
# For each file under torch/: the functions to look in, and how the calls or statements there begin.
WANTED = {
    "__init__.py": (
        r"<module>|_load_global_deps",
        r"from torch\._C import \*|ctypes\.CDLL|raise err|_load_\w+\(",
    ),
    "_ops.py": (r"load_library", r"ctypes\.CDLL|raise OSError"),
    "tensor.py": (r"backward", r"torch\.autograd\.backward"),
    "_tensor.py": (r"backward", r"torch\.autograd\.backward"),
    "autograd/__init__.py": (r"backward", r"\S*run_backward"),
    "autograd/graph.py": (r"_engine_run_backward", r"\S*run_backward"),
    "cuda/__init__.py": (
        r"\w+",
        r"torch\._C\._cuda_(init|getDeviceCount)|_check_driver|raise AssertionError|warnings\.warn",
    ),
    "nn/functional.py": (
        r"linear|batch_norm|embedding|nll_loss|cross_entropy",
        r"torch\.(addmm|batch_norm|embedding)\(|input\.matmul|torch\._C\._nn\.(linear|nll_loss|cross_entropy)",
    ),
    "nn/modules/batchnorm.py": (r"forward", r"F\.batch_norm"),
    "nn/modules/conv.py": (r"\w*forward", r"F\.conv(?!.*F\.pad)|self\.\w*conv\w*_forward"),
    "nn/modules/linear.py": (r"forward", r"F\.linear"),
    "nn/modules/module.py": (
        r"__call__|_call_impl|_wrapped_call_impl|inner|_apply",
        r"self\.forward\(|forward_call\(|self\._call_impl\(|module\._apply\(",
    ),
    "nn/modules/rnn.py": (
        r"forward\w*|flatten_parameters",
        r"_VF\.(lstm|gru)\(|_impl\(|torch\._cudnn_rnn_flatten_weight",
    ),
}  # fmt: skip


def statements(node, function="<module>"):
    """Each call, import and raise, with the function that holds it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call | ast.ImportFrom | ast.Raise):
            yield function, child
        yield from statements(child, child.name if isinstance(child, ast.FunctionDef) else function)


def reported_lines(node):
    """Of a call over several lines, Python from 3.8 reports the first, and before that the last value's."""
    values = (each.end_lineno for each in ast.walk(node) if isinstance(each, ast.Name | ast.Constant))
    return {node.lineno, max(values, default=node.lineno)}


def call_sites(source, functions, beginnings):
    lines = defaultdict(set)
    for function, node in statements(ast.parse(source)):
        if re.fullmatch(functions, function) and re.match(beginnings, ast.unparse(node)):
            lines[function] |= reported_lines(node)
    return {function: sorted(numbers) for function, numbers in lines.items()}


def row_of(client, listed):
    with client.archive(listed.url) as wheel:
        sites = {
            file: call_sites(read_member(wheel, f"torch/{file}"), *wanted) for file, wanted in WANTED.items()
        }
    lines = {file: found for file, found in sites.items() if found}
    return CallSites(version=listed.build.version, lines=lines, source=listed.build.source[:1], **DEFAULTS)


def main():
    client = IndexClient(read_pip_settings().sources)
    wheels = [
        listed
        for listed in list_wheels(client, client.sources.index_url or DEFAULT_INDEX)
        if (listed.build.package, listed.build.os, listed.build.arch) == ("torch", "linux", "x86_64")
    ]
    rows = sorted(parallel_map(partial(row_of, client), wheels, jobs=4), key=lambda row: row.version)
    write_atomically(TARGET, with_rows(new_file(COMMENT, DEFAULTS), CallSites, rows))


if __name__ == "__main__":
    main()
