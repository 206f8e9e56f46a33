//! What draws in the window: the graphics driver, or the canvas where that is quicker. A window takes one at a time.

use std::sync::Arc;

use upright_picture::Picture;
use upright_picture::bezel::Bezel;
use upright_picture::passes::{Layout, Pass};
use winit::window::Window;

#[cfg(target_os = "linux")]
use crate::canvas::Canvas;
use crate::driver::Driver;

pub(crate) struct Painter {
    window: Arc<Window>,
    /// `None` between a driver's failure and the next frame, and while the canvas draws.
    driver: Option<Driver>,
    #[cfg(target_os = "linux")]
    canvas: Option<Canvas>,
    /// Whether the canvas is to draw plain pixels.
    #[cfg(target_os = "linux")]
    prefers_canvas: bool,
    /// Whether what draws has the bezel for this art and this layout.
    bezel_is_current: bool,
}

/// What to show.
pub(crate) struct Job<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) layout: Layout,
    pub(crate) pass: Pass,
    pub(crate) refresh_millihertz: Option<u32>,
    /// Composes the bezel, which is slow.
    pub(crate) bezel: &'a dyn Fn() -> Option<Bezel>,
}

impl Painter {
    pub(crate) fn open(window: &Arc<Window>, size: [u32; 2]) -> Result<Self, String> {
        let driver = Driver::open(window, size)?;
        Ok(Self {
            window: window.clone(),
            #[cfg(target_os = "linux")]
            canvas: None,
            #[cfg(target_os = "linux")]
            prefers_canvas: driver.is_software() && crate::driver::chosen_backends().is_none(),
            driver: Some(driver),
            bezel_is_current: false,
        })
    }

    pub(crate) fn forget_bezel(&mut self) {
        self.bezel_is_current = false;
    }

    /// Says whether the window took the frame. After an error, the next call starts afresh.
    pub(crate) fn draw(&mut self, job: &Job) -> Result<bool, String> {
        #[cfg(target_os = "linux")]
        {
            if self.prefers_canvas && job.pass == Pass::Sharp {
                // A driver can do what the canvas cannot, such as draw on the display of another machine.
                self.prefers_canvas = self.draw_on_canvas(job).is_ok();
                if self.prefers_canvas {
                    return Ok(true);
                }
            }
            self.canvas = None;
        }
        self.draw_with_driver(job)
    }

    #[cfg(target_os = "linux")]
    fn draw_on_canvas(&mut self, job: &Job) -> Result<(), String> {
        let canvas = match &mut self.canvas {
            Some(canvas) => canvas,
            None => {
                let canvas = Canvas::open(&self.window)?;
                self.driver = None;
                self.bezel_is_current = false;
                self.canvas.insert(canvas)
            }
        };
        if !std::mem::replace(&mut self.bezel_is_current, true) {
            canvas.set_bezel((job.bezel)());
        }
        canvas.draw(job.picture, job.layout, || self.window.pre_present_notify())
    }

    fn draw_with_driver(&mut self, job: &Job) -> Result<bool, String> {
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => {
                self.bezel_is_current = false;
                Driver::open(&self.window, job.layout.window.map(|side| side as u32))?
            }
        };
        if !std::mem::replace(&mut self.bezel_is_current, true) {
            driver.set_bezel((job.bezel)());
        }
        driver.suit_display(job.refresh_millihertz);
        let drawn = driver.draw(job.picture, job.layout, job.pass, || self.window.pre_present_notify());
        match drawn {
            Ok(_) => self.driver = Some(driver),
            Err(_) => driver.abandon(),
        }
        drawn
    }
}
