//! Compiles Lua, and links it with the parts of the C library that it needs. tools/lua sets the three variables.

use std::env;

/// Lua's limit of nested calls through C fits in this.
const STACK_BYTES: u32 = 128 << 10;

fn main() {
    println!("cargo::rerun-if-changed=c");
    // Clippy checks the Rust on any target.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family != "wasm") {
        return;
    }
    let [lua, headers, libraries] = ["LUA_SOURCE", "WASI_HEADERS", "WASI_LIBRARIES"].map(|name| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var(name).unwrap_or_else(|_| panic!("{name} is not set; build the runtime with tools/lua"))
    });
    cc::Build::new()
        .compiler("clang")
        .no_default_flags(true)
        .inherit_rustflags(false)
        .extra_warnings(false)
        .flags(["--target=wasm32-wasi", "-O3", "-Wno-unused-function", "-isystem", &headers])
        .flags(["-mbulk-memory", "-msign-ext", "-mnontrapping-fptoint", "-fno-math-errno"])
        // Clang 14 crashes on `errno` without it.
        .flag("-ftls-model=local-exec")
        .includes(["c", &lua])
        .file("c/runtime.c")
        .compile("lua");
    println!("cargo::rustc-link-arg={libraries}/libc.a");
    println!("cargo::rustc-link-arg=-zstack-size={STACK_BYTES}");
}
