//! Players and their tokens.

use serde::{Deserialize, Serialize};

/// Whether a new password may have this character. The cabinet's keyboard must offer every one.
pub fn can_be_typed(character: char) -> bool {
    matches!(character, ' '..='~')
}

/// A new player.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SignUp {
    /// A-Z, 0-9, `-`, `_`, `.` and single inner spaces. Unique in any letter case.
    #[cfg_attr(feature = "openapi", schema(min_length = 3, max_length = 16, example = "Ada L"))]
    pub name: String,
    /// The same characters. They are kept in capitals.
    #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 3, example = "AL"))]
    pub initials: String,
    /// Only characters that a stick can enter.
    #[cfg_attr(feature = "openapi", schema(min_length = 8, max_length = 128))]
    #[cfg_attr(feature = "openapi", schema(format = Password, example = "correct horse"))]
    pub password: String,
}

/// A request for a token.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LogIn {
    /// In any letter case.
    pub name: String,
    /// As it was chosen. One that the site made up may be in any letter case.
    #[cfg_attr(feature = "openapi", schema(format = Password))]
    pub password: String,
}

/// Someone with an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = User))]
pub struct Player {
    /// Outlasts a change of name, and is never given to another player.
    pub id: String,
    /// In the letter case in which it was typed.
    pub name: String,
    /// In capitals.
    pub initials: String,
}

/// Proof of a log-in.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Token {
    /// To be sent as `Authorization: Bearer TOKEN`.
    pub token: String,
    /// The player's id.
    pub id: String,
    /// The player's name.
    pub name: String,
    /// The player's initials.
    pub initials: String,
    /// When the token stops working.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub expires_at: jiff::Timestamp,
}
