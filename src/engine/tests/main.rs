//! The rewriting pass and the engine together.

mod cache;
#[path = "../../machine/rack/tests/wasm/cartridge.rs"]
#[allow(dead_code, reason = "the rack's own tests use the rest")]
mod cartridge;
mod fuel;
mod same_results;
mod slow_to_compile;
