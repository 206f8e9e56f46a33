//! Entering a room's short code, with a stick, a keyboard or a finger.

use upright_board::{Font, Ink, Pen, Point, Rect, SECOND, Screen, Status, WIDTH};
use upright_online::Invitation;
use upright_panel::{PanelContext, Typed};
use upright_protocol::rooms::{CODE_LENGTH, CODE_LETTERS};

use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::online;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::list;
use crate::ui::widgets::{self, FOOT, GLOW};

const IDLE_FRAMES: u32 = 120 * SECOND;
const COLUMNS: usize = 7;
/// After the letters.
const DELETE: usize = CODE_LETTERS.len();
const KEYS: usize = DELETE + 1;
const FIRST_KEY: Rect = Rect::new(34, 116, 32, 28);

#[derive(Default)]
pub struct RoomCode {
    code: String,
    cursor: usize,
}

fn key_area(key: usize) -> Rect {
    let (row, column) = ((key / COLUMNS) as i32, (key % COLUMNS) as i32);
    Rect { x: FIRST_KEY.x + column * FIRST_KEY.width, y: FIRST_KEY.y + row * FIRST_KEY.height, ..FIRST_KEY }
}

impl RoomCode {
    fn press(&mut self, key: usize, context: &mut Context) {
        match CODE_LETTERS.chars().nth(key) {
            Some(letter) if self.code.len() < CODE_LENGTH => self.code.push(letter),
            Some(_) => {}
            None => _ = self.code.pop(),
        }
        context.feedback.play(Sfx::Choose);
    }

    fn steer(&mut self, input: &Input, context: &mut Context) {
        for &typed in input.typed {
            match typed {
                Typed::Char(letter) if letter.is_ascii_alphanumeric() => {
                    match CODE_LETTERS.find(letter.to_ascii_uppercase()) {
                        Some(key) => self.press(key, context),
                        None => context.feedback.refuse("A CODE HAS ONLY THE LETTERS SHOWN"),
                    }
                }
                Typed::Backspace => self.press(DELETE, context),
                Typed::Char(' ') | Typed::Enter => self.press(self.cursor, context),
                _ => {}
            }
        }
        let tapped = (0..KEYS).find(|&key| input.taps(key_area(key)));
        self.cursor = tapped.unwrap_or(self.cursor);
        if tapped.is_some() || input.chooses() {
            self.press(self.cursor, context);
        } else if (input.right(), input.down()) != (0, 0) {
            self.cursor = list::around(self.cursor, input.right() + input.down() * COLUMNS as i32, KEYS);
            context.feedback.play(Sfx::Move);
        }
    }
}

impl Scene for RoomCode {
    fn kind(&self) -> Kind {
        Kind::RoomCode
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::DONE;
        }
        self.steer(input, context);
        let site = context.ledger.server().filter(|_| self.code.len() == CODE_LENGTH);
        let Some(Ok(invitation)) = site.map(|site| Invitation::new(&site.to_string(), &self.code)) else {
            return Next::Stay;
        };
        online::join(context, invitation, None);
        Next::Replace(Route::Room)
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "ENTER A CODE");
        screen.caption(44, Font::Normal, Ink::CYAN, "IT IS ON YOUR FRIEND'S SCREEN");
        for place in 0..CODE_LENGTH {
            let window = Rect::new(WIDTH / 2 - 15 * CODE_LENGTH as i32 + 30 * place as i32 + 1, 68, 28, 26);
            screen.outline(window, 2, if place == self.code.len() { GLOW } else { Ink::SLATE });
            let letter = self.code.get(place..=place).unwrap_or_default();
            screen.text(
                (window.centre().x, window.y + 6),
                Pen::new(Font::Large, Ink::YELLOW).centred(),
                letter,
            );
        }
        for key in 0..KEYS {
            let (area, is_marked) = (key_area(key).inset(2), key == self.cursor);
            screen.fill(area, Ink::NAVY);
            screen.outline(
                area,
                if is_marked { 2 } else { 1 },
                if is_marked { Ink::WHITE } else { Ink::SLATE },
            );
            let pen = Pen::new(Font::Bold, if is_marked { Ink::WHITE } else { Ink::CYAN }).centred();
            screen.text(area.centre() - Point::new(0, 3), pen, CODE_LETTERS.get(key..=key).unwrap_or("←"));
        }
        let legend = context.legend();
        widgets::hints(
            screen,
            FOOT,
            &[(widgets::choose_key(&legend), "LETTER"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn panel_context(&self) -> PanelContext {
        PanelContext { typing: true, ..PanelContext::default() }
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["code"] = self.code.as_str().into();
    }
}
