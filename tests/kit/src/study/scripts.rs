//! Scripted players: the tricks that must not pay, and a beginner.

use upright_board::{Cartridge, Controls, Dice, Direction, SECOND};

/// A scripted player: what it holds in the next frame.
pub type Script<C> = fn(&C, &mut Hands<C>) -> Controls;

/// What a [`Script`] remembers between frames.
pub struct Hands<C: Cartridge> {
    /// Frames played so far.
    pub frame: u32,
    /// What it held in the last frame.
    pub held: Controls,
    /// Its own dice, which differ from game to game.
    pub dice: Dice,
    /// A memory for asking the pilot what it would do.
    pub pilot: C::Pilot,
}

impl<C: Cartridge> Hands<C> {
    /// Hands that have held nothing yet.
    pub fn new(seed: u64) -> Self {
        Self { frame: 0, held: Controls::NONE, dice: Dice::new(!seed), pilot: C::Pilot::default() }
    }

    /// What `script` holds in the next frame of `game`.
    pub fn play(&mut self, script: Script<C>, game: &C) -> Controls {
        self.held = script(game, self) & Controls::PLAY;
        self.frame += 1;
        self.held
    }

    /// These buttons, pressed and let go six times a second.
    pub fn tapping(&self, buttons: Controls) -> Controls {
        if self.frame % 10 < 5 { buttons } else { Controls::NONE }
    }

    /// Pushes one way for five seconds, and then stays there and taps both buttons.
    fn hiding(&self, way: Direction) -> Controls {
        let has_arrived = self.frame % (20 * SECOND) > 5 * SECOND;
        if has_arrived { self.tapping(Controls::A | Controls::B) } else { Controls::moving(way) }
    }
}

/// Holds random switches, for ten frames on average.
pub fn random<C: Cartridge>(_: &C, hands: &mut Hands<C>) -> Controls {
    if hands.dice.chance(1, 10) { Controls::from_bits(hands.dice.roll() as u16) } else { hands.held }
}

/// Knows what the pilot knows, but looks up only five times a second, and one time in five gets it wrong.
pub fn beginner<C: Cartridge>(game: &C, hands: &mut Hands<C>) -> Controls {
    let advice = game.pilot(&mut hands.pilot);
    if !hands.dice.chance(1, 12) {
        hands.held
    } else if hands.dice.chance(1, 5) {
        Controls::from_bits(hands.dice.roll() as u16)
    } else {
        advice
    }
}

pub fn tricks<C: Cartridge>() -> Vec<(&'static str, Script<C>)> {
    vec![
        ("stand still", |_, _| Controls::NONE),
        ("stand, hold A", |_, _| Controls::A),
        ("stand, hold B", |_, _| Controls::B),
        ("stand, mash", |_, hands| hands.tapping(Controls::A | Controls::B)),
        ("hold left, tap A", |_, hands| Controls::LEFT | hands.tapping(Controls::A)),
        ("hold right, tap A", |_, hands| Controls::RIGHT | hands.tapping(Controls::A)),
        ("hold up, tap A", |_, hands| Controls::UP | hands.tapping(Controls::A)),
        ("hold down, tap A", |_, hands| Controls::DOWN | hands.tapping(Controls::A)),
        ("hide top left", |_, hands| hands.hiding(Direction::UpLeft)),
        ("hide top right", |_, hands| hands.hiding(Direction::UpRight)),
        ("hide bottom left", |_, hands| hands.hiding(Direction::DownLeft)),
        ("hide bottom right", |_, hands| hands.hiding(Direction::DownRight)),
        ("mash everything", |_, hands| match hands.frame % 4 {
            0 => Controls::from_bits(hands.dice.roll() as u16),
            _ => hands.held,
        }),
    ]
}
