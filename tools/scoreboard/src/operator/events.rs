//! The commands that run events.

use anyhow::{Context, bail, ensure};
use clap::value_parser;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use upright_board::{SECOND, Setup};
use upright_protocol::{DAILY, EventState};
use upright_rack::Choices;

use super::cartridges::cartridge;
use super::times;
use crate::accounts::secrets;
use crate::judging::referee::MAX_FRAMES;
use crate::store::{Event, Store};
use crate::tables::scored_modes;

/// A command for events.
#[derive(clap::Subcommand)]
pub enum EventCommand {
    /// Add a tournament
    AddEvent(NewEvent),
    /// List the events
    Events,
    /// Move an event's close
    ExtendEvent {
        /// As `events` lists it
        id: String,
        #[arg(long, value_name = "TIME", help = format!("A time {}", times::HELP))]
        closes: String,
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
    /// By default the game's first that has a score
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
    /// Deal everyone the same seed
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
                let event = Event { closes_at: times::parse(&closes, &now)?, ..find(store, &id).await? };
                check_times(&event, &now)?;
                store.set_close(&event.id, event.closes_at).await?;
                Ok(format!("{} is now {}.", event.name, when(&event, &now)))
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
        let first_mode = scored_modes(info).next().with_context(|| format!("{} keeps no score", info.id))?;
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
            opens_at: match &self.opens {
                Some(opens) => times::parse(opens, now)?,
                None => now.timestamp().as_second(),
            },
            closes_at: times::parse(&self.closes, now)?,
        };
        check_times(&event, now)?;
        Ok(event)
    }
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
