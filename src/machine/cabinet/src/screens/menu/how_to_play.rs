//! HOW TO PLAY: a cartridge's own pages, and its controls under the names of the player's keys.

use upright_board::{Font, HEIGHT, Ink, PAGE, Rect, SECOND, Screen, Status, WIDTH};

use crate::context::{Context, Feedback, Library, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::nav::{Kind, Next, Scene};
use crate::ui::controls_card;
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

const IDLE_FRAMES: u32 = 120 * SECOND;

pub struct HowToPlay {
    cartridge: usize,
    mode: String,
    /// Each is a place among the cartridge's pages, or else the controls.
    pages: Vec<Option<usize>>,
    place: usize,
    frame: u32,
    /// A page may show a game that the pilot is playing.
    demo: Demo,
}

impl HowToPlay {
    pub fn new(library: &Library, cartridge: usize, mode: String) -> Result<Self, Breakdown> {
        let past_the_title = library.info(cartridge).pages.iter().enumerate().skip(1);
        let (rules, others): (Vec<_>, Vec<_>) =
            past_the_title.partition(|(_, page)| page.name.starts_with("how-to"));
        let places = |pages: Vec<(usize, _)>| pages.into_iter().map(|(place, _)| Some(place));
        let pages = places(rules).chain([None]).chain(places(others)).collect();
        Ok(Self { cartridge, mode, pages, place: 0, frame: 0, demo: Demo::plain(library, cartridge, 1)? })
    }

    fn advance(
        &mut self,
        input: &Input,
        library: &Library,
        feedback: &mut Feedback,
    ) -> Result<Next, Breakdown> {
        let turn = match input.tap {
            Some(tap) if tap.x < WIDTH / 4 => -1,
            Some(_) => 1,
            None => {
                if input.chooses() || input.any_start() {
                    1
                } else {
                    input.nudge()
                }
            }
        };
        let Some(place) = self.place.checked_add_signed(turn as isize) else { return Ok(Next::Stay) };
        if input.backs_out() || place == self.pages.len() {
            return Ok(Next::DONE);
        }
        self.frame += 1;
        let page = self.pages[place].map(|page| &library.info(self.cartridge).pages[page]);
        if place != self.place || page.is_some_and(|page| self.frame >= page.frames) {
            (self.frame, self.demo) = (0, Demo::plain(library, self.cartridge, 1)?);
        }
        if std::mem::replace(&mut self.place, place) != place {
            feedback.play(Sfx::Move);
        }
        self.demo.step().map(|_| Next::Stay)
    }
}

impl Scene for HowToPlay {
    fn kind(&self) -> Kind {
        Kind::HowToPlay
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        self.advance(input, &context.library, &mut context.feedback).unwrap_or_else(Next::Fail)
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        match self.pages[self.place] {
            Some(page) => self.demo.draw_page(page, self.frame, screen)?,
            None => controls_card::draw(context, self.cartridge, &self.mode, self.frame, screen),
        }
        screen.fill(Rect::new(0, PAGE.bottom(), WIDTH, HEIGHT - PAGE.bottom()), Ink::BLACK);
        widgets::border(screen, age);
        let (number, count, legend) = (self.place + 1, self.pages.len(), context.legend());
        screen.caption(FOOT - 13, Font::Bold, Ink::WHITE, format_args!("← PAGE {number} OF {count} →"));
        let next = if number < count { "NEXT" } else { "DONE" };
        widgets::hints(
            screen,
            FOOT,
            &[(widgets::choose_key(&legend), next), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn game(&self, _: &Context) -> Option<(usize, String)> {
        Some((self.cartridge, self.mode.clone()))
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let info = context.library.info(self.cartridge);
        status["cartridge"] = info.id.as_str().into();
        status["page"] = self.pages[self.place].map_or("controls", |page| &info.pages[page].name).into();
    }
}
