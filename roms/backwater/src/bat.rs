//! The bat. It returns shells, swats bugs and knocks mines away, but a swing at nothing leaves a boat open.

use upright_board::{Events, Fixed, Rect};

use crate::boat::Boat;
use crate::bug;
use crate::effect::Sight;
use crate::flotsam::Junk;
use crate::river;
use crate::shell::{Flight, Shell};
use crate::sounds::Sfx;
use crate::world::World;

/// Frames that the bat stays up, and frames after a miss before it can be raised again.
pub const UP: u32 = 15;
const RECOVERY: u32 = 14;
/// A press counts for this many frames, so that one made a little early is not lost.
const PRESS_BUFFER: u32 = 5;

/// How far it reaches in front of the lane, and above and below the boat.
pub const REACH: i32 = 22;
pub const HALF_SPAN: i32 = 16;
/// A mine is caught from this much farther off, since it comes at the bow.
pub const MINE_REACH: i32 = 7;

/// The slope of a return from the very end of the bat, and what holding the stick adds.
const EDGE_SLOPE: Fixed = Fixed::ratio(2, 5);
const STICK_SLOPE: Fixed = Fixed::ratio(1, 5);

/// While this many balls are in the air, the bat only blocks a shot. More could not be followed.
const MOST_BALLS: usize = 2;
const SWAT_MULTIPLIER: u32 = 4;
/// A mine flies off as a ball that has already been returned this often.
const MINE_RETURNS: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bat {
    /// Frames since the swing began.
    pub swing: Option<u32>,
    pub has_hit: bool,
    was_pressed: bool,
    buffered: u32,
}

impl Bat {
    pub fn is_up(self) -> bool {
        self.swing.is_some_and(|frames| frames < UP)
    }

    pub fn lowered(self) -> Self {
        Self { swing: None, ..self }
    }

    pub fn step(&mut self, is_pressed: bool, can_swing: bool, events: &mut Events) {
        let is_new_press = is_pressed && !self.was_pressed;
        self.buffered = if is_new_press { PRESS_BUFFER } else { self.buffered.saturating_sub(1) };
        self.was_pressed = is_pressed;
        let length = if self.has_hit { UP } else { UP + RECOVERY };
        self.swing = self.swing.map(|frames| frames + 1).filter(|&frames| frames < length);
        if self.buffered > 0 && can_swing && (self.swing.is_none() || self.has_hit) {
            (self.swing, self.has_hit, self.buffered) = (Some(0), false, 0);
            events.play(Sfx::Swing);
        }
    }
}

/// What a boat's bat covers while it is up.
pub fn area(boat: &Boat) -> Rect {
    Rect::around(river::in_front(boat.side, REACH / 2, boat.row).round(), REACH + 1, 2 * HALF_SPAN + 1)
}

/// Lets a side's bat, if it is up, hit all that it touches.
pub fn strike(world: &mut World, side: usize, events: &mut Events) {
    let boat = world.boats[side];
    if !boat.is_afloat() || !boat.bat.is_up() {
        return;
    }
    let area = area(&boat);
    for place in 0..world.shells.len() {
        let shell = world.shells[place];
        if river::side_ahead(shell.velocity) == side && shell.is_low() && area.overlaps(shell.area()) {
            let balls = world.shells.iter().filter(|shell| shell.flight == Flight::Ball).count();
            let can_return = shell.flight == Flight::Ball || balls < MOST_BALLS;
            world.shells[place] = if can_return {
                send_back(world, side, shell, events)
            } else {
                block(world, side, shell, events)
            };
        }
    }
    for place in 0..world.bugs.len() {
        let bug = world.bugs[place];
        if bug.is_solid() && area.overlaps(bug.area()) {
            bug::kill(world, place, side, SWAT_MULTIPLIER, events);
            world.boats[side].bat.has_hit = true;
            world.boats[side].deeds.swats += 1;
            events.play(Sfx::Swat);
        }
    }
    let is_mine_in_reach = |kind, mine: Rect| kind == Junk::Mine && area.inset(-MINE_REACH).overlaps(mine);
    if let Some(mine) = world.flotsam.iter_mut().find(|junk| is_mine_in_reach(junk.kind, junk.area())) {
        mine.is_gone = true;
        let shell = Shell { returns: MINE_RETURNS, ..Shell::shot(side, mine.at) };
        let ball = send_back(world, side, shell, events);
        world.shells.push(ball);
    }
}

fn block(world: &mut World, side: usize, shell: Shell, events: &mut Events) -> Shell {
    world.boats[side].bat.has_hit = true;
    world.effects.show(Sight::Sparks, shell.at);
    events.play(Sfx::Clink);
    Shell { is_gone: true, ..shell }
}

/// The ball that a shell becomes. Where it meets the bat, and the stick, set its slope.
fn send_back(world: &mut World, side: usize, shell: Shell, events: &mut Events) -> Shell {
    let boat = &mut world.boats[side];
    let off_centre = ((shell.at.y - boat.row) / HALF_SPAN).clamp(-Fixed::ONE, Fixed::ONE);
    let ball = shell.batted(side, off_centre * EDGE_SLOPE + STICK_SLOPE * boat.steering);
    boat.bat.has_hit = true;
    boat.deeds.returns += 1;
    boat.deeds.longest_rally = boat.deeds.longest_rally.max(ball.returns);
    world.longest_rally = world.longest_rally.max(ball.returns);
    world.effects.show(Sight::Return { heat: ball.heat() }, ball.at);
    events.play([Sfx::Bat2, Sfx::Bat4, Sfx::Bat8, Sfx::Bat16][ball.heat() as usize - 1]);
    ball
}
