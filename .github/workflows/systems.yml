# Real Windows and macOS. Every other check is in .ci/run, for Debian.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  try:
    name: ${{ matrix.system }}, ${{ matrix.compiler }} compiler
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, windows-11-arm, macos-latest, macos-15-intel]
        compiler: [system, zig]
    env:
      MARCOPOLO_COMPILER: ${{ matrix.compiler }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install as a player does, and check that the engine is compiled
        run: |
          python run.py bench --json | tee bench.json
          grep -q '"compiled": true' bench.json
      - name: The rules, the engine, the network, records and ports
        run: >-
          python run.py test tests/rules tests/engine tests/record tests/bots/test_network.py
          tests/server/test_sockets.py tests/server/test_addresses.py
      - name: A whole game by clicks, in Chromium
        run: python run.py test tests/browser/test_whole_games.py -k raschid
