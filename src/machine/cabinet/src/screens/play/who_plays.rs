//! WHO PLAYS? At a paired cabinet an event needs only initials: new ones, or a pick from tonight's list.

use upright_board::{Controls, Font, Ink, Pen, Point, Rect, SECOND, Screen, Status, WIDTH};
use upright_panel::{Command, PanelContext};
use upright_protocol::Event;

use crate::context::{Context, Ledger, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::game::ranking::EventTry;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::initials_picker::InitialsPicker;
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT, GLOW};
use crate::ui::yes_or_no::YesOrNo;
use crate::ui::{event_card, list};

const IDLE_FRAMES: u32 = 45 * SECOND;
const COLUMNS: usize = 4;
const VISIBLE_ROWS: usize = 5;
const CELL: Rect = Rect::new(18, 66, 64, 26);

#[derive(Clone, PartialEq)]
enum Entrant {
    New,
    SignedIn(String),
    Guest(String),
}

pub struct WhoPlays {
    /// With no guest named yet.
    order: Order,
    event: Event,
    /// Each with their tries left. It stays as it is while somebody is choosing from it.
    entrants: Vec<(Entrant, Option<u32>)>,
    cursor: usize,
    /// While a new player enters their initials.
    picker: Option<InitialsPicker>,
    /// While they are asked whether they are the guest who has played under these initials.
    same_initials: Option<(String, YesOrNo)>,
}

impl WhoPlays {
    pub fn new(order: Order, event: Event, ledger: &Ledger) -> Self {
        let mut entrants = vec![(Entrant::New, None)];
        entrants.extend(
            ledger.account().map(|account| (Entrant::SignedIn(account.name.clone()), event.tries_left)),
        );
        entrants.extend(
            event.guests.iter().map(|guest| (Entrant::Guest(guest.initials.clone()), guest.tries_left)),
        );
        let picker = (entrants.len() == 1).then(|| InitialsPicker::showing("AAA"));
        let cursor = ledger.account().is_some().into();
        Self { order, event, entrants, cursor, picker, same_initials: None }
    }

    fn begin(&mut self, entrant: &Entrant, context: &mut Context) -> Next {
        let tries_left = self.entrants.iter().find(|(known, _)| known == entrant).map(|&(_, tries)| tries);
        if tries_left == Some(Some(0)) {
            context.feedback.refuse("NO TRIES LEFT");
            return Next::Stay;
        }
        let guest = if let Entrant::Guest(initials) = entrant { Some(initials.clone()) } else { None };
        // The list opens on their name, so a stranger who only presses Start would use up their try.
        let may_have_left =
            guest.is_none() && context.has_a_visitor_signed_in() && !context.policy.has_just_signed_in;
        let event_try = EventTry { event: self.event.clone(), guest, is_new_guest: tries_left.is_none() };
        let order = Order { event_try: Some(event_try), ..self.order.clone() };
        Next::Replace(if may_have_left { Route::StillYou(order) } else { Route::ConfirmedOrder(order) })
    }

    fn ask_about(
        &mut self,
        initials: String,
        mut answer: YesOrNo,
        input: &Input,
        context: &mut Context,
    ) -> Next {
        match answer.steer(input, &mut context.feedback) {
            Some(true) => return self.begin(&Entrant::Guest(initials), context),
            Some(false) => context.feedback.say("PICK OTHER INITIALS"),
            None if input.backs_out() => {}
            None => self.same_initials = Some((initials, answer)),
        }
        Next::Stay
    }

    fn pick_initials(&mut self, mut picker: InitialsPicker, input: &Input, context: &mut Context) -> Next {
        if input.has(Command::Back) || (input.backs_out() && picker.is_at_the_first()) {
            return if self.entrants.len() > 1 { Next::Stay } else { Next::DONE };
        }
        if input.pressed.has(Controls::START | Controls::START2) {
            picker.finish();
        } else {
            picker.steer(input, &mut context.feedback);
        }
        let initials = picker.text().replace(' ', "");
        if !picker.is_done() {
            self.picker = Some(picker);
            return Next::Stay;
        }
        self.picker = Some(InitialsPicker::showing(&picker.text()));
        if self.entrants.iter().any(|(known, _)| matches!(known, Entrant::Guest(taken) if *taken == initials))
        {
            self.same_initials = Some((initials, YesOrNo::default()));
            return Next::Stay;
        }
        if initials.is_empty() { Next::Stay } else { self.begin(&Entrant::Guest(initials), context) }
    }

    /// The places among the entrants that are on the screen, each with its area.
    fn cells(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first_row = (self.cursor / COLUMNS).saturating_sub(VISIBLE_ROWS - 1);
        (first_row * COLUMNS..self.entrants.len()).take(VISIBLE_ROWS * COLUMNS).enumerate().map(
            |(cell, place)| {
                let (column, row) = ((cell % COLUMNS) as i32, (cell / COLUMNS) as i32);
                (place, Rect { x: CELL.x + column * CELL.width, y: CELL.y + row * CELL.height, ..CELL })
            },
        )
    }

    fn draw_list(&self, screen: &mut Screen) {
        for (place, cell) in self.cells() {
            let ((entrant, tries), area, is_chosen) =
                (&self.entrants[place], cell.inset(1), place == self.cursor);
            screen.fill(area, Ink::NAVY);
            screen.outline(area, 1 + i32::from(is_chosen), if is_chosen { GLOW } else { Ink::SLATE });
            let (label, font, ink) = match entrant {
                Entrant::New => ("NEW".into(), Font::Bold, Ink::GREEN),
                Entrant::SignedIn(name) => (widgets::fitted(name, 9), Font::Normal, Ink::CYAN),
                Entrant::Guest(initials) => (widgets::fitted(initials, 7), Font::Bold, Ink::YELLOW),
            };
            let ink = if *tries == Some(0) { Ink::GREY } else { ink };
            let note = tries.map_or(String::new(), |tries| format!("{tries} LEFT"));
            let top = if note.is_empty() { area.y + 8 } else { area.y + 5 };
            screen.text(
                (area.centre().x, top),
                Pen::new(font, if is_chosen { Ink::WHITE } else { ink }).centred(),
                label,
            );
            screen.text((area.centre().x, area.y + 15), Pen::new(Font::Small, Ink::GREY).centred(), note);
        }
    }
}

impl Scene for WhoPlays {
    fn kind(&self) -> Kind {
        Kind::WhoPlays
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if let Some((initials, answer)) = self.same_initials.take() {
            return self.ask_about(initials, answer, input, context);
        }
        if let Some(picker) = self.picker.take() {
            return self.pick_initials(picker, input, context);
        }
        if input.backs_out() {
            return Next::DONE;
        }
        let tapped = self.cells().find(|&(_, area)| input.taps(area));
        if input.chooses() || input.any_start() || tapped.is_some() {
            self.cursor = tapped.map_or(self.cursor, |(place, _)| place);
            context.feedback.play(Sfx::Choose);
            let entrant = self.entrants[self.cursor].0.clone();
            if entrant != Entrant::New {
                return self.begin(&entrant, context);
            }
            self.picker = Some(InitialsPicker::showing("AAA"));
        } else if input.down() != 0 {
            let cells = self.entrants.len().next_multiple_of(COLUMNS);
            self.cursor =
                list::around(self.cursor, input.down() * COLUMNS as i32, cells).min(self.entrants.len() - 1);
            context.feedback.play(Sfx::Move);
        } else if input.right() != 0 {
            self.cursor = list::around(self.cursor, input.right(), self.entrants.len());
            context.feedback.play(Sfx::Move);
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        event_card::draw_name(&self.event, screen);
        let legend = context.legend();
        if let Some((initials, answer)) = &self.same_initials {
            screen.caption(48, Font::Large, Ink::WHITE, initials);
            screen.caption(74, Font::Normal, Ink::CYAN, "HAS PLAYED IN THIS EVENT ALREADY");
            screen.caption(90, Font::Bold, Ink::WHITE, "WAS THAT YOU?");
            answer.draw(["YES, THAT WAS ME", "NO, I AM NEW"], &legend, age, screen);
            return Ok(());
        }
        let (start, back) = (legend.start.as_deref(), widgets::back_key(&legend));
        if let Some(picker) = &self.picker {
            screen.caption(56, Font::Bold, Ink::CYAN, "ENTER YOUR INITIALS");
            picker.draw(Point::new(WIDTH / 2, 118), true, screen);
            widgets::hints(screen, 190, &[(Some("↑ ↓"), "LETTER"), (Some("← →"), "NEXT")]);
        } else {
            screen.caption(46, Font::Bold, Ink::CYAN, "WHO IS PLAYING?");
            self.draw_list(screen);
        }
        widgets::hints(screen, FOOT - 8, &[(start, "PLAY"), (back, "BACK")]);
        Ok(())
    }

    fn panel_context(&self) -> PanelContext {
        PanelContext {
            initials: self.picker.is_some() && self.same_initials.is_none(),
            ..PanelContext::default()
        }
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["taken"] = self.same_initials.as_ref().map(|(initials, _)| initials.as_str()).into();
        status["row"] = match (&self.picker, &self.entrants[self.cursor].0) {
            (Some(picker), _) => picker.text(),
            (None, Entrant::New) => "NEW".into(),
            (None, Entrant::SignedIn(name) | Entrant::Guest(name)) => name.clone(),
        }
        .into();
    }
}
