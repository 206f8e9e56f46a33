//! The title page: the logo hangs over the city, and two riggers clear a girder of gremlins.

use upright_board::{Angle, Font, Ink, Logo, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::{belt, show_rigger, show_victim};
use crate::enemy::{Kind, Leap};
use crate::view::art::{self, LOGO, Stance};
use crate::view::light::{self, Hour};
use crate::view::{backdrop, crew, steel};

pub const FRAMES: u32 = 8 * SECOND;
pub const LOGO_AREA: Rect = Rect::new(9, 20, 274, 64);

const GIRDER: Point = Point::new(34, 164);
const GANG: [Kind; 5] = [Kind::Gremlin, Kind::Jumper, Kind::Gremlin, Kind::Tinhead, Kind::Gremlin];
const GANG_LEFT: i32 = 106;
const GANG_PITCH: i32 = 20;
const PIVOT: Point = Point::new(64, GIRDER.y);
const VAULT: Leap =
    Leap { from: Point::new(84, GIRDER.y), to: Point::new(226, GIRDER.y), height: 44, frames: 64 };
/// The frames at which the second rigger vaults the gang, the first clamps, and both cheer.
const VAULTS: i32 = 150;
const CLAMPS: i32 = 250;
const CHEERS: i32 = 320;

pub fn draw(frame: u32, screen: &mut Screen) {
    light::set(Hour::Morning, screen);
    if frame >= Logo::MENU_FRAME {
        return screen.put(&LOGO, LOGO_AREA.centre());
    }
    backdrop::draw_sky(Hour::Morning, -220, frame * 6, screen);
    // It drops in on its rope and bounces to rest.
    let left = if screen.calm { 0 } else { (100 - frame as i32).max(0) };
    let bounce = (Angle::turns(frame as i32, 44).cos() * (left * left * left / 10_000)).round();
    screen.put(&LOGO, LOGO_AREA.centre() - Point::new(0, bounce));
    steel::draw_girder(GIRDER, 14, screen);
    draw_sweep(frame as i32, screen);
    if frame >= SECOND {
        screen.edged_text((WIDTH / 2, 92), Pen::new(Font::Bold, Ink::WHITE).centred(), "HANG IN THERE");
        screen.edged_text((WIDTH / 2, 190), Pen::new(Font::Bold, Ink::WHITE).centred(), "© 2026 UPRIGHT");
    }
}

fn draw_sweep(now: i32, screen: &mut Screen) {
    let (flier, is_taut) = (VAULT.at(now - VAULTS), (CLAMPS..CHEERS).contains(&now));
    for (place, kind) in (0..).zip(GANG) {
        let (feet, struck) = (Point::new(GANG_LEFT + place * GANG_PITCH, GIRDER.y), CLAMPS + 4 * place);
        show_victim(kind, feet, if feet.x < flier.x - 30 { 1 } else { -1 }, now, struck, screen);
        screen.floating_score(
            feet - Point::new(0, 20 + place % 2 * 8),
            100 << place,
            Ink::YELLOW,
            (now - struck) * 2 / 3,
        );
    }
    crew::draw_rope([belt(PIVOT), belt(flier)], if is_taut { 0 } else { 9 }, is_taut, now as u32, screen);
    let idle = |seat: i32| match now {
        CHEERS.. if (now / 15 + seat) % 2 == 0 => Stance::Cheer,
        CHEERS.. => Stance::Land,
        _ if (now + 40 * seat) % 90 < 8 => Stance::Blink,
        _ => Stance::Stand,
    };
    show_rigger(0, if is_taut { Stance::Clamp } else { idle(0) }, PIVOT, 1, screen);
    if (VAULTS..VAULTS + VAULT.frames).contains(&now) {
        screen.rotated(art::rigger(1, Stance::Tuck), belt(flier), Angle::turns(now / 3, 8));
    } else {
        show_rigger(1, idle(1), flier, if now < VAULTS { 1 } else { -1 }, screen);
    }
}
