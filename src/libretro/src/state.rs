//! A save state: a mark, a length, the replay of the game in play, and zeros. docs/reference/files.md has the layout.

use anyhow::{Context, Result};
use upright_rack::Replay;

/// The size may not grow while content is loaded. This holds 72 minutes in which both players change their
/// controls in every frame, and a day of ordinary play.
pub const BYTES: usize = 1 << 20;

const MARK: &[u8; 8] = b"UPSTATE\x1a";

/// Fills in a zeroed state. With no game in play, the length is 0.
pub fn write(game: Option<&Replay>, state: &mut [u8]) -> Result<()> {
    let replay = game.map(Replay::to_bytes).unwrap_or_default();
    let bytes = [MARK.as_slice(), &(replay.len() as u32).to_le_bytes(), &replay].concat();
    let room = state.get_mut(..bytes.len());
    room.context("this game is too long for a state; use SAVE AND QUIT")?.copy_from_slice(&bytes);
    Ok(())
}

/// The game that a state of any size holds.
pub fn read(state: &[u8]) -> Result<Option<Replay>> {
    let rest = state.strip_prefix(MARK).context("it is not a state of Upright")?;
    let replay =
        rest.split_first_chunk().and_then(|(length, rest)| rest.get(..u32::from_le_bytes(*length) as usize));
    match replay.context("it is damaged: it ends too soon")? {
        [] => Ok(None),
        replay => Ok(Some(Replay::from_bytes(replay)?)),
    }
}
