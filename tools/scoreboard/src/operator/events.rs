//! The commands that run events.

use anyhow::{Context, bail, ensure};
use clap::value_parser;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use upright_board::{SECOND, Setup};
use upright_protocol::{DAILY, EventState};
use upright_rack::Choices;

use super::cartridges::cartridge;
use super::times::{self, Typed};
use crate::accounts::secrets;
use crate::judging::referee::MAX_FRAMES;
use crate::store::{Event, Store};
use crate::tables::{default_mode_first, scored_modes};

/// A command for events.
#[derive(clap::Subcommand)]
pub enum EventCommand {
    /// Add a tournament
    AddEvent(NewEvent),
    /// List the events
    Events,
    /// Make an event close later
    ExtendEvent {
        /// As `events` lists it
        id: String,
        #[arg(long, value_name = "TIME", help = format!("A time {}", times::HELP))]
        closes: String,
    },
    /// Make an event close sooner. Games that have begun may finish
    CloseEvent {
        /// As `events` lists it
        id: String,
        /// By default now
        #[arg(long, value_name = "TIME")]
        at: Option<String>,
    },
    /// Remove an event, its guests, and the scores that are only on its table, for good
    RemoveEvent {
        /// As `events` lists it
        id: String,
    },
}

/// The rules and times of a new event.
#[derive(clap::Args)]
pub struct NewEvent {
    /// As cabinets and pages will show it
    #[arg(value_parser = super::title, allow_hyphen_values = true)]
    name: String,
    /// The cartridge
    #[arg(long, value_name = "ID")]
    game: String,
    /// By default the one that the cabinet's menu offers first
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// A house rule; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// By default now
    #[arg(long, value_name = "TIME")]
    opens: Option<String>,
    #[arg(long, value_name = "TIME", help = format!("A time {}", times::HELP))]
    closes: String,
    /// End each game after this long
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=i64::from(MAX_FRAMES / SECOND)))]
    limit: Option<u32>,
    /// How many games each player may begin; by default any number
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    tries: Option<u32>,
    /// Give everyone the same start
    #[arg(long)]
    same_seed: bool,
    /// Count only games on paired cabinets
    #[arg(long)]
    cabinets_only: bool,
}

impl EventCommand {
    pub(super) async fn apply(self, store: &Store, zone: &TimeZone) -> anyhow::Result<String> {
        let now = Timestamp::now().to_zoned_datetime(zone.clone());
        match self {
            Self::AddEvent(new) => {
                let mut event = new.check(store, &now).await?;
                store.add_event(&mut event).await?;
                let Event { id, name, .. } = &event;
                Ok(format!("Added event {id}, {name}: {}.\nIts page is /events/{id}", when(&event, &now)))
            }
            Self::Events => {
                let mut lines =
                    vec![format!("{:>4}  {:6}  {:16}  {:12}  NAME", "ID", "STATE", "GAME", "MODE")];
                for event in store.events(u32::MAX).await? {
                    let state = match event.state() {
                        EventState::Coming => "coming",
                        EventState::Open => "open",
                        EventState::Closed => "closed",
                    };
                    let Event { id, game, mode, name, .. } = &event;
                    lines.push(format!(
                        "{id:>4}  {state:6}  {game:16}  {mode:12}  {name}: {}",
                        when(&event, &now)
                    ));
                }
                Ok(lines.join("\n"))
            }
            Self::ExtendEvent { id, closes } => {
                let event = find(store, &id).await?;
                let closes_at =
                    Typed::parse(&closes, &now)?.as_new_close(event.opens_at, event.closes_at, &now)?;
                let [old, new] = [event.closes_at, closes_at].map(|time| times::show(time, &now));
                ensure!(
                    closes_at >= event.closes_at,
                    "{new} is before the event's close, {old}; to shorten it, use close-event"
                );
                move_close(store, event, closes_at, &now).await
            }
            Self::CloseEvent { id, at } => {
                let event = find(store, &id).await?;
                ensure!(event.state() != EventState::Closed, "{} has closed already", event.name);
                let closes_at = match at {
                    Some(at) => Typed::parse(&at, &now)?
                        .as_close(event.opens_at.max(now.timestamp().as_second()), &now)?,
                    None => now.timestamp().as_second(),
                };
                let [old, new] = [event.closes_at, closes_at].map(|time| times::show(time, &now));
                ensure!(
                    closes_at <= event.closes_at,
                    "{new} is after the event's close, {old}; to lengthen it, use extend-event"
                );
                move_close(store, event, closes_at, &now).await
            }
            Self::RemoveEvent { id } => {
                let event = find(store, &id).await?;
                store.remove_event(&event.id).await?;
                Ok(format!("Removed {}.", event.name))
            }
        }
    }
}

impl NewEvent {
    async fn check(self, store: &Store, now: &ZonedDateTime) -> anyhow::Result<Event> {
        let rom = cartridge(store, &self.game).await?;
        let info = rom.info();
        let (id, revision) = (&info.id, info.revision);
        ensure!(
            !store.is_stopped(id, revision).await?,
            "revision {revision} of {id} is stopped, so nobody could play"
        );
        let first_mode = default_mode_first(info)
            .into_iter()
            .next()
            .with_context(|| format!("{} keeps no score", info.id))?;
        let usual = Setup::new(info, 0).in_mode(&first_mode.name);
        let mut choices = Choices::default();
        for choice in &self.set {
            let (key, value) =
                choice.split_once('=').with_context(|| format!("--set takes KEY=VALUE, not {choice:?}"))?;
            choices.add(key, value, "--set".into());
        }
        if let Some(mode) = &self.mode {
            choices.add("mode", mode, "--mode".into());
        }
        let Setup { mode, mut options, .. } = choices.apply(&rom, usual.clone())?;
        ensure!(scored_modes(info).any(|scored| scored.name == mode), "the mode {mode} has no score");
        options.retain(|key, value| usual.options.get(key) != Some(value));
        if let Some(key) = options.keys().find(|&key| info.options_in(&mode).all(|spec| spec.key != *key)) {
            bail!("the mode {mode} does not heed {key}; leave it out");
        }

        let (opens_at, closes_at) = self.times(now)?;
        let event = Event {
            id: String::new(),
            name: self.name,
            game: info.id.clone(),
            mode,
            options,
            limit: self.limit.map(|seconds| seconds * SECOND),
            tries: self.tries,
            seed: self.same_seed.then(secrets::new_number).transpose()?,
            cabinets_only: self.cabinets_only,
            opens_at,
            closes_at,
        };
        check_times(&event, now)?;
        Ok(event)
    }

    /// Its opening and its close.
    fn times(&self, now: &ZonedDateTime) -> anyhow::Result<(i64, i64)> {
        let (closes, this_second) = (Typed::parse(&self.closes, now)?, now.timestamp().as_second());
        let opens = self.opens.as_ref().map(|opens| Typed::parse(opens, now)).transpose()?;
        let opens_at = opens.map_or(Ok(this_second), |opens| opens.as_opening(now))?;
        let closes_at = closes.as_close(opens_at, now)?;
        // At 21:00, "from 20:00 to 23:00" could mean tonight or tomorrow.
        if let Some(Typed::Clock(_)) = opens {
            ensure!(
                closes.as_close(this_second, now)? == closes_at,
                "that opening time has passed today; leave out --opens to open now, or give it a date"
            );
        }
        Ok((opens_at, closes_at))
    }
}

async fn move_close(
    store: &Store,
    event: Event,
    closes_at: i64,
    now: &ZonedDateTime,
) -> anyhow::Result<String> {
    let verb = if event.state() == EventState::Closed { "is open again, and runs" } else { "is now" };
    let event = Event { closes_at, ..event };
    check_times(&event, now)?;
    store.set_close(&event.id, closes_at).await?;
    Ok(format!("{} {verb} {}.", event.name, when(&event, now)))
}

fn check_times(event: &Event, now: &ZonedDateTime) -> anyhow::Result<()> {
    let [opens, closes] = [event.opens_at, event.closes_at].map(|time| times::show(time, now));
    ensure!(event.closes_at > event.opens_at, "the close, {closes}, must come after the opening, {opens}");
    ensure!(event.closes_at >= now.timestamp().as_second(), "the close, {closes}, has passed");
    Ok(())
}

async fn find(store: &Store, id: &str) -> anyhow::Result<Event> {
    ensure!(!id.starts_with(DAILY), "the daily challenge cannot be changed");
    store.event(id).await?.with_context(|| format!("there is no event {id:?}; `events` lists them"))
}

fn when(event: &Event, now: &ZonedDateTime) -> String {
    format!("from {} to {}", times::show(event.opens_at, now), times::show(event.closes_at, now))
}
