"""Reading simple indexes and the archives on them. No message holds an index's credentials."""

import contextlib
import hashlib
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote, unquote, urlsplit, urlunsplit
from urllib.request import url2pathname

import pypi_simple
import remotezip
import requests
import urllib3
from msgspec import Struct

from envmatrix.errors import InputError, UnavailableError
from envmatrix.indexes.sources import Sources
from envmatrix.util.urls import without_credentials

DEFAULT_INDEX = pypi_simple.PYPI_SIMPLE_ENDPOINT
TIMEOUT = (5, 60)  # seconds to connect, and between bytes
CONNECTIONS = 12
BACKOFF_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 30
_CHUNK_BYTES = 1 << 20
_MEMBER_LIMIT_BYTES = 200_000_000


class IndexFile(Struct, frozen=True, kw_only=True):
    name: str
    url: str  # holds the index's credentials, if it has any: show `public_url(url)`
    sha256: str | None = None
    size: int | None = None
    requires_python: str | None = None
    uploaded: datetime | None = None
    yanked: bool = False


class _Retry(urllib3.Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        return min(super().parse_retry_after(retry_after), _LONGEST_WAIT_SECONDS)


def open_session(*, cert: str | None = None) -> requests.Session:
    """A session that waits out 429 and 5xx, but soon gives up on a host that it cannot reach."""
    retry = _Retry(
        total=4,
        connect=1,
        other=0,
        status_forcelist=(429, 500, 502, 503, 504),
        backoff_factor=BACKOFF_SECONDS,
        raise_on_status=False,
    )
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=retry, pool_maxsize=CONNECTIONS))
    if cert:
        session.verify = cert
    return session


def public_url(url: str) -> str:
    """Without its user, password and query, any of which may be a secret."""
    return without_credentials(url).partition("?")[0]


def list_files(session: requests.Session, index_url: str, project: str) -> list[IndexFile]:
    """A project's files on a simple index, JSON or HTML; none if the index lacks the project."""
    if not re.match(r"(https?|file)://", index_url, re.IGNORECASE):
        raise InputError(
            f"{public_url(index_url).rpartition('@')[2]} is not the address of an index.",
            "Start it with https:// or file://.",
        )
    page_url = f"{index_url.rstrip('/')}/{project}/"
    with reading(page_url):
        if folder := _local_path(page_url):
            return _local_files(folder / "index.html" if (folder / "index.html").is_file() else folder)
        try:
            page = pypi_simple.PyPISimple(index_url, session=session).get_project_page(project, TIMEOUT)
        except pypi_simple.NoSuchProjectError:
            return []
        except requests.HTTPError as error:
            # PyTorch's index is an S3 bucket, which answers 403 for what it does not hold.
            if error.response is not None and "<Code>AccessDenied</Code>" in error.response.text:
                return []
            raise
        return _described(page, index_url)


def list_links(session: requests.Session, page_url: str) -> list[IndexFile]:
    """The files that a flat page or a local folder offers, as for pip's --find-links."""
    with reading(page_url):
        if path := _local_path(page_url):
            return _local_files(path)
        response = session.get(page_url, timeout=TIMEOUT)
        response.raise_for_status()
        return _files_of(response.content, response.url, page_url)


@contextlib.contextmanager
def open_archive(session: requests.Session, url: str) -> Iterator[zipfile.ZipFile]:
    """A wheel or .conda file, read by range request; downloaded whole only if the server has no ranges."""
    with reading(url), contextlib.ExitStack() as stack:
        if path := _local_path(url):
            yield stack.enter_context(zipfile.ZipFile(path))
            return
        try:
            archive = _by_ranges(session, url)
        except remotezip.RangeNotSupported:
            copy = stack.enter_context(tempfile.TemporaryFile())
            copy.writelines(_chunks(session, url))
            archive = zipfile.ZipFile(copy)
        yield stack.enter_context(archive)


def read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    """A file of the archive; nothing if it has none of that name."""
    try:
        member = archive.open(name)
    except KeyError:
        return b""
    with member:
        return member.read(_MEMBER_LIMIT_BYTES)


def sha256_of(session: requests.Session, url: str) -> str:
    """Reads the whole file: for an index that gives no hashes."""
    digest = hashlib.sha256()
    with open_stream(session, url) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            digest.update(chunk)
    return digest.hexdigest()


@contextlib.contextmanager
def open_stream(session: requests.Session, url: str) -> Iterator[IO[bytes]]:
    """A file from its start, for a reader that may stop early."""
    with reading(url):
        if path := _local_path(url):
            with path.open("rb") as file:
                yield file
            return
        with session.get(url, stream=True, timeout=TIMEOUT) as response:
            response.raise_for_status()
            response.raw.decode_content = True
            yield response.raw  # type: ignore[misc]


@contextlib.contextmanager
def reading(url: str) -> Iterator[None]:
    """Turns whatever goes wrong with an address into an error that is fit to show."""
    try:
        yield
    except (
        OSError,
        EOFError,
        ValueError,
        zlib.error,
        zipfile.BadZipFile,
        urllib3.exceptions.HTTPError,
        remotezip.RemoteZipError,
        pypi_simple.UnsupportedRepoVersionError,
    ) as error:
        problem, hint = _diagnosis(error)
        # Not chained: the cause's text holds the address with its credentials.
        raise UnavailableError(f"Cannot read {public_url(url)}: {problem}.", hint) from None


def _diagnosis(error: BaseException) -> tuple[str, str]:
    if isinstance(error, remotezip.RemoteIOError) and error.__context__:
        error = error.__context__
    if isinstance(error, requests.HTTPError) and error.response is not None:
        status = error.response.status_code
        hint = "Check the address and its credentials." if status in (401, 403, 404) else "Try again later."
        return f"the server answered {status}", hint
    if isinstance(error, requests.exceptions.SSLError):
        return "its certificate is not trusted", "Name your CA bundle in REQUESTS_CA_BUNDLE."
    if isinstance(error, requests.RequestException | urllib3.exceptions.HTTPError):
        return "no answer", "Check the address, the network and any proxy, or name a mirror."
    if isinstance(error, OSError) and error.strerror:
        return error.strerror, "Check the path and the free disk space."
    return "it is damaged, or not what an index serves", "Check the address, or try another mirror."


def _by_ranges(session: requests.Session, url: str) -> zipfile.ZipFile:
    # A small wheel then comes in one request, and a large one's whole table of contents.
    options = {
        "initial_buffer_size": 2 * _CHUNK_BYTES,
        "session": session,
        "timeout": TIMEOUT,
        "headers": {"Accept-Encoding": "identity"},
    }
    archive: zipfile.ZipFile
    try:
        archive = remotezip.RemoteZip(url, **options)
    except (remotezip.RemoteIOError, zipfile.BadZipFile):
        # Some CDNs refuse a range that is counted from the end.
        archive = remotezip.RemoteZip(url, support_suffix_range=False, allow_redirects=True, **options)
    return archive


def _chunks(session: requests.Session, url: str) -> Iterator[bytes]:
    with open_stream(session, url) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            yield chunk


def _local_path(url: str) -> Path | None:
    parts = urlsplit(url)
    return Path(url2pathname(parts.path)) if parts.scheme == "file" else None


def _local_files(path: Path) -> list[IndexFile]:
    if path.is_file():
        return _files_of(path.read_bytes(), path.as_uri(), "")
    return [IndexFile(name=file.name, url=file.as_uri()) for file in sorted(path.glob("*.*"))]


def _files_of(html: bytes, base_url: str, index_url: str) -> list[IndexFile]:
    return _described(pypi_simple.ProjectPage.from_html("", html, base_url), index_url)


def _described(page: pypi_simple.ProjectPage, index_url: str) -> list[IndexFile]:
    return [
        IndexFile(
            name=unquote(package.filename).strip().rpartition("/")[2],
            url=_with_credentials(package.url, index_url),
            sha256=package.digests.get("sha256"),
            size=package.size,
            requires_python=package.requires_python,
            uploaded=package.upload_time,
            yanked=package.is_yanked,
        )
        for package in page.packages
    ]


def _with_credentials(url: str, index_url: str) -> str:
    """A file on the index's own host needs the index's credentials; no other host may see them."""
    file, index = urlsplit(url), urlsplit(index_url)
    same_host = (file.scheme, file.netloc) == (index.scheme, index.netloc.rpartition("@")[2])
    # S3 reads a bare + as a space.
    path = file.path.replace("+", quote("+"))
    return urlunsplit(file._replace(netloc=index.netloc if same_host else file.netloc, path=path))


class _Unverified(requests.adapters.HTTPAdapter):
    """For a host that the user named as pip's trusted-host."""

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:  # type: ignore[override]
        return super().send(request, **{**options, "verify": False})


def open_pip_session(sources: Sources) -> requests.Session:
    session = open_session(cert=sources.cert)
    session.cert = sources.client_cert
    if sources.proxy:
        session.proxies = {"http": sources.proxy, "https": sources.proxy}
    for host in sources.trusted_hosts:
        for prefix in (f"https://{host}/", f"https://{host}:"):
            session.mount(prefix, _Unverified())
    return session
