//! The cabinet's control panel: keyboard, mouse and pads.
