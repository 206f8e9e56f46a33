//! The Robots cartridge.
