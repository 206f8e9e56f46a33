//! All that an Upright cartridge sees.
