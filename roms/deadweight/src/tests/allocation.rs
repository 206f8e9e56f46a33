//! Play never touches the heap. This has a test program to itself, as it replaces the allocator.

use upright_board::{Cartridge, SECOND, Screen, Setup};
use upright_testkit::{Player, Run};

use crate::Deadweight;

#[test]
fn piloting_stepping_and_drawing_allocate_nothing() {
    let setup = Setup::new(&Deadweight::info(), 1).in_mode("together").with("sector", 19).with("lives", 30);
    let (mut run, mut screen) = (Run::<Deadweight>::new(&setup, Player::Pilot), Screen::default());
    let mut play = |frames: u32| {
        allocation_counter::measure(|| {
            for _ in 0..frames {
                if run.frames == 9 * SECOND {
                    run.join();
                }
                run.step();
                screen.clear();
                run.game.draw(&mut screen);
            }
        })
    };
    assert!(play(1).count_total > 0, "the first frame loads the art, and the counter sees that");
    assert_eq!(play(150 * SECOND).count_total, 0);
    assert!(run.game.chapter() > 19 && run.scores()[1] > 0, "the play took in a join and a change of sector");
}
