name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, for its Chromium and word lists; a fixed toolchain, so that a new clippy lint cannot
    # fail a change that did not cause it.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: rustup component add clippy rustfmt
      - run: apt-get update -qq && apt-get install -qq python3-venv
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    # The workspace's rust-version.
    container: rust:1.92-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      # The README's command, word for word.
      - run: cargo test --workspace --all-features --locked

  # Their dependencies differ, and so may what the compiler can infer.
  other-systems:
    strategy:
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo check --package mathgames-cli --locked

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12
