//! A report from the display that it has taken a picture. That marks a refresh, and until it comes another
//! picture would queue up behind the last, or block in a hidden window.

#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// What a request to redraw the window has meant.
pub(crate) enum Redraw {
    /// The display has taken the last picture.
    Refreshed,
    /// It has taken an earlier one.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    CatchingUp,
    /// The window has lost what it held.
    Damaged,
}

pub(crate) enum Refreshes {
    Untold,
    /// By its frame callback.
    Wayland {
        is_awaited: bool,
    },
    #[cfg(target_os = "linux")]
    X11(x11::Presents),
}

impl Refreshes {
    /// Call it before the window is given any picture.
    pub(crate) fn of(window: &Arc<Window>) -> Self {
        match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Wayland(_)) => Self::Wayland { is_awaited: false },
            #[cfg(target_os = "linux")]
            Ok(RawWindowHandle::Xlib(handle)) => {
                x11::Presents::watch(window, handle.window as u32).map_or(Self::Untold, Self::X11)
            }
            _ => Self::Untold,
        }
    }

    pub(crate) fn note_picture_given(&mut self, window: &Window) {
        match self {
            Self::Untold => {}
            Self::Wayland { is_awaited } => {
                // winit holds this back until the frame callback.
                window.request_redraw();
                *is_awaited = true;
            }
            #[cfg(target_os = "linux")]
            Self::X11(presents) => presents.note_picture_given(),
        }
    }

    /// Whether the next picture has to wait.
    pub(crate) fn is_awaited(&mut self) -> bool {
        match self {
            Self::Untold => false,
            Self::Wayland { is_awaited } => *is_awaited,
            #[cfg(target_os = "linux")]
            Self::X11(presents) => presents.is_awaited(),
        }
    }

    pub(crate) fn note_redraw(&mut self) -> Redraw {
        match self {
            Self::Wayland { is_awaited: is_awaited @ true } => {
                *is_awaited = false;
                Redraw::Refreshed
            }
            Self::Untold | Self::Wayland { .. } => Redraw::Damaged,
            #[cfg(target_os = "linux")]
            Self::X11(presents) => presents.note_redraw(),
        }
    }
}
