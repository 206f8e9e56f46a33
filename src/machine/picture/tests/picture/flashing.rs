//! The flash limiter, judged by the test kit's checker.

use upright_board::{Color, Cycle, Dice, HEIGHT, Ink, Rect, Screen, WIDTH};
use upright_picture::Picture;
use upright_testkit::{Breach, FlashChecker};

const FRAMES: u32 = 200;
const BLACK: Color = Color::new(0, 0, 0);
const WHITE: Color = Color::new(7, 7, 3);

/// Draws each frame on a clear screen, and gives `look` the screen and the final picture.
fn show(calm: bool, draw: impl Fn(&mut Screen, u32), mut look: impl FnMut(&Screen, &Picture)) {
    let (mut screen, mut picture) = (Screen::default(), Picture::default());
    screen.calm = calm;
    for frame in 0..FRAMES {
        screen.clear();
        draw(&mut screen, frame);
        picture.update(&screen);
        look(&screen, &picture);
    }
}

fn first_breach(calm: bool, draw: impl Fn(&mut Screen, u32)) -> Option<Breach> {
    let (mut checker, mut breach) = (FlashChecker::default(), None);
    show(calm, draw, |_, picture| breach = breach.or_else(|| checker.check(&picture.to_rgb()).err()));
    breach
}

#[track_caller]
fn assert_tamed(draw: impl Fn(&mut Screen, u32)) {
    assert!(first_breach(false, &draw).is_some(), "the attack does not break the rule");
    assert_eq!(first_breach(true, &draw), None);
}

#[track_caller]
fn assert_untouched(calm: bool, draw: impl Fn(&mut Screen, u32)) {
    show(calm, draw, |screen, picture| {
        assert!(picture.to_rgb() == screen.to_rgb(), "the picture was changed")
    });
}

fn strobe(area: Rect, colors: &[Color], hold: u32) -> impl Fn(&mut Screen, u32) {
    move |screen, frame| {
        screen.palette[Ink::RED] = colors[(frame / hold) as usize % colors.len()];
        screen.fill(area, Ink::RED);
    }
}

/// 24 figures of 8×12 that walk to the right, a pixel a frame.
fn walkers(screen: &mut Screen, frame: u32, spacing: i32) {
    for n in 0..24 {
        let (x, y) = (frame as i32 + n % 6 * spacing, 20 + n / 6 * (spacing + 4));
        screen.outline(Rect::new(x, y, 8, 12), 2, Ink::slot(1 + n as u8 % 9));
    }
}

#[test]
fn a_strobe_is_tamed_at_any_rate() {
    for hold in [1, 2, 5, 9] {
        assert_tamed(strobe(Screen::BOUNDS, &[BLACK, WHITE], hold));
    }
}

#[test]
fn a_strobe_between_two_bright_colours_is_tamed() {
    assert_tamed(strobe(Screen::BOUNDS, &[Color::new(0, 7, 0), WHITE], 2));
}

#[test]
fn a_strobe_in_small_steps_is_tamed() {
    assert_tamed(strobe(Screen::BOUNDS, &[0, 1, 2, 3, 2, 1].map(|green| Color::new(0, green, 0)), 1));
}

#[test]
fn red_flashes_are_tamed_though_their_luminance_hardly_moves() {
    assert_tamed(strobe(Screen::BOUNDS, &[BLACK, Color::new(2, 0, 0)], 1));
    assert_tamed(strobe(Screen::BOUNDS, &[Color::new(7, 0, 0), Color::new(0, 4, 0)], 3));
}

#[test]
fn a_strobe_between_red_and_another_hue_of_like_luminance_and_redness_is_tamed() {
    assert_tamed(strobe(Screen::BOUNDS, &[Color::new(2, 0, 0), Color::new(5, 0, 2)], 3));
    let dim_hues = [Color::new(1, 0, 0), BLACK, Color::new(0, 0, 1), BLACK];
    assert_tamed(strobe(Screen::BOUNDS, &dim_hues, 2));
}

#[test]
fn a_patch_just_over_the_limit_is_tamed_wherever_it_lies() {
    for (x, y) in [(0, 0), (1, 3), (WIDTH - 41, HEIGHT - 31)] {
        assert_tamed(strobe(Rect::new(x, y, 41, 31), &[BLACK, WHITE], 1));
    }
}

#[test]
fn two_patches_that_only_just_share_a_window_are_tamed() {
    // The first pair is too much only for the window of a small screen, and the second for a large one's.
    for (right, width, height) in [(87, 13, 75), (75, 8, 80)] {
        assert_tamed(|screen, frame| {
            for x in [3, right] {
                strobe(Rect::new(x, 7, width, height), &[BLACK, WHITE], 1)(screen, frame + x as u32);
            }
        });
    }
}

#[test]
fn turning_over_and_back_is_no_way_round_the_limiter() {
    let (mut screen, mut picture, mut checker) =
        (Screen::default(), Picture::default(), FlashChecker::default());
    screen.calm = true;
    screen.fill(Rect::new(0, 0, WIDTH, 100), Ink::WHITE);
    for frame in 0..FRAMES {
        picture.turn_over(frame % 2 == 0);
        picture.update(&screen);
        assert_eq!(checker.check(&picture.to_rgb()), Ok(()));
    }
}

#[test]
fn noise_is_tamed() {
    assert_tamed(|screen, frame| {
        let mut dice = Dice::new(frame.into());
        screen.slots_mut().fill_with(|| dice.roll() as u8);
    });
}

#[test]
fn scrolling_stripes_are_tamed() {
    for width in [1, 4, 9] {
        assert_tamed(|screen, frame| {
            for x in (0..WIDTH).filter(|x| (x + frame as i32) / width % 2 == 0) {
                screen.fill(Rect::new(x, 0, 1, HEIGHT), Ink::YELLOW);
            }
        });
    }
}

#[test]
fn random_attacks_are_tamed() {
    for seed in 0..12 {
        assert_tamed(|screen, frame| {
            let mut plan = Dice::new(seed);
            for slot in 1..16 {
                let colors: Vec<_> = (0..plan.range(2..=6)).map(|_| Color(plan.roll() as u8)).collect();
                let step = (frame + plan.below(60)) / (1 + plan.below(8));
                screen.palette[Ink::slot(slot)] = colors[step as usize % colors.len()];
                let x = plan.range(0..=150) + plan.range(-2..=2) * (frame as i32 % 50);
                let area = Rect::new(x, plan.range(0..=120), plan.range(8..=70), plan.range(8..=70));
                screen.fill(area, Ink::slot(slot));
            }
        });
    }
}

/// Every pixel of the patch has the same history, so one swing that is miscounted breaks the rule.
#[test]
fn random_runs_of_any_colours_are_tamed() {
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        // Little green and blue make for reds, pure and pale.
        let bits = dice.pick(&[0b1111_1111, 0b0101_1111, 0b0100_1111, 0b0100_1011]);
        let colors: Vec<_> = (0..FRAMES).map(|_| Color(dice.roll() as u8 & bits)).collect();
        assert_tamed(strobe(Rect::new(50, 50, 50, 50), &colors, 1 + dice.below(4)));
    }
}

#[test]
fn a_dense_horde_is_tamed_but_keeps_its_shapes() {
    let horde = |screen: &mut Screen, frame| walkers(screen, frame, 11);
    assert_tamed(horde);
    show(true, horde, |screen, picture| {
        let mut pixels = screen.slots().iter().zip(picture.colors());
        assert!(pixels.all(|(&slot, &color)| (slot == 0) == (color == BLACK)), "a trail or a hole");
    });
}

#[test]
fn the_picture_is_whole_again_a_second_after_an_attack() {
    let mut frames = 0..;
    let draw =
        |screen: &mut Screen, frame: u32| strobe(Screen::BOUNDS, &[BLACK, WHITE], 1)(screen, frame.min(99));
    show(true, draw, |screen, picture| {
        assert!(frames.next() < Some(99 + 60) || picture.to_rgb() == screen.to_rgb());
    });
}

#[test]
fn sprites_and_a_fast_flashing_border_pass_untouched() {
    assert_untouched(true, |screen, frame| {
        walkers(screen, frame, 50);
        screen.palette[Ink::slot(15)] = [WHITE, Color::new(3, 0, 0)][frame as usize % 2];
        screen.outline(Screen::BOUNDS, 3, Ink::slot(15));
    });
}

#[test]
fn calm_cycling_and_blinking_pass_untouched_at_any_size() {
    assert_untouched(true, |screen, frame| {
        screen.cycle(Ink::RED, Cycle::RAINBOW, frame);
        screen.fill(Screen::BOUNDS, Ink::RED);
        screen
            .fill(Rect::new(0, 0, WIDTH, 100), if screen.blink(frame, 1) { Ink::WHITE } else { Ink::BLACK });
    });
}

#[test]
fn faithful_flashing_is_left_alone() {
    assert_untouched(false, strobe(Screen::BOUNDS, &[BLACK, WHITE], 1));
}
