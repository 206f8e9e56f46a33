//! Keys, typing and the mouse.

use keyboard_types::Code::*;
use upright_board::{Controls as C, Point};

use super::*;
use crate::Command;
use crate::input::MouseButton;

#[test]
fn each_preset_moves_and_aims_with_its_own_keys() {
    for (preset, keys) in [
        ("wasd", [KeyW, KeyS, KeyA, KeyD, KeyI, KeyK, KeyJ, KeyL]),
        ("esdf", [KeyE, KeyD, KeyS, KeyF, KeyI, KeyK, KeyJ, KeyL]),
        ("esdx", [KeyE, KeyX, KeyS, KeyD, KeyI, KeyM, KeyJ, KeyK]),
        ("mouse", [KeyW, KeyS, KeyA, KeyD, KeyI, KeyK, KeyJ, KeyL]),
    ] {
        let mut panel = panel_with(&format!("preset = '{preset}'"), &[]);
        for (key, (control, _)) in keys.into_iter().zip(C::NAMED) {
            assert_eq!(
                [MENU, TWIN].map(|context| panel.meaning_of_key(key, context)),
                [control; 2],
                "{preset}"
            );
        }
    }
    assert_eq!(panel_with("preset = 'esdf'", &[]).meaning_of_key(KeyW, TWIN), C::NONE);
}

#[test]
fn the_arrows_aim_only_in_twin_stick_play() {
    let mut panel = Panel::default();
    assert_eq!(panel.meaning_of_key(ArrowLeft, TWIN), C::AIM_LEFT);
    assert_eq!(panel.meaning_of_key(ArrowLeft, MENU), C::LEFT);
}

#[test]
fn buttons_starts_and_coins_are_where_arcade_players_expect() {
    let mut panel = Panel::default();
    let keys = [Space, ControlLeft, ShiftLeft, AltLeft, Digit1, Enter, Digit2, Digit5, Digit6];
    let expected = [C::A, C::A, C::B, C::B, C::START, C::START, C::START2, C::COIN, C::COIN];
    assert_eq!(keys.map(|key| panel.meaning_of_key(key, MENU)), expected);
}

#[test]
fn commands_come_once_on_key_down_and_only_volume_repeats() {
    use Command::{Back, Fullscreen, Mute, Screenshot, Service, VolumeDown, VolumeUp};
    let mut panel = Panel::default();
    let keys = [KeyP, Escape, F2, F11, F12, F8, Minus, Equal];
    keys.into_iter().for_each(|key| panel.key(key, true));
    let all = [Command::Pause, Back, Service, Fullscreen, Screenshot, Mute, VolumeDown, VolumeUp];
    assert_eq!(panel.frame(MENU).commands, all);
    for key in keys {
        panel.handle(Event::key_down(&key.to_string(), "", true));
    }
    assert_eq!(panel.frame(MENU).commands, [VolumeDown, VolumeUp]);
    assert_eq!(panel.frame(MENU).commands, []);
}

#[test]
fn taps_between_two_frames_each_get_a_frame() {
    let mut panel = Panel::default();
    panel.tap_key(Digit5);
    panel.tap_key(Digit5);
    assert_eq!([(); 5].map(|()| panel.controls(MENU)), [C::COIN, C::NONE, C::COIN, C::NONE, C::NONE]);
}

#[test]
fn losing_the_focus_lets_go_of_everything() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    panel.handle(Event::Focus(false));
    assert_eq!(panel.frame(MENU).commands, [], "a new window has lost nothing");
    panel.handle(Event::Focus(true));
    panel.key(KeyW, true);
    panel.axis(&pad, 0, 1.0);
    assert_eq!(panel.controls(MENU), C::UP | C::RIGHT);
    panel.handle(Event::Focus(false));
    let frame = panel.frame(MENU);
    assert_eq!((frame.seats[0], frame.commands), (C::NONE, vec![Command::FocusLost]));
    assert_eq!(panel.meaning_of_key(KeyW, MENU), C::UP, "the key's release was never reported");
}

#[test]
fn while_typing_letters_are_text_and_arrows_pads_and_esc_still_work() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    [ShiftLeft, KeyW, KeyP, Digit5, ArrowDown, Escape].into_iter().for_each(|key| panel.key(key, true));
    panel.tap(&pad, SOUTH);
    let frame = panel.frame(TYPING);
    assert_eq!(frame.typed, ['w', 'p', '5'].map(Typed::Char));
    assert_eq!((frame.seats[0], frame.commands), (C::DOWN | C::A, vec![Command::Back]));
}

#[test]
fn initials_take_every_letter_that_the_owner_has_not_bound() {
    let mut panel = panel_with("bindings = { up = 'key r' }", &[]);
    [KeyW, KeyP, KeyR].into_iter().for_each(|key| panel.key(key, true));
    let frame = panel.frame(PanelContext { initials: true, ..MENU });
    assert_eq!(
        (frame.typed, frame.seats[0], frame.commands),
        (['w', 'p'].map(Typed::Char).into(), C::UP, vec![])
    );
}

#[test]
fn the_enter_that_ends_the_text_is_not_start() {
    let mut panel = Panel::default();
    panel.key(Enter, true);
    assert_eq!(panel.frame(TYPING).typed, [Typed::Enter]);
    assert_eq!(panel.frame(MENU), crate::Frame { seats_two: panel.seats_two(), ..crate::Frame::default() });
    panel.key(Enter, false);
    assert_eq!(panel.meaning_of_key(Enter, MENU), C::START);
}

#[test]
fn a_french_keyboard_moves_by_position_and_prompts_by_letter() {
    let mut panel = Panel::default();
    for (code, key) in [("KeyW", "z"), ("KeyA", "q"), ("Digit5", "(")] {
        panel.handle(Event::key_down(code, key, false));
    }
    assert_eq!(panel.controls(TWIN), C::UP | C::LEFT | C::COIN);
    let legend = panel.legend(TWIN);
    assert_eq!((legend.stick.as_deref(), legend.coin.as_deref()), (Some("ZQSD"), Some("5")));
}

#[test]
fn each_preset_is_named_in_the_legend() {
    let names = ["wasd", "esdf", "esdx", "mouse"].map(|preset| {
        let legend = panel_with(&format!("preset = '{preset}'"), &[]).legend(TWIN);
        format!("{} {}", legend.stick.unwrap(), legend.aim.unwrap())
    });
    assert_eq!(names, ["WASD ARROWS", "ESDF IJKL", "ESDX IJKM", "WASD MOUSE"]);
}

#[test]
fn the_mouse_fires_towards_the_pointer_while_its_button_is_held() {
    let from = |x, y| PanelContext { aim_from: Some(Point::new(x, y)), ..TWIN };
    let mut panel = panel_with("preset = 'mouse'", &[]);
    panel.pointer = Some(Point::new(200, 50));
    assert_eq!(panel.controls(from(100, 60)), C::NONE);
    panel.handle(Event::Mouse(MouseButton::Left, true));
    assert_eq!(panel.controls(from(100, 60)), C::AIM_RIGHT);
    assert_eq!(panel.controls(from(250, 100)), C::AIM_UP | C::AIM_LEFT);
    assert_eq!(panel.sight(&panel.plan(Players::Anyone)), panel.pointer);
    assert_eq!((panel.controls(MENU), panel.sight(&panel.plan(Players::Anyone))), (C::A, None));
    panel.apply(Settings::default());
    assert_eq!((panel.controls(from(100, 60)), panel.sight(&panel.plan(Players::Anyone))), (C::NONE, None));
}

#[test]
fn esc_and_the_arrows_are_where_the_desktop_has_put_them() {
    let mut panel = panel_with("bindings.a = 'key numpad 2'", &[]);
    let mut stroke = |code, key| {
        panel.handle(Event::key_down(code, key, false));
        let frame = panel.frame(MENU);
        panel.handle(Event::key_up(code));
        assert_eq!(panel.controls(MENU), C::NONE, "{code} stays down");
        (frame.seats[0], frame.commands)
    };
    assert_eq!(stroke("CapsLock", "Escape"), (C::NONE, vec![Command::Back]));
    assert_eq!(stroke("Escape", "CapsLock"), (C::NONE, vec![]));
    assert_eq!(stroke("KeyK", "ArrowUp"), (C::UP, vec![]));
    assert_eq!(stroke("Numpad4", "ArrowLeft"), (C::LEFT, vec![]));
    assert_eq!(stroke("", "ArrowRight"), (C::RIGHT, vec![]));
    assert_eq!(stroke("Numpad2", "ArrowDown"), (C::A, vec![]), "a binding does not hang on Num Lock");
}

#[test]
fn a_touch_panel_keeps_short_taps_works_for_whoever_plays_and_names_itself() {
    let mut panel = Panel::default();
    panel.handle(Event::Touch(C::LEFT | C::AIM_UP));
    panel.handle(Event::Touch(C::LEFT));
    assert_eq!(panel.frame(turn_of(1)).seats, [C::NONE, C::LEFT | C::AIM_UP]);
    assert_eq!(panel.frame(turn_of(0)).seats, [C::LEFT, C::NONE]);
    assert_eq!(panel.legend(MENU).stick.unwrap(), "LEFT THUMB");
    panel.handle(Event::Command(Command::Back));
    assert_eq!(panel.frame(MENU).commands, [Command::Back]);
}
