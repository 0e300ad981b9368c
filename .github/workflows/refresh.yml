name: Refresh the matrix

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

concurrency: refresh

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - name: Read PyPI, PyTorch's index and conda-forge
        shell: bash
        run: |
          python bootstrap.py --with conda -m envmatrix matrix refresh --write \
            --source pypi --source pytorch --source conda-forge | tee "$RUNNER_TEMP/refresh.txt"
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: matrix-refresh-${{ github.run_id }}
        run: |
          git add matrix
          if git diff --cached --quiet -- matrix ':!matrix/date.txt'; then
            echo "The matrix has every published build."
            exit 0
          fi
          git switch --create "$BRANCH"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "Refresh the matrix"
          git push origin "$BRANCH"
          {
            echo "Read every row before merging: docs/matrix.md, under 'Adding a release', has the steps."
            echo
            grep -E '^(note:|Saved)' "$RUNNER_TEMP/refresh.txt" | tail -n 200
          } | gh pr create --head "$BRANCH" --title "Refresh the matrix" --body-file -
          # A pull request that a workflow opens starts no workflow by itself.
          gh workflow run tests.yml --ref "$BRANCH"
