//! All that is round the field: the wall, scores, lives, and the wave's number and name.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen, WIDTH};

use super::art;
use super::colors::{self, PLASMA, WALL};
use crate::actor::FIELD;
use crate::effect::Sight;
use crate::game::{Phase, Robostorm};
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
    for turn in 0..=usize::from(game.two_players) {
        draw_player(game, turn, screen);
    }
    let wave = game.player().wave;
    screen.caption(TOP, Font::Normal, Ink::WHITE, format_args!("WAVE {wave}"));
    screen.text((WALLS.x + 1, BOTTOM), Pen::new(Font::Normal, Ink::GREY), Wave::numbered(wave).title);
    if !game.arena.humans.is_empty() {
        let (pen, worth) = (Pen::new(Font::Normal, Ink::GREY).right(), human::worth(game.arena.rescues));
        screen.text((WALLS.right() - 1, BOTTOM), pen, format_args!("RESCUE {worth}"));
    }
}

fn draw_player(game: &Robostorm, turn: usize, screen: &mut Screen) {
    let (player, end, is_up) = (&game.players[turn], SCORE_ENDS[turn], turn == game.turn);
    // Grey turns dark red with the rest of the picture at the end, when both scores matter.
    let waiting = if game.phase == Phase::Over { Ink::WHITE } else { Ink::GREY };
    let pen = Pen::new(Font::Bold, if is_up { PLASMA } else { waiting }).right();
    screen.text((end, TOP), pen, format_args!("{:02}", player.score));
    let just_won =
        is_up && game.extra_life_at.is_some_and(|then| game.frames.wrapping_sub(then) < CELEBRATION);
    let glowing = (just_won && screen.blink(game.frames, 6)).then(|| art::spare_life().tinted(PLASMA));
    let icons = if player.lives > MOST_ICONS { 1 } else { player.lives };
    for icon in 0..i32::from(icons) {
        glowing
            .as_ref()
            .unwrap_or(art::spare_life())
            .draw(screen, Point::new(end + 8 + icon * ICON_PITCH, TOP + 3));
    }
    if player.lives > MOST_ICONS {
        screen.text((end + 13, TOP), Pen::new(Font::Normal, Ink::WHITE), format_args!("×{}", player.lives));
    }
}
