"""A diagnosis for an issue tracker, without user or host names, in a form that the doctor reads back."""

import re
from collections.abc import Iterable, Iterator
from typing import cast, get_args

from envmatrix.doctor.diagnosis import Diagnosis
from envmatrix.doctor.facts import Facts
from envmatrix.doctor.package_checks import LARGE_TENSOR
from envmatrix.doctor.paste.clean import ANSWER_END, ANSWER_START
from envmatrix.findings import Cause, Confidence, Finding

_LISTED_PACKAGES = r"torch(vision|audio)?|numpy|pillow|setuptools|mkl|triton|xformers|nvidia-.*"
_WORDS_START = "<!-- envmatrix: words"
_OS_NAMES = {"linux": "Linux", "windows": "Windows", "wsl": "WSL", "macos": "macOS"}
_PRIVATE = (
    (
        r"(?i)((?:/home|/users|[a-z]:[\\/]+users)[\\/]+)(?:[^\\/\n\"']{1,40}(?=[\\/])|[^\\/\s\"']{1,40})",
        r"\1user",
    ),
    (r"(?<![\w.-])[\w.-]{1,64}@[\w.-]{1,100}", "user@host"),
    (r"\bLinux \S{1,100} (?=[0-9]{1,2}\.[0-9])", "Linux host "),
    (r"(?m)^[\w.-]{1,100}(?=:[0-9]{1,9}:[0-9]{1,9} \[)", "host"),  # NCCL's prefix
)


def to_markdown(diagnosis: Diagnosis, private_names: Iterable[str] = ()) -> str:
    lines = ["### Environment", "", *_block(_fact_lines(diagnosis.facts))]
    seen = [f"Observed ({each.cause}, {each.confidence}): {each.message}" for each in diagnosis.observed]
    if seen or diagnosis.quotes:
        lines += ["### Evidence", "", *_block([*diagnosis.quotes, *seen])]
    if diagnosis.words:
        lines += [f"{_WORDS_START} {' '.join(diagnosis.words)} -->", ""]
    lines += [ANSWER_START, "### Diagnosis", "", diagnosis.summary, ""]
    for number, finding in enumerate(diagnosis.findings, 1):
        lines += [f"**{number}. {finding.cause}** ({finding.confidence}): {finding.message}", ""]
        for fix in finding.fix:
            lines += [
                f"{fix.text}{':' if fix.command else '.'}",
                "",
                *(_block([fix.command]) if fix.command else []),
            ]
    return _anonymous("\n".join([*lines, ANSWER_END]), private_names)


def read_observations(text: str) -> tuple[str, list[Finding]]:
    """The text without the `Observed` lines of `to_markdown`, and what they say."""
    line = rf"(?m)^Observed \(({'|'.join(get_args(Cause))}), ({'|'.join(get_args(Confidence))})\): (.*)$"
    found = [
        Finding(cause=cast(Cause, cause), confidence=cast(Confidence, confidence), message=message)
        for cause, confidence, message in re.findall(line, text)
    ]
    return re.sub(line, "", text), found


def read_words(text: str) -> tuple[str, set[str] | None]:
    """The text without the list of the first report's words, and that list, if it has one."""
    before, started, rest = text.partition(_WORDS_START)
    listed, ended, after = rest.partition("-->")
    return (before + after, set(listed.split())) if started and ended else (text, None)


def _block(lines: Iterable[str]) -> list[str]:
    return ["```text", *(line.replace("```", "'''") for line in lines), "```", ""]


def _fact_lines(facts: Facts) -> Iterator[str]:
    """The facts under collect_env's labels, which people and the doctor both know."""
    system = facts.os and " ".join(filter(None, [_OS_NAMES[facts.os], facts.distribution, facts.arch]))
    built = "None" if facts.cpu_build else (None if facts.stated_cuda else facts.cuda)
    codes = [("sm", facts.sass or ()), ("compute", facts.ptx)]
    values = {
        "OS": system and system + (", in a container" if facts.container else ""),
        "Libc version": facts.glibc and f"glibc-{facts.glibc}",
        "Python version": facts.python
        and f"{facts.python}{' (32-bit runtime)' if facts.python_32_bit else ''}",
        **{
            f"GPU {gpu.index}": gpu.name
            + (f" (compute capability {gpu.compute_capability})" if gpu.compute_capability else "")
            for gpu in facts.gpus
        },
        "Nvidia driver version": facts.driver,
        "CUDA UMD Version": facts.driver_cuda,
        "CUDA runtime version": facts.toolkit_cuda,
        "PyTorch version": facts.packages.get("torch"),
        "CUDA used to build PyTorch": built,
        "CUDA": facts.stated_cuda,
        "cuDNN": facts.cudnn,
        "Largest tensor": facts.largest_size >= LARGE_TENSOR and f"{facts.largest_size} elements",
        "Arch list": " ".join(
            f"{kind}_{code.text.replace('.', '')}" for kind, each in codes for code in each
        ),
    }
    yield from (f"{label}: {value}" for label, value in values.items() if value)
    for name, version in sorted(facts.packages.items()):
        if name != "torch" and re.fullmatch(_LISTED_PACKAGES, name):
            yield f"[pip3] {name}=={version}"
    yield from (
        f'File "torch/{frame.file}", line {frame.line}, in {frame.function}' for frame in facts.frames
    )


def _anonymous(text: str, names: Iterable[str]) -> str:
    for pattern, replacement in _PRIVATE:
        text = re.sub(pattern, replacement, text)
    for name in sorted(set(names), key=len, reverse=True):
        # Only as a folder, or a long name as a word: a user may be called `ubuntu`, and a host `gpu`.
        text = re.sub(rf"(?<=[\\/]){re.escape(name)}(?![\w.-])", "user", text)
        if not re.fullmatch(
            r"(?i)[a-z]{0,4}|ubuntu|debian|centos|linux|windows|nvidia|(py)?torch|python", name
        ):
            text = re.sub(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", "private", text)
    return text
