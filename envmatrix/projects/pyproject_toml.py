"""Reading a pyproject.toml: the standard tables here, and uv's and Poetry's in modules of their own."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from envmatrix.errors import InputError
from envmatrix.matrix.rows import PACKAGES
from envmatrix.projects.poetry import poetry_statements
from envmatrix.projects.project import Include, PythonLimit, Statement, quoted
from envmatrix.projects.pyproject_file import PyprojectFile, listed, package_of, python_range
from envmatrix.projects.uv_tables import uv_statements
from envmatrix.resolver.resolution import Note


def read_pyproject(text: str, path: Path, read: Callable[[Path], str]) -> Iterator[Statement]:
    """`read` gives the text of the other files that the project consists of."""
    file = PyprojectFile(text, path)
    if file.project is None and not file.tool.poetry.dependencies:
        hint = "Pass the project's requirements.txt, or name the packages."
        raise InputError(f"{path} has neither [project] nor [tool.poetry.dependencies].", hint)
    if versions := file.metadata.requires_python:
        origin = file.key_origin("requires-python")
        yield PythonLimit(ranges=(python_range(versions, origin),), origin=origin)
    yield from uv_statements(file, read)
    yield from poetry_statements(file)
    yield from _dynamic_dependencies(file)
    yield from _not_read(file)


def _dynamic_dependencies(file: PyprojectFile) -> Iterator[Statement]:
    if "dependencies" not in file.metadata.dynamic or file.tool.poetry.dependencies:
        return
    origin = file.key_origin("dynamic")
    match file.tool.setuptools:
        case {"dynamic": {"dependencies": {"file": str() | list() as names}}}:
            yield from (Include(path=str(name), origin=origin) for name in listed(names))
        case _:
            hint = "Pass the requirements file that the build reads, or name the packages."
            raise InputError(f"{origin}: the dependencies are worked out at build time.", hint)


def _not_read(file: PyprojectFile) -> Iterator[Note]:
    for extra, lines in file.metadata.optional_dependencies.items():
        for line in filter(_is_stack_package, lines):
            message = f"the extra `{extra}` is not read; give `{line}` as a SPEC if you want it."
            yield Note("extra-not-read", f"{file.value_origin(line)}: {message}")
    poetry = file.tool.poetry
    groups: list[tuple[str, Sequence[object]]] = [
        *file.groups.items(),
        *((name, list(group.dependencies)) for name, group in poetry.group.items()),
        ("dev", [*poetry.dev_dependencies, *file.uv.dev_dependencies]),
    ]
    for name, entries in groups:
        if lines := [entry for entry in entries if isinstance(entry, str)]:
            example = quoted(next(filter(_is_stack_package, lines), lines[0]))
            message = (
                f"the group `{name}` is not read; give what you want of it, such as {example}, as a SPEC."
            )
            yield Note("group-not-read", f"{file.path}: {message}")
    if "source" in file.tool.pdm:
        yield Note("option-ignored", f"{file.path}: PDM's sources are not applied; pass --index-url.")


def _is_stack_package(line: str) -> bool:
    return package_of(line) in PACKAGES
