//! All that is round the field: the wall, scores, lives, and the wave's number and name.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen, WIDTH};

use super::art;
use super::colors::{self, PLASMA, WALL};
use super::stamp::Stamp;
use super::team::INKS;
use crate::actor::FIELD;
use crate::effect::Sight;
use crate::game::{Company, Phase, Robostorm};
use crate::human;
use crate::waves::Wave;

const WALL_THICKNESS: i32 = 3;
const WALLS: Rect = FIELD.inset(-WALL_THICKNESS);
/// The top of the line of scores, and of the line under the field.
const TOP: i32 = 3;
const BOTTOM: i32 = WALLS.bottom() + 1;
/// For each player, where the score ends.
const SCORE_ENDS: [i32; 2] = [68, WIDTH - 46];
/// More lives than this are shown as a number.
const MOST_ICONS: u8 = 5;
const ICON_PITCH: i32 = 7;
/// Frames for which the lives flash when one is won.
const CELEBRATION: u32 = 120;
/// Frames for which each half of the invitation to a second player shows.
const INVITATION: u32 = 75;

pub fn draw_wall(game: &Robostorm, screen: &mut Screen) {
    screen.cycle(WALL, colors::hue(game.player().wave, 5), game.frames);
    screen.fill(Rect { height: WALL_THICKNESS, ..WALLS }, WALL);
    screen.fill(Rect { y: FIELD.bottom(), height: WALL_THICKNESS, ..WALLS }, WALL);
    for row in screen.slots_mut().as_chunks_mut::<{ WIDTH as usize }>().0
        [FIELD.y as usize..FIELD.bottom() as usize]
        .iter_mut()
    {
        row[WALLS.x as usize..FIELD.x as usize].fill(WALL.number());
        row[FIELD.right() as usize..WALLS.right() as usize].fill(WALL.number());
    }
    for flash in game.arena.effects.all().iter().filter(|effect| effect.sight == Sight::WallFlash) {
        let length = 24 - 2 * flash.age as i32;
        screen.clipped(Rect::around(flash.at, length, length), |screen| {
            screen.outline(WALLS, WALL_THICKNESS, Ink::WHITE);
        });
    }
}

pub fn draw(game: &Robostorm, screen: &mut Screen) {
    match game.company {
        Company::Alone => draw_in_turn(game, 0, screen),
        Company::Turns => (0..2).for_each(|turn| draw_in_turn(game, turn, screen)),
        Company::Joinable => {
            draw_in_turn(game, 0, screen);
            draw_invitation(game, screen);
        }
        Company::Team => (0..2).for_each(|seat| draw_in_team(game, seat, screen)),
    }
    let wave = game.player().wave;
    screen.caption(TOP, Font::Normal, Ink::WHITE, format_args!("WAVE {wave}"));
    if game.is_team() && matches!(game.phase, Phase::Tally | Phase::Over) {
        return;
    }
    if game.is_team() && draw_advice(game, screen) {
        return;
    }
    screen.text((WALLS.x + 1, BOTTOM), Pen::new(Font::Normal, Ink::GREY), Wave::numbered(wave).title);
    if game.is_team() {
        // It moves over for the record.
        let middle = WIDTH / 2 - if screen.record.is_some() { 8 } else { 0 };
        let pen = Pen::new(Font::Normal, Ink::WHITE).centred();
        screen.text((middle, BOTTOM), pen, format_args!("TEAM {:02}", game.team_score()));
    }
    draw_record(game, screen);
    if !game.arena.humans.is_empty() {
        let (pen, worth) = (Pen::new(Font::Normal, Ink::GREY).right(), human::worth(game.arena.rescues));
        screen.text((WALLS.right() - 1, BOTTOM), pen, format_args!("RESCUE {worth}"));
    }
}

/// In the second player's place at the top, or under the field where that is taken.
fn draw_record(game: &Robostorm, screen: &mut Screen) {
    let higher_score = game.players[0].score.max(game.players[1].score);
    let pen = |font| Pen::new(font, Ink::YELLOW);
    match game.company {
        Company::Alone => screen.show_record((WALLS.right() - 2, TOP), pen(Font::Bold).right(), higher_score),
        Company::Turns | Company::Joinable => {
            screen.show_record((WIDTH / 2, BOTTOM), pen(Font::Normal).centred(), higher_score);
        }
        Company::Team => {
            screen.show_record((WIDTH - 74, BOTTOM + 2), pen(Font::Small).right(), game.team_score())
        }
    }
}

/// Says how to get a partner back, if one is wounded or out. Returns whether it has taken the line.
fn draw_advice(game: &Robostorm, screen: &mut Screen) -> bool {
    let fallen = game.arena.heroes.iter().find(|hero| !hero.is_in_play());
    let Some(hero) = fallen.filter(|_| game.phase == Phase::Fight) else { return false };
    let (ink, number) = (INKS[hero.seat], hero.seat + 1);
    if hero.is_wounded() {
        screen.caption(BOTTOM, Font::Normal, ink, format_args!("STAND NEXT TO PLAYER {number} TO SAVE THEM"));
    } else {
        screen.caption(
            BOTTOM,
            Font::Normal,
            ink,
            format_args!("CLEAR THE WAVE TO BRING BACK PLAYER {number}"),
        );
    }
    true
}

fn draw_invitation(game: &Robostorm, screen: &mut Screen) {
    if game.phase != Phase::Over {
        let words = if screen.blink(game.frames, INVITATION) { "PLAYER 2 JOIN IN" } else { "PRESS START" };
        screen.text((WIDTH - 54, TOP), Pen::new(Font::Normal, INKS[1]).centred(), words);
    }
}

fn draw_in_turn(game: &Robostorm, turn: usize, screen: &mut Screen) {
    let is_up = turn == game.turn;
    // Grey turns dark red with the rest of the picture at the end, when both scores matter.
    let waiting = if game.phase == Phase::Over { Ink::WHITE } else { Ink::GREY };
    draw_score(game, turn, if is_up { PLASMA } else { waiting }, screen);
    draw_lives(game, turn, art::spare_life(0), game.extra_life_at[0].filter(|_| is_up), screen);
}

fn draw_in_team(game: &Robostorm, seat: usize, screen: &mut Screen) {
    let digits = game.players[seat].score.max(10).ilog10() as usize + 1;
    let badge = Point::new(SCORE_ENDS[seat] - Font::Bold.width(digits) - 8, TOP + 4);
    // The longest scores leave it no room.
    if digits < 8 {
        art::badge(seat).draw_pixels(screen, badge, Point::default());
    }
    draw_score(game, seat, INKS[seat], screen);
    draw_lives(game, seat, art::spare_life(seat), game.extra_life_at[seat], screen);
}

fn draw_score(game: &Robostorm, player: usize, ink: Ink, screen: &mut Screen) {
    let pen = Pen::new(Font::Bold, ink).right();
    screen.text((SCORE_ENDS[player], TOP), pen, format_args!("{:02}", game.players[player].score));
}

fn draw_lives(game: &Robostorm, player: usize, icon: &Stamp, won_at: Option<u32>, screen: &mut Screen) {
    let (lives, end) = (game.players[player].lives, SCORE_ENDS[player]);
    let just_won = won_at.is_some_and(|then| game.frames.wrapping_sub(then) < CELEBRATION);
    let glowing = (just_won && screen.blink(game.frames, 6)).then(|| icon.tinted(PLASMA));
    let icon = glowing.as_ref().unwrap_or(icon);
    let icons = if lives > MOST_ICONS { 1 } else { lives };
    for place in 0..i32::from(icons) {
        icon.draw(screen, Point::new(end + 8 + place * ICON_PITCH, TOP + 3));
    }
    if lives > MOST_ICONS {
        screen.text((end + 13, TOP), Pen::new(Font::Normal, Ink::WHITE), format_args!("×{lives}"));
    }
}
