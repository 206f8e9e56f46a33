//! Keeps the core in memory after a front end closes it. A request to the site may still be under way on its
//! own thread, and wasmtime's signal handlers stay installed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
