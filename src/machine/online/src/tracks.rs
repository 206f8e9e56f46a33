//! Both seats' controls in one game, as far as each is known.

use upright_board::{Controls, Seats};
use upright_protocol::rooms::Stretch;

/// What each seat held in each frame. One seat is usually known further than the other.
#[derive(Clone, Debug, Default)]
pub struct Tracks([Vec<Controls>; 2]);

/// A stretch of controls begins after the end of its track, or is longer than a message may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit;

fn frames_of(stretch: &Stretch) -> impl Iterator<Item = Controls> {
    stretch.runs.iter().flat_map(|&(frames, bits)| {
        std::iter::repeat_n(Controls::from_bits(bits) & Controls::PLAY, frames as usize)
    })
}

impl Tracks {
    /// How many frames are known of each seat.
    pub fn frames(&self) -> [u32; 2] {
        self.0.each_ref().map(|track| track.len() as u32)
    }

    /// How many frames are known of both.
    pub fn confirmed(&self) -> u32 {
        let [first, second] = self.frames();
        first.min(second)
    }

    /// One frame. A seat that is not known so far is guessed to hold what it held last.
    pub fn at(&self, frame: u32) -> Seats {
        self.0.each_ref().map(|track| track.get(frame as usize).or(track.last()).copied().unwrap_or_default())
    }

    pub(crate) fn push(&mut self, seat: usize, held: Controls) {
        self.0[seat].push(held & Controls::PLAY);
    }

    pub(crate) fn cut(&mut self, seat: usize, frames: u32) {
        self.0[seat].truncate(frames as usize);
    }

    /// The frame after a stretch's last.
    pub(crate) fn end_of(&self, seat: usize, stretch: &Stretch) -> Result<u32, Misfit> {
        let frames: u64 = stretch.runs.iter().map(|&(frames, _)| u64::from(frames)).sum();
        let fits = frames <= Stretch::MAX_FRAMES.into() && stretch.from <= self.frames()[seat];
        if fits { Ok(stretch.from + frames as u32) } else { Err(Misfit) }
    }

    /// The first frame in which a stretch differs from what is known.
    pub(crate) fn first_difference(&self, seat: usize, stretch: &Stretch) -> Option<u32> {
        let known = self.0[seat].get(stretch.from as usize..)?;
        let place = known.iter().zip(frames_of(stretch)).position(|(&old, new)| old != new)?;
        Some(stretch.from + place as u32)
    }

    /// Adds the part of a stretch that lies past the end of a seat's track.
    pub fn extend(&mut self, seat: usize, stretch: &Stretch) -> Result<(), Misfit> {
        self.end_of(seat, stretch)?;
        let track = &mut self.0[seat];
        let overlap = track.len() - stretch.from as usize;
        track.extend(frames_of(stretch).skip(overlap));
        Ok(())
    }

    /// A seat's controls from a frame on, in pieces that each fit a message.
    pub fn stretches(&self, seat: usize, from: u32) -> impl Iterator<Item = Stretch> {
        let pieces =
            self.0[seat].get(from as usize..).unwrap_or_default().chunks(Stretch::MAX_FRAMES as usize);
        pieces.enumerate().map(move |(place, piece)| Stretch {
            from: from + place as u32 * Stretch::MAX_FRAMES,
            runs: piece.chunk_by(Controls::eq).map(|run| (run.len() as u32, run[0].bits())).collect(),
        })
    }
}
