# envmatrix reads uv's error messages, so pyproject.toml bounds uv. This tells whether the bound can be raised.
name: Newest uv

on:
  schedule:
    - cron: "43 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  locks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python bootstrap.py --with test -m pip install --upgrade uv
      - run: .venv/bin/uv --version
      - run: .venv/bin/python -m pytest -q -m 'not heavy' tests/locks tests/release/test_compatibility.py
