//! The attract pages: title, story, and two of how to play.

use upright_board::{Color, Cycle, Direction, Font, Ink, Logo, PAGE, Page, Pen, Point, Rect, SECOND, Screen};

use crate::art::{self, BEACON, LOGO, PLANET, STARBASE, STATION};
use crate::sounds::Sfx;
use crate::view::effects::{self, FIRE, ICE};

const MIDDLE: i32 = PAGE.centre().x;

const SUNSET: Cycle = Cycle::new(
    &[
        Color::new(7, 7, 1),
        Color::new(7, 6, 0),
        Color::new(7, 4, 0),
        Color::new(7, 2, 0),
        Color::new(7, 0, 1),
        Color::new(6, 0, 2),
        Color::new(7, 2, 1),
        Color::new(7, 5, 0),
    ],
    6,
);

const STORY: &str = "\
THE WAR IS OVER. YOUR SCOUT SHIP IS
25 SECTORS FROM HOME, AND ITS
REACTOR IS CRACKED.

EACH SECTOR HIDES A BASE THAT CAN
REFILL YOU. BUT THE ROCKS AROUND IT
SEND BACK THE SAME SIGNAL.

FIND THE REAL BASE, DOCK, AND FLY ON.";

/// Where the title page draws the logo alone, for the menu.
pub const LOGO_AREA: Rect = Rect::new(13, 16, 266, 43);

type Draw = fn(u32, &mut Screen);

/// Each page's name, seconds and picture.
const PAGES: [(&str, u32, Draw); 4] =
    [("title", 8, title), ("story", 12, story), ("how-to-play", 11, how_to_play), ("echoes", 13, echoes)];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, seconds, _)| Page::new(name, seconds * SECOND));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    art::set_palette(screen, frame);
    PAGES[page].2(frame, screen);
}

fn title(frame: u32, screen: &mut Screen) {
    screen.chase(&[Ink::YELLOW, Ink::ORANGE, Ink::GREEN, BEACON], SUNSET, frame);
    if frame >= Logo::MENU_FRAME {
        return screen.put(&LOGO, LOGO_AREA.centre());
    }
    let rush = 40u32.saturating_sub(frame);
    effects::stars(screen, PAGE, frame, frame * 2 + 3200 - 2 * rush * rush, rush as i32 / 3);
    screen.put(&PLANET, (52, 162));
    let station = Point::new(214, 128);
    screen.put(STATION.sprite(0, frame as usize / 6), station);
    belt(screen, frame, &[(104, 3), (166, 5), (132, 2)]);

    let flight = frame % 240;
    let (ship, sprite) =
        (Point::new(-20, 108).toward(station, flight, 200), art::ship(Direction::Right, true, frame));
    let size = (200 - flight as i32).min(48) / 3;
    if size > 0 {
        effects::stretched(screen, sprite, ship, (size, size), None);
    } else {
        effects::burst(screen, station, flight.wrapping_sub(200), 30, 30, ICE);
    }

    screen.materialise(&LOGO, (MIDDLE, 46), frame);
    if frame > 48 {
        screen.caption(74, Font::Normal, Ink::CYAN, "DOCK BEFORE YOUR POWER RUNS OUT");
    }
    screen.caption(193, Font::Bold, Ink::GREY, "© 2026 UPRIGHT");
}

/// Asteroids that drift left along lanes of (row, eighths of a pixel a frame).
fn belt(screen: &mut Screen, frame: u32, lanes: &[(i32, u32)]) {
    for (kind, &(y, speed)) in (0..).zip(lanes) {
        let x = 310 - ((frame * speed / 8 + 60 + kind * 83) % 330) as i32;
        screen.put(art::asteroid(kind, frame), (x, y));
    }
}

fn story(frame: u32, screen: &mut Screen) {
    let window = Rect::new(PAGE.x, 132, PAGE.width, PAGE.bottom() - 132);
    effects::stars(screen, window, frame, frame * 6, 1);
    screen.caption(16, Font::Bold, Ink::YELLOW, "THE LONG WAY HOME");
    screen.typed((MIDDLE, 34), Pen::new(Font::Normal, Ink::CYAN).centred(), STORY, frame / 2);
    let station = Point::new(230 + 560u32.saturating_sub(frame) as i32 / 2, 168);
    screen.put(STATION.sprite(0, frame as usize / 6), station);
    belt(screen, frame, &[(143, 9), (193, 7), (191, 12), (144, 5)]);
    let bob = (frame / 8 % 8).abs_diff(4) as i32 - 2;
    screen.put(art::ship(Direction::Right, true, frame), (40 + frame as i32 / 6, 168 + bob));
}

/// A strip of squares at the left of a lesson; returns the middle of each.
fn strip(screen: &mut Screen, y: i32) -> [Point; 4] {
    [0, 1, 2, 3].map(|n| {
        let cell = Rect::new(18 + 22 * n, y, 23, 23);
        screen.outline(cell, 1, Ink::NAVY);
        cell.centre()
    })
}

fn how_to_play(frame: u32, screen: &mut Screen) {
    const LESSONS: [(&str, Ink, &str); 4] = [
        ("MOVE: 5 POWER", Ink::GREEN, "ONE PUSH, ONE SQUARE."),
        ("CRASH: 10 POWER", Ink::RED, "FLY ROUND THE ROCKS."),
        ("WARP: 20 POWER", Ink::CYAN, "PRESS WARP, AIM ANYWHERE,\nAND PRESS AGAIN TO JUMP."),
        ("DOCK", Ink::YELLOW, "THE BASE REFILLS YOU.\nNO POWER ENDS THE GAME."),
    ];
    screen.caption(16, Font::Bold, Ink::YELLOW, "HOW TO PLAY");
    for (lesson, (heading, ink, words)) in (0..).zip(LESSONS) {
        let Some(age) = frame.checked_sub(100 * lesson) else { break };
        let y = 38 + 41 * lesson as i32;
        let squares = strip(screen, y);
        screen.text((118, y - 1), Pen::new(Font::Bold, ink), heading);
        screen.typed((118, y + 10), Pen::new(Font::Normal, Ink::WHITE), words, age / 2);
        act_out(lesson, squares, age % 140, frame, screen);
    }
}

fn act_out(lesson: u32, squares: [Point; 4], beat: u32, frame: u32, screen: &mut Screen) {
    let [first, second, third, last] = squares;
    let hops =
        |most: u32| first.toward(last, (beat / 35 * 8 + (beat % 35).saturating_sub(27)).min(8 * most), 24);
    let ship = art::ship(Direction::Right, lesson != 2 && beat % 35 > 22, frame);
    match lesson {
        0 => screen.put(ship, hops(3)),
        1 => {
            screen.put(art::asteroid(1, frame), third);
            screen.put(ship, hops(1) + Point::new(2 * (5 - beat.abs_diff(68).min(5)) as i32, 0));
            effects::burst(screen, second.toward(third, 2, 3), beat.wrapping_sub(68), 26, 24, FIRE);
        }
        2 => {
            screen.put(art::asteroid(2, frame), second);
            screen.put(art::asteroid(3, frame), third);
            screen.put(ship, if beat < 90 { first } else { last });
            if (10..90).contains(&beat) {
                effects::brackets(screen, squares[(beat as usize - 10) / 20], 11, Ink::YELLOW);
            }
            effects::burst(screen, last, beat.wrapping_sub(90), 20, 22, ICE);
        }
        _ => {
            screen.put(STARBASE.sprite(0, frame as usize / 7), last);
            match beat.checked_sub(105) {
                None => screen.put(ship, hops(3)),
                Some(age) => effects::burst(screen, last, age, 30, 24, ICE),
            }
        }
    }
}

/// A ship flies toward two signals. One falls off the line, and turns out to be a rock.
fn echoes(frame: u32, screen: &mut Screen) {
    const ADVICE: &str = "\
ONE SIGNAL IS THE BASE. THE REST ARE ROCKS.
THE DASHED LINE SHOWS HOW FAR THE BASE IS.
ONLY THE REAL BASE STAYS ON THE LINE.";
    const POINTS: [(&str, &str); 4] = [
        ("EACH DOCKING", "500"),
        ("EACH UNIT OF POWER LEFT", "5"),
        ("NO CRASH", "200 TO 1000"),
        ("NO CRASH AND NO WARP", "400 TO 2000"),
    ];
    const PITCH: i32 = 22;
    const RANGE: u32 = 8;
    /// The move that takes the ship past the rock's column.
    const TELLING_MOVE: u32 = 7;
    const MOVE_FRAMES: u32 = 40;
    screen.caption(16, Font::Bold, Ink::YELLOW, "WHICH IS THE BASE?");
    let window = Rect::new(24, 30, 244, 74);
    screen.outline(window, 1, Ink::BLUE);
    screen.clipped(window.inset(1), |screen| {
        effects::stars(screen, window, frame, frame / 2, 0);
        let beat = frame % 390;
        let moves = (beat / MOVE_FRAMES).min(RANGE);
        let square = |across: u32, up: i32| Point::new(46 + PITCH * across as i32, 89 - PITCH * up);
        let (rock, base, ship) = (square(TELLING_MOVE - 1, 2), square(RANGE, 0), square(moves, 0));
        let reach = PITCH * (RANGE - moves) as i32;
        effects::dashed_loop(screen, &Direction::STRAIGHT.map(|way| ship + way.step() * reach), frame);
        match beat.checked_sub(TELLING_MOVE * MOVE_FRAMES) {
            None => [rock, base].into_iter().for_each(|signal| effects::echo(screen, signal, frame)),
            Some(age) => {
                effects::dim_rock(screen, 0, rock);
                effects::burst(screen, rock, age, 24, 20, effects::FIZZLE);
                screen.put(STARBASE.sprite(0, frame as usize / 7), base);
            }
        }
        match beat.checked_sub(RANGE * MOVE_FRAMES) {
            None => screen.put(art::ship(Direction::Right, beat % MOVE_FRAMES < 14, frame), ship),
            Some(age) => effects::burst(screen, base, age, 40, 36, ICE),
        }
        effects::call(
            screen,
            Point::new(54, 35),
            Font::Bold,
            Ink::WHITE,
            format_args!("{} AWAY", RANGE - moves),
        );
    });
    screen.typed((MIDDLE, 110), Pen::new(Font::Normal, Ink::WHITE).centred(), ADVICE, frame / 2);
    for (line, (deed, points)) in (0..).zip(POINTS).take((frame.saturating_sub(240) / 40) as usize) {
        screen.text((30, 152 + 12 * line), Pen::new(Font::Normal, Ink::CYAN), deed);
        screen.text((262, 152 + 12 * line), Pen::new(Font::Normal, Ink::YELLOW).right(), points);
    }
}
