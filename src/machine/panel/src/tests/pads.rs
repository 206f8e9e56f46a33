//! Pads in their usual layout, and their seats.

use upright_board::{Controls as C, Direction};

use super::*;
use crate::Command;

#[test]
fn face_buttons_aim_in_twin_stick_play_and_are_a_and_b_elsewhere() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    let mut meanings =
        |context| [NORTH, SOUTH, WEST, EAST, BACK, START].map(|n| panel.meaning(&pad, n, context));
    assert_eq!(meanings(TWIN), [C::AIM_UP, C::AIM_DOWN, C::AIM_LEFT, C::AIM_RIGHT, C::COIN, C::START]);
    assert_eq!(meanings(MENU), [C::NONE, C::A, C::NONE, C::B, C::COIN, C::START]);
    assert_eq!(panel.meaning_of_axis(&pad, 4, -1.0, MENU), C::AIM_UP);
    assert_eq!(panel.meaning_of_axis(&pad, 16, -1.0, MENU), C::LEFT);
}

#[test]
fn a_stick_swept_round_gives_each_direction_an_eighth_of_the_turn() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    let directions: Vec<_> = (0..720u16)
        .map(|degrees| {
            let (x, y) = f32::from(degrees).to_radians().sin_cos();
            panel.axis(&pad, 0, x * 0.6);
            panel.axis(&pad, 1, y * -0.6);
            panel.controls(TWIN).movement().unwrap()
        })
        .skip(360)
        .collect();
    for (eighth, direction) in Direction::ALL.into_iter().enumerate() {
        assert_eq!(directions[eighth * 45], direction);
        let degrees = directions.iter().filter(|other| **other == direction).count();
        assert!((44..=46).contains(&degrees), "{direction:?} has {degrees}°");
    }
}

#[test]
fn a_stick_that_trembles_on_its_threshold_does_not_stutter() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    let held = [0.49, 0.51, 0.47, 0.52, 0.45, 0.3].map(|value| {
        panel.axis(&pad, 0, value);
        panel.controls(TWIN) == C::RIGHT
    });
    assert_eq!(held, [false, true, true, true, true, false]);
}

#[test]
fn drift_and_resting_triggers_are_not_activity() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    panel.meaning_of_key(Code::KeyW, MENU);
    for (axis, value) in [(0, 0.3), (1, -0.3), (2, -1.0), (3, 0.2), (5, -0.9)] {
        panel.axis(&pad, axis, value);
    }
    assert_eq!((panel.controls(MENU), panel.closed()), (C::NONE, vec![]));
    assert_eq!(panel.legend(MENU).start.unwrap(), "ENTER");
}

#[test]
fn the_legend_follows_the_device_last_used() {
    let (pad, mut sony) = (xbox(1), xbox(2));
    sony.make = Make::Sony;
    let mut panel = panel_with("", &[&pad, &sony]);
    let names = |panel: &Panel| {
        let legend = panel.legend(MENU);
        [legend.a, legend.coin, legend.pause, legend.back].map(|name| name.unwrap_or("-".into())).join(" ")
    };
    assert_eq!(names(&panel), "A BACK START -");
    panel.meaning_of_key(Code::Space, MENU);
    assert_eq!(names(&panel), "SPACE 5 P ESC");
    panel.meaning(&sony, SOUTH, MENU);
    assert_eq!(names(&panel), "CROSS SHARE OPTIONS -");
    panel.unplug(&sony);
    panel.unplug(&pad);
    assert_eq!(names(&panel), "SPACE 5 P ESC");
}

#[test]
fn unplugging_lets_go_and_is_a_loss_only_for_the_pad_in_use() {
    let (used, idle) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&used, &idle]);
    panel.axis(&used, 0, 1.0);
    assert_eq!(panel.controls(TWIN), C::RIGHT);
    panel.unplug(&idle);
    assert_eq!(panel.frame(TWIN).commands, []);
    panel.unplug(&used);
    let frame = panel.frame(TWIN);
    assert_eq!((frame.seats[0], frame.commands), (C::NONE, vec![Command::PadLost(0)]));
}

#[test]
fn twins_keep_their_seats_in_whatever_order_they_come() {
    let (first, second) = (xbox(7), xbox(3));
    let mut panel = panel_with("", &[&first]);
    panel.plug(&[&second]);
    assert!(panel.settings_changed);

    let mut next_day = panel_with(&toml::to_string(&panel.settings).unwrap(), &[&second]);
    next_day.plug(&[&first]);
    assert_eq!([&first, &second].map(|pad| next_day.seat_of(pad)), [Some(0), Some(1)]);
    assert!(!next_day.settings_changed, "an idle cabinet writes nothing");
}

#[test]
fn an_unplugged_pad_keeps_its_seat_against_a_stranger_and_in_another_port() {
    let (first, second, stranger) = (xbox(1), xbox(2), encoder(3));
    let mut panel = panel_with("", &[&first, &second]);
    panel.unplug(&first);
    panel.plug(&[&stranger]);
    assert_eq!([&second, &stranger].map(|pad| panel.seat_of(pad)), [Some(1), None]);
    panel.plug(&[&xbox(4)]);
    assert_eq!(panel.seat_of(&xbox(4)), Some(0));
}

#[test]
fn the_seats_of_pads_that_are_gone_for_good_are_given_away() {
    let panel = panel_with("seats = ['old @ 1', 'old @ 2']", &[&xbox(2), &xbox(1)]);
    assert_eq!([1, 2].map(|port| panel.seat_of(&xbox(port))), [Some(0), Some(1)]);
}

#[test]
fn the_player_who_waits_can_only_put_in_coins() {
    let (first, second) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&first, &second]);
    let mut meanings = |pad, seat| [NORTH, START, BACK].map(|n| panel.meaning(pad, n, turn_of(seat)));
    assert_eq!(meanings(&second, 0), [C::NONE, C::NONE, C::COIN]);
    assert_eq!(meanings(&second, 1), [C::AIM_UP, C::START, C::COIN]);
    assert_eq!(meanings(&first, 1), [C::NONE, C::NONE, C::COIN]);
    assert_eq!(panel.pads_of(1), std::slice::from_ref(&second.name));
    panel.unplug(&second);
    assert_eq!(panel.frame(turn_of(1)).commands, [Command::PadLost(1)]);
    assert_eq!(panel.meaning(&first, NORTH, turn_of(1)), C::AIM_UP, "one pad is passed around");
}

#[test]
fn the_second_pad_has_the_second_seats_start_unless_it_is_alone() {
    let (first, second) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&first, &second]);
    assert_eq!(panel.seats_after_tap(&first, START, MENU), [C::START, C::NONE]);
    assert_eq!(panel.seats_after_tap(&second, START, MENU), [C::NONE, C::START]);
    assert_eq!(panel.legend(MENU).start2.unwrap(), "START ON PAD 2");
    panel.unplug(&first);
    assert_eq!(panel.seats_after_tap(&second, START, MENU), [C::START, C::NONE]);
    assert_eq!(panel.legend(MENU).start2, None);
}

#[test]
fn the_switch_test_sees_inputs_that_mean_nothing() {
    let pad = encoder(1);
    let mut panel = panel_with("", &[&pad]);
    panel.key(Code::KeyQ, true);
    panel.button(&pad, 12, true);
    panel.axis(&pad, 17, -1.0);
    panel.axis(&pad, 6, 1.0);
    panel.frame(MENU);
    assert_eq!(panel.closed(), ["KEY Q", "PAD 1 BUTTON 12", "PAD 1 HAT 1 UP", "PAD 1 AXIS 6 PLUS"]);
}

#[test]
fn an_unknown_pad_is_no_player_until_one_of_its_buttons_is_pressed() {
    let (lamp, pad) = (encoder(1), xbox(2));
    let mut panel = panel_with("", &[&lamp, &pad]);
    assert_eq!(panel.legend(MENU).start.unwrap(), "START");
    assert_eq!(panel.seats_after_tap(&pad, START, MENU), [C::START, C::NONE]);
    assert_eq!(panel.meaning(&pad, NORTH, turn_of(0)), C::AIM_UP);
    panel.meaning(&lamp, 1, MENU);
    assert_eq!(panel.seats_after_tap(&pad, START, MENU), [C::NONE, C::START]);
}

#[test]
fn a_browsers_pad_has_the_standard_layout_or_a_guessed_one() {
    let sony =
        Pad::from_gamepad_api("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", 0, true);
    let mut panel = panel_with("", &[&sony]);
    let meanings = [0, 1, 8, 9, 12, 15].map(|index| panel.meaning(&sony, index + 1, MENU));
    assert_eq!(meanings, [C::A, C::B, C::COIN, C::START, C::UP, C::RIGHT]);
    assert_eq!(panel.meaning_of_axis(&sony, 3, 1.0, TWIN), C::AIM_DOWN);
    assert_eq!((panel.legend(MENU).a.as_deref(), panel.wants_wizard()), (Some("CROSS"), false));

    let stranger = Pad::from_gamepad_api("0079-0006-Generic USB Joystick", 1, false);
    panel.plug(&[&stranger]);
    assert_eq!(panel.meaning_of_axis(&stranger, 3, 1.0, TWIN), C::NONE);
    assert_eq!(panel.meaning(&stranger, 1, MENU), C::A);
    assert!(panel.wants_wizard());
}

#[test]
fn each_pad_has_its_own_dead_zone_by_port_or_by_model() {
    let text = "[Dead_Zones]\n'XBOX Pad @ usb-1' = 20\n'xbox pad' = 80";
    let pads = [xbox(1), xbox(2), encoder(3)];
    let mut panel = panel_with(text, &pads.each_ref());
    let mut closes_at = |pad: &Pad| {
        let closes = |&percent: &u8| {
            panel.axis(pad, 0, (f32::from(percent) + 0.5) / 100.0);
            panel.has_a_press_waiting()
        };
        let percent = (0..100).find(closes);
        panel.axis(pad, 0, 0.0);
        panel.frame(MENU);
        panel.frame(MENU);
        percent
    };
    assert_eq!(pads.each_ref().map(&mut closes_at), [Some(20), Some(80), Some(50)]);
    assert_eq!(settings(&toml::to_string(panel.settings()).unwrap()).dead_zones, settings(text).dead_zones);
    let refused = toml::from_str::<Settings>("dead_zones.pad = 5").unwrap_err();
    assert_eq!(refused.message(), "a dead zone is 10 to 90 percent, not 5");
}

#[test]
fn a_hat_that_a_browser_reports_as_one_axis_moves_in_eight_directions_and_rests() {
    const REST: f32 = 3.2857;
    let pad = Pad::from_gamepad_api("USB Gamepad (Vendor: 0810 Product: 0001)", 0, false);
    let mut panel = panel_with("", &[&pad]);
    // It is held up as the pad appears.
    panel.axis(&pad, 9, -1.0);
    panel.controls(TWIN);
    for (eighths, way) in (0u8..).zip(Direction::ALL) {
        panel.axis(&pad, 9, REST);
        assert_eq!((panel.controls(TWIN), panel.closed()), (C::NONE, vec![]));
        panel.axis(&pad, 9, f32::from(eighths) * 2.0 / 7.0 - 1.0);
        assert_eq!(panel.controls(TWIN), C::moving(way));
    }
    panel.axis(&pad, 9, 0.0);
    assert_eq!(panel.controls(TWIN), C::NONE);
}
