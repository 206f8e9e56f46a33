//! The cabinet's loudspeaker.
