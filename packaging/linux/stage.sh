#!/usr/bin/env bash
# stage.sh PROGRAM PREFIX: lays out the files that all Linux bundles hold, as under /usr.
set -euo pipefail
source packaging/common.sh
game=$2/bin/lianliankan
share=$2/share

install -Dm755 "$1" "$game"
mkdir -p "$share"/{applications,metainfo,man/man1} \
    "$share"/{bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}

# shellcheck disable=SC2034 # Read by fill.
DATE=$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)
fill packaging/linux/desktop.in >"$share/applications/$APP_ID.desktop"
fill packaging/linux/metainfo.xml.in DATE >"$share/metainfo/$APP_ID.metainfo.xml"

install -Dm644 packaging/linux/mime.xml "$share/mime/packages/$APP_ID.xml"
install -Dm644 resources/art/icon.svg "$share/icons/hicolor/scalable/apps/$APP_ID.svg"
for size in 16 24 32 48 64 128 256 512; do
    draw_icon "$size" "$share/icons/hicolor/${size}x$size/apps/$APP_ID.png"
done

"$game" manual "$share/man/man1"
gzip -9n "$share"/man/man1/*.1
"$game" completions bash >"$share/bash-completion/completions/lianliankan"
"$game" completions zsh >"$share/zsh/site-functions/_lianliankan"
"$game" completions fish >"$share/fish/vendor_completions.d/lianliankan.fish"

write_licences "$share/doc/lianliankan" "$(rustc --print host-tuple)"
chmod -R u=rwX,go=rX "$2"
