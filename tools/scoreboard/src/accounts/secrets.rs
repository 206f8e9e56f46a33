//! Passwords and tokens, of which the database holds only hashes.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};

/// Easy to read out and to enter with a stick.
const GENERATED_LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const GENERATED_LENGTH: usize = 12;

/// Argon2id with 19 MiB and two passes. It takes tens of milliseconds.
pub(crate) fn hash_password(password: &str) -> anyhow::Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes())?.to_string())
}

/// A password of the form that [`new_password`] gives matches in any letter case, because the cabinet
/// shows small letters as capitals.
pub(crate) fn password_matches(password: &str, hash: &str) -> bool {
    let matches = |password: &str| Argon2::default().verify_password(password.as_bytes(), hash).is_ok();
    let capitals = password.to_ascii_uppercase();
    let may_be_generated = capitals.len() == GENERATED_LENGTH
        && capitals.bytes().all(|letter| GENERATED_LETTERS.contains(&letter));
    matches(password) || (may_be_generated && capitals != password && matches(&capitals))
}

/// 128 random bits in hexadecimal.
pub(crate) fn new_player_id() -> anyhow::Result<String> {
    random::<16>().map(hex::encode)
}

/// 256 random bits in hexadecimal.
pub(crate) fn new_token() -> anyhow::Result<String> {
    random::<32>().map(hex::encode)
}

/// 53 random bits, which JavaScript can hold in a number.
pub(crate) fn new_number() -> anyhow::Result<u64> {
    Ok(u64::from_le_bytes(random()?) >> 11)
}

/// Eight consonants, as RFC 8628 suggests: they spell no word, and none looks like a digit.
pub(crate) fn new_short_code() -> anyhow::Result<String> {
    const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
    let (mut number, mut code) = (new_number()?, String::new());
    for _ in 0..8 {
        code.push(char::from(LETTERS[(number % 20) as usize]));
        number /= 20;
    }
    Ok(code)
}

/// A token cannot be guessed, so a fast hash is enough.
pub(crate) fn hash_token(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// Sixty random bits.
pub(crate) fn new_password() -> anyhow::Result<String> {
    let letter = |byte: u8| char::from(GENERATED_LETTERS[usize::from(byte) % GENERATED_LETTERS.len()]);
    Ok(random::<GENERATED_LENGTH>()?.into_iter().map(letter).collect())
}

fn random<const N: usize>() -> anyhow::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}
