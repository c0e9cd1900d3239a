#!/usr/bin/env bash
# Builds Lianliankan.app, for Apple and Intel processors, and packs it in a disk image.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh
make_work_folder
targets=(aarch64-apple-darwin x86_64-apple-darwin)
app=$WORK/image/Lianliankan.app
export MACOSX_DEPLOYMENT_TARGET=11.0

if ! command -v rsvg-convert >/dev/null; then
    command -v brew >/dev/null || fail "Install librsvg, and put rsvg-convert on PATH."
    echo "Installing with Homebrew: librsvg" >&2
    brew install librsvg
fi

binary=${LIANLIANKAN_MACOS_BINARY:-}
if [[ -z $binary ]]; then
    echo "Installing with rustup, if missing: ${targets[*]}" >&2
    rustup target add "${targets[@]}"
    halves=()
    for target in "${targets[@]}"; do
        cargo build --release --locked --target "$target"
        halves+=("$TARGET_DIR/$target/release/lianliankan")
    done
    binary=$WORK/lianliankan
    lipo -create -output "$binary" "${halves[@]}"
fi

mkdir -p "$app"/Contents/{MacOS,Resources/{en,zh-Hans}.lproj}
install -m 755 "$binary" "$app/Contents/MacOS/lianliankan"
fill packaging/macos/Info.plist.in MACOSX_DEPLOYMENT_TARGET >"$app/Contents/Info.plist"
for name in en:Lianliankan zh-Hans:连连看; do
    printf '%s = "%s";\n' CFBundleName "${name#*:}" CFBundleDisplayName "${name#*:}" \
        >"$app/Contents/Resources/${name%:*}.lproj/InfoPlist.strings"
done
write_licences "$app/Contents/Resources/licences" "${targets[@]}"
for size in 16 32 128 256 512; do
    draw_icon "$size" "$WORK/icon.iconset/icon_${size}x$size.png"
    draw_icon "$((size * 2))" "$WORK/icon.iconset/icon_${size}x$size@2x.png"
done
iconutil --convert icns --output "$app/Contents/Resources/icon.icns" "$WORK/icon.iconset"

# Apple processors run nothing unsigned. This signature names nobody, and needs no account.
codesign --force --sign - "$app"
ln -s /Applications "$WORK/image/Applications"
hdiutil create -ov -volname Lianliankan -fs HFS+ -format UDZO -srcfolder "$WORK/image" \
    "$DIST/lianliankan-$VERSION-macos-universal.dmg"
