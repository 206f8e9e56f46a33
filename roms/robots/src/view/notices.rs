//! The cards that Keeper shows between rounds.

use std::fmt::Display;

use upright_board::{Direction, Font, Ink, Pen, Point, Screen, WIDTH};

use super::{effects, panel};
use crate::art::{self, Pose};
use crate::camera::Zoom;
use crate::keeper::{CRACKLE, FEWEST, Keeper, POINTS_A_SURVIVOR, Phase};
use crate::world::{ItemKind, Kind};

/// Cards start on this row, above the cabinet's GAME OVER.
const TOP: i32 = 44;

pub fn draw(keeper: &Keeper, frame: u32, screen: &mut Screen) {
    match keeper.phase {
        Phase::Briefing => briefing(keeper, frame, screen),
        Phase::Tally if keeper.age >= CRACKLE => tally(keeper, frame, screen),
        Phase::Failed if keeper.age >= CRACKLE => {
            let kind =
                if keeper.record.census.alive[Kind::Lover as usize] < FEWEST { "REDS" } else { "BLUES" };
            card(244, 30, Ink::RED, format_args!("TOO FEW {kind}"), screen);
        }
        Phase::Retired => card(228, 30, Ink::GREEN, "YOU WIN!", screen),
        _ => {}
    }
}

fn card(width: i32, height: i32, ink: Ink, heading: impl Display, screen: &mut Screen) {
    panel::notice(screen, TOP, width, height, ink);
    screen.caption(TOP + 8, Font::Large, ink, heading);
}

/// The first round's card also acts out what a lamp does to each kind.
fn briefing(keeper: &Keeper, frame: u32, screen: &mut Screen) {
    const ROW: i32 = TOP + 29;
    let is_first = keeper.number == 1;
    card(236, if is_first { 96 } else { 50 }, Ink::YELLOW, format_args!("ROUND {}", keeper.number), screen);
    let pen = Pen::new(Font::Bold, Ink::WHITE);
    for (x, words) in [(50, "KEEP"), (130, "AND"), (202, "ALIVE")] {
        screen.text((x, ROW + 4), pen, words);
    }
    for (kind, left) in [(Kind::Lover, 88), (Kind::Hater, 160)] {
        for place in 0..FEWEST as i32 {
            screen.sprite(art::robot(Zoom::Near, kind, Pose::Right, frame), (left + 12 * place, ROW));
        }
    }
    if !is_first {
        return;
    }
    let (lamp, walked) = (Point::new(WIDTH / 2, ROW + 34), (keeper.age / 5) as i32);
    let large = |screen: &mut Screen, sprite, x: i32| screen.enlarged(sprite, (x - 11, lamp.y - 13), 2);
    large(screen, art::item(Zoom::Near, ItemKind::Light, frame), lamp.x);
    for (kind, x, label_x, words) in
        [(Kind::Lover, 68, 86, "COMES TO LIGHT"), (Kind::Hater, 180, 206, "RUNS FROM LIGHT")]
    {
        large(screen, art::robot(Zoom::Near, kind, Pose::Right, frame), x + walked);
        effects::arrow(screen, Point::new(x + walked + 24, lamp.y), Direction::Right, art::ink(kind));
        screen.text((label_x, lamp.y + 18), Pen::new(Font::Normal, art::ink(kind)).centred(), words);
    }
}

fn tally(keeper: &Keeper, frame: u32, screen: &mut Screen) {
    card(260, 62, Ink::GREEN, "SURVIVORS", screen);
    let (robots, counted) = (keeper.world.robots(), keeper.counted());
    for (place, robot) in (0..counted as i32).zip(robots) {
        let x = WIDTH / 2 - 6 * robots.len() as i32 + 12 * place;
        let hop = i32::from((frame / 8 + place as u32).is_multiple_of(4));
        screen.sprite(art::robot(Zoom::Near, robot.kind, Pose::Right, frame), (x, TOP + 28 - 2 * hop));
    }
    let each = POINTS_A_SURVIVOR * keeper.number;
    screen.caption(
        TOP + 47,
        Font::Bold,
        Ink::YELLOW,
        format_args!("{counted} × {each} = {}", counted * each),
    );
}
