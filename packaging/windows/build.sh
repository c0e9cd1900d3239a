#!/usr/bin/env bash
# Packs the Windows program as a zip and as an installer.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh
make_work_folder
NAME=lianliankan-$VERSION-windows-x86_64
files=$WORK/$NAME

if [[ $(uname -s) == Linux ]]; then
    target=x86_64-pc-windows-gnu
    ensure_packages mingw-w64-common nsis python3
else
    target=$(rustc --print host-tuple)
    PATH="$PATH:/c/Program Files (x86)/NSIS"
    if ! command -v makensis >/dev/null; then
        command -v choco >/dev/null || fail "Install NSIS, and put makensis on PATH."
        echo "Installing with Chocolatey: nsis" >&2
        choco install -y --no-progress nsis
    fi
fi
binary=${LIANLIANKAN_WINDOWS_BINARY:-$(packaging/windows/compile.sh)}

write_licences "$files/licences" "$target"
# A cross-build links MinGW-w64's start-up code, whose licence asks for this notice.
mingw=/usr/share/doc/mingw-w64-common/copyright
[[ ! -f $mingw ]] || cp "$mingw" "$files/licences/MinGW-w64.txt"
cp "$binary" "$files/lianliankan.exe"
cp resources/art/icon.ico "$WORK"
# shellcheck disable=SC2016,SC2034 # Read by fill; $INSTDIR is the installer's.
DELETE_LICENCES=$(cd "$files/licences" && printf '    Delete "$INSTDIR\\licences\\%s"\n' *)
fill packaging/windows/installer.nsi.in NAME DELETE_LICENCES >"$WORK/installer.nsi"

# Relative paths only from here: Windows tools do not read Git Bash's absolute ones.
(
    cd "$WORK"
    # Git Bash has no zip.
    run_python -m zipfile --create "$NAME.zip" "$NAME"
    makensis -V2 -WX -INPUTCHARSET UTF8 installer.nsi
)
mv "$files.zip" "$files-setup.exe" "$DIST"
