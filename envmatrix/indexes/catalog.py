"""What the wheel folders and indexes hold. The network's libraries are loaded only once it is needed."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from packaging.version import InvalidVersion, Version

from envmatrix.errors import UnavailableError
from envmatrix.indexes import wheel_facts
from envmatrix.indexes.sources import Sources
from envmatrix.matrix.load import cache_folder
from envmatrix.util.files import write_atomically
from envmatrix.util.urls import file_name, is_local, local_path, unreachable, without_credentials
from envmatrix.versions import Flavour

if TYPE_CHECKING:
    import zipfile

    import requests

    from envmatrix.indexes.client import IndexFile

_PROBE_SECONDS = (3, 6)
_SDIST = re.compile(r"(.+)-([0-9][^-]*)\.(?:tar\.gz|tar\.bz2|tgz|zip)")
_WHEEL = re.compile(r"([^-]+)-([^-]+)-.+\.whl")


class Offer(Struct, frozen=True, kw_only=True):
    """A file that some source lists."""

    project: str
    version: Version
    url: str  # with the index's credentials
    sha256: str | None = None
    size: int | None = None
    requires_python: str | None = None

    @property
    def name(self) -> str:
        return file_name(self.url)


class Catalog:
    def __init__(self, sources: Sources, main_index: Callable[[], str]) -> None:
        self.sources = sources
        self._main_index = main_index  # asked for only when needed: it may start a process
        self._pages: dict[tuple[str, str], list[Offer]] = {}
        self._flavours: dict[str, Flavour | None] = {}
        self._hashes: dict[str, str] = {}
        self._answering: set[str] = set()
        self._stopping = False

    @cached_property
    def in_folders(self) -> dict[str, list[Offer]]:
        """By project, from every --find-links folder and page."""
        offers = defaultdict(list)
        for place in self.sources.find_links:
            for offer in self._linked(place):
                offers[offer.project].append(offer)
        return dict(offers)

    def on_indexes(self, project: str) -> list[Offer]:
        if self.sources.no_index:
            return []
        indexes = (self._main_index(), *self.sources.extra_index_urls)
        return [offer for index in indexes for offer in self.on_index(index, project)]

    def on_index(self, index: str, project: str) -> list[Offer]:
        from envmatrix.indexes.client import list_files

        if (index, project) not in self._pages:
            self._probe(f"{index.rstrip('/')}/{project}/")
            self._pages[index, project] = list(_offers(list_files(self._session, index, project)))
        return self._pages[index, project]

    def everywhere(self, projects: Sequence[str]) -> dict[str, list[Offer]]:
        if not projects:
            return {}
        from concurrent.futures import ThreadPoolExecutor

        self.on_indexes(projects[0])  # alone, so that the threads share one session and one probe
        with ThreadPoolExecutor(8) as pool:
            listed = zip(projects, pool.map(self.on_indexes, projects), strict=True)
            return {project: [*self.in_folders.get(project, ()), *offers] for project, offers in listed}

    def _probe(self, url: str) -> None:
        """Raise within seconds unless the address answers. The session's retries would take minutes."""
        host = "/".join(url.split("/")[:3])
        if is_local(url) or host in self._answering:
            return
        import requests

        session = self._session
        options: dict[str, Any] = {"proxies": session.proxies, "cert": session.cert}
        try:
            requests.head(url, timeout=_PROBE_SECONDS, verify=session.verify, **options)
        except requests.exceptions.SSLError:
            pass  # it answers; the session knows which hosts are trusted all the same
        except requests.RequestException:
            raise unreachable(url) from None
        self._answering.add(host)

    def flavour_of(self, url: str, package: str, sha256: str | None) -> Flavour | None:
        """What the wheel says that it was built for; None if it does not say."""
        if url not in self._flavours:
            self._flavours[url] = wheel_facts.flavour_of(self._version_file(url, package, sha256))
        return self._flavours[url]

    def _version_file(self, url: str, package: str, sha256: str | None) -> str:
        """Kept by the wheel's hash, since reading a remote wheel takes longer than the whole lock."""
        copy = (
            cache_folder() / "wheels" / f"{sha256}.txt"
            if re.fullmatch(r"[0-9a-f]{64}", sha256 or "")
            else None
        )
        if copy:
            with contextlib.suppress(OSError):
                return copy.read_text(encoding="utf-8")
        member = f"{package}/version.py"
        with self.archive(url) as archive:
            text = archive.read(member).decode(errors="replace") if member in archive.NameToInfo else ""
        if copy:
            with contextlib.suppress(UnavailableError):
                write_atomically(copy, text)
        return text

    def sha256_of(self, url: str) -> str:
        import hashlib

        if url not in self._hashes:
            digest = hashlib.sha256()
            with self.open(url) as stream:
                while not self._stopping and (chunk := stream.read(1 << 20)):
                    digest.update(chunk)
            self._hashes[url] = digest.hexdigest()
        return self._hashes[url]

    def hash_all(self, urls: Sequence[str]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(4)
        try:
            list(pool.map(self.sha256_of, urls))
        finally:
            self._stopping = True  # after Ctrl-C or an error, do not read on through gigabytes
            pool.shutdown(cancel_futures=True)
            self._stopping = False

    def size_of(self, url: str) -> int | None:
        if is_local(url):
            return local_path(url).stat().st_size
        with contextlib.suppress(OSError, ValueError, KeyError):
            answer = self._session.head(self.signed(url), timeout=_PROBE_SECONDS, allow_redirects=True)
            return int(answer.headers["Content-Length"]) if answer.ok else None
        return None

    def open(self, url: str) -> "contextlib.AbstractContextManager[Any]":
        if is_local(url):
            return local_path(url).open("rb")
        from envmatrix.indexes.client import open_stream

        return open_stream(self._session, self.signed(url))

    def signed(self, url: str) -> str:
        return with_credentials(url, self.sources.places)

    @contextlib.contextmanager
    def archive(self, url: str) -> Iterator["zipfile.ZipFile"]:
        import zipfile

        if not is_local(url):
            from envmatrix.indexes.client import open_archive

            with open_archive(self._session, self.signed(url)) as archive:
                yield archive
            return
        try:
            with zipfile.ZipFile(local_path(url)) as archive:
                yield archive
        except zipfile.BadZipFile:
            raise UnavailableError(
                f"{local_path(url)} is damaged.", "Download it again, or remove it."
            ) from None

    def _linked(self, place: str) -> Iterator[Offer]:
        if is_local(place) and (folder := local_path(place)).is_dir():
            described = (_offer(path.as_uri()) for path in sorted(folder.iterdir()) if path.is_file())
            return filter(None, described)
        from envmatrix.indexes.client import list_links

        self._probe(place)
        return _offers(list_links(self._session, place))

    @cached_property
    def _session(self) -> "requests.Session":
        from envmatrix.indexes.client import open_pip_session

        return open_pip_session(self.sources)


def with_credentials(url: str, known: Iterable[str]) -> str:
    """The address with the credentials of a known address on the same host."""
    origin = re.match(r"[\w+]+://[^/]*", url)
    for other in known:
        signed = re.search(r"(?:https?|ssh)://[^/\s]*@[^/\s]*", other)
        if origin and signed and without_credentials(signed[0]) == origin[0]:
            return signed[0] + url[origin.end() :]
    return url


def _offers(files: Iterable["IndexFile"]) -> Iterator[Offer]:
    for file in files:
        if offer := _offer(
            file.url, sha256=file.sha256, size=file.size, requires_python=file.requires_python
        ):
            yield offer


def _offer(url: str, **facts: Any) -> Offer | None:
    name = file_name(url)
    if not (parts := _WHEEL.fullmatch(name) or _SDIST.fullmatch(name)):
        return None
    try:
        version = Version(parts[2])
    except InvalidVersion:
        return None
    project = re.sub(r"[-_.]+", "-", parts[1]).lower()
    return (
        Offer(project=project, version=version, url=url, **facts)
        if re.fullmatch(r"[\w-]+", project)
        else None
    )
