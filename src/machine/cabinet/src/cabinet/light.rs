//! When the cabinet dims its picture, and when it goes dark.

use upright_board::SECOND;
use upright_store::Settings;

use crate::nav::Kind;
use crate::nav::stack::Stack;

/// How much light the cabinet gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// As usual.
    Full,
    /// Nobody has touched it for a while.
    Dim,
    /// It is closed.
    Dark,
}

impl Light {
    pub(super) fn of(stack: &Stack, settings: &Settings) -> Self {
        let dims_after = u32::from(settings.hours.dim_after) * 60 * SECOND;
        match stack.top().kind() {
            Kind::Closed => Self::Dark,
            Kind::Attract if dims_after > 0 && stack.idle_frames() >= dims_after => Self::Dim,
            _ => Self::Full,
        }
    }
}
