name: Release

# A tag such as v0.1.0 makes a draft release with a binary for each platform, and the static
# site. Started by hand, the workflow builds and tries the binaries, and releases nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  installs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask installs

  binaries:
    strategy:
      fail-fast: false
      matrix:
        # Each is built where it can be run. The older the Linux, the older a glibc will do.
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bash .ci/bundle
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/bundles/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo xtask site -o target/mathgames-site
      - run: cd target && zip -qr mathgames-site.zip mathgames-site
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: target/mathgames-site.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, installs, binaries, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum mathgames-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes mathgames-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
