//! The cast, one by one: each steps up to be described, and then joins the line at the bottom.

use upright_board::{Direction, Font, Ink, PAGE, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::{extra, show};
use crate::actor::Actor;
use crate::kind::Kind;
use crate::view::art;
use crate::view::colors::{PLASMA, STEEL};

/// Frames for each of them, and of those the frames spent materialising.
const TURN: u32 = 3 * SECOND + SECOND / 3;
const ENTRANCE: u32 = 20;
/// They take three pages, so that the attract loop is never long away from play.
const TURNS_A_PAGE: u32 = CAST.len() as u32 / 3;
pub const FRAMES: u32 = TURNS_A_PAGE * TURN + SECOND;

const CAST: [(Kind, &str, &str); 12] = [
    (Kind::Human, "THE HUMANS", "DOC, GRAN AND THE KID.\nTOUCH THEM TO SAVE THEM."),
    (Kind::Grunt, "GRUNT", "NEVER COMES ALONE, AND\nGETS FASTER BY THE SECOND."),
    (Kind::Electrode, "ELECTRODE", "DEADLY TO YOU,\nAND TO GRUNTS TOO."),
    (Kind::Hulk, "HULK", "HUNTS HUMANS. CANNOT DIE.\nA SHOT SLOWS IT DOWN."),
    (Kind::Hive, "HIVE", "FULL OF WASPS.\nGET IT BEFORE IT HATCHES."),
    (Kind::Wasp, "WASP", "ITS STINGS CURVE.\nDO NOT STAND STILL."),
    (Kind::Mesmer, "MESMER", "TURNS HUMANS AGAINST YOU.\nSHOOT IT TO BREAK THE SPELL."),
    (Kind::Thrall, "THRALL", "WAS ONE OF US.\nIT IS TOO LATE NOW."),
    (Kind::Scarab, "SCARAB", "TAKES TWO HITS. ITS SHELLS\nBOUNCE OFF THE WALLS."),
    (Kind::Pylon, "PYLONS", "KEEP OUT OF THE ARC. SHOOT\nONE AND THE OTHER CHARGES."),
    (Kind::Seeker, "SEEKER", "FOLLOWS YOU UNTIL\nYOU SHOOT IT DOWN."),
    (Kind::Mirror, "MIRROR", "THROWS YOUR SHOTS BACK.\nHIT IT FROM THE SIDE."),
];

const PORTRAIT: Point = Point::new(WIDTH / 2, 64);
const SCALE: i32 = 3;
/// The row of those who have been introduced, and the pixels between them.
const LINE_UP: i32 = 187;
const LINE_UP_PITCH: i32 = 22;

/// `page` is 0, 1 or 2.
pub fn draw(page: u32, frame: u32, screen: &mut Screen) {
    let turn_on_page = (frame / TURN).min(TURNS_A_PAGE - 1);
    let (turn, since) = (page * TURNS_A_PAGE + turn_on_page, frame - turn_on_page * TURN);
    let (kind, name, about) = CAST[turn as usize];
    screen.caption(16, Font::Bold, Ink::GREY, "WHO YOU WILL MEET");
    draw_portrait(kind, since, screen);
    screen.caption(98, Font::Large, PLASMA, name);
    match (kind, kind.spec().score) {
        (Kind::Human, _) => screen.caption(118, Font::Bold, Ink::YELLOW, "1000 TO 5000"),
        (_, 0) => screen.caption(118, Font::Bold, Ink::YELLOW, "NO POINTS"),
        (_, score) => screen.caption(118, Font::Bold, Ink::YELLOW, format_args!("{score} POINTS")),
    }
    screen.typed((WIDTH / 2, 138), Pen::new(Font::Bold, Ink::CYAN).centred(), about, since * 2 / 3);
    screen.fill(Rect::new(PAGE.x + 6, LINE_UP + 10, PAGE.width - 12, 1), STEEL);
    let left = WIDTH / 2 - LINE_UP_PITCH * (CAST.len() as i32 - 1) / 2;
    for (place, &(kind, ..)) in (0..=turn as i32).zip(&CAST) {
        show(&extra(kind, (left + place * LINE_UP_PITCH, LINE_UP), Direction::Down, frame), screen);
    }
}

/// Large, turning on the spot, and in company if it comes in several looks.
fn draw_portrait(kind: Kind, since: u32, screen: &mut Screen) {
    let facing = Direction::Down.turned(2 * (since.saturating_sub(40) / 32) as i32);
    let looks = if matches!(kind, Kind::Human | Kind::Electrode) { 0..3 } else { 1..2 };
    let gap = if screen.calm { 0 } else { ENTRANCE.saturating_sub(since) as i32 / 2 };
    for look in looks {
        let mut actor = Actor { look: look as u8, ..extra(kind, PORTRAIT, facing, since) };
        actor.velocity = facing.step().into();
        art::pose(&actor, since).draw_large(screen, PORTRAIT + Point::new((look - 1) * 56, 0), SCALE, gap);
    }
}
