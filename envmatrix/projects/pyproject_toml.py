"""A pyproject.toml: the standard table, uv's sources and indexes, and Poetry's dependencies."""

import re
import sys
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from envmatrix.errors import InputError
from envmatrix.projects.project import (
    Constraint,
    CudaChoice,
    Dependency,
    Include,
    IndexOption,
    PythonLimit,
    Statement,
    TorchPin,
    bad_line,
)
from envmatrix.projects.requirements_txt import STACK_PACKAGES, read_requirement
from envmatrix.projects.torch_index import torch_index
from envmatrix.resolver.resolution import Note

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


T = TypeVar("T")


class _Index(Struct):
    name: str = ""
    url: str = ""
    default: bool = False
    explicit: bool = False
    priority: str = ""


class _Source(Struct):
    """Where one package comes from, in uv's words or Poetry's."""

    version: str = "*"
    index: str = ""
    source: str = ""
    git: str = ""
    rev: str = ""
    tag: str = ""
    branch: str = ""
    subdirectory: str = ""
    url: str = ""
    path: str = ""
    extras: list[str] = []
    marker: str = ""
    markers: str = ""
    python: str = ""
    platform: str = ""
    extra: str = ""
    group: str = ""
    optional: bool = False

    @property
    def location(self) -> str:
        if not self.git:
            return self.url
        reference = self.rev or self.tag or self.branch
        folder = f"#subdirectory={self.subdirectory}" if self.subdirectory else ""
        return f"git+{self.git.removeprefix('git+')}{'@' if reference else ''}{reference}{folder}"


class _Uv(Struct, rename="kebab"):
    sources: dict[str, _Source | list[_Source]] = {}
    index: list[_Index] = []
    constraint_dependencies: list[str] = []


class _Poetry(Struct):
    dependencies: dict[str, str | _Source | list[_Source]] = {}
    source: list[_Index] = []


class _Tools(Struct):
    uv: _Uv = field(default_factory=_Uv)
    poetry: _Poetry = field(default_factory=_Poetry)
    setuptools: dict[str, Any] = {}


class _Metadata(Struct, rename="kebab"):
    dependencies: list[str] = []
    requires_python: str = ""
    dynamic: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}


class _Document(Struct):
    project: _Metadata | None = None
    tool: _Tools = field(default_factory=_Tools)


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        try:
            document = msgspec.convert(tomllib.loads(text), _Document)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line ([0-9]+)", str(error))
            place = f"{name}:{line[1]}" if line else name
            raise InputError(
                f"{place}: this is not a valid pyproject.toml ({error}).", "Correct it."
            ) from error
        self.tool = document.tool
        if not document.project and not self.tool.poetry.dependencies:
            hint = "Pass the project's requirements.txt, or name the packages."
            raise InputError(f"{name} has neither [project] nor [tool.poetry.dependencies].", hint)
        self.metadata = document.project or _Metadata()
        self.indexes = {index.name: index for index in (*self.tool.uv.index, *self.tool.poetry.source)}
        self.sources = {canonicalize_name(key): _listed(value) for key, value in self.tool.uv.sources.items()}

    def origin(self, pattern: str) -> str:
        """The TOML parser keeps no positions, so look the text up again."""
        found = re.search(pattern, self.text, re.MULTILINE)
        number = self.text.count("\n", 0, found.end()) + 1 if found else None
        return f"{self.name}:{number}" if number else self.name

    def value_origin(self, value: str) -> str:
        start = re.split("[\"']", value)[0]
        return self.origin(f"[\"']{re.escape(start)}\\\\?[\"']")

    def key_origin(self, key: str) -> str:
        return self.origin(f"^[ \\t]*[\"']?{re.escape(key)}[\"']?[ \\t]*=")

    def statements(self) -> Iterator[Statement]:
        if self.metadata.requires_python:
            yield _python_limit(self.metadata.requires_python, self.key_origin("requires-python"))
        for line in self.metadata.dependencies:
            for statement in read_requirement(line.strip(), self.value_origin(line)):
                yield from self._with_uv_source(statement)
        for line in self.tool.uv.constraint_dependencies:
            limits = read_requirement(line.strip(), self.value_origin(line))
            yield from (Constraint(each) for each in limits if isinstance(each, TorchPin | Dependency))
        for key, value in self.tool.poetry.dependencies.items():
            for source in _listed(_Source(version=value) if isinstance(value, str) else value):
                yield from self._poetry_dependency(key, source)
        for index in self.indexes.values():
            if index.url and not index.explicit and index.priority != "explicit":
                yield self._index_option(index)
        yield from self._elsewhere()

    def _elsewhere(self) -> Iterator[Statement]:
        """Dependencies that the main list does not hold."""
        if "dependencies" in self.metadata.dynamic and not self.tool.poetry.dependencies:
            origin = self.key_origin("dynamic")
            match self.tool.setuptools:
                case {"dynamic": {"dependencies": {"file": str() | list() as files}}}:
                    yield from (Include(path=str(file), origin=origin) for file in _listed(files))
                case _:
                    hint = "Pass the requirements file that the build reads, or name the packages."
                    raise InputError(f"{origin}: the dependencies are worked out at build time.", hint)
        for extra, lines in self.metadata.optional_dependencies.items():
            for line in lines:
                if re.split(r"[^\w.-]", line.strip().lower())[0] in STACK_PACKAGES:
                    message = f"the extra `{extra}` is not read; give `{line}` as a SPEC if you want it."
                    yield Note("extra-not-read", f"{self.value_origin(line)}: {message}")

    def _index_option(self, index: _Index) -> IndexOption:
        is_main = index.default or index.priority == "default"
        origin = self.value_origin(index.url)
        return IndexOption(kind="index-url" if is_main else "extra-index-url", value=index.url, origin=origin)

    def _named_index(self, package: str, source: _Source, marker: str | None) -> Iterator[Statement]:
        index = self.indexes.get(source.index or source.source)
        if not index or not index.url:
            return
        option = self._index_option(index)
        if package not in STACK_PACKAGES:
            yield option  # a further index is searched before the main one
        elif (known := torch_index(replace(option, kind="index-url"))) and known.flavour:
            yield CudaChoice(flavour=known.flavour, marker=marker, origin=option.origin)

    def _with_uv_source(self, statement: Statement) -> Iterator[Statement]:
        if not isinstance(statement, TorchPin | Dependency):
            yield statement
            return
        name = statement.package if isinstance(statement, TorchPin) else statement.name or ""
        sources = [
            each for each in self.sources.get(canonicalize_name(name), []) if not (each.extra or each.group)
        ]
        for source in sources:
            marker = _all_of(statement.marker, source.marker)
            yield from self._named_index(name, source, marker)
            if source.location or source.path:
                yield from read_requirement(_line(name, source, marker), self.key_origin(name))
        if not any((each.location or each.path) and not each.marker for each in sources):
            yield statement

    def _poetry_dependency(self, key: str, source: _Source) -> Iterator[Statement]:
        origin = self.key_origin(key)
        if key.lower() == "python":
            yield _python_limit(_poetry_range(source.version), origin)
        elif not source.optional:
            clauses = re.findall(r"([=<>!~]+)([^,]+)", _poetry_range(source.python))
            marker = _all_of(
                source.markers,
                f'sys_platform == "{source.platform}"' if source.platform else None,
                *(f'python_version {operator} "{version}"' for operator, version in clauses),
            )
            yield from read_requirement(_line(key, source, marker), origin)
            yield from self._named_index(canonicalize_name(key), source, marker)


def read_pyproject(text: str, name: str) -> Iterator[Statement]:
    return _Reader(text, name).statements()


def _listed(value: T | list[T]) -> list[T]:
    return value if isinstance(value, list) else [value]


def _all_of(*markers: str | None) -> str | None:
    return " and ".join(f"({marker})" for marker in markers if marker) or None


def _line(name: str, source: _Source, marker: str | None) -> str:
    extras = f"[{','.join(source.extras)}]" if source.extras else ""
    if source.path:
        line = f"{'' if re.match('[./]|.:', source.path) else './'}{source.path}{extras}"
    elif source.location:
        line = f"{name}{extras} @ {source.location}"
    else:
        line = f"{name}{extras}{_poetry_range(source.version)}"
    return f"{line} ; {marker}" if marker else line


def _python_limit(versions: str, origin: str) -> PythonLimit:
    try:
        return PythonLimit(specifier=SpecifierSet(versions), origin=origin)
    except InvalidSpecifier as error:
        raise bad_line(origin, versions, "is not a range of Pythons", "Write it as `>=3.9`.") from error


def _poetry_range(versions: str) -> str:
    """`^1.2` and `~1.2` in pip's words. Of `A || B`, which pip cannot say, the last is taken."""
    clauses = []
    for operator, version in re.findall(r"([=<>!~^]*)\s*([^\s,]+)", versions.split("|")[-1]):
        release = re.match(r"[0-9]{1,9}(\.[0-9]{1,9})*", version)
        if operator in ("^", "~") and release:
            parts = [int(part) for part in release[0].split(".")]
            first_set = next((place for place, part in enumerate(parts) if part), len(parts) - 1)
            place = first_set if operator == "^" else min(1, len(parts) - 1)
            clauses += [f">={version}", f"<{'.'.join(map(str, [*parts[:place], parts[place] + 1]))}"]
        elif version != "*":
            clauses.append(f"{'==' if operator in ('', '=') else operator}{version}")
    return ",".join(clauses)
