//! Pause: a still picture of the game, with its choices and its controls across the centre.

use upright_board::{Controls, Font, Ink, Rect, SECOND, Screen, Status, WIDTH};
use upright_client::VoidReason;
use upright_panel::{Command, PanelContext};
use upright_store::Records;

use crate::context::{Context, Policy, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::nav::route::{PausedGame, Restart};
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::{controls_card, event_card, list, widgets};

const IDLE_FRAMES: u32 = 600 * SECOND;
/// In public, somebody else is waiting to play.
const KIOSK_IDLE_FRAMES: u32 = 120 * SECOND;
/// The last stretch of that time is counted down on the screen.
const COUNTDOWN_FRAMES: u32 = 30 * SECOND;
const CHOICE_HEIGHT: i32 = 13;
const PLATE_WIDTH: i32 = 264;
const CONTROLS_COLUMNS: usize = 42;
const CONTROLS_LINE_HEIGHT: i32 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Restart,
    Quit,
    SaveAndQuit,
    HowToPlay,
    Volume,
    Flashing,
}

pub struct Pause {
    game: PausedGame,
    choices: Vec<Choice>,
    cursor: usize,
    /// The lines that name the controls, each with its player.
    controls: Vec<(usize, String)>,
    untouched_frames: u32,
    /// What to answer if the player says that they are sure.
    unconfirmed: Option<Answer>,
}

impl Pause {
    pub fn new(mut game: PausedGame, policy: &Policy) -> Self {
        widgets::dim(&mut game.still);
        let mut choices = vec![
            Choice::Resume,
            Choice::Restart,
            Choice::Quit,
            Choice::SaveAndQuit,
            Choice::HowToPlay,
            Choice::Volume,
            Choice::Flashing,
        ];
        choices.retain(|choice| match choice {
            // A try at an event stops counting once it is left, so nobody is invited to save one.
            Choice::SaveAndQuit => game.save_id.is_some() && !matches!(game.restart, Restart::Event(_)),
            // A kiosk's volume is its owner's.
            Choice::Volume => !policy.is_kiosk(),
            _ => true,
        });
        let mut controls = Vec::new();
        for (player, jobs) in game.controls.iter().enumerate() {
            let whose = if game.controls.len() > 1 { format!("P{}  ", player + 1) } else { String::new() };
            let lines = controls_card::in_lines(jobs.iter().cloned(), CONTROLS_COLUMNS - whose.len());
            controls.extend(lines.iter().take(2).map(|line| (player, format!("{whose}{line}"))));
        }
        Self { game, choices, cursor: 0, controls, untouched_frames: 0, unconfirmed: None }
    }

    fn plate(&self) -> Rect {
        let height = 54
            + CHOICE_HEIGHT * self.choices.len() as i32
            + CONTROLS_LINE_HEIGHT * self.controls.len() as i32;
        Rect::around(Screen::BOUNDS.centre(), PLATE_WIDTH, height)
    }

    fn first_choice_y(&self) -> i32 {
        self.plate().y + 31
    }

    /// Ends the game with this answer. If a player chose to save the game, they must first say that they are sure.
    fn end_game(&mut self, answer: Answer, records: &Records) -> Next {
        if self.game.save_id.is_some_and(|save_id| !records.saved.is_automatic(save_id)) {
            self.ask("YES, DELETE THE SAVED GAME", answer)
        } else {
            Next::Return(answer)
        }
    }

    fn ask(&mut self, yes: &str, answer: Answer) -> Next {
        self.unconfirmed = Some(answer);
        Next::Push(Route::Confirm(yes.into()))
    }

    fn restart(&mut self, seat: u8, context: &mut Context) -> Next {
        let order = match &self.game.restart {
            Restart::Game(setup, entrants) => Order::again(context, self.game.cartridge, setup, *entrants),
            Restart::Event(id) => Order::for_event(context, id, seat),
            Restart::Challenge(order) => order.once_more(context),
            Restart::Chapter(_) => return Next::Return(Answer::TryAgain),
        };
        match Route::for_order(order, &mut context.feedback) {
            Some(route) => self.end_game(Answer::Restart(route.into()), context.ledger.records()),
            None => Next::Stay,
        }
    }

    /// Does what the marked row says. `by` is −1 or 1, for a row that has a value.
    fn choose(&mut self, by: i32, seat: u8, context: &mut Context) -> Next {
        match self.choices[self.cursor] {
            Choice::Resume => return Next::BACK,
            Choice::Restart => return self.restart(seat, context),
            Choice::Quit => return self.end_game(Answer::Quit, context.ledger.records()),
            Choice::SaveAndQuit => return Next::Return(Answer::SaveAndQuit),
            Choice::HowToPlay => {
                return Next::Push(Route::HowToPlay {
                    cartridge: self.game.cartridge,
                    mode: self.game.mode.clone(),
                });
            }
            Choice::Volume => context.ledger.turn_volume(by.into()),
            Choice::Flashing if context.policy.is_kiosk() => context.policy.calm_for_visitor ^= true,
            Choice::Flashing => context.ledger.adjust(|settings| settings.flashing.reduced ^= true),
        }
        context.feedback.play(Sfx::Choose);
        Next::Stay
    }

    fn label(&self, choice: Choice, context: &Context) -> String {
        let sound = &context.ledger.settings().sound;
        match (choice, &self.game.restart) {
            (Choice::Resume, _) => "RESUME".into(),
            (Choice::Restart, Restart::Chapter(label)) => label.clone(),
            (Choice::Restart, _) => "RESTART".into(),
            (Choice::Quit, _) => "QUIT GAME".into(),
            (Choice::SaveAndQuit, _) => "SAVE AND QUIT".into(),
            (Choice::HowToPlay, _) => "HOW TO PLAY".into(),
            (Choice::Volume, _) if sound.mute => "VOLUME: OFF".into(),
            (Choice::Volume, _) => format!("VOLUME: {}", sound.volume),
            (Choice::Flashing, _) if context.is_calm() => "FLASHING: REDUCED".into(),
            (Choice::Flashing, _) => "FLASHING: FULL".into(),
        }
    }

    /// The seconds until the cabinet goes back to its attract loop, once they are few.
    fn countdown(&self, context: &Context) -> Option<u32> {
        let frames = self.idle_timeout(context)?.saturating_sub(self.untouched_frames);
        (frames <= COUNTDOWN_FRAMES).then(|| frames.div_ceil(SECOND))
    }

    /// Under the plate: how long a try at an event may still be paused, or that it no longer counts.
    fn draw_pause_left(&self, left: Result<u32, VoidReason>, screen: &mut Screen) {
        let strip = Rect { y: self.plate().bottom() + 3, height: 29, ..self.plate() };
        let (ink, heading, note) = match left {
            Ok(seconds) => (
                if seconds * SECOND <= COUNTDOWN_FRAMES { Ink::RED } else { Ink::ORANGE },
                format!("PAUSE TIME LEFT {}", event_card::clock(seconds.into())),
                "AFTER THAT, THIS TRY DOES NOT COUNT".into(),
            ),
            Err(reason) => (Ink::RED, "THIS TRY DOES NOT COUNT".into(), reason.to_string()),
        };
        screen.fill(strip.inset(-3), Ink::BLACK);
        screen.outline(strip, 2, ink);
        screen.caption(strip.y + 6, Font::Bold, Ink::WHITE, heading);
        screen.caption(strip.y + 16, Font::Normal, Ink::ORANGE, note);
    }

    fn draw_countdown(&self, seconds: u32, screen: &mut Screen) {
        let plate = Rect { y: self.plate().y - 12, height: 38, ..self.plate() };
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::RED);
        screen.caption(plate.y + 6, Font::Large, Ink::WHITE, format_args!("CLOSING IN {seconds}"));
        let fate = if self.game.save_id.is_some() { "GAME SAVED. " } else { "" };
        screen.caption(plate.y + 25, Font::Normal, Ink::ORANGE, format_args!("{fate}PUSH THE STICK TO STAY"));
    }
}

impl Scene for Pause {
    fn kind(&self) -> Kind {
        Kind::Pause
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let input = &self.game.players.seat().map_or(*input, |seat| input.of_seat(seat.into()));
        self.untouched_frames = input.steady;
        let is_running_out =
            matches!(context.site.pause_left(), Some(Ok(seconds)) if seconds * SECOND <= COUNTDOWN_FRAMES);
        if (is_running_out || self.countdown(context).is_some()) && input.steady.is_multiple_of(SECOND) {
            context.feedback.play(Sfx::TestLine);
        }
        let leaves_by_an_authors_key = input.has(Command::PlayOn) || input.has(Command::StepOne);
        if let Some(author) = context.author.as_mut().filter(|_| leaves_by_an_authors_key) {
            author.is_holding = input.has(Command::StepOne);
            return Next::BACK;
        }
        if input.has(Command::Pause) || input.pressed.has(Controls::B) {
            return Next::BACK;
        }
        if input.has(Command::Back) {
            return match self.game.restart {
                Restart::Event(_) => self.ask("YES, GIVE UP THIS TRY", Answer::Quit),
                Restart::Game(..) | Restart::Challenge(_) | Restart::Chapter(_) => {
                    Next::Return(Answer::Leave)
                }
            };
        }
        if let Some(row) =
            input.tapped_row(widgets::choice_area(self.first_choice_y(), CHOICE_HEIGHT), self.choices.len())
        {
            self.cursor = row;
            return self.choose(
                if input.tap.is_some_and(|tap| tap.x < WIDTH / 2) { -1 } else { 1 },
                0,
                context,
            );
        }
        if input.chooses() || input.any_start() {
            return self.choose(1, input.chooser(), context);
        }
        if input.down() != 0 {
            self.cursor = list::around(self.cursor, input.down(), self.choices.len());
            context.feedback.play(Sfx::Move);
        } else if input.nudge() != 0 && matches!(self.choices[self.cursor], Choice::Volume | Choice::Flashing)
        {
            return self.choose(input.right(), 0, context);
        }
        Next::Stay
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Next {
        self.unconfirmed.take().filter(|_| matches!(answer, Answer::Yes)).map_or(Next::Stay, Next::Return)
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::copy(&self.game.still, screen);
        let plate = self.plate();
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, Ink::YELLOW);
        widgets::shadowed(screen, plate.y + 8, Ink::YELLOW, &self.game.title);
        let mut y = self.first_choice_y();
        for (place, &choice) in self.choices.iter().enumerate() {
            let has_a_value = matches!(choice, Choice::Volume | Choice::Flashing);
            let arrows = if has_a_value { ['←', '→'] } else { ['→', '←'] };
            widgets::choice_between(screen, y, &self.label(choice, context), place == self.cursor, arrows);
            y += CHOICE_HEIGHT;
        }
        screen.fill(Rect::new(plate.x + 8, y - 1, plate.width - 16, 1), Ink::SLATE);
        let inks = widgets::player_inks(context.library.info(self.game.cartridge), screen);
        for (y, (player, line)) in (y + 3..).step_by(CONTROLS_LINE_HEIGHT as usize).zip(&self.controls) {
            screen.caption(
                y,
                Font::Normal,
                if self.game.controls.len() > 1 { inks[*player] } else { Ink::GREEN },
                line,
            );
        }
        let legend = context.panel.legend(self.panel_context());
        let leaves = if self.choices.contains(&Choice::SaveAndQuit) { "LEAVE" } else { "QUIT" };
        widgets::hints(
            screen,
            plate.bottom() - 14,
            &[(widgets::choose_key(&legend), "OK"), (legend.back.as_deref(), leaves)],
        );
        if let Some(left) = context.site.pause_left() {
            self.draw_pause_left(left, screen);
        }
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
        status["pause_left"] = context.site.pause_left().map(|left| left.unwrap_or(0)).into();
        status["cause"] = self.game.title.as_str().into();
        status["row"] = self.label(self.choices[self.cursor], context).into();
    }

    fn idle_timeout(&self, context: &Context) -> Option<u32> {
        let frames = if context.policy.is_kiosk() { KIOSK_IDLE_FRAMES } else { IDLE_FRAMES };
        // An author is away in the editor.
        (context.policy.is_kiosk() || context.author.is_none()).then_some(frames)
    }
}
