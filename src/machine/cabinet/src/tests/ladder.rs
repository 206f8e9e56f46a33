//! The smallest game with chapters, a summary, a record, a tune and the pilot's scores. Each level lasts five
//! seconds, up scores 100, left shakes the pad, and down costs one of two lives.

use upright_board::*;

pub const LEVEL_FRAMES: u32 = 5 * SECOND;

#[derive(Clone, Default)]
pub struct Ladder {
    progress: Progress,
    held: Controls,
    /// Counted from the first level's start.
    frames: u32,
    falls: u32,
}

impl Cartridge for Ladder {
    type Pilot = ();

    fn info() -> Info {
        let climb = Mode::scored("climb", "Push up").chapters(Chapters::new("LEVEL", 9).showcase(4));
        // The pilot scores 100 as each second begins.
        let house_game = |seconds: u32| HouseGame::new("climb", 1, 100 * seconds).limit(seconds * SECOND);
        Info::new("ladder", "LADDER", 1, [Mode::unscored("look", "Only look"), climb])
            .leads_with("climb")
            .house_games([house_game(5), house_game(2)])
            .panel(Panel::stick("CLIMB"))
            .pages([
                Page::new("title", SECOND).cue(Cue(0)),
                Page::new("one", SECOND),
                Page::new("two", SECOND),
            ])
            .sounds([Sound::tune(1, Tone::Sine, &[(60, 50)]).named("Jingle")])
            .tunes([Tune::new("Climb", 200, [Melody::new(Tone::Saw, "C3 E3 G3 E3")])])
    }

    fn new(setup: &Setup) -> Self {
        Self { frames: setup.chapter.saturating_sub(1) * LEVEL_FRAMES, ..Self::default() }
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        let pressed = controls.without(std::mem::replace(&mut self.held, controls));
        self.frames += 1;
        self.progress.scores[0] += 100 * u32::from(pressed.has(Controls::UP));
        if pressed.has(Controls::DOWN) {
            self.falls += 1;
            self.progress.over = self.falls == 2;
            events.lose_life();
        }
        if pressed.has(Controls::DOWN | Controls::LEFT) {
            events.rumble();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.outline(Screen::BOUNDS.inset(14), 2, Ink::GREEN);
        screen.caption(30, Font::Large, Ink::ORANGE, self.progress.scores[0]);
        screen.show_record((14, 3), Pen::new(Font::Normal, Ink::RED), self.progress.scores[0]);
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn music(&self) -> Option<Music> {
        Some(Music::new(0, 100, 100 * self.frames))
    }

    fn chapter(&self) -> u32 {
        1 + self.frames / LEVEL_FRAMES
    }

    fn summary(&self) -> Summary {
        summary!["LEVEL REACHED" => self.chapter(), "FALLS" => self.falls]
    }

    fn status(&self) -> Status {
        status!({"frames": self.frames, "falls": self.falls})
    }

    fn pilot(&self, (): &mut ()) -> Controls {
        if self.frames.is_multiple_of(SECOND) { Controls::UP } else { Controls::NONE }
    }

    fn draw_page(&self, _: usize, _: u32, _: &mut Screen) {}
}
