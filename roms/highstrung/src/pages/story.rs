//! The story, typed out at dusk as the gremlins march off with the rivets.

use upright_board::{Font, Ink, PAGE, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::{belt, show_rigger};
use crate::enemy::Kind;
use crate::view::art::{self, Look, Mood, Stance};
use crate::view::crew::{self, facing, stand};
use crate::view::light::{self, Hour};
use crate::view::{backdrop, signs, steel};

pub const FRAMES: u32 = 15 * SECOND;

const STORY: &str = "THE TALLEST TOWER IN TOWN OPENS TONIGHT.\n\
    BUT GREMLINS CAME IN WITH THE FOG,\n\
    AND THEY ARE PULLING OUT THE RIVETS.\n \n\
    THE WHOLE CREW RAN, EXCEPT GUS AND RED.\n\
    THEY WOULD HAVE RUN TOO,\n\
    BUT NEITHER CAN UNTIE THE KNOT.";

const BOARD: Rect = Rect::new(16, 14, 260, 110);
const FLOOR: i32 = 184;
const THIEVES: i32 = 6;
/// The frame at which the riggers set out after them.
const PURSUIT: i32 = 600;

pub fn draw(frame: u32, screen: &mut Screen) {
    light::set(Hour::Sunset, screen);
    backdrop::draw_sky(Hour::Sunset, -300, frame * 4, screen);
    signs::draw_panel(BOARD, screen);
    screen.caption(24, Font::Large, Ink::YELLOW, "TIED UP AT WORK");
    screen.typed((WIDTH / 2, 46), Pen::new(Font::Normal, Ink::WHITE).centred(), STORY, frame * 2 / 5);
    steel::draw_girder(Point::new(0, FLOOR), 19, screen);
    let now = frame as i32;
    let leader = Point::new(now * 3 / 5 - 10, FLOOR);
    stand(art::gaffer([Mood::Smug, Mood::Ranting][frame as usize / 20 % 2]), leader, facing(1), screen);
    for place in 0..THIEVES {
        let (feet, beat) = (leader - Point::new(36 + 24 * place, 0), frame + 5 * place as u32);
        stand(art::enemy(Kind::Gremlin, Look::walking(beat)), feet, facing(1), screen);
        screen.put(art::rivet(beat), feet - Point::new(0, 18 + (beat / 10 % 2) as i32));
    }
    let first = Point::new(PAGE.x - 20 + (now - PURSUIT) * 5 / 4, FLOOR);
    let second = first - Point::new(46, 0);
    crew::draw_rope([belt(first), belt(second)], 5, false, frame, screen);
    show_rigger(0, Stance::running(frame), first, 1, screen);
    show_rigger(1, Stance::running(frame + 7), second, 1, screen);
}
