//! What the site knows of an uploaded game, and so which tables it goes on.

use upright_board::{Controls, Setup};
use upright_protocol::{Code, Deal, Proof, UploadQuery};
use upright_rack::{Replay, Rom};

use super::clock_steps::Moment;
use super::pace;
use super::start::{event_removed, key_in_use};
use crate::accounts::caller::Caller;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, Event, LiveGame, LiveSetup, Placement};

/// How long after an event's close, or its own last controls, a paired cabinet's game may come and still count.
pub(crate) const LATEST_UPLOAD_MS: i64 = 60 * 60 * 1000;

pub(crate) struct PlacedGame {
    pub player_id: i64,
    /// The build to re-run it on.
    pub rom: Rom,
    pub placement: Placement,
}

impl Site {
    pub(crate) async fn place(
        &self,
        caller: &Caller,
        query: &UploadQuery,
        replay: &Replay,
    ) -> Result<PlacedGame, Problem> {
        let rom = self.build_for(&replay.game, replay.revision, replay.rom_hash.as_deref()).await?;
        let event = match &query.event {
            Some(id) => self.event_to_play(id).await?,
            None => None,
        };
        // If the event has been removed, the game can still go on its game's table.
        if query.event.is_some()
            && event.is_none()
            && (query.guest.is_some() || rom.unranked_game(replay).is_some())
        {
            return Err(event_removed());
        }
        let player_id = self.player_of_game(caller, event.as_ref(), query.guest.as_deref()).await?;
        let dealt = match &query.key {
            Some(key) => self.live_game_with_key(player_id, key).await?,
            None => None,
        };
        let dealt = dealt.map(|game| self.live.clock_steps.correct(game, Moment::now()));
        if dealt.as_ref().is_some_and(|game| game.event.as_ref() != event.as_ref().map(|event| &event.id)) {
            return Err(key_in_use());
        }
        let placement = match event {
            Some(event) => {
                check_rules(&rom, &event, replay)?;
                let game = match dealt {
                    Some(game) => game,
                    None => {
                        self.begin(
                            caller,
                            player_id,
                            Some(&event),
                            &offline_start(caller, query, &event, replay)?,
                        )
                        .await?
                    }
                };
                let may_be_ranked =
                    query.guest.is_none() && event.seed.is_none() && rom.unranked_game(replay).is_none();
                self.place_try(caller, &event, &game, replay, may_be_ranked).await?
            }
            None => {
                if let Some(reason) = rom.unranked_game(replay) {
                    return Err(Problem::unranked(&reason));
                }
                // A cabinet uses its own seed if the site's comes too late.
                let dealt = dealt.filter(|game| game.frames > 0 || game.seed == replay.setup.seed);
                self.place_ordinary_game(caller, player_id, dealt, replay).await?
            }
        };
        Ok(PlacedGame { player_id, rom, placement })
    }

    async fn place_ordinary_game(
        &self,
        caller: &Caller,
        player_id: i64,
        dealt: Option<LiveGame>,
        replay: &Replay,
    ) -> Result<Placement, Problem> {
        let proof = match &dealt {
            Some(game) => self.proof_of(caller, game, replay).await?,
            None if self.store.is_seed_reserved(replay.setup.seed, player_id).await? => {
                return Err(Problem::conflict(
                    Code::Duplicate,
                    "this seed was dealt for another player's game, or for an event",
                ));
            }
            None if caller.cabinet_id.is_some() => Proof::Cabinet,
            None => Proof::ReRun,
        };
        Ok(Placement {
            unique_key: replay.setup.seed.cast_signed(),
            proof,
            live_id: dealt.as_ref().map(|game| game.id),
            began_ms: dealt.map(|game| game.began_ms),
            event: None,
            on_game_table: true,
            on_event_table: false,
        })
    }

    async fn place_try(
        &self,
        caller: &Caller,
        event: &Event,
        game: &LiveGame,
        replay: &Replay,
        on_game_table: bool,
    ) -> Result<Placement, Problem> {
        let proof = self.proof_of(caller, game, replay).await?;
        let weakest = if event.cabinets_only { Proof::Cabinet } else { Proof::Live };
        // `Site::awaited` keeps the same deadlines, so that a final result cannot change.
        let closes_ms = event.closes_at * 1000;
        let deadline_ms = match proof {
            Proof::Cabinet => game.last_input_ms.max(closes_ms) + LATEST_UPLOAD_MS,
            Proof::Live | Proof::ReRun => closes_ms.max(game.last_input_ms + pace::MAX_BEHIND_MS),
        };
        let is_in_time = store::now_ms() <= deadline_ms;
        Ok(Placement {
            unique_key: if event.seed.is_some() { game.id } else { replay.setup.seed.cast_signed() },
            proof,
            live_id: Some(game.id),
            began_ms: Some(game.began_ms),
            event: Some(event.id.clone()),
            on_game_table,
            on_event_table: proof >= weakest && is_in_time,
        })
    }

    /// Compares a replay with the seed that the site chose and the controls that it received.
    async fn proof_of(&self, caller: &Caller, game: &LiveGame, replay: &Replay) -> Result<Proof, Problem> {
        let differs = |what| {
            Err(Problem::refused(
                Code::NotAsStreamed,
                format!("the replay is not the game that the site saw: {what}"),
            ))
        };
        let is_on_cabinet = caller.cabinet_id.is_some() && game.cabinet_id.is_some();
        let LiveSetup { game: id, revision, mode, players, .. } = &game.setup;
        if (id, revision, mode, players)
            != (&replay.game, &replay.revision, &replay.setup.mode, &replay.setup.players)
        {
            return differs("it has another cartridge, mode or number of players");
        }
        let may_have_own_seed = is_on_cabinet && game.frames == 0;
        if replay.setup.seed != game.seed && !may_have_own_seed {
            return differs("it has another seed");
        }
        let joins_later =
            game.joined.is_none() && replay.joined().is_some_and(|joined| joined >= game.frames);
        if replay.joined() != game.joined && !joins_later {
            return differs("its second player joins at another moment");
        }
        let streamed = self.store.controls(game.id, 0, u32::MAX).await?;
        let played = replay.controls().map(|seats| seats.map(Controls::bits));
        if !streamed.frames().take(game.frames as usize).eq(played.take(game.frames as usize)) {
            return differs("its controls are not those that were sent");
        }

        let was_fully_streamed = game.frames > 0 && replay.frames() <= game.frames + pace::MAX_MISSING_FRAMES;
        Ok(if is_on_cabinet {
            Proof::Cabinet
        } else if was_fully_streamed && !game.fell_behind {
            Proof::Live
        } else {
            Proof::ReRun
        })
    }
}

/// The request that a paired cabinet would have sent to start this game, had it been online.
fn offline_start(
    caller: &Caller,
    query: &UploadQuery,
    event: &Event,
    replay: &Replay,
) -> Result<Deal, Problem> {
    caller.require_cabinet("send a try that the site did not deal")?;
    let key = query.key.clone().ok_or_else(|| Problem::bad_request("a try at an event needs its key"))?;
    // A cabinet that was restarted has lost the time, but began the game only while it showed the event open.
    let since_last_open = (store::now() - (event.closes_at - 1)).max(0);
    Ok(Deal {
        key,
        game: replay.game.clone(),
        revision: replay.revision,
        hash: replay.rom_hash.clone(),
        mode: replay.setup.mode.clone(),
        players: replay.setup.players,
        began_ago: Some(query.began_ago.unwrap_or(since_last_open as u32)),
        ..Deal::default()
    })
}

/// Whether a game was played to its end by an event's rules.
fn check_rules(rom: &Rom, event: &Event, replay: &Replay) -> Result<(), Problem> {
    let usual = Setup::new(rom.info(), 0).in_mode(&event.mode);
    let mut wanted = usual.clone();
    wanted.options.extend(event.options.clone());
    let rules = |setup| rom.changed_rules(setup).into_iter().map(|(spec, value)| (&spec.key, value));
    let reason = if (&replay.game, &replay.setup.mode) != (&event.game, &event.mode) {
        Some("it is not the event's game".into())
    } else if !rules(&replay.setup).eq(rules(&wanted)) || replay.limit != event.limit {
        Some("it was not played by the event's rules".into())
    } else if event.seed.is_some_and(|seed| seed != replay.setup.seed) {
        Some("it does not have the event's seed".into())
    } else if replay.practice {
        Some("it is practice".into())
    } else if !replay.over {
        Some("it is not finished".into())
    } else {
        rom.unranked_because(&usual.for_players(replay.players()))
    };
    match reason {
        Some(reason) => Err(Problem::unranked(&reason)),
        None => Ok(()),
    }
}
