//! The stack of screens: steps the top one, and follows where it leads.

use upright_board::Screen;
use upright_panel::Frame;
use upright_rack::Replay;

use super::route::Route;
use super::scene::{Answer, Kind, Next, Scene};
use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::ui::input::{Input, InputTracker};

/// Opens a route's screen. It is a value, so that `nav` need not import the screens.
pub type Opener = fn(Route, &mut Context) -> Result<Box<dyn Scene>, Breakdown>;

pub struct Stack {
    /// The last is showing. It is empty only while a screen is about to open.
    scenes: Vec<Box<dyn Scene>>,
    opener: Opener,
    tracker: InputTracker,
    /// Frames for which the top screen has shown.
    age: u32,
}

impl Stack {
    pub fn new(opener: Opener, first: Route, context: &mut Context) -> Self {
        let mut stack = Self { scenes: Vec::new(), opener, tracker: InputTracker::default(), age: 0 };
        stack.open(first, context);
        // No screen came before it, so whatever is held in the first frame counts.
        stack.tracker = InputTracker::default();
        stack
    }

    pub fn top(&self) -> &dyn Scene {
        self.scenes.last().expect("the stack is never empty").as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Scene {
        self.scenes.last_mut().expect("the stack is never empty").as_mut()
    }

    pub fn holds(&self, kind: Kind) -> bool {
        self.scenes.iter().any(|scene| scene.kind() == kind)
    }

    /// Frames since the controls last changed, or the top screen did.
    pub fn idle_frames(&self) -> u32 {
        self.tracker.idle_frames()
    }

    /// The cartridge and mode of the nearest screen that is about one.
    pub fn game(&self, context: &Context) -> Option<(usize, String)> {
        self.scenes.iter().rev().find_map(|scene| scene.game(context))
    }

    /// The game that is being played, or is paused under other screens.
    pub fn game_in_play(&self) -> Option<&Replay> {
        self.scenes.iter().rev().find_map(|scene| scene.game_in_play())
    }

    /// The cartridge that the menu is at, if the menu is open.
    pub fn cartridge_in_menu(&self, context: &Context) -> Option<usize> {
        let menu = self.scenes.iter().find(|scene| scene.kind() == Kind::Menu)?;
        menu.game(context).map(|(cartridge, _)| cartridge)
    }

    /// A frame's controls, as the top screen is to get them.
    pub fn read<'a>(&mut self, frame: &'a Frame) -> Input<'a> {
        self.tracker.track(frame, self.top().panel_context(), self.age, self.scenes.len() == 1)
    }

    pub fn step(&mut self, input: &Input, context: &mut Context) {
        self.age = self.age.saturating_add(1);
        let is_abandoned = self.top().idle_timeout(context).is_some_and(|frames| input.steady >= frames);
        let next = if is_abandoned { Next::Home } else { self.top_mut().step(input, context) };
        self.go(next, context);
    }

    /// Draws the top screen. A cartridge that breaks down while it is drawn gets its ROM ERROR.
    pub fn draw(&mut self, context: &mut Context, screen: &mut Screen) {
        screen.clear();
        screen.record = None;
        let plays_unasked = matches!(
            self.top().kind(),
            Kind::Boot | Kind::SelfTest | Kind::Attract | Kind::Menu | Kind::HowToPlay | Kind::Practice
        );
        screen.calm = context.is_calm() || (plays_unasked && context.policy.is_web());
        let age = self.age.saturating_sub(1);
        if let Err(breakdown) = self.top_mut().draw(context, age, screen) {
            self.go(Next::Fail(breakdown), context);
            self.draw(context, screen);
        }
    }

    pub fn go(&mut self, next: Next, context: &mut Context) {
        match next {
            Next::Stay => {}
            Next::Push(route) => self.open(route, context),
            Next::Replace(route) => {
                self.close_top(context);
                self.open(route, context);
            }
            Next::Return(Answer::Back) if self.scenes.len() == 1 => {
                if context.policy.can_quit() {
                    context.feedback.switch_off();
                }
            }
            Next::Return(answer) => {
                self.close_top(context);
                let below = self.scenes.last_mut().map_or(Next::Home, |below| below.answer(answer, context));
                self.go(below, context);
            }
            Next::Home => self.start_over(Route::Attract, context),
            Next::Fail(breakdown) => {
                // First, so that a game that closes gives its credits back.
                context.library.set_broken(breakdown.cartridge, true);
                self.start_over(Route::RomError(breakdown), context);
            }
        }
    }

    /// Closes every screen, so that each stores what it has to, and opens this one.
    pub fn start_over(&mut self, route: Route, context: &mut Context) {
        while !self.scenes.is_empty() {
            self.close_top(context);
        }
        self.open(route, context);
    }

    /// Changes the screens under the notice about flashing, if that is showing, since it must be read first.
    pub fn under_the_notice(&mut self, change: impl FnOnce(&mut Self)) {
        let notice = self.scenes.pop_if(|scene| scene.kind() == Kind::Notice);
        change(self);
        self.scenes.extend(notice);
    }

    fn open(&mut self, route: Route, context: &mut Context) {
        match (self.opener)(route, context) {
            Ok(scene) => {
                self.scenes.push(scene);
                self.note_new_top();
            }
            Err(breakdown) => self.go(Next::Fail(breakdown), context),
        }
    }

    fn close_top(&mut self, context: &mut Context) {
        if let Some(mut scene) = self.scenes.pop() {
            scene.leave(context);
        }
        self.note_new_top();
    }

    fn note_new_top(&mut self) {
        self.tracker.forget();
        self.age = 0;
    }
}
