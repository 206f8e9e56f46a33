//! What screens read and draw with: input, lists, widgets and cards. Nothing here leads to another screen.

pub mod controls_card;
pub mod event_card;
pub mod fault_card;
pub mod footer;
pub mod initials_picker;
pub mod input;
pub mod keyboard;
pub mod list;
pub mod preview;
pub mod prompts;
pub mod qr;
pub mod score_card;
pub mod seat_card;
pub mod small_letters;
pub mod status_bar;
pub mod widgets;
pub mod yes_or_no;
