//! Play never touches the heap. This has a test program to itself, as it replaces the allocator.

use upright_board::{Cartridge, SECOND, Screen, Setup};
use upright_highstrung::Highstrung;
use upright_testkit::{Player, Run};

#[test]
fn piloting_stepping_and_drawing_allocate_nothing() {
    let setup = Setup::new(&Highstrung::info(), 1).with("stage", 19).with("lives", 60);
    let (mut run, mut screen) = (Run::<Highstrung>::new(&setup, Player::Pilot), Screen::default());
    let mut play = |frames: u32| {
        allocation_counter::measure(|| {
            for _ in 0..frames {
                if run.frames == 20 * SECOND {
                    run.join();
                }
                run.step();
                if run.frames % 7 == 1 {
                    screen.clear();
                    run.game.draw(&mut screen);
                }
            }
        })
    };
    assert!(play(1).count_total > 0, "the first frame loads the art, and the counter sees that");
    assert_eq!(play(140 * SECOND).count_total, 0);
    assert!(
        run.game.chapter() > 20 && run.scores()[1] > 0,
        "the play took in a join, the Gaffer and a new tower"
    );
}
