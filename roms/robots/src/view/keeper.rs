//! Draws `mode=keeper`: score and clock above the floor, and advice and the two flocks below.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::advice::{Advice, Step};
use super::stage::{Floor, Stage};
use super::{effects, notices};
use crate::art::{self, DANGER, Pose};
use crate::camera::{Camera, WINDOW, Zoom};
use crate::keeper::{CRACKLE, FEWEST, Keeper, Phase, Strike};
use crate::options::Views;
use crate::round::ROUND_FRAMES;
use crate::world::Kind;

/// The floor's first column, and the one just past it.
const LEFT: i32 = 5;
const RIGHT: i32 = WIDTH - LEFT;
const ADVICE_Y: i32 = 189;
const FLOCKS_Y: i32 = 203;

pub fn draw(keeper: &Keeper, views: Views, frame: u32, screen: &mut Screen) {
    art::light_the_tiles(screen);
    let (world, pace) = (&keeper.world, keeper.round().frames_a_step);
    let camera = Camera::new(WINDOW, world.bounds(), Point::default());
    let stride = if keeper.phase == Phase::Playing { 16 * (keeper.age % pace + 1) / pace } else { 16 };
    Stage { world, camera, views, floor: Floor::Tiles, frame, stride: stride as i32 }.draw(
        screen,
        |screen| {
            if let Some(zone) = keeper.zone {
                effects::warning(screen, camera.pixels(zone), keeper.fuse());
            }
        },
    );
    screen.clipped(WINDOW, |screen| {
        if let Some(strike) = keeper.strike {
            draw_strike(strike, camera.pixels(strike.zone), screen);
        }
        keeper.record.wrecks.iter().for_each(|wreck| effects::wreck(screen, &camera, wreck));
    });
    draw_top(keeper, screen);
    draw_flocks(keeper, frame, screen);
    if let Some(advice) = Advice::now(keeper) {
        draw_advice(keeper, advice, &camera, frame, screen);
    }
    if matches!(keeper.phase, Phase::Briefing | Phase::Playing) {
        draw_claw(keeper, &camera, frame, screen);
    }
    notices::draw(keeper, frame, screen);
}

fn draw_claw(keeper: &Keeper, camera: &Camera, frame: u32, screen: &mut Screen) {
    let (claw, items) = (&keeper.claw, keeper.world.items());
    if let Some(item) = claw.in_reach(&keeper.world).filter(|_| claw.load.is_none()) {
        let cell = camera.cell(items[item].at);
        screen.outline(Rect::new(cell.x - 1, cell.y - 5, 13, 15), 1, Ink::YELLOW);
    }
    let load = claw.load.map(|item| items[item].kind);
    effects::claw(screen, camera.cell(claw.at), WINDOW.y + 1, load, frame);
}

/// The words, and a trail of dots from the claw to where it should go.
fn draw_advice(keeper: &Keeper, advice: Advice, camera: &Camera, frame: u32, screen: &mut Screen) {
    let ink = match advice.step {
        Step::ZoneIsClear => Ink::GREEN,
        Step::ClearZone | Step::LowFuel => Ink::YELLOW,
        _ => Ink::WHITE,
    };
    screen.caption(ADVICE_Y, Font::Normal, ink, advice.step.words());
    let Some(goal) = advice.goal.filter(|_| advice.step != Step::Lift) else { return };
    let (from, to) = (camera.cell(keeper.claw.at).centre(), camera.cell(goal).centre());
    let march = if screen.calm { 0 } else { frame / 3 };
    let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    for dot in (9 + march % 7..length.saturating_sub(10)).step_by(7) {
        let at = from.toward(to, dot, length);
        screen.fill(Rect::around(at, 4, 4), Ink::BLACK);
        screen.fill(Rect::around(at, 2, 2), Ink::YELLOW);
    }
    screen.clipped(WINDOW, |screen| {
        screen.circle(to - Point::new(0, 2), 10, Ink::YELLOW);
        for way in [Direction::Left, Direction::Right] {
            let bob = (march / 3 % 3) as i32;
            effects::arrow(screen, to - Point::new(0, 2) - way.step() * (17 - bob), way, Ink::YELLOW);
        }
    });
}

fn draw_strike(strike: Strike, area: Rect, screen: &mut Screen) {
    effects::lightning(screen, area, strike.age, CRACKLE);
    if (CRACKLE / 3..2 * CRACKLE).contains(&strike.age) {
        let at = area.centre() - Point::new(0, strike.age as i32 / 5);
        let mut write = |ink, text: std::fmt::Arguments<'_>| {
            for way in Direction::ALL {
                screen.text(at + way.step(), Pen::new(Font::Bold, Ink::BLACK).centred(), text);
            }
            screen.text(at, Pen::new(Font::Bold, ink).centred(), text);
        };
        match strike.victims {
            0 => write(Ink::GREEN, format_args!("+{}", strike.points)),
            victims => write(Ink::YELLOW, format_args!("{victims} LOST")),
        }
    }
}

/// The clock has a mark for each surge that is still to come.
fn draw_top(keeper: &Keeper, screen: &mut Screen) {
    const CLOCK: Rect = Rect::new(66, 13, RIGHT - 66, 5);
    screen.text((LEFT, 2), Pen::new(Font::Bold, Ink::YELLOW), format_args!("{:06}", keeper.score));
    screen.caption(2, Font::Bold, Ink::WHITE, format_args!("ROUND {}", keeper.number));
    screen.show_record((RIGHT, 2), Pen::new(Font::Bold, Ink::GREY).right(), keeper.score);
    let seconds = keeper.time_left().div_ceil(SECOND);
    screen.text((LEFT, CLOCK.y - 1), Pen::new(Font::Bold, Ink::CYAN), format_args!("TIME {seconds:2}"));
    let along = |frames: u32| (frames * CLOCK.width as u32).div_ceil(ROUND_FRAMES) as i32;
    screen.fill(CLOCK, Ink::NAVY);
    screen.fill(Rect { width: along(keeper.time_left()), ..CLOCK }, Ink::CYAN);
    for surge in (0..keeper.time_left()).step_by(keeper.round().frames_a_surge() as usize) {
        screen.fill(Rect::new(CLOCK.x + along(surge), CLOCK.y - 1, 3, CLOCK.height + 2), DANGER);
    }
}

/// A rank of each kind, with a box round those that must be kept.
fn draw_flocks(keeper: &Keeper, frame: u32, screen: &mut Screen) {
    const PITCH: i32 = 13;
    for (kind, left, habit) in
        [(Kind::Lover, LEFT + 2, "REDS LOVE LIGHT"), (Kind::Hater, RIGHT - 132, "BLUES HATE LIGHT")]
    {
        let alive = keeper.record.census.alive[kind as usize];
        let is_few = alive <= FEWEST + 1;
        screen.text((left - 2, FLOCKS_Y), Pen::new(Font::Bold, art::ink(kind)), habit);
        let sprite = art::robot(Zoom::Near, kind, if is_few { Pose::Hungry } else { Pose::Right }, frame / 2);
        for place in 0..keeper.record.population[0][kind as usize] {
            let at = Point::new(left + PITCH * place as i32 + 3 * i32::from(place >= FEWEST), FLOCKS_Y + 12);
            if place < alive {
                screen.sprite(sprite, at);
            } else {
                screen.recolored(sprite, at, |ink| if ink == Ink::BLACK { ink } else { Ink::SLATE });
            }
        }
        let ink = if is_few && screen.blink(frame, 15) { Ink::WHITE } else { Ink::SLATE };
        screen.outline(Rect::new(left - 2, FLOCKS_Y + 10, PITCH * FEWEST as i32 + 2, 17), 1, ink);
    }
}
