//! The attract loop: the marquee, then each cartridge's pages, play and scores.

mod champion;
pub mod closed;
mod marquee;
mod owner_page;
mod schedule;

use std::collections::VecDeque;

use upright_board::{Events, Font, Ink, PAGE, Pen, Rect, SECOND, Screen, Status, WIDTH};
use upright_panel::Command;
use upright_protocol::Event;
use upright_store::Change;

use self::champion::Champion;
use self::schedule::{Pace, Segment};
use crate::context::open_events::{self, OpenEvents};
use crate::context::{Context, Ledger, Policy, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::nav::route::TableView;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::score_card::{self, Column, Marks};
use crate::ui::status_bar::{StatusBar, TEXT_Y};
use crate::ui::{controls_card, event_card, prompts, widgets};

/// After this much of the loop, whoever comes to the cabinet is taken to be somebody new.
const VISITOR_GONE_FRAMES: u32 = 60 * SECOND;
/// A game of a few seconds is not worth showing as the champion's.
const LEAST_CHAMPION_FRAMES: u32 = 6 * SECOND;

pub struct Attract {
    /// The cartridge that is on; none during the marquee.
    cartridge: Option<usize>,
    segment: Segment,
    frame: u32,
    /// How long the segment is, if it is play.
    play_frames: u32,
    coming: VecDeque<Segment>,
    pace: Pace,
    demo: Option<Demo>,
    champion: Option<Champion>,
}

impl Default for Attract {
    fn default() -> Self {
        Self {
            cartridge: None,
            segment: Segment::Marquee,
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
    fn neighbour(&self, context: &Context, forward: bool) -> Option<usize> {
        let shown = |&cartridge: &usize| {
            !context.library.is_broken(cartridge)
                && context.catalogue().is_on_offer(cartridge)
                && !context.ledger.settings().attract.skips(&context.library.info(cartridge).id)
        };
        if forward {
            (self.cartridge.map_or(0, |cartridge| cartridge + 1)..context.library.count()).find(shown)
        } else {
            (0..self.cartridge.unwrap_or(context.library.count())).rfind(shown)
        }
    }

    fn turn(&mut self, context: &mut Context, forward: bool) -> Result<(), Breakdown> {
        let begins_a_round = self.cartridge.is_none();
        (self.cartridge, self.frame) = (self.neighbour(context, forward), 0);
        self.coming = match self.cartridge {
            Some(cartridge) => schedule::plan(context, cartridge, begins_a_round),
            // With every cartridge left out, these have no other place.
            None if begins_a_round => schedule::events(context.open_events(), |_| true)
                .chain(schedule::owners_page(context.ledger.settings()))
                .chain([Segment::Marquee])
                .collect(),
            None => [Segment::Marquee].into(),
        };
        self.champion = self.coming.iter().find_map(|segment| match segment {
            Segment::Champion(table) => Champion::of(context.standings(), self.cartridge(), table),
            _ => None,
        });
        self.next_segment(context)
    }

    fn is_ready(&mut self, segment: &Segment, context: &Context) -> bool {
        match segment {
            Segment::World(table) => context.site.top_ten(table).is_some(),
            Segment::Event(id) => context.open_events().find(id).is_some(),
            Segment::Champion(_) => {
                let playback = self.champion.as_mut().and_then(Champion::playback);
                playback.is_some_and(|playback| playback.frames() >= LEAST_CHAMPION_FRAMES)
            }
            _ => true,
        }
    }

    /// The next demo of the schedule, or else an extra one.
    fn bring_a_demo_forward(&mut self, context: &Context) -> Segment {
        let planned = self.coming.iter().position(|segment| matches!(segment, Segment::Demo(_)));
        let planned = planned.and_then(|place| self.coming.remove(place));
        planned
            .unwrap_or_else(|| Segment::Demo(context.catalogue().demo_modes(self.cartridge()).swap_remove(0)))
    }

    /// A cartridge with no pilot shows its best game in place of a demo, if that is ready.
    fn best_game_for_a_demo(&mut self, segment: &Segment, context: &Context) -> Option<Segment> {
        let best_game = Segment::Champion(self.champion.as_ref()?.table.clone());
        let lacks_a_pilot = !context.library.info(self.cartridge()).has_pilot;
        (matches!(segment, Segment::Demo(_)) && lacks_a_pilot && self.is_ready(&best_game, context))
            .then_some(best_game)
    }

    fn end_segment(&mut self, context: &mut Context) -> Result<(), Breakdown> {
        if let (Segment::Champion(table), Some(cartridge)) = (&self.segment, self.cartridge)
            && !context.library.info(cartridge).has_pilot
        {
            // It is loaded again, for the next demo.
            self.champion = Champion::of(context.standings(), cartridge, table);
        }
        self.next_segment(context)
    }

    fn next_segment(&mut self, context: &mut Context) -> Result<(), Breakdown> {
        let mut segment = match self.coming.pop_front() {
            Some(segment) => segment,
            None if self.cartridge.is_none() || self.pace.has_room_to_turn() => {
                return self.turn(context, true);
            }
            None => self.bring_a_demo_forward(context),
        };
        if !self.is_ready(&segment, context) {
            return self.next_segment(context);
        }
        let cartridge = self.cartridge();
        let reading_frames = segment.reading_frames(context.library.info(cartridge));
        if self.cartridge.is_some() && reading_frames.is_some_and(|frames| !self.pace.has_room_for(frames)) {
            self.coming.push_front(segment);
            segment = self.bring_a_demo_forward(context);
        }
        context.feedback.silence();
        self.segment = self.best_game_for_a_demo(&segment, context).unwrap_or(segment);
        self.frame = 0;
        self.demo = None;
        match &self.segment {
            Segment::Page(page) => {
                self.demo = Some(Demo::plain(&context.library, cartridge, context.seeds.fresh())?);
                let mut jingle = Events::default();
                context.library.info(cartridge).pages[*page].cue.into_iter().for_each(|cue| jingle.play(cue));
                self.play_sounds(jingle, context);
            }
            Segment::Demo(mode) => {
                self.play_frames = self.pace.begin_play();
                self.demo =
                    Some(Demo::showcase(&context.library, cartridge, mode, 2, context.seeds.fresh())?);
            }
            Segment::Champion(_) => {
                self.pace.begin_play();
                let frames = self.champion.as_mut().and_then(Champion::playback).map(|game| game.frames());
                self.play_frames = frames.unwrap_or(0).min(champion::SHOWN_FRAMES);
            }
            Segment::Marquee
            | Segment::Owner
            | Segment::Event(_)
            | Segment::Controls(_)
            | Segment::Scores(_)
            | Segment::World(_) => {}
        }
        Ok(())
    }

    fn cartridge(&self) -> usize {
        self.cartridge.unwrap_or(0)
    }

    fn play_sounds(&mut self, events: Events, context: &mut Context) {
        if !context.ledger.settings().attract.sound {
            return;
        }
        let rom = context.library.rom(self.cartridge());
        match (&self.segment, &self.demo, self.champion.as_mut().and_then(Champion::playback)) {
            (Segment::Champion(_), _, Some(playback)) => {
                context.feedback.play_step(playback.session(), events)
            }
            (Segment::Demo(_), Some(demo), _) => context.feedback.play_step(demo.session(), events),
            _ => context.feedback.play_cues(rom, events),
        }
    }

    /// Plays a frame of the segment's game, and gives what is to be heard of it.
    fn play(&mut self, context: &mut Context) -> Result<Events, Breakdown> {
        let cartridge = self.cartridge();
        match (&self.segment, &mut self.demo, self.champion.as_mut().and_then(Champion::playback)) {
            (Segment::Demo(mode), Some(demo), _) => {
                if demo.is_over() {
                    *demo = Demo::showcase(&context.library, cartridge, mode, 2, context.seeds.fresh())?;
                }
                demo.step()
            }
            (Segment::Champion(_), _, Some(playback)) => {
                Ok(playback.step().map_err(Breakdown::of(cartridge))?.unwrap_or_default().events)
            }
            (_, Some(behind_a_page), _) => behind_a_page.step().map(|_| Events::default()),
            _ => Ok(Events::default()),
        }
    }

    fn advance(&mut self, input: &Input, context: &mut Context) -> Result<(), Breakdown> {
        // Only a fresh push counts, or a stuck stick would spin the loop.
        let turns_the_page = input.steady == 0 && input.down() > 0;
        if input.nudge() != 0 || turns_the_page {
            // Whoever turns the pages sets the pace.
            self.pace = Pace::default();
            return if input.nudge() == 0 {
                self.end_segment(context)
            } else {
                self.turn(context, input.right() > 0)
            };
        }
        if let Some(champion) = &mut self.champion {
            champion.prepare(context);
        }
        self.frame += 1;
        let reading_frames = self.segment.reading_frames(context.library.info(self.cartridge()));
        if reading_frames.is_some() {
            self.pace.count_reading();
        }
        if self.frame >= reading_frames.unwrap_or(self.play_frames) {
            return self.end_segment(context);
        }
        let events = self.play(context)?;
        self.play_sounds(events, context);
        Ok(())
    }

    /// The table that shows, with a cursor on it.
    fn table_route(&self, events: OpenEvents) -> Option<Route> {
        let (cartridge, first) = match &self.segment {
            Segment::Scores(table) => (self.cartridge(), TableView::Table(table.clone(), Column::AllTime)),
            Segment::World(table) => (self.cartridge(), TableView::Table(table.clone(), Column::World)),
            Segment::Event(id) => {
                events.find(id).map(|(its, event)| (its, TableView::Event(event.into())))?
            }
            _ => return None,
        };
        Some(Route::Tables { cartridge, first, game: None })
    }

    fn draw_champion(&mut self, context: &Context, screen: &mut Screen) -> Result<(), Breakdown> {
        let cartridge = self.cartridge();
        let Some(champion) = &mut self.champion else { return Ok(()) };
        let (initials, score) = (champion.standing.initials.clone(), champion.standing.score);
        let Some(playback) = champion.playback() else { return Ok(()) };
        playback.session().draw(screen).map_err(Breakdown::of(cartridge))?;
        let bar = StatusBar::clear(screen);
        let (right, left) = (bar.held_controls(screen, playback.session()), bar.tag(screen, &initials));
        let line = if self.frame / (2 * SECOND) % 3 < 2 {
            format!("THIS CABINET'S BEST: {score}")
        } else {
            prompts::invitation(context, "PLAY", 1)
        };
        screen.text(((left + right) / 2, TEXT_Y), Pen::new(Font::Normal, bar.white).centred(), line);
        Ok(())
    }
}

/// Makes the cabinet ready for a stranger, whose games must not be uploaded under a visitor's name.
fn forget_visitor(policy: &mut Policy, ledger: &mut Ledger) {
    policy.calm_for_visitor = false;
    policy.has_just_signed_in = false;
    if ledger.records().site.signed_in.as_ref().is_some_and(|account| account.by_phone || policy.is_kiosk()) {
        ledger.record(Change::SignOut);
    }
}

fn draw_prompts(context: &Context, frame: u32, screen: &mut Screen) {
    screen.fill(Rect::new(0, PAGE.bottom(), WIDTH, 36), Ink::BLACK);
    widgets::border(screen, frame);
    prompts::invite(context, "PLAY", 1, frame, screen);
    let back = context.legend().back.filter(|_| context.policy.can_quit());
    prompts::credits_line(context, back.as_deref().map(|key| (key, "QUIT")), screen);
}

impl Scene for Attract {
    fn kind(&self) -> Kind {
        Kind::Attract
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.has(Command::Back) {
            return Next::BACK;
        }
        if input.age == VISITOR_GONE_FRAMES {
            forget_visitor(&mut context.policy, &mut context.ledger);
        }
        if input.chooses() || input.any_start() || input.tap.is_some() {
            context.feedback.silence();
            context.feedback.play(Sfx::Choose);
            let is_shown =
                |event: &Event| matches!(&self.segment, Segment::Event(id) if *id == event.exact_id);
            let mut events = Vec::from_iter(context.open_events().playable());
            events.retain(|(_, event)| is_shown(event) || !open_events::is_daily(event));
            events.sort_by_key(|(_, event)| !is_shown(event));
            return Next::Push(match events.into_iter().next() {
                Some((cartridge, event)) => Route::Menu { cartridge, event: Some(event.exact_id) },
                None => Route::menu(self.cartridge.or(context.catalogue().on_offer().next()).unwrap_or(0)),
            });
        }
        if input.steady == 0
            && input.down() < 0
            && let Some(table) = self.table_route(context.open_events())
        {
            return Next::Push(table);
        }
        self.advance(input, context).map_or_else(Next::Fail, |()| Next::Stay)
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let (cartridge, frame) = (self.cartridge(), self.frame);
        match (&self.segment, &mut self.demo) {
            (Segment::Demo(_), Some(demo)) => {
                demo.draw(screen)?;
                let inviting = screen.blink(frame, SECOND);
                widgets::banner(
                    screen,
                    &if inviting { "DEMO GAME".into() } else { prompts::invitation(context, "PLAY", 1) },
                );
                return Ok(());
            }
            (Segment::Page(page), Some(demo)) => demo.draw_page(*page, frame, screen)?,
            (Segment::Event(id), _) => {
                if let Some((cartridge, event)) = context.open_events().find(id) {
                    event_card::draw(context, cartridge, &event, Marks::default(), frame, screen);
                    screen.caption(
                        191,
                        Font::Normal,
                        Ink::YELLOW,
                        event_card::tries(&context.ledger, &event),
                    );
                }
            }
            (Segment::Champion(_), _) => return self.draw_champion(context, screen),
            (Segment::Controls(mode), _) => controls_card::draw(context, cartridge, mode, frame, screen),
            (Segment::Scores(table), _) => {
                score_card::draw_local(context, cartridge, table, Marks::default(), frame, screen);
            }
            (Segment::World(table), _) => {
                score_card::draw_world(context, cartridge, table, Marks::default(), frame, screen);
            }
            (Segment::Owner, _) => owner_page::draw(&context.ledger.settings().owner, frame, screen),
            _ => marquee::draw(context.catalogue(), frame, screen),
        }
        if matches!(self.segment, Segment::Scores(_) | Segment::World(_)) {
            widgets::hints(screen, 192, &[(Some("↑"), "WATCH ANY OF THESE GAMES")]);
        }
        draw_prompts(context, age, screen);
        Ok(())
    }

    fn game(&self, context: &Context) -> Option<(usize, String)> {
        self.cartridge.map(|cartridge| match &self.segment {
            Segment::Controls(mode) | Segment::Demo(mode) => (cartridge, mode.clone()),
            Segment::Champion(table) | Segment::Scores(table) | Segment::World(table) => {
                (cartridge, table.mode.clone())
            }
            _ => (cartridge, context.catalogue().setup(cartridge).mode),
        })
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let info = context.library.info(self.cartridge());
        status["cartridge"] = self.cartridge.map(|_| info.id.as_str()).into();
        status["page"] = match self.segment {
            Segment::Marquee => "marquee",
            Segment::Owner => "owner",
            Segment::Event(_) => "event",
            Segment::Page(page) => &info.pages[page].name,
            Segment::Controls(_) => "controls",
            Segment::Demo(_) => "demo",
            Segment::Champion(_) => "champion",
            Segment::Scores(_) => "scores",
            Segment::World(_) => "world",
        }
        .into();
        if let Segment::Controls(mode) | Segment::Demo(mode) = &self.segment {
            status["mode"] = mode.as_str().into();
        }
        if let (Segment::Champion(_), Some(champion)) = (&self.segment, &self.champion) {
            status["initials"] = champion.standing.initials.as_str().into();
        }
    }
}
