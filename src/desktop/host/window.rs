//! The cabinet in its window: the event loop that joins it to the devices.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use upright_board::SECOND;
use upright_cabinet::{Cabinet, Startup, Venue};
use upright_host::startup::read_clock;
use upright_monitor::{Monitor, Pacer};
use upright_online::{Invitation, Peer};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::awake::Awake;
use super::bezel::Bezels;
use super::devices::Devices;
use super::signals::StopSignal;
use super::{EffectRunner, Watcher, memory};
use crate::terminal;

/// By this frame, the first pictures have been drawn.
const STARTED_BY: u32 = SECOND / 2;

/// Runs until the cabinet is switched off.
pub fn run(mut startup: Startup, runner: EffectRunner, watcher: Option<Watcher>) -> Result<()> {
    let event_loop = upright_monitor::event_loop()?;
    startup.host.has_sockets = true;
    let mut app = App {
        devices: Devices::open(&startup.settings),
        is_kiosk: startup.venue == Venue::Kiosk,
        cabinet: Cabinet::new(startup),
        bezels: Bezels::in_data_folder(runner.folder().unwrap_or(Path::new("."))),
        runner,
        watcher,
        pacer: Pacer::new(Instant::now()),
        awake: Awake::new(),
        stop_signal: StopSignal::catch().context("cannot catch signals")?,
        frames: 0,
        told_link: None,
        has_shut_down: false,
        failure: None,
    };
    app.devices.set_volume(app.cabinet.volume());
    let ended = event_loop.run_app(&mut app);
    // A display that goes away can end the loop with no call of `exiting`.
    app.shut_down();
    if let Some(failure) = app.failure {
        return Err(failure.into());
    }
    if app.runner.is_switched_off() && app.is_kiosk && app.cabinet.settings().hours.power_down {
        return power_down();
    }
    Ok(ended?)
}

/// The kiosk unit's session is on the console, which logind lets power off.
fn power_down() -> Result<()> {
    let status =
        Command::new("systemctl").arg("poweroff").status().context("cannot run systemctl poweroff")?;
    ensure!(status.success(), "systemctl poweroff was refused; is the package polkitd installed?");
    Ok(())
}

struct App {
    cabinet: Cabinet,
    runner: EffectRunner,
    devices: Devices,
    bezels: Bezels,
    watcher: Option<Watcher>,
    pacer: Pacer,
    awake: Awake,
    stop_signal: StopSignal,
    is_kiosk: bool,
    frames: u32,
    /// That of the last room, which has gone to the terminal to be copied from.
    told_link: Option<Invitation>,
    has_shut_down: bool,
    failure: Option<upright_monitor::Error>,
}

impl App {
    /// Reads the devices, runs the frames that are due and shows the last, in time for the next refresh.
    fn take_turn(&mut self) -> Result<(), upright_monitor::Error> {
        self.devices.pads.poll(&mut |event| self.cabinet.panel().handle(event));
        for _ in 0..self.pacer.take_turn(Instant::now(), self.cabinet.panel().has_a_press_waiting()) {
            self.run_frame();
        }
        let Some(monitor) = &mut self.devices.monitor else { return Ok(()) };
        if monitor.show(self.cabinet.picture())? {
            self.pacer.presented(Instant::now());
        }
        self.pacer.set_display(monitor.refresh_millihertz());
        Ok(())
    }

    fn run_frame(&mut self) {
        self.update_host_status();
        let controls = self.cabinet.read_panel();
        let start = Instant::now();
        self.runner.run(self.cabinet.frame(&controls).effects, &mut self.devices);
        self.cabinet.host_status().frame_time = start.elapsed();
        self.devices.set_volume(self.cabinet.volume());
        self.frames = self.frames.wrapping_add(1);
        if self.frames == STARTED_BY {
            memory::release_freed();
        }
    }

    /// Tells the cabinet what has changed outside it. Play needs little of that, so it asks seldom.
    fn update_host_status(&mut self) {
        self.runner.deliver_results(&mut self.cabinet);
        let watcher = self.watcher.as_ref().filter(|_| self.cabinet.is_ready_for_a_reload());
        if let Some(rom) = watcher.and_then(Watcher::take_reloaded) {
            rom.iter().for_each(|rom| self.runner.add_build(rom));
            self.cabinet.reload(rom);
        }
        if let Some(link) = self.cabinet.room().filter(|_| !self.cabinet.in_play()).and_then(Peer::invitation)
            && self.told_link.as_ref() != Some(&link)
        {
            terminal::tell(self.told_link.insert(link));
        }
        let in_play = self.cabinet.in_play() && self.frames > 0;
        self.awake.hold(in_play || self.is_kiosk);
        if !in_play {
            self.devices.describe(&mut self.cabinet);
        }
        let Some(monitor) = &mut self.devices.monitor else { return };
        if monitor.take_crt_too_slow() {
            terminal::warn("the CRT pass is off, because this machine is too slow for it");
            self.cabinet.say("CRT OFF: THIS MACHINE IS TOO SLOW FOR IT");
        }
        let is_a_new_second = self.frames.is_multiple_of(SECOND);
        if is_a_new_second || !in_play {
            monitor.set_bezel_art(self.bezels.bezel_art(&mut self.cabinet));
        }
        if is_a_new_second {
            let status = self.cabinet.host_status();
            read_clock(status);
            if !in_play {
                status.monitors = monitor.monitors();
                status.bezels = self.bezels.names();
            }
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: upright_monitor::Error) {
        self.failure = Some(error);
        event_loop.exit();
    }

    fn shut_down(&mut self) {
        if !std::mem::replace(&mut self.has_shut_down, true) {
            self.runner.finish(&mut self.cabinet, &mut self.devices);
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.devices.monitor.is_some() {
            return;
        }
        match Monitor::open(event_loop, &self.cabinet.settings().picture) {
            Ok(monitor) => {
                self.devices.monitor = Some(monitor);
                self.pacer = Pacer::new(Instant::now());
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(monitor) = &mut self.devices.monitor else { return };
        if monitor.window_event(&event) {
            self.pacer.refreshed(Instant::now());
        }
        if let Some(event) = upright_pads::window_event(&event) {
            self.cabinet.panel().handle(event);
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::CursorMoved { position, .. } => self.cabinet.point_at(monitor.to_picture(position)),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.stop_signal.has_come() {
            return event_loop.exit();
        }
        if self.devices.monitor.is_none() {
            return;
        }
        if Instant::now() >= self.pacer.next_turn()
            && let Err(error) = self.take_turn()
        {
            self.fail(event_loop, error);
        }
        if self.runner.is_switched_off() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next_turn()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window has to go while the display is still connected.
        self.devices.monitor = None;
        // After Cmd+Q on macOS, the event loop never returns.
        self.shut_down();
    }
}
