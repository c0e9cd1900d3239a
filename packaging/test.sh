#!/usr/bin/env bash
# Runs every check and every test, those in a real window and in network namespaces too. Installs what they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/system.sh
source packaging/system.sh

ensure_game_packages
window_tests=()
if [[ $(uname -s) == Linux ]]; then
    ensure_packages shellcheck xvfb openbox xdotool dbus at-spi2-core python3-pyatspi fonts-noto-cjk \
        sway wtype grim iproute2 nftables vde-switch vde-wirefilter
    window_tests=(--include-ignored)
fi
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy

cargo fmt --check
find packaging .ci -type f \( -name '*.sh' -o -name run \) -exec shellcheck --external-sources {} +
cargo check --locked --all-targets
cargo clippy --locked --all-targets -- --deny warnings
cargo test --locked -- "${window_tests[@]}"
