"""Where packages come from: indexes, wheel folders, and how to reach them."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace


class Sources(Struct, frozen=True, kw_only=True):
    """Each place is an address, which may hold credentials, or a path that `as_urls` makes one."""

    index_url: str | None = None  # None: the installer's default
    extra_index_urls: tuple[str, ...] = ()
    find_links: tuple[str, ...] = ()
    no_index: bool = False
    torch_index_url: str | None = None
    trusted_hosts: tuple[str, ...] = ()
    cert: str | None = None
    client_cert: str | None = None
    proxy: str | None = None

    @property
    def places(self) -> list[str]:
        named = (self.index_url, *self.extra_index_urls, *self.find_links, self.torch_index_url)
        return [url for url in named if url]

    def overlaid(self, above: "Sources") -> "Sources":
        """These sources under others, as in pip: single values are replaced, and lists grow."""
        return replace(
            self,
            index_url=above.index_url or self.index_url,
            extra_index_urls=_distinct(above.extra_index_urls, self.extra_index_urls),
            find_links=_distinct(above.find_links, self.find_links),
            no_index=above.no_index or (self.no_index and not above.index_url),
            torch_index_url=above.torch_index_url or self.torch_index_url,
        )

    def pip_options(self) -> list[tuple[str, ...]]:
        """Each option for pip with its value, credentials included."""
        options: list[tuple[str, ...]] = [("--no-index",)] if self.no_index else []
        if not self.no_index:
            options += [("--index-url", self.index_url)] if self.index_url else []
            options += [("--extra-index-url", url) for url in self.extra_index_urls]
        options += [("--find-links", url) for url in self.find_links]
        return options + [("--trusted-host", host) for host in self.trusted_hosts]


def _distinct(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(url for group in groups for url in group))
