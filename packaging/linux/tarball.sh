#!/usr/bin/env bash
# tarball.sh PREFIX: packs the staged files with an installer that needs no root.
set -euo pipefail
source packaging/common.sh
make_work_folder
name=lianliankan-$VERSION-linux-$(uname -m)

cp -a "$1" "$WORK/$name"
install -m755 packaging/linux/{install,uninstall}.sh "$WORK/$name"
tar -C "$WORK" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
    -cf - "$name" | gzip -9n >"$DIST/$name.tar.gz"
