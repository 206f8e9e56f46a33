//! Where practice is to start: a mode and a chapter, over a preview of it. Nothing here is stored.

use upright_board::{Font, HEIGHT, Ink, Pen, Rect, SECOND, Screen, Setup, Status, WIDTH};

use crate::context::{Catalogue, Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::game::order;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::preview::Preview;
use crate::ui::widgets::{self, GLOW, LEFT, RIGHT};
use crate::ui::{list, prompts};

/// The preview has the other slots.
const INKS: [Ink; 8] = [Ink::BLACK, Ink::WHITE, Ink::YELLOW, Ink::CYAN, Ink::GREY, Ink::RED, Ink::NAVY, GLOW];
const IDLE_FRAMES: u32 = 60 * SECOND;
const PREVIEW: Rect = Rect::new(RIGHT - WIDTH / 2, 38, WIDTH / 2, HEIGHT / 2);
/// The middle of the room beside the preview.
const MIDDLE: i32 = (LEFT + PREVIEW.x) / 2 - 3;

pub struct PracticeMenu {
    cartridge: usize,
    /// The modes that score. Never empty.
    modes: Vec<String>,
    mode: usize,
    /// From 1.
    chapter: u32,
    demo: Option<Demo>,
    preview: Preview,
}

impl PracticeMenu {
    /// The cartridge must have a mode that can be practised.
    pub fn new(catalogue: Catalogue, cartridge: usize, mode: &str) -> Self {
        let modes = catalogue.practice_modes(cartridge);
        let mode = modes.iter().position(|name| name == mode).unwrap_or(0);
        Self { cartridge, modes, mode, chapter: 1, demo: None, preview: Preview::new(&INKS) }
    }

    fn last_chapter(&self, context: &Context) -> Option<u32> {
        context.library.chapters(self.cartridge, &self.modes[self.mode]).map(|chapters| chapters.last)
    }

    /// By the machine's rules, but for where it starts.
    fn setup(&self, context: &mut Context) -> Setup {
        let mut setup = context.catalogue().setup(self.cartridge).in_mode(&self.modes[self.mode]);
        setup.seed = context.seeds.fresh();
        setup.chapter = self.last_chapter(context).map_or(0, |_| self.chapter);
        setup
    }

    fn begin(&self, context: &mut Context) -> Next {
        let setup = self.setup(context);
        match order::price_of_practice(context, self.cartridge, &setup.mode) {
            Ok(price) => Next::Push(Route::Practice { cartridge: self.cartridge, setup, price }),
            Err(reason) => {
                context.feedback.refuse(reason);
                Next::Stay
            }
        }
    }

    fn advance(&mut self, input: &Input, context: &mut Context) -> Result<Next, Breakdown> {
        let before = (self.mode, self.chapter);
        self.mode = list::around(self.mode, input.nudge(), self.modes.len());
        let last = self.last_chapter(context).unwrap_or(1).max(1);
        self.chapter =
            1 + list::around(self.chapter.min(last) as usize - 1, -input.down(), last as usize) as u32;
        if (self.mode, self.chapter) != before {
            context.feedback.play(Sfx::Move);
            self.demo = None;
        }
        if let Err(objection) = context.catalogue().check_mode(self.cartridge, &self.modes[self.mode]) {
            context.feedback.say(objection.message);
            return Ok(Next::Stay);
        }
        if input.chooses() || input.any_start() {
            return Ok(self.begin(context));
        }
        if self.demo.as_ref().is_none_or(Demo::is_over) {
            let setup = self.setup(context);
            self.preview.choose_colors_anew();
            self.demo = Some(Demo::past_the_opening(&context.library, self.cartridge, &setup)?);
        }
        self.demo.as_mut().map(Demo::step).transpose().map(|_| Next::Stay)
    }

    fn draw_choices(&self, context: &Context, screen: &mut Screen) {
        let centred = |font, ink| Pen::new(font, ink).centred();
        let mode = &self.modes[self.mode];
        screen.text(
            (MIDDLE, 42),
            centred(Font::Normal, Ink::YELLOW),
            &context.library.info(self.cartridge).title,
        );
        if self.modes.len() > 1 {
            screen.text((MIDDLE, 55), centred(Font::Bold, Ink::WHITE), format_args!("← {mode:.10} →"));
        }
        let Some(chapters) = context.library.chapters(self.cartridge, mode) else {
            screen.text((MIDDLE, 104), centred(Font::Normal, Ink::CYAN), "FROM THE START");
            return;
        };
        screen.text((MIDDLE, 78), centred(Font::Bold, Ink::CYAN), &chapters.name);
        let window = Rect::new(MIDDLE - 30, 102, 60, 26);
        screen.fill(window, Ink::NAVY);
        screen.outline(window, 2, GLOW);
        screen.text((MIDDLE, window.y + 6), centred(Font::Large, Ink::WHITE), self.chapter);
        screen.text((MIDDLE, window.y - 10), centred(Font::Bold, Ink::YELLOW), "↑");
        screen.text((MIDDLE, window.bottom() + 3), centred(Font::Bold, Ink::YELLOW), "↓");
        screen.text((MIDDLE, 148), centred(Font::Normal, Ink::GREY), format_args!("OF {}", chapters.last));
    }
}

impl Scene for PracticeMenu {
    fn kind(&self) -> Kind {
        Kind::Practice
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::DONE;
        }
        self.advance(input, context).unwrap_or_else(Next::Fail)
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let game = self.preview.blank_game(screen.calm);
        if let Some(demo) = &mut self.demo {
            demo.draw(game)?;
        }
        widgets::border(screen, age);
        widgets::heading(screen, "PRACTICE");
        screen.outline(PREVIEW.inset(-2), 1, Ink::GREY);
        self.draw_choices(context, screen);
        let legend = context.legend();
        let hold = format!("HOLD {}", legend.start.as_deref().unwrap_or("START"));
        widgets::hints(screen, 168, &[(Some(&hold), "REWIND THE GAME")]);
        screen.caption(180, Font::Normal, Ink::CYAN, "PRACTICE SCORES ARE NOT RECORDED");
        if !context.ledger.settings().coins.free_play {
            let minutes = context.ledger.settings().practice.minutes;
            screen.caption(
                192,
                Font::Normal,
                Ink::YELLOW,
                format_args!("1 CREDIT BUYS {minutes}:00 OF PRACTICE"),
            );
        }
        prompts::invite(context, "START", 1, age, screen);
        prompts::credits_line(context, widgets::back_key(&legend).map(|key| (key, "BACK")), screen);
        self.preview.draw_game(PREVIEW, screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["cartridge"] = context.library.info(self.cartridge).id.as_str().into();
        status["mode"] = self.modes[self.mode].as_str().into();
        status["chapter"] = self.last_chapter(context).map(|_| self.chapter).into();
    }
}
