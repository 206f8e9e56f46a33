//! Explosions, splashes and scores.

use upright_board::{Angle, Burst, Fixed, Font, Ink, Pen, Point, Rect, Screen};

use super::art::{ART, BROWN, HEAT_INKS, SAND, SHALLOW, SIDE_INKS};
use crate::blast;
use crate::bug::Kind;
use crate::effect::{Effect, Sight};
use crate::shell::MOST_HEAT;

const FIRE: &[Ink] = &[Ink::WHITE, Ink::YELLOW, Ink::ORANGE, Ink::RED];
const FOAM: &[Ink] = &[Ink::WHITE, Ink::CYAN, SHALLOW];
const SPARKS: Burst = Burst::new(FIRE, 7, 14, Sight::Sparks.frames());
const SPRAY: Burst = Burst::new(FOAM, 9, 14, Sight::Slap.frames());
const EMBERS: Burst = Burst::new(FIRE, 18, 40, Sight::Blast.frames());
const PLANKS: Burst = Burst::new(&[Ink::WHITE, SAND, BROWN], 30, 56, Sight::Wreck.frames()).falling(20);

/// The frames in the sheet of a burst, and how long each shows.
const BURST_FRAMES: i32 = 5;
const BURST_HOLD: i32 = 3;

pub fn draw(effect: &Effect, screen: &mut Screen) {
    let Effect { sight, at, age } = *effect;
    if !(0..sight.frames()).contains(&age) {
        return;
    }
    match sight {
        Sight::Sparks => screen.burst(at, SPARKS, age),
        Sight::Slap | Sight::Gulp => screen.burst(at, SPRAY, age),
        Sight::Splash => {
            draw_ripple(at, age, screen);
            screen.burst(at, SPRAY, age);
        }
        Sight::Pop(kind) => {
            draw_burst(at, age, screen);
            screen.burst(at, Burst::new(remains(kind), 8, 22, sight.frames()).falling(6), age);
        }
        Sight::Blast => draw_blast(at, age, screen),
        Sight::Wreck => {
            draw_ripple(at, age / 2, screen);
            screen.dotted_circle(at, age * 2 / 3, 2, Ink::CYAN);
            for (number, offset) in (0..).zip([(0, 0), (5, -11), (-4, 10), (6, 4), (-3, -6), (0, 0)]) {
                draw_burst(at + offset.into(), age - number * 7, screen);
            }
            draw_blast(at, age, screen);
            screen.burst(at, PLANKS, age);
        }
        Sight::Return { heat } => draw_return(at, heat, age, screen),
        Sight::Web => draw_web(at, age, screen),
        Sight::Points { points, side } => screen.floating_score(at, points, SIDE_INKS[side], age),
    }
}

fn remains(kind: Kind) -> &'static [Ink] {
    match kind {
        Kind::Midge => &[Ink::RED],
        Kind::Wasp | Kind::Firefly => &[Ink::YELLOW],
        Kind::Beetle => &[Ink::PURPLE],
        Kind::Darter | Kind::Moth => &[Ink::ORANGE],
        Kind::Spider => &[Ink::WHITE],
        Kind::Mayfly => &[Ink::CYAN],
    }
}

fn draw_ripple(at: Point, age: i32, screen: &mut Screen) {
    screen.dotted_circle(at, 2 + age / 2, 1 + age as usize / 10, FOAM[(age as usize / 10).min(2)]);
}

fn draw_burst(at: Point, age: i32, screen: &mut Screen) {
    if !(0..BURST_FRAMES * BURST_HOLD).contains(&age) {
        return;
    }
    // Rings of colour that pass over each other are flashing.
    let frame = if screen.calm { 1 } else { age / BURST_HOLD };
    screen.put(ART.burst.sprite(0, frame as usize), at);
}

/// A ring that grows as far as a firefly's blast reaches.
fn draw_blast(at: Point, age: i32, screen: &mut Screen) {
    let radius = (6 + age * 3).min(blast::RADIUS);
    if age < 6 && !screen.calm {
        screen.disc(at, radius, Ink::YELLOW);
        screen.disc(at, radius - 4, Ink::WHITE);
    } else if age < 16 {
        let gap = 1 + age as usize / 11;
        screen.dotted_circle(at, radius, gap, Ink::YELLOW);
        screen.dotted_circle(at, radius - 1, gap, Ink::ORANGE);
        screen.dotted_circle(at, radius - 3, 2 * gap, Ink::RED);
    }
    draw_burst(at, age - 4, screen);
    screen.burst(at, EMBERS, age);
}

/// A star where bat met ball, and what the ball is now worth.
fn draw_return(at: Point, heat: u32, age: i32, screen: &mut Screen) {
    let ink = HEAT_INKS[heat as usize];
    if age < 9 {
        for ray in 0..8 {
            let along = |pixels| at + Angle::turns(2 * ray + 1, 16).vector(Fixed::whole(pixels)).round();
            screen.line(along(4 + 2 * age), along(10 + heat as i32 + 3 * age / 2), Ink::WHITE);
        }
    }
    let top = at - Point::new(0, 24 + age / 4);
    let width = if heat < MOST_HEAT { 19 } else { 27 };
    screen.fill(Rect::around(top + Point::new(0, 3), width, 9), Ink::BLACK);
    screen.text(top, Pen::new(Font::Bold, ink).centred(), format_args!("×{}", 1 << heat));
}

fn draw_web(at: Point, age: i32, screen: &mut Screen) {
    let radius = (4 + 3 * age).min(19);
    for spoke in 0..8 {
        let corner = |spoke, pixels| at + Angle::turns(spoke, 8).vector(Fixed::whole(pixels)).round();
        screen.line(at, corner(spoke, radius), Ink::WHITE);
        for ring in [radius / 2, radius - 3] {
            screen.line(corner(spoke, ring), corner(spoke + 1, ring), Ink::CYAN);
        }
    }
}
