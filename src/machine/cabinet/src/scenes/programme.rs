//! What the attract loop shows of a cartridge in one round, and the pace that keeps play on the screen.

use std::collections::VecDeque;

use upright_board::{Info, SECOND, Seating};
use upright_protocol::Event;
use upright_store::TableId;

use super::event_page;
use crate::shared::Shared;
use crate::standings;

/// The longest that the loop goes without play.
const MOST_READING_FRAMES: u32 = 20 * SECOND;
/// The same from its start.
const MOST_OPENING_FRAMES: u32 = 15 * SECOND;
const MARQUEE_FRAMES: u32 = 7 * SECOND / 2;
const OWNER_FRAMES: u32 = 6 * SECOND;
const EVENT_FRAMES: u32 = 8 * SECOND;
const MOST_TITLE_FRAMES: u32 = 8 * SECOND;
const CONTROLS_FRAMES: u32 = 4 * SECOND;
const SCORES_FRAMES: u32 = 4 * SECOND;
const LEAST_PLAY_FRAMES: u32 = 18 * SECOND;

/// One part of the loop.
#[derive(Clone)]
pub enum Act {
    Marquee,
    /// The owner's name and message.
    Owner,
    /// By its exact id.
    Event(String),
    /// A place in the cartridge's pages.
    Page(usize),
    /// Those of a mode.
    Controls(String),
    /// The pilot, in a mode.
    Demo(String),
    /// The game of the best player on a table.
    Champion(TableId),
    Scores(TableId),
    World(TableId),
}

impl Act {
    /// How long it is read for; none if it is play.
    pub fn reading_frames(&self, info: &Info) -> Option<u32> {
        Some(match self {
            Self::Marquee => MARQUEE_FRAMES,
            Self::Owner => OWNER_FRAMES,
            Self::Page(0) => info.pages[0].frames.min(MOST_TITLE_FRAMES),
            Self::Page(page) => info.pages[*page].frames.min(MOST_READING_FRAMES),
            Self::Event(_) => EVENT_FRAMES,
            Self::Controls(_) => CONTROLS_FRAMES,
            Self::Scores(_) | Self::World(_) => SCORES_FRAMES,
            Self::Demo(_) | Self::Champion(_) => return None,
        })
    }
}

pub fn events(shared: &Shared, is_wanted: impl Fn(&Event) -> bool) -> impl Iterator<Item = Act> {
    event_page::playable(shared)
        .filter(move |(_, event)| is_wanted(event))
        .map(|(_, event)| Act::Event(event.exact_id))
}

pub fn owners_page(shared: &Shared) -> Option<Act> {
    shared.settings().owner.has_a_page().then_some(Act::Owner)
}

/// Its title, a demo, the owner's page, one more of its pages, its controls, more play, and one of its tables. The pages,
/// the modes and the tables each take turns from one showing to the next. An event of the operator's
/// comes before every cartridge, and the daily challenge once a round.
pub fn plan(shared: &mut Shared, cartridge: usize, begins_a_round: bool) -> VecDeque<Act> {
    let showing = shared.cartridges[cartridge].count_showing();
    let info = shared.info(cartridge);
    let modes: Vec<_> = shared.modes(cartridge).map(|mode| mode.name.clone()).collect();
    let featured = modes[showing % modes.len()].clone();
    let for_two = modes.iter().find(|mode| **mode != featured && info.seating_in(mode) == Seating::Together);
    let second = for_two.unwrap_or(&modes[(showing + 1) % modes.len()]).clone();
    let stories = info.pages.len().saturating_sub(1);

    let mut acts: VecDeque<_> = events(shared, |event| !event_page::is_daily(event)).collect();
    acts.extend((!info.pages.is_empty()).then_some(Act::Page(0)));
    acts.push_back(Act::Demo(featured));
    acts.extend(owners_page(shared));
    acts.extend((stories > 0).then(|| Act::Page(1 + showing % stories)));
    acts.extend([Act::Controls(second.clone()), Act::Demo(second)]);

    acts.extend(events(shared, |event| begins_a_round && event_page::is_daily(event)));
    let mut tables = standings::tables_of(shared, cartridge);
    let first = tables.first().cloned();
    tables.retain(|table| {
        let site_may_have_scores = table.is_plain() && shared.server().is_some();
        site_may_have_scores || !standings::all_time(shared, cartridge, table).is_empty()
    });
    let Some(table) = tables.get(showing % tables.len().max(1)).cloned().or(first) else { return acts };
    acts.extend([Act::Scores(table.clone()), Act::Champion(table.clone())]);
    if let (Some(world), Some(server)) = (standings::on_the_site(shared, cartridge, &table), shared.server())
    {
        shared.site.fetch_top_ten(&server.clone(), world.clone());
        acts.push_back(Act::World(world));
    }
    acts
}

/// Keeps play on the screen for at least half of the time, and never off it for long.
#[derive(Default)]
pub struct Pace {
    frames_since_play: u32,
    /// By how many frames reading is ahead of play.
    frames_owed: u32,
}

impl Pace {
    pub fn at_the_start() -> Self {
        Self { frames_since_play: MOST_READING_FRAMES - MOST_OPENING_FRAMES, frames_owed: 0 }
    }

    /// Whether the marquee and the next cartridge's title can both show before play is due.
    pub fn has_room_to_turn(&self) -> bool {
        self.has_room_for(MARQUEE_FRAMES + MOST_TITLE_FRAMES)
    }

    pub fn count_reading(&mut self) {
        self.frames_since_play = self.frames_since_play.saturating_add(1);
        self.frames_owed = self.frames_owed.saturating_add(1);
    }

    pub fn has_room_for(&self, reading_frames: u32) -> bool {
        self.frames_since_play.saturating_add(reading_frames) <= MOST_READING_FRAMES
    }

    /// Gives the length of the play that now begins.
    pub fn begin_play(&mut self) -> u32 {
        let owed = std::mem::take(self).frames_owed;
        owed.clamp(LEAST_PLAY_FRAMES, 2 * MOST_READING_FRAMES)
    }
}
