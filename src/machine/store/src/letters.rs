//! Text in the letters that the cabinet's fonts have.

use upright_board::Font;

/// From the deunicode crate, in the order of the letters.
const SPELLINGS: &[(char, &str)] = include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// `text` with accents dropped, and Greek and Cyrillic spelled in Latin letters: `Café` becomes `Cafe`. Line breaks
/// become spaces, and what has no spelling becomes `?`.
pub fn fold_to_cabinet_letters(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.chars() {
        if Font::has(letter) {
            folded.push(letter);
        } else if letter.is_whitespace() {
            folded.push(' ');
        } else if !letter.is_control() {
            let place = SPELLINGS.binary_search_by_key(&letter, |&(known, _)| known);
            let spelling = place.map_or("?", |place| SPELLINGS[place].1);
            folded.extend(spelling.chars().filter(|&letter| Font::has(letter)));
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_out_in_the_fonts_letters() {
        for (typed, shown) in [
            ("Café Nord", "Cafe Nord"),
            ("Cafe\u{301}\tNord", "Cafe Nord"),
            ("Søren’s Straße – Łódź", "Soren's Strasse - Lodz"),
            ("Москва 東", "Moskva ?"),
            ("© 1982 ← ×2\x1b", "© 1982 ← ×2"),
        ] {
            assert_eq!(fold_to_cabinet_letters(typed), shown);
        }
        assert!(fold_to_cabinet_letters(&String::from_iter('\0'..='\u{3100}')).chars().all(Font::has));
    }
}
