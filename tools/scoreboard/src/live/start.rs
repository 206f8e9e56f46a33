//! Starting a live game, for which the site chooses the seed. At an event this uses a try.

use upright_board::{Info, Setup};
use upright_protocol::{Code, Deal, Dealt, EventState};

use super::clock_steps::Moment;
use crate::accounts::caller::Caller;
use crate::accounts::expired;
use crate::accounts::secrets;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{Event, LiveGame, LiveSetup, LiveState, Started};

const MAX_KEY_LETTERS: usize = 64;

impl Site {
    pub(crate) async fn start_live_game(&self, caller: &Caller, deal: &Deal) -> Result<Dealt, Problem> {
        let event = match &deal.event {
            Some(id) => Some(self.event_to_play(id).await?.ok_or_else(event_removed)?),
            None => None,
        };
        let player_id = self.player_of_game(caller, event.as_ref(), deal.guest.as_deref()).await?;
        let game = match self.live_game_with_key(player_id, &deal.key).await? {
            Some(game) => game,
            None => self.begin(caller, player_id, event.as_ref(), deal).await?,
        };
        if game.setup.game != deal.game || game.event.as_ref() != event.as_ref().map(|event| &event.id) {
            return Err(key_in_use());
        }
        let tries_left = match &event {
            Some(Event { id, tries: Some(tries), .. }) => {
                Some(tries.saturating_sub(self.store.tries_used(id, player_id).await?))
            }
            _ => None,
        };
        let LiveSetup { options, limit, .. } = game.setup;
        Ok(Dealt { id: game.id.to_string(), seed: game.seed, options, limit, tries_left })
    }

    /// The player's game that has this key.
    pub(super) async fn live_game_with_key(
        &self,
        player_id: i64,
        key: &str,
    ) -> Result<Option<LiveGame>, Problem> {
        let is_plain = key.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-');
        if !is_plain || !(1..=MAX_KEY_LETTERS).contains(&key.len()) {
            return Err(Problem::bad_request(format!(
                "the key must be 1 to {MAX_KEY_LETTERS} letters, digits or hyphens"
            )));
        }
        Ok(self.store.live_by_key(player_id, key).await?)
    }

    /// Stores a game that begins now, or one that a paired cabinet began while it was offline.
    pub(super) async fn begin(
        &self,
        caller: &Caller,
        player_id: i64,
        event: Option<&Event>,
        deal: &Deal,
    ) -> Result<LiveGame, Problem> {
        let rom = self.build_for(&deal.game, deal.revision, deal.hash.as_deref()).await?;
        self.check_revision_is_accepted(&deal.game, deal.revision).await?;
        let setup = Setup::new(rom.info(), 0).in_mode(&deal.mode).for_players(deal.players);
        let unranked = if (1..=2).contains(&deal.players) {
            rom.unranked_because(&setup)
        } else {
            Some("it is for one or two".into())
        };
        if let Some(reason) = unranked {
            return Err(Problem::unranked(&reason));
        }
        if deal.began_ago.is_some() {
            caller.require_cabinet("report a game that began without the site")?;
        }
        if deal.seed.is_some() {
            caller.require_cabinet("choose the seed")?;
        }
        let now = Moment::now();
        let began_ms = now.unix_ms - 1000 * i64::from(deal.began_ago.unwrap_or(0));
        if let Some(event) = event {
            check_entry(event, caller, self.game(&deal.game)?.info(), deal, began_ms)?;
            // It is too late to ask somebody whose game has been played.
            let can_choose_again = deal.new_guest && deal.began_ago.is_none();
            if can_choose_again && self.store.tries_used(&event.id, player_id).await? > 0 {
                return Err(Problem::conflict(
                    Code::NameTaken,
                    "somebody else has those initials; pick others",
                ));
            }
        }
        self.rates.live_start_by.check(&player_id)?;

        let game = LiveGame {
            id: secrets::new_number()?.cast_signed(),
            player_id,
            cabinet_id: caller.cabinet_id,
            event: event.map(|event| event.id.clone()),
            seed: match event.and_then(|event| event.seed).or(deal.seed) {
                Some(seed) => seed,
                None => secrets::new_number()?,
            },
            setup: LiveSetup {
                game: deal.game.clone(),
                revision: deal.revision,
                hash: rom.hash().map(String::from),
                mode: deal.mode.clone(),
                players: deal.players,
                options: event.map(|event| event.options.clone()).unwrap_or_default(),
                limit: event.and_then(|event| event.limit),
            },
            state: if deal.began_ago.is_some() { LiveState::GivenUp } else { LiveState::Open },
            began_ms,
            last_input_ms: began_ms,
            frames: 0,
            joined: None,
            fell_behind: false,
        };
        match self.store.add_live_game(&deal.key, game, event.and_then(|event| event.tries)).await? {
            Started::Game(game) => {
                self.live.clock_steps.remember(&game, now);
                Ok(*game)
            }
            Started::NoTriesLeft => {
                Err(Problem::conflict(Code::NoTriesLeft, "this player has no tries left at this event"))
            }
            Started::PlayerGone => Err(expired()),
        }
    }
}

/// Whether this game may be a try at the event.
fn check_entry(
    event: &Event,
    caller: &Caller,
    game: &Info,
    deal: &Deal,
    began_ms: i64,
) -> Result<(), Problem> {
    if event.cabinets_only {
        caller.require_cabinet("play at this event")?;
    }
    if (&deal.game, &deal.mode) != (&event.game, &event.mode) {
        return Err(Problem::unranked(&format!("the event is played in {} ({})", event.game, event.mode)));
    }
    if deal.revision != game.revision {
        return Err(Problem::unranked("the event is played by other rules; update Upright or the cartridge"));
    }
    match event.state_at(began_ms / 1000) {
        EventState::Open => Ok(()),
        EventState::Coming => Err(Problem::conflict(Code::EventNotOpen, "the event has not opened yet")),
        EventState::Closed => Err(Problem::conflict(Code::EventClosed, "the event has closed")),
    }
}

pub(super) fn event_removed() -> Problem {
    Problem::conflict(Code::EventClosed, "there is no such event; it may have been removed")
}

pub(super) fn key_in_use() -> Problem {
    Problem::bad_request("that key is another game's; each game needs a new one")
}
