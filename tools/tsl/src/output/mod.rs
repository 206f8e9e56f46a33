//! Prints a machine, as Rust or as a drawing.

mod dot;
mod names;
mod rust;

pub use dot::Dot;
pub use rust::Rust;
