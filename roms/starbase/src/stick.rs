//! Turns one push of the stick into one direction, however it wobbles, rolls or bounces.

use upright_board::{Controls, Direction};

/// Frames for which a push that starts on a diagonal may settle on one of its sides.
const SETTLE: u32 = 6;
/// Frames into a push during which a slip or a bounce is still part of it.
const SLOPPY: u32 = 12;
/// Frames at the centre that end a push whenever they come. One alone is a contact bouncing.
const RELEASE: u32 = 2;

#[derive(Clone, Debug)]
pub struct Stick {
    held: Controls,
    frames_centred: u32,
    frames_since_push: u32,
    /// The way that a push will go unless it settles on another.
    undecided: Option<Direction>,
}

impl Default for Stick {
    fn default() -> Self {
        Self { held: Controls::NONE, frames_centred: RELEASE, frames_since_push: 0, undecided: None }
    }
}

impl Stick {
    /// Takes this frame's controls, and gives a straight direction once for each push.
    pub fn push(&mut self, controls: Controls) -> Option<Direction> {
        let pointing = controls.movement();
        let held = pointing.map_or(Controls::NONE, Controls::moving);
        self.frames_since_push = self.frames_since_push.saturating_add(1);
        let ready = self.frames_centred >= RELEASE || self.frames_since_push >= SLOPPY;
        if let Some(direction) = pointing.filter(|_| ready && !held.has(self.held)) {
            self.frames_since_push = 0;
            self.undecided = Direction::of(direction.step().x, 0).or(pointing);
        }
        self.held = held;
        self.frames_centred = if held.is_empty() { self.frames_centred.saturating_add(1) } else { 0 };
        match pointing {
            Some(straight) if Direction::STRAIGHT.contains(&straight) => self.undecided.take().and(pointing),
            Some(_) if self.frames_since_push < SETTLE => None,
            _ => self.undecided.take(),
        }
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;

    fn pushes(script: &[(usize, Option<Direction>)]) -> Vec<Direction> {
        let mut stick = Stick::default();
        let frames = script.iter().chain(&[(30, None)]).flat_map(|&(frames, held)| vec![held; frames]);
        frames.filter_map(|held| stick.push(held.map_or(Controls::NONE, Controls::moving))).collect()
    }

    #[test]
    fn holding_does_not_repeat() {
        assert_eq!(pushes(&[(600, Some(Up))]), [Up]);
    }

    #[test]
    fn a_roll_round_the_gate_is_one_push() {
        assert_eq!(pushes(&[(20, Some(Right)), (20, Some(UpRight)), (20, Some(Up))]), [Right]);
    }

    #[test]
    fn a_diagonal_goes_the_way_it_settles_or_else_sideways() {
        assert_eq!(pushes(&[(3, Some(UpRight)), (9, Some(Up))]), [Up]);
        assert_eq!(pushes(&[(1, Some(UpRight))]), [Right]);
        assert_eq!(pushes(&[(40, Some(DownLeft)), (9, Some(Down))]), [Left]);
    }

    #[test]
    fn a_bounce_or_a_spring_back_is_not_a_push() {
        assert_eq!(pushes(&[(2, Some(Up)), (1, None), (4, Some(Up))]), [Up]);
        assert_eq!(pushes(&[(4, Some(Up)), (1, None), (1, Some(Down))]), [Up]);
    }

    #[test]
    fn quick_taps_and_clean_changes_of_direction_all_count() {
        assert_eq!(pushes(&[(1, Some(Up)), (2, None), (1, Some(Up))]), [Up, Up]);
        assert_eq!(pushes(&[(29, Some(Up)), (1, None), (30, Some(Up)), (30, Some(Left))]), [Up, Up, Left]);
    }
}
