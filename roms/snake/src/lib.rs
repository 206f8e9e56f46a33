//! The Snake cartridge.
