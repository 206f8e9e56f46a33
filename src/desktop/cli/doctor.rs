//! `upright doctor`: what was found, and how to fix what is missing. It changes none of our files.

use std::fmt::Display;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use upright_monitor::Detection;
use upright_pads::Pads;
use upright_panel::{PadInfo, Panel};
use upright_rack::Rack;
use upright_speaker::{Speaker, State};
use upright_store::Settings;

use super::launch::Folders;
use crate::host::roms::FolderLoader;
use crate::host::site;
use crate::host::store::Stored;
use crate::terminal;

const NO_SOUND: &str = "The cabinet plays on in silence. Plug in a speaker, and start PipeWire or PulseAudio; \
    with ALSA alone, add this user to the group `audio`.";
const SOUND_REFUSED: &str = "The cabinet plays on in silence. PipeWire or PulseAudio is running, but will not let \
    it in. Run it as the user who is logged in, with a home folder that can be written, and delete \
    ~/.config/pulse/cookie and ~/.pulse-cookie if they are damaged.";
const NO_PAD: &str = "The keyboard works, and a pad can be plugged in at any time. If one is plugged in now, udev \
    does not call it a joystick, or this user cannot open it: docs/run/troubleshooting.md says how to fix each.";

#[derive(Default)]
struct Report(String);

impl Report {
    fn heading(&mut self, heading: &str) {
        self.0 += &format!("{}{heading}\n", if self.0.is_empty() { "" } else { "\n" });
    }

    fn line(&mut self, verdict: &str, text: impl Display) {
        let (first, rest) = (format!("  {verdict:9}"), " ".repeat(11));
        let layout =
            textwrap::Options::new(100).initial_indent(&first).subsequent_indent(&rest).break_words(false);
        self.0 += &(textwrap::fill(&text.to_string(), layout) + "\n");
    }

    fn found(&mut self, things: Result<Vec<String>, impl Display>) {
        match things {
            Ok(things) => things.iter().for_each(|thing| self.line("ok", thing)),
            Err(error) => self.line("MISSING", error),
        }
    }
}

pub fn run(folders: &Folders) -> Result<()> {
    let data = folders.data();
    let rack = folders.rack_through(FolderLoader::new(None), data.as_deref())?;
    let stored = data.as_deref().map(|data| Stored::inspect(data, &rack)).unwrap_or_default();
    let mut report = Report::default();

    let detection = Detection::run();
    report.heading("Display");
    report.found(detection.monitors);
    report.heading("Graphics driver");
    report.found(detection.adapters);
    check_sound(&mut report, &stored.settings);
    check_pads(&mut report, &stored.settings);
    check_cartridges(&mut report, &rack);
    check_data(&mut report, data.as_deref(), &stored);
    report.heading("High-score site");
    match stored.settings.site.server.map(|server| (site::check(&server), server)) {
        None => report.line("none", "no server is set, so nothing is contacted"),
        Some((Ok(()), server)) => report.line("ok", server),
        Some((Err(error), server)) => {
            report.line("MISSING", format_args!("{server}: {error}\nScores wait on disk until it is back."))
        }
    }
    Ok(terminal::print(&report.0)?)
}

fn check_sound(report: &mut Report, settings: &Settings) {
    report.heading("Sound");
    let speaker = Speaker::new(settings.sound.output.clone());
    loop {
        match speaker.state() {
            State::Opening => sleep(Duration::from_millis(20)),
            State::Playing { description } => break report.line("ok", description),
            State::Missing { reason } => {
                let advice = if speaker.is_refused() { SOUND_REFUSED } else { NO_SOUND };
                break report.line("MISSING", format_args!("{reason}\n{advice}"));
            }
        }
    }
    speaker.outputs().iter().for_each(|output| report.line("output", output));
    if settings.sound.mute || settings.sound.volume == 0 {
        report.line("note", "The sound is turned off in the settings: press F10 in the cabinet.");
    }
}

fn check_pads(report: &mut Report, settings: &Settings) {
    report.heading("Pads");
    let (mut panel, mut pads) = (Panel::new(settings.controls.clone()), Pads::open());
    pads.poll(&mut |event| panel.handle(event));
    match pads.error() {
        Some(error) => report.line(
            "MISSING",
            format_args!("{error}\nThe keyboard works. For pads on Linux, install and start udev."),
        ),
        None if panel.pads().is_empty() => report.line("none", NO_PAD),
        None => panel.pads().iter().for_each(|pad| report.line("ok", describe_pad(pad))),
    }
    for unusable in pads.unusable() {
        report.line("PROBLEM", &unusable);
        // Not wrapped, since it is to be copied as one line.
        report.0.extend(unusable.udev_rule().map(|rule| format!("{rule}\n")));
    }
}

fn describe_pad(pad: &PadInfo) -> String {
    let seat = pad.seat.map_or("either player".into(), |seat| format!("player {}", seat + 1));
    let layout = match (pad.bound, pad.known) {
        (true, _) => "set up with the wizard",
        (false, true) => "known layout",
        (false, false) => "unknown layout: the cabinet will offer its wizard",
    };
    format!("{} ({}): {seat}, {layout}{}", pad.name, pad.id, if pad.rumble { ", rumbles" } else { "" })
}

fn check_cartridges(report: &mut Report, rack: &Rack) {
    report.heading("Cartridges");
    report.line("ok", rack.roms().map(|rom| rom.info().id.as_str()).collect::<Vec<_>>().join(", "));
    for reject in rack.rejects() {
        report.line("SKIPPED", format_args!("{}: {}", reject.name, reject.reason));
    }
}

fn check_data(report: &mut Report, folder: Option<&Path>, stored: &Stored) {
    report.heading("Stored data");
    let Some(folder) = folder else {
        return report.line("MISSING", "this account has no home folder; name a folder with --data-dir");
    };
    // A file with no name leaves nothing behind.
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    match tempfile::tempfile_in(nearest).and_then(|mut file| std::io::Write::write_all(&mut file, b"test")) {
        Ok(()) => report.line("ok", folder.display()),
        Err(error) => report.line(
            "PROBLEM",
            format_args!(
                "cannot write to {}: {error}\nMake room, or name another folder with --data-dir.",
                folder.display()
            ),
        ),
    }
    stored.problems.iter().for_each(|problem| report.line("PROBLEM", problem));
    stored.remarks.iter().for_each(|remark| report.line("note", remark));
}
