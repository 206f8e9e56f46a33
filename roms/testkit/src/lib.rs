//! Plays cartridges in tests and benchmarks.
