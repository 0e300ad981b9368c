"""Small matrix folders for tests."""

from envmatrix.matrix.rows import Cuda, Cudnn, Generation
from envmatrix.matrix.yaml_file import new_file, with_rows


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(with_rows(new_file("", {}), type(rows[0]), rows), encoding="utf-8")


def write_basics(folder, matrix):
    """The toolkits, generations and cuDNN limits of `matrix`, and no builds."""
    for kind in (Cuda, Cudnn, Generation):
        write_rows(folder / f"{kind.topic}.yaml", matrix.rows(kind))
    (folder / "builds").mkdir()
    (folder / "date.txt").write_text("2020-01-01\n")
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
