#!/usr/bin/env bash
# Run a cargo command for wasm32-unknown-unknown, getting that target if it is missing.
#   wasm_cargo.sh build --release -p upright-starter
# The files land in target/cross/wasm32-unknown-unknown/, or under $CARGO_TARGET_DIR.
set -euo pipefail
target=wasm32-unknown-unknown
command=${1:?usage: wasm_cargo.sh CARGO_COMMAND [ARGUMENT...]}
shift
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target/cross}

installed() { [[ -d $(rustc --print target-libdir --target "$target") ]]; }

if installed || { timeout 120 rustup target add "$target" >/dev/null 2>&1 && installed; }; then
    exec cargo "$command" --target "$target" "$@"
fi
exec "$(dirname "$0")/cross_cargo.sh" "$command" --target "$target" "$@"
