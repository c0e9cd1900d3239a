#!/usr/bin/env bash
# Builds release bundles into dist/, with their checksums. See docs/packaging.md.
set -euo pipefail

# Paths from the caller are relative to the caller's folder, which the next step leaves.
for name in CARGO_TARGET_DIR LIANLIANKAN_{DIST,BINARY,WINDOWS_BINARY,MACOS_BINARY}; do
    [[ -z ${!name:-} || ${!name} =~ ^(/|[A-Za-z]:) ]] || export "$name=$PWD/${!name}"
done
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/common.sh

usage="Usage: packaging/build.sh [linux|windows|macos ...]"
case $(uname -s) in
    Linux) possible=(linux windows) ;;
    Darwin) possible=(macos) ;;
    MINGW* | MSYS*) possible=(windows) ;;
    *) fail "Bundles are built on Linux, Windows (in Git Bash) and macOS." ;;
esac
(($#)) || set -- "${possible[@]}"
for system; do
    case $system in
        -h | --help) echo "$usage" && exit ;;
        linux | windows | macos) ;;
        *) fail "$usage" ;;
    esac
    [[ " ${possible[*]} " == *" $system "* ]] ||
        fail "This system cannot build the $system bundles, only: ${possible[*]}"
done
for name in LIANLIANKAN_{BINARY,WINDOWS_BINARY,MACOS_BINARY}; do
    [[ -z ${!name:-} || -f ${!name} ]] || fail "$name names no file: ${!name}"
done
command -v cargo >/dev/null || fail "cargo is not on PATH. Install Rust with rustup, then run this again."

mkdir -p "$DIST"
for system; do
    echo "Building the $system bundles" >&2
    "packaging/$system/build.sh"
done

cd "$DIST"
if command -v sha256sum >/dev/null; then sum=(sha256sum); else sum=(shasum -a 256); fi
"${sum[@]}" lianliankan* >SHA256SUMS
echo "In $DIST:"
ls -lh lianliankan* SHA256SUMS
