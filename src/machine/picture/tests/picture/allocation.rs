//! The final picture never touches the heap. This has a test program to itself, as it replaces the allocator.

use upright_board::{Dice, SECOND, Screen};
use upright_picture::Picture;

#[test]
fn colouring_and_limiting_allocate_nothing_after_the_first_frame() {
    for calm in [false, true] {
        let (mut screen, mut picture, mut dice) = (Screen::default(), Picture::default(), Dice::new(1));
        let mut rgba = vec![0; screen.slots().len() * 4];
        screen.calm = calm;
        picture.update(&screen);
        let heap = allocation_counter::measure(|| {
            for _ in 0..2 * SECOND {
                screen.slots_mut().fill_with(|| dice.roll() as u8);
                picture.update(&screen);
                picture.write_rgba(&mut rgba);
            }
        });
        assert_eq!(heap.count_total, 0, "calm: {calm}");
    }
}
