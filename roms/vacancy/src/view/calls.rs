//! What is written over the floor.

use std::cmp::Ordering;
use std::fmt::Display;

use upright_board::{Font, Ink, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::{art, hud};
use crate::clock::WARNING;
use crate::floors::Goal;
use crate::game::{Phase, Vacancy};
use crate::inks::{self, BRASS, LIGHT, NIGHT};
use crate::world::World;
use crate::{lamp, manager};

const MIDDLE: i32 = 120;
/// Frames for which news stays up, and before the tally's plate comes.
const NEWS: u32 = 2 * SECOND;
const ADMIRING: u32 = SECOND;
const TALLY_PLATE: Rect = Rect::new(36, 92, WIDTH - 72, 66);

pub fn draw(game: &Vacancy, screen: &mut Screen) {
    let world = &game.world;
    draw_beside_clock(world, screen);
    match game.phase {
        Phase::Play => draw_news(world, screen),
        Phase::Ready => call(MIDDLE, Font::Large, LIGHT, "READY", screen),
        Phase::Tally { bonus } if game.phase_frames > ADMIRING => draw_tally(world, bonus, screen),
        Phase::Ending if world.is_versus => draw_result(game, screen),
        _ => {}
    }
}

pub fn draw_plate(area: Rect, screen: &mut Screen) {
    screen.fill(area, Ink::BLACK);
    screen.outline(area.inset(1), 2, BRASS);
    screen.outline(area.inset(4), 1, NIGHT);
}

fn call(y: i32, font: Font, ink: Ink, text: impl Display, screen: &mut Screen) {
    screen.edged_text((WIDTH / 2, y), Pen::new(font, ink).centred(), text);
}

/// The last seconds, and on either side the manager's hats or the lamps that each rival holds.
fn draw_beside_clock(world: &World, screen: &mut Screen) {
    if (1..WARNING).contains(&world.clock.left) {
        call(hud::CLOCK.y + 11, Font::Bold, Ink::WHITE, world.clock.left / SECOND + 1, screen);
    }
    if world.is_versus {
        for (seat, side) in [(0, -1), (1, 1)] {
            let at = hud::CLOCK + Point::new(side * 22, -5);
            screen.fill(Rect::around(at + Point::new(0, 3), 20, 11), Ink::BLACK);
            screen.text(
                at,
                Pen::new(Font::Bold, inks::of_seat(seat)).centred(),
                lamp::count_lit_by(world, seat),
            );
        }
    } else if let Goal::Manager(times) = world.floor.goal {
        for time in 0..times {
            let at = hud::CLOCK + Point::new(17 + 11 * time as i32, -2);
            screen.disc(at, 5, Ink::BLACK);
            screen.disc(at, 4, BRASS);
            screen.disc(at, 3, if time < times - world.managers_shut { Ink::GREEN } else { Ink::BLACK });
        }
    }
}

/// News goes on the top wall, where it hides nobody.
fn draw_news(world: &World, screen: &mut Screen) {
    let ink = if screen.blink(world.frames, 8) { Ink::RED } else { Ink::WHITE };
    let mut sign = |text: std::fmt::Arguments| {
        screen.fill(Rect::new(60, 20, WIDTH - 120, 13), Ink::BLACK);
        screen.outline(Rect::new(60, 20, WIDTH - 120, 13), 1, Ink::RED);
        screen.caption(23, Font::Bold, ink, text);
    };
    match world.full_house {
        _ if (1..NEWS).contains(&world.clock.late) => sign(format_args!("MIDNIGHT! RUN!")),
        Some((frame, points)) if world.frames - frame < NEWS => sign(format_args!("NO VACANCY {points}")),
        _ => {}
    }
}

fn draw_tally(world: &World, bonus: [u32; 2], screen: &mut Screen) {
    draw_plate(TALLY_PLATE, screen);
    let (top, line) = (TALLY_PLATE.y + 11, TALLY_PLATE.y + 34);
    let asleep = world.ghosts.iter().filter(|ghost| !ghost.is_awake()).count();
    if world.is_versus {
        screen.caption(top, Font::Large, LIGHT, "MIDNIGHT");
        for (seat, bonus) in bonus.into_iter().enumerate() {
            let lamps = lamp::count_lit_by(world, seat);
            screen.caption(
                line + 12 * seat as i32,
                Font::Bold,
                inks::of_seat(seat),
                format_args!("{lamps:2} LAMPS {bonus:5}"),
            );
        }
        return;
    }
    let heading = match world.floor.goal {
        Goal::Lamps => "LIGHTS UP!",
        Goal::Dance => "LAST DANCE",
        Goal::Manager(_) => "GOOD NIGHT!",
    };
    screen.caption(top, Font::Large, LIGHT, heading);
    match world.floor.goal {
        Goal::Manager(_) => {
            screen.caption(line, Font::Bold, Ink::CYAN, format_args!("MANAGER {}", manager::POINTS))
        }
        _ => screen.caption(line, Font::Bold, Ink::CYAN, format_args!("GUESTS ASLEEP {asleep}")),
    }
    match world.full_house {
        Some((_, points)) if world.floor.goal == Goal::Dance => {
            screen.caption(line + 12, Font::Bold, Ink::WHITE, format_args!("NO VACANCY {points}"));
        }
        _ if world.floor.goal == Goal::Dance => {}
        _ => screen.caption(
            line + 12,
            Font::Bold,
            Ink::WHITE,
            format_args!("TIME BONUS {}", bonus[0].max(bonus[1])),
        ),
    }
}

fn draw_result(game: &Vacancy, screen: &mut Screen) {
    draw_plate(TALLY_PLATE, screen);
    let [first, second] = &game.world.watchmen;
    let (seat, text) = match first.score.cmp(&second.score) {
        Ordering::Equal => return screen.caption(MIDDLE, Font::Large, Ink::WHITE, "A DRAW"),
        Ordering::Greater => (0, "PLAYER 1 WINS"),
        Ordering::Less if game.cpu.is_some() => (1, "CPU WINS"),
        Ordering::Less => (1, "PLAYER 2 WINS"),
    };
    screen.caption(TALLY_PLATE.y + 11, Font::Large, inks::of_seat(seat), text);
    screen.posed(
        art::watchman_in(art::Mood::Cheering, game.frames),
        (WIDTH / 2, MIDDLE + 18),
        art::livery(seat),
    );
}
