# shellcheck shell=bash disable=SC2034
# Sourced, from the root of the checkout. What every bundle shares.
source packaging/system.sh

APP_ID=org.lianliankan.Lianliankan
VERSION=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml | head -n 1)
SUMMARY="Clear the board by joining equal tiles"
SUMMARY_ZH="两两相连，一扫而空"
AUTHORS="The Lianliankan authors"
# Some formats demand an address. These are reserved ones, until the project has its own.
EMAIL=lianliankan@example.org
HOMEPAGE=https://example.org/lianliankan

DIST=${LIANLIANKAN_DIST:-$PWD/dist}
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
# The last commit dates the bundles, so that building again does not change them needlessly.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
umask 022

fail() {
    echo "$*" >&2
    exit 1
}

# Sets WORK to a folder that goes when the script ends.
make_work_folder() {
    WORK=$(mktemp -d)
    trap 'rm -rf "$WORK"' EXIT
}

# fill TEMPLATE [NAME...]: prints it with each @NAME@ replaced, for the names above and those given.
fill() {
    local text name
    text=$(<"$1")
    shift
    # From bash 5.2 on, an & in a value would otherwise stand for the match.
    shopt -u patsub_replacement 2>/dev/null || true
    for name in APP_ID VERSION SUMMARY SUMMARY_ZH AUTHORS EMAIL HOMEPAGE "$@"; do
        text=${text//@$name@/${!name}}
    done
    printf '%s\n' "$text"
}

# On Windows, python3 may be only a stub that opens the Store.
run_python() {
    if python3 -c '' 2>/dev/null; then python3 "$@"; else python "$@"; fi
}

# write_licences FOLDER TARGET...: the licences and credits of a program built for those targets.
write_licences() {
    local folder=$1
    shift
    mkdir -p "$folder"
    cp LICENSE-MIT LICENSE-APACHE packaging/licences/{CREDITS,OFL-1.1}.txt "$folder"
    run_python packaging/licences/crates.py "$folder/THIRD-PARTY.txt" "$@"
}

# draw_icon PIXELS FILE
draw_icon() {
    mkdir -p "$(dirname "$2")"
    rsvg-convert -w "$1" -h "$1" -o "$2" resources/art/icon.svg
}
