import os

import pytest

from envmatrix.indexes import web
from tests.support.index_server import IndexServer
from tests.support.matrix_folder import write_basics


@pytest.fixture
def folder(tmp_path, frozen_matrix, monkeypatch):
    """A checkout's matrix that has no builds yet, in use by the command line."""
    path = write_basics(tmp_path / "matrix", frozen_matrix)
    monkeypatch.setenv("ENVMATRIX_MATRIX", str(path))
    monkeypatch.setenv("ENVMATRIX_DATA", str(tmp_path / "user"))
    return path


@pytest.fixture
def server(monkeypatch):
    """An index on loopback, which the settings of whoever runs the tests do not reach."""
    for name in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setattr(web, "BACKOFF_SECONDS", 0)
    with IndexServer() as running:
        yield running
