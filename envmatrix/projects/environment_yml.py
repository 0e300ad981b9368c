"""Reading conda's files: an environment.yml, or the list that `conda list --export` prints."""

import re
from collections.abc import Iterator

import yaml

from envmatrix.errors import InputError
from envmatrix.hosts.host import Host
from envmatrix.matrix.tables import Matrix
from envmatrix.projects.conda_spec import CLOSED_CHANNELS, closed_channel_note, read_conda_spec
from envmatrix.projects.project import (
    MAX_REQUIREMENTS,
    Statement,
    TorchPin,
    bad_line,
    quoted,
    too_many,
)
from envmatrix.projects.requirements_txt import MAX_CHARACTERS, read_line
from envmatrix.projects.selectors import selected
from envmatrix.resolver.resolution import Note

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_DEPTH = 20
_KNOWN_KEYS = {"name", "prefix", "channels", "dependencies"}
_SHAPE = "An environment.yml has `dependencies:`, a list of packages with at most a `pip:` list inside."
# https://HOST/CHANNEL/SUBDIR/NAME-VERSION-BUILD.conda, in an @EXPLICIT list
_PACKAGE_URL = re.compile(r"\S+/([^/]+)/[^/]+/([^/]+)-([^/-]+)-([^/-]+)\.(?:conda|tar\.bz2)")


def read_environment(matrix: Matrix, text: str, name: str, host: Host) -> list[Statement]:
    """A selector, such as `# [linux]`, becomes a marker, or is evaluated for `host` where none can stand."""
    sections = _sections(text, name)
    if "dependencies" not in sections:
        raise InputError(f"{name} has no `dependencies`.", _SHAPE)
    entries = [(entry, _pip_list(entry)) for entry in _items(sections["dependencies"], name)]
    # Counted first: aliases let a short file repeat a long list many times.
    if sum(len(pip.value) if pip else 1 for _, pip in entries) > MAX_REQUIREMENTS:
        raise too_many(name)
    lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text)  # as YAML counts them
    statements: list[Statement] = []
    for entry, pip in entries:
        for node in _items(pip, name) if pip else [entry]:
            line, origin = _text(node, name), _origin(node, name)
            read = read_line(line, origin) if pip else read_conda_spec(matrix, line, origin)
            statements += selected(read, lines[node.start_mark.line], origin, host)
    if "channels" in sections and any(isinstance(each, TorchPin) and each.from_conda for each in statements):
        channels = _items(sections["channels"], name)
        closed = [
            each for each in channels if _text(each, name).rstrip("/").split("/")[-1] in CLOSED_CHANNELS
        ]
        statements += [closed_channel_note(_origin(each, name)) for each in closed]
    for key in sorted(sections.keys() - _KNOWN_KEYS):
        where = " A `pip:` list belongs inside `dependencies`." if key == "pip" else ""
        statements.append(Note("option-ignored", f"{name}: {quoted(f'{key}:')} is not applied.{where}"))
    return _with_one_channel_note(statements)


def _pip_list(entry: yaml.Node) -> yaml.Node | None:
    is_pip = (
        isinstance(entry, yaml.MappingNode) and len(entry.value) == 1 and entry.value[0][0].value == "pip"
    )
    return entry.value[0][1] if is_pip else None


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
    if len(node.value) > MAX_CHARACTERS:
        raise bad_line(
            _origin(node, name),
            node.value[:MAX_CHARACTERS],
            "is too long",
            "Check that it is the right file.",
        )
    return str(node.value).strip()


def _origin(node: yaml.Node, name: str) -> str:
    return f"{name}:{node.start_mark.line + 1}"
