//! The attract loop: the marquee, then each cartridge's programme of pages, play and scores.

use std::collections::VecDeque;

use upright_board::{Events, Font, Ink, PAGE, Pen, Rect, SECOND, Screen, Status, WIDTH};
use upright_panel::Command;
use upright_protocol::Event;
use upright_store::Change;

use super::browse::{Browse, Sheet};
use super::menu::Menu;
use super::programme::{self, Act, Pace};
use super::score_page::{self, Column, Marks};
use super::{event_page, marquee, owner_page, panel_page, watch};
use crate::champion::{self, Champion};
use crate::demo::Demo;
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::strip::TEXT_Y;
use crate::widgets;

/// After this much of the loop, whoever comes to a kiosk is taken to be somebody new.
const VISITOR_GONE_FRAMES: u32 = 60 * SECOND;
/// A game of a few seconds is not worth showing as the champion's.
const LEAST_CHAMPION_FRAMES: u32 = 6 * SECOND;

pub struct Attract {
    /// The cartridge that is on; none during the marquee.
    cartridge: Option<usize>,
    act: Act,
    frame: u32,
    /// How long the act is, if it is play.
    play_frames: u32,
    coming: VecDeque<Act>,
    pace: Pace,
    demo: Option<Demo>,
    champion: Option<Champion>,
}

impl Default for Attract {
    fn default() -> Self {
        Self {
            cartridge: None,
            act: Act::Marquee,
            frame: 0,
            play_frames: 0,
            coming: VecDeque::new(),
            pace: Pace::at_the_start(),
            demo: None,
            champion: None,
        }
    }
}

impl Attract {
    /// The next cartridge in the loop, or the one before. The marquee is between last and first.
    fn neighbour(&self, shared: &Shared, forward: bool) -> Option<usize> {
        let shown = |&cartridge: &usize| {
            !shared.cartridges[cartridge].broken
                && shared.is_on_offer(cartridge)
                && !shared.settings().attract.skips(&shared.info(cartridge).id)
        };
        if forward {
            (self.cartridge.map_or(0, |cartridge| cartridge + 1)..shared.cartridges.len()).find(shown)
        } else {
            (0..self.cartridge.unwrap_or(shared.cartridges.len())).rfind(shown)
        }
    }

    fn turn(&mut self, shared: &mut Shared, forward: bool) -> Result<(), Breakdown> {
        let begins_a_round = self.cartridge.is_none();
        self.cartridge = self.neighbour(shared, forward);
        self.coming = match self.cartridge {
            Some(cartridge) => programme::plan(shared, cartridge, begins_a_round),
            // With every cartridge left out, these have no other place.
            None if begins_a_round => programme::events(shared, |_| true)
                .chain(programme::owners_page(shared))
                .chain([Act::Marquee])
                .collect(),
            None => [Act::Marquee].into(),
        };
        self.champion = self.coming.iter().find_map(|act| match act {
            Act::Champion(table) => Champion::of(shared, self.cartridge(), table),
            _ => None,
        });
        self.next_act(shared)
    }

    fn is_ready(&mut self, act: &Act, shared: &Shared) -> bool {
        match act {
            Act::World(table) => shared.site.top_ten(table).is_some(),
            Act::Event(id) => event_page::find(shared, id).is_some(),
            Act::Champion(_) => {
                let playback = self.champion.as_mut().and_then(Champion::playback);
                playback.is_some_and(|playback| playback.frames() >= LEAST_CHAMPION_FRAMES)
            }
            _ => true,
        }
    }

    /// The next demo of the programme, or else an extra one.
    fn bring_a_demo_forward(&mut self, shared: &Shared) -> Act {
        let planned = self.coming.iter().position(|act| matches!(act, Act::Demo(_)));
        let planned = planned.and_then(|place| self.coming.remove(place));
        planned.unwrap_or_else(|| Act::Demo(shared.setup(self.cartridge()).mode))
    }

    fn next_act(&mut self, shared: &mut Shared) -> Result<(), Breakdown> {
        let mut act = match self.coming.pop_front() {
            Some(act) => act,
            None if self.cartridge.is_none() || self.pace.has_room_to_turn() => {
                return self.turn(shared, true);
            }
            None => self.bring_a_demo_forward(shared),
        };
        if !self.is_ready(&act, shared) {
            return self.next_act(shared);
        }
        let cartridge = self.cartridge();
        let reading_frames = act.reading_frames(shared.info(cartridge));
        if self.cartridge.is_some() && reading_frames.is_some_and(|frames| !self.pace.has_room_for(frames)) {
            self.coming.push_front(act);
            act = self.bring_a_demo_forward(shared);
        }
        shared.out.silence();
        self.act = act;
        self.frame = 0;
        self.demo = None;
        match &self.act {
            Act::Page(page) => {
                self.demo = Some(Demo::plain(shared, cartridge)?);
                let mut jingle = Events::default();
                shared.info(cartridge).pages[*page].cue.into_iter().for_each(|cue| jingle.play(cue));
                self.sound_out(jingle, shared);
            }
            Act::Demo(mode) => {
                self.play_frames = self.pace.begin_play();
                self.demo = Some(Demo::in_the_thick(shared, cartridge, mode, 2)?);
            }
            Act::Champion(_) => {
                self.pace.begin_play();
                let frames = self.champion.as_mut().and_then(Champion::playback).map(|game| game.frames());
                self.play_frames = frames.unwrap_or(0).min(champion::SHOWN_FRAMES);
            }
            Act::Marquee | Act::Owner | Act::Event(_) | Act::Controls(_) | Act::Scores(_) | Act::World(_) => {
            }
        }
        Ok(())
    }

    fn cartridge(&self) -> usize {
        self.cartridge.unwrap_or(0)
    }

    fn sound_out(&mut self, events: Events, shared: &mut Shared) {
        if !shared.settings().attract.sound {
            return;
        }
        let rom = &shared.cartridges[self.cartridge()].rom;
        match (&self.act, &self.demo, self.champion.as_mut().and_then(Champion::playback)) {
            (Act::Champion(_), _, Some(playback)) => shared.out.play_step(playback.recording(), events),
            (Act::Demo(_), Some(demo), _) => {
                shared.out.play_cues(rom, events);
                shared.out.play_music(rom, demo.music());
            }
            _ => shared.out.play_cues(rom, events),
        }
    }

    /// Plays a frame of the act's game, and gives what is to be heard of it.
    fn play(&mut self, shared: &mut Shared) -> Result<Events, Breakdown> {
        let cartridge = self.cartridge();
        match (&self.act, &mut self.demo, self.champion.as_mut().and_then(Champion::playback)) {
            (Act::Demo(mode), Some(demo), _) => {
                if demo.is_over() {
                    *demo = Demo::in_the_thick(shared, cartridge, mode, 2)?;
                }
                demo.step()
            }
            (Act::Champion(_), _, Some(playback)) => {
                Ok(playback.step().map_err(Breakdown::of(cartridge))?.unwrap_or_default())
            }
            (_, Some(behind_a_page), _) => behind_a_page.step().map(|_| Events::default()),
            _ => Ok(Events::default()),
        }
    }

    fn advance(&mut self, input: &Input, shared: &mut Shared) -> Result<(), Breakdown> {
        // Only a fresh push counts, or a stuck stick would spin the loop.
        let turns_the_page = input.steady == 0 && input.down() > 0;
        if input.nudge() != 0 || turns_the_page {
            // Whoever turns the pages sets the pace.
            self.pace = Pace::default();
            return if input.nudge() == 0 {
                self.next_act(shared)
            } else {
                self.turn(shared, input.right() > 0)
            };
        }
        if let Some(champion) = &mut self.champion {
            champion.prepare(shared);
        }
        self.frame += 1;
        let reading_frames = self.act.reading_frames(shared.info(self.cartridge()));
        if reading_frames.is_some() {
            self.pace.count_reading();
        }
        if self.frame >= reading_frames.unwrap_or(self.play_frames) {
            return self.next_act(shared);
        }
        let events = self.play(shared)?;
        self.sound_out(events, shared);
        Ok(())
    }

    /// The table that shows, with a cursor on it.
    fn open_table(&self, shared: &mut Shared) -> Option<Browse> {
        let (cartridge, sheet) = match &self.act {
            Act::Scores(table) => (self.cartridge(), Sheet::Table(table.clone(), Column::AllTime)),
            Act::World(table) => (self.cartridge(), Sheet::Table(table.clone(), Column::World)),
            Act::Event(id) => {
                event_page::find(shared, id).map(|(its, event)| (its, Sheet::Event(event.into())))?
            }
            _ => return None,
        };
        Some(Browse::new(shared, cartridge, sheet))
    }

    fn draw_champion(&mut self, shared: &Shared, screen: &mut Screen) -> Result<(), Breakdown> {
        let cartridge = self.cartridge();
        let Some(champion) = &mut self.champion else { return Ok(()) };
        let (initials, score) = (champion.standing.initials.clone(), champion.standing.score);
        let Some(playback) = champion.playback() else { return Ok(()) };
        playback.recording().game().draw(screen).map_err(Breakdown::of(cartridge))?;
        let (strip, left, right) = watch::draw_sticks(shared, cartridge, playback, &initials, screen);
        let line = if self.frame / (2 * SECOND) % 3 < 2 {
            format!("HOUSE CHAMPION, WITH {score}")
        } else {
            widgets::invitation(shared, "PLAY", 1)
        };
        screen.text(((left + right) / 2, TEXT_Y), Pen::new(Font::Normal, strip.white).centred(), line);
        Ok(())
    }
}

/// Makes a kiosk ready for a stranger, whose games must not go up under the last player's name.
fn forget_visitor(shared: &mut Shared) {
    shared.calm_for_visitor = false;
    if shared.records().site.signed_in.is_some() {
        shared.record(Change::SignOut);
    }
}

fn draw_prompts(shared: &Shared, frame: u32, screen: &mut Screen) {
    screen.fill(Rect::new(0, PAGE.bottom(), WIDTH, 36), Ink::BLACK);
    widgets::border(screen, frame);
    widgets::invite(shared, "PLAY", 1, frame, screen);
    let back = shared.legend().back.filter(|_| shared.can_quit());
    widgets::footer(shared, back.as_deref().map(|key| (key, "QUITS")), screen);
}

impl Scene for Attract {
    fn kind(&self) -> Kind {
        Kind::Attract
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        if input.has(Command::Back) {
            return Next::Back;
        }
        if input.age == VISITOR_GONE_FRAMES && shared.is_kiosk() {
            forget_visitor(shared);
        }
        if input.chooses() || input.any_start() {
            shared.out.silence();
            shared.out.play(Sfx::Choose);
            let is_shown = |event: &Event| matches!(&self.act, Act::Event(id) if *id == event.exact_id);
            let mut events = Vec::from_iter(event_page::playable(shared));
            events.retain(|(_, event)| is_shown(event) || !event_page::is_daily(event));
            events.sort_by_key(|(_, event)| !is_shown(event));
            return Next::push(match events.into_iter().next() {
                Some((cartridge, event)) => Menu::at_event(cartridge, event.exact_id),
                None => Menu::new(self.cartridge.or(shared.on_offer().next()).unwrap_or(0)),
            });
        }
        if input.steady == 0
            && input.down() < 0
            && let Some(table) = self.open_table(shared)
        {
            return Next::push(table);
        }
        self.advance(input, shared).map_or_else(|breakdown| breakdown.show(shared), |()| Next::Stay)
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let (cartridge, frame) = (self.cartridge(), self.frame);
        match (&self.act, &mut self.demo) {
            (Act::Demo(_), Some(demo)) => {
                demo.draw(screen)?;
                let inviting = screen.blink(frame, SECOND);
                widgets::banner(
                    screen,
                    &if inviting { "DEMO GAME".into() } else { widgets::invitation(shared, "PLAY", 1) },
                );
                return Ok(());
            }
            (Act::Page(page), Some(demo)) => demo.draw_page(*page, frame, screen)?,
            (Act::Event(id), _) => {
                if let Some((cartridge, event)) = event_page::find(shared, id) {
                    event_page::draw(shared, cartridge, &event, Marks::default(), frame, screen);
                    screen.caption(191, Font::Normal, Ink::YELLOW, event_page::tries(shared, &event));
                }
            }
            (Act::Champion(_), _) => return self.draw_champion(shared, screen),
            (Act::Controls(mode), _) => panel_page::draw(shared, cartridge, mode, frame, screen),
            (Act::Scores(table), _) => {
                score_page::draw_local(shared, cartridge, table, Marks::default(), frame, screen);
            }
            (Act::World(table), _) => {
                score_page::draw_world(shared, cartridge, table, Marks::default(), frame, screen);
            }
            (Act::Owner, _) => owner_page::draw(shared, frame, screen),
            _ => marquee::draw(shared, frame, screen),
        }
        if matches!(self.act, Act::Scores(_) | Act::World(_)) {
            widgets::hints(screen, 192, &[(Some("PUSH ↑"), "TO WATCH ANY OF THESE GAMES")]);
        }
        draw_prompts(shared, age, screen);
        Ok(())
    }

    fn game(&self, shared: &Shared) -> Option<(usize, String)> {
        self.cartridge.map(|cartridge| match &self.act {
            Act::Controls(mode) | Act::Demo(mode) => (cartridge, mode.clone()),
            Act::Champion(table) | Act::Scores(table) | Act::World(table) => (cartridge, table.mode.clone()),
            _ => (cartridge, shared.setup(cartridge).mode),
        })
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        let info = shared.info(self.cartridge());
        status["cartridge"] = self.cartridge.map(|_| info.id.as_str()).into();
        status["page"] = match self.act {
            Act::Marquee => "marquee",
            Act::Owner => "owner",
            Act::Event(_) => "event",
            Act::Page(page) => &info.pages[page].name,
            Act::Controls(_) => "controls",
            Act::Demo(_) => "demo",
            Act::Champion(_) => "champion",
            Act::Scores(_) => "scores",
            Act::World(_) => "world",
        }
        .into();
        if let Act::Controls(mode) | Act::Demo(mode) = &self.act {
            status["mode"] = mode.as_str().into();
        }
        if let (Act::Champion(_), Some(champion)) = (&self.act, &self.champion) {
            status["initials"] = champion.standing.initials.as_str().into();
        }
    }
}
