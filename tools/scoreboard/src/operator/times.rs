//! Times as the operator types them.

use anyhow::{Context, ensure};
use jiff::civil::{Date, DateTime, Time};
use jiff::{Span, Timestamp, ToSpan, ZonedDateTime};

pub(super) const HELP: &str =
    "such as 23:00, 11pm, \"2026-12-31 23:00\", 2026-12-31 (that whole day), or +90m or +2d (from now)";
const DATE_LETTERS: usize = "2026-12-31".len();
const HALF_A_DAY_SECONDS: i64 = 12 * 60 * 60;

/// A time that may still lack its day, or its time of day.
#[derive(Clone, Copy)]
pub(super) enum Typed {
    Exact(Timestamp),
    Day(Date),
    Clock(Time),
}

impl Typed {
    /// A time with no offset is in the zone of `now`.
    pub(super) fn parse(text: &str, now: &ZonedDateTime) -> anyhow::Result<Self> {
        let typed =
            read(text.trim(), now).with_context(|| format!("{text:?} is not a time; give one {HELP}"))?;
        ensure!(typed.as_opening(now)? > 0, "{text:?} is too long ago");
        Ok(typed)
    }

    /// In Unix seconds, as are the others. A day opens at its start, and a clock time is the next one.
    pub(super) fn as_opening(self, now: &ZonedDateTime) -> anyhow::Result<i64> {
        match self {
            Self::Day(day) => seconds_at(day.to_datetime(Time::midnight()), now),
            _ => self.as_close(now.timestamp().as_second(), now),
        }
    }

    /// A day closes at its end, and a clock time is the first one after `after`.
    pub(super) fn as_close(self, after: i64, now: &ZonedDateTime) -> anyhow::Result<i64> {
        match self {
            Self::Exact(time) => Ok(time.as_second()),
            Self::Day(day) => seconds_at(day.tomorrow()?.to_datetime(Time::midnight()), now),
            Self::Clock(clock) => {
                let day = now.time_zone().to_datetime(crate::store::time(after)).date();
                match seconds_at(day.to_datetime(clock), now)? {
                    same_day if same_day > after => Ok(same_day),
                    _ => seconds_at(day.tomorrow()?.to_datetime(clock), now),
                }
            }
        }
    }

    /// The same, but a clock time is the one nearest to an event's present close, and after its opening.
    pub(super) fn as_new_close(
        self,
        opens_at: i64,
        closes_at: i64,
        now: &ZonedDateTime,
    ) -> anyhow::Result<i64> {
        self.as_close(opens_at.max(closes_at - HALF_A_DAY_SECONDS), now)
    }
}

fn seconds_at(local: DateTime, now: &ZonedDateTime) -> anyhow::Result<i64> {
    Ok(now.time_zone().to_timestamp(local)?.as_second())
}

fn read(text: &str, now: &ZonedDateTime) -> Option<Typed> {
    let exact = |local: DateTime| now.time_zone().to_timestamp(local).ok().map(Typed::Exact);
    if text.starts_with('+') {
        let span: Span = text.to_lowercase().parse().or_else(|_| text.parse()).ok()?;
        return Some(Typed::Exact(now.checked_add(span).ok()?.timestamp()));
    }
    if let Ok(time) = text.parse() {
        return Some(Typed::Exact(time));
    }
    let dated = text.split_at_checked(DATE_LETTERS).filter(|(day, _)| day.contains('-'));
    match dated.and_then(|(day, clock)| Some((day.parse::<Date>().ok()?, clock))) {
        Some((day, "")) => Some(Typed::Day(day)),
        Some((day, clock)) => match read_clock(clock.trim_start_matches(['T', 't'])) {
            Some((clock, days)) => exact(day.saturating_add(days.days()).to_datetime(clock)),
            None => exact(text.parse().ok()?),
        },
        None => read_clock(text).map(|(clock, _)| Typed::Clock(clock)).or_else(|| exact(text.parse().ok()?)),
    }
}

/// A time of day, and how many days later it falls: one for `24:00`.
fn read_clock(text: &str) -> Option<(Time, i64)> {
    let text: String = text.split_whitespace().collect();
    if text == "24:00" {
        return Some((Time::midnight(), 1));
    }
    ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"]
        .iter()
        .find_map(|form| Some((Time::strptime(form, &text).ok()?, 0)))
}

pub(super) fn show(seconds: i64, now: &ZonedDateTime) -> String {
    let time = crate::store::time(seconds).to_zoned_datetime(now.time_zone().clone());
    time.strftime("%a %F %R %Z").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn now() -> ZonedDateTime {
        "2026-10-31T20:30[America/New_York]".parse().unwrap()
    }

    fn typed(text: &str) -> Typed {
        Typed::parse(text, &now()).unwrap()
    }

    #[test]
    fn a_close_may_be_typed_in_any_usual_way() {
        let now = now();
        for (text, meant) in [
            ("23:00", "Sat 2026-10-31 23:00 EDT"),
            ("11pm", "Sat 2026-10-31 23:00 EDT"),
            ("11:30 PM", "Sat 2026-10-31 23:30 EDT"),
            ("24:00", "Sun 2026-11-01 00:00 EDT"),
            (" 9:05 ", "Sun 2026-11-01 09:05 EST"),
            ("20:30", "Sun 2026-11-01 20:30 EST"),
            ("2026-12-31", "Fri 2027-01-01 00:00 EST"),
            ("2026-12-31 24:00", "Fri 2027-01-01 00:00 EST"),
            ("2026-12-31 9:00", "Thu 2026-12-31 09:00 EST"),
            ("2026-12-31 11 pm", "Thu 2026-12-31 23:00 EST"),
            ("2026-12-31T23:00", "Thu 2026-12-31 23:00 EST"),
            ("2026-12-31T23:00:00Z", "Thu 2026-12-31 18:00 EST"),
            ("+90m", "Sat 2026-10-31 22:00 EDT"),
            ("+1H 30M", "Sat 2026-10-31 22:00 EDT"),
            ("+2d", "Mon 2026-11-02 20:30 EST"),
        ] {
            assert_eq!(
                show(typed(text).as_close(now.timestamp().as_second(), &now).unwrap(), &now),
                meant,
                "{text}"
            );
        }
        for text in [
            "",
            "25:00",
            "13pm",
            "11",
            "tonight",
            "+",
            "+99999999d",
            "2026-12-31 late",
            "1900-01-01",
            "é1-01-0é1",
        ] {
            assert!(Typed::parse(text, &now).is_err(), "{text}");
        }
    }

    #[test]
    fn a_new_close_is_the_nearest_to_the_old_one() {
        let now = now();
        let closes_at = typed("2026-10-31 20:00").as_opening(&now).unwrap();
        for (text, meant) in [("20:15", "Sat 2026-10-31 20:15 EDT"), ("0:30", "Sun 2026-11-01 00:30 EDT")] {
            assert_eq!(show(typed(text).as_new_close(0, closes_at, &now).unwrap(), &now), meant);
        }
    }
}
