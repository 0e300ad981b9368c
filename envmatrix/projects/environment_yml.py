"""Reading conda's files (environment.yml, `conda list --export`) and its match specs."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

import yaml
from msgspec import Struct
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from envmatrix.errors import InputError
from envmatrix.matrix.rows import CondaName, Package
from envmatrix.matrix.tables import Matrix
from envmatrix.projects.project import (
    CondaPackage,
    CudaChoice,
    Dependency,
    PythonLimit,
    Statement,
    TorchPin,
    bad_line,
    quoted,
)
from envmatrix.projects.requirements_txt import read_line
from envmatrix.resolver.resolution import Note
from envmatrix.versions import CPU, Flavour

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_DEPTH = 20
_SHAPE = "An environment.yml has `dependencies:`, a list of packages with at most a `pip:` list inside."
# https://HOST/CHANNEL/SUBDIR/NAME-VERSION-BUILD.conda, in an @EXPLICIT list
_PACKAGE_URL = re.compile(r"\S+/([^/]+)/[^/]+/([^/]+)-([^/-]+)-([^/-]+)\.(?:conda|tar\.bz2)")

CLOSED_CHANNELS = ("pytorch", "pytorch-lts", "pytorch-nightly", "soumith")

_STACK_PACKAGES: dict[str, Package] = {
    "pytorch": "torch",
    "pytorch-gpu": "torch",
    "pytorch-cpu": "torch",
    "torchvision": "torchvision",
    "torchvision-cpu": "torchvision",
    "torchaudio": "torchaudio",
}
_SPEC = re.compile(
    r"(?:(?P<channel>\S+)::)?(?P<name>\w[\w.+-]*)"
    r"(?:(?P<version>(?: |[=<>!~]+)[\w.*+!]+(?:[,|][=<>!~]*[\w.*+!]+)*)(?:[ =](?P<build>[\w.*+]+))?)?"
    r"(?:\[(?P<keys>[^\]]*)\])?",
    re.ASCII,
)
# The pytorch channel writes py3.8_cuda11.0... or py38_cu110; conda-forge and defaults, cuda110py38...
_CLOSED_BUILD = re.compile(r"py[0-9.]+_+(?:cu|cpu)")


def read_environment(matrix: Matrix, text: str, name: str) -> list[Statement]:
    sections = _sections(text, name)
    if "dependencies" not in sections:
        raise InputError(f"{name} has no `dependencies`.", _SHAPE)
    statements: list[Statement] = []
    for entry in _items(sections["dependencies"], name):
        if isinstance(entry, yaml.MappingNode) and [key.value for key, _ in entry.value] == ["pip"]:
            for line in _items(entry.value[0][1], name):
                statements += read_line(_text(line, name), _origin(line, name))
        else:
            statements += read_conda_spec(matrix, _text(entry, name), _origin(entry, name))
    if "channels" in sections and any(isinstance(each, TorchPin) and each.from_conda for each in statements):
        channels = _items(sections["channels"], name)
        closed = [
            each for each in channels if _text(each, name).rstrip("/").split("/")[-1] in CLOSED_CHANNELS
        ]
        statements += [closed_channel_note(_origin(each, name)) for each in closed]
    return _with_one_channel_note(statements)


def read_conda_list(matrix: Matrix, text: str, name: str) -> list[Statement]:
    statements: list[Statement] = []
    for number, written in enumerate(text.split("\n"), 1):
        line, origin = written.partition("#")[0].strip(), f"{name}:{number}"
        if package := _PACKAGE_URL.fullmatch(line):
            line = "{}::{}={}={}".format(*package.groups())
        if line.endswith("=pypi_0"):
            statements += read_line(line.removesuffix("=pypi_0").replace("=", "=="), origin)
        elif line and line != "@EXPLICIT":
            statements += read_conda_spec(matrix, line, origin)
    return _with_one_channel_note(statements)


def _with_one_channel_note(statements: list[Statement]) -> list[Statement]:
    repeats = [each for each in statements if isinstance(each, Note) and each.id == "closed-channel"]
    return [
        each for each in statements if not isinstance(each, Note) or each.id != "closed-channel"
    ] + repeats[:1]


def _sections(text: str, name: str) -> dict[str, yaml.Node]:
    """The top-level keys with their YAML nodes, which know their line and do not turn 3.10 into 3.1."""
    try:
        _refuse_deep_nesting(text, name)
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or " ".join(str(error).split())
        place = f"{name}:{mark.line + 1}" if mark else name
        raise InputError(
            f"{place}: this is not YAML ({problem}).", "Check the indentation; use no tabs."
        ) from error
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{name} is not an environment.yml.", _SHAPE)
    return {key.value.lower(): value for key, value in root.value if isinstance(key, yaml.ScalarNode)}


def _refuse_deep_nesting(text: str, name: str) -> None:
    """Raise for nesting that would overflow libyaml's stack."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise InputError(f"{name} is nested too deeply to be an environment.yml.", _SHAPE)


def _items(node: yaml.Node, name: str) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.SequenceNode):
        yield from (item for item in node.value if item.value != "")
    elif node.value != "":
        raise InputError(f"{_origin(node, name)}: expected a list.", _SHAPE)


def _text(node: yaml.Node, name: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise InputError(f"{_origin(node, name)}: expected one name or package.", _SHAPE)
    return str(node.value).strip()


def _origin(node: yaml.Node, name: str) -> str:
    return f"{name}:{node.start_mark.line + 1}"


class MatchSpec(Struct, frozen=True, kw_only=True):
    channel: str | None
    name: str
    version: str  # with its operator
    build: str


def closed_channel_note(origin: str) -> Note:
    return Note(
        "closed-channel",
        f"{origin}: the `pytorch` conda channel is closed and gets no new releases. The same version's "
        "wheels replace its builds, or conda-forge's `pytorch` with `--source conda-forge`.",
    )


def build_flavour(build: str) -> Flavour | None:
    """What a build string of any channel says that it was compiled for."""
    match = re.search(r"cu(?:da_?)?([0-9]{1,2}\.[0-9]|[0-9]{2,3}(?![0-9.]))", build)
    if match:
        return Flavour(match[1] if "." in match[1] else f"cu{match[1]}")
    return CPU if "cpu" in build else None


def parse_spec(line: str, origin: str) -> MatchSpec:
    tidy = re.sub(r" ?([=<>!~,|]+) ?", r"\1", " ".join(line.split()))
    if not (match := _SPEC.fullmatch(tidy)):
        raise bad_line(
            origin, line, "is not a conda package", "Write it as `numpy`, `numpy=1.24` or `numpy>=1.24`."
        )
    keys = dict(re.findall(r"""(\w+)=['"]?((?<=['"])[^'"]*|[^,'"]*)""", match["keys"] or ""))
    return MatchSpec(
        channel=match["channel"],
        name=match["name"].lower(),
        version=keys.get("version") or (match["version"] or "").strip(),
        build=keys.get("build") or match["build"] or "",
    )


def read_conda_spec(matrix: Matrix, line: str, origin: str) -> Iterator[Statement]:
    spec = parse_spec(line, origin)
    row = conda_name(matrix, spec.name)
    if spec.name in _STACK_PACKAGES:
        yield from _read_torch(spec, origin)
    elif spec.name == "python":
        yield PythonLimit(specifier=_required_specifier(spec, origin), origin=origin)
    elif row and row.kind == "torch-runtime":
        yield from _read_cuda(spec, origin)
    else:
        yield CondaPackage(Dependency(name=spec.name, text=_portable(spec), origin=origin))
        # An exported line of a Python package has `py` in its build string.
        is_python = row.kind == "python" if row else "*" in spec.build or not spec.build or "py" in spec.build
        if is_python:
            name = canonicalize_name(row.pypi if row and row.pypi else spec.name)
            versions = _specifier(spec.version, exact=name == canonicalize_name(spec.name))
            yield Dependency(name=name, text=f"{name}{versions or ''}", origin=origin, from_conda=True)
        elif spec.name != "pip":
            yield Note("conda-only", f"{origin}: {spec.name} is not for pip, so only a conda lock holds it.")


def _portable(spec: MatchSpec) -> str:
    """The spec without its channel and exported build string, which hold on one channel and platform only."""
    build = spec.build if "*" in spec.build else ""
    version = f"={spec.version}" if spec.version[:1].isdigit() or spec.version == "*" else spec.version
    return f"{spec.name}{version or '=*'}={build}" if build else f"{spec.name}{version}"


def _read_torch(spec: MatchSpec, origin: str) -> Iterator[Statement]:
    if spec.channel in CLOSED_CHANNELS or _CLOSED_BUILD.match(spec.build):
        yield closed_channel_note(origin)
    yield TorchPin(
        package=_STACK_PACKAGES[spec.name],
        specifier=_required_specifier(spec, origin),
        flavour=CPU if spec.name.endswith("-cpu") else build_flavour(spec.build),
        origin=origin,
        from_conda=True,
    )


def _read_cuda(spec: MatchSpec, origin: str) -> Iterator[Statement]:
    version = re.fullmatch(r"={0,2}([0-9]{1,2}\.[0-9])(?:\.[0-9*]+|\*)*", spec.version)
    if spec.name == "cpuonly" or (spec.name == "pytorch-mutex" and spec.build == "cpu"):
        yield CudaChoice(flavour=CPU, origin=origin)
    elif re.fullmatch(r"cuda[0-9]{2,3}", spec.name):
        yield CudaChoice(flavour=Flavour(spec.name), origin=origin)
    elif version and spec.name in ("pytorch-cuda", "cudatoolkit", "cuda-version"):
        yield CudaChoice(flavour=Flavour(version[1]), origin=origin, toolkit_only=spec.name != "pytorch-cuda")
    if spec.name in ("cpuonly", "pytorch-cuda", "pytorch-mutex"):
        yield closed_channel_note(origin)


def _required_specifier(spec: MatchSpec, origin: str) -> SpecifierSet:
    specifier = _specifier(spec.version, exact=True)
    if specifier is None:
        problem = f"has a version, {quoted(spec.version)}, that is not one range"
        raise bad_line(
            origin, spec.name, problem, "Write one version or range, as in `=2.4` or `>=2.1,<2.5`."
        )
    return specifier


def _specifier(version: str, *, exact: bool) -> SpecifierSet | None:
    """conda's `=1.18` is pip's `==1.18.*`. Unless `exact`, so is `=1.18.5`: PyPI may add a fourth part."""
    clauses = []
    for clause in filter(None, version.split(",")):
        number = clause.lstrip("=<>!~")
        operator, bare = clause.removesuffix(number), number.rstrip(".*")
        if not bare:
            continue
        if operator not in ("", "=", "==", "!="):
            clauses.append(operator + bare)
            continue
        is_prefix = bare != number or (operator in ("", "=") and not (exact and bare.count(".") > 1))
        wildcard = ".*" if is_prefix and re.fullmatch(r"[0-9.]+", bare) else ""
        clauses.append(f"{'!=' if operator == '!=' else '=='}{bare}{wildcard}")
    try:
        return SpecifierSet(",".join(clauses))
    except InvalidSpecifier:
        return None


def conda_name(matrix: Matrix, name: str) -> CondaName | None:
    """The row for a conda package's name. One that spells the name out wins over a pattern."""
    rows = matrix.rows(CondaName)
    exact = (row for row in rows if name in row.names)
    matching = (row for row in rows if any(fnmatchcase(name, each) for each in row.names if "*" in each))
    return next(exact, None) or next(matching, None)
