#!/usr/bin/env bash
# Installs Lianliankan for this user, under ~/.local. It needs no root.
set -euo pipefail
if (($#)); then
    echo "Usage: install.sh (installs under ~/.local; uninstall.sh removes it again)" >&2
    exit 2
fi
cd "$(dirname "${BASH_SOURCE[0]}")"
bin=$HOME/.local/bin
share=${XDG_DATA_HOME:-$HOME/.local/share}
own=$HOME/.local/lib/lianliankan

if ! bin/lianliankan --version >/dev/null; then
    echo "The game does not start on this system, for the reason above. Nothing was installed." >&2
    exit 1
fi
# An older version may have had files that this one has not.
[[ ! -f $own/installed ]] || ./uninstall.sh >/dev/null
mkdir -p "$own"

# put MODE FROM TO: installs a file, and notes it for uninstall.sh.
put() {
    printf '%s\0' "$3" >>"$own/installed"
    install -Dm "$1" "$2" "$3"
}
put 755 uninstall.sh "$own/uninstall.sh"
put 755 bin/lianliankan "$bin/lianliankan"
while IFS= read -r -d '' file; do
    put 644 "$file" "$share/${file#share/}"
done < <(find share -type f -print0)

# The menu gets the whole path, as ~/.local/bin may not be on its PATH. A desktop entry
# escapes twice: once for the quotes, then once more as any of its strings.
# shellcheck disable=SC2016
quoted=$(printf '%s' "$bin/lianliankan" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
for entry in share/applications/*.desktop; do
    { grep -v '^Exec=' "$entry" && printf 'Exec="%s" open %%u\n' "$quoted"; } >"$share/${entry#share/}"
done
# Desktops look for new icons when this folder's date changes.
touch "$share/icons/hicolor"
# The desktop learns from these which files and links are the game's. Not every system has them.
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi

echo "Lianliankan is installed, and in your applications menu."
case :$PATH: in
    *:"$bin":*) echo "From a terminal, run: lianliankan" ;;
    *) printf '%s is not on your PATH, so from a terminal, run: %q\n' "$bin" "$bin/lianliankan" ;;
esac
printf 'To remove it, run: %q\n' "$own/uninstall.sh"
