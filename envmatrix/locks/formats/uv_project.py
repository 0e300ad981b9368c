"""The `uv` format: a pyproject.toml under which `uv sync` keeps the chosen builds."""

from typing import Any

from envmatrix.indexes.wheel_tags import WheelPlatform
from envmatrix.locks.formats.text import header, toml_lines, toml_value, workaround_comments
from envmatrix.locks.packages import Lock, LockedPackage
from envmatrix.matrix.rows import PACKAGES
from envmatrix.resolver.install_command import index_url
from envmatrix.util.urls import is_local, local_path, without_credentials

FILE = "pyproject.toml"


def uv_project_files(lock: Lock) -> dict[str, str]:
    project = {"name": "torch-environment", "version": "0", "requires-python": f"=={lock.stack.python}.*"}
    dependencies = "".join(_dependency(lock, package) for package in lock.packages)
    indexes = _indexes(lock)
    sources = {package.name: source for package in lock.packages if (source := _source(lock, package))}
    parts = [
        header(lock, "uv sync")
        + "#\n# For a project of your own, copy the dependencies and the [tool.uv] tables.\n",
        f"[project]\n{toml_lines(project)}dependencies = [\n{dependencies}]\n",
        f"[tool.uv]\n{toml_lines(_settings(lock))}",
        *([f"[tool.uv.sources]\n{toml_lines(sources)}"] if sources else []),
        *(f"[[tool.uv.index]]\n{toml_lines(index)}" for index in indexes),
    ]
    return {FILE: "\n".join(parts)}


def _dependency(lock: Lock, package: LockedPackage) -> str:
    comments = "".join(f"    {line}\n" for line in workaround_comments(lock, package.name).splitlines())
    # Unlike ==, === lets no +local version through.
    operator = (
        "==="
        if package.name in PACKAGES and "+" not in str(package.version) and lock.named_sources.places
        else "=="
    )
    requirement = f"{package.name}{operator}{package.version}" if package.files else package.name
    return f"{comments}    {toml_value(requirement)},\n"


def _settings(lock: Lock) -> dict[str, Any]:
    """The [tool.uv] table. uv does not read pip's settings, so those that the lock used are written here."""
    sources = lock.sources
    links = [url for url in sources.find_links if not is_local(url) or url in lock.named_sources.find_links]
    return {
        "package": False,
        "environments": [WheelPlatform.of(lock.stack).marker],
        "no-index": sources.no_index or None,
        "find-links": list(map(without_credentials, links)) or None,
        "index-strategy": "unsafe-best-match" if _extra_indexes(lock) else None,
    }


def _extra_indexes(lock: Lock) -> list[str]:
    on_disk = bool(lock.local_files)
    return [url for url in lock.sources.extra_index_urls if on_disk or not is_local(url)]


def _indexes(lock: Lock) -> list[dict[str, Any]]:
    """The [[tool.uv.index]] tables. PyTorch's is explicit, so it serves only packages that name it."""
    explicit = dict(filter(None, (_torch_index(lock, package) for package in lock.packages)))
    indexes: list[dict[str, Any]] = [
        {"name": name, "url": url, "explicit": True} for name, url in explicit.items()
    ]
    if not lock.sources.no_index:
        indexes += [{"url": without_credentials(url)} for url in _extra_indexes(lock)]
        if lock.sources.index_url:
            indexes.append({"url": without_credentials(lock.sources.index_url), "default": True})
    return indexes


def _torch_index(lock: Lock, package: LockedPackage) -> tuple[str, str] | None:
    build = next((build for build in lock.stack.builds if build.package == package.name), None)
    url = build and index_url(build, lock.sources.torch_index_url)
    if not (build and url) or package.kind != "torch-index" or lock.sources.no_index:
        return None
    return f"pytorch-{build.flavour or 'any'}", without_credentials(url)


def _source(lock: Lock, package: LockedPackage) -> dict[str, Any] | None:
    if index := _torch_index(lock, package):
        return {"index": index[0]}
    if package.kind == "git":
        return {"git": package.url, "rev": package.commit, "subdirectory": package.subdirectory}
    if package.kind == "directory":
        return {"path": local_path(str(package.url)).as_posix(), "editable": True}
    url = package.files[0].url
    if package.kind == "index" and not (package.name in PACKAGES and is_local(url)):
        return None
    return (
        {"path": local_path(url).as_posix()}
        if is_local(url)
        else {"url": url, "subdirectory": package.subdirectory}
    )
