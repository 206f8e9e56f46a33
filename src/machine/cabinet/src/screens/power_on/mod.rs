//! What shows between the power switch and the attract loop.

pub mod boot;
pub mod notice;
