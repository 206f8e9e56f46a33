//! Sparks and floating scores. They roll dice of their own, so adding one never changes a game.

use crate::{Angle, Dice, Fixed, Font, Ink, Pen, Point, Pool, Rect, Screen, Vector};

const MOST: usize = 32;
const SCORE_FRAMES: i32 = 48;
/// Scores from here up are written larger.
const BIG_SCORE: u32 = 1000;

/// A kind of burst: bits that fly out from a point, slow down and vanish. Keep each in a `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    inks: &'static [Ink],
    bits: i32,
    reach: i32,
    frames: i32,
    fall: i32,
}

impl Burst {
    /// `bits` bits that fly up to `reach` pixels in `frames`, and take each of `inks` in turn.
    ///
    /// # Panics
    /// If there is no ink, or `frames` is not from 1 to 180.
    pub const fn new(inks: &'static [Ink], bits: i32, reach: i32, frames: i32) -> Self {
        assert!(!inks.is_empty() && frames > 0 && frames <= 180);
        Self { inks, bits, reach, frames, fall: 0 }
    }

    /// The bits also drop this many pixels, faster and faster.
    pub const fn falling(self, fall: i32) -> Self {
        Self { fall, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Nothing,
    Burst(Burst),
    Score(u32, Ink),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Particle {
    kind: Kind,
    at: Point,
    age: i32,
}

/// The bursts and scores that are showing: 32 at most, after which the oldest gives way.
///
/// Keep one in the game, [`step`](Self::step) it once a frame, and [`draw`](Self::draw) it last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Particles(Pool<Particle, MOST>);

impl Particles {
    /// Starts a burst.
    pub fn burst(&mut self, at: impl Into<Point>, burst: Burst) {
        self.add(at.into(), Kind::Burst(burst));
    }

    /// Starts a score that floats up from `at`.
    pub fn score(&mut self, at: impl Into<Point>, points: u32, ink: Ink) {
        self.add(at.into(), Kind::Score(points, ink));
    }

    fn add(&mut self, at: Point, kind: Kind) {
        let particle = Particle { kind, at, age: 0 };
        if !self.0.push(particle) {
            self.0.rotate_left(1);
            self.0[MOST - 1] = particle;
        }
    }

    /// Ages them all by a frame.
    pub fn step(&mut self) {
        self.0.retain(|particle| {
            particle.age += 1;
            match particle.kind {
                Kind::Nothing => false,
                Kind::Burst(burst) => particle.age < burst.frames,
                Kind::Score(..) => particle.age < SCORE_FRAMES,
            }
        });
    }

    /// Draws them all, moved by `offset`: `(0, 0)` in a game that does not scroll.
    pub fn draw(&self, screen: &mut Screen, offset: impl Into<Point>) {
        let offset = offset.into();
        for &Particle { kind, at, age } in self.0.iter() {
            match kind {
                Kind::Nothing => {}
                Kind::Burst(burst) => screen.scatter(at + offset, burst, age, at),
                Kind::Score(points, ink) => screen.floating_score(at + offset, points, ink, age),
            }
        }
    }
}

impl Screen {
    /// Draws a burst as it is at `age`, and nothing before it begins or after it ends.
    pub fn burst(&mut self, at: impl Into<Point>, burst: Burst, age: i32) {
        let at = at.into();
        self.scatter(at, burst, age, at);
    }

    /// The dice come from `origin`, so that a burst keeps its shape as the view scrolls.
    fn scatter(&mut self, at: Point, burst: Burst, age: i32, origin: Point) {
        let Burst { inks, bits, reach, frames, fall } = burst;
        if !(0..frames).contains(&age) {
            return;
        }
        let mut dice = Dice::new((origin.x ^ origin.y << 12) as u64);
        // From 0 to 1, quickly at first.
        let spread = Fixed::ratio(age * (2 * frames - age), frames * frames);
        let centre = Vector::from(at + Point::new(0, fall * age * age / (frames * frames)));
        let ink = inks[age as usize * inks.len() / frames as usize];
        for _ in 0..bits {
            let flown = Angle::from_raw(dice.roll() as u16).vector(spread * dice.range(reach / 3..=reach));
            let shrinks_at = dice.range(frames / 4..=frames);
            let size = if age < shrinks_at && !self.calm { 2 } else { 1 };
            self.fill(Rect::around((centre + flown).round(), size, size), ink);
        }
    }

    /// Draws a score `age` frames after it began to float up from `at`, and nothing once it has gone.
    pub fn floating_score(&mut self, at: impl Into<Point>, points: u32, ink: Ink, age: i32) {
        if (0..SCORE_FRAMES).contains(&age) {
            let font = if points >= BIG_SCORE { Font::Bold } else { Font::Small };
            self.edged_text(at.into() - Point::new(0, 4 + age / 4), Pen::new(font, ink).centred(), points);
        }
    }
}
