from hypothesis import given, strategies
from msgspec.structs import replace

from envmatrix.matrix.rows import Build, Companion
from envmatrix.matrix.yaml_file import new_file, parse_rows, with_rows

EDITED = """\
# head
schema: 1
rows:
  - {package: torchvision, version: '0.9.0', torch: '==1.8.0'}  # beside

  # about the next
  - package: torchvision
    version: '0.11.0'
    torch: '==1.10.0'
    source:
      - one

  # about the last
  - {package: torchvision, version: '0.12.0',
     torch: '==1.11.0'}
defaults: {evidence: wheel, source: [shared]}"""


def rows_of(text, kind):
    rows, faults = parse_rows(text, kind, "file")
    assert not faults
    return list(rows.values())


def test_a_maintainers_layout_and_comments_survive():
    first, block, last = rows_of(EDITED, Companion)
    new = replace(first, version=type(first.version)("0.10.0"))
    changed = [replace(block, note="new"), new]
    text = with_rows(EDITED, Companion, changed)
    assert rows_of(text, Companion) == [first, new, changed[0], last]
    assert all(comment in text for comment in ("# head", "# beside", "# about the next", "# about the last"))


def test_a_value_that_differs_from_the_files_default_is_written_even_if_empty(frozen_matrix):
    build = next(build for build in frozen_matrix.rows(Build) if not build.glibc and not build.ptx)
    text = with_rows(new_file("", {"glibc": "2.28", "ptx": ["9.0"]}), Build, [build])
    assert rows_of(text, Build) == [build]


@given(strategies.text(strategies.characters(exclude_categories=["Cs"]) | strategies.sampled_from("a #:,'")))
def test_any_note_stays_text(note):
    row = replace(rows_of(EDITED, Companion)[0], note=note, source=(note or "no",))
    assert rows_of(with_rows(new_file("", {}), Companion, [row]), Companion) == [row]
