//! Pause: a still picture of the game, with its choices across the centre.

use upright_board::{Controls, Font, Ink, Rect, SECOND, Screen, Status};
use upright_panel::{Command, PanelContext};

use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::nav::route::{PausedGame, Restart};
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::{list, widgets};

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

pub struct Pause {
    game: PausedGame,
    choices: Vec<Choice>,
    cursor: usize,
    untouched_frames: u32,
}

impl Pause {
    pub fn new(mut game: PausedGame) -> Self {
        widgets::dim(&mut game.still);
        let mut choices = vec![Choice::Resume, Choice::Second, Choice::Quit, Choice::Later, Choice::Flashing];
        // A try at an event stops counting once it is left, so nobody is invited to save one.
        let can_wait = game.is_saved && !matches!(game.restart, Restart::Event(_));
        choices.retain(|&choice| choice != Choice::Later || can_wait);
        Self { game, choices, cursor: 0, untouched_frames: 0 }
    }

    fn restart(&self, seat: u8, context: &mut Context) -> Next {
        let order = match &self.game.restart {
            Restart::Game(entrants) => Order::for_game(context, self.game.cartridge, *entrants),
            Restart::Event(id) => Order::for_event(context, id, seat),
            Restart::Chapter(_) => return Next::Return(Answer::TryAgain),
        };
        let route = Route::for_order(order, &mut context.feedback);
        route.map_or(Next::Stay, |route| Next::Return(Answer::Restart(route.into())))
    }

    /// The seconds until the game is put away, once they are few.
    fn countdown(&self, context: &Context) -> Option<u32> {
        let frames = self.idle_timeout(context)?.saturating_sub(self.untouched_frames);
        (frames <= COUNTDOWN_FRAMES).then(|| frames.div_ceil(SECOND))
    }

    fn draw_countdown(&self, seconds: u32, screen: &mut Screen) {
        let plate = Rect::new(24, 12, 244, 40);
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::RED);
        let fate = if self.game.is_saved { "PUT AWAY" } else { "ENDS" };
        screen.caption(plate.y + 7, Font::Large, Ink::WHITE, format_args!("{fate} IN {seconds}"));
        screen.caption(plate.y + 26, Font::Normal, Ink::ORANGE, "PUSH THE STICK TO STAY");
    }
}

impl Scene for Pause {
    fn kind(&self) -> Kind {
        Kind::Pause
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let input = &self.game.players.seat().map_or(*input, |seat| input.of_seat(seat.into()));
        self.untouched_frames = input.steady;
        if self.countdown(context).is_some() && input.steady.is_multiple_of(SECOND) {
            context.feedback.play(Sfx::TestLine);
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
                self.cursor = list::around(self.cursor, input.down(), self.choices.len());
                context.feedback.play(Sfx::Move);
            }
            return Next::Stay;
        };
        match choice {
            Choice::Resume => Next::BACK,
            Choice::Second => self.restart(input.chooser(), context),
            Choice::Quit => Next::Return(Answer::Quit),
            Choice::Later => Next::Return(Answer::SaveAndQuit),
            Choice::Flashing => {
                if context.policy.is_kiosk() {
                    context.policy.calm_for_visitor ^= true;
                } else {
                    context.ledger.adjust(|settings| settings.flashing.reduced ^= true);
                }
                Next::Stay
            }
        }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::copy(&self.game.still, screen);
        let height = 62 + CHOICE_HEIGHT * self.choices.len() as i32;
        let plate = Rect::new(42, 123 - height / 2, 208, height);
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::YELLOW);
        widgets::shadowed(screen, plate.y + 9, Ink::YELLOW, &self.game.title);
        for (y, choice) in (plate.y + 34..).step_by(CHOICE_HEIGHT as usize).zip(self.choices.iter().copied())
        {
            let label = match choice {
                Choice::Resume => "RESUME",
                Choice::Second => match &self.game.restart {
                    Restart::Game(_) | Restart::Event(_) => "RESTART",
                    Restart::Chapter(label) => label,
                },
                Choice::Later => "GO ON LATER",
                Choice::Quit => "QUIT GAME",
                Choice::Flashing if context.is_calm() => "FLASHING: REDUCED",
                Choice::Flashing => "FLASHING: FULL",
            };
            widgets::choice(screen, y, label, choice == self.choices[self.cursor]);
        }
        let legend = context.panel.legend(self.panel_context());
        let resume = legend.pause.as_deref().or(legend.start.as_deref());
        let choose = legend.a.as_deref().unwrap_or("AIM UP");
        widgets::hints(screen, plate.bottom() - 24, &[(Some(choose), "CHOOSE")]);
        widgets::hints(screen, plate.bottom() - 14, &[(resume, "RESUME"), (legend.back.as_deref(), "QUIT")]);
        if let Some(seconds) = self.countdown(context) {
            self.draw_countdown(seconds, screen);
        }
        Ok(())
    }

    fn panel_context(&self) -> PanelContext {
        PanelContext { players: self.game.players, ..PanelContext::default() }
    }

    fn faces_second_player(&self) -> bool {
        self.game.faces_second_player
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["countdown"] = self.countdown(context).into();
        status["cause"] = self.game.title.as_str().into();
    }

    fn idle_timeout(&self, context: &Context) -> Option<u32> {
        let frames = if context.policy.is_kiosk() { KIOSK_IDLE_FRAMES } else { IDLE_FRAMES };
        // An author is away in the editor.
        (context.policy.is_kiosk() || context.author.is_none()).then_some(frames)
    }
}
