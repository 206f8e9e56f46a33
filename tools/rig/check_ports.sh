#!/usr/bin/env bash
# Check, from Linux, that the workspace compiles for Windows and macOS. Nothing is linked or run.
#   check_ports.sh [CARGO_CHECK_ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/rig/needs.sh

need_rust
export CARGO_TARGET_DIR=target/cross/ports
# Leaves out the bundled SQLite, which would need those systems' C compilers.
export LIBSQLITE3_SYS_USE_PKG_CONFIG=1
# Wasmtime has a small C file too. Since nothing is linked, this machine's compiler will do.
export CC_aarch64_apple_darwin=cc CRATE_CC_NO_DEFAULTS=1
status=0
for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    cargo_for "$target" check --locked --keep-going "${@:---workspace}" || status=$?
done
exit "$status"
