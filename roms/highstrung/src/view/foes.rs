//! Enemies and hazards, and the signs that warn of them.

use upright_board::{Angle, Fixed, Font, Ink, Pen, Point, Rect, Screen, WIDTH};

use super::art::{self, Look, Mood, SHEETS, Thing};
use super::crew::{facing, stand};
use crate::enemy::{Action, Enemy, Kind};
use crate::world::{Tumbler, World};

/// From the Gaffer's feet to the stars that circle while he is dazed.
const STARS_ABOVE: Point = Point::new(0, -36);

pub fn draw(world: &World, origin: Point, frame: u32, screen: &mut Screen) {
    let is_seen = |enemy: &&Enemy| world.shows(enemy.feet.round()) || enemy.kind == Kind::Ball;
    for enemy in world.enemies.iter().filter(is_seen) {
        draw_enemy(enemy, origin, frame, screen);
    }
    for tumbler in world.tumblers.iter() {
        draw_tumbler(tumbler, origin, screen);
    }
}

pub fn draw_enemy(enemy: &Enemy, origin: Point, frame: u32, screen: &mut Screen) {
    let (mut feet, frame) = (origin + enemy.feet.round(), frame + enemy.home.x.unsigned_abs());
    let flicker = [Look::Step, Look::OtherStep, Look::Warning, Look::Attack][frame as usize / 4 % 4];
    let look = match (enemy.kind, enemy.action) {
        (Kind::Gaffer, _) => return draw_gaffer(enemy, origin, frame, screen),
        (Kind::Gull, Action::Warning) => return draw_gull_sign(enemy, feet, screen),
        (Kind::Gull, _) => {
            feet.y += 3;
            [Look::Step, Look::Warning, Look::OtherStep, Look::Warning][frame as usize / 6 % 4]
        }
        (Kind::Ember, _) => {
            feet.y += 2;
            flicker
        }
        (Kind::LiveWire | Kind::Tremor, _) => flicker,
        (Kind::Vent, _) => {
            draw_steam(enemy, feet, frame, screen);
            Look::Step
        }
        (Kind::Ball, _) => {
            draw_chain(origin + enemy.home, feet - Point::new(0, 18), screen);
            feet.y += 1;
            Look::Step
        }
        (_, Action::Warning) => Look::Warning,
        (Kind::Gremlin, Action::Attacking) => [Look::Attack, Look::OtherStep][frame as usize / 5 % 2],
        (_, Action::Leaping(_)) => Look::Attack,
        _ => Look::walking(frame),
    };
    stand(art::enemy(enemy.kind, look), feet, facing(enemy.facing), screen);
    if enemy.kind == Kind::Tinhead && look == Look::Warning {
        screen.edged_text(feet - Point::new(2, 25), Pen::new(Font::Normal, Ink::WHITE), "?");
    }
}

fn draw_gull_sign(gull: &Enemy, feet: Point, screen: &mut Screen) {
    let at = Point::new(feet.x.clamp(3, WIDTH - 3), feet.y + 3);
    stand(art::enemy(Kind::Gull, Look::Warning), at, facing(gull.facing), screen);
    let ink = if screen.blink(gull.timer as u32, 6) { Ink::RED } else { Ink::WHITE };
    screen.edged_text(at + Point::new(16 * gull.facing, -14), Pen::new(Font::Large, ink).centred(), "!");
}

fn draw_steam(vent: &Enemy, feet: Point, frame: u32, screen: &mut Screen) {
    let beat = (frame / if screen.calm { 12 } else { 3 }) as usize;
    match vent.action {
        Action::Attacking => stand(SHEETS.steam.sprite(0, beat), feet - Point::new(0, 1), facing(1), screen),
        Action::Warning => {
            for puff in [0, 5] {
                let rise = (vent.timer / 2 + puff) % 10;
                screen.disc(feet + Point::new(puff / 2 - 1, -6 - rise), 1 + rise / 5, Ink::WHITE);
            }
        }
        _ => {}
    }
}

fn draw_chain(pivot: Point, end: Point, screen: &mut Screen) {
    const LINKS: u32 = 9;
    for link in 0..=LINKS {
        let at = pivot.toward(end, link, LINKS);
        screen.fill(Rect::around(at, 3, 5), Ink::BLACK);
        screen.fill(Rect::around(at, 1, 3), Ink::GREY);
    }
    screen.disc(pivot, 4, Ink::BLACK);
    screen.disc(pivot, 3, Ink::YELLOW);
    screen.disc(pivot, 1, Ink::BLACK);
}

fn draw_gaffer(gaffer: &Enemy, origin: Point, frame: u32, screen: &mut Screen) {
    let feet = origin + gaffer.feet.round();
    let mood = match gaffer.action {
        Action::Warning => Mood::Squatting,
        Action::Leaping(_) | Action::Fleeing(_) => Mood::Leaping,
        Action::Dazed => Mood::Dazed,
        Action::Recovering if gaffer.hits > gaffer.answered_hits => Mood::Hurt,
        _ => [Mood::Smug, Mood::Ranting][frame as usize / 15 % 2],
    };
    if let Action::Leaping(leap) = gaffer.action {
        let ink = if screen.blink(frame, 5) { Ink::RED } else { Ink::WHITE };
        screen.edged_text(origin + leap.to - Point::new(0, 36), Pen::new(Font::Large, ink).centred(), "↓");
    }
    stand(art::gaffer(mood), feet, facing(gaffer.facing), screen);
    for star in 0..if mood == Mood::Dazed { 3 } else { 0 } {
        let orbit = Angle::turns(star * 16 + gaffer.timer, 48).vector(Fixed::whole(14)).round();
        screen.put(art::thing(Thing::Star), feet + STARS_ABOVE + Point::new(orbit.x, orbit.y / 4));
    }
}

pub fn draw_tumbler(tumbler: &Tumbler, origin: Point, screen: &mut Screen) {
    let Tumbler { kind, from, way, age } = *tumbler;
    let at = origin + from + Point::new(way * age, age * age / 11 - 3 * age - 4);
    screen.rotated(art::enemy(kind, Look::Struck), at, Angle::turns(way * (age / 4), 8));
}
