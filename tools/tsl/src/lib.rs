//! Synthesizes Rust controllers from Temporal Stream Logic.
