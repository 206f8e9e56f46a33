//! A game from its order to its score, apart from the screens that show it.

pub mod author_tools;
pub mod autosave;
pub mod booked_play;
pub mod breakdown;
pub mod demo;
pub mod finished;
pub mod online;
pub mod order;
pub mod ranking;
pub mod replay_controls;
pub mod replay_loader;
pub mod running;
pub mod score_to_beat;
pub mod seats;
