#!/usr/bin/env bash
# rpm.sh PREFIX: packs the staged files as an RPM package.
set -euo pipefail
source packaging/common.sh
make_work_folder

# shellcheck disable=SC2034 # Read by fill.
DESCRIPTION=$(<packaging/linux/description.txt)
fill packaging/linux/rpm.spec.in DESCRIPTION >"$WORK/lianliankan.spec"
rpmbuild --quiet -bb --define "_topdir $WORK" --define "_dbpath $WORK/db" --define "staged $1" \
    "$WORK/lianliankan.spec"
cp "$WORK"/RPMS/*/*.rpm "$DIST"
