//! Stars, sparks and rings. Each is a function of its age, so the game keeps no particles.

use std::fmt::Display;

use upright_board::{Dice, Direction, Font, Ink, Pen, Point, Rect, Screen, Sprite};

use crate::art::{self, BEACON};

/// Inks from hot to cold.
pub const FIRE: [Ink; 5] = [Ink::WHITE, Ink::YELLOW, Ink::ORANGE, Ink::RED, Ink::SLATE];
pub const ICE: [Ink; 5] = [Ink::WHITE, Ink::CYAN, Ink::CYAN, Ink::BLUE, Ink::NAVY];
pub const FIZZLE: [Ink; 5] = [Ink::WHITE, BEACON, BEACON, Ink::GREY, Ink::SLATE];

/// Three layers of stars, `travel` eighths of a pixel along for the farthest, with trails of `streak`.
pub fn stars(screen: &mut Screen, area: Rect, frame: u32, travel: u32, streak: i32) {
    let mut dice = Dice::new(1982);
    for star in 0..(area.width * area.height / 520) as u32 {
        let (x, y) = (dice.below(area.width as u32), dice.below(area.height as u32));
        let layer = 1 + star % 3;
        let x = (x + travel / 2 % (area.width as u32 * 4) * layer / 4) as i32 % area.width;
        let at = Point::new(area.right() - 1 - x, area.y + y as i32);
        let twinkling = (frame / 10 + star * 7).is_multiple_of(23);
        let ink = if twinkling { Ink::WHITE } else { [Ink::SLATE, Ink::BLUE, Ink::GREY][star as usize % 3] };
        screen.line(
            at,
            at + Point::new(streak * layer as i32, 0),
            if streak > 2 { ICE[star as usize % 4] } else { ink },
        );
    }
}

/// Sparks that fly `reach` pixels from `centre` in `life` frames, slowing and cooling.
pub fn burst(screen: &mut Screen, centre: Point, age: u32, life: u32, reach: i32, inks: [Ink; 5]) {
    if age >= life {
        return;
    }
    let mut dice = Dice::new((centre.x * 1000 + centre.y) as u64);
    let flown = |age: u32| 256 - (256 * (life - age).pow(2) / life.pow(2)) as i32;
    for _ in 0..reach * 2 {
        let way = Point::new(dice.range(-reach..=reach), dice.range(-reach..=reach));
        let heat = ((age * 4 + dice.below(life)) / life) as usize;
        if way.x * way.x + way.y * way.y <= reach * reach {
            let at = |age| centre + Point::new(way.x * flown(age) / 256, way.y * flown(age) / 256);
            screen.line(at(age.saturating_sub(2)), at(age), inks[heat]);
        }
    }
}

/// A signal that may be the base: a question mark that sends out rings.
pub fn echo(screen: &mut Screen, centre: Point, frame: u32) {
    screen.disc(centre, 7, BEACON);
    screen.disc(centre, 5, Ink::BLACK);
    screen.dotted_circle(centre, 8 + (frame / 8 % 5) as i32, 2, BEACON);
    screen.text(centre - Point::new(3, 3), Pen::new(Font::Bold, Ink::WHITE), '?');
}

/// A band of dust across the sky, which lies another way in each sector.
pub fn dust(screen: &mut Screen, area: Rect, sector: u32) {
    let mut dice = Dice::new(sector.into());
    let [left, right] = [area.x, area.right()].map(|x| Point::new(x, dice.range(area.y..=area.bottom())));
    for _ in 0..700 {
        let off_centre = dice.range(-20..=20) + dice.range(-20..=20);
        let at = left.toward(right, dice.below(1000), 1000) + Point::new(0, off_centre);
        screen.fill(Rect::around(at, if off_centre.abs() < 8 { 2 } else { 1 }, 1), Ink::NAVY);
    }
}

/// A rock that is known of, but is outside the scanner's light.
pub fn dim_rock(screen: &mut Screen, kind: u32, centre: Point) {
    let rock = art::asteroid(kind, 0);
    screen.recolored(rock, rock.centred_on(centre), |ink| match ink {
        art::TAN => Ink::GREY,
        art::BROWN => Ink::SLATE,
        _ => Ink::NAVY,
    });
}

/// A closed line of marching dashes, in the colour of the signals.
pub fn dashed_loop(screen: &mut Screen, corners: &[Point], frame: u32) {
    let march = if screen.calm { 0 } else { frame / 6 };
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
        for along in (0..length).filter(|along| (along + march) % 6 < 3) {
            screen.fill(Rect::around(from.toward(to, along, length), 2, 1), BEACON);
        }
    }
}

/// An arrowhead with a black edge, pointing a straight way.
pub fn arrow(screen: &mut Screen, centre: Point, way: Direction, ink: Ink) {
    let (ahead, aside) = (way.step(), way.turned(2).step());
    for (size, ink) in [(4, Ink::BLACK), (3, ink)] {
        for row in 0..=2 * size - 1 {
            let middle = centre + ahead * (size - row);
            screen.line(middle - aside * row, middle + aside * row, ink);
        }
    }
}

/// Centred words with a black edge, to be read over anything.
pub fn call(screen: &mut Screen, at: Point, font: Font, ink: Ink, text: impl Display) {
    for way in Direction::ALL {
        screen.text(at + way.step(), Pen::new(font, Ink::BLACK).centred(), &text);
    }
    screen.text(at, Pen::new(font, ink).centred(), text);
}

/// The four corners of a square, `half` pixels out from `centre`.
pub fn brackets(screen: &mut Screen, centre: Point, half: i32, ink: Ink) {
    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for inward in 0..2 {
            let corner = centre + Point::new(x, y) * (half - inward);
            screen.line(corner, corner - Point::new(4 * x, 0), ink);
            screen.line(corner, corner - Point::new(0, 4 * y), ink);
        }
    }
}

/// A sprite with its pixels `spread` sixteenths of their usual distance from `centre`, across and down.
pub fn stretched(screen: &mut Screen, sprite: &Sprite, centre: Point, spread: (i32, i32), ink: Option<Ink>) {
    for (pixel, own) in sprite.pixels() {
        let offset = pixel + sprite.centred_on((0, 0));
        screen.plot(
            centre + Point::new(offset.x * spread.0 / 16, offset.y * spread.1 / 16),
            ink.unwrap_or(own),
        );
    }
}
