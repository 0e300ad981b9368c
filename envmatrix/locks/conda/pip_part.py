"""The part of a conda environment that pip installs, and what of its sources conda-lock can honour."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from envmatrix.credentials import without_credentials
from envmatrix.errors import InputError
from envmatrix.indexes.catalog import Catalog
from envmatrix.indexes.pip_config import as_urls, read_pip_settings
from envmatrix.locks.uv.run import scratch_uv
from envmatrix.locks.wheels.bounds import without_gaps
from envmatrix.matrix.rows import PACKAGES
from envmatrix.projects.project import Dependency, Project
from envmatrix.query import Problem
from envmatrix.resolver.resolution import Note
from envmatrix.util.urls import is_local


class PipPart:
    def __init__(self, problem: Problem) -> None:
        self._project = problem.project
        self._wanted = [
            each
            for each in problem.project.dependencies
            if each.name and each.name not in PACKAGES and not each.from_conda
        ]
        settings = read_pip_settings().sources
        # A folder in pip's settings is mostly a cache of this machine, so it gets a note and no refusal.
        remote = tuple(url for url in settings.extra_index_urls if not is_local(url))
        usable = replace(settings, extra_index_urls=remote, find_links=(), no_index=False)
        self._skips_folders = usable != settings
        self.sources = usable.overlaid(as_urls(problem.sources))
        self._catalog = Catalog(self.sources, lambda: self._main_index)

    @property
    def indexes(self) -> list[str]:
        """Those that conda-lock can read."""
        return [url for url in self._named_indexes if not is_local(url)]

    @property
    def _named_indexes(self) -> list[str]:
        return [url for url in (self.sources.index_url, *self.sources.other_indexes) if url]

    def notes(self) -> Iterator[Note]:
        yield from _left_out(self._project)
        if self._skips_folders and self._wanted:
            yield Note("option-ignored", "conda-lock cannot read the folders that pip's settings name.")

    def dependencies(self) -> list[Dependency]:
        self.require_same_source(each.name for each in self._wanted if each.name and "://" not in each.text)
        return list(without_gaps(self._wanted, self._catalog))

    def require_same_source(self, packages: Iterable[str]) -> None:
        """Raise if conda-lock, which takes the best version on any index, could miss a package's source."""
        names, sources = sorted(set(packages)), self.sources
        self._catalog.require_readable(sources.other_indexes, names)
        for name in names:
            if sources.indexes_of(name):
                place = "an index of its own"
            elif sources.no_index or self._is_in_a_folder(name):
                place = "a wheel folder"
            elif sources.first_index and self._is_on_several_indexes(name):
                place = "the first of several indexes that have it"
            else:
                continue
            raise InputError(
                f"The project takes {name} from {place}, which conda-lock cannot do.",
                f"Lock for pip (leave out --source), or write `{name} @ ADDRESS` with its wheel's address.",
            )

    def _is_in_a_folder(self, name: str) -> bool:
        local = filter(is_local, self._named_indexes)
        return name in self._catalog.in_folders or any(self._catalog.on_index(url, name) for url in local)

    def _is_on_several_indexes(self, name: str) -> bool:
        indexes = {*self.sources.other_indexes, self.sources.index_url or self._main_index}
        return sum(bool(self._catalog.on_index(index, name)) for index in indexes) > 1

    @cached_property
    def _main_index(self) -> str:
        with scratch_uv(self.sources) as uv:
            return uv.main_index


def _left_out(project: Project) -> Iterator[Note]:
    """A note on each input that a conda lock does not apply."""
    for dependency in project.dependencies:
        text, origin = without_credentials(dependency.text), dependency.origin
        if dependency.name is None:
            yield Note("not-locked", f"{origin}: install {text} with pip afterwards; it is not locked.")
        elif dependency.name in PACKAGES:
            yield Note("extras-ignored", f"{origin}: conda has no extras, so name what {text} adds.")
    if project.constraints:
        message = "in a conda lock, constraints limit only torch and its companions."
        yield Note("constraints-ignored", f"{project.constraints[0].origin}: {message}")
    if project.overrides:
        yield Note("overrides-ignored", f"{project.overrides[0].origin}: conda-lock applies no overrides.")
