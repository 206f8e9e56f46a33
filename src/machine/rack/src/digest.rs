//! All that a re-run gives, in a few numbers, by which two engines or two computers can be compared.

use serde::Serialize;
use upright_board::Screen;

use crate::{Fault, Playback};

/// What came of playing a replay and drawing its every frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Digest {
    /// How many frames were played, up to the end or the fault.
    pub frames: u32,
    /// Each player's score.
    pub scores: [u32; 2],
    /// The [work](crate::Session::work) of all the steps and pictures.
    pub work: u64,
    /// A checksum of all the pictures, and of all that was logged.
    pub checksum: u32,
    /// What ended it early.
    pub fault: Option<String>,
}

impl Playback {
    /// Plays what is left. Half way through each second, the game goes on from a copy of itself.
    pub fn digest(self) -> Digest {
        let (mut playback, mut checksum) = (self.forward_only(), crc32fast::Hasher::new());
        let fault = playback.play_and_draw(&mut checksum).err().map(|fault| fault.0);
        let (frames, work) = (playback.frame(), playback.work());
        Digest {
            frames,
            scores: playback.session().progress().scores,
            work,
            checksum: checksum.finalize(),
            fault,
        }
    }

    fn play_and_draw(&mut self, checksum: &mut crc32fast::Hasher) -> Result<(), Fault> {
        let mut screen = Screen::default();
        while self.step()?.is_some() {
            let session = self.session();
            session.draw(&mut screen)?;
            checksum.update(screen.slots_mut());
            checksum.update(&screen.palette.0.map(|color| color.0));
            session.take_log().iter().for_each(|line| checksum.update(line.as_bytes()));
            if session.frame() % upright_board::SECOND == upright_board::SECOND / 2 {
                *session = session.fork()?;
            }
        }
        Ok(())
    }
}
