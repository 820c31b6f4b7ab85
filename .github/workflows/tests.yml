name: Tests

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # It installs all that it needs, and runs the linters too.
      - run: ./run test -ra

  elsewhere:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --editable '.[test]'
      - run: .github/spelling.sh
        shell: bash
      - run: brew install zbar
        if: runner.os == 'macOS'
      - run: python -m playwright install chrome
      - run: python -m pytest --numprocesses auto -ra
