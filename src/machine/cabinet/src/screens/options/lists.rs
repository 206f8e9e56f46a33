//! The options screens for sound, picture and controls.

use upright_panel::Preset;
use upright_picture::Rotation;
use upright_store::{MAX_VOLUME, Settings};

use crate::context::Context;
use crate::nav::route::OptionsPage;
use crate::nav::{Kind, ListScreen, Next, Route, Row, common_rows};

pub fn options() -> ListScreen {
    ListScreen::new(Kind::Options, "OPTIONS", |context| {
        let settings = context.ledger.settings();
        let volume = if settings.sound.mute { "MUTED".into() } else { settings.sound.volume.to_string() };
        let is_in_a_front_end = context.policy.is_in_a_front_end();
        let mut rows = vec![
            Row::switch("REDUCED FLASHING", settings.flashing.reduced, |s| s.flashing.reduced ^= true)
                .help("CALMER COLOURS, AND NO FAST FLASHES. THE GAMES PLAY THE SAME"),
            Row::count("VOLUME", volume, |context, by| context.ledger.turn_volume(by.signum())).help(
                if is_in_a_front_end {
                    "THE FRONT END HAS A VOLUME OF ITS OWN TOO"
                } else {
                    "F8 MUTES; F9 AND F10 CHANGE IT AT ANY TIME"
                },
            ),
            Row::count("MUSIC", settings.sound.music, turn_music)
                .help("THE VOLUME OF THE MUSIC, BESIDE THE SOUND EFFECTS"),
            common_rows::attract_sound_row(context.ledger.settings()),
        ];
        if context.policy.is_on_a_desktop() {
            let outputs = &context.host.outputs;
            rows.push(device_row("SOUND OUTPUT", &settings.sound.output, outputs, |s, it| {
                s.sound.output = it
            }));
        }
        if is_in_a_front_end {
            rows.extend([cocktail_row(settings), dead_zones_row()]);
        } else {
            rows.extend([
                Row::opens("PICTURE", OptionsPage::Picture).help("CRT, SCALING, ROTATION, MONITOR AND BEZEL"),
                Row::opens("CONTROLS", OptionsPage::Controls).help("KEYS, MOUSE AIMING AND CONTROL PANELS"),
            ]);
        }
        rows.extend(common_rows::rules_rows(&context.library));
        rows
    })
}

fn cocktail_row(settings: &Settings) -> Row {
    Row::switch("COCKTAIL TABLE", settings.picture.cocktail, |s| s.picture.cocktail ^= true)
        .help("THE PICTURE TURNS OVER FOR PLAYER TWO'S TURNS")
}

fn dead_zones_row() -> Row {
    Row::opens("DEAD ZONES", OptionsPage::DeadZones).help("FOR A STICK THAT DRIFTS, OR ONE THAT FEELS SLOW")
}

fn turn_music(context: &mut Context, by: i64) {
    let volume =
        context.ledger.settings().sound.music.saturating_add_signed(by.signum() as i8).min(MAX_VOLUME);
    context.ledger.adjust(|settings| settings.sound.music = volume);
}

/// A choice among the devices that are plugged in, or none, which leaves it to the system.
fn device_row(
    label: &str,
    current: &Option<String>,
    found: &[String],
    set: fn(&mut Settings, Option<String>),
) -> Row {
    let choices = [None].into_iter().chain(found.iter().cloned().map(Some)).collect();
    let name = |device: &Option<String>| device.as_deref().unwrap_or("AUTOMATIC").to_owned();
    Row::choice(label, current, choices, name, set).help(current.as_deref().unwrap_or("THE SYSTEM CHOOSES"))
}

/// Off, our side art, or one of the owner's files.
fn bezel_row(context: &Context) -> Row {
    let picture = &context.ledger.settings().picture;
    let current = picture.bezel.then(|| picture.bezel_file.clone());
    let mut choices = vec![None, Some(None)];
    choices.extend(context.host.bezels.iter().map(|file| Some(Some(file.clone()))));
    if !choices.contains(&current) {
        choices.push(current.clone());
    }
    let name = |choice: &Option<Option<String>>| match choice {
        None => "OFF".into(),
        Some(None) => "SIDE ART".into(),
        Some(Some(file)) => file.clone(),
    };
    let set = |settings: &mut Settings, choice: Option<Option<String>>| {
        settings.picture.bezel = choice.is_some();
        settings.picture.bezel_file = choice.flatten();
    };
    Row::choice("BEZEL", &current, choices, name, set)
        .help("ART ROUND THE PICTURE. FOR YOUR OWN, PUT A PNG IN BEZELS/ IN THE DATA FOLDER")
}

pub fn picture() -> ListScreen {
    ListScreen::new(Kind::Picture, "PICTURE", |context| {
        let picture = &context.ledger.settings().picture;
        let rotations = Rotation::ALL.into();
        let mut rows = vec![
            Row::switch("CRT", picture.crt, |s| s.picture.crt ^= true)
                .help("SCANLINES, MASK, GLOW AND CURVE"),
            Row::switch("FULL SCREEN", picture.fullscreen, |s| s.picture.fullscreen ^= true),
            common_rows::scaling_row(context.ledger.settings()),
            Row::choice(
                "ROTATION",
                &picture.rotation,
                rotations,
                |it| it.degrees().to_string(),
                |s, it| s.picture.rotation = it,
            )
            .help("DEGREES CLOCKWISE, FOR A TURNED MONITOR"),
            cocktail_row(context.ledger.settings()),
        ];
        if !context.policy.is_web() {
            let monitors = &context.host.monitors;
            rows.push(device_row("MONITOR", &picture.monitor, monitors, |s, it| s.picture.monitor = it));
            rows.push(bezel_row(context));
        }
        rows
    })
}

pub fn controls() -> ListScreen {
    ListScreen::new(Kind::Controls, "CONTROLS", |context| {
        let controls = &context.ledger.settings().controls;
        let mut rows = vec![
            Row::choice(
                "KEYS",
                &controls.preset,
                Preset::ALL.into(),
                |it| it.label().into(),
                |s, it| s.controls.preset = it,
            )
            .help("WHICH KEYS MOVE, AND WHICH AIM"),
            Row::choose("SET UP A CONTROL PANEL", |_| Next::Push(Route::Wizard))
                .help("PRESS EACH CONTROL IN TURN, ON ANY MIX OF KEYS AND PADS"),
        ];
        let forget = Row::choose("FORGET THE CONTROL PANEL", |context| {
            context.ledger.adjust(|s| s.controls.clear_bindings());
            Next::Stay
        });
        rows.push(dead_zones_row());
        rows.extend(controls.has_bindings().then(|| forget.help("EVERY DEVICE GETS ITS USUAL LAYOUT BACK")));
        rows
    })
}
