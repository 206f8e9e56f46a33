//! Runs the game from united.tsl, and checks that it plays as the two separate specifications do.

use upright_board::{Controls, Dice, Direction, Events, Point};

use super::collision::Terms as Meaning;
use super::{Cells, Chained, Command, Rules, World, keys, square};
use crate::game::{Game, Phase};
use crate::pilot::Pilot;

mod synthesized {
    include!(concat!(env!("OUT_DIR"), "/united.rs"));
}

impl Rules for synthesized::Controller {
    fn step(&mut self, turn: Option<Direction>, world: &World, cells: &mut Cells) {
        let [up, right, down, left] = keys(turn);
        let inputs = synthesized::Inputs { up, down, left, right, fruit_worth: world.fruit_worth };
        let Cells { head, length, score, apple, command } = *cells;
        let mut own = synthesized::Cells {
            head_x: head.x.into(),
            head_y: head.y.into(),
            length,
            score,
            apple,
            command,
        };
        Self::step(self, world, &inputs, &mut own);
        let synthesized::Cells { head_x, head_y, length, score, apple, command } = own;
        *cells = Cells { head: square(head_x, head_y), length, score, apple, command };
    }
}

/// Gives each named predicate, function and constant the meaning that it has in collision.tsl.
macro_rules! as_in_collision {
    ($($name:ident($($argument:ident),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: i64),*) -> $result {
            Meaning::$name(self, $(&$argument),*)
        })*
    };
}

impl synthesized::Terms for World<'_> {
    type Apple = Option<Point>;
    type Command = Command;

    fn at(&self, apple: &Option<Point>, x: i64, y: i64) -> bool {
        Meaning::at(self, apple, &x, &y)
    }

    as_in_collision! {
        wall(x, y) -> bool;
        body(x, y) -> bool;
        fruit(x, y) -> bool;
        last_square(x, y) -> bool;
        free_square(x, y) -> Option<Point>;
        carry_on() -> Command;
        eat() -> Command;
        feast() -> Command;
        win() -> Command;
        die() -> Command;
    }
}

/// Plays one game under both sets of rules, comparing every frame. Returns the commands that came up.
fn play_both(seed: u64, arcade: bool, mut player: impl FnMut(&Game<Chained>) -> Controls) -> Vec<Command> {
    let (mut chained, mut united) =
        (Game::new(seed, arcade), Game::<synthesized::Controller>::new(seed, arcade));
    let mut commands = Vec::new();
    while !chained.is_over() {
        let controls = player(&chained);
        let mut events = [Events::default(); 2];
        chained.frame(controls, &mut events[0]);
        united.frame(controls, &mut events[1]);
        assert_eq!(
            (chained.cells, &chained.field, chained.phase, events[0]),
            (united.cells, &united.field, united.phase, events[1]),
            "seed {seed}, frame {}",
            chained.frames
        );
        if !commands.contains(&chained.cells.command) {
            commands.push(chained.cells.command);
        }
    }
    assert!(matches!(united.phase, Phase::Crashed | Phase::Won));
    commands
}

#[test]
fn the_pilots_games_are_the_same() {
    let mut commands = Vec::new();
    for seed in 0..10 {
        let mut pilot = Pilot::default();
        commands.extend(play_both(seed, seed % 2 == 1, |game| pilot.fly(game)));
    }
    assert!([Command::Eat, Command::Feast, Command::Die].iter().all(|command| commands.contains(command)));
}

#[test]
fn games_of_random_keys_are_the_same() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mash =
            |_: &Game<Chained>| Controls::from_bits(if dice.chance(1, 6) { dice.roll() as u16 } else { 0 });
        assert!(play_both(seed, seed % 2 == 1, mash).contains(&Command::Die));
    }
}

#[test]
fn a_perfect_game_is_the_same() {
    assert!(play_both(1, false, crate::game::tests::tour).contains(&Command::Win));
}
