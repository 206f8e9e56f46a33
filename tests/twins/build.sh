#!/usr/bin/env bash
# Build the twins and the starter into target/cross/wasm32-unknown-unknown/release. Arguments go to cargo.
set -euo pipefail
cd "$(dirname "$0")/../.."
CARGO_TARGET_DIR=$PWD/target/cross \
    exec tools/rig/wasm_cargo.sh build --release --lib --examples -p upright-twins -p upright-starter "$@"
