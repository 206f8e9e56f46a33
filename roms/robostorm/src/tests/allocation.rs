//! Play never touches the heap. This has a test program to itself, as it replaces the allocator.

use upright_board::{Cartridge, SECOND, Screen, Setup};
use upright_testkit::{Player, Run};

use crate::Robostorm;

#[test]
fn piloting_stepping_and_drawing_allocate_nothing() {
    let mut setup = Setup::new(&Robostorm::info(), 1).with("wave", 38).with("lives", 20);
    setup.players = 2;
    let (mut run, mut screen) = (Run::<Robostorm>::new(&setup, Player::Pilot), Screen::default());
    let mut play = |frames: u32| {
        allocation_counter::measure(|| {
            for _ in 0..frames {
                run.step();
                screen.clear();
                run.game.draw(&mut screen);
            }
        })
    };
    assert!(play(1).count_total > 0, "the first frame loads the art, and the counter sees that");
    assert_eq!(play(180 * SECOND).count_total, 0);
    assert!(run.game.status()["wave"].as_u64() > Some(38), "the play took in a change of wave");
    // In the same test, since only the first to draw sees the art load.
    assert_eq!(allocations_of_a_game_that_a_second_player_joins(), 0);
}

fn allocations_of_a_game_that_a_second_player_joins() -> u64 {
    let setup = Setup::new(&Robostorm::info(), 1).in_mode("together").with("wave", 24);
    let (mut run, mut screen) = (Run::<Robostorm>::new(&setup, Player::Pilot), Screen::default());
    let allocated = allocation_counter::measure(|| {
        while !run.over() {
            if run.frames == 3 * SECOND {
                run.join();
            }
            run.step();
            screen.clear();
            run.game.draw(&mut screen);
        }
    });
    assert!(run.scores()[1] > 0);
    allocated.count_total
}
