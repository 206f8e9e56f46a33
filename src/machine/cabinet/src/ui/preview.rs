//! A game's picture at half size, and its logo, in the slots that the screen around them leaves free.

use std::array;

use upright_board::{Color, HEIGHT, Ink, Palette, Point, Rect, SECOND, Screen, WIDTH};

use super::widgets::GLOW;

/// The colours are chosen again this often. More often, and they would flicker.
const FRAMES_PER_PALETTE: u32 = 2 * SECOND;
/// A logo's pixel counts as this many of the game's, which is shown at a quarter of its area.
const LOGO_WEIGHT: u64 = 12;

pub struct Preview {
    /// The inks of the screen around it, which keep their standard colours.
    reserved: &'static [Ink],
    game: Screen,
    /// The page that the logo is on, and its area there.
    logo: Option<(Screen, Rect)>,
    palette: Palette,
    frames_until_choice: u32,
}

impl Preview {
    pub fn new(reserved: &'static [Ink]) -> Self {
        Self {
            reserved,
            game: Screen::default(),
            logo: None,
            palette: Palette::STANDARD,
            frames_until_choice: 0,
        }
    }

    /// `draw_title` draws a frame of the title page.
    pub fn set_logo<E>(
        &mut self,
        logo: Option<upright_board::Logo>,
        draw_title: impl FnOnce(u32, &mut Screen) -> Result<(), E>,
    ) -> Result<(), E> {
        self.logo = None;
        if let Some(logo) = logo {
            let mut page = Screen::default();
            draw_title(logo.frame, &mut page)?;
            self.logo = Some((page, logo.area));
        }
        Ok(())
    }

    /// Call it when another game is to be shown.
    pub fn choose_colors_anew(&mut self) {
        self.frames_until_choice = 0;
    }

    /// The screen to draw this frame's game on, at full size.
    pub fn blank_game(&mut self, calm: bool) -> &mut Screen {
        self.game.calm = calm;
        self.game.clear();
        &mut self.game
    }

    /// Sets the free slots of `screen`, and draws the middle of the game in `area`.
    pub fn draw_game(&mut self, area: Rect, screen: &mut Screen) {
        let mut counts = [0_u64; 16];
        self.game.slots().iter().step_by(3).for_each(|slot| counts[usize::from(slot & 15)] += 3);
        if self.frames_until_choice == 0 {
            self.choose_colors(counts);
            self.frames_until_choice = FRAMES_PER_PALETTE;
        }
        self.frames_until_choice -= 1;
        self.free_inks().for_each(|ink| screen.palette[ink] = self.palette[ink]);

        let (inks, width) = (self.inks_for(&self.game), WIDTH as usize);
        let top = (HEIGHT / 2 - area.height) as usize;
        let pairs_of_rows = self.game.slots()[top * width..].chunks(2 * width).take(area.height as usize);
        for (y, rows) in (area.y as usize..).zip(pairs_of_rows) {
            let line = &mut screen.slots_mut()[y * width + area.x as usize..][..width / 2];
            for (x, pixel) in line.iter_mut().enumerate() {
                // The rarest of four keeps shots and stars, which one of four would lose.
                let four =
                    [2 * x, 2 * x + 1, width + 2 * x, width + 2 * x + 1].map(|at| usize::from(rows[at] & 15));
                *pixel = inks[four.into_iter().min_by_key(|&slot| counts[slot]).unwrap_or(0)].number();
            }
        }
    }

    /// Says whether there is a logo. Call it after [`Self::draw_game`].
    pub fn draw_logo(&self, middle: Point, screen: &mut Screen) -> bool {
        let Some((page, area)) = &self.logo else { return false };
        let (inks, shift) = (self.inks_for(page), middle - area.centre());
        points_in(*area).for_each(|at| screen.plot(at + shift, inks[usize::from(page.ink_at(at).number())]));
        true
    }

    fn free_inks(&self) -> impl Iterator<Item = Ink> + use<> {
        let reserved = self.reserved;
        (0..16).map(Ink::slot).filter(move |ink| !reserved.contains(ink))
    }

    fn inks_for(&self, picture: &Screen) -> [Ink; 16] {
        picture.palette.0.map(|color| self.palette.nearest(color.rgb()))
    }

    /// Gives each free slot the colour that is most missed: far from those so far, and on many pixels.
    fn choose_colors(&mut self, counts: [u64; 16]) {
        let mut wanted = Vec::from_iter(self.game.palette.0.into_iter().zip(counts));
        if let Some((page, area)) = &self.logo {
            let mut counts = [0; 16];
            points_in(*area).for_each(|at| counts[usize::from(page.ink_at(at).number())] += LOGO_WEIGHT);
            wanted.extend(page.palette.0.into_iter().zip(counts));
        }
        // Until they are chosen, and the cycling slot for good, the slots are black, so that nothing is matched to them.
        let is_steady = |ink: Ink| self.reserved.contains(&ink) && ink != GLOW;
        let standard =
            |slot: usize| Some(Ink::slot(slot as u8)).filter(|&ink| is_steady(ink)).unwrap_or(Ink::BLACK);
        let mut palette = Palette(array::from_fn(|slot| Palette::STANDARD[standard(slot)]));
        for ink in self.free_inks() {
            let loss = |&&(color, pixels): &&(Color, u64)| {
                distance(color, palette[palette.nearest(color.rgb())]) * pixels.isqrt()
            };
            palette[ink] = wanted.iter().max_by_key(loss).map_or(Color::default(), |&(color, _)| color);
        }
        self.palette = palette;
    }
}

fn points_in(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

fn distance(one: Color, other: Color) -> u64 {
    one.rgb().into_iter().zip(other.rgb()).map(|(one, other)| u64::from(one.abs_diff(other))).sum()
}
