//! The Starbase cartridge.
