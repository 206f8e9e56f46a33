#!/usr/bin/env bash
# Play the twins, the stored cartridges and the misbehaving ones on wasmtime for this PC and for arm64 under qemu.
# It fails unless scores, fuel, pictures and faults are the same.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/rig/needs.sh
source tools/rig/arm64.sh

need_rust
need_arm64
digests=(--quiet --locked -p upright-twins --bench digests)
here=$(cargo test "${digests[@]}")
[[ -n $here ]] || fail "no game was played"
# Both programs build the twins. With the compiler of cross_cargo.sh first on its PATH, the second would get other files.
there=$(QEMU_SET_ENV="PATH=$PATH" CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    arm64_cargo test "${digests[@]}")
diff <(echo "$here") <(echo "$there") || fail "arm64 plays the games above differently"
echo "$(wc -l <<<"$here") games are the same on arm64"
