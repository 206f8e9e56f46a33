//! The changes that a host has yet to store.
//!
//! A host adds each frame's changes to its [`Journal`], and applies a [`Batch`] of whole frames to the records
//! as they are stored at that moment. So one frame's changes are stored together or not at all, two cabinets on
//! one store lose nothing of each other's, and a full store loses nothing while the program runs.

use std::collections::BTreeMap;

use crate::{Change, Records, ReplayFile};

/// The changes of one frame, in order, each with the replay that it names.
pub type FrameChanges = Vec<(Change, Option<ReplayFile>)>;

/// Whole frames of changes, for one write.
#[derive(Clone, Default)]
pub struct Batch {
    frames: Vec<FrameChanges>,
}

/// What came of applying a [`Batch`].
#[derive(Default)]
pub struct Applied<'a> {
    /// The replays that must be stored with the records, by name.
    pub replays: BTreeMap<&'a str, &'a [u8]>,
    /// Whether a game was paid for with credits that another cabinet had spent first. It must end.
    pub has_unpaid_game: bool,
}

impl Batch {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// Makes the changes. A game that the credits do not cover is neither saved nor counted in the books.
    pub fn apply(&self, records: &mut Records) -> Applied<'_> {
        let mut applied = Applied::default();
        for frame in &self.frames {
            let mut is_paid = true;
            for (change, file) in frame {
                match change {
                    Change::Spend { credits } if *credits > records.till.credits => is_paid = false,
                    Change::Played { .. } if !is_paid => {}
                    Change::Save(game) if !is_paid => records.saved.refuse_further_saves(game.save_id),
                    Change::Save(game) if records.saved.is_revoked(game.save_id) => {}
                    _ => {
                        records.apply(change);
                        applied.replays.extend(file.iter().map(|file| (file.name.as_str(), &*file.bytes)));
                    }
                }
            }
            applied.has_unpaid_game |= !is_paid;
        }
        let needed = records.replays();
        applied.replays.retain(|name, _| needed.contains(name));
        applied
    }

    /// Drops each save that the next change to its game writes over, so that saves do not pile up while the
    /// store is full. One that goes with a payment stays, since [`Self::apply`] needs the two together.
    fn drop_overwritten_saves(&mut self) {
        let mut next_is_a_save = BTreeMap::new();
        for frame in self.frames.iter_mut().rev() {
            let has_payment = frame.iter().any(|(change, _)| matches!(change, Change::Spend { .. }));
            for place in (0..frame.len()).rev() {
                let (change, _) = &frame[place];
                let Some(save_id) = change.save_id() else { continue };
                let is_plain_save = matches!(change, Change::Save(_)) && !has_payment;
                if next_is_a_save.insert(save_id, is_plain_save) == Some(true) && is_plain_save {
                    frame.remove(place);
                }
            }
        }
        self.frames.retain(|frame| !frame.is_empty());
    }
}

/// One cabinet's changes, from the frame that makes them until they are known to be stored.
#[derive(Default)]
pub struct Journal {
    unstored: Batch,
    /// How many of its frames the last write holds.
    frames_in_write: usize,
}

impl Journal {
    /// Adds all the changes of one frame.
    pub fn add_frame(&mut self, changes: FrameChanges) {
        if !changes.is_empty() {
            self.unstored.frames.push(changes);
        }
    }

    /// Whether every change is stored.
    pub fn is_empty(&self) -> bool {
        self.unstored.is_empty()
    }

    /// Gives all that is unstored. After a write that failed, call it again.
    pub fn begin_write(&mut self) -> Batch {
        self.unstored.drop_overwritten_saves();
        self.frames_in_write = self.unstored.frames.len();
        self.unstored.clone()
    }

    /// Forgets the batch of the last [`Self::begin_write`], which has been stored.
    pub fn finish_write(&mut self) {
        self.unstored.frames.drain(..std::mem::take(&mut self.frames_in_write));
    }

    /// The stored records with the unstored changes made: what the cabinet should now have.
    pub fn on_top_of(&self, mut stored: Records) -> Records {
        self.unstored.apply(&mut stored);
        stored
    }

    /// The latest unstored replay of this name.
    pub fn replay(&self, name: &str) -> Option<&[u8]> {
        let mut files = self.unstored.frames.iter().flatten().filter_map(|(_, file)| file.as_ref());
        files.rfind(|file| file.name == name).map(|file| &*file.bytes)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::Date;

    use super::*;
    use crate::saved_games::tests::saved_game;

    const DATE: Date = Date::constant(2026, 6, 1);

    fn coin() -> (Change, Option<ReplayFile>) {
        (Change::Coin { per_credit: Some(1), date: DATE }, None)
    }

    fn save(save_id: u64, score: u8) -> (Change, Option<ReplayFile>) {
        let game = saved_game(save_id, score.into());
        let file = ReplayFile { name: game.replay.clone(), bytes: [score].into() };
        (Change::Save(game), Some(file))
    }

    /// A game's start, or a second player joining it.
    fn paid(save_id: u64, score: u8) -> FrameChanges {
        let played = Change::Played { game: "snake".into(), plays: 1, frames: 0, date: DATE };
        vec![(Change::Spend { credits: 1 }, None), (played, None), save(save_id, score)]
    }

    fn batch(frames: impl IntoIterator<Item = FrameChanges>) -> Batch {
        let mut journal = Journal::default();
        frames.into_iter().for_each(|frame| journal.add_frame(frame));
        journal.begin_write()
    }

    #[test]
    fn a_change_is_stored_once_though_a_write_fails_or_it_comes_during_one() {
        let (mut journal, mut stored) = (Journal::default(), Records::default());
        journal.add_frame(vec![coin()]);
        journal.begin_write();
        let second_try = journal.begin_write();
        journal.add_frame(vec![coin()]);
        second_try.apply(&mut stored);
        journal.finish_write();
        assert_eq!((stored.till.credits, journal.on_top_of(stored.clone()).till.credits), (1, 2));

        journal.begin_write().apply(&mut stored);
        journal.finish_write();
        assert_eq!((stored.till.credits, journal.is_empty()), (2, true));
    }

    #[test]
    fn a_credit_buys_a_game_on_only_one_of_two_cabinets() {
        let mut stored = Records::default();
        assert!(!batch([vec![coin()], paid(1, 0)]).apply(&mut stored).has_unpaid_game);
        let after_the_first = stored.clone();

        let second = batch([paid(2, 0), vec![save(2, 5)]]);
        let applied = second.apply(&mut stored);
        assert!(applied.has_unpaid_game && applied.replays.is_empty());
        assert_eq!((stored.books, stored.saved.games), (after_the_first.books, after_the_first.saved.games));
    }

    #[test]
    fn an_unpaid_second_player_leaves_the_first_their_last_save() {
        let mut stored = Records::default();
        let frames = batch([vec![coin()], paid(1, 0), vec![save(1, 5)], paid(1, 6), vec![save(1, 7)]]);
        let applied = frames.apply(&mut stored);
        let [game] = &stored.saved.games[..] else { panic!("{:?}", stored.saved) };
        assert_eq!((game.score, applied.replays[game.replay.as_str()]), (5, &[5][..]));
        assert!(applied.has_unpaid_game && stored.saved.is_revoked(1) && game.save_id != 1);
    }

    #[test]
    fn only_the_latest_save_of_a_game_waits_for_a_full_store() {
        let mut journal = Journal::default();
        for score in 1..=9 {
            journal.add_frame(vec![save(1, score)]);
            assert_eq!(journal.begin_write().frames.len(), 1);
        }
        assert_eq!(journal.replay(&saved_game(1, 0).replay), Some(&[9][..]));
    }

    #[test]
    fn a_game_stays_saved_by_choice_while_the_store_is_full() {
        let mut stored = Records::default();
        let keep = (Change::KeepSave { save_id: 1 }, None);
        batch([vec![save(1, 1)], vec![keep], vec![save(1, 2)]]).apply(&mut stored);
        assert!(!stored.saved.is_automatic(1));
    }
}
