//! Writing on the screen, without allocating: pass a string, a number or `format_args!`.

use std::fmt::{Display, Write};

use crate::figure::Figure;
use crate::{Font, Ink, Point, Rect, Screen, WIDTH};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Left,
    Centre,
    Right,
}

/// How to write: font, ink, and which part of the line the given x means.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub(crate) font: Font,
    pub(crate) ink: Ink,
    pub(crate) anchor: Anchor,
}

impl Pen {
    /// A pen whose x is the line's left edge.
    pub const fn new(font: Font, ink: Ink) -> Self {
        Self { font, ink, anchor: Anchor::Left }
    }

    /// x is the line's middle.
    pub const fn centred(self) -> Self {
        Self { anchor: Anchor::Centre, ..self }
    }

    /// x is just past the line's right edge.
    pub const fn right(self) -> Self {
        Self { anchor: Anchor::Right, ..self }
    }

    pub(crate) fn left_edge(self, x: i32, letters: impl FnOnce() -> usize) -> i32 {
        match self.anchor {
            Anchor::Left => x,
            Anchor::Centre => x - self.font.width(letters()) / 2,
            Anchor::Right => x - self.font.width(letters()),
        }
    }
}

/// Hands each piece of formatted text to a function.
struct Pieces<F>(F);

impl<F: FnMut(&str)> Write for Pieces<F> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        (self.0)(text);
        Ok(())
    }
}

fn for_pieces(text: &dyn Display, each: impl FnMut(&str)) {
    // `Pieces` never fails, and text that fails to format has simply ended.
    let _ = write!(Pieces(each), "{text}");
}

impl Screen {
    /// Writes one line, with its top at `at.y`.
    pub fn text(&mut self, at: impl Into<Point>, pen: Pen, text: impl Display) {
        self.write_line(at.into(), pen, &text);
    }

    /// As [`Self::text`], with a black edge, so that it can be read over anything.
    pub fn edged_text(&mut self, at: impl Into<Point>, pen: Pen, text: impl Display) {
        let at = at.into();
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.write_line(at + Point::new(x, y), Pen { ink: Ink::BLACK, ..pen }, &text);
        }
        self.write_line(at, pen, &text);
    }

    /// Writes one line in the middle of the screen's width.
    pub fn caption(&mut self, y: i32, font: Font, ink: Ink, text: impl Display) {
        self.text((WIDTH / 2, y), Pen::new(font, ink).centred(), text);
    }

    /// Writes the first `letters` characters of lines parted by `\n`, each where it will stand in the
    /// end, and a cursor after them: give `frame / 2` to have the text typed out.
    pub fn typed(&mut self, at: impl Into<Point>, pen: Pen, text: &str, letters: u32) {
        let (mut at, mut left) = (at.into(), letters as usize);
        for line in text.lines() {
            let length = line.chars().count();
            let x = pen.left_edge(at.x, || length);
            let end = line.char_indices().nth(left).map_or(line.len(), |(end, _)| end);
            self.write_piece(Point::new(x, at.y), pen, &line[..end]);
            if left < length {
                let cursor = Rect::new(x + left as i32 * pen.font.advance(), at.y, pen.font.width(1), 0);
                return self.fill(Rect { height: pen.font.line_height() * 3 / 4, ..cursor }, pen.ink);
            }
            left -= length;
            at.y += pen.font.line_height();
        }
    }

    fn write_line(&mut self, mut at: Point, pen: Pen, text: &dyn Display) {
        at.x = pen.left_edge(at.x, || {
            let mut count = 0;
            for_pieces(text, |piece| count += piece.chars().count());
            count
        });
        for_pieces(text, |piece| {
            self.write_piece(at, pen, piece);
            at.x += piece.chars().count() as i32 * pen.font.advance();
        });
    }

    fn write_piece(&mut self, at: Point, pen: Pen, text: &str) {
        self.draw(Figure::Text { at, font: pen.font, ink: pen.ink, text });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(screen: &Screen) -> (i32, i32) {
        let lit = |x: &i32| (0..20).any(|y| screen.ink_at((*x, y)) != Ink::BLACK);
        ((0..WIDTH).find(lit).unwrap(), (0..WIDTH).rfind(lit).unwrap() + 1)
    }

    #[test]
    fn a_right_pen_ends_where_it_is_told_and_is_as_wide_as_the_font_says() {
        for font in [Font::Small, Font::Normal, Font::Bold, Font::Large] {
            let mut screen = Screen::default();
            screen.text((200, 0), Pen::new(font, Ink::RED).right(), format_args!("H{}H", 12));
            assert_eq!(columns(&screen), (200 - font.width(4), 200), "{font:?}");
        }
    }

    #[test]
    fn text_typed_to_its_end_is_the_text_written() {
        let (mut typed, mut written) = (Screen::default(), Screen::default());
        let pen = Pen::new(Font::Normal, Ink::RED).centred();
        typed.typed((100, 0), pen, "ONE\nTHREE", 8);
        written.text((100, 0), pen, "ONE");
        written.text((100, 10), pen, "THREE");
        assert!(typed == written);
    }
}
