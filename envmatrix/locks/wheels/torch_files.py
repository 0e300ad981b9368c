"""Finding the files of exactly the chosen builds, and no others that bear the same name."""

from collections.abc import Sequence

from msgspec.structs import replace
from packaging.version import Version

from envmatrix.errors import UnavailableError
from envmatrix.indexes.catalog import Catalog, Offer
from envmatrix.indexes.wheel_tags import WheelPlatform
from envmatrix.locks.packages import LockedPackage
from envmatrix.matrix.rows import Build, Row
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.install_command import index_url
from envmatrix.util.urls import file_name, is_local, without_credentials
from envmatrix.versions import Dotted, Flavour


class BuildAbsentError(Exception):
    """No source holds this build for this platform and Python."""

    def __init__(self, build: Build, platform: WheelPlatform) -> None:
        self.build = build
        self.platform = platform


class TorchFiles:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.torch_index_error: UnavailableError | None = None
        self.passed_over: dict[str, str] = {}  # a wheel folder's file -> the flavour that it really is

    def in_folders(self, build: Build, platform: WheelPlatform) -> list[Offer]:
        offers = self._named(self._catalog.in_folders.get(build.package, ()), build, platform)
        if build.channel == "pytorch" and not build.file:
            offers = [offer for offer in offers if offer.version.local]
        return self._genuine(offers, build)

    def locate(self, build: Build, platform: WheelPlatform) -> list[Offer]:
        """The build's wheels in a folder or on PyTorch's index. None for PyPI's, which uv finds faster."""
        offers = self.in_folders(build, platform)
        if not offers and build.channel == "pytorch":
            offers = self._genuine(self._named(self._listed(build), build, platform), build)[:1]
        if not offers and (build.channel == "pytorch" or self._catalog.sources.no_index):
            raise BuildAbsentError(build, platform)
        return offers

    def require_listed(self, build: Build, platform: WheelPlatform) -> None:
        if not self.locate(build, platform) and not self._named(self._listed(build), build, platform):
            raise BuildAbsentError(build, platform)

    def check(self, locked: LockedPackage, build: Build) -> None:
        """Raise if uv took another flavour under the build's name. PyPI's own files are the matrix's."""
        sources = self._catalog.sources
        mirrored = sources.index_url or not all(map(is_local, sources.extra_index_urls))
        for file in locked.files:
            if (mirrored or is_local(file.url)) and (
                other := self._other_flavour(file.url, build, file.sha256)
            ):
                raise UnavailableError(
                    f"{file.url} is a {other} build; PyPI's file of that name is {build.flavour}.",
                    "Name a true mirror of PyPI with --index-url, or ask for that build with --cuda.",
                )

    def has_local_variant(self, locked: LockedPackage) -> bool:
        """Whether pip, shown the wheel folders, would prefer another file to the locked one."""
        offers = self._catalog.in_folders.get(locked.name, ())
        from_folder = any(file_name(file.url) == offer.name for file in locked.files for offer in offers)
        return from_folder and any(
            offer.version.local and offer.version.public == locked.version for offer in offers
        )

    def without_absent(self, matrix: Matrix, absent: BuildAbsentError) -> Matrix:
        """The matrix, with the builds of that build's index cut down to the wheels that can be had."""
        missing, platform = absent.build, absent.platform

        def held(build: Build) -> Build | None:
            if _index_page(build) != _index_page(missing):
                return build
            pythons = [python for python in matrix.pythons if build.serves(python)]
            pythons = [python for python in pythons if self._holds(build, platform, python)]
            if build.key == missing.key:
                pythons = [python for python in pythons if python != platform.python.series]
            return replace(build, pythons=tuple(pythons), min_python=None) if pythons else None

        builds = list(filter(None, map(held, matrix.rows(Build))))

        def read_topic(kind: type[Row]) -> Sequence[Row]:
            return builds if kind is Build else matrix.rows(kind)

        return Matrix(read_topic)

    def _holds(self, build: Build, platform: WheelPlatform, python: Dotted) -> bool:
        platform = replace(platform, python=python)
        return bool(self.in_folders(build, platform) or self._named(self._listed(build), build, platform))

    def _listed(self, build: Build) -> list[Offer]:
        catalog, sources = self._catalog, self._catalog.sources
        if build.channel != "pytorch":
            return [offer for offer in catalog.on_indexes(build.package) if not offer.version.local]
        offers: list[Offer] = []
        folder = index_url(build, sources.torch_index_url)
        if folder and not self.torch_index_error and (sources.torch_index_url or not sources.no_index):
            try:
                offers += catalog.on_index(folder.removesuffix("/."), build.package)
            except UnavailableError as error:
                self.torch_index_error = error
        if not any(offer.version.public == str(build.version) for offer in offers) and not sources.no_index:
            # A company's index often holds PyTorch's wheels beside PyPI's.
            for index in filter(None, (sources.index_url, *sources.extra_index_urls)):
                offers += [offer for offer in catalog.on_index(index, build.package) if offer.version.local]
        return offers

    @staticmethod
    def _named(offers: Sequence[Offer], build: Build, platform: WheelPlatform) -> list[Offer]:
        """Those that the build's name fits: first any that spell out its flavour, then the latest rebuild."""
        spellings = (build.version, Version(f"{build.version}+{build.flavour or 'none'}"))
        named = [offer for offer in offers if offer.version in spellings and platform.accepts(offer.name)]
        named = [offer for offer in named if offer.version.local] or named
        return sorted(named, key=lambda offer: (offer.name.count("-"), offer.name), reverse=True)

    def _genuine(self, offers: Sequence[Offer], build: Build) -> list[Offer]:
        """A name without a +flavour says nothing, so such a wheel is opened."""
        kept = []
        for offer in offers:
            if not offer.version.local and (other := self._other_flavour(offer.url, build, offer.sha256)):
                self.passed_over[without_credentials(offer.url)] = str(other)
            else:
                kept.append(offer)
        return kept

    def _other_flavour(self, url: str, build: Build, sha256: str | None) -> Flavour | None:
        if build.flavour is None or build.os in ("macos", "any"):
            return None
        found = self._catalog.flavour_of(url, build.package, sha256)
        return None if found == build.flavour else found


def _index_page(build: Build) -> tuple[object, ...]:
    """Builds that one page of one index lists for one platform."""
    return (build.package, build.os, build.arch, build.channel, index_url(build))
