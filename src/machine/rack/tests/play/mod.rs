//! Recording, replaying and ranking, on the built-in cartridges and on one made for the purpose.

mod chapters;
mod choices;
mod house_games;
mod labels;
mod loudness;
mod ranking;
mod replays;
mod score_to_beat;
mod seeking;
mod stored;
pub(crate) mod tally;
mod turns;
