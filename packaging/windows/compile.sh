#!/usr/bin/env bash
# Compiles the Windows program, natively or from Linux, and prints its path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh

cross_target=x86_64-pc-windows-gnu

# Prints the folder of a toolchain that has the standard library's source.
# It is a copy, so that the user's own toolchain stays as its installer left it.
toolchain_with_source() {
    local version copy sysroot
    version=$(rustc --version | cut -d ' ' -f 2)
    copy=${XDG_CACHE_HOME:-$HOME/.cache}/lianliankan/rust-$version
    if [[ ! -d $copy ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Rust's $cross_target target is missing, and rustup could not add it." >&2
            echo "Add it, or put micromamba on PATH to build it from conda-forge's rust-src." >&2
            exit 1
        fi
        echo "Installing conda-forge's rust-src $version beside a copy of the toolchain, in $copy" >&2
        sysroot=$(rustc --print sysroot)
        rm -rf "$copy.part"
        micromamba create -q -y -p "$copy.part/conda" -c conda-forge --no-deps "rust-src=$version" >&2
        mkdir -p "$copy.part/bin" "$copy.part/lib"
        cp -L "$sysroot"/bin/{cargo,rustc} "$copy.part/bin"
        cp -RL "$sysroot"/lib/{librustc_driver*,libLLVM*,rustlib} "$copy.part/lib"
        rm -rf "$copy.part/lib/rustlib/src"
        cp -RL "$copy.part/conda/lib/rustlib/src" "$copy.part/lib/rustlib"
        rm -rf "$copy.part/conda"
        mv "$copy.part" "$copy"
    fi
    echo "$copy"
}

has_cross_target() {
    [[ -d $(rustc --print target-libdir --target "$cross_target") ]]
}

shopt -s inherit_errexit
if [[ $(uname -s) =~ ^(MINGW|MSYS) ]]; then
    # Linked in, so that players need no Visual C++ runtime.
    RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static" cargo build --release --locked >&2
    echo "$TARGET_DIR/release/lianliankan.exe"
    exit
fi

ensure_packages gcc libc6-dev gcc-mingw-w64-x86-64-win32
if ! has_cross_target && command -v rustup >/dev/null; then
    echo "Installing with rustup: $cross_target" >&2
    rustup target add "$cross_target" >&2 || echo "Building that target from source instead." >&2
fi
if has_cross_target; then
    cargo build --release --locked --target "$cross_target" >&2
else
    toolchain=$(toolchain_with_source)
    PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 \
        cargo build --release --locked --target "$cross_target" -Zbuild-std >&2
fi
echo "$TARGET_DIR/$cross_target/release/lianliankan.exe"
