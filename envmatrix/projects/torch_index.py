"""Recognising PyTorch's wheel index, and its mirrors, among the indexes that a file names."""

import re

from msgspec import Struct

from envmatrix.projects.project import IndexOption
from envmatrix.versions import Flavour

_OFFICIAL = re.compile(r"https?://download(?:-r2)?\.pytorch\.org/whl(?:/|$)", re.IGNORECASE)
_FLAVOUR_FOLDER = re.compile(r"(.*?)/(cpu|cu[0-9]{2,3})(?:/(?:torch\w*(?:\.html)?/?)?)?")


class TorchIndex(Struct, frozen=True):
    flavour: Flavour | None  # None: it holds them all
    mirror: str | None  # the folder above the flavours, unless it is PyTorch's own


def torch_index(option: IndexOption) -> TorchIndex | None:
    folder = _FLAVOUR_FOLDER.fullmatch(option.value)
    if _OFFICIAL.match(option.value):
        return TorchIndex(Flavour(folder[2]) if folder else None, None)
    # Other projects also keep a folder for each CUDA version, but never as the main index.
    if folder and "://" in option.value and (option.kind == "index-url" or "pytorch" in folder[1].lower()):
        return TorchIndex(Flavour(folder[2]), folder[1])
    return None
