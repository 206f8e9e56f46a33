//! A table as it is shown: the players' scores, and the pilot's in the places that they leave empty.

use std::cmp::Reverse;

use jiff::civil::Date;
use upright_client::SiteClient;
use upright_protocol::Event;
use upright_store::{Entry, PLACES, TableId};

use super::catalogue::Catalogue;

/// What the tables call the demo pilot.
pub const PILOT: &str = "CPU";

/// Where the replay of a score can be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplaySource {
    /// A file in the replays folder.
    Stored(String),
    /// A score on the site, by its id.
    Site(i64),
    /// A game of the pilot's, which it plays again.
    Pilot { mode: String, seed: u64, limit: Option<u32> },
}

/// One row.
#[derive(Clone)]
pub struct Standing {
    pub initials: String,
    pub score: u32,
    pub source: ReplaySource,
}

impl Standing {
    fn of(entry: &Entry) -> Self {
        let source = ReplaySource::Stored(entry.replay.clone());
        Self { initials: entry.initials.clone(), score: entry.score, source }
    }

    pub fn is_the_pilots(&self) -> bool {
        matches!(self.source, ReplaySource::Pilot { .. })
    }

    pub fn is_from(&self, replay: &str) -> bool {
        matches!(&self.source, ReplaySource::Stored(name) if name == replay)
    }
}

/// The score tables of the cabinet and of the site.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    pub catalogue: Catalogue<'a>,
    pub site: &'a SiteClient,
    pub today: Date,
}

impl Standings<'_> {
    pub fn today(self, table: &TableId) -> Vec<Standing> {
        self.catalogue.ledger.records().tables_of(table).on(self.today).iter().map(Standing::of).collect()
    }

    /// The pilot's scores are never stored: its cartridge declares them.
    pub fn all_time(self, cartridge: usize, table: &TableId) -> Vec<Standing> {
        let mut rows: Vec<_> =
            self.catalogue.ledger.records().tables_of(table).all_time().iter().map(Standing::of).collect();
        if table.is_plain() && self.is_of_the_latest_revision(cartridge, table) {
            let mut games: Vec<_> = self
                .catalogue
                .library
                .info(cartridge)
                .house_games
                .iter()
                .filter(|game| game.mode == table.mode)
                .collect();
            games.sort_by_key(|game| Reverse(game.score));
            let empty_places = PLACES.saturating_sub(rows.len());
            rows.extend(games.into_iter().take(empty_places).map(|game| Standing {
                initials: PILOT.into(),
                score: game.score,
                source: ReplaySource::Pilot { mode: game.mode.clone(), seed: game.seed, limit: game.limit },
            }));
            // The sort is stable, so a player stays ahead of the pilot's equal score.
            rows.sort_by_key(|row| Reverse(row.score));
        }
        rows
    }

    fn is_of_the_latest_revision(self, cartridge: usize, table: &TableId) -> bool {
        let info = self.catalogue.library.info(cartridge);
        table.revision == info.table_revision(info.revision)
    }

    /// The scores that a game is measured against: today's in the daily challenge, and otherwise all time's.
    pub fn to_beat(self, cartridge: usize, table: &TableId) -> Vec<Standing> {
        if table.is_daily() { self.today(table) } else { self.all_time(cartridge, table) }
    }

    /// A score must be higher than this to go on a table. Where the pilot's scores fill a table, it is their lowest.
    pub fn lowest_to_beat(self, cartridge: usize, table: &TableId) -> u32 {
        let games = self.catalogue.library.info(cartridge).house_games.iter();
        let scores: Vec<_> = games.filter(|game| game.mode == table.mode).map(|game| game.score).collect();
        if table.is_plain() && scores.len() >= PLACES { scores.into_iter().min().unwrap_or(0) } else { 0 }
    }

    /// The site's top ten, if it has been fetched.
    pub fn world(self, table: &TableId) -> Option<Vec<Standing>> {
        self.site.top_ten(table).map(from_the_site)
    }

    pub fn of_event(self, event: &Event) -> Vec<Standing> {
        from_the_site(self.site.event_table(&event.exact_id))
    }

    /// The tables of a cartridge, those of its default mode first: one for each mode and seating that has
    /// scores or is being played for, under the rules in force; then those of other rules that have scores.
    pub fn tables_of(self, cartridge: usize) -> Vec<TableId> {
        let (rom, setup) = (self.catalogue.library.rom(cartridge), self.catalogue.setup(cartridge));
        let mut tables = Vec::new();
        for mode in self.catalogue.modes(cartridge).filter(|mode| mode.scored) {
            let for_players =
                |players| TableId::of(rom, &setup.clone().in_mode(&mode.name).for_players(players));
            let (for_one, for_two) = (for_players(1), for_players(2));
            let is_mainly_for_two = for_two.is_for_two;
            if !is_mainly_for_two || !self.all_time(cartridge, &for_one).is_empty() {
                tables.push(for_one);
            }
            tables.extend(is_mainly_for_two.then_some(for_two));
        }
        for stored in self.catalogue.ledger.records().tables.keys().filter_map(|key| TableId::from_key(key)) {
            let is_on_offer = self.catalogue.modes(cartridge).any(|mode| mode.name == stored.mode);
            if stored.game == rom.info().id && is_on_offer && !tables.contains(&stored) {
                tables.push(stored);
            }
        }
        tables
    }

    /// The site's table for the same mode and seating, if a site is set and has one.
    pub fn on_the_site(self, cartridge: usize, table: &TableId) -> Option<TableId> {
        self.catalogue.ledger.server()?;
        let is_for_rivals =
            table.is_for_two && self.catalogue.library.info(cartridge).mode(&table.mode)?.rivals;
        (!is_for_rivals && self.is_of_the_latest_revision(cartridge, table))
            .then(|| TableId { rules: Vec::new(), ..table.clone() })
    }
}

fn from_the_site(entries: &[upright_protocol::Entry]) -> Vec<Standing> {
    let rows = entries.iter().take(PLACES).map(|entry| Standing {
        initials: format!("{:.3}", entry.initials),
        score: entry.score.try_into().unwrap_or(u32::MAX),
        source: ReplaySource::Site(entry.id),
    });
    rows.collect()
}

/// `1ST`, `2ND` and so on, for a place on a table counted from 0.
pub fn ordinal(place: usize) -> String {
    format!("{}{}", place + 1, ["ST", "ND", "RD"].get(place).unwrap_or(&"TH"))
}
