name: Package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs the glibc that built it or a later one, so this is the oldest.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo "$(command -v python)" packaging/prepare.py libraries
      - if: runner.os == 'Windows'
        run: choco install innosetup --no-progress
      - name: Build the installers, and do the main job with the bundle
        run: python packaging/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: criptofolio-${{ runner.os }}
          path: dist/*
