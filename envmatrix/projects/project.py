"""What a user's specs and files ask for: each reader's statements, and their sum, a `Project`."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from packaging.specifiers import SpecifierSet

from envmatrix.errors import InputError
from envmatrix.indexes.sources import Sources
from envmatrix.matrix.rows import Package
from envmatrix.resolver.request import Request
from envmatrix.resolver.resolution import Note
from envmatrix.util.urls import without_credentials
from envmatrix.versions import Flavour

_QUOTED_CHARACTERS = 100


class Dependency(Struct, frozen=True, kw_only=True):
    """A requirement on a package outside the stack."""

    name: str | None  # normalised; None for a URL or path that does not say
    text: str  # a line for pip, without options
    origin: str  # `requirements.txt:3`
    marker: str | None = None
    from_conda: bool = False  # pip's words for one of `conda_dependencies`


class Project(Struct, frozen=True, kw_only=True):
    request: Request = field(default_factory=Request)  # the stack's packages, Python and CUDA
    dependencies: tuple[Dependency, ...] = ()
    constraints: tuple[Dependency, ...] = ()
    conda_dependencies: tuple[Dependency, ...] = ()  # `text` is a conda match spec
    sources: Sources = field(default_factory=Sources)
    notes: tuple[Note, ...] = ()
    files: tuple[Path, ...] = ()  # every file that was read, which no output may replace


class TorchPin(Struct, frozen=True, kw_only=True):
    package: Package
    specifier: SpecifierSet
    origin: str
    flavour: Flavour | None = None
    marker: str | None = None
    from_conda: bool = False


class CudaChoice(Struct, frozen=True, kw_only=True):
    flavour: Flavour
    origin: str
    marker: str | None = None
    toolkit_only: bool = False  # `cudatoolkit=`: it yields to whatever names torch's own build


class PythonLimit(Struct, frozen=True, kw_only=True):
    specifier: SpecifierSet
    origin: str


class CondaPackage(Struct, frozen=True):
    dependency: Dependency


class IndexOption(Struct, frozen=True, kw_only=True):
    kind: Literal["index-url", "extra-index-url", "find-links", "no-index"]
    value: str
    origin: str


class Include(Struct, frozen=True, kw_only=True):
    path: str
    origin: str
    constraints: bool = False


class LocalPath(Struct, frozen=True, kw_only=True):
    """A folder or archive to install, as the file spells it."""

    path: str
    origin: str
    extras: str = ""
    marker: str | None = None


class Constraint(Struct, frozen=True):
    """Limits a package without asking for it."""

    limit: TorchPin | Dependency


Statement = (
    TorchPin
    | CudaChoice
    | PythonLimit
    | Dependency
    | CondaPackage
    | IndexOption
    | Include
    | LocalPath
    | Constraint
    | Note
)


def quoted(line: str) -> str:
    """A user's line for a message: short, and without the credentials of its URLs."""
    text = without_credentials(" ".join(line.split()))
    return f"`{text[:_QUOTED_CHARACTERS]}{'...' if len(text) > _QUOTED_CHARACTERS else ''}`"


def bad_line(origin: str, line: str, problem: str, hint: str) -> InputError:
    return InputError(f"{origin}: {quoted(line)} {problem}.", hint)
