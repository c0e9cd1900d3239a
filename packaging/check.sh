#!/usr/bin/env bash
# Checks the Linux bundles that build.sh wrote, with the distributions' own checkers.
set -euo pipefail
[[ -z ${LIANLIANKAN_DIST:-} ]] || LIANLIANKAN_DIST=$(realpath "$LIANLIANKAN_DIST")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/common.sh

debs=("$DIST/lianliankan_${VERSION}_"*.deb)
deb=${debs[0]}
[[ -f $deb ]] || fail "There is no package in $DIST. Run packaging/build.sh linux first."
ensure_packages appstream binutils desktop-file-utils lintian rpm
make_work_folder
dpkg-deb --extract "$deb" "$WORK"
game=$WORK/usr/bin/lianliankan

(cd "$DIST" && sha256sum --check SHA256SUMS)
(($(stat -c %s "$deb") <= 15 * 1024 * 1024)) || fail "The .deb is over 15 MiB."
lintian --fail-on error "$deb"
desktop-file-validate "$WORK/usr/share/applications/$APP_ID.desktop"
appstreamcli validate --no-net "$WORK/usr/share/metainfo/$APP_ID.metainfo.xml"
grep -qF "$APP_ID" "$game" || fail "The program's application id is not $APP_ID."

# A new crate may open a new library at run time, which only its name in the program gives away.
declared=$(rpm --query --package --requires --recommends "$DIST/lianliankan-$VERSION-"*.rpm)
grep -aoP 'lib(?:(?!lib)[\w-]){1,30}\.so\.\d' "$game" | sort -u | while read -r library; do
    [[ $declared == *"$library"* ]] || fail "$library is not declared in rpm.spec.in (and system.sh)."
done

echo "Oldest glibc: $(objdump -T "$game" | grep -oP 'GLIBC_\K[\d.]+' | sort -V | tail -n 1)"
echo "The bundles pass."
