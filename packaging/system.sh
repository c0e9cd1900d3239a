# shellcheck shell=bash
# Sourced. Installs system packages where there is apt, and names them where there is not.

# ensure_packages PKG...: installs those of the Debian packages that are missing.
ensure_packages() {
    local package missing=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If a step fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One broken source fails the update, though the packages may well come from another.
    "${apt[@]}" update >&2 || echo "apt-get update failed; trying the lists already here." >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# The window system's libraries are opened at run time, so no tool finds them in the program.
WINDOW_PACKAGES=(
    libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6
    libxkbcommon0 libxkbcommon-x11-0 libwayland-client0
)

# Installs what it takes to build and run the game. Windows and macOS need only Rust.
ensure_game_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    ensure_packages gcc libc6-dev pkg-config libasound2-dev "${WINDOW_PACKAGES[@]}"
}
