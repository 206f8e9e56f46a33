//! A game that has ended: what it puts on the tables, and whether it goes to the site.

use std::rc::Rc;

use upright_board::Status;
use upright_client::SiteClient;
use upright_panel::{PanelContext, Players};
use upright_protocol::Event;
use upright_rack::Replay;
use upright_store::{Account, Change, Entry, ReplayFile, TableId, Unclaimed, Waiting};

use super::order::Order;
use super::ranking::Ranking;
use crate::context::{Context, LastGame, Ledger};

/// Who played a game, and for what.
#[derive(Default)]
pub struct Origin {
    /// The seat of the first player.
    pub first_seat: u8,
    pub ranking: Option<Ranking>,
    /// Who was signed in as it began, if it has been saved and resumed.
    pub owner: Option<Account>,
    /// Whether it began as a try at an event, and has been saved and resumed.
    pub was_a_try: bool,
    /// Whether it was played on a build that is being written, whose rules may change at any time.
    pub is_an_authors: bool,
    /// Its order, if it was a go at somebody's score.
    pub challenged: Option<Order>,
}

/// It goes from GAME OVER through initials to the tables.
#[derive(Clone)]
pub struct Finished {
    pub cartridge: usize,
    pub replay: Rc<Replay>,
    pub file: ReplayFile,
    pub table: TableId,
    /// Whether its mode has a table, and it is neither practice nor an author's.
    pub is_scored: bool,
    /// Whether two played as a team, who share one score.
    pub is_team: bool,
    /// The team's, or the higher player's.
    pub score: u32,
    /// One for each player.
    pub scores: Vec<u32>,
    /// The seat of the first player.
    pub first_seat: u8,
    /// Why the site would not take it.
    pub unranked: Option<String>,
    /// Whether it has been queued for the site.
    pub claimed: bool,
    /// Who began it, if they were signed in. It goes to the site under no other name.
    pub owner: Option<Account>,
    /// Present if it was meant for the site from its start.
    pub ranking: Option<Ranking>,
    /// The entries that made a table, by player.
    pub entries: Vec<Entry>,
    /// Its order, if it was a go at somebody's score.
    pub challenged: Option<Order>,
}

impl Finished {
    /// Stores the scores at once, so that a power cut can cost the initials at most.
    pub fn record(context: &mut Context, cartridge: usize, replay: &Replay, origin: Origin) -> Self {
        let Origin { first_seat, ranking, owner, was_a_try, is_an_authors, challenged } = origin;
        let is_a_try = ranking.as_ref().is_some_and(|ranking| ranking.event_try.is_some());
        let rom = context.library.rom(cartridge);
        let unranked = match was_a_try {
            true => Some("THE EVENT TRY WAS INTERRUPTED".into()),
            // An event has rules of its own.
            false if is_a_try => None,
            false => rom.unranked_game(replay),
        };
        let mut game = Self {
            cartridge,
            replay: Rc::new(replay.clone()),
            file: ReplayFile::of_game(rom, replay),
            table: TableId::of_game(rom, replay),
            is_scored: !replay.practice
                && !is_an_authors
                && rom.info().mode(&replay.setup.mode).is_some_and(|mode| mode.scored),
            is_team: rom.is_team_game(replay),
            score: rom.score(replay),
            scores: replay.scores[..replay.players().into()].into(),
            first_seat,
            unranked,
            ranking,
            claimed: false,
            owner,
            entries: Vec::new(),
            challenged,
        };
        if game.is_scored {
            game.enter_scores(context);
        }
        game.claim(&mut context.ledger, &mut context.site);
        game.hold_for_guest(context);
        game.ask_whether_the_site_has_it(context);
        context.last_game = Some(LastGame { replay: game.replay.clone(), score: game.score });
        game
    }

    fn enter_scores(&mut self, context: &mut Context) {
        let (scores, initials) =
            if self.is_team { (vec![self.score], "???+???") } else { (self.scores.clone(), "???") };
        let lowest = context.standings().lowest_to_beat(self.cartridge, &self.table);
        for (player, score) in (0..).zip(scores).filter(|&(_, score)| score > lowest) {
            let entry = Entry {
                initials: initials.into(),
                score,
                date: context.host.today,
                replay: self.file.name.clone(),
                player,
                sorted: true,
            };
            self.store(&entry, &mut context.ledger);
            self.entries.push(entry);
        }
        let tables = context.ledger.records().tables_of(&self.table);
        self.entries.retain(|entry| tables.entries().any(|placed| placed.is(entry)));

        // A try has its initials already, and the next player is waiting.
        if let Some(Ranking { account, event_try: Some(_), .. }) = &self.ranking
            && !self.is_for_two()
            && let Some(entry) = self.entries.pop()
        {
            self.store(&Entry { initials: account.initials.clone(), ..entry }, &mut context.ledger);
        }
    }

    /// Puts an entry on the game's tables, or gives it new initials there.
    pub fn store(&self, entry: &Entry, ledger: &mut Ledger) {
        let change = Change::Score { table: self.table.key(), entry: entry.clone() };
        ledger.record_with(change, Some(self.file.clone()));
    }

    /// Queues it for the site, if it is ranked and has a player. If they are no longer signed in, it waits for them.
    pub fn claim(&mut self, ledger: &mut Ledger, site: &mut SiteClient) {
        if self.claimed || self.unranked.is_some() {
            return;
        }
        let player = self.ranking.as_ref().map(|ranking| &ranking.account);
        let may_claim =
            |account: &&Account| self.owner.as_ref().is_none_or(|owner| owner.is_same_player(account));
        let Some(account) = player.or(ledger.account().filter(may_claim)).or(self.owner.as_ref()).cloned()
        else {
            return;
        };
        self.claimed = true;
        site.expect_upload(&self.file, &account);
        let mut details = self.ranking.as_ref().map(Ranking::details).unwrap_or_default();
        details.on_paired_cabinet = ledger.pairing().is_some();
        let waiting = Waiting { replay: self.file.name.clone(), account, refused: None, details };
        ledger.record_with(Change::Queue(waiting), Some(self.file.clone()));
    }

    /// Whether it goes to the site only once somebody signs in.
    pub fn needs_a_sign_in(&self, ledger: &Ledger) -> bool {
        let lacks_a_token = |game: &Waiting| game.replay == self.file.name && game.account.token.is_none();
        !self.claimed || (self.owner.is_some() && ledger.records().site.unsent().any(lacks_a_token))
    }

    /// A browser is one person's, so its games can wait for them to sign up. A cabinet's guests come and go.
    fn hold_for_guest(&self, context: &mut Context) {
        let is_wanted = !self.claimed && self.unranked.is_none() && self.owner.is_none() && self.score > 0;
        if is_wanted && context.policy.is_web() && context.ledger.server().is_some() {
            let replay = self.file.name.clone();
            let game =
                Unclaimed { table: self.table.key(), score: self.score, replay, declined_by: Vec::new() };
            context.ledger.record_with(Change::AddUnclaimed(game), Some(self.file.clone()));
        }
    }

    /// So that nobody is asked to sign in for a cartridge file that the site cannot rank.
    fn ask_whether_the_site_has_it(&self, context: &mut Context) {
        let is_a_guests_file = self.replay.rom_hash.is_some() && !self.claimed && self.unranked.is_none();
        if is_a_guests_file {
            context.ask_for_the_sites_games();
        }
    }

    pub fn event(&self) -> Option<&Event> {
        self.ranking.as_ref()?.event()
    }

    pub fn is_for_two(&self) -> bool {
        self.scores.len() > 1
    }

    /// Keeps the controls with whoever played it.
    pub fn panel_context(&self) -> PanelContext {
        let players = if self.is_for_two() { Players::Both } else { Players::One(self.first_seat) };
        PanelContext { players, ..PanelContext::default() }
    }

    /// Adds its result to the cabinet's `status`.
    pub fn describe(&self, status: &mut Status) {
        status["score"] = self.score.into();
        status["scores"] = self.scores.clone().into();
        status["verdict"] = self.verdict().into();
    }

    /// Who won, or did more for the team, in words. None for one player.
    pub fn verdict(&self) -> Option<String> {
        let [first, second] = self.scores[..] else { return None };
        let leader = if first > second { 1 } else { 2 };
        Some(match (self.is_team, first == second) {
            (true, true) => "BOTH SCORED THE SAME".into(),
            (true, false) => format!("PLAYER {leader} SCORED MORE"),
            (false, true) => "A DRAW".into(),
            (false, false) => format!("PLAYER {leader} WINS"),
        })
    }
}
