//! The cast, one by one: each steps up to be described, and then joins the line at the bottom.

use upright_board::{Angle, Font, Ink, PAGE, Pen, Point, Rect, SECOND, Screen, WIDTH};

use crate::enemy::{Enemy, Kind};
use crate::view::{actors, art};

const TURN: u32 = 3 * SECOND + SECOND / 3;
/// The attract loop shows a page for 20 seconds at most.
const ON_A_PAGE: u32 = 5;
pub const FRAMES: u32 = ON_A_PAGE * TURN + SECOND;

const CAST: [(Kind, &str, &str); 10] = [
    (Kind::Warden, "WARDEN", "SHOOT HIM AND HIS FORTRESS\nFALLS. HE SHOOTS BACK."),
    (Kind::Turret, "TURRET", "GLOWS, THEN FIRES.\nROCKS STOP ITS SHOTS."),
    (Kind::Gnat, "GNAT", "RAMS YOU. THERE IS\nALWAYS ANOTHER."),
    (Kind::Foreman, "FOREMAN", "SENDS THE GNATS.\nGET HIM AND THEY RUN."),
    (Kind::Urchin, "URCHIN", "SHOOT IT FROM FAR OFF,\nOR HOOK IT FOR A BOMB."),
    (Kind::Bulldog, "BULLDOG", "HIS JAW STOPS SHOTS. STEP\nASIDE: HE BREAKS WALLS."),
    (Kind::Mason, "MASON", "BRICKS UP EVERY HOLE\nTHAT YOU MAKE."),
    (Kind::Heron, "HERON", "GET OFF ITS LINE,\nOR PUT A ROCK ON IT."),
    (Kind::Snitch, "SNITCH", "YOU HAVE THREE SECONDS\nBEFORE THE ALARM GOES."),
    (Kind::Bailiff, "THE BAILIFF", "COMES IF YOU ARE SLOW.\nNO SHIELD STOPS HIM."),
];

const PORTRAIT: Point = Point::new(WIDTH / 2, 61);
const SCALE: i32 = 3;
/// The row of those who have been introduced, and the pixels between them.
const LINE_UP: i32 = 184;
const LINE_UP_PITCH: i32 = 26;

pub fn draw(page: u32, frame: u32, screen: &mut Screen) {
    let turn_on_page = (frame / TURN).min(ON_A_PAGE - 1);
    let (turn, since) = (page * ON_A_PAGE + turn_on_page, frame - turn_on_page * TURN);
    let (kind, name, about) = CAST[turn as usize];
    screen.caption(16, Font::Bold, Ink::GREY, "YOUR ENEMIES");
    let sprite = if kind == Kind::Bulldog { art::bulldog_portrait(since) } else { art::enemy(kind, since) };
    let entrance = (24 - since as i32).max(0).pow(2) / 3;
    let corner = PORTRAIT + sprite.centred_on((0, 0)) * SCALE - Point::new(entrance, 0);
    screen.enlarged(sprite, corner, SCALE);
    if kind == Kind::Warden {
        let pupil = PORTRAIT + Point::new(1 + (since as i32 / 40 % 3 - 1) * 6 - entrance, 1);
        screen.disc(pupil, 3 * SCALE, Ink::BLUE);
        screen.disc(pupil, SCALE + 1, Ink::BLACK);
    }
    screen.caption(98, Font::Large, Ink::ORANGE, name);
    match kind.spec().points {
        0 => screen.caption(118, Font::Bold, Ink::YELLOW, "CANNOT DIE"),
        points => screen.caption(118, Font::Bold, Ink::YELLOW, format_args!("{points} POINTS")),
    }
    screen.typed((WIDTH / 2, 138), Pen::new(Font::Bold, Ink::CYAN).centred(), about, since * 2 / 3);
    screen.fill(Rect::new(PAGE.x + 6, LINE_UP + 13, PAGE.width - 12, 1), Ink::SLATE);
    let left = WIDTH / 2 - LINE_UP_PITCH * (CAST.len() as i32 - 1) / 2;
    for (place, &(kind, ..)) in (0..=turn as i32).zip(&CAST) {
        let at = Point::new(left + place * LINE_UP_PITCH, LINE_UP);
        let enemy = Enemy::new(kind, at.into(), Angle::ZERO);
        actors::draw_enemy(&Enemy { age: frame, ..enemy }, at, screen);
    }
}
