//! Prints what wasmtime makes of each game in the corpus. tools/rig/compare_arm64.sh runs it on two processors.

#[path = "../../../src/machine/rack/tests/wasm/cartridge.rs"]
#[allow(dead_code, reason = "the rack's own tests use the rest")]
mod cartridge;
#[allow(dead_code, reason = "the browser's tests use the rest")]
mod corpus;

use std::path::Path;

fn main() {
    let stored = corpus::stored(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../stores"));
    let misbehaving = corpus::misbehaving().into_iter().map(|(game, _)| game).collect();
    for game in [corpus::twins(), stored, misbehaving, corpus::refused()].into_iter().flatten() {
        println!("{}: {}", game.name, game.result);
    }
}
