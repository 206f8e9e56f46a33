//! The title page: the logo in a drift of rocks, and a tug with a gang on its tail.

use upright_board::{Angle, Dice, Font, Ink, Logo, PAGE, Point, Rect, SECOND, Screen, WIDTH};

use super::{HELD, LOOSE, show_rock, show_sky, show_tug};
use crate::enemy::{Enemy, Kind};
use crate::rock::Size;
use crate::view::actors;
use crate::view::art::LOGO;

pub const FRAMES: u32 = 8 * SECOND;

const CENTRE: Point = Point::new(WIDTH / 2, 66);
const ROCKS: u8 = 9;
const CHASE: [Kind; 7] =
    [Kind::Gnat, Kind::Gnat, Kind::Gnat, Kind::Foreman, Kind::Bulldog, Kind::Heron, Kind::Bailiff];

/// Where the title page draws the logo alone, for the menu.
pub const LOGO_AREA: Rect = Rect::new(26, 16, 239, 47);

pub fn draw(frame: u32, screen: &mut Screen) {
    if frame >= Logo::MENU_FRAME {
        return screen.put(&LOGO, LOGO_AREA.centre());
    }
    show_sky(frame * 2, screen);
    for shape in 0..ROCKS {
        let mut dice = Dice::new(u64::from(shape) + 40);
        let size = [Size::Pebble, Size::Stone, Size::Boulder][usize::from(shape / 3)];
        let x = (i32::from(shape) * 113 - frame as i32 * size.radius() / 24).rem_euclid(WIDTH + 30) - 15;
        show_rock(size, LOOSE, Point::new(x, dice.range(PAGE.y + 10..=90)), shape, frame, screen);
    }
    screen.materialise(&LOGO, CENTRE, frame);
    draw_chase(frame, screen);
    if frame >= SECOND {
        screen.caption(112, Font::Bold, Ink::WHITE, "THROW YOUR WEIGHT AROUND");
        screen.caption(190, Font::Bold, Ink::GREY, "© 2026 UPRIGHT");
    }
}

fn draw_chase(frame: u32, screen: &mut Screen) {
    let on_course = |behind: i32| {
        let x = frame as i32 * 5 / 4 - 50 - behind;
        let swing = Angle::turns(x, 190);
        (Point::new(x, 155 + (swing.sin() * 10).round()), Angle::degrees((swing.cos() * 18).round()))
    };
    let ((at, heading), (load, _)) = (on_course(0), on_course(-27));
    show_rock(Size::Boulder, HELD, load, 1, frame, screen);
    actors::draw_arc(at, load, frame, screen);
    show_tug(at, heading, true, frame, screen);
    for (place, kind) in (0..).zip(CHASE) {
        let (at, heading) = on_course(44 + place * 15 + place * place * 2);
        actors::draw_enemy(&Enemy { age: frame, ..Enemy::new(kind, at.into(), heading) }, at, screen);
    }
}
