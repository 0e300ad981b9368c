"""Finding the files of exactly the chosen builds, and no others that bear the same name."""

from collections.abc import Sequence

from msgspec.structs import replace
from packaging.version import Version

from envmatrix.errors import UnavailableError
from envmatrix.indexes.catalog import Offer, Stock
from envmatrix.indexes.wheel_tags import WheelTarget
from envmatrix.locks.packages import Pin
from envmatrix.matrix.rows import Build, Row
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.install_command import index_url
from envmatrix.util.urls import file_name, is_local, without_credentials
from envmatrix.versions import Dotted, Flavour


class AbsentError(Exception):
    """No source holds this build for this platform and Python."""

    def __init__(self, build: Build, target: WheelTarget) -> None:
        self.build = build
        self.target = target


class FamilyFiles:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self.torch_index_error: UnavailableError | None = None
        self.passed_over: dict[str, str] = {}  # a wheel folder's file -> the flavour that it really is

    def in_folders(self, build: Build, target: WheelTarget) -> list[Offer]:
        offers = self._named(self._stock.in_folders.get(build.package, ()), build, target)
        if build.channel == "pytorch" and not build.file:
            offers = [offer for offer in offers if offer.version.local]
        return self._genuine(offers, build)

    def locate(self, build: Build, target: WheelTarget) -> list[Offer]:
        """The build's wheels in a folder or on PyTorch's index. None for PyPI's, which uv finds faster."""
        offers = self.in_folders(build, target)
        if not offers and build.channel == "pytorch":
            offers = self._genuine(self._named(self._listed(build), build, target), build)[:1]
        if not offers and (build.channel == "pytorch" or self._stock.sources.no_index):
            raise AbsentError(build, target)
        return offers

    def require_listed(self, build: Build, target: WheelTarget) -> None:
        if not self.locate(build, target) and not self._named(self._listed(build), build, target):
            raise AbsentError(build, target)

    def check(self, pin: Pin, build: Build) -> None:
        """Raise if uv took another flavour under the build's name. PyPI's own files are the matrix's."""
        sources = self._stock.sources
        mirrored = sources.index_url or not all(map(is_local, sources.extra_index_urls))
        for file in pin.files:
            if (mirrored or is_local(file.url)) and (
                other := self._other_flavour(file.url, build, file.sha256)
            ):
                raise UnavailableError(
                    f"{file.url} is a {other} build; PyPI's file of that name is {build.flavour}.",
                    "Name a true mirror of PyPI with --index-url, or ask for that build with --cuda.",
                )

    def has_rival(self, pin: Pin) -> bool:
        """Whether pip, shown the wheel folders, would prefer another file to the locked one."""
        offers = self._stock.in_folders.get(pin.name, ())
        from_folder = any(file_name(file.url) == offer.name for file in pin.files for offer in offers)
        return from_folder and any(
            offer.version.local and offer.version.public == pin.version for offer in offers
        )

    def without_absent(self, matrix: Matrix, absent: AbsentError) -> Matrix:
        """The matrix, with the builds of that build's index cut down to the wheels that can be had."""
        missing, target = absent.build, absent.target

        def held(build: Build) -> Build | None:
            if _shelf(build) != _shelf(missing):
                return build
            pythons = [python for python in matrix.pythons if build.serves(python)]
            pythons = [python for python in pythons if self._holds(build, target, python)]
            if build.key == missing.key:
                pythons = [python for python in pythons if python != target.python.series]
            return replace(build, pythons=tuple(pythons), min_python=None) if pythons else None

        builds = list(filter(None, map(held, matrix.rows(Build))))

        def read_topic(kind: type[Row]) -> Sequence[Row]:
            return builds if kind is Build else matrix.rows(kind)

        return Matrix(read_topic)

    def _holds(self, build: Build, target: WheelTarget, python: Dotted) -> bool:
        target = replace(target, python=python)
        return bool(self.in_folders(build, target) or self._named(self._listed(build), build, target))

    def _listed(self, build: Build) -> list[Offer]:
        stock, sources = self._stock, self._stock.sources
        if build.channel != "pytorch":
            return [offer for offer in stock.on_indexes(build.package) if not offer.version.local]
        offers: list[Offer] = []
        folder = index_url(build, sources.torch_index_url)
        if folder and not self.torch_index_error and (sources.torch_index_url or not sources.no_index):
            try:
                offers += stock.on_index(folder.removesuffix("/."), build.package)
            except UnavailableError as error:
                self.torch_index_error = error
        if not any(offer.version.public == str(build.version) for offer in offers) and not sources.no_index:
            # A company's index often holds PyTorch's wheels beside PyPI's.
            for index in filter(None, (sources.index_url, *sources.extra_index_urls)):
                offers += [offer for offer in stock.on_index(index, build.package) if offer.version.local]
        return offers

    @staticmethod
    def _named(offers: Sequence[Offer], build: Build, target: WheelTarget) -> list[Offer]:
        """Those that the build's name fits: first any that spell out its flavour, then the latest rebuild."""
        spellings = (build.version, Version(f"{build.version}+{build.flavour or 'none'}"))
        named = [offer for offer in offers if offer.version in spellings and target.accepts(offer.name)]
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
        found = self._stock.flavour_of(url, build.package, sha256)
        return None if found == build.flavour else found


def _shelf(build: Build) -> tuple[object, ...]:
    """Builds that one page of one index lists for one platform."""
    return (build.package, build.os, build.arch, build.channel, index_url(build))
