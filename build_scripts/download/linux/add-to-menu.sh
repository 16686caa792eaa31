#!/bin/sh
# Puts Nuke Night in your applications menu. It copies the game, so this folder can then go.
set -eu
here=$(dirname -- "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$data/NukeNight/NukeNight

install -D -m 755 "$here/NukeNight" "$program"
install -D -m 644 "$here/NukeNight.png" "$data/icons/hicolor/256x256/apps/NukeNight.png"
mkdir -p "$data/applications"
# A desktop entry gives these characters a meaning of their own.
quoted=$(printf '%s' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/NukeNight.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$data/applications/NukeNight.desktop"
echo "Nuke Night is now in your applications menu."
