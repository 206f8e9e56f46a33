//! The rules of each kind of enemy and hazard. Speeds are in pixels a frame, and times in frames.

pub mod ball;
pub mod gaffer;
pub mod gull;
pub mod jumper;
pub mod stoker;
pub mod vent;
pub mod walkers;
