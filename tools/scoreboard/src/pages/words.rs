//! Numbers, times and messages as the pages write them.

use upright_board::SECOND;

use crate::site::Site;

/// A message that begins with a small letter, as a sentence.
pub(super) fn sentence(detail: &str) -> String {
    let mut letters = detail.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{capital}{}.", letters.as_str())
}

/// `1 player`, `2 players`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// `1st`, `12th`, `23rd`.
pub(super) fn ordinal(number: u64) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub(super) fn duration(frames: u64) -> String {
    let seconds = frames / u64::from(SECOND);
    format!("{} min {} s", seconds / 60, seconds % 60)
}

/// As a clock shows it: `4:05` or `1:04:05`, and from two days up, `2 days`. event.js does the same.
pub(super) fn countdown(seconds: i64) -> String {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        1..48 => format!("{hours}:{minutes:02}:{seconds:02}"),
        _ => format!("{} days", hours / 24),
    }
}

/// `2026-12-26 23:00`, in the site's zone.
pub(super) fn local_time(site: &Site, time: jiff::Timestamp) -> String {
    site.store.zone.to_datetime(time).strftime("%F %R").to_string()
}

/// A cartridge's title, or its id if it has been taken out.
pub(super) fn game_title(site: &Site, id: &str) -> String {
    site.game(id).map_or_else(|_| id.into(), |rom| rom.info().title.clone())
}

/// When TODAY begins: `midnight UTC`, `midnight America/New_York`.
pub(super) fn midnight(site: &Site) -> String {
    format!("midnight {}", site.zone_name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teens_end_in_th() {
        let ranks = [1, 2, 3, 4, 11, 12, 13, 21, 31, 47, 102, 111].map(ordinal).join(" ");
        assert_eq!(ranks, "1st 2nd 3rd 4th 11th 12th 13th 21st 31st 47th 102nd 111th");
    }
}
