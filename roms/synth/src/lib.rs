//! The sound board: one synthesized voice.
