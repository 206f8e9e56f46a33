//! The window that shows the picture.

use std::sync::Arc;
use std::time::{Duration, Instant};

use upright_board::{Color, Point};
use upright_picture::passes::{Layout, Pass};
use upright_picture::{Picture, Settings};
use winit::dpi::PhysicalPosition;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::Window;

use crate::error::guarded;
use crate::painter::{Job, Painter};
use crate::refreshes::{Redraw, Refreshes};
use crate::slow_frames::SlowFrames;
use crate::{BezelArt, Error, placement};

/// A driver that fails is opened afresh, as after a reset of the graphics chip, this often in a row.
const MAX_FAILURES: u32 = 5;
/// A reset takes seconds, so each try waits this much longer than the last.
const RETRY_STEP: Duration = Duration::from_millis(500);
/// No event says that the rate has changed, and Wayland tells it only once a frame has been shown.
const RATE_HOLDS_FOR: Duration = Duration::from_millis(500);

/// Connects to the display. Unlike winit's own, its error says what to do when there is none.
pub fn event_loop() -> Result<EventLoop<()>, Error> {
    guarded(EventLoop::new).map_err(Error::NoDisplay)
}

/// The cabinet's window. The crate's front page shows how to drive it.
pub struct Monitor {
    painter: Painter,
    failures: u32,
    retry_at: Instant,
    window: Arc<Window>,
    settings: Settings,
    /// Physical pixels; zero while minimised.
    size: [u32; 2],
    hidden: bool,
    /// Wayland lets a window be sized only once it has confirmed the end of fullscreen.
    needs_centring: bool,
    refresh_millihertz: Option<u32>,
    rate_read_at: Instant,
    /// What the window holds; empty when that is out of date.
    shown: Vec<Color>,
    refreshes: Refreshes,
    /// When the last drawing began, and whether a picture has had to wait since.
    drawn_at: Instant,
    has_kept_one_waiting: bool,
    bezel_art: BezelArt,
    slow_frames: SlowFrames,
    too_slow_for_crt: bool,
    too_slow_is_unreported: bool,
}

impl Monitor {
    /// Opens the window, with no cursor.
    pub fn open(event_loop: &ActiveEventLoop, settings: &Settings) -> Result<Self, Error> {
        let attributes = placement::attributes(event_loop, settings);
        let window = Arc::new(guarded(|| event_loop.create_window(attributes)).map_err(Error::NoDisplay)?);
        window.set_cursor_visible(false);
        let size = window.inner_size().into();
        let refreshes = Refreshes::of(&window);
        let mut monitor = Self {
            painter: Painter::open(&window, size).map_err(Error::NoDriver)?,
            failures: 0,
            retry_at: Instant::now(),
            window,
            settings: settings.clone(),
            size,
            hidden: false,
            needs_centring: false,
            refresh_millihertz: None,
            rate_read_at: Instant::now(),
            shown: Vec::new(),
            refreshes,
            drawn_at: Instant::now(),
            has_kept_one_waiting: false,
            bezel_art: BezelArt::default(),
            slow_frames: SlowFrames::default(),
            too_slow_for_crt: false,
            too_slow_is_unreported: false,
        };
        monitor.read_refresh_rate();
        Ok(monitor)
    }

    /// Applies other settings. Passing the same ones again costs nothing. A CRT pass that has
    /// switched itself off gets another try when `crt` goes off and on.
    pub fn apply(&mut self, settings: &Settings) {
        if *settings == self.settings {
            return;
        }
        let old = std::mem::replace(&mut self.settings, settings.clone());
        if old.crt != settings.crt {
            self.too_slow_for_crt = false;
        }
        if old.fullscreen != settings.fullscreen || old.monitor != settings.monitor {
            placement::set_fullscreen(&self.window, settings);
            self.needs_centring = !settings.fullscreen;
            self.centre();
        }
        self.lay_out_afresh();
    }

    /// Applies what is to fill the screen round the picture. Passing the same again costs nothing.
    pub fn set_bezel_art(&mut self, bezel_art: BezelArt) {
        if bezel_art != self.bezel_art {
            self.bezel_art = bezel_art;
            self.painter.forget_bezel();
            self.shown.clear();
        }
    }

    fn lay_out_afresh(&mut self) {
        self.slow_frames = SlowFrames::default();
        self.painter.forget_bezel();
        self.shown.clear();
    }

    /// Keeps up with the window. Pass it every event. True if the event marks a refresh of the display.
    pub fn window_event(&mut self, event: &WindowEvent) -> bool {
        match *event {
            WindowEvent::RedrawRequested => match self.refreshes.note_redraw() {
                Redraw::Refreshed => return true,
                Redraw::CatchingUp => {}
                Redraw::Damaged => self.shown.clear(),
            },
            WindowEvent::Resized(size) => {
                let old = std::mem::replace(&mut self.size, size.into());
                self.centre();
                // Wayland tells a new window the size that it already has, which needs no new bezel.
                if self.size == old {
                    self.shown.clear();
                } else {
                    self.lay_out_afresh();
                }
                self.read_refresh_rate();
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => self.read_refresh_rate(),
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                self.shown.clear();
            }
            _ => {}
        }
        false
    }

    /// Draws the picture, unless the window holds it already, cannot be seen, or has yet to take the last.
    /// Says whether it drew. An error is final.
    pub fn show(&mut self, picture: &Picture) -> Result<bool, Error> {
        let now = Instant::now();
        if self.hidden || self.size.contains(&0) || now < self.retry_at || self.shown == picture.colors() {
            return Ok(false);
        }
        if self.refreshes.is_awaited() {
            self.has_kept_one_waiting = true;
            return Ok(false);
        }
        // A graphics chip that is slow shows only in how long the next picture is kept waiting.
        let began = if std::mem::take(&mut self.has_kept_one_waiting) { self.drawn_at } else { now };
        self.drawn_at = now;
        self.shown.clear();
        if self.rate_read_at.elapsed() >= RATE_HOLDS_FOR {
            self.read_refresh_rate();
        }
        match self.draw(picture) {
            Ok(false) => {}
            Ok(true) => {
                self.note_drawn(picture, began.elapsed());
                return Ok(true);
            }
            Err(_) if self.failures < MAX_FAILURES => {
                self.retry_at = Instant::now() + RETRY_STEP * self.failures;
                self.failures += 1;
            }
            Err(cause) => return Err(Error::DriverFailed(cause)),
        }
        Ok(false)
    }

    fn note_drawn(&mut self, picture: &Picture, took: Duration) {
        self.failures = 0;
        self.shown.extend_from_slice(picture.colors());
        self.refreshes.note_picture_given(&self.window);
        if self.shows_crt() && self.slow_frames.is_too_slow_after(took, self.refresh_millihertz) {
            self.too_slow_for_crt = true;
            self.too_slow_is_unreported = true;
            self.shown.clear();
        }
    }

    /// True once, after the CRT pass has switched itself off because the machine is too slow for it.
    pub fn take_crt_too_slow(&mut self) -> bool {
        std::mem::take(&mut self.too_slow_is_unreported)
    }

    /// The pixel under the cursor, through scaling, rotation and curve. Beside the picture it lies
    /// outside [`Screen::BOUNDS`](upright_board::Screen::BOUNDS), so that directions stay true.
    /// [`Picture::to_screen`] then allows for a picture that is turned over.
    pub fn to_picture(&self, cursor: PhysicalPosition<f64>) -> Point {
        self.layout().to_picture([cursor.x as f32, cursor.y as f32], self.shows_crt())
    }

    /// The names of the monitors that are plugged in, for [`Settings::monitor`].
    pub fn monitors(&self) -> Vec<String> {
        self.window.available_monitors().map(|monitor| placement::name(&monitor)).collect()
    }

    /// The rate of the monitor that the window is on, for [`Pacer::set_display`](crate::Pacer::set_display).
    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.refresh_millihertz
    }

    /// The window itself.
    pub fn window(&self) -> &Window {
        &self.window
    }

    fn shows_crt(&self) -> bool {
        Pass::chosen(self.size, &self.settings) == Pass::Crt && !self.too_slow_for_crt
    }

    fn layout(&self) -> Layout {
        self.bezel_art.layout(self.size, &self.settings)
    }

    fn centre(&mut self) {
        if self.needs_centring && self.window.fullscreen().is_none() {
            self.needs_centring = false;
            self.size = placement::centre(&self.window, &self.settings).map_or(self.size, Into::into);
        }
    }

    fn read_refresh_rate(&mut self) {
        let rate = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.refresh_millihertz = rate.filter(|&rate| rate > 0);
        self.rate_read_at = Instant::now();
    }

    fn draw(&mut self, picture: &Picture) -> Result<bool, String> {
        self.painter.draw(&Job {
            picture,
            layout: self.layout(),
            pass: if self.shows_crt() { Pass::Crt } else { Pass::Sharp },
            refresh_millihertz: self.refresh_millihertz,
            bezel: &|| self.bezel_art.bezel(self.size, &self.settings),
        })
    }
}
