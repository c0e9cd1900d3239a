#!/usr/bin/env bash
# Builds the game from this checkout and runs it. Arguments go to the game.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=packaging/system.sh
source "$here/system.sh"

if ! command -v cargo >/dev/null; then
    echo "cargo is not on PATH. Install Rust with rustup, then run this again." >&2
    exit 1
fi
ensure_game_packages
# No change of folder, so that a board file can be named relative to the caller's.
exec cargo run --profile play --locked --manifest-path "$here/../Cargo.toml" -- "$@"
