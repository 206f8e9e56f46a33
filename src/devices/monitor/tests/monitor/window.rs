//! The monitor on real displays. A process has one event loop, and finds its display in the
//! environment, so each test runs again in a process of its own.
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use upright_board::{Ink, Screen};
use upright_monitor::{Error, Monitor};
use upright_picture::{Picture, Settings};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::WindowId;
use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::protocol::present::ConnectionExt as _;
use x11rb::protocol::xproto::ConnectionExt as _;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
/// Far more than anything here takes, so that a busy machine fails no test.
const DEADLINE: Duration = Duration::from_secs(60);
const IS_RERUN: &str = "UPRIGHT_TEST_RERUN";

/// Shows a moving dot until `is_done`, which is asked after each frame with the numbers of frames shown and
/// refreshes told of.
struct Show<F> {
    monitor: Option<Monitor>,
    picture: Picture,
    frames: i32,
    refreshes: i32,
    is_done: F,
    began: Instant,
    outcome: Result<(), Error>,
}

impl<F: FnMut(&mut Monitor, i32, i32) -> bool> ApplicationHandler for Show<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.monitor = Some(Monitor::open(event_loop, &Settings::default()).unwrap());
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        assert!(self.began.elapsed() < DEADLINE, "gave up after {} frames", self.frames);
        let mut screen = Screen::default();
        screen.plot((self.frames % 200, 100), Ink::WHITE);
        self.picture.update(&screen);
        let monitor = self.monitor.as_mut().unwrap();
        match monitor.show(&self.picture) {
            Ok(false) => {}
            Ok(true) => {
                self.frames += 1;
                if (self.is_done)(monitor, self.frames, self.refreshes) {
                    event_loop.exit();
                }
            }
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
        event_loop.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(10)));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.refreshes += i32::from(self.monitor.as_mut().unwrap().window_event(&event));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.monitor = None;
    }
}

fn show_until(is_done: impl FnMut(&mut Monitor, i32, i32) -> bool) -> Result<(), Error> {
    let (picture, began) = (Picture::default(), Instant::now());
    let mut show = Show { monitor: None, picture, frames: 0, refreshes: 0, is_done, began, outcome: Ok(()) };
    EventLoop::builder().with_any_thread(true).build().unwrap().run_app(&mut show).unwrap();
    show.outcome
}

fn rig(script: &str, mode: &str) -> Command {
    let mut command = Command::new(Path::new(HERE).join("../../../tools/rig").join(script));
    command.arg(mode);
    command
}

/// Runs this test again under `rig`, and returns what it wrote to standard error.
fn rerun(rig: &mut Command) -> String {
    rig.env(IS_RERUN, "1").arg(env::current_exe().unwrap());
    let run = rig
        .args(["--ignored", "--nocapture", "--exact", thread::current().name().unwrap()])
        .output()
        .unwrap();
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(run.status.success() && stdout.contains("1 passed"), "{stdout}{stderr}");
    stderr.into_owned()
}

/// As `rerun`, with a Vulkan that loses its device at `count` submits in a row, from the 60th.
fn rerun_losing_the_device(count: u32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let real = Command::new("cc").arg("-print-file-name=libvulkan.so.1").output().unwrap().stdout;
    let mut cc = Command::new("cc");
    // It must stay loaded between one driver and the next.
    cc.args(["-shared", "-fPIC", "-Wl,-z,nodelete", &format!("-DLOSSES={count}")]);
    cc.arg(format!("-DREAL_VULKAN={:?}", String::from_utf8(real).unwrap().trim()));
    cc.arg(Path::new(HERE).join("tests/lose_device.c")).arg("-o").arg(folder.path().join("libvulkan.so.1"));
    assert!(cc.status().unwrap().success());
    rerun(
        rig("with_display.sh", "320x240").env("LD_LIBRARY_PATH", folder.path()).env("WGPU_BACKEND", "vulkan"),
    )
}

#[test]
#[ignore = "needs a display"]
fn a_lost_device_is_closed_and_opened_afresh_without_a_word() {
    if env::var_os(IS_RERUN).is_some() {
        return show_until(|_, frames, _| frames == 150).unwrap();
    }
    let log = rerun_losing_the_device(1);
    let (_, after_the_loss) = log.split_once("device lost").expect(&log);
    assert!(after_the_loss.starts_with("\nswapchain destroyed\n"), "{log}");
    assert!(after_the_loss.contains("submit 120") && !log.contains("panicked"), "{log}");
}

#[test]
#[ignore = "needs a display"]
fn a_device_that_is_lost_again_and_again_ends_in_advice() {
    if env::var_os(IS_RERUN).is_some() {
        let error = show_until(|_, _, _| false).unwrap_err();
        return assert!(error.to_string().contains("WGPU_BACKEND=gl"), "{error}");
    }
    let log = rerun_losing_the_device(1000);
    assert!(log.matches("device lost").count() >= 6 && !log.contains("panicked"), "{log}");
}

#[test]
#[ignore = "needs a Wayland compositor"]
fn on_wayland_the_refresh_rate_is_learnt_and_followed() {
    if env::var_os(IS_RERUN).is_none() {
        rerun(&mut rig("with_wayland.sh", "320x240@30Hz"));
        return;
    }
    let mut has_seen_30 = false;
    let is_done = |monitor: &mut Monitor, frames, refreshes| {
        assert_eq!(refreshes, frames - 1, "each picture waits for the refresh that takes the last");
        if !has_seen_30 && monitor.refresh_millihertz() == Some(30_000) {
            has_seen_30 = true;
            let changed =
                Command::new("swaymsg").args(["--", "output * mode --custom 320x240@50Hz"]).status();
            assert!(changed.unwrap().success());
        }
        monitor.refresh_millihertz() == Some(50_000)
    };
    show_until(is_done).unwrap();
}

#[test]
#[ignore = "needs a display and a Wayland compositor"]
fn a_software_driver_runs_only_while_the_crt_is_on() {
    if env::var_os(IS_RERUN).is_none() {
        for (script, mode) in [("with_display.sh", "320x240"), ("with_wayland.sh", "320x240@60Hz")] {
            rerun(rig(script, mode).env("LP_NUM_THREADS", "1").env_remove("WGPU_BACKEND"));
        }
        return;
    }
    let has_a_drivers_thread = || {
        let mut threads = fs::read_dir("/proc/self/task").unwrap().flatten();
        threads.any(|it| {
            fs::read_to_string(it.path().join("comm")).is_ok_and(|name| name.starts_with("llvmpipe"))
        })
    };
    let mut settings = Settings::default();
    let is_done = |monitor: &mut Monitor, frames, _| {
        if frames % 5 == 0 {
            assert_eq!(has_a_drivers_thread(), settings.crt, "at picture {frames}");
            settings.crt = !settings.crt;
            monitor.apply(&settings);
        }
        frames == 20
    };
    show_until(is_done).unwrap();
}

#[test]
#[ignore = "needs a display"]
fn on_x11_each_picture_waits_for_its_refresh_as_long_as_the_driver_brings_word() {
    if env::var_os(IS_RERUN).is_none() {
        rerun(&mut rig("with_display.sh", "320x240"));
        return;
    }
    const PRESENTED: i32 = 60;
    let (server, _) = x11rb::connect(None).unwrap();
    let (pixmap, screen) = (server.generate_id().unwrap(), &server.setup().roots[0]);
    server.create_pixmap(screen.root_depth, pixmap, screen.root, 1, 1).unwrap();
    // A software driver bypasses Present on this server, so the test does what a graphics chip's driver does.
    let present = |window| {
        let at_the_next_refresh =
            server.present_pixmap(window, pixmap, 0, NONE, NONE, 0, 0, NONE, NONE, NONE, 0, 0, 1, 0, &[]);
        at_the_next_refresh.unwrap().check().unwrap();
    };
    let mut refreshes_before = 0;
    let is_done = |monitor: &mut Monitor, frames, refreshes| {
        if frames <= PRESENTED {
            present(u64::from(monitor.window().id()) as u32);
        }
        let since_the_last_picture = refreshes - std::mem::replace(&mut refreshes_before, refreshes);
        if (PRESENTED / 2..=PRESENTED).contains(&frames) {
            assert_eq!(since_the_last_picture, 1, "before picture {frames}");
        }
        frames == 2 * PRESENTED
    };
    show_until(is_done).unwrap();
}
