//! Select and Start, held together to leave.

use upright_board::SECOND;

use super::*;
use crate::Command;

const BOUND: &str =
    "pads = ['generic usb joystick @ usb-1']\n[bindings]\nstart = 'pad 1 button 5'\ncoin = 'key q'\n";

/// In which of the next three seconds' frames it asks to leave, counted from 1.
fn frames_that_leave(panel: &mut Panel) -> Vec<u32> {
    (1..=3 * SECOND).filter(|_| panel.frame(MENU).commands.contains(&Command::Leave)).collect()
}

#[test]
fn a_second_of_both_on_one_pad_leaves_once_and_starts_no_game() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    panel.button(&pad, BACK, true);
    panel.button(&pad, START, true);
    assert!((0..SECOND - 1).all(|_| panel.controls(MENU) == Controls::COIN));
    panel.button(&pad, START, false);
    assert!(frames_that_leave(&mut panel).is_empty());
    panel.button(&pad, START, true);
    assert_eq!(frames_that_leave(&mut panel), [SECOND]);
}

#[test]
fn one_players_select_and_the_others_start_do_not_leave() {
    let (first, second) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&first, &second]);
    panel.button(&first, BACK, true);
    panel.button(&second, START, true);
    assert!(frames_that_leave(&mut panel).is_empty());
}

#[test]
fn a_bound_coin_and_start_leave_unless_they_are_the_service_chord() {
    for (service, expected) in [("", vec![SECOND]), ("service = 'pad 1 button 5 + key q'", vec![])] {
        let pad = encoder(1);
        let mut panel = panel_with(&format!("{BOUND}{service}"), &[&pad]);
        panel.key(Code::KeyQ, true);
        panel.button(&pad, 5, true);
        assert_eq!(frames_that_leave(&mut panel), expected, "{service}");
    }
}
