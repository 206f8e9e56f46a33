//! The service menu's test screens: switches, colour bars and cross-hatch.

use upright_board::{Color, Controls, Font, HEIGHT, Ink, Pen, Rect, SECOND, Screen, WIDTH};
use upright_panel::Command;

use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

/// Every switch is under test, so the way out is to hold Start, or to leave them all alone.
const HOLD_TO_LEAVE_FRAMES: u32 = 2 * SECOND;
const UNTOUCHED_TO_LEAVE_FRAMES: u32 = 20 * SECOND;

#[derive(Default)]
pub struct SwitchTest {
    closed: Controls,
    seen: Controls,
}

impl Scene for SwitchTest {
    fn kind(&self) -> Kind {
        Kind::SwitchTest
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if !input.raw.without(self.closed).is_empty() {
            context.feedback.play(Sfx::TestLine);
        }
        self.closed = input.raw;
        self.seen |= input.raw;
        let frames_to_leave =
            if input.raw.has(Controls::START) { HOLD_TO_LEAVE_FRAMES } else { UNTOUCHED_TO_LEAVE_FRAMES };
        let leaves =
            input.steady >= frames_to_leave || input.has(Command::Back) || input.has(Command::Service);
        if leaves { Next::BACK } else { Next::Stay }
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "SWITCH TEST");
        for (place, (switch, name)) in (0..).zip(Controls::NAMED) {
            let (column, row) = if place < 8 { (place / 4, place % 4) } else { (2, place - 8) };
            let lamp = Rect::new(20 + column * 86, 50 + row * 20, 11, 11);
            let closed = self.closed.has(switch);
            screen.outline(lamp, 1, if self.seen.has(switch) { Ink::GREEN } else { Ink::SLATE });
            screen.fill(lamp.inset(2), if closed { Ink::GREEN } else { Ink::BLACK });
            let pen = Pen::new(Font::Normal, if closed { Ink::WHITE } else { Ink::CYAN });
            screen.text((lamp.right() + 5, lamp.y + 2), pen, name);
        }
        screen.caption(160, Font::Normal, Ink::GREY, "PRESSED NOW");
        widgets::paragraph(screen, 173, 4, Ink::YELLOW, &context.panel.closed().join(", "));
        let start = context.legend().start.unwrap_or("START".into());
        screen.caption(FOOT, Font::Normal, Ink::WHITE, format_args!("HOLD {start} TO LEAVE"));
        Ok(())
    }

    fn describe(&mut self, _: &Context, status: &mut upright_board::Status) {
        let closed = Controls::NAMED.into_iter().filter(|&(switch, _)| self.closed.has(switch));
        status["closed"] = closed.map(|(_, name)| name).collect();
    }
}

/// Still pictures for setting up a monitor. A press shows the next, and after the last leaves.
pub struct Pattern {
    kind: Kind,
    pictures: &'static [fn(&mut Screen)],
}

impl Pattern {
    pub fn colour_bars() -> Self {
        let pictures: &[fn(&mut Screen)] = &[
            draw_bars,
            |screen| screen.palette[Ink::BLACK] = Color::new(7, 0, 0),
            |screen| screen.palette[Ink::BLACK] = Color::new(0, 7, 0),
            |screen| screen.palette[Ink::BLACK] = Color::new(0, 0, 3),
        ];
        Self { kind: Kind::ColourBars, pictures }
    }

    pub fn cross_hatch() -> Self {
        Self { kind: Kind::CrossHatch, pictures: &[draw_cross_hatch] }
    }
}

/// Eight bars over a ramp of grey.
fn draw_bars(screen: &mut Screen) {
    const BARS: [(u8, u8, u8); 8] =
        [(1, 1, 1), (1, 1, 0), (0, 1, 1), (0, 1, 0), (1, 0, 1), (1, 0, 0), (0, 0, 1), (0, 0, 0)];
    // Two bits of blue give only these that are near to neutral.
    const GREYS: [Color; 4] =
        [Color::new(0, 0, 0), Color::new(2, 2, 1), Color::new(5, 5, 2), Color::new(7, 7, 3)];
    for (bar, (red, green, blue)) in (0..).zip(BARS) {
        let (x, next_x) = (WIDTH * i32::from(bar) / 8, WIDTH * i32::from(bar + 1) / 8);
        screen.palette[Ink::slot(bar)] = Color::new(red * 7, green * 7, blue * 3);
        screen.palette[Ink::slot(bar + 8)] = GREYS[usize::from(bar / 2)];
        screen.fill(Rect::new(x, 0, next_x - x, HEIGHT - 50), Ink::slot(bar));
        screen.fill(Rect::new(x, HEIGHT - 50, next_x - x, 50), Ink::slot(bar + 8));
    }
}

/// Twelve cells by nine, which are square on a 4:3 picture.
pub fn draw_cross_hatch(screen: &mut Screen) {
    let (x, y) = (|half: i32| (WIDTH - 1) * half / 24, |half: i32| (HEIGHT - 1) * half / 18);
    (0..=12).for_each(|column| screen.fill(Rect::new(x(2 * column), 0, 1, HEIGHT), Ink::WHITE));
    (0..=9).for_each(|row| screen.fill(Rect::new(0, y(2 * row), WIDTH, 1), Ink::WHITE));
    for cell in 0..12 * 9 {
        screen.plot((x(cell % 12 * 2 + 1), y(cell / 12 * 2 + 1)), Ink::WHITE);
    }
    for (centre, ink) in
        [((12, 0), Ink::RED), ((12, 18), Ink::RED), ((0, 9), Ink::GREEN), ((24, 9), Ink::GREEN)]
    {
        screen.fill(Rect::around((x(centre.0), y(centre.1)).into(), 9, 9), ink);
    }
}

impl Scene for Pattern {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn step(&mut self, input: &Input, _: &mut Context) -> Next {
        if input.backs_out() || (input.chooses() && self.pictures.len() == 1) {
            return Next::BACK;
        }
        self.pictures = &self.pictures[usize::from(input.chooses())..];
        Next::Stay
    }

    fn draw(&mut self, _: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        self.pictures[0](screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(900 * SECOND)
    }
}
