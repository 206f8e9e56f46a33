//! The two ways to show a picture, plain or through the CRT, for any graphics library.
//!
//! Both stay within OpenGL ES 3.0. A host clears its target to black and draws [`Pass::quads`] as a
//! list of triangles, with no blending, into a target that is not sRGB. The shaders read group 0:
//!
//! | Binding | [`Pass::Sharp`] | [`Pass::Crt`] |
//! |---|---|---|
//! | 0 | [`Layout::place`], a uniform | The same |
//! | 1 | A bilinear sampler, clamped to the edge | The same |
//! | 2 | [`Picture::write_rgba`] in a plain RGBA texture | That in an sRGB texture |
//! | 3 | | [`glow`] in a plain RGBA texture |

mod glow;
pub(crate) mod layout;
mod quads;

pub use glow::{GLOW_SIZE, glow};
pub use layout::{Layout, Place};
pub use quads::{MOST_QUADS, Quad, quad};

use crate::picture::{COLUMNS, ROWS};
use crate::{Picture, Settings};

/// The picture's texture, across and down.
pub const PICTURE_SIZE: (usize, usize) = (COLUMNS, ROWS);

/// A way to show a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Flat pixels.
    Sharp,
    /// Curve, scanlines, mask and glow.
    Crt,
}

impl Pass {
    /// The one that the settings ask for. A real tube needs no imitation, whose curve would bend its lines.
    pub fn chosen(window: [u32; 2], settings: &Settings) -> Self {
        if settings.crt && !layout::is_tube(window[1] as f32, settings) { Self::Crt } else { Self::Sharp }
    }

    /// The shader. Its vertex stage is `corner`, and its fragment stage is `shade`.
    pub const fn wgsl(self) -> &'static str {
        match self {
            Self::Sharp => concat!(include_str!("common.wgsl"), include_str!("sharp.wgsl")),
            Self::Crt => concat!(include_str!("common.wgsl"), include_str!("crt.wgsl")),
        }
    }

    /// What to draw: the vertices for location 0.
    pub fn quads(self, picture: &Picture, layout: Layout) -> Vec<Quad> {
        match self {
            // A pixel's edge is blended half a window pixel outwards.
            Self::Sharp => quads::lit(picture.colors(), layout.scale.map(|scale| 0.5 / scale)),
            Self::Crt => quads::whole(),
        }
    }
}
