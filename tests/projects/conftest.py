import pytest

from envmatrix.hosts.host import Host
from envmatrix.projects.read import read_project


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads some text as a project file of that name, in a folder of its own."""
    monkeypatch.chdir(tmp_path)

    def read_text(text, name="requirements.txt", *, os="linux", specs=(), **options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_project(specs, [name], Host(os=os), **options)

    return read_text
