//! The cabinet's letters. Small letters are drawn as capitals, and unknown characters as `?`.

/// A size and weight of letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 3×5, in a cell of 4×7.
    Small,
    /// 5×7, in a cell of 6×10.
    Normal,
    /// 7×7 with thick uprights, in a cell of 8×10.
    Bold,
    /// The bold letters at twice the size: 14×14, in a cell of 16×18.
    Large,
}

impl Font {
    /// Pixels from one letter's left edge to the next's.
    pub const fn advance(self) -> i32 {
        match self {
            Self::Small => 4,
            Self::Normal => 6,
            Self::Bold => 8,
            Self::Large => 16,
        }
    }

    /// Pixels from one line's top to the next's.
    pub const fn line_height(self) -> i32 {
        match self {
            Self::Small => 7,
            Self::Normal | Self::Bold => 10,
            Self::Large => 18,
        }
    }

    /// The width in pixels of a line of this many letters.
    pub const fn width(self, letters: usize) -> i32 {
        let gap = if matches!(self, Self::Large) { 2 } else { 1 };
        if letters == 0 { 0 } else { letters as i32 * self.advance() - gap }
    }

    /// Whether there is a letter for `character`: printable ASCII, and `← ↑ → ↓ © ×`.
    pub fn has(character: char) -> bool {
        index(character).is_some()
    }

    /// The rows of a letter from the top, with the leftmost pixel in the lowest bit.
    pub(crate) fn rows(self, character: char) -> [u8; 7] {
        let glyph = index(character).or(index('?')).unwrap_or_default();
        match self {
            Self::Small => SMALL[glyph],
            Self::Normal => NORMAL[glyph],
            Self::Bold | Self::Large => BOLD[glyph],
        }
    }
}

/// Where a character is in the font files: ASCII without the small letters, then the signs.
fn index(character: char) -> Option<usize> {
    const SIGNS: [char; 6] = ['←', '↑', '→', '↓', '©', '×'];
    match character.to_ascii_uppercase() {
        early @ ' '..='`' => Some(early as usize - 32),
        late @ '{'..='~' => Some(late as usize - 32 - 26),
        other => SIGNS.iter().position(|&sign| sign == other).map(|place| 69 + place),
    }
}

const GLYPHS: usize = 75;
const NORMAL: [[u8; 7]; GLYPHS] = parse(include_bytes!("../art/font-5x7.txt"), 5, 7);
const BOLD: [[u8; 7]; GLYPHS] = parse(include_bytes!("../art/font-7x7.txt"), 7, 7);
const SMALL: [[u8; 7]; GLYPHS] = parse(include_bytes!("../art/font-3x5.txt"), 3, 5);

/// Reads letters drawn in `#` and `.`, fifteen side by side. Every other byte is layout.
const fn parse(art: &[u8], width: usize, height: usize) -> [[u8; 7]; GLYPHS] {
    const SIDE_BY_SIDE: usize = 15;
    let mut glyphs = [[0; 7]; GLYPHS];
    let (mut byte, mut dots) = (0, 0);
    while byte < art.len() {
        if matches!(art[byte], b'#' | b'.') {
            let (line, column) = (dots / (width * SIDE_BY_SIDE), dots % (width * SIDE_BY_SIDE));
            let lit = (art[byte] == b'#') as u8;
            glyphs[line / height * SIDE_BY_SIDE + column / width][line % height] |= lit << (column % width);
            dots += 1;
        }
        byte += 1;
    }
    assert!(dots == GLYPHS * width * height, "a letter has too many or too few dots");
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_letters_or_digits_look_the_same() {
        for font in [Font::Small, Font::Normal, Font::Bold] {
            let shapes: std::collections::BTreeSet<_> =
                ('A'..='Z').chain('0'..='9').map(|c| font.rows(c)).collect();
            assert_eq!(shapes.len(), 36, "{font:?}");
        }
    }

    #[test]
    fn small_letters_are_capitals_and_strangers_are_question_marks() {
        assert_eq!(Font::Normal.rows('q'), Font::Normal.rows('Q'));
        assert_eq!(Font::Normal.rows('é'), Font::Normal.rows('?'));
    }
}
