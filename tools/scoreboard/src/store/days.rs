//! Days in the site's time zone, numbered from 1 January 1970.

use anyhow::Context;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use sqlx::AnyPool;
use upright_protocol::Period;

use super::{Store, boards, now, time};

/// The `day` of an all-time best.
pub(super) const ALL_TIME: i64 = -1;
const DAY_ZERO: Date = date(1970, 1, 1);

impl Store {
    /// The `day` of the bests that a period's table shows.
    pub(crate) fn day(&self, period: Period) -> i64 {
        match period {
            Period::All => ALL_TIME,
            Period::Today => day_of(now(), &self.zone),
        }
    }

    /// Such as `UTC` or `America/New_York`.
    pub(crate) fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    /// If the site last ran in another zone, works out today's bests anew, and moves the daily challenge's close.
    /// No table shows an earlier day.
    pub(crate) async fn apply_time_zone(&self) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        let last: String = sqlx::query_scalar("SELECT time_zone FROM site").fetch_one(&mut *change).await?;
        if last == self.zone_name() {
            return change.rollback().await;
        }
        sqlx::query("UPDATE site SET time_zone = $1").bind(self.zone_name()).execute(&mut *change).await?;
        self.carry_daily_over(&mut change, day_of(now(), &TimeZone::get(&last).unwrap_or(TimeZone::UTC)))
            .await?;
        boards::clear(&mut change, "day/").await?;
        let today = sqlx::query("SELECT * FROM scores WHERE uploaded_at >= $1 ORDER BY id");
        for row in today.bind(midnight(self.day(Period::Today), &self.zone)).fetch_all(&mut *change).await? {
            boards::offer(&mut change, &row, &self.zone, |board| board.starts_with("day/")).await?;
        }
        change.commit().await
    }
}

pub(super) async fn stored_zone(readers: &AnyPool) -> anyhow::Result<TimeZone> {
    let name: String = sqlx::query_scalar("SELECT time_zone FROM site").fetch_one(readers).await?;
    TimeZone::get(&name).with_context(|| format!("this machine does not know the site's time zone, {name}"))
}

/// The day of a time in Unix seconds.
pub(super) fn day_of(seconds: i64, zone: &TimeZone) -> i64 {
    number_of(zone.to_datetime(time(seconds)).date())
}

/// The first second of a day. A day on which clocks change is not 24 hours.
pub(crate) fn midnight(day: i64, zone: &TimeZone) -> i64 {
    let midnight = date_of(day).to_zoned_datetime(zone.clone());
    midnight.map_or(i64::MAX, |midnight| midnight.timestamp().as_second())
}

pub(crate) fn date_of(day: i64) -> Date {
    DAY_ZERO.saturating_add(day.days())
}

pub(crate) fn number_of(date: Date) -> i64 {
    (date - DAY_ZERO).get_days().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn second(text: &str) -> i64 {
        text.parse::<jiff::Timestamp>().unwrap().as_second()
    }

    #[test]
    fn today_in_new_york_lasts_until_its_own_midnight() {
        let zone = TimeZone::get("America/New_York").unwrap();
        let day = |text| day_of(second(text), &zone);
        assert_eq!(day("2026-12-25T00:00-05:00"), day("2026-12-25T23:59:59-05:00"));
        assert_eq!(day("2026-12-25T00:00-05:00") + 1, day("2026-12-26T00:00-05:00"));
    }

    #[test]
    fn days_in_utc_have_the_numbers_that_the_first_release_stored() {
        let noon = second("2026-12-25T12:00Z");
        assert_eq!(day_of(noon, &TimeZone::UTC), noon / 86_400);
    }

    #[test]
    fn a_days_bounds_hold_just_that_day_when_clocks_change() {
        // Havana changes its clocks at midnight, and Lord Howe by half an hour.
        for name in ["America/New_York", "America/Havana", "Australia/Lord_Howe", "Pacific/Kiritimati"] {
            let zone = TimeZone::get(name).unwrap();
            let first = day_of(second("2026-01-01T12:00Z"), &zone);
            for day in first..first + 365 {
                let (from, until) = (midnight(day, &zone), midnight(day + 1, &zone));
                let days = [from - 1, from, until - 1, until].map(|second| day_of(second, &zone));
                assert_eq!(days, [day - 1, day, day, day + 1], "{name}");
            }
        }
    }
}
