//! A game's picture at half size, sharing the sixteen slots with the menu around it.

use std::cmp::Reverse;

use upright_board::{HEIGHT, Ink, Point, Screen, WIDTH};

/// The inks that a screen with a preview may use. The rest go to the preview's commonest colours.
const MENU_INKS: [Ink; 8] =
    [Ink::BLACK, Ink::WHITE, Ink::YELLOW, Ink::CYAN, Ink::GREY, Ink::RED, Ink::NAVY, Ink::slot(15)];

/// Call this last: it needs the menu's colours to be set.
pub fn draw(game: &Screen, corner: Point, screen: &mut Screen) {
    let mut counts = [0_u32; 16];
    game.slots().iter().for_each(|slot| counts[usize::from(slot & 15)] += 1);
    let mut by_use: [usize; 16] = std::array::from_fn(|slot| slot);
    by_use.sort_by_key(|&slot| Reverse(counts[slot]));

    let fixed = MENU_INKS.map(|ink| screen.palette[ink]);
    let wanted =
        by_use.into_iter().map(|slot| game.palette.0[slot]).filter(|color| !fixed[..7].contains(color));
    for (ink, color) in (0..16).map(Ink::slot).filter(|ink| !MENU_INKS.contains(ink)).zip(wanted) {
        screen.palette[ink] = color;
    }
    // The cycling slot would make whatever is matched to it flicker.
    let steady = screen.palette.with(Ink::slot(15), screen.palette[Ink::BLACK]);
    let inks = game.palette.0.map(|color| steady.nearest(color.rgb()));
    let brightness = game.palette.0.map(|color| color.rgb().into_iter().map(u32::from).sum::<u32>());

    for (y, x) in (0..HEIGHT / 2).flat_map(|y| (0..WIDTH / 2).map(move |x| (y, x))) {
        // The brightest of four keeps shots and stars, which one of four would lose.
        let four =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| game.ink_at((2 * x + dx, 2 * y + dy)).number());
        let brightest = four.into_iter().map(usize::from).max_by_key(|&slot| brightness[slot]).unwrap_or(0);
        screen.plot(corner + Point::new(x, y), inks[brightest]);
    }
}
