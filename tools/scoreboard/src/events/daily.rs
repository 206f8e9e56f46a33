//! The daily challenge: which day it is, and which game that day gets.

use jiff::civil::Date;
use upright_board::SECOND;
use upright_protocol::Period;

use crate::accounts::secrets;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::days::{date_of, midnight, number_of};
use crate::store::{self, Event};
use crate::tables::default_mode_first;

const DAILY_FRAMES: u32 = 3 * 60 * SECOND;

impl Site {
    /// Today, unless a change of time zone has put the date back.
    pub(super) async fn day_of_the_daily(&self, changes: i64) -> Result<Date, Problem> {
        let earliest = self.events.earliest_daily.get_or_insert_async(&changes, self.store.earliest_daily());
        Ok(date_of(self.store.day(Period::Today).max(earliest.await?)))
    }

    /// Today's challenge is stored when it is first asked for. An earlier one that was never stored had no players.
    pub(super) async fn daily(&self, day: Date, is_today: bool) -> Result<Option<Event>, Problem> {
        if let Some(stored) = self.store.event(&Event::daily_id(day)).await? {
            let must_change = is_today && self.is_stopped(&stored.game).await?;
            if !must_change || !self.store.remove_unplayed_event(&stored.id).await? {
                return Ok(Some(stored));
            }
        }
        match self.make_daily(day).await? {
            Some(event) if is_today => Ok(self
                .store
                .add_daily(&Event { opens_at: event.opens_at.min(store::now()), ..event })
                .await?),
            unstored => Ok(unstored),
        }
    }

    /// The built-in games take turns. One that is stopped leaves its day to the next.
    async fn make_daily(&self, day: Date) -> Result<Option<Event>, Problem> {
        let rack = self.rack();
        let built_in = rack.roms().filter(|rom| rom.hash().is_none()).map(|rom| rom.info());
        let games: Vec<_> =
            built_in.filter_map(|game| Some((game, *default_mode_first(game).first()?))).collect();
        let number = number_of(day);
        let Ok(turn) = usize::try_from(number) else { return Ok(None) };
        for place in turn..turn + games.len() {
            let (game, mode) = games[place % games.len()];
            if !self.is_stopped(&game.id).await? {
                return Ok(Some(Event {
                    id: Event::daily_id(day),
                    name: "Daily challenge".into(),
                    game: game.id.clone(),
                    mode: mode.name.clone(),
                    options: Default::default(),
                    limit: Some(DAILY_FRAMES),
                    tries: Some(1),
                    seed: Some(secrets::new_number()?),
                    cabinets_only: false,
                    opens_at: midnight(number, &self.store.zone),
                    closes_at: midnight(number + 1, &self.store.zone),
                }));
            }
        }
        Ok(None)
    }
}
