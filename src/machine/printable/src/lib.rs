//! Makes text from files, cartridges and servers safe for a terminal or a log. It must not move the cursor,
//! retitle the window, hide or reorder what is round it, or run on for pages.

/// Whether a terminal would obey `letter`, hide it, or reorder the line for it, instead of showing it.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        )
}

fn escaped_with(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if is_unprintable(letter) {
            shown += &escape(letter);
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// `text` on one line, with each unprintable letter written as an escape, such as `\n` or `\u{1b}`.
pub fn printable(text: &str) -> String {
    escaped_with(text, |letter| letter.escape_default().to_string())
}

/// As [`printable`], but line feeds stay.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(printable)).join("\n")
}

/// One line of JSON with the same meaning, and no unprintable letter.
pub fn printable_json(json: &str) -> String {
    escaped_with(json, |letter| format!("\\u{:04x}", u32::from(letter)))
}

/// `text`, with `...` in place of its middle if it has more than `max_letters`.
pub fn shortened(text: &str, max_letters: usize) -> String {
    let mut letters = Vec::from_iter(text.chars());
    if letters.len() > max_letters {
        letters.splice(max_letters / 2..letters.len() - max_letters / 2, "...".chars());
    }
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_terminal_would_obey_is_escaped_and_the_rest_stays() {
        let text = "é\x1b[2J\r\n\u{9b}\u{202e}";
        assert_eq!(printable(text), r"é\u{1b}[2J\r\n\u{9b}\u{202e}");
        assert_eq!(printable_lines(text), "é\\u{1b}[2J\\r\n\\u{9b}\\u{202e}");
        assert_eq!(printable_json("\"é\x7f\u{2066}\""), r#""é\u007f\u2066""#);
        assert_eq!(printable(r#"C:\Zoë's "roms""#), r#"C:\Zoë's "roms""#);
    }

    #[test]
    fn long_text_loses_its_middle() {
        assert_eq!([shortened("ébcd", 4), shortened("ébcde", 4)], ["ébcd", "éb...de"]);
    }
}
