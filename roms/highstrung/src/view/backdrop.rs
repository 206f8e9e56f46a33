//! What is behind the play: the sky, the sun or moon, clouds, the city, and the tower's columns.

use upright_board::{Dice, HEIGHT, Ink, Point, Pose, Rect, Screen, WIDTH};

use super::art::SHEETS;
use super::light::{HIGH_SKY, Hour, LOW_SKY, MIDDLE_SKY, SKIN};

/// The rows at which the high sky begins to blend into the middle, and the middle into the low.
const BLENDS: [i32; 2] = [52, 118];
const STARS: u64 = 40;
/// Where the clouds begin. None is behind the logo on the title page.
const CLOUD_ROWS: [i32; 6] = [50, 160, 195, 225, 280, 20];
/// Clouds repeat over an area of this size.
const CLOUD_FIELD: Point = Point::new(400, 300);
/// The city's top at the foot of the tower. It sinks by a pixel for each so many that are climbed.
const CITY_TOP: i32 = 92;
const CITY_DEPTH: i32 = 16;
const COLUMNS: [i32; 4] = [4, 94, 186, 276];

/// `climbed` is how far the camera is above its start, in pixels.
pub fn draw_sky(hour: Hour, climbed: i32, frame: u32, screen: &mut Screen) {
    screen.fill(Rect::new(0, 0, WIDTH, BLENDS[0]), HIGH_SKY);
    screen.fill(Rect::new(0, BLENDS[0], WIDTH, BLENDS[1] - BLENDS[0]), MIDDLE_SKY);
    screen.fill(Rect::new(0, BLENDS[1], WIDTH, HEIGHT), LOW_SKY);
    for (row, top) in BLENDS.into_iter().enumerate() {
        screen.sprite(SHEETS.sky.sprite(row, 0), (0, top));
    }
    draw_lights(hour, frame, screen);
    draw_clouds(hour, climbed, frame, screen);
    let corner = (0, CITY_TOP + 5 * hour as i32 + climbed / CITY_DEPTH);
    if hour == Hour::Dusk && !screen.calm {
        screen.recolored(&SHEETS.city, corner, |ink| if ink == LOW_SKY { Ink::ORANGE } else { ink });
    } else {
        screen.sprite(&SHEETS.city, corner);
    }
}

fn draw_lights(hour: Hour, frame: u32, screen: &mut Screen) {
    for star in 0..if hour == Hour::Dusk { STARS } else { 0 } {
        let mut dice = Dice::new(star);
        let at = (dice.range(0..=WIDTH), dice.range(0..=BLENDS[1]));
        screen.plot(at, if (frame / 20 + dice.below(9)).is_multiple_of(9) { LOW_SKY } else { Ink::WHITE });
    }
    let (at, radius, halo, ink) = match hour {
        Hour::Morning => ((52, 96), 11, LOW_SKY, Ink::WHITE),
        Hour::Noon => ((140, 44), 10, MIDDLE_SKY, Ink::WHITE),
        Hour::Evening => ((226, 92), 14, LOW_SKY, Ink::WHITE),
        Hour::Sunset => ((150, 160), 30, SKIN, SKIN),
        Hour::Dusk => ((58, 58), 13, HIGH_SKY, Ink::WHITE),
    };
    if screen.calm {
        return screen.disc(at, radius, if hour == Hour::Sunset { MIDDLE_SKY } else { LOW_SKY });
    }
    screen.disc(at, radius + 4, halo);
    screen.disc(at, radius, ink);
    if hour == Hour::Dusk {
        screen.disc((at.0 + 6, at.1 - 4), radius - 2, HIGH_SKY);
    }
}

fn draw_clouds(hour: Hour, climbed: i32, frame: u32, screen: &mut Screen) {
    let is_dim = screen.calm || hour >= Hour::Sunset;
    let pose = if is_dim {
        Pose::PLAIN.swapping(LOW_SKY, MIDDLE_SKY).swapping(Ink::WHITE, LOW_SKY)
    } else {
        Pose::PLAIN
    };
    for cloud in 0..CLOUD_ROWS.len() as i32 {
        // The smaller a cloud is, the further off, and the slower.
        let (size, slowness) = (cloud as usize % 3, 4 + 2 * (cloud % 3));
        let x = (cloud * 157 + (frame / 3) as i32 / slowness) % CLOUD_FIELD.x - 54;
        let y = (CLOUD_ROWS[cloud as usize] + climbed / slowness).rem_euclid(CLOUD_FIELD.y) - 20;
        screen.posed(SHEETS.clouds.sprite(0, size), (x, y), pose);
    }
}

/// The columns rise to `top`, a row of the screen, and the crane stands above them.
pub fn draw_frame(top: i32, screen: &mut Screen) {
    let height = SHEETS.column.height();
    for (place, x) in (0..).zip(COLUMNS) {
        // The tower is half built, so they end at different heights.
        let top = top + [32, 0, 0, 64][place];
        for y in (top.max(top % height)..HEIGHT).step_by(height as usize) {
            screen.sprite(&SHEETS.column, (x, y));
        }
    }
    screen.sprite(&SHEETS.crane, (COLUMNS[2] - 106, top - SHEETS.crane.height()));
}
