//! What the attract loop shows of a cartridge in one round, and the pace that keeps play on the screen.

use std::collections::VecDeque;

use upright_board::{Info, SECOND, Seating};
use upright_protocol::Event;
use upright_store::{Settings, TableId};

use crate::context::Context;
use crate::context::open_events::{self, OpenEvents};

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
pub enum Segment {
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

impl Segment {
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

pub fn events(open: OpenEvents, is_wanted: impl Fn(&Event) -> bool) -> impl Iterator<Item = Segment> {
    open.playable()
        .filter(move |(_, event)| is_wanted(event))
        .map(|(_, event)| Segment::Event(event.exact_id))
}

pub fn owners_page(settings: &Settings) -> Option<Segment> {
    settings.owner.has_a_page().then_some(Segment::Owner)
}

/// Its title, a demo, the owner's page, one more of its pages, its controls, more play, and one of its tables. The pages,
/// the modes and the tables each take turns from one showing to the next. An event of the operator's
/// comes before every cartridge, and the daily challenge once a round.
pub fn plan(context: &mut Context, cartridge: usize, begins_a_round: bool) -> VecDeque<Segment> {
    let showing = context.library.count_showing(cartridge);
    let info = context.library.info(cartridge);
    let modes = context.catalogue().demo_modes(cartridge);
    let featured = modes[showing % modes.len()].clone();
    let for_two = modes.iter().find(|mode| **mode != featured && info.seating_in(mode) == Seating::Together);
    let second = for_two.unwrap_or(&modes[(showing + 1) % modes.len()]).clone();
    let stories = info.pages.len().saturating_sub(1);

    let mut segments: VecDeque<_> =
        events(context.open_events(), |event| !open_events::is_daily(event)).collect();
    segments.extend((!info.pages.is_empty()).then_some(Segment::Page(0)));
    segments.push_back(Segment::Demo(featured));
    segments.extend(owners_page(context.ledger.settings()));
    segments.extend((stories > 0).then(|| Segment::Page(1 + showing % stories)));
    segments.extend([Segment::Controls(second.clone()), Segment::Demo(second)]);

    segments.extend(events(context.open_events(), |event| begins_a_round && open_events::is_daily(event)));
    let mut tables = context.standings().tables_of(cartridge);
    tables.retain(|table| modes.contains(&table.mode));
    let first = tables.first().cloned();
    tables.retain(|table| {
        let site_may_have_scores = table.is_plain() && context.ledger.server().is_some();
        site_may_have_scores || !context.standings().all_time(cartridge, table).is_empty()
    });
    let Some(table) = tables.get(showing % tables.len().max(1)).cloned().or(first) else { return segments };
    segments.extend([Segment::Scores(table.clone()), Segment::Champion(table.clone())]);
    if let (Some(world), Some(server)) =
        (context.standings().on_the_site(cartridge, &table), context.ledger.server())
    {
        context.site.fetch_top_ten(&server.clone(), world.clone());
        segments.push_back(Segment::World(world));
    }
    segments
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
