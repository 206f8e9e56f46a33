//! The ghosts and the watchmen.

use upright_board::{Angle, Direction, Flip, Font, Ink, Pen, Point, Pose, Rect, SECOND, Screen};

use super::art::{self, Mood, Seen};
use super::doors;
use crate::cells::on_screen;
use crate::floors::Goal;
use crate::fright::{self, RESCUE_FRAMES};
use crate::game::Phase;
use crate::ghost::{APPEARING, Ghost, Kind, State};
use crate::inks::{self, LIGHT, LILAC, NIGHT, VIOLET};
use crate::watchman::{self, DASH_FRAMES, RECHARGE, STRIDE, Watchman};
use crate::world::World;

/// From where somebody stands to the middle of their picture.
const LIFT: Point = Point::new(0, -3);
/// Frames for which a watchman's hair stands on end before he falls.
const SCARE: u32 = 36;
/// Ghosts after midnight.
const WILD: Pose =
    Pose::PLAIN.swapping(Ink::CYAN, Ink::RED).swapping(Ink::BLUE, inks::CARPET).swapping(LILAC, Ink::RED);

/// Points and sparks go behind all who are awake, so that they hide no danger.
pub fn draw_all(world: &World, phase: Phase, screen: &mut Screen) {
    for (number, ghost) in (0..).zip(world.ghosts.iter()) {
        if let State::Asleep { bed, .. } = ghost.state {
            draw_sleeper(ghost, bed, world.frames + number * 23, screen);
        }
    }
    world.particles.draw(screen, (0, 0));
    doors::draw_takings(world, screen);
    // The ghosts vanish when the floor is finished.
    let is_finished = world.is_finished();
    let awake = world.ghosts.iter().filter(|ghost| ghost.is_awake() && !is_finished);
    for (number, ghost) in (0..).zip(awake) {
        let pose = if world.clock.is_midnight() { WILD } else { Pose::PLAIN };
        let time = world.frames + number * 5;
        draw_ghost(ghost, pose, if screen.calm { time / 3 } else { time }, screen);
    }
    if phase == Phase::Play {
        doors::draw_offers(world, screen);
    }
    for watchman in world.watchmen.iter().filter(|watchman| watchman.is_on_floor()) {
        draw_watchman(world, watchman, phase, screen);
    }
}

fn draw_sleeper(ghost: &Ghost, bed: Point, time: u32, screen: &mut Screen) {
    let at = on_screen(ghost.at) + Point::new(0, -1);
    if ghost.kind == Kind::Manager {
        return screen.put(art::raging_manager(time), at + Point::new(time as i32 / 3 % 2, 0));
    }
    if ghost.at != bed {
        return screen.rotated(art::ghost(ghost.kind, 0), at, Angle::turns(ghost.frames as i32 / 4, 4));
    }
    screen.put(art::in_bed(ghost.kind, time), at);
    let rise = (time % (2 * SECOND)) as i32 / 8;
    if rise < 8 {
        screen.edged_text(at + Point::new(4 + rise / 3, -10 - rise), Pen::new(Font::Small, Ink::WHITE), "Z");
    }
}

fn draw_ghost(ghost: &Ghost, pose: Pose, time: u32, screen: &mut Screen) {
    let at = on_screen(ghost.at) + LIFT;
    let is_flipped = matches!(ghost.heading, Direction::Left | Direction::Up);
    let pose = pose.flipped(if is_flipped { Flip::X } else { Flip::NONE });
    let sprite = art::ghost(ghost.kind, time);
    match ghost.state {
        State::Appearing => {
            // It comes down from the clock as a shadow, which does no harm.
            let to_come = (APPEARING - ghost.frames) as i32;
            let ink = if to_come > APPEARING as i32 / 3 { VIOLET } else { LILAC };
            screen.posed(
                sprite,
                at - Point::new(0, to_come / 5),
                pose.all_in(ink).swapping(Ink::BLACK, Ink::BLACK),
            );
        }
        State::Busy => draw_at_work(ghost, at, pose, time, screen),
        State::Charging => {
            screen.posed(sprite, at - ghost.heading.step() * 9, pose.all_in(VIOLET));
            screen.posed(sprite, at, pose);
        }
        State::Dazed => {
            screen.posed(art::ghost(ghost.kind, 0), at + Point::new(0, 2), pose.swapping(Ink::RED, LILAC));
            draw_stars(at - Point::new(0, 9), time, screen);
        }
        _ if ghost.kind == Kind::Dancer && (time / 24).is_multiple_of(2) => {
            screen.posed(sprite, at, pose.flipped(Flip::X))
        }
        _ => screen.posed(sprite, at, pose),
    }
}

/// It shakes, and a sign over its head says that it is up to something.
fn draw_at_work(ghost: &Ghost, at: Point, pose: Pose, time: u32, screen: &mut Screen) {
    let sprite = if ghost.kind == Kind::Manager {
        art::raging_manager(time)
    } else {
        art::ghost(ghost.kind, time * 2)
    };
    screen.posed(sprite, at + Point::new(time as i32 / 3 % 2, 0), pose);
    if ghost.kind == Kind::Manager {
        return screen.dotted_circle(at, 14 + ghost.frames as i32 % 20 * 2, 2, Ink::GREEN);
    }
    screen.edged_text(at - Point::new(0, 19), Pen::new(Font::Bold, LIGHT).centred(), "!");
    if ghost.kind == Kind::Colonel {
        let arrow = Pose::PLAIN.rotated(ghost.heading.into()).swapping(LIGHT, Ink::RED);
        for step in 0..=ghost.frames as i32 / 12 {
            screen.posed(art::arrow(), at - LIFT + ghost.heading.step() * (15 + 8 * step), arrow);
        }
    }
}

fn draw_stars(at: Point, time: u32, screen: &mut Screen) {
    for star in 0..3 {
        let angle = Angle::turns(time as i32, 36) + Angle::turns(star, 3);
        let at = at + Point::new((angle.cos() * 8).round(), (angle.sin() * 3).round());
        screen.fill(Rect::around(at, 3, 1), LIGHT);
        screen.fill(Rect::around(at, 1, 3), LIGHT);
    }
}

fn draw_watchman(world: &World, watchman: &Watchman, phase: Phase, screen: &mut Screen) {
    let (at, livery) = (on_screen(watchman.at) + LIFT, art::livery(watchman.seat));
    let in_mood = |mood| art::watchman_in(mood, world.frames);
    match watchman.state {
        _ if matches!(phase, Phase::Tally { .. }) && watchman.is_walking() => {
            screen.posed(in_mood(Mood::Cheering), at, livery)
        }
        watchman::State::Fainted { frames } if frames < SCARE => {
            let jump = (frames * (SCARE - frames) / 40) as i32;
            screen.posed(in_mood(Mood::Scared), at - Point::new(frames as i32 / 2 % 2, jump), livery);
        }
        watchman::State::Fainted { frames } => {
            screen.posed(in_mood(Mood::Fainted), at, livery);
            draw_stars(at + Point::new(-4, 0), world.frames, screen);
            if phase == Phase::Play && fright::can_be_rescued(world, watchman.seat) {
                screen.edged_text(
                    at - Point::new(0, 12),
                    Pen::new(Font::Normal, Ink::WHITE).centred(),
                    "HELP",
                );
                if world.floor.goal != Goal::Dance {
                    draw_gauge(at, RESCUE_FRAMES.saturating_sub(frames), RESCUE_FRAMES, Ink::RED, screen);
                }
            }
        }
        watchman::State::ShutIn { .. } if world.is_versus => {
            screen.posed(in_mood(Mood::Scared), at + Point::new(world.frames as i32 / 4 % 2, 0), livery);
        }
        _ => draw_walker(watchman, at, world.frames, screen),
    }
}

fn draw_walker(watchman: &Watchman, at: Point, time: u32, screen: &mut Screen) {
    let (seen, flip) = match watchman.facing {
        Direction::Up => (Seen::Back, Flip::NONE),
        Direction::Down => (Seen::Front, Flip::NONE),
        Direction::Left => (Seen::Side, Flip::X),
        _ => (Seen::Side, Flip::NONE),
    };
    let sprite = art::watchman(seen, if watchman.is_moving { watchman.walked / STRIDE } else { 0 });
    let (pose, ink) = (art::livery(watchman.seat).flipped(flip), inks::of_seat(watchman.seat));
    if watchman.dash > 0 {
        let length = (DASH_FRAMES - watchman.dash).min(5) as i32;
        screen.posed(sprite, at - watchman.facing.step() * (3 * length), pose.all_in(ink));
        screen.posed(sprite, at - watchman.facing.step() * length, pose.all_in(Ink::CYAN));
    }
    // A white edge shows for as long as ghosts cannot touch him.
    let is_safe = watchman.safe > 0 && (watchman.recharge > 0 || screen.blink(time, 5));
    screen.posed(sprite, at, if is_safe { pose.swapping(Ink::BLACK, Ink::WHITE) } else { pose });
    if watchman.recharge > 0 {
        draw_gauge(at, RECHARGE - watchman.recharge, RECHARGE, LIGHT, screen);
    }
}

/// A short bar under somebody's feet.
fn draw_gauge(at: Point, part: u32, whole: u32, ink: Ink, screen: &mut Screen) {
    let bar = Rect::new(at.x - 7, at.y + 12, 14, 2);
    screen.fill(bar.inset(-1), Ink::BLACK);
    screen.fill(bar, NIGHT);
    screen.fill(Rect { width: (bar.width as u32 * part / whole) as i32, ..bar }, ink);
}
