//! Pause: a still picture of the game, with its choices across the centre.

use std::cell::Cell;
use std::rc::Rc;

use upright_board::{Controls, Font, Ink, Rect, SECOND, Screen, Status};
use upright_panel::{Command, Context, Players};
use upright_store::Change;

use super::start::enter_event;
use super::{Entrants, buy_game};
use crate::input::Input;
use crate::list::around;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::widgets;

const IDLE_FRAMES: u32 = 600 * SECOND;
/// In public, somebody else is waiting to play.
const KIOSK_IDLE_FRAMES: u32 = 120 * SECOND;
/// How long before it is put away a game shows that it will be.
const COUNTDOWN_FRAMES: u32 = 30 * SECOND;
const CHOICE_HEIGHT: i32 = 13;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Second,
    Quit,
    Later,
    Flashing,
}

pub enum SecondChoice {
    /// A new game, for these.
    Restart(Entrants),
    /// Another try at the event with this exact id.
    NextTry(String),
    /// Practice goes back to the start of its chapter, when it finds `chosen` set.
    TryAgain { label: String, chosen: Rc<Cell<bool>> },
}

/// What the pause screen knows of the game under it.
pub struct Paused {
    pub cartridge: usize,
    pub second_choice: SecondChoice,
    /// That under which it is kept, if it is.
    pub save_id: Option<u64>,
    /// Whose it is: nobody else can resume or end it.
    pub players: Players,
    pub faces_second_player: bool,
}

pub struct Pause {
    game: Paused,
    title: String,
    still: Screen,
    choices: Vec<Choice>,
    cursor: usize,
    untouched_frames: u32,
}

impl Pause {
    pub fn new(game: Paused, title: String, mut still: Screen) -> Self {
        widgets::dim(&mut still);
        let mut choices = vec![Choice::Resume, Choice::Second, Choice::Quit, Choice::Later, Choice::Flashing];
        // A try that is broken off counts no longer, so it is kept only by mishap.
        let can_wait = game.save_id.is_some() && !matches!(game.second_choice, SecondChoice::NextTry(_));
        choices.retain(|&choice| choice != Choice::Later || can_wait);
        Self { game, title, still, choices, cursor: 0, untouched_frames: 0 }
    }

    /// A game that is quit cannot be gone on with.
    fn discard_game(&self, shared: &mut Shared) {
        if let Some(save_id) = self.game.save_id {
            shared.record(Change::DeleteSave { save_id });
        }
    }

    fn take_second_choice(&self, seat: u8, shared: &mut Shared) -> Next {
        let game = match &self.game.second_choice {
            SecondChoice::Restart(entrants) => buy_game(shared, self.game.cartridge, *entrants),
            SecondChoice::NextTry(event) => enter_event(shared, event, seat),
            SecondChoice::TryAgain { chosen, .. } => {
                chosen.set(true);
                return Next::Back;
            }
        };
        let Some(game) = game else { return Next::Stay };
        self.discard_game(shared);
        Next::InPlaceOf(Kind::Game, game)
    }

    /// The seconds until the game is put away, once they are few.
    fn countdown(&self, shared: &Shared) -> Option<u32> {
        let frames = self.idle_timeout(shared)?.saturating_sub(self.untouched_frames);
        (frames <= COUNTDOWN_FRAMES).then(|| frames.div_ceil(SECOND))
    }

    fn draw_countdown(&self, seconds: u32, screen: &mut Screen) {
        let plate = Rect::new(24, 12, 244, 40);
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::RED);
        let fate = if self.game.save_id.is_some() { "PUT AWAY" } else { "ENDS" };
        screen.caption(plate.y + 7, Font::Large, Ink::WHITE, format_args!("{fate} IN {seconds}"));
        screen.caption(plate.y + 26, Font::Normal, Ink::ORANGE, "PUSH THE STICK TO STAY");
    }
}

impl Scene for Pause {
    fn kind(&self) -> Kind {
        Kind::Pause
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        let input = &self.game.players.seat().map_or(*input, |seat| input.of_seat(seat.into()));
        self.untouched_frames = input.steady;
        if self.countdown(shared).is_some() && input.steady.is_multiple_of(SECOND) {
            shared.out.play(Sfx::TestLine);
        }
        let pointed_at = self.choices[self.cursor];
        let choice = if input.has(Command::Pause)
            || input.pressed.has(Controls::B | Controls::START | Controls::START2)
        {
            Choice::Resume
        } else if input.has(Command::Back) {
            Choice::Quit
        } else if input.chooses() || (pointed_at == Choice::Flashing && input.nudge() != 0) {
            pointed_at
        } else {
            if input.down() != 0 {
                self.cursor = around(self.cursor, input.down(), self.choices.len());
                shared.out.play(Sfx::Move);
            }
            return Next::Stay;
        };
        match choice {
            Choice::Resume => Next::Back,
            Choice::Second => self.take_second_choice(input.chooser(), shared),
            Choice::Quit => {
                self.discard_game(shared);
                Next::Leave(Kind::Game)
            }
            Choice::Later => {
                shared.out.say("YOUR GAME IS KEPT: SEE GO ON IN THE MENU");
                Next::Leave(Kind::Game)
            }
            Choice::Flashing => {
                if shared.is_kiosk() {
                    shared.calm_for_visitor ^= true;
                } else {
                    shared.adjust(|settings| settings.flashing.reduced ^= true);
                }
                Next::Stay
            }
        }
    }

    fn draw(&mut self, shared: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::copy(&self.still, screen);
        let height = 62 + CHOICE_HEIGHT * self.choices.len() as i32;
        let plate = Rect::new(42, 123 - height / 2, 208, height);
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::YELLOW);
        widgets::shadowed(screen, plate.y + 9, Ink::YELLOW, &self.title);
        for (y, choice) in (plate.y + 34..).step_by(CHOICE_HEIGHT as usize).zip(self.choices.iter().copied())
        {
            let label = match choice {
                Choice::Resume => "RESUME",
                Choice::Second => match &self.game.second_choice {
                    SecondChoice::Restart(_) | SecondChoice::NextTry(_) => "RESTART",
                    SecondChoice::TryAgain { label, .. } => label,
                },
                Choice::Later => "GO ON LATER",
                Choice::Quit => "QUIT GAME",
                Choice::Flashing if shared.is_calm() => "FLASHING: REDUCED",
                Choice::Flashing => "FLASHING: FULL",
            };
            widgets::choice(screen, y, label, choice == self.choices[self.cursor]);
        }
        let legend = shared.panel.legend(self.context());
        let resume = legend.pause.as_deref().or(legend.start.as_deref());
        let choose = legend.a.as_deref().unwrap_or("AIM UP");
        widgets::hints(screen, plate.bottom() - 24, &[(Some(choose), "CHOOSE")]);
        widgets::hints(screen, plate.bottom() - 14, &[(resume, "RESUME"), (legend.back.as_deref(), "QUIT")]);
        if let Some(seconds) = self.countdown(shared) {
            self.draw_countdown(seconds, screen);
        }
        Ok(())
    }

    fn context(&self) -> Context {
        Context { players: self.game.players, ..Context::default() }
    }

    fn faces_second_player(&self) -> bool {
        self.game.faces_second_player
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        status["countdown"] = self.countdown(shared).into();
        status["cause"] = self.title.as_str().into();
    }

    fn idle_timeout(&self, shared: &Shared) -> Option<u32> {
        let frames = if shared.is_kiosk() { KIOSK_IDLE_FRAMES } else { IDLE_FRAMES };
        // An author is away in the editor.
        (shared.is_kiosk() || shared.workbench.is_none()).then_some(frames)
    }
}
