//! The service menu's sound test: every sound and tune of every cartridge.

use std::sync::Arc;

use upright_board::{Font, Ink, Music, Screen, Sound, Tune};

use crate::context::Context;
use crate::effect::Effect;
use crate::game::breakdown::Breakdown;
use crate::nav::route::ServicePage;
use crate::nav::{Kind, ListScreen, Next, Row, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

pub fn sound_test() -> ListScreen {
    ListScreen::new(Kind::SoundTest, "SOUND TEST", |context| {
        let cartridges = context.library.roms().enumerate();
        let mut rows = vec![Row::opens("CABINET", ServicePage::Sounds(None))];
        rows.extend(
            cartridges.map(|(place, rom)| Row::opens(&rom.info().title, ServicePage::Sounds(Some(place)))),
        );
        rows
    })
}

pub fn sounds(title: &str, sounds: &[Arc<Sound>], tunes: &[Arc<Tune>]) -> ListScreen {
    let (sounds, tunes) = (sounds.to_vec(), tunes.to_vec());
    ListScreen::new(Kind::SoundTest, title, move |context| {
        let device = context.host.sound.clone().unwrap_or_else(|reason| reason);
        let sounds = (1..).zip(&sounds).map(|(line, sound)| sound_row(line, sound.clone()));
        sounds.chain(tunes.iter().cloned().map(tune_row)).map(|row| row.help(&device)).collect()
    })
}

fn sound_row(line: u32, sound: Arc<Sound>) -> Row {
    let (label, priority) = (format!("{line:2} {}", sound.name), format!("PRIORITY {}", sound.priority));
    let play = move |context: &mut Context| {
        context.feedback.silence();
        context.feedback.emit(Effect::Sound(sound.clone()));
        Next::Stay
    };
    Row::choose(&label, play).showing(priority)
}

fn tune_row(tune: Arc<Tune>) -> Row {
    let label = format!("   {}", tune.name);
    Row::opens(&label, ServicePage::Tune(tune)).showing("TUNE".into())
}

pub struct TuneTest {
    tune: Arc<Tune>,
    music: Music,
}

impl TuneTest {
    pub fn new(tune: Arc<Tune>) -> Self {
        Self { tune, music: Music::start(0) }
    }
}

impl Scene for TuneTest {
    fn kind(&self) -> Kind {
        Kind::SoundTest
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() || input.chooses() {
            return Next::BACK;
        }
        let pace = self.music.pace.saturating_add_signed(10 * input.right() as i16).clamp(50, 200);
        self.music.advance(pace);
        context.feedback.play_tune(self.tune.clone(), self.music);
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        screen.caption(92, Font::Bold, Ink::YELLOW, &self.tune.name);
        screen.caption(120, Font::Bold, Ink::WHITE, format_args!("← PACE {}% →", self.music.pace));
        widgets::hints(screen, FOOT, &[(widgets::back_key(&context.legend()), "BACK")]);
        Ok(())
    }
}
