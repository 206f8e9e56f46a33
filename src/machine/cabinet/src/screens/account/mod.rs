//! Signing in to the high-score site, and the forms that ask for text.

pub mod form;
pub mod guest_scores;
pub mod host_form;
pub mod rows;
pub mod short_code;
mod welcome;
