# The hooks run in .venv, so that pyproject.toml is the one place that pins the tools.
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff
        entry: python bootstrap.py --with dev -m ruff check --fix --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: ruff-format
        name: ruff format
        entry: python bootstrap.py --with dev -m ruff format --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: mypy
        name: mypy
        entry: python bootstrap.py --with dev -m mypy
        language: system
        files: ^envmatrix/
        pass_filenames: false
      - id: matrix-check
        name: envmatrix matrix check
        entry: python bootstrap.py matrix check matrix
        language: system
        files: ^matrix/
        pass_filenames: false
