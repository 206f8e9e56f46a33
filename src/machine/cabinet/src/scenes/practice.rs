//! Practice, from the menu or taken over from a replay: a game that can be rewound, and reaches no table.

use std::cell::Cell;
use std::rc::Rc;

use upright_board::{Chapters, Controls, Panel, SECOND, Screen, Seating, Setup, Status};
use upright_panel::{Command, Context, Players};
use upright_rack::{Fault, Playback, Recording, Terms};
use upright_store::Change;

use super::pause::{Pause, Paused, SecondChoice};
use super::practice_view::{self, View};
use super::start::price_for;
use crate::effect::Effect;
use crate::finished::{Finished, Origin};
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;

pub const TAG: &str = "PRACTICE";

const COUNT_IN_FRAMES: u32 = 3 * SECOND;
/// The game stands still for this long after a rewind, for the hand to go back to its stick.
const READY_FRAMES: u32 = 2 * SECOND / 3;
/// Start is a tap if it is let go within this, and otherwise rewinds.
const TAP_FRAMES: u32 = SECOND / 4;
/// Rewinding gets twice as fast in this time, up to `FASTEST_REWIND` frames for each.
const REWIND_DOUBLING_FRAMES: u32 = 3 * SECOND / 2;
const FASTEST_REWIND: u32 = 64;
/// How long after a death a tap of Start tries the chapter again.
const OFFER_FRAMES: u32 = 3 * SECOND;
const TIME_UP_FRAMES: u32 = 3 * SECOND;
const ABANDONED_FRAMES: u32 = 120 * SECOND;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Frames left of the count of three.
    CountIn(u32),
    /// Frames left.
    Ready(u32),
    Playing,
    /// Frames for which Start has been held.
    StartHeld(u32),
    /// Frames left.
    TimeUp(u32),
}

impl Phase {
    /// How many frames it goes back in each.
    pub fn rewind_speed(self) -> Option<u32> {
        let Self::StartHeld(frames) = self else { return None };
        let doublings = frames.checked_sub(TAP_FRAMES)? / REWIND_DOUBLING_FRAMES;
        Some(1 << (doublings + 1).min(FASTEST_REWIND.ilog2()))
    }
}

pub struct Practice {
    cartridge: usize,
    recording: Recording,
    players: Players,
    twin_stick: bool,
    first_seat_has_played: bool,
    phase: Phase,
    /// What Start is called.
    start_key: String,
    paid: u32,
    /// Frames since it began, rewinding too.
    frames: u32,
    /// The frames that its credit bought.
    allowed_frames: Option<u32>,
    /// What is left of the offer to try again.
    offer_frames: u32,
    /// Once the game is over, whether the stick has chosen QUIT.
    wants_to_quit: bool,
    /// The pause screen sets it.
    wants_to_try_again: Rc<Cell<bool>>,
}

/// What practice costs, if the owner allows it and the till has the credit; else it says why not.
pub fn price(shared: &mut Shared, cartridge: usize, mode: &str) -> Option<u32> {
    if !shared.settings().practice.enabled {
        shared.out.play(Sfx::Refuse);
        shared.out.say("THIS MACHINE HAS PRACTICE SWITCHED OFF");
        return None;
    }
    price_for(1, cartridge, mode, shared)
}

pub fn chapters_of<'a>(shared: &'a Shared, cartridge: usize, mode: &str) -> Option<&'a Chapters> {
    shared.info(cartridge).mode(mode)?.chapters.as_ref()
}

impl Practice {
    pub fn start(shared: &mut Shared, cartridge: usize, setup: Setup, price: u32) -> Result<Self, Breakdown> {
        let terms = Terms { practice: true, ..Terms::default() };
        let recording = Recording::start(&shared.cartridges[cartridge].rom, setup, terms);
        let mut practice = Self::new(shared, cartridge, recording.map_err(Breakdown::of(cartridge))?, price);
        shared.out.play(Sfx::Start);
        practice.phase = Phase::Playing;
        Ok(practice)
    }

    pub fn taking_over(
        shared: &mut Shared,
        cartridge: usize,
        playback: Playback,
        seat: u8,
        price: u32,
    ) -> Self {
        let mut practice = Self::new(shared, cartridge, playback.take_over(), price);
        if practice.players != Players::Both {
            practice.players = Players::One(seat);
        }
        practice
    }

    fn new(shared: &mut Shared, cartridge: usize, recording: Recording, price: u32) -> Self {
        shared.out.silence();
        shared.cartridges[cartridge].broken = false;
        if price > 0 {
            shared.record(Change::Spend { credits: price });
        }
        let (info, replay) = (shared.info(cartridge), recording.replay());
        let two_at_once = replay.players() > 1 && info.seating_in(&replay.setup.mode) == Seating::Together;
        Self {
            cartridge,
            players: if two_at_once { Players::Both } else { Players::Anyone },
            twin_stick: info.panel_in(&replay.setup.mode).aim.is_some(),
            first_seat_has_played: false,
            recording,
            phase: Phase::CountIn(COUNT_IN_FRAMES),
            start_key: shared.legend().start.unwrap_or("START".into()),
            paid: price,
            frames: 0,
            allowed_frames: (price > 0).then(|| u32::from(shared.settings().practice.minutes) * 60 * SECOND),
            offer_frames: 0,
            wants_to_quit: false,
            wants_to_try_again: Rc::default(),
        }
    }

    fn frame(&self) -> u32 {
        self.recording.replay().frames()
    }

    fn frames_left(&self) -> Option<u32> {
        self.allowed_frames.map(|allowed| allowed.saturating_sub(self.frames))
    }

    fn rewind_to(&mut self, frame: u32) -> Result<(), Fault> {
        self.offer_frames = 0;
        self.wants_to_quit = false;
        self.recording.rewind_to(frame)?;
        if self.players == Players::Both && self.recording.can_join() {
            self.players = Players::Anyone;
        }
        Ok(())
    }

    fn try_again(&mut self, shared: &mut Shared) -> Result<(), Fault> {
        shared.out.silence();
        shared.out.play(Sfx::Start);
        self.phase = Phase::Ready(READY_FRAMES);
        self.rewind_to(self.recording.chapter_starts().last().map_or(0, |&(frame, _)| frame))
    }

    fn pause(&mut self, shared: &mut Shared) -> Result<Next, Fault> {
        shared.out.silence();
        shared.out.play(Sfx::Pause);
        let mut still = Screen::default();
        still.calm = shared.is_calm();
        self.recording.game().draw(&mut still)?;
        let label = self.view(shared).try_again().to_string();
        let game = Paused {
            cartridge: self.cartridge,
            second_choice: SecondChoice::TryAgain { label, chosen: self.wants_to_try_again.clone() },
            players: self.players,
            faces_second_player: false,
            save_id: None,
        };
        Ok(Next::push(Pause::new(game, TAG.into(), still)))
    }

    fn play(&mut self, input: &Input, shared: &mut Shared) -> Result<(), Fault> {
        if self.recording.ended() {
            if input.steady == 0 && input.down() != 0 {
                self.wants_to_quit = input.down() > 0;
            }
            return Ok(());
        }
        let [first, second] = input.held;
        self.first_seat_has_played |= !(first & Controls::PLAY).is_empty();
        let held = if self.players == Players::Both { input.held } else { [first | second; 2] };
        let events = self.recording.step(held)?;
        shared.out.play_step(&mut self.recording, events);

        // A jolt is all that the cabinet learns of a death.
        self.offer_frames = if events.rumbles() { OFFER_FRAMES } else { self.offer_frames.saturating_sub(1) };
        if events.rumbles() {
            shared.out.emit(Effect::Rumble(shared.panel.pads_of(self.players.seat().unwrap_or(0))));
        }
        Ok(())
    }

    fn hold_start(&mut self, frames: u32, input: &Input, shared: &mut Shared) -> Result<Next, Fault> {
        let is_held = input.held.iter().any(|held| held.has(Controls::START));
        match (is_held, self.phase.rewind_speed()) {
            (true, speed) => {
                self.phase = Phase::StartHeld(frames + 1);
                if let Some(speed) = speed.filter(|_| self.frame() > 0) {
                    if frames.is_multiple_of(TAP_FRAMES) {
                        shared.out.silence();
                        shared.out.play(Sfx::Rewind);
                    }
                    self.rewind_to(self.frame().saturating_sub(speed))?;
                }
            }
            (false, Some(_)) => self.phase = Phase::Ready(READY_FRAMES),
            (false, None) if self.wants_to_quit => return Ok(Next::Close),
            (false, None) if self.offer_frames > 0 || self.recording.ended() => self.try_again(shared)?,
            (false, None) => {
                self.phase = Phase::Playing;
                return self.pause(shared);
            }
        }
        Ok(Next::Stay)
    }

    /// Once the first seat has played, the second seat's Start joins a mode for two at once.
    fn is_joined_by(&self, input: &Input) -> bool {
        self.first_seat_has_played && self.recording.can_join() && input.pressed_by[1].has(Controls::START)
    }

    fn advance(&mut self, input: &Input, shared: &mut Shared) -> Result<Next, Fault> {
        if self.wants_to_try_again.take() {
            self.try_again(shared)?;
        }
        if let Phase::TimeUp(frames) = &mut self.phase {
            *frames -= 1;
            return Ok(if *frames == 0 { Next::Close } else { Next::Stay });
        }
        let lost_pads = (0..2).filter(|&seat| self.players.seat().is_none_or(|playing| playing == seat));
        let for_anybody = [Command::Pause, Command::Back, Command::Service, Command::FocusLost];
        if for_anybody.into_iter().chain(lost_pads.map(Command::PadLost)).any(|cause| input.has(cause)) {
            return self.pause(shared);
        }
        if !matches!(self.phase, Phase::CountIn(_)) {
            self.frames = self.frames.saturating_add(1);
        }
        match self.phase {
            _ if self.frames_left() == Some(0) => {
                shared.out.silence();
                shared.out.play(Sfx::Alarm);
                self.phase = Phase::TimeUp(TIME_UP_FRAMES);
            }
            Phase::CountIn(1) | Phase::Ready(1) => self.phase = Phase::Playing,
            Phase::CountIn(frames) => {
                if frames.is_multiple_of(SECOND) {
                    shared.out.play(Sfx::Count);
                }
                self.phase = Phase::CountIn(frames - 1);
            }
            Phase::StartHeld(frames) => return self.hold_start(frames, input, shared),
            _ if self.is_joined_by(input) => {
                self.recording.join()?;
                self.players = Players::Both;
            }
            _ if input.any_start() => self.phase = Phase::StartHeld(0),
            Phase::Ready(frames) => self.phase = Phase::Ready(frames - 1),
            Phase::Playing | Phase::TimeUp(_) => self.play(input, shared)?,
        }
        Ok(Next::Stay)
    }

    fn view<'a>(&'a mut self, shared: &'a Shared) -> View<'a> {
        let chapter = self.recording.game().chapter();
        let chapters = chapters_of(shared, self.cartridge, &self.recording.replay().setup.mode);
        View {
            phase: self.phase,
            chapter: chapters.filter(|_| chapter > 0).map(|chapters| (chapters.name.as_str(), chapter)),
            start_key: &self.start_key,
            frame: self.frame(),
            frames_left: self.frames_left(),
            is_offering: self.offer_frames > 0,
            is_over: self.recording.ended(),
            wants_to_quit: self.wants_to_quit,
        }
    }
}

impl Scene for Practice {
    fn kind(&self) -> Kind {
        Kind::Game
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        let next = self.advance(input, shared).map_err(Breakdown::of(self.cartridge));
        next.unwrap_or_else(|breakdown| breakdown.in_game(self.recording.replay()).show(shared))
    }

    fn draw(&mut self, shared: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let drawn = self.recording.game().draw(screen).map_err(Breakdown::of(self.cartridge));
        drawn.map_err(|breakdown| breakdown.in_game(self.recording.replay()))?;
        practice_view::draw(&self.view(shared), screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(ABANDONED_FRAMES)
    }

    fn context(&self) -> Context {
        let aim_from = self.recording.progress().aim_from;
        Context { twin_stick: self.twin_stick, aim_from, players: self.players, typing: false }
    }

    fn labels<'a>(&self, shared: &'a Shared) -> Option<&'a Panel> {
        Some(shared.info(self.cartridge).panel_in(&self.recording.replay().setup.mode))
    }

    fn game(&self, _: &Shared) -> Option<(usize, String)> {
        Some((self.cartridge, self.recording.replay().setup.mode.clone()))
    }

    fn leave(&mut self, shared: &mut Shared) {
        let replay = self.recording.replay();
        if let Some(workbench) = &mut shared.workbench {
            workbench.keep_place(replay);
        }
        shared.record(Change::Played {
            date: shared.host.today,
            game: replay.game.clone(),
            plays: 1,
            frames: self.frames,
        });
        if !shared.cartridges[self.cartridge].broken {
            shared.out.silence();
            Finished::record(shared, self.cartridge, replay, Origin::default());
        } else if self.paid > 0 {
            shared.record(Change::Refund { credits: self.paid });
        }
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        super::play::describe_game(&mut self.recording, status);
        status["practice"] = true.into();
        status["frame"] = self.frame().into();
        status["chapter"] = self.recording.game().chapter().into();
        status["seconds_left"] = self.frames_left().map(|frames| frames.div_ceil(SECOND)).into();
    }
}
