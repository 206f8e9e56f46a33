//! One game with no cabinet round it: `capture --game`, a score's page, and the live view.

use upright_board::{Controls, Screen};
use upright_panel::{Frame, Players};
use upright_picture::Picture;
use upright_rack::{Fault, Playback, Replay, Rom, Session, Step, Tick};

use crate::context::Feedback;
use crate::effect::Output;
use crate::ui::status_bar::{PRACTICE_TAG, StatusBar};
use crate::ui::{fault_card, input};

/// Where the ticks come from.
#[expect(clippy::large_enum_variant, reason = "there is only one")]
enum Game {
    /// From the caller.
    Played(Session),
    Piloted(Session),
    Replayed(Playback),
    /// The cartridge broke down, at the end of this replay if its game had begun.
    Broken(Fault, Option<Replay>),
}

/// One game, with its picture and sound: no menu, pause, coin or table. A fault shows as ROM ERROR.
pub struct Solo {
    /// Whether flashing is reduced.
    pub calm: bool,
    /// Whether anybody sees each frame. If not, only [`Self::picture`] makes a picture, and the flash
    /// limiter knows nothing of those before it.
    pub shows_every_frame: bool,
    /// The attract page that is drawn in place of the game.
    pub page: Option<usize>,
    title: String,
    game: Game,
    feedback: Feedback,
    screen: Screen,
    picture: Picture,
    picture_is_stale: bool,
}

impl Solo {
    /// A game that goes on by the ticks that it is given.
    pub fn played(session: Session) -> Self {
        Self::new(&session.rom().clone(), Game::Played(session))
    }

    /// A game that the demo pilot plays, in every seat.
    pub fn piloted(mut session: Session) -> Self {
        session.mark_as_pilots();
        Self::new(&session.rom().clone(), Game::Piloted(session))
    }

    /// A replay.
    pub fn replayed(playback: Playback) -> Self {
        Self::new(&playback.rom().clone(), Game::Replayed(playback))
    }

    /// A game that broke down before it could be shown.
    pub fn broken(rom: &Rom, fault: Fault) -> Self {
        Self::new(rom, Game::Broken(fault, None))
    }

    fn new(rom: &Rom, game: Game) -> Self {
        Self {
            calm: false,
            shows_every_frame: false,
            page: None,
            title: rom.info().title.clone(),
            game,
            feedback: Feedback::new(false),
            screen: Screen::default(),
            picture: Picture::default(),
            picture_is_stale: true,
        }
    }

    /// Has each line that the cartridge logs come out as an [`Effect::Log`](crate::Effect::Log).
    pub fn with_log(self) -> Self {
        Self { feedback: Feedback::new(true), ..self }
    }

    /// The game as it stands, or its fault.
    pub fn session(&mut self) -> Result<&mut Session, Fault> {
        self.game.session()
    }

    /// The replay that is being shown, to seek in.
    pub fn playback(&mut self) -> Option<&mut Playback> {
        self.picture_is_stale = true;
        match &mut self.game {
            Game::Replayed(playback) => Some(playback),
            Game::Played(_) | Game::Piloted(_) | Game::Broken(..) => None,
        }
    }

    /// The game so far, up to its fault if it has one.
    pub fn replay(&mut self) -> Option<&Replay> {
        match &mut self.game {
            Game::Broken(_, replay) => replay.as_ref(),
            game => game.session().ok().map(|session| session.replay()),
        }
    }

    /// Whether it is over or has broken down, so that more frames add nothing.
    pub fn has_ended(&mut self) -> bool {
        self.session().ok().is_none_or(|session| session.ended())
    }

    /// The tick that a panel's or a script's controls make. The second seat's Start joins.
    pub fn tick_of(&mut self, frame: &Frame) -> Tick {
        let turn = self.session().map_or(0, |session| session.progress().player);
        let seats = input::seated(frame, Players::One(turn));
        Tick { seats, joins: seats[1].has(Controls::START) }
    }

    /// Plays one frame. The pilot and a replay have ticks of their own, and ignore this one.
    pub fn frame(&mut self, tick: Tick) -> Output<'_> {
        if !self.has_ended() {
            let stepped = self.game.step(tick);
            if let Ok(session) = self.game.session() {
                self.feedback.pass_on_log(session);
                match stepped {
                    Ok(step) => self.feedback.play_step(session, step.events),
                    Err(fault) => self.break_down(&fault),
                }
            }
        }
        self.picture_is_stale = true;
        if self.shows_every_frame {
            self.picture();
        }
        Output { picture: &self.picture, effects: self.feedback.drain() }
    }

    /// The last picture, and what drawing it has logged.
    pub fn finish(&mut self) -> Output<'_> {
        self.picture();
        Output { picture: &self.picture, effects: self.feedback.drain() }
    }

    /// The picture of the latest frame.
    pub fn picture(&mut self) -> &Picture {
        if self.picture_is_stale {
            self.redraw();
        }
        &self.picture
    }

    /// The same before it is coloured.
    pub fn screen(&mut self) -> &Screen {
        self.picture();
        &self.screen
    }

    /// Makes the picture again, even of the same frame, so that the flash limiter catches up with a still.
    pub fn redraw(&mut self) -> &Picture {
        self.picture_is_stale = false;
        self.screen.calm = self.calm;
        let draw = |session: &mut Session| {
            let drawn = match self.page {
                Some(page) => session.draw_page(page, session.frame(), &mut self.screen),
                None => session.draw(&mut self.screen),
            };
            self.feedback.pass_on_log(session);
            drawn
        };
        if let Ok(Err(fault)) = self.game.session().map(draw) {
            self.break_down(&fault);
        }
        if let Game::Broken(fault, _) = &self.game {
            fault_card::draw(&mut self.screen, &self.title, fault);
        } else if self.replay().is_some_and(|replay| replay.practice) {
            StatusBar::inks_of(&self.screen).tag(&mut self.screen, PRACTICE_TAG);
        }
        self.picture.update(&self.screen);
        &self.picture
    }

    fn break_down(&mut self, fault: &Fault) {
        let replay = self.replay().cloned();
        self.game = Game::Broken(fault.in_frame(replay.as_ref().map_or(0, Replay::frames)), replay);
    }
}

impl Game {
    fn session(&mut self) -> Result<&mut Session, Fault> {
        match self {
            Self::Played(session) | Self::Piloted(session) => Ok(session),
            Self::Replayed(playback) => Ok(playback.session()),
            Self::Broken(fault, _) => Err(fault.clone()),
        }
    }

    fn step(&mut self, tick: Tick) -> Result<Step, Fault> {
        match self {
            Self::Played(session) => session.step(tick),
            Self::Piloted(session) => session.pilot().and_then(|tick| session.step(tick)),
            Self::Replayed(playback) => Ok(playback.step()?.unwrap_or_default()),
            Self::Broken(fault, _) => Err(fault.clone()),
        }
    }
}
