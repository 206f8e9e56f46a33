//! Particles, the score line and the cast page.

use upright_board::{
    Burst, Cast, Ink, PAGE, Particles, PlayerScore, Pose, Record, Rect, Role, Screen, Sprite,
};

fn drawn(draw: impl FnOnce(&mut Screen)) -> Screen {
    let mut screen = Screen::default();
    draw(&mut screen);
    screen
}

fn count(screen: &Screen, ink: Ink) -> usize {
    screen.slots().iter().filter(|&&slot| slot == ink.number()).count()
}

#[test]
fn a_burst_cools_and_vanishes_and_the_oldest_gives_way() {
    const SPARKS: Burst = Burst::new(&[Ink::YELLOW, Ink::RED], 9, 20, 10);
    let mut particles = Particles::default();
    particles.score((50, 50), 100, Ink::GREEN);
    assert!(count(&drawn(|screen| particles.draw(screen, (0, 0))), Ink::GREEN) > 0);
    (0..32).for_each(|_| particles.burst((99, 99), SPARKS));
    let seen = [0, 5, 5].map(|frames| {
        (0..frames).for_each(|_| particles.step());
        let screen = drawn(|screen| particles.draw(screen, (0, 0)));
        [Ink::GREEN, Ink::YELLOW, Ink::RED].map(|ink| count(&screen, ink) > 0)
    });
    assert_eq!(seen, [[false, true, false], [false, false, true], [false; 3]]);
}

#[test]
fn the_score_line_shows_each_life_and_stays_in_its_area() {
    let icon = Sprite::from_fn(8, 8, |_| Some(Ink::RED));
    let player = |lives| PlayerScore::new(9_999_999, Ink::GREEN).lives(lives, &icon, Pose::PLAIN);
    let line = |screen: &mut Screen| {
        screen.record = Some(Record::new(500, None));
        screen.score_line(player(5), Some(player(99)), 0, "STAGE 1", 0);
    };
    assert_eq!(count(&drawn(line), Ink::RED), (5 + 1) * 64);
    assert!(drawn(line) == drawn(|screen| screen.clipped(Screen::SCORE_LINE, line)));
}

#[test]
fn a_cast_page_ends_with_every_role_in_its_row() {
    const CAST: Cast = Cast::new("CAST", &[Role::new("ONE", "1 POINT", "SMALL"); 3], [Ink::CYAN; 3]);
    let sprite = Sprite::from_fn(4, 4, |_| Some(Ink::RED));
    let row = Rect::new(PAGE.x, 170, PAGE.width, PAGE.bottom() - 170);
    let in_row = [0, CAST.frames() - 1].map(|frame| {
        count(&drawn(|screen| screen.clipped(row, |screen| CAST.draw(frame, screen, |_| &sprite))), Ink::RED)
    });
    assert_eq!(in_row, [16, 3 * 16]);
}
