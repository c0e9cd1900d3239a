# A tag such as v1.0.0 drafts a release. A run by hand only builds the bundles.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The system that builds sets the oldest glibc that works, so it is held at Debian 12.
          - { system: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      # Embedded boards and text must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          source packaging/common.sh
          [[ $GITHUB_REF_NAME == "v$VERSION" ]] || fail "Cargo.toml says $VERSION."
      - if: matrix.system != 'linux'
        run: rustup update --no-self-update stable
      - run: packaging/build.sh ${{ matrix.system }}
      - if: matrix.system == 'linux'
        run: packaging/check.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/lianliankan*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum lianliankan* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes lianliankan* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
