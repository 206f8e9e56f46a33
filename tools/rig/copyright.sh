#!/usr/bin/env bash
# Print the licences of the programs and of all that they are built from, for a package or an archive.
set -euo pipefail
cd "$(dirname "$0")/../.."

echo "Upright is under the MIT licence below or, at your choice, the Apache License, version 2.0."
echo
cat LICENSE-MIT
echo
echo "The pads' layouts are from SDL_GameControllerDB, under this licence:"
echo
cat src/devices/pads/sdl/LICENSE
echo
echo "The programs are built from these crates, each under its own licence:"
echo
list=(cargo tree --locked --edges normal --prefix none --format '{p}: {l}')
{
    "${list[@]}" -p upright -p upright-libretro -p upright-scoreboard
    "${list[@]}" -p upright-browser --target wasm32-unknown-unknown
} | sed -E '/^upright/d; /^$/d; s/ \((\*|proc-macro)\)//g' | sort -u
