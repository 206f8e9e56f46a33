//! The site's side of one game: which controls it takes, and whether the two cabinets agree.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use upright_board::Controls;
use upright_protocol::rooms::{Cause, Ending, RoomGame, Stretch};

use super::limits::{self, MAX_REPAIRS};
use super::seat::Account;
use crate::tracks::Tracks;

/// How many checksums may wait for the other player's.
const MAX_UNMATCHED: usize = 32;

/// A game that a player says is over, for the site to re-run.
#[derive(Clone)]
pub struct Claim {
    /// What it started from.
    pub game: RoomGame,
    /// Both seats' controls.
    pub tracks: Tracks,
    /// It is claimed to end within this many.
    pub frames: u32,
    /// Who began it, by seat.
    pub players: [Option<Account>; 2],
    /// When it began.
    pub began_ms: i64,
}

/// What the site's re-run of a [`Claim`] found.
pub enum Verdict {
    /// The game goes on past those frames.
    NotOver,
    /// It ends so.
    Ended(Ending),
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub view: RoomGame,
    players: [Option<Account>; 2],
    began_ms: i64,
    #[serde(skip)]
    pub tracks: Tracks,
    /// By frame, the seat that sent a checksum first, and the checksum.
    #[serde(skip)]
    unmatched: BTreeMap<u32, (usize, u32)>,
    /// Whether no checksums have matched since the last repair.
    #[serde(skip)]
    is_repairing: bool,
    #[serde(skip)]
    pub claimed_frames: Option<u32>,
    #[serde(skip)]
    pub is_being_judged: bool,
}

impl Game {
    pub fn new(view: RoomGame, players: [Option<Account>; 2], began_ms: i64) -> Self {
        Self {
            view,
            players,
            began_ms,
            tracks: Tracks::default(),
            unmatched: BTreeMap::new(),
            is_repairing: false,
            claimed_frames: None,
            is_being_judged: false,
        }
    }

    pub fn is_running(&self) -> bool {
        self.view.ending.is_none()
    }

    /// The error says which rule the player broke.
    pub fn add_controls(&mut self, seat: usize, stretch: &Stretch, now_ms: i64) -> Result<(), &'static str> {
        let misfit = |_| "your cabinet sent controls out of order, or too many at once";
        let end = self.tracks.end_of(seat, stretch).map_err(misfit)?;
        if self.tracks.first_difference(seat, stretch).is_some() {
            return Err("your cabinet tried to change frames that were already played");
        }
        if i64::from(end) > limits::most_frames_in(now_ms - self.began_ms) {
            return Err("your cabinet runs faster than the clock");
        }
        self.tracks.extend(seat, stretch).map_err(misfit)
    }

    /// Has a team's missing player hold nothing, as far as the other has played.
    pub fn fill_the_empty_seat(&mut self) {
        let Some(gone) = self.view.gone.map(usize::from) else { return };
        let frames = self.tracks.frames();
        (frames[gone]..frames[1 - gone]).for_each(|_| self.tracks.push(gone, Controls::NONE));
    }

    /// Whether it differs from the other player's for that frame.
    pub fn is_a_mismatch(&mut self, seat: usize, frame: u32, sum: u32) -> bool {
        match self.unmatched.insert(frame, (seat, sum)) {
            Some((other, theirs)) if other != seat => {
                self.unmatched.remove(&frame);
                self.is_repairing &= theirs != sum;
                theirs != sum
            }
            _ => {
                if self.unmatched.len() > MAX_UNMATCHED {
                    self.unmatched.pop_first();
                }
                false
            }
        }
    }

    /// Has both cabinets play the game again from its controls, or ends it if that has not helped.
    pub fn repair(&mut self) {
        if self.is_repairing || self.view.repairs >= MAX_REPAIRS {
            return self.stop(Cause::OutOfStep);
        }
        self.view.repairs += 1;
        self.is_repairing = true;
        self.unmatched.clear();
    }

    pub fn stop(&mut self, cause: Cause) {
        self.view.ending = Some(Ending { frames: self.tracks.confirmed(), cause });
    }

    /// A claim waits for both players' controls, which after a restart the site may lack.
    pub fn take_claim(&mut self) -> Option<Claim> {
        let (is_due, confirmed) = (self.is_running() && !self.is_being_judged, self.tracks.confirmed());
        let frames = self.claimed_frames.take_if(|frames| is_due && *frames <= confirmed)?;
        self.is_being_judged = true;
        let (game, tracks, players) = (self.view.clone(), self.tracks.clone(), self.players.clone());
        Some(Claim { game, tracks, frames, players, began_ms: self.began_ms })
    }
}
