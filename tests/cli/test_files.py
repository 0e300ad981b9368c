"""What every reader and writer of files shares."""

import pytest

from envmatrix.errors import InputError
from envmatrix.matrix.load import load_matrix
from envmatrix.matrix.rows import Cuda
from envmatrix.util.files import read_text, write_outputs
from envmatrix.util.marker import MARKER

TEXT = "torch==2.4.1  # café\nnumpy\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "f").write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(tmp_path / "f") == TEXT


@pytest.mark.parametrize(
    ("content", "says"),
    [(bytes(range(256)), "not text"), (b"x" * 5_000_001, "5 MB")],
    ids=["binary", "large"],
)
def test_binary_and_oversized_files_are_refused(tmp_path, content, says):
    (tmp_path / "f").write_bytes(content)
    with pytest.raises(InputError, match=says):
        read_text(tmp_path / "f")


def test_nothing_is_written_if_one_file_is_someone_elses(tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    ours.write_text(f"# {MARKER}\nold")
    theirs.write_text("precious")
    with pytest.raises(InputError, match="did not write"):
        write_outputs({ours: "new", theirs: "new"})
    assert (ours.read_text().endswith("old"), theirs.read_text()) == (True, "precious")
    write_outputs({ours: "new", theirs: "new"}, force=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new", "new"]


def test_the_parsed_copy_follows_its_source_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("ENVMATRIX_CACHE", str(tmp_path / "cache"))

    def versions():
        return [str(row.version) for row in load_matrix([tmp_path]).rows(Cuda)]

    for version in ("9.0", "12.6"):
        row = f"{{version: '{version}', evidence: documented, source: [notes]}}"
        (tmp_path / "cuda.yaml").write_text(f"schema: 1\nrows: [{row}]")
        assert versions() == versions() == [version]
    [copy] = (tmp_path / "cache").iterdir()
    copy.write_bytes(copy.read_bytes()[:-5])
    assert versions() == ["12.6"]
