//! Whose each control is, on every kind of panel.

use keyboard_types::Code::*;
use upright_board::{Controls as C, Dice, Point, SECOND};

use super::*;
use crate::{Aiming, Command, Preset};

const JOINABLE: PanelContext = PanelContext { players: Players::Joinable(0), ..TWIN };
const BOTH: PanelContext = PanelContext { players: Players::Both, ..TWIN };

/// One encoder with two sticks. In turns, each player aims with the stick that moves the other.
const TWO_STICKS: &str = "
    pads = 'generic usb joystick @ usb-1'
    [bindings]
    up = 'pad 1 axis 1 minus'
    aim-up = 'pad 1 hat 1 up'
    a = 'pad 1 button 1'
    start = 'pad 1 button 5'
    start2 = 'pad 1 button 6'
    p2-up = 'pad 1 hat 1 up'
    p2-aim-up = 'pad 1 axis 1 minus'
    p2-a = 'pad 1 button 2'
";

const fn first(controls: Controls) -> Seats {
    [controls, C::NONE]
}

const fn second(controls: Controls) -> Seats {
    [C::NONE, controls]
}

impl Panel {
    fn seats_after_key(&mut self, key: Code, context: PanelContext) -> Seats {
        self.frame(context);
        self.tap_key(key);
        self.frame(context).seats
    }

    /// What a flick of an axis to its minus end gives.
    fn seats_after_flick(&mut self, pad: &Pad, axis: u32, context: PanelContext) -> Seats {
        self.frame(context);
        self.axis(pad, axis, -1.0);
        self.axis(pad, axis, 0.0);
        self.frame(context).seats
    }

    /// Each seat's stick, aim and Start, as the prompts name them.
    fn seat_names(&self, context: PanelContext) -> [String; 2] {
        [0, 1].map(|seat| {
            let legend = self.seat_legend(context, seat);
            [legend.stick, legend.aim, legend.start].map(|name| name.unwrap_or("-".into())).join(", ")
        })
    }

    fn rumbled(&self) -> [Vec<PadName>; 2] {
        [0, 1].map(|seat| self.pads_of(seat))
    }
}

#[test]
fn two_pads_keep_to_their_seats_whoever_plays() {
    for pads in [[xbox(1), xbox(2)], [xbox(1), encoder(2)]] {
        let mut panel = panel_with("", &[&pads[0], &pads[1]]);
        for context in [MENU, turn_of(0), turn_of(1), JOINABLE, BOTH] {
            assert_eq!(panel.seats_after_flick(&pads[1], 1, context), second(C::UP), "{context:?}");
        }
    }
    let (one, two) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&one, &two]);
    for context in [MENU, turn_of(0), turn_of(1), JOINABLE, BOTH] {
        assert_eq!(panel.seats_after_tap(&one, START, context), first(C::START));
        assert_eq!(panel.seats_after_tap(&two, START, context), second(C::START));
        assert_eq!(panel.seats_after_tap(&two, BACK, context), first(C::COIN));
    }
    assert_eq!(panel.seats_after_key(KeyW, turn_of(1)), second(C::UP));
}

#[test]
fn each_seat_rumbles_and_loses_its_own_pad() {
    let (one, two) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&one, &two]);
    panel.seats_after_key(Digit2, MENU);
    panel.frame(BOTH);
    assert_eq!(panel.rumbled(), [[one.name.clone()], [two.name.clone()]]);
    for (seat, pad) in [(1, &two), (0, &one)] {
        panel.unplug(pad);
        assert_eq!(panel.frame(BOTH).commands, [Command::PadLost(seat)]);
        panel.plug(&[pad]);
    }
}

#[test]
fn a_lone_pad_keeps_its_game_when_the_other_turns_up() {
    let (late, lone) = (xbox(1), xbox(2));
    let mut panel = panel_with("seats = ['xbox pad @ usb-1', 'xbox pad @ usb-2']", &[&lone]);
    assert_eq!(panel.seats_after_tap(&lone, START, MENU), first(C::START));
    panel.frame(turn_of(0));
    panel.plug(&[&late]);
    assert_eq!(panel.seats_after_flick(&late, 1, turn_of(0)), second(C::UP));
    assert_eq!(panel.seats_after_flick(&lone, 1, turn_of(0)), first(C::UP));
    assert_eq!(panel.seats_after_flick(&lone, 1, MENU), second(C::UP));
}

#[test]
fn a_pad_joins_a_game_begun_on_the_keyboard_and_they_stay_seated_for_a_rematch() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    panel.seats_after_key(Enter, MENU);
    panel.seats_after_flick(&pad, 0, JOINABLE);
    assert_eq!(panel.seats_after_key(Enter, JOINABLE), first(C::START), "the player pauses");
    assert_eq!(panel.seat_names(JOINABLE), ["WASD, ARROWS, ENTER", "LEFT STICK, RIGHT STICK, START"]);
    assert_eq!(panel.seats_after_tap(&pad, START, JOINABLE), second(C::START), "stirring it was not playing");
    for _game in 0..2 {
        assert_eq!(panel.seats_after_flick(&pad, 1, BOTH), second(C::UP));
        assert_eq!(panel.seats_after_key(ArrowUp, BOTH), first(C::AIM_UP));
        assert_eq!(panel.rumbled(), [vec![], vec![pad.name.clone()]]);
        panel.seats_after_tap(&pad, START, MENU);
    }
    assert_eq!(panel.seat_legend(JOINABLE, 1).start.unwrap(), "ENTER", "the next game for one is the pad's");
}

#[test]
fn a_pad_that_was_pulled_out_gets_its_game_back_from_the_one_that_stood_in() {
    for context in [turn_of(0), JOINABLE] {
        let (one, two) = (xbox(1), xbox(2));
        let mut panel = panel_with("", &[&one, &two]);
        panel.seats_after_tap(&one, START, MENU);
        panel.unplug(&one);
        for _ in 0..2 * SECOND {
            assert_eq!(panel.seats_after_tap(&two, START, context), first(C::START));
        }
        panel.plug(&[&one]);
        let seats = [&one, &two].map(|pad| panel.seats_after_tap(pad, START, context));
        assert_eq!(seats, [first(C::START), second(C::START)]);
    }
}

#[test]
fn the_keyboard_joins_a_game_begun_on_a_pad_by_either_start() {
    for (key, seats) in [(Enter, second(C::START)), (Digit2, first(C::START2))] {
        let pad = xbox(1);
        let mut panel = panel_with("", &[&pad]);
        panel.seats_after_tap(&pad, START, MENU);
        assert_eq!(panel.seats_after_key(key, JOINABLE), seats);
        assert_eq!(panel.seats_after_key(KeyW, BOTH), second(C::UP));
        assert_eq!(panel.seats_after_flick(&pad, 1, BOTH), first(C::UP));

        panel.unplug(&pad);
        assert_eq!(panel.frame(BOTH).commands, [Command::PadLost(0)]);
        panel.plug(&[&xbox(4)]);
        assert_eq!(panel.seats_after_flick(&xbox(4), 1, BOTH), first(C::UP), "from another port");
    }
}

#[test]
fn two_pads_that_are_both_pulled_out_come_back_to_their_seats_in_either_order() {
    let (one, two) = (xbox(1), xbox(2));
    let mut panel = panel_with("", &[&one, &two]);
    panel.seats_after_tap(&one, START, MENU);
    panel.frame(BOTH);
    panel.unplug(&one);
    panel.unplug(&two);
    panel.plug(&[&two]);
    panel.plug(&[&one]);
    assert_eq!(panel.rumbled(), [[one.name], [two.name]]);
}

#[test]
fn the_mouse_does_not_aim_for_the_second_player_from_where_the_first_stands() {
    let pad = xbox(1);
    let mut panel = panel_with("preset = 'mouse'", &[&pad]);
    panel.seats_after_tap(&pad, START, MENU);
    panel.point_at(Point::new(200, 50));
    panel.handle(Event::Mouse(crate::MouseButton::Left, true));
    assert_eq!(panel.frame(PanelContext { aim_from: Some(Point::new(9, 50)), ..BOTH }).seats, first(C::NONE));
    assert_eq!(panel.seat_names(BOTH)[1], "WASD, IJKL, ENTER");
}

#[test]
fn one_bound_button_does_not_make_the_keyboards_start_a_friends() {
    let mut panel = panel_with("bindings.a = 'key q'", &[]);
    panel.seats_after_key(KeyQ, MENU);
    assert_eq!(panel.seats_after_key(Enter, JOINABLE), first(C::START));
}

#[test]
fn one_who_starts_on_the_keyboard_and_plays_on_a_pad_pauses_with_it() {
    let pad = xbox(1);
    let mut panel = panel_with("", &[&pad]);
    panel.seats_after_key(Enter, MENU);
    for _ in 0..2 * SECOND {
        assert_eq!(panel.seats_after_flick(&pad, 1, JOINABLE), first(C::UP));
    }
    assert_eq!(panel.seats_after_tap(&pad, START, JOINABLE), first(C::START));
}

#[test]
fn a_start_that_is_still_held_is_no_new_press_in_another_seat() {
    let mut panel = Panel::default();
    panel.key(Enter, true);
    assert_eq!(panel.frame(MENU).seats, first(C::START));
    assert_eq!([(); 2].map(|()| panel.frame(turn_of(1)).seats), [first(C::NONE); 2]);
}

#[test]
fn two_on_a_keyboard_for_one_split_it() {
    for (preset, up, names) in [
        ("wasd", KeyW, "WASD, IJKL, ENTER"),
        ("esdx", KeyE, "ESDX, IJKM, ENTER"),
        ("mouse", KeyW, "WASD, MOUSE, ENTER"),
    ] {
        let mut panel = panel_with(&format!("preset = '{preset}'"), &[]);
        assert!(panel.frame(MENU).seats_two);
        assert_eq!(panel.seats_after_key(ArrowUp, JOINABLE), first(C::AIM_UP));
        assert_eq!(panel.seat_legend(JOINABLE, 1).start.unwrap(), "2");
        assert_eq!(panel.seat_names(BOTH), [names, "ARROWS, PERIOD, 2"]);
        let seats = [up, KeyI, ArrowLeft, Period].map(|key| panel.seats_after_key(key, BOTH));
        assert_eq!(seats, [first(C::UP), first(C::AIM_UP), second(C::LEFT), second(C::AIM_LEFT)]);
    }
}

#[test]
fn the_preset_for_two_gives_each_a_stick_and_a_button_whatever_else_is_plugged_in() {
    let mut panel = panel_with("preset = 'two'", &[&xbox(1)]);
    panel.seats_after_key(Enter, MENU);
    for context in [turn_of(0), turn_of(1), JOINABLE, BOTH] {
        let seats = [KeyW, Space, ArrowLeft, Period].map(|key| panel.seats_after_key(key, context));
        assert_eq!(seats, [first(C::UP), first(C::AIM_UP), second(C::LEFT), second(C::AIM_LEFT)]);
    }
    assert_eq!(panel.seat_names(BOTH), ["WASD, SPACE, ENTER", "ARROWS, PERIOD, 2"]);
    assert_eq!([0, 1].map(|seat| panel.seat_legend(BOTH, seat).aiming), [Aiming::Button; 2]);
    let one_stick = PanelContext { twin_stick: false, ..BOTH };
    assert_eq!(panel.seats_after_key(Period, one_stick), second(C::A));
    assert_eq!(panel.seat_legend(one_stick, 1).a.unwrap(), "PERIOD");
}

#[test]
fn the_button_fires_the_way_the_stick_last_pointed_and_holding_it_locks_the_aim() {
    let mut panel = panel_with("preset = 'two'", &[]);
    let mut after = |key, down| {
        panel.key(key, down);
        panel.controls(turn_of(0))
    };
    assert_eq!(after(KeyA, true), C::LEFT);
    assert_eq!(after(Space, true), C::LEFT | C::AIM_LEFT);
    assert_eq!(after(KeyA, false), C::AIM_LEFT);
    assert_eq!(after(KeyD, true), C::RIGHT | C::AIM_LEFT);
    assert_eq!(after(KeyW, true), C::UP | C::RIGHT | C::AIM_LEFT);
    assert_eq!(after(Space, false), C::UP | C::RIGHT);
    // No two keys are let go at once.
    assert_eq!([after(KeyW, false), after(KeyD, false)], [C::RIGHT, C::NONE]);
    assert_eq!(after(Space, true), C::AIM_UP | C::AIM_RIGHT);
}

#[test]
fn a_pad_with_two_buttons_fires_with_one() {
    let mut small = pad("Retro pad", 1, Make::Nintendo, &[([0, 1], false)]);
    small.lay_out(Switch::Button(SOUTH), Role::Face(Down));
    small.lay_out(Switch::Button(EAST), Role::Face(Right));
    let mut panel = panel_with("", &[&small]);
    panel.seats_after_flick(&small, 0, turn_of(0));
    assert_eq!(panel.meaning(&small, SOUTH, turn_of(0)), C::AIM_LEFT);
    assert_eq!(panel.legend(turn_of(0)).aim.unwrap(), "B");
}

#[test]
fn a_stick_that_two_share_in_turns_moves_just_one_when_both_play() {
    let pad = encoder(1);
    let mut panel = panel_with(TWO_STICKS, &[&pad]);
    panel.seats_after_tap(&pad, 5, MENU);
    assert_eq!(panel.seats_after_flick(&pad, 17, JOINABLE), first(C::AIM_UP));
    assert_eq!(panel.seats_after_tap(&pad, 5, JOINABLE), first(C::START));
    assert_eq!(panel.seats_after_tap(&pad, 6, JOINABLE), first(C::START2));
    assert_eq!([1, 17].map(|axis| panel.seats_after_flick(&pad, axis, BOTH)), [first(C::UP), second(C::UP)]);
    assert_eq!([1, 2].map(|a| panel.seats_after_tap(&pad, a, BOTH)), [first(C::AIM_UP), second(C::AIM_UP)]);
    assert_eq!(panel.seat_names(BOTH), ["STICK, BUTTON A, START", "STICK, BUTTON A, 2P START"]);
    assert!(panel.seats_two());
    panel.unplug(&pad);
    assert_eq!(panel.frame(BOTH).commands, [Command::PadLost(0), Command::PadLost(1)]);
}

#[test]
fn a_seat_that_is_left_with_no_button_fires_by_itself() {
    let pad = encoder(1);
    let mut panel = panel_with(&TWO_STICKS.replace("button 2", "button 1"), &[&pad]);
    assert_eq!(panel.seats_after_flick(&pad, 17, BOTH), second(C::UP | C::AIM_UP));
    assert_eq!(panel.seats_after_tap(&pad, 1, BOTH), [C::AIM_DOWN, C::AIM_UP]);
    assert_eq!(panel.seat_legend(BOTH, 1).aiming, Aiming::Automatic);
}

#[test]
fn a_friend_who_joins_on_a_pad_leaves_the_panel_both_its_sticks() {
    let (cabinet, friend) = (encoder(1), xbox(2));
    let mut panel = panel_with(TWO_STICKS, &[&cabinet, &friend]);
    panel.seats_after_tap(&cabinet, 5, MENU);
    assert_eq!(panel.seats_after_tap(&friend, START, JOINABLE), second(C::START));
    assert_eq!(panel.seats_after_flick(&cabinet, 17, BOTH), first(C::AIM_UP));
    assert_eq!(panel.rumbled(), [[cabinet.name.clone()], [friend.name.clone()]]);
}

#[test]
fn a_panel_with_one_stick_and_a_phone_seat_two_only_once_there_is_more() {
    let pad = encoder(1);
    let same_stick = TWO_STICKS.replace("p2-up = 'pad 1 hat 1 up'", "p2-up = 'pad 1 axis 1 minus'");
    let mut cabinet = panel_with(&same_stick, &[&pad]);
    assert!(!cabinet.frame(MENU).seats_two);
    assert_eq!(cabinet.seats_after_flick(&pad, 1, turn_of(1))[0], C::NONE, "they can take turns");
    cabinet.plug(&[&xbox(2)]);
    assert!(cabinet.seats_two());

    let mut phone = Panel::default();
    phone.handle(Event::Touch(C::NONE));
    assert!(!phone.seats_two());
    phone.tap_key(KeyQ);
    assert!(phone.seats_two());
    assert_eq!(phone.seat_names(BOTH), ["LEFT THUMB, RIGHT THUMB, START", "WASD, ARROWS, ENTER"]);
}

#[test]
fn bindings_across_devices_are_one_player() {
    let (stick, buttons) = (encoder(1), encoder(2));
    let text = "pads = ['generic usb joystick @ usb-1', 'generic usb joystick @ usb-2']
        bindings = { up = 'pad 1 axis 1 minus', aim-up = 'pad 2 axis 1 minus', a = 'key q' }";
    let mut panel = panel_with(text, &[&stick, &buttons]);
    assert_eq!(panel.seats_after_flick(&stick, 1, JOINABLE), first(C::UP));
    assert_eq!(panel.seats_after_flick(&buttons, 1, JOINABLE), first(C::AIM_UP));
    assert_eq!(panel.seats_after_key(KeyQ, JOINABLE), first(C::A));
    assert_eq!(panel.seats_after_key(Enter, JOINABLE), first(C::START), "it has no other Start");
}

#[test]
fn whatever_went_before_two_pads_or_a_keyboard_seat_two_and_no_stick_moves_both() {
    let pads = [xbox(1), xbox(2), xbox(3)];
    let contexts = [
        MENU,
        turn_of(0),
        turn_of(1),
        JOINABLE,
        PanelContext { players: Players::Joinable(1), ..TWIN },
        BOTH,
    ];
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut choose = |count: usize| dice.below(count as u32) as usize;
        let mut panel = Panel::new(Settings { preset: Preset::ALL[choose(5)], ..Settings::default() });
        let mut context = MENU;
        for _ in 0..40 {
            let pad = &pads[choose(3)];
            match choose(8) {
                0 | 1 => context = contexts[choose(6)],
                2 | 3 => panel.tap_key([Enter, Digit2, KeyS, ArrowUp][choose(4)]),
                _ if panel.pad(&pad.name).is_none() => panel.plug(&[pad]),
                4 | 5 => panel.unplug(pad),
                _ => panel.tap(pad, [START, SOUTH][choose(2)]),
            }
            panel.frame(context);
            panel.frame(context);
        }
        let mut moves = Vec::from([KeyS, ArrowUp].map(|key| panel.seats_after_key(key, BOTH)));
        let plugged: Vec<_> = pads.iter().filter(|pad| panel.pad(&pad.name).is_some()).collect();
        moves.extend(plugged.into_iter().map(|pad| panel.seats_after_flick(pad, 1, BOTH)));
        let movers: Vec<_> = moves.iter().map(|seats| seats.map(|seat| seat.has(C::MOVE))).collect();
        assert!(movers.contains(&[true, false]) && movers.contains(&[false, true]), "seed {seed}: {moves:?}");
        assert!(!movers.contains(&[true, true]) && panel.seats_two(), "seed {seed}");
    }
}
