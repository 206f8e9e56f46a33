//! Passwords and tokens, of which the database holds only hashes.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};

/// Argon2id with 19 MiB and two passes. It takes tens of milliseconds.
pub(crate) fn hash_password(password: &str) -> anyhow::Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes())?.to_string())
}

pub(crate) fn password_matches(password: &str, hash: &str) -> bool {
    Argon2::default().verify_password(password.as_bytes(), hash).is_ok()
}

/// 256 random bits in hexadecimal.
pub(crate) fn new_token() -> anyhow::Result<String> {
    random::<32>().map(hex::encode)
}

/// A token cannot be guessed, so a fast hash is enough.
pub(crate) fn hash_token(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// Sixty random bits, in letters that are easy to read out and to enter with a stick.
pub(crate) fn new_password() -> anyhow::Result<String> {
    const LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    Ok(random::<12>()?.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect())
}

fn random<const N: usize>() -> anyhow::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}
