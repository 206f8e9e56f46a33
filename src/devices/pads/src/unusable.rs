//! Devices on Linux that look like pads or encoders and cannot be played on, with what to do about each.

use std::fmt::{self, Display};
use std::fs;
use std::ops::Range;

use crate::identity::{BTN_DIGI, BTN_JOYSTICK, BTN_TRIGGER_HAPPY, attribute};

/// `BTN_0` and on, a joystick's and a gamepad's buttons, and the extra ones.
const PAD_BUTTONS: [Range<u32>; 3] =
    [0x100..0x110, BTN_JOYSTICK..BTN_DIGI, BTN_TRIGGER_HAPPY..BTN_TRIGGER_HAPPY + 40];
/// What pens, touch pads and touch screens have.
const TOUCH_BUTTONS: Range<u32> = BTN_DIGI..BTN_DIGI + 16;

/// A device that is plugged in and not found. It displays as its name, the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unusable {
    name: String,
    node: String,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// With its USB ids, in hexadecimal.
    Untagged {
        vendor: String,
        product: String,
    },
    TooFewAxes,
    NoAccess,
}

/// Every device that looks like a pad, found or not, with the likely cause if it is not.
pub(crate) fn pad_like_devices() -> Vec<Unusable> {
    let entries = fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut events: Vec<_> = names.filter(|name| name.starts_with("event")).collect();
    events.sort();
    events.iter().filter_map(|event| examine(event)).collect()
}

fn examine(event: &str) -> Option<Unusable> {
    let node = format!("/dev/input/{event}");
    let buttons = set_bits(&attribute(&node, "capabilities/key")?);
    let axes = set_bits(&attribute(&node, "capabilities/abs")?);
    let has_any = |range: &Range<u32>| buttons.iter().any(|button| range.contains(button));
    if !PAD_BUTTONS.iter().any(has_any) || has_any(&TOUCH_BUTTONS) {
        return None;
    }
    let cause = match (is_tagged(event), axes.len() >= 2) {
        (true, true) => Cause::NoAccess,
        (true, false) => Cause::TooFewAxes,
        (false, true) => Cause::Untagged {
            vendor: attribute(&node, "id/vendor")?,
            product: attribute(&node, "id/product")?,
        },
        // Many keyboards claim a few joystick buttons.
        (false, false) => return None,
    };
    Some(Unusable { name: attribute(&node, "name")?, node, cause })
}

/// Whether udev's record of the device calls it a joystick, which is all that gilrs looks for.
fn is_tagged(event: &str) -> bool {
    let number = fs::read_to_string(format!("/sys/class/input/{event}/dev")).unwrap_or_default();
    let record = fs::read_to_string(format!("/run/udev/data/c{}", number.trim())).unwrap_or_default();
    record.lines().any(|line| line == "E:ID_INPUT_JOYSTICK=1")
}

/// Reads a bitmap of sysfs: words in hexadecimal, the highest first.
fn set_bits(bitmap: &str) -> Vec<u32> {
    let mut bits = Vec::new();
    for (place, word) in (0..).zip(bitmap.split_whitespace().rev()) {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        bits.extend((0..usize::BITS).filter(|bit| word >> bit & 1 == 1).map(|bit| place * usize::BITS + bit));
    }
    bits
}

impl Unusable {
    pub(crate) fn node(&self) -> &str {
        &self.node
    }

    /// The line of a udev rule that makes it found, if that is what it lacks. It must not be wrapped.
    pub fn udev_rule(&self) -> Option<String> {
        let Cause::Untagged { vendor, product } = &self.cause else { return None };
        Some(format!(
            r#"KERNEL=="event*", ATTRS{{id/vendor}}=="{vendor}", ATTRS{{id/product}}=="{product}", ENV{{ID_INPUT_JOYSTICK}}="1""#
        ))
    }
}

impl Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name: String = self.name.chars().filter(|letter| !letter.is_control()).collect();
        let advice = match self.cause {
            Cause::Untagged { .. } => {
                "udev does not call it a joystick. If it is one, put the line below in \
                 /etc/udev/rules.d/65-upright-local.rules, and plug it in again."
            }
            Cause::TooFewAxes => "it has fewer than two axes. If it has a keyboard mode, use that.",
            Cause::NoAccess => {
                "this user cannot open it. Add the user to the group `input`, and log in again."
            }
        };
        write!(f, "{name} ({}): {advice}", self.node)
    }
}
