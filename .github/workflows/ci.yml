name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

# Warnings are errors, so a new Rust's lints must not be able to block a release.
env:
  RUST: "1.95.0"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST }}
      - run: cargo test --locked --workspace

  # The reports in tests/ui quote Debian 12's compilers.
  checks:
    strategy:
      fail-fast: false
      matrix:
        step: [lint, languages, browser]
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST }}
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v3
      - run: apt-get update && apt-get install --yes python3-venv
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run ${{ matrix.step }}

  archives:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/release
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: target/dist
      - run: install -D target/stage/*-linux-x64/play.html target/site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  # The tests above build with MSVC. This is the MinGW build that students get.
  windows-archive:
    needs: archives
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - run: 7z x ./*.zip && cd trihop-*-windows-x64 && ./trihop test solutions/solution.cpp
        shell: bash
      - name: Python is accepted, and C++ gets a fix
        shell: bash
        run: |
          cd trihop-*-windows-x64
          ./trihop test solutions/solution.py
          { ./trihop test --fix-time 300 examples/wrong.cpp || true; } | tee fix.txt
          grep 'A fix that passes' fix.txt
      - name: A program under test cannot write outside its folder
        shell: bash
        run: |
          cd trihop-*-windows-x64
          echo mine > mine.txt
          printf '#include <cstdio>\nFILE *emptied = fopen("%s", "w");\n' "$(cygpath -m "$PWD/mine.txt")" |
            cat solutions/solution.cpp - > writes.cpp
          ./trihop test --multi writes.cpp | tee report.txt
          grep mine mine.txt
          grep 'writes to' report.txt

  release:
    if: github.ref_type == 'tag'
    needs: [test, checks, windows-archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - uses: softprops/action-gh-release@v3
        with:
          files: |
            trihop-*
            SHA256SUMS
          fail_on_unmatched_files: true

  page:
    if: github.ref == 'refs/heads/main'
    needs: [test, checks, archives]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
