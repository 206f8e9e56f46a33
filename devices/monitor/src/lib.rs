//! The cabinet's picture: window, scaling, CRT pass and pacing.
