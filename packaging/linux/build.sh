#!/usr/bin/env bash
# Compiles the Linux program, lays out its files once, and packs them three ways.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh

ensure_game_packages
ensure_packages binutils dpkg-dev librsvg2-bin python3 rpm xz-utils
binary=${LIANLIANKAN_BINARY:-}
if [[ -z $binary ]]; then
    cargo build --release --locked
    binary=$TARGET_DIR/release/lianliankan
fi

make_work_folder
packaging/linux/stage.sh "$binary" "$WORK/usr"
for format in deb rpm tarball; do
    "packaging/linux/$format.sh" "$WORK/usr"
done
