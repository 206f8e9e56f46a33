//! Stars, sparks and rings. Each is a function of its age, so the game keeps no particles.

use upright_board::{Dice, Ink, Point, Rect, Screen, Sprite};

/// Inks from hot to cold.
pub const FIRE: [Ink; 5] = [Ink::WHITE, Ink::YELLOW, Ink::ORANGE, Ink::RED, Ink::SLATE];
pub const ICE: [Ink; 5] = [Ink::WHITE, Ink::CYAN, Ink::CYAN, Ink::BLUE, Ink::NAVY];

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

/// An unresolved contact: a point that sends out rings.
pub fn echo(screen: &mut Screen, centre: Point, frame: u32) {
    let radius = 4 + (frame / 6 % 7) as i32;
    screen.dotted_circle(centre, radius, if radius < 8 { 1 } else { 2 }, crate::art::BEACON);
    screen.fill(Rect::around(centre, 5, 3), crate::art::BEACON);
    screen.fill(Rect::around(centre, 3, 5), crate::art::BEACON);
    screen.plot(centre, Ink::WHITE);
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
