//! Night and day: when the cabinet is open, when it dims, and what switching off does.

use std::fmt;

use jiff::civil::Time;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use upright_picture::within;

pub const MAX_DIM_MINUTES: i64 = 120;
const MINUTES_A_DAY: i64 = 24 * 60;

/// The `[hours]` table of the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hours {
    /// When the cabinet opens each day.
    pub opens: TimeOfDay,
    /// If it is the same as `opens`, the cabinet never closes.
    pub closes: TimeOfDay,
    /// Minutes of an untouched attract loop; 0 for never.
    #[serde(deserialize_with = "within::<_, _, 0, MAX_DIM_MINUTES>")]
    pub dim_after: u8,
    /// Whether SWITCH OFF, in a kiosk, powers the computer down.
    pub power_down: bool,
}

impl Hours {
    /// Whether a time is within opening hours, which may run past midnight.
    pub fn is_open_at(&self, time: Time) -> bool {
        let since_opening = |minute: i64| (minute - self.opens.0).rem_euclid(MINUTES_A_DAY);
        let now = i64::from(time.hour()) * 60 + i64::from(time.minute());
        self.opens == self.closes || since_opening(now) < since_opening(self.closes.0)
    }
}

/// Minutes since midnight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeOfDay(i64);

impl TimeOfDay {
    /// So many half hours on, round the clock.
    pub fn plus_half_hours(self, half_hours: i64) -> Self {
        Self(((self.0 / 30 + half_hours) * 30).rem_euclid(MINUTES_A_DAY))
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

impl Serialize for TimeOfDay {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimeOfDay {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // TOML has times of its own, without the quotes.
        let value = toml::Value::deserialize(from)?;
        let typed = value.as_str().map_or_else(|| value.to_string(), |text| text.replace(' ', ""));
        let text = if typed == "24:00" { "00:00" } else { &typed };
        let time =
            ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"].iter().find_map(|form| Time::strptime(form, text).ok());
        let time = time
            .ok_or_else(|| D::Error::custom(format!("expected a time such as \"21:30\", found {value}")))?;
        Ok(Self(i64::from(time.hour()) * 60 + i64::from(time.minute())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_hours(text: &str) -> Vec<i8> {
        let hours: Hours = toml::from_str(text).unwrap();
        (0..24).filter(|&hour| hours.is_open_at(Time::constant(hour, 0, 0, 0))).collect()
    }

    #[test]
    fn hours_may_run_past_midnight_and_be_typed_in_any_usual_way() {
        assert_eq!(open_hours("").len(), 24);
        assert_eq!(open_hours("opens = '9:00'\ncloses = '11:30'"), [9, 10, 11]);
        assert_eq!(open_hours("opens = '10 PM'\ncloses = 02:00:00"), [0, 1, 22, 23]);
        assert_eq!(open_hours("opens = '9:30pm'\ncloses = '24:00'"), [22, 23]);
        let refused = toml::from_str::<Hours>("opens = 9").unwrap_err();
        assert_eq!(refused.message(), "expected a time such as \"21:30\", found 9");
    }
}
