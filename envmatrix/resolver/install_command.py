"""Where a build is downloaded, and the command that installs a stack."""

from collections.abc import Sequence

from envmatrix.matrix.rows import Build
from envmatrix.resolver.resolution import Stack
from envmatrix.util.shell import Shell, command_line, default_shell
from envmatrix.util.urls import without_credentials
from envmatrix.versions import Dotted

TORCH_INDEX = "https://download.pytorch.org/whl"


def index_url(build: Build, torch_index_url: str | None = None) -> str | None:
    """The build's folder on PyTorch's index or its mirror; None for other channels. Keeps credentials."""
    if build.channel != "pytorch":
        return None
    root = (torch_index_url or TORCH_INDEX).rstrip("/")
    folder = build.folder or str(build.flavour)
    return root if folder == "." or root.endswith(f"/{folder}") else f"{root}/{folder}"


def wheel_tag(python: Dotted, os: str) -> str:
    """The Python and ABI part of a wheel's name, such as cp37-cp37m."""
    name = f"cp{python.major}{python.minor}"
    if python.major == 2:
        return f"{name}-{name}mu" if os == "linux" else f"{name}-none"
    return f"{name}-{name}m" if python.minor < 8 else f"{name}-{name}"


def pip_requirement(build: Build, python: Dotted, torch_index_url: str | None = None) -> str:
    """A requirement that only this build can meet, whichever other indexes pip looks at."""
    if build.channel != "pytorch":
        return f"{build.package}=={build.version}"
    if build.file:  # without a +flavour in its version, only its address tells it from PyPI's
        name = build.file.format(tag=wheel_tag(python, build.os), python=f"cp{python.major}{python.minor}")
        return f"{index_url(build, torch_index_url)}/{name}"
    return f"{build.package}=={build.version}+{build.flavour}"


def conda_spec(build: Build) -> str:
    """Without the build string, the solver silently takes a CPU build."""
    name = "pytorch" if build.package == "torch" else build.package
    kind = f"cuda{build.cuda.major}{build.cuda.minor}" if build.cuda else "cpu"
    return f"{name}={build.version}=*{kind}*"


def install_command(
    stack: Stack,
    *,
    torch_index_url: str | None = None,
    shell: Shell | None = None,
    extra: Sequence[str] = (),
) -> str:
    """`extra` holds more requirements and options for the installer."""
    if stack.torch.channel == "conda-forge":
        words = ["conda", "create", "-n", "torch", "--override-channels", "-c", "conda-forge"]
        words += [f"python={stack.python}", *map(conda_spec, stack.builds), *extra]
    else:
        words = ["pip", "install", *(pip_requirement(b, stack.python, torch_index_url) for b in stack.builds)]
        words += extra
        indexes = (index_url(build, torch_index_url) for build in stack.builds if not build.file)
        words += [word for url in dict.fromkeys(indexes) if url for word in ("--extra-index-url", url)]
    return command_line(map(without_credentials, words), shell or default_shell(stack.torch.os))
