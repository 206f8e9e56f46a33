//! The graphics driver behind a window: choosing one, and handing it frames.

use std::convert::Infallible;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use pixels::wgpu::{self, Backends, PresentMode};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use upright_board::{HEIGHT, WIDTH};
use upright_picture::Picture;
use upright_picture::bezel::Bezel;
use upright_picture::passes::{Layout, Pass};
use winit::window::Window;

use crate::error::guarded;
use crate::pacer;
use crate::passes::{Frame, Passes, SOURCE_FORMAT, TARGET_FORMAT};

/// No driver draws in a window with a longer side, in pixels.
const LONGEST_SIDE: u32 = 16_384;
/// Every driver can draw this many pixels a side. More is asked for only to fill a monitor, and a
/// window that outgrows even that gets a fresh driver.
const SHORTEST_LIMIT: u32 = 2048;

/// The kinds of driver that `WGPU_BACKEND` names.
pub(crate) fn chosen_backends() -> Option<Backends> {
    Backends::from_env()
}

/// The kinds of driver to try, in order. Loading only one saves start-up time and memory.
pub(crate) fn backends() -> Vec<Backends> {
    chosen_backends().map_or_else(|| vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen])
}

/// What to ask of a device: the least, but for the size of its textures.
pub(crate) fn device_descriptor(longest_side: u32) -> wgpu::DeviceDescriptor<'static> {
    wgpu::DeviceDescriptor {
        required_limits: wgpu::Limits {
            max_texture_dimension_2d: longest_side,
            ..wgpu::Limits::downlevel_webgl2_defaults()
        },
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..Default::default()
    }
}

pub(crate) struct Driver {
    /// Dropped first, which waits until the device has stopped using the rest.
    pixels: Pixels<'static>,
    passes: Passes,
    size: [u32; 2],
    /// The texture of the window that was last drawn into.
    last_target: Option<wgpu::TextureView>,
    /// The first thing that went wrong, which wgpu would otherwise panic at.
    fault: Arc<OnceLock<String>>,
}

impl Driver {
    /// The first driver that works, or a later one if that spares drawing in software.
    pub(crate) fn open(window: &Arc<Window>, size: [u32; 2]) -> Result<Self, String> {
        // An old graphics chip has only an OpenGL driver, and Mesa offers software Vulkan beside it.
        let has_chip = Path::new("/dev/dri").exists();
        let mut software = None;
        let mut failure = String::new();
        for backends in backends() {
            match Self::open_on(backends, window, size) {
                Ok(driver) if has_chip && driver.is_software() => software = software.or(Some(backends)),
                Ok(driver) => return Ok(driver),
                Err(cause) => failure = cause,
            }
        }
        Self::open_on(software.ok_or(failure)?, window, size)
    }

    fn open_on(backends: Backends, window: &Arc<Window>, size: [u32; 2]) -> Result<Self, String> {
        let size = size.map(|side| side.clamp(1, LONGEST_SIDE));
        let monitors = window.available_monitors().flat_map(|monitor| <[u32; 2]>::from(monitor.size()));
        let longest_side = monitors.chain(size).fold(SHORTEST_LIMIT, u32::max);
        let pixels = guarded(|| {
            PixelsBuilder::new(
                WIDTH as u32,
                HEIGHT as u32,
                SurfaceTexture::new(size[0], size[1], window.clone()),
            )
            .wgpu_backend(backends)
            .device_descriptor(device_descriptor(longest_side))
            .texture_format(SOURCE_FORMAT)
            .surface_texture_format(TARGET_FORMAT)
            .present_mode(PresentMode::Fifo)
            .build()
        })?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        pixels.device().on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        pixels.device().set_device_lost_callback(move |_, cause| drop(on_loss.set(cause)));
        Ok(Self {
            passes: Passes::new(pixels.device(), pixels.queue(), pixels.texture()),
            pixels,
            size,
            last_target: None,
            fault,
        })
    }

    pub(crate) fn is_software(&self) -> bool {
        self.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// On a display that is followed, frames queue up, one to a refresh. On any other the newest
    /// replaces the one that waits, where the driver can do that: less delay, and no blocking.
    pub(crate) fn suit_display(&mut self, millihertz: Option<u32>) {
        let can_replace =
            self.pixels.context().surface_capabilities.present_modes.contains(&PresentMode::Mailbox);
        let replaces = can_replace && millihertz.is_some() && !pacer::is_followed(millihertz);
        let mode = if replaces { PresentMode::Mailbox } else { PresentMode::Fifo };
        if mode != self.pixels.present_mode() {
            self.pixels.set_present_mode(mode);
        }
    }

    pub(crate) fn set_bezel(&mut self, bezel: Option<Bezel>) {
        self.passes.set_bezel(bezel);
    }

    /// Shows a frame, and says whether the window took it. After an error, abandon the driver.
    pub(crate) fn draw(
        &mut self,
        picture: &Picture,
        layout: Layout,
        pass: Pass,
        before_present: impl FnOnce(),
    ) -> Result<bool, String> {
        let drawn = guarded(|| {
            let size = layout.window.map(|side| (side as u32).min(LONGEST_SIDE));
            if size != self.size {
                self.pixels.resize_surface(size[0], size[1])?;
                self.size = size;
            }
            picture.write_rgba(self.pixels.frame_mut());
            let frame = Frame { picture, rgba: self.pixels.frame(), layout, pass };
            let drawn = self.pixels.render_with(|encoder, target, _| {
                self.last_target = Some(target.clone());
                self.passes.draw(encoder, target, &frame);
                before_present();
                Ok(())
            });
            match drawn {
                // The window is hidden, or has changed size again.
                Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout | wgpu::SurfaceError::Outdated)) => {
                    Ok(false)
                }
                other => other.map(|()| true),
            }
        });
        self.fault.get().map_or(drawn, |fault| Err(fault.clone()))
    }

    /// Frees the window for another driver, after an error.
    pub(crate) fn abandon(self) {
        // How a broken driver ends does not matter: opening the next one shows whether all is well.
        let _ = guarded(|| {
            // A lost device never hands its frame back, and wgpu cannot close the surface until it has.
            if let Some(target) = &self.last_target {
                target.texture().destroy();
            }
            drop(self);
            Ok::<_, Infallible>(())
        });
    }
}
