#!/usr/bin/env bash
# deb.sh PREFIX: packs the staged files as a Debian package.
set -euo pipefail
source packaging/common.sh
make_work_folder
root=$WORK/root
doc=$root/usr/share/doc/lianliankan
architecture=$(dpkg --print-architecture)

mkdir -p "$root/DEBIAN" "$WORK/debian"
cp -a "$1" "$root/usr"
# Debian keeps games in /usr/games, which is not on every PATH; the link is.
mkdir "$root/usr/games"
mv "$root"/usr/{bin,games}/lianliankan
ln -s ../games/lianliankan "$root/usr/bin/lianliankan"
# Debian's zsh looks elsewhere than other systems'.
mv "$root"/usr/share/zsh/{site-functions,vendor-completions}

{
    cat "$doc/CREDITS.txt"
    printf '\nOn Debian, the Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0.\n\n'
    cat "$doc/LICENSE-MIT"
} >"$doc/copyright"
gzip -9n >"$doc/changelog.gz" <<END
lianliankan ($VERSION) unstable; urgency=medium

  * Release $VERSION.

 -- $AUTHORS <$EMAIL>  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
END

# dpkg-shlibdeps insists on a source package around it.
touch "$WORK/debian/control"
linked=$(cd "$WORK" && dpkg-shlibdeps -O root/usr/games/lianliankan)
cat >"$root/DEBIAN/control" <<END
Package: lianliankan
Version: $VERSION
Architecture: $architecture
Maintainer: $AUTHORS <$EMAIL>
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: ${linked#shlibs:Depends=}$(printf ', %s' "${WINDOW_PACKAGES[@]}")
Recommends: fonts-noto-cjk | fonts-wqy-microhei, libdbus-1-3
Suggests: xdg-desktop-portal | zenity
Section: games
Priority: optional
Description: ${SUMMARY,}
$(sed 's/^/ /' packaging/linux/description.txt)
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$root" "$DIST/lianliankan_${VERSION}_$architecture.deb"
