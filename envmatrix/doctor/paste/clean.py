"""Undoing what terminals, loggers and issue trackers do to pasted text."""

import re
import unicodedata
from os.path import commonprefix

from envmatrix.credentials import without_credentials

ANSWER_START = "<!-- envmatrix: answer -->"
ANSWER_END = "<!-- envmatrix: end -->"

# Some logs keep a colour code's escape character as text, or lose it.
_ESCAPES = re.compile(
    r"\x1b\[[0-9;?]{0,30}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)"
    r"|(?:\\x1b|\\033|\\u001b|\^\[|[\ufffd\u2190\u241b])\[[0-9;]{0,30}[mK]|\[[0-9][0-9;]{0,12}m"
)
_PUNCTUATION = {
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(range(0x2010, 0x2016), "-"),
    **dict.fromkeys(range(0x2500, 0x2580), " "),  # box drawing
    **dict.fromkeys(map(ord, "\t\f\v\x00\u2022\u2771"), " "),
    **dict.fromkeys(map(ord, "\u200b\u00ae\u2122`"), ""),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys((0xA0, 0x202F, 0x3000), " "),
    0x2026: "...",
    0x3001: ",",
    0x3002: ".",
}
_LEVEL = r"(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL|std(?:err|out))"
_PREFIX = re.compile(
    rf"""^(?:[ ]{{0,40}}(?:
      >(?!>>[ ]\w)                                                    # Markdown quoting
    | \[?\d{{4}}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[.,\d]{{0,10}}(?:Z|[+-]\d\d:?\d\d)?\]?
      (?:[ |:-]{{1,9}}\[?{_LEVEL}\]?(?=[ |:])){{0,2}}(?:[ ]{{0,9}}[|:-](?=[ ]))?
    | \[?\d\d:\d\d:\d\d[.,\d-]{{0,10}}\]?
    | [A-Z][a-z]{{2}}[ ]{{1,2}}\d{{1,2}}[ ]\d\d:\d\d:\d\d[ ]\S{{1,60}}[ ]\S{{1,60}}:   # syslog
    | [\w.-]{{1,60}}[-_]\d{{1,3}}[ ]{{1,20}}\|                        # docker compose
    | \[(?:rank|default)\d{{1,5}}\]:? | \[{_LEVEL}\]:?
    | \#\d{{1,4}}[ ]\d{{1,5}}\.\d{{1,3}}(?=[ ])                       # docker build
    | \([\w ]{{1,40}}[ ]pid=\d{{1,9}}\)
    )[ ]?){{1,6}}""",
    re.VERBOSE | re.MULTILINE,
)
# IPython, rich and Poetry show the source around a frame, messages that were never raised included.
_SOURCE_CONTEXT = re.compile(r"^ ?[0-9]{1,5} (?:raise |[\"']|f[\"']|warnings\.warn|#).*$", re.MULTILINE)
_TEMPLATE_EXAMPLE = re.compile(r" ?\((?:e\.g\.|if applicable|if compiling|conda, ?pip)[^)\n]{0,60}\)")
# TensorFlow, which TensorBoard and Transformers import, lists the optional libraries that it lacks.
_OPTIONAL_LIBRARY = re.compile(r"Could not load dynamic library '[^'\n]{1,60}'; dlerror.*")
_XML_FIELD = re.compile(r"<(\w{1,40})>([^<\n]{1,80})</\1>")  # nvidia-smi -q -x
# Markdown writes `_` as `\_`, but in a Windows path that backslash parts two names.
_ESCAPED_UNDERSCORE = re.compile(r"(?P<path>\\[A-Za-z][^\s\"']{0,300})|\\_")
# nvidia-smi -q names every fault that a card does not have, and the limits that it has not reached.
_SOUND_READING = re.compile(
    r"^[a-z -]{0,40}(?:(?:ecc|fail|error|reset)[a-z -]{0,30}: (?:0|no|none|n/a|false)"
    r"|(?:power limit|(?:shutdown|slowdown|operating|target) temp)[a-z -]{0,30}: (?:[0-9.]{1,7} [wc]|n/a))$",
    re.IGNORECASE | re.MULTILINE,
)
_USUAL_WIDTHS = (40, 50, 60, 64, 70, 72, 76, 78, 79, 80, 100, 120, 132)

_TRANSLATIONS = {
    "No such file or directory": (
        "没有那个文件或目录|沒有此一檔案或目錄|そのようなファイルやディレクトリはありません"
        "|그런 파일이나 디렉터리가 없습니다|Datei oder Verzeichnis nicht gefunden"
        "|Aucun fichier ou dossier de ce (?:type|nom)|No existe el (?:archivo|fichero) o el directorio"
        "|Нет такого файла или каталога"
    ),
    "cannot open shared object file": "无法打开共享(?:对象|目标)文件",
    "The specified module could not be found": "找不到指定的模[块組]",
    "The specified procedure could not be found": "找不到指定的程序",
    "The paging file is too small": "页面文件太小",
    "Segmentation fault": "段错误|Speicherzugriffsfehler|Erreur de segmentation|Ошибка сегментирования",
    "Illegal instruction": "非法指令",
    "Floating point exception": "浮点数?例外",
    "core dumped": "核心已转储",
    "Killed": "已杀死",
    "command not found": "未找到命令",
}


def clean(text: str) -> str:
    """The text as the program printed it, as nearly as can be told, but without credentials."""
    before, started, rest = text.partition(ANSWER_START)
    if started:  # our own advice is no evidence
        text = before + rest.partition(ANSWER_END)[2]
    text = _ESCAPES.sub("", text).replace("\r\n", "\n").replace("\r", "\n").translate(_PUNCTUATION)
    text = _PREFIX.sub("", unicodedata.normalize("NFC", text))
    lines = _unwrapped(_without_shared_prefix(text.split("\n")))
    text = "\n".join(" ".join(line.split()) for line in lines)
    text = _TEMPLATE_EXAMPLE.sub("", _SOURCE_CONTEXT.sub("", text))
    text = _OPTIONAL_LIBRARY.sub("", text)
    text = re.sub(r"(?<=\w-)\n(?=\w)", "", text)  # folded at a hyphen
    text = _XML_FIELD.sub(lambda field: f"{field[1].replace('_', ' ')}: {field[2]}", text)
    text = _SOUND_READING.sub("", text)
    text = _ESCAPED_UNDERSCORE.sub(lambda found: found["path"] or "_", text)
    for markup, plain in (("**", ""), ("&gt;", ">"), ("&lt;", "<"), ("&quot;", '"')):
        text = text.replace(markup, plain)
    return without_credentials(in_english(text.replace("&amp;", "&")))


def _without_shared_prefix(lines: list[str]) -> list[str]:
    """Remove a logger's prefix of unknown form: one that is the same on every line, but for its digits."""
    shapes = [re.sub(r"[0-9]", "0", line[:120]) for line in lines if line.strip()]
    common = commonprefix(shapes)  # noqa: RUF071  (these are not paths)
    shared = re.match(r".*[]|:)>-] ", common) if len(shapes) > 1 else None
    if not shared or shared[0].startswith(("[pip", "[conda", "GPU ", "|")):
        return lines
    return [line[shared.end() :] for line in lines]


def _unwrapped(lines: list[str]) -> list[str]:
    """Rejoin lines that a terminal cut at its last column. Lines folded between words can stay."""
    lengths = [len(line) for line in lines]
    width = max(lengths)
    full = lengths.count(width)
    if width < 30 or full < (1 if width in _USUAL_WIDTHS else 2):
        return lines
    nearly_full = sum(width - 8 <= len(line) < width and not line.endswith(".") for line in lines)
    if nearly_full > 2 * full:
        return _with_long_words_whole(lines, width)
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        table_row = line.endswith(("|", "+")) and following.startswith(("|", "+"))
        # The longest line of an unwrapped text may have a usual width by chance.
        ends_by_itself = full < 3 and re.fullmatch(r"[])][A-Z0-9]|[a-z0-9.][A-Z]", line[-1:] + following[:1])
        pieces += [line, "" if len(line) == width and not table_row and not ends_by_itself else "\n"]
    return "".join(pieces).split("\n")


def _with_long_words_whole(lines: list[str], width: int) -> list[str]:
    """Rejoin the words, such as paths, that folding cut because they are longer than a line."""
    pieces = []
    word = 0  # the length so far of the word that ends the line
    cut = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        last = line.rpartition(" ")[2]
        word = len(last) + (word if cut and last == line else 0)
        rest = following.partition(" ")[0]
        cut = len(line) == width and bool(rest) and word + len(rest) > width
        pieces += [line, "" if cut else "\n"]
    return "".join(pieces).split("\n")


def in_english(text: str) -> str:
    for english, others in _TRANSLATIONS.items():
        text = re.sub(others, english, text)
    return text
