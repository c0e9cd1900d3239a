#!/usr/bin/env bash
# Removes what install.sh installed. Settings, records and saved games stay.
set -euo pipefail
if (($#)); then
    echo "Usage: uninstall.sh (removes what install.sh installed)" >&2
    exit 2
fi
share=${XDG_DATA_HOME:-$HOME/.local/share}
own=$HOME/.local/lib/lianliankan

if [[ ! -f $own/installed ]]; then
    echo "Lianliankan is not installed for this user."
    exit
fi
while IFS= read -r -d '' file; do
    rm -f "$file"
    # Its other folders are shared with other programs.
    if [[ $file == */doc/lianliankan/* ]]; then rmdir "${file%/*}" 2>/dev/null || true; fi
done <"$own/installed"
rm "$own/installed"
rmdir --ignore-fail-on-non-empty "$own"
# The desktop forgets the game's files and links. The game is gone whether or not that works.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
echo "Lianliankan is removed. Your settings, records and saved games were kept."
