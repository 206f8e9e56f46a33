//! What a name, initials and a password may be. Names keep to letters that the cabinet can write.

use std::ops::RangeInclusive;
use std::str::FromStr;

pub(crate) const NAME_LETTERS: RangeInclusive<usize> = 3..=16;
pub(crate) const INITIALS_LETTERS: RangeInclusive<usize> = 1..=3;
pub(crate) const PASSWORD_LETTERS: RangeInclusive<usize> = 8..=128;

/// A player's name, in the letter case in which they typed it.
#[derive(Clone, Debug)]
pub struct Name(String);

/// Initials, in capitals.
#[derive(Clone, Debug)]
pub struct Initials(String);

impl Name {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for a name in any letter case.
    pub(crate) fn key(&self) -> String {
        self.0.to_ascii_uppercase()
    }
}

impl Initials {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        plain("a name", text, NAME_LETTERS).map(|name| Self(name.into()))
    }
}

impl FromStr for Initials {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        plain("initials", text, INITIALS_LETTERS).map(|initials| Self(initials.to_ascii_uppercase()))
    }
}

/// For a new password only: one that was stored with other characters still logs in.
pub(crate) fn check_password(password: &str) -> Result<(), String> {
    length("a password", password, PASSWORD_LETTERS)?;
    if password.chars().all(upright_protocol::can_be_typed) {
        Ok(())
    } else {
        Err("a password may have only A to Z, digits, spaces and plain punctuation, so that a stick can enter it"
            .into())
    }
}

/// Drops outer space, which a phone's keyboard adds unasked.
fn plain<'a>(what: &str, text: &'a str, letters: RangeInclusive<usize>) -> Result<&'a str, String> {
    let text = text.trim();
    length(what, text, letters)?;
    if text.contains("  ") || !text.chars().all(|c| c.is_ascii_alphanumeric() || " -_.".contains(c)) {
        return Err(format!("{what} may have only A-Z, 0-9, - _ . and single spaces"));
    }
    Ok(text)
}

fn length(what: &str, text: &str, letters: RangeInclusive<usize>) -> Result<(), String> {
    if letters.contains(&text.chars().count()) {
        Ok(())
    } else {
        Err(format!("{what} must be {} to {} characters long", letters.start(), letters.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cabinet_can_write_every_letter_of_a_name() {
        let allowed = (char::MIN..='\u{3000}').filter(|c| format!("A{c}A").parse::<Name>().is_ok());
        assert_eq!(allowed.inspect(|&c| assert!(upright_board::Font::has(c))).count(), 26 + 26 + 10 + 4);
    }

    #[test]
    fn outer_space_is_dropped_and_double_space_refused() {
        assert_eq!(" Ada L\r\n".parse::<Name>().unwrap().as_str(), "Ada L");
        assert_eq!("a l".parse::<Initials>().unwrap().as_str(), "A L");
        assert!("Ada  L".parse::<Name>().is_err());
        assert!("   ".parse::<Initials>().is_err());
    }

    #[test]
    fn a_password_has_8_to_128_characters_that_a_stick_can_enter() {
        let every_key: String = (' '..='~').collect();
        for good in ["12345678", &every_key, &"e".repeat(128)] {
            assert_eq!(check_password(good), Ok(()));
        }
        for bad in ["1234567", &"e".repeat(129), "mot de passé", "it\u{2019}s secret", "tab\tinside"] {
            assert!(check_password(bad).is_err(), "{bad}");
        }
    }
}
