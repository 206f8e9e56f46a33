//! Scores, credits and bookkeeping, and the changes that are made to them.
//!
//! The cabinet applies each [`Change`] to its own copy, and the store applies it to the file as it then
//! stands, so two cabinets on one folder lose nothing of each other's.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use upright_protocol::Player;

use super::books::{Books, Takings};
use super::saved_games::SavedGames;
use super::site::SiteRecords;
use super::tables::Tables;
use super::{Account, Entry, OpenTry, Paired, PendingPairing, SavedGame, TableId, Unclaimed, Waiting};
use crate::{OnlineGame, ReplayFile, Streak, online_games};

/// All that the machine has seen. docs/reference/files.md gives the layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// By cartridge, mode and rules.
    pub tables: BTreeMap<String, Tables>,
    /// The unspent credits.
    pub till: Till,
    /// The bookkeeping.
    pub books: Books,
    /// Who is signed in, and what waits for the site.
    pub site: SiteRecords,
    /// The games that were left unfinished.
    #[serde(default, rename = "kept", skip_serializing_if = "SavedGames::is_empty")]
    pub saved: SavedGames,
    /// The days in a row of the cabinet's own daily challenge.
    #[serde(default, skip_serializing_if = "Streak::is_empty")]
    pub streak: Streak,
    /// The latest games that were played online, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub online: Vec<OnlineGame>,
}

/// What has been paid for and not yet played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Till {
    /// Each buys one player a game.
    pub credits: u32,
    /// Coins toward the next credit.
    pub coins: u8,
}

/// One change to the [`Records`].
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "`Records::apply` shows what each does")]
pub enum Change {
    /// A coin dropped. In free play it buys nothing.
    Coin {
        per_credit: Option<u8>,
        date: Date,
    },
    /// The owner gives a credit.
    ServiceCredit {
        date: Date,
    },
    Spend {
        credits: u32,
    },
    Played {
        game: String,
        plays: u8,
        frames: u32,
        date: Date,
    },
    Score {
        table: String,
        entry: Entry,
    },
    RemoveScore {
        table: String,
        entry: Entry,
    },
    /// The game that they bought broke down.
    Refund {
        credits: u32,
    },
    ClearScores,
    ClearBooks,
    ClearCredits,
    /// Drops the games that the site has refused.
    ClearRefused,
    SignIn(Account),
    SignOut,
    /// The site no longer knows this token.
    ForgetToken {
        token: String,
    },
    /// The site says whose this token is.
    UpdatePlayer {
        token: String,
        player: Player,
    },
    AwaitPairing(Option<PendingPairing>),
    /// With none, the cabinet is paired no longer.
    Pair(Option<Paired>),
    OpenTry(OpenTry),
    /// The site has counted it.
    CloseTry {
        key: String,
    },
    Queue(Waiting),
    AddUnclaimed(Unclaimed),
    /// A player says that the guest's games are not theirs.
    DeclineUnclaimed {
        player_id: String,
    },
    Uploaded {
        replay: String,
    },
    Refused {
        replay: String,
        reason: String,
    },
    /// A refused game is to have another try.
    SendAgain {
        replay: String,
    },
    /// The cabinet's own daily challenge is begun.
    PlayedDaily {
        /// The local date.
        date: Date,
    },
    PlayedOnline(OnlineGame),
    /// A game in play is saved.
    Save(SavedGame),
    /// A player has chosen to save a game, so no other game may take its place.
    KeepSave {
        save_id: u64,
    },
    /// A saved game is resumed, under a new id.
    ClaimSave {
        from: u64,
        to: SavedGame,
    },
    /// A power-on has offered a saved game.
    MarkOffered {
        save_id: u64,
    },
    /// A saved game is over, or was quit.
    DeleteSave {
        save_id: u64,
    },
}

impl Change {
    /// Whether it is one of those that come every few seconds in play.
    pub fn is_autosave(&self) -> bool {
        matches!(self, Self::Save(_) | Self::Played { plays: 0, .. })
    }

    /// The id of the saved game that it changes.
    pub(crate) fn save_id(&self) -> Option<u64> {
        match *self {
            Self::Save(SavedGame { save_id, .. })
            | Self::ClaimSave { from: save_id, .. }
            | Self::KeepSave { save_id }
            | Self::MarkOffered { save_id }
            | Self::DeleteSave { save_id } => Some(save_id),
            _ => None,
        }
    }
}

impl Records {
    /// The tables with this id, which may be empty.
    pub fn tables_of(&self, table: &TableId) -> &Tables {
        static EMPTY: Tables = Tables::EMPTY;
        self.tables.get(&table.key()).unwrap_or(&EMPTY)
    }

    /// The initials that a replay has on the tables: two sets, if two played.
    pub fn initials_of(&self, replay: &upright_rack::Replay) -> Option<String> {
        let ending = ReplayFile::ending_of(replay);
        let entries =
            self.tables.values().flat_map(Tables::entries).filter(|entry| entry.replay.ends_with(&ending));
        let by_player: BTreeMap<_, _> =
            entries.map(|entry| (entry.player, entry.initials.as_str())).collect();
        (!by_player.is_empty()).then(|| Vec::from_iter(by_player.into_values()).join(" "))
    }

    /// The score that a replay has on the tables or among a guest's games: a team's sum, or else the higher.
    pub fn score_of(&self, replay: &str) -> Option<u32> {
        let entries = self.tables.values().flat_map(Tables::entries).filter(|entry| entry.replay == replay);
        let unclaimed = self.site.unclaimed.iter().filter(|game| game.replay == replay);
        let online = self.online.iter().filter(|game| game.replay == replay).map(|game| game.score);
        entries.map(|entry| entry.score).chain(unclaimed.map(|game| game.score)).chain(online).max()
    }

    /// Makes a change.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Coin { per_credit, date } => self.take_coin(*per_credit, *date),
            Change::ServiceCredit { date } => {
                self.till.credits = self.till.credits.saturating_add(1);
                self.books.enter_credits(*date, Takings { service_credits: 1, ..Takings::default() });
            }
            Change::Spend { credits } => self.till.credits = self.till.credits.saturating_sub(*credits),
            Change::Played { game, plays, frames, date } => {
                self.books.enter_play(*date, game, (*plays).into(), (*frames).into());
            }
            Change::Score { table, entry } => self.tables.entry(table.clone()).or_default().enter(entry),
            Change::RemoveScore { table, entry } => {
                if let Some(tables) = self.tables.get_mut(table) {
                    tables.remove(entry);
                }
            }
            Change::Refund { credits } => self.till.credits = self.till.credits.saturating_add(*credits),
            Change::ClearRefused => self.site.waiting.retain(|waiting| waiting.refused.is_none()),
            Change::ClearScores => self.tables.clear(),
            Change::ClearBooks => self.books = Books::default(),
            Change::ClearCredits => self.till = Till::default(),
            Change::SignIn(account) => self.site.sign_in(account),
            Change::SignOut => self.site.sign_out(),
            Change::ForgetToken { token } => self.site.forget(token),
            Change::UpdatePlayer { token, player } => self.site.update_player(token, player),
            Change::AwaitPairing(pending) => self.site.pending_pairing.clone_from(pending),
            Change::Pair(paired) => {
                self.site.paired.clone_from(paired);
                self.site.pending_pairing = None;
            }
            Change::OpenTry(open) => self.site.open_tries.push(open.clone()),
            Change::CloseTry { key } => self.site.open_tries.retain(|open| open.deal.key != *key),
            Change::Queue(waiting) => self.site.queue(waiting),
            Change::AddUnclaimed(game) => self.site.add_unclaimed(game),
            Change::DeclineUnclaimed { player_id } => self.site.decline_unclaimed(player_id),
            Change::Uploaded { replay } => self.site.waiting.retain(|waiting| waiting.replay != *replay),
            Change::Refused { replay, reason } => self.site.set_refusal(replay, Some(reason)),
            Change::SendAgain { replay } => self.site.set_refusal(replay, None),
            Change::PlayedOnline(game) => online_games::add(&mut self.online, game),
            Change::Save(game) => self.saved.save(game),
            Change::PlayedDaily { date } => self.streak.add(*date),
            Change::KeepSave { save_id } => self.saved.keep(*save_id),
            Change::ClaimSave { from, to } => self.saved.claim(*from, to),
            Change::MarkOffered { save_id } => self.saved.mark_as_offered(*save_id),
            Change::DeleteSave { save_id } => self.saved.delete(*save_id),
        }
    }

    fn take_coin(&mut self, per_credit: Option<u8>, date: Date) {
        let mut takings = Takings { coins: 1, ..Takings::default() };
        if let Some(per_credit) = per_credit {
            self.till.coins = self.till.coins.saturating_add(1);
            if self.till.coins >= per_credit {
                self.till.coins -= per_credit;
                self.till.credits = self.till.credits.saturating_add(1);
                takings.paid_credits = 1;
            }
        }
        self.books.enter_credits(date, takings);
    }

    /// The names of the replays that must be kept.
    pub fn replays(&self) -> BTreeSet<&str> {
        let mut replays = self.replays_of_finished_games();
        replays.extend(self.saved.games.iter().map(|game| game.replay.as_str()));
        replays
    }

    /// The names of the replays that are on a table, wait for the site, or were played online.
    pub fn replays_of_finished_games(&self) -> BTreeSet<&str> {
        let on_tables = self.tables.values().flat_map(Tables::entries).map(|entry| entry.replay.as_str());
        let waiting = self.site.waiting.iter().map(|waiting| waiting.replay.as_str());
        let unclaimed = self.site.unclaimed.iter().map(|game| game.replay.as_str());

        let online = self.online.iter().map(|game| game.replay.as_str());
        on_tables.chain(waiting).chain(unclaimed).chain(online).collect()
    }
}
