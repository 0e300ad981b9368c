import pytest


@pytest.fixture
def frozen_doctor(frozen_matrix, monkeypatch):
    """The doctor takes the frozen data, which is then loaded once for all its calls."""
    monkeypatch.setattr("envmatrix.doctor.diagnose.load_matrix", lambda: frozen_matrix)
