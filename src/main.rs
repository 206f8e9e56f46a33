//! Upright.
fn main() {}
