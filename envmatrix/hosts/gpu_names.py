"""From a GPU's name, as people and drivers write it, to its compute capability."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from envmatrix.errors import InputError
from envmatrix.hosts.host import Gpu, maker_of, not_covered
from envmatrix.matrix.rows import Generation, GpuModel
from envmatrix.matrix.tables import Matrix
from envmatrix.versions import Dotted

MAX_NAME_LENGTH = 200
SUGGESTIONS = 5

_BRANDS = frozenset({"geforce", "quadro", "tesla", "grid", "gtx", "rtx"})
# People leave these out, so a name without them may mean any model that has them.
_OFTEN_OMITTED = _BRANDS | {"gt", "gts", "nvs", "pro", "pascal", "ada", "blackwell", "laptop"}
_SUFFIXES = {"s": "super", "m": "laptop", "d": "d"}
_ASK_THE_DRIVER = "`nvidia-smi --query-gpu=compute_cap --format=csv` or `envmatrix detect` shows it there."

_RUN_TOGETHER = re.compile(
    r"nvidia|geforce|quadro|tesla|titan|grid|nvs|[rg]tx|gts?|super|laptop|mobile|ada|blackwell|pro"
    r"|sxm\d?|pcie|nvl\d*|(?<=\d)ti"
)
_MEMORY = r"\d{1,3} ?g(?:i?b)?"
# What tells boards with one chip apart: memory, form factor and edition.
_PACKAGING = (
    rf"{_MEMORY}|hbm\de?|gddr\dx?|sxm\d?|pcie|nvl\d*|dgxs?|hgx|fhhl|mega|active|lc|ls|ac|3e"
    r"|server|workstation|edition|founders|fe|lhr|oc"
)
_FILLER = r"nvidia|corporation|gpu|graphics|card|tensor|core|generation|lovelace|with|design|mig.*"
_IGNORED = re.compile(rf"\b(?:{_PACKAGING}|{_FILLER})\b")
_SYNONYMS = {"mobile": "laptop", "notebook": "laptop", "maxq": "laptop", "s": "super", "telsa": "tesla"}


def find_gpu(matrix: Matrix, text: str) -> Gpu:
    """The GPU that a name, a PCI id, `sm_86` or `8.6` stands for. Raises `InputError` if that is unclear."""
    text = text.strip()
    if len(text) > MAX_NAME_LENGTH:
        raise InputError(f"A GPU's name has at most {MAX_NAME_LENGTH} characters.", "Give one name a flag.")
    if capability := _typed_capability(text):
        return _gpu_of_capability(matrix, capability, text)
    models = gpu_candidates(matrix, text)
    if not models:
        raise _unknown(matrix, text)
    if len({model.capability for model in models}) > 1:
        raise InputError(
            f"{text!r} covers several chips: {_listed(models)}.",
            f"Give the full name, or the compute capability, as in --gpu {models[-1].capability}. "
            + _ASK_THE_DRIVER,
        )
    return Gpu(name=_common_name(models, text), compute_capability=models[0].capability)


def gpu_candidates(matrix: Matrix, text: str) -> list[GpuModel]:
    """Every model that the text may mean. A name that nvidia-smi cut short may keep its `...`."""
    text = text.strip().lower()
    if len(text) > MAX_NAME_LENGTH:
        return []
    if match := re.fullmatch(r"10de:([0-9a-f]{4})", text):
        return [model for model in matrix.rows(GpuModel) if match[1] in model.pci_ids]
    if text.endswith(("...", "\u2026")):
        start = normalized(text)
        begun = [model for model in matrix.rows(GpuModel) if normalized(model.name).startswith(start)]
        if begun:
            return begun
    for reading in _readings(matrix, text):
        if models := _matching(matrix, reading):
            return models
    return _within_named_generation(matrix, name_parts(text))


def listed_driver(matrix: Matrix, gpu: Gpu) -> Dotted | None:
    """The first Linux driver known to name this card; an older one may run it too."""
    models = gpu_candidates(matrix, gpu.pci_id or "") or gpu_candidates(matrix, gpu.name)
    drivers = [model.listed_driver for model in models if gpu.compute_capability in (None, model.capability)]
    return None if None in drivers else min(filter(None, drivers), default=None)


class NameParts(Struct, frozen=True):
    code: str  # the model: 1080, a100, 960m or titan; empty if the text names none
    others: frozenset[str]


def _readings(matrix: Matrix, text: str) -> Iterator[NameParts]:
    """The name as written, then with each common abbreviation or hypervisor's suffix undone."""
    yield (typed := name_parts(text))
    code, others = typed.code, typed.others
    if vgpu := re.fullmatch(r"(.+?)(?:-\d+)?-\d+[abcq]", text):  # GRID A100D-80C, NVIDIA A10-24Q
        board = name_parts(vgpu[1])
        brands = board.others - {"grid", "dc"} | ({"quadro"} if {"grid", "rtx"} <= board.others else set())
        yield NameParts(board.code, brands)
        yield NameParts(re.sub(r"(?<=\d)[a-z]+$", "", board.code), brands)
    if re.fullmatch(r"\d{4}[sdm]", code):  # 2070S, 4090D, 3070M
        yield NameParts(code[:-1], others | {_SUFFIXES[code[-1]]})
    if "laptop" in others and not _with_code(matrix, f"{code}m"):  # RTX 2050 Laptop GPU, but no GTX 960
        yield NameParts(code, others - {"laptop"})
    if re.fullmatch(r"\d{4}", code) and others & {"gtx", "rtx"}:  # GTX 3090
        yield NameParts(code, others ^ {"gtx", "rtx"} | {"geforce"})
    if re.fullmatch(r"[a-z]+\d+[a-z]?", code):  # Tesla A100, and K40 for K40m
        yield NameParts(code, others - _BRANDS)
        yield NameParts(f"{code}m", others)


def _with_code(matrix: Matrix, code: str) -> list[tuple[GpuModel, frozenset[str]]]:
    # Splitting a name into words costs far more than this test, which leaves a dozen of them.
    part = re.sub(r"(?<=\d)[a-z]+$", "", code)
    near = [(model, name_parts(model.name)) for model in matrix.rows(GpuModel) if part in model.name.lower()]
    return [(model, words.others) for model, words in near if words.code == code]


def _matching(matrix: Matrix, typed: NameParts) -> list[GpuModel]:
    """The models whose names have every typed word, and the fewest words besides."""
    if not typed.code:
        return []
    extras = [
        (model, others - typed.others)
        for model, others in _with_code(matrix, typed.code)
        if typed.others <= others
    ]
    for negligible in ({"geforce"}, _OFTEN_OMITTED):
        if closest := [model for model, extra in extras if extra <= negligible]:
            return closest
    return [model for model, _ in extras]


def _within_named_generation(matrix: Matrix, typed: NameParts) -> list[GpuModel]:
    """The models that match a name with a generation in it, such as `Titan X (Maxwell)`."""
    capabilities: set[Dotted] = set()
    rest = typed.others
    for generation in matrix.rows(Generation):
        if generation.name.lower() in typed.others:
            capabilities.update(generation.capabilities)
            rest -= {generation.name.lower()}
    return [
        model for model in _matching(matrix, NameParts(typed.code, rest)) if model.capability in capabilities
    ]


def _common_name(models: Sequence[GpuModel], text: str) -> str:
    """One name for the models: the full one if that was typed, else their shortest without packaging."""
    typed = normalized(text)
    exact = [model.name for model in models if normalized(model.name).endswith(typed)]
    return min(exact or [without_packaging(model.name) for model in models], key=len)


def _typed_capability(text: str) -> Dotted | None:
    match = re.fullmatch(r"(?:sm|compute|cc)[ _-]?([0-9]{1,2})([0-9])[af]?", text.lower()) or re.fullmatch(
        r"(?:(?:sm|compute|cc)[ _-]?)?([0-9]{1,2})[._]([0-9])[af]?", text.lower()
    )
    return Dotted(f"{int(match[1])}.{match[2]}") if match else None


def _gpu_of_capability(matrix: Matrix, capability: Dotted, text: str) -> Gpu:
    generation = matrix.generation(capability)
    if generation and generation.jetson:
        raise not_covered("Jetson", f"Compute capability {capability}")
    known = sorted(known for row in matrix.rows(Generation) if not row.jetson for known in row.capabilities)
    # A GPU may be newer than the data, but a gap between known values is a slip.
    if not generation and known and known[0] < capability < known[-1]:
        raise InputError(
            f"No GPU has compute capability {text}.", f"The known ones are {', '.join(map(str, known))}."
        )
    return Gpu(name=f"sm_{capability.major}{capability.minor}", compute_capability=capability)


def _listed(models: Sequence[GpuModel]) -> str:
    names = defaultdict(set)
    for model in models:
        names[model.capability].add(without_packaging(model.name))
    return ", ".join(f"{min(sorted(names[each]), key=len)} ({each})" for each in sorted(names))


def _unknown(matrix: Matrix, text: str) -> InputError:
    from difflib import SequenceMatcher

    if maker := maker_of(text):
        return not_covered(maker, text)
    typed = normalized(text).removeprefix("geforce")
    code = name_parts(text).code
    scores = {}
    for name in {without_packaging(model.name) for model in matrix.rows(GpuModel)}:
        likeness = SequenceMatcher(None, typed, normalized(name).removeprefix("geforce")).ratio()
        scores[name] = likeness + (0.5 if code and name_parts(name).code.startswith(code) else 0)
    close = sorted((name for name in scores if scores[name] > 0.6), key=lambda name: (-scores[name], name))
    nearest = f" The nearest are: {', '.join(close[:SUGGESTIONS])}." if close else ""
    return InputError(
        f"No GPU called {text!r} is known.{nearest}",
        f"Correct the name, or give the compute capability, as in --gpu 8.6. {_ASK_THE_DRIVER}",
    )


def name_parts(name: str) -> NameParts:
    text = re.sub(r"\((?:r|tm)\)|[^a-z0-9]+", " ", name.lower())
    text = text.replace("max q", "maxq").replace("dgx spark", "gb10")
    text = _IGNORED.sub(" ", _RUN_TOGETHER.sub(r" \g<0> ", text).replace("pci e", "pcie"))
    text = re.sub(r"\b([abhklmptv]|mx|g[bhpv]) +(?=\d)|(?<=\d) +(?=mx?\b)", r"\1", text)
    words = [_SYNONYMS.get(word, word) for word in text.split()]
    code = "titan" if "titan" in words else next((word for word in words if not word.isalpha()), "")
    return NameParts(code, frozenset(words) - {code})


def normalized(name: str) -> str:
    """Letters and digits alone, without the maker."""
    return re.sub(r"nvidia|[^a-z0-9]", "", name.lower())


def without_packaging(name: str) -> str:
    """`Tesla V100 SXM2 16GB` gives `Tesla V100`."""
    return re.sub(rf"[ -](?:{_PACKAGING})\b", "", name, flags=re.IGNORECASE)
