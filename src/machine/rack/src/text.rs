//! Outside text, made fit for a screen, a terminal or a log.

use upright_printable::{is_unprintable, printable, shortened};

/// Five lines of the screen.
const MAX_LINE_LETTERS: usize = 220;
const MAX_QUOTED_LETTERS: usize = 70;

/// A stranger's message as one line of up to 220 letters, with nothing in it that a terminal acts on.
pub fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| is_unprintable(letter) || letter.is_whitespace());
    let letters =
        words.filter(|word| !word.is_empty()).flat_map(|word| [' '].into_iter().chain(word.chars()));
    letters.skip(1).take(MAX_LINE_LETTERS).collect()
}

/// A stranger's word in quotes, escaped, and cut short after 70 letters.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_LETTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A place, such as a path and a line, that is still recognisable: hidden letters are escaped, and a very
/// long one loses its middle.
pub(crate) fn place(text: &str) -> String {
    shortened(&printable(text), 2 * MAX_LINE_LETTERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_a_terminal_acts_on_comes_through() {
        let text = "a\x1b[2J\r\n\u{9b}b\u{202e}c";
        assert_eq!(one_line(text), "a [2J b c");
        assert_eq!(quoted(text), r#""a\u{1b}[2J\r\n\u{9b}b\u{202e}c""#);
        assert_eq!(place(text), r"a\u{1b}[2J\r\n\u{9b}b\u{202e}c");
    }

    #[test]
    fn long_text_is_cut_short_and_a_place_keeps_its_end() {
        let text = "é".repeat(100_000) + ", line 7";
        let lengths = [one_line(&text), quoted(&text), place(&text)].map(|shown| shown.chars().count());
        assert_eq!(lengths, [220, 75, 443]);
        assert!(place(&text).ends_with(", line 7"));
    }
}
