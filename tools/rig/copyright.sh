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
echo "The Lua runtime holds Lua 5.4, copyright Lua.org, PUC-Rio, and parts of the C library musl, copyright Rich Felker"
echo "and others. Both are under the terms of the MIT licence above."
echo
echo "The programs are built from these crates, each under its own licence:"
echo
list=(cargo tree --locked --edges normal --prefix none --format '{p}: {l}')
{
    "${list[@]}" -p upright -p upright-libretro -p upright-scoreboard
    "${list[@]}" -p upright-browser -p upright-lua-runtime --target wasm32-unknown-unknown
} | sed -E '/^upright/d; /^$/d; s/ \((\*|proc-macro)\)//g' | sort -u
