//! Plain pixels with no graphics driver, in memory that the display server shares. A software driver takes several
//! times as long to shade them, and under X11 it sends each picture through a socket.

mod scaler;
mod x11;

use std::error::Error;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use upright_picture::Picture;
use upright_picture::bezel::Bezel;
use upright_picture::passes::{Layout, PICTURE_SIZE};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use self::scaler::scale;
use self::x11::SharedImage;
use crate::error::guarded;

pub(crate) struct Canvas {
    server: Server,
    bezel: Option<Bezel>,
    layout: Option<Layout>,
    /// A buffer that was drawn longer ago than this has other margins.
    frames_with_these_margins: u8,
}

impl Canvas {
    /// It leaves the window alone until it draws.
    pub(crate) fn open(window: &Arc<Window>) -> Result<Self, String> {
        let server = guarded(|| Server::of(window))?;
        Ok(Self { server, bezel: None, layout: None, frames_with_these_margins: 0 })
    }

    pub(crate) fn set_bezel(&mut self, bezel: Option<Bezel>) {
        self.bezel = bezel;
        self.frames_with_these_margins = 0;
    }

    pub(crate) fn draw(
        &mut self,
        picture: &Picture,
        layout: Layout,
        before_present: impl FnOnce(),
    ) -> Result<(), String> {
        if self.layout.replace(layout) != Some(layout) {
            self.frames_with_these_margins = 0;
        }
        let paint = |pixels: &mut [u32], age| {
            if !(1..=self.frames_with_these_margins).contains(&age) {
                paint_margins(self.bezel.as_ref(), pixels);
            }
            self.frames_with_these_margins = self.frames_with_these_margins.saturating_add(1);
            paint_picture(picture, layout, pixels);
            before_present();
        };
        guarded(|| self.server.show(layout.window.map(|side| side as u32), paint))
    }
}

enum Server {
    Wayland(Surface<Arc<Window>, Arc<Window>>),
    X11(Box<SharedImage>),
}

impl Server {
    fn of(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        Ok(match window.window_handle()?.as_raw() {
            RawWindowHandle::Xlib(handle) => Self::X11(Box::new(SharedImage::open(handle.window as u32)?)),
            _ => Self::Wayland(Surface::new(&Context::new(window.clone())?, window.clone())?),
        })
    }

    /// `paint` is told how many frames ago the pixels were shown, or 0 if they are new.
    fn show(&mut self, size: [u32; 2], paint: impl FnOnce(&mut [u32], u8)) -> Result<(), Box<dyn Error>> {
        match self {
            Self::X11(image) => image.show(size, paint),
            Self::Wayland(surface) => {
                surface.resize(size[0].try_into()?, size[1].try_into()?)?;
                let mut buffer = surface.buffer_mut()?;
                let age = buffer.age();
                paint(&mut buffer, age);
                Ok(buffer.present()?)
            }
        }
    }
}

/// It paints the whole window, so the picture comes after.
pub(crate) fn paint_margins(bezel: Option<&Bezel>, window: &mut [u32]) {
    window.fill(0);
    let Some(bezel) = bezel else { return };
    let xrgb = |&[red, green, blue, _]: &[u8; 4]| u32::from_be_bytes([0, red, green, blue]);
    let art: Vec<_> = bezel.rgba.as_chunks().0.iter().map(xrgb).collect();
    scale(&art, bezel.size.map(|side| side as usize), bezel.layout(), window);
}

pub(crate) fn paint_picture(picture: &Picture, layout: Layout, window: &mut [u32]) {
    let mut source = vec![0; picture.colors().len()];
    picture.write_bgra(bytemuck::cast_slice_mut(&mut source));
    scale(&source, PICTURE_SIZE.into(), layout, window);
}
