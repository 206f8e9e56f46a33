//! Signing up, logging in, and naming the server or the owner: a few fields, filled one at a time.

use std::ops::RangeInclusive;

use upright_board::{Controls, Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_client::Credentials;
use upright_panel::{Command, PanelContext, Typed};
use upright_store::{MAX_MESSAGE_LETTERS, MAX_NAME_LETTERS, Server, check_text};

use super::welcome;
use crate::context::{Context, Ledger, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::route::Field;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;
use crate::ui::keyboard::{Key, Keyboard};
use crate::ui::small_letters;
use crate::ui::widgets::{self, FOOT, GLOW, LEFT, RIGHT};

const IDLE_FRAMES: u32 = 120 * SECOND;
/// The most of a field that shows; a longer one shows its end.
const VISIBLE_LETTERS: usize = 32;

impl Field {
    fn label(self) -> &'static str {
        match self {
            Self::Server => "ADDRESS",
            Self::Name | Self::OwnerName => "NAME",
            Self::Message => "MESSAGE",
            Self::Initials => "INITIALS",
            Self::Password => "PASSWORD",
        }
    }

    /// The site's own limits, so that a slip is caught before the rest is typed.
    fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Server => 0..=200,
            Self::Name => 3..=16,
            Self::Initials => 1..=3,
            Self::Password => 8..=128,
            Self::OwnerName => 0..=MAX_NAME_LETTERS,
            Self::Message => 0..=MAX_MESSAGE_LETTERS,
        }
    }

    /// What it holds as its form opens.
    fn stored(self, ledger: &Ledger) -> String {
        match self {
            Self::Server => ledger.server().map(Server::to_string).unwrap_or_default(),
            Self::OwnerName => ledger.settings().owner.name.clone(),
            Self::Message => ledger.settings().owner.message.clone(),
            Self::Name | Self::Initials | Self::Password => String::new(),
        }
    }

    fn advice(self) -> String {
        match self {
            Self::Server => "THE SITE'S ADDRESS, SUCH AS PI.LOCAL:8082".into(),
            Self::OwnerName | Self::Message => format!("UP TO {} LETTERS", self.lengths().end()),
            _ => format!("{} TO {} CHARACTERS", self.lengths().start(), self.lengths().end()),
        }
    }
}

pub struct Form {
    title: &'static str,
    fields: Vec<(Field, String)>,
    cursor: usize,
    keyboard: Keyboard,
    complaint: Option<String>,
    waiting: bool,
}

impl Form {
    pub fn new(title: &'static str, fields: &[Field], ledger: &Ledger) -> Self {
        let fields = fields.iter().map(|&field| (field, field.stored(ledger)));
        Self {
            title,
            fields: fields.collect(),
            cursor: 0,
            keyboard: Keyboard::default(),
            complaint: None,
            waiting: false,
        }
    }

    fn text(&self, wanted: Field) -> Option<String> {
        self.fields.iter().find(|(field, _)| *field == wanted).map(|(_, text)| text.clone())
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Next {
        let (field, text) = &mut self.fields[self.cursor];
        self.complaint = None;
        context.feedback.play(Sfx::Move);
        match key {
            Key::Letter(letter) if text.chars().count() < *field.lengths().end() => text.push(letter),
            Key::Letter(_) => context.feedback.play(Sfx::Refuse),
            Key::Delete if text.pop().is_none() => self.cursor = self.cursor.saturating_sub(1),
            Key::Delete | Key::Shift => {}
            Key::Done => {
                return self
                    .finish_field(context)
                    .unwrap_or_else(|complaint| self.complain(complaint, context));
            }
        }
        Next::Stay
    }

    fn complain(&mut self, complaint: String, context: &mut Context) -> Next {
        self.complaint = Some(complaint);
        context.feedback.play(Sfx::Refuse);
        Next::Stay
    }

    fn finish_field(&mut self, context: &mut Context) -> Result<Next, String> {
        let (field, text) = &self.fields[self.cursor];
        if !field.lengths().contains(&text.chars().count()) {
            return Err(format!("THE {} MUST HAVE {}", field.label(), field.advice()));
        }
        if matches!(field, Field::OwnerName | Field::Message) {
            let text = check_text(text, *field.lengths().end())?;
            context.ledger.adjust(|settings| match field {
                Field::OwnerName => settings.owner.name = text,
                _ => settings.owner.message = text,
            });
        }
        if *field == Field::Server {
            // Alone, an empty server means none.
            let server = if text.is_empty() && self.fields.len() == 1 { None } else { Some(text.parse()?) };
            context.ledger.adjust(|settings| settings.site.server = server);
            context.site.forget_tables();
        }
        if self.cursor + 1 < self.fields.len() {
            self.cursor += 1;
            return Ok(Next::Stay);
        }
        let details = (context.ledger.server().cloned(), self.text(Field::Name), self.text(Field::Password));
        let (Some(server), Some(name), Some(password)) = details else { return Ok(Next::BACK) };
        context.site.log_in(server, Credentials { name, password, initials: self.text(Field::Initials) });
        self.waiting = true;
        Ok(Next::Stay)
    }

    fn await_reply(&mut self, context: &mut Context) -> Next {
        let Some(reply) = context.site.take_log_in() else { return Next::Stay };
        self.waiting = false;
        match reply {
            Ok(()) => welcome::greet(context),
            Err(error) => {
                self.cursor = 0;
                self.complain(error.to_string(), context)
            }
        }
    }
}

impl Scene for Form {
    fn kind(&self) -> Kind {
        Kind::Form
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let nothing_to_delete = self.waiting || (self.cursor == 0 && self.fields[0].1.is_empty());
        if input.has(Command::Back) || (input.backs_out() && nothing_to_delete && input.typed.is_empty()) {
            return Next::BACK;
        }
        if self.waiting {
            return self.await_reply(context);
        }
        self.keyboard.steer(input.right(), input.down());
        let typed = input.typed.iter().map(|typed| match *typed {
            Typed::Char(letter) => Key::Letter(letter),
            Typed::Backspace => Key::Delete,
            Typed::Enter | Typed::Tab => Key::Done,
        });
        let pushed = [
            (self.keyboard.take_tap(input) || input.pressed.has(Controls::A)).then(|| self.keyboard.press()),
            input.pressed.has(Controls::B).then_some(Key::Delete),
            input.pressed.has(Controls::START).then_some(Key::Done),
        ];
        for key in typed.chain(pushed.into_iter().flatten()) {
            let next = self.press(key, context);
            if self.waiting || !matches!(next, Next::Stay) {
                return next;
            }
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, self.title);
        let top = 36 + 6 * (4 - self.fields.len() as i32);
        for ((place, (field, text)), y) in self.fields.iter().enumerate().zip((top..).step_by(12)) {
            let editing = place == self.cursor && !self.waiting;
            screen.text(
                (LEFT + 4, y),
                Pen::new(Font::Normal, if editing { Ink::WHITE } else { Ink::GREY }),
                field.label(),
            );
            screen.fill(Rect::new(74, y + 9, RIGHT - 78, 1), if editing { GLOW } else { Ink::SLATE });
            let tail = text.chars().skip(text.chars().count().saturating_sub(VISIBLE_LETTERS));
            let mut shown: String =
                tail.map(|letter| if *field == Field::Password { '*' } else { letter }).collect();
            shown.extend((editing && screen.blink(age, 15)).then_some('_'));
            small_letters::write(screen, (74, y).into(), Ink::YELLOW, &shown);
        }
        match &self.complaint {
            _ if self.waiting => widgets::paragraph(screen, 90, 1, Ink::CYAN, "CONNECTING..."),
            Some(complaint) => widgets::paragraph(screen, 85, 2, Ink::RED, complaint),
            None => widgets::paragraph(screen, 90, 1, Ink::GREEN, &self.fields[self.cursor].0.advice()),
        }
        self.keyboard.draw(screen);
        let legend = context.legend();
        screen.caption(209, Font::Normal, Ink::GREY, "TYPE, OR PICK LETTERS WITH THE STICK");
        widgets::hints(
            screen,
            FOOT,
            &[(legend.start.as_deref(), "DONE"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn leave(&mut self, context: &mut Context) {
        context.site.cancel_log_in();
    }

    fn panel_context(&self) -> PanelContext {
        PanelContext { typing: true, ..PanelContext::default() }
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["field"] = self.fields[self.cursor].0.label().into();
        status["complaint"] = self.complaint.as_deref().into();
    }
}
