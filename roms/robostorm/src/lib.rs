//! The Robostorm cartridge.
