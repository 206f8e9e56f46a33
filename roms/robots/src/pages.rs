//! The attract pages: title, story, cast, and how to be a keeper.

use upright_board::{Cycle, Font, Ink, Logo, PAGE, Page, Pen, Point, Rect, SECOND, Screen};

use crate::art::{self, BULB, GLOW, HEROES, LOGO, LOGO_STRIPES, Pose};
use crate::camera::{Camera, Zoom};
use crate::options::Views;
use crate::sounds::Sfx;
use crate::view::effects;
use crate::view::stage::{Floor, Stage, glow};
use crate::world::{ItemKind, Kind, Plan, Rules, World, distance_squared, squares};

const MIDDLE: i32 = PAGE.centre().x;
const WORDS: Pen = Pen::new(Font::Normal, Ink::WHITE);

const STORY: &str = "\
THE FACTORY CLOSED IN 1982.
NOBODY TOLD THE ROBOTS.

THE RED ONES STILL RUN TO THE LIGHT.
THE BLUE ONES STILL RUN FROM IT.
NOW POWER SURGES ARE HITTING THE FLOOR.

ONLY YOU CAN KEEP THEM ALIVE.";

/// Where the title page draws the logo alone, for the menu.
pub const LOGO_AREA: Rect = Rect::new(14, 16, 264, 47);

type Draw = fn(u32, &mut Screen);

/// Each page's name, seconds and picture.
const PAGES: [(&str, u32, Draw); 4] =
    [("title", 8, title), ("story", 11, story), ("cast", 10, cast), ("how-to-play", 14, how_to_play)];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, seconds, _)| Page::new(name, seconds * SECOND));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    art::set_palette(screen, frame);
    PAGES[page].2(frame, screen);
}

/// Swings smoothly between ±`reach` in `period` frames.
fn swing(frame: u32, period: u32, reach: i32) -> i32 {
    let (half, along) = (period as i32 / 2, (frame % (period / 2)) as i32);
    let arch = 4 * reach * along * (half - along) / (half * half);
    if frame % period < period / 2 { arch } else { -arch }
}

/// A round pool of light, which fades from `sixteenths` of a shade in the middle.
fn halo(screen: &mut Screen, centre: Point, radius: i32, sixteenths: i32, within: Rect) {
    for pixel in squares(Rect::around(centre, 2 * radius, 2 * radius).intersection(within)) {
        let nearness = radius - distance_squared(pixel, centre).isqrt();
        screen.plot(pixel, glow(pixel, sixteenths * nearness / radius / 2 * 2));
    }
}

fn title(frame: u32, screen: &mut Screen) {
    screen.chase(&LOGO_STRIPES, Cycle::RAINBOW, frame / 2);
    if frame >= Logo::MENU_FRAME {
        return screen.put(&LOGO, LOGO_AREA.centre());
    }
    let sway = swing(frame, 200, 34);
    let bulb = Point::new(MIDDLE + sway, 108 - sway * sway / 180);
    // The brightest shade is lent to the logo.
    halo(screen, bulb + Point::new(0, 6), 104, 32, PAGE);
    screen.line((MIDDLE, 50), bulb - Point::new(0, 16), Ink::GREY);
    screen.put(&BULB, bulb);
    screen.fill(Rect::new(PAGE.x, 176, PAGE.width, 40), Ink::BLACK);
    for (row, y) in (0..).zip([176, 178, 182, 187]) {
        screen.fill(Rect::new(PAGE.x, y, PAGE.width, 1), if row == 0 { Ink::BLUE } else { Ink::NAVY });
    }
    // The lover leans after the bulb, and the hater backs away from it.
    let beat = frame as usize / 8;
    screen.sprite(HEROES.sprite(0, beat), (34 + sway / 3, 103));
    screen.sprite(HEROES.sprite(1, beat), (200 + sway / 3, 102));
    screen.materialise(&LOGO, (MIDDLE + 1, 39), frame);
    if frame > 48 {
        screen.caption(146, Font::Normal, Ink::WHITE, "LOVE THE LIGHT");
        screen.caption(157, Font::Normal, Ink::CYAN, "OR HATE IT");
    }
    screen.caption(193, Font::Bold, Ink::GREY, "© 2026 UPRIGHT");
}

/// The real simulation, on a strip of floor that is played again from its start for every frame.
fn story(frame: u32, screen: &mut Screen) {
    const PACE: u32 = 8;
    art::light_the_tiles(screen);
    screen.caption(14, Font::Bold, Ink::YELLOW, "THE LAST SHIFT");
    screen.typed((MIDDLE, 29), Pen::new(Font::Normal, Ink::CYAN).centred(), STORY, frame / 2);
    let plan = Plan { width: 26, height: 8, robots: 10, lovers: Some(5), stations: 1, lights: 1 };
    let rules = Rules {
        threshold: 20,
        capacity: 60,
        pump: 1,
        trail_length: 20,
        undead: true,
        only_fuel_direct: true,
    };
    let mut world = World::new(plan, rules, 1982);
    for (item, at) in [(0, (21, 4)), (1, (6, 4))] {
        world.carry(item, at.into());
        world.put_down(item);
    }
    (0..frame / PACE).for_each(|_| world.step(|_| {}));
    let camera = Camera::new(Rect::new(PAGE.x, 112, PAGE.width, 90), world.bounds(), Point::default());
    let stride = (16 * (frame % PACE + 1) / PACE) as i32;
    Stage { world: &world, camera, views: Views::default(), floor: Floor::Tiles, frame, stride }
        .draw(screen, |_| {});
}

fn cast(frame: u32, screen: &mut Screen) {
    let pose = if (frame / 90).is_multiple_of(2) { Pose::Right } else { Pose::Left };
    let robot = |kind| (art::robot(Zoom::Near, kind, pose, frame), art::ink(kind));
    let item = |kind| (art::item(Zoom::Near, kind, frame), art::item_ink(kind));
    let cast = [
        (robot(Kind::Lover), "RED ROBOT", "COMES TO THE LIGHT."),
        (robot(Kind::Hater), "BLUE ROBOT", "RUNS FROM THE LIGHT."),
        (item(ItemKind::Light), "LAMP", "MOVE IT TO STEER THE ROBOTS."),
        (item(ItemKind::Station), "FUEL STATION", "ROBOTS COME HERE TO REFUEL.\nA ROBOT WITH NO FUEL DIES."),
    ];
    screen.caption(14, Font::Bold, Ink::YELLOW, "ON THE FLOOR");
    for (row, ((sprite, ink), name, words)) in (0..).zip(cast) {
        let Some(age) = frame.checked_sub(80 * row) else { break };
        let y = 34 + 41 * row as i32;
        let x = 44 - 60u32.saturating_sub(2 * age) as i32;
        if row == 2 {
            halo(screen, Point::new(x + 11, y + 9), 30, 48, PAGE);
        }
        screen.enlarged(sprite, (x, y), 2);
        screen.text((92, y + 2), Pen::new(Font::Bold, ink), name);
        screen.typed((92, y + 14), WORDS, words, age / 2);
    }
}

/// The claw carries a light out of a marked zone, the lovers follow, and the surge strikes nothing.
fn how_to_play(frame: u32, screen: &mut Screen) {
    const FLOOR: Rect = Rect::new(16, 28, 260, 84);
    const ZONE: Rect = Rect::new(26, 36, 84, 70);
    const STRIKE: u32 = 6 * SECOND;
    const ADVICE: &str = "\
A SURGE KILLS EVERY ROBOT IN THE BOX.
LIFT A LAMP WITH YOUR CLAW, AND LEAD
THE REDS OUT, OR CHASE THE BLUES OUT.

KEEP A FUEL STATION NEAR THEM.
KEEP 3 REDS AND 3 BLUES ALIVE.
EMPTY BOXES AND SURVIVORS SCORE POINTS.";
    art::light_the_tiles(screen);
    screen.caption(14, Font::Bold, Ink::YELLOW, "HOW TO PLAY");
    screen.typed((MIDDLE, 122), WORDS.centred(), ADVICE, frame / 2);

    let beat = frame % (7 * SECOND);
    let slide = |from: i32, to: i32, start: u32, frames: u32| {
        from + (to - from) * beat.saturating_sub(start).min(frames) as i32 / frames as i32
    };
    let lamp = Point::new(slide(46, 160, 110, 100), 78);
    screen.outline(FLOOR.inset(-1), 1, Ink::BLUE);
    screen.clipped(FLOOR, |screen| {
        halo(screen, lamp + Point::new(5, 0), 64, 16 * GLOW.len() as i32, FLOOR);
        match beat.checked_sub(STRIKE) {
            None => effects::warning(screen, ZONE, STRIKE - beat),
            Some(age) => effects::lightning(screen, ZONE, age, 50),
        }
        for (n, y) in (0..).zip([54, 92, 72, 88]) {
            let amble = swing(frame + 37 * n, 120, 5);
            let x = slide(30 + 13 * n as i32, [158, 140, 134, 178][n as usize], 130 + 12 * n, 150);
            screen.sprite(art::robot(Zoom::Near, Kind::Lover, Pose::Right, frame), (x + amble, y));
            let x = slide(150 + 17 * n as i32, 234 + 7 * n as i32, 120 + 10 * n, 110);
            screen.sprite(
                art::robot(Zoom::Near, Kind::Hater, Pose::Right, frame),
                (x - amble, 34 + 19 * n as i32),
            );
        }
        let carrying = (100..220).contains(&beat);
        if !carrying {
            screen.sprite(art::item(Zoom::Near, ItemKind::Light, frame), lamp - Point::new(0, 4));
        }
        let x = if beat < 100 { slide(140, 46, 20, 60) } else { lamp.x };
        effects::claw(
            screen,
            Rect::new(x, slide(lamp.y, 46, 230, 30), 10, 10),
            FLOOR.y,
            carrying.then_some(ItemKind::Light),
            frame,
        );
    });
}
