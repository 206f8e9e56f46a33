//! What fills the screen round the picture.

use std::sync::Arc;

use image::RgbaImage;
use upright_picture::bezel::{Bezel, Card, Fit, Opening};
use upright_picture::passes::Layout;
use upright_picture::{Scaling, Settings};

/// What a bezel is made of.
#[derive(Clone, Default)]
pub enum Art {
    /// Nothing: the margins are black.
    #[default]
    None,
    /// Our side art, with this instruction card.
    Ours(Card),
    /// The owner's picture, opaque, and no larger than [`LONGEST_SIDE`](upright_picture::bezel::LONGEST_SIDE).
    /// If it had a window, the game's picture is fitted to that.
    Owners(Arc<RgbaImage>, Option<Opening>),
}

/// Pictures are told apart by which they are, so that no frame compares their pixels.
impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) => true,
            (Self::Ours(card), Self::Ours(others)) => card == others,
            (Self::Owners(picture, _), Self::Owners(others, _)) => Arc::ptr_eq(picture, others),
            _ => false,
        }
    }
}

/// A bezel's art, and how bright it is.
#[derive(Clone, Default, PartialEq)]
pub struct BezelArt {
    /// What it shows.
    pub art: Art,
    /// Whether the cabinet has dimmed itself.
    pub is_dim: bool,
}

impl BezelArt {
    /// Where the game's picture lies in a window of this size.
    pub(crate) fn layout(&self, window: [u32; 2], settings: &Settings) -> Layout {
        self.fit(window, settings).map_or_else(|| Layout::of(window, settings), |fit| fit.picture)
    }

    fn fit(&self, window: [u32; 2], settings: &Settings) -> Option<Fit> {
        match self.art {
            Art::Owners(_, Some(opening)) if settings.bezel => opening.fit(window, settings),
            _ => None,
        }
    }

    pub(crate) fn bezel(&self, window: [u32; 2], settings: &Settings) -> Option<Bezel> {
        let layout = self.layout(window, settings);
        let mut bezel = match (&self.art, self.fit(window, settings)) {
            (Art::Owners(art, _), Some(fit)) => Bezel::of_frame(art.dimensions().into(), art.to_vec(), fit),
            // The margins of a picture that is stretched over the screen are overscan, which is not meant to be seen.
            _ if !settings.bezel || settings.scaling == Scaling::Stretch => return None,
            (Art::None, _) => return None,
            (Art::Ours(card), _) => Bezel::of_side_art(card, layout)?,
            (Art::Owners(art, _), None) => Bezel::of_picture(art.dimensions().into(), art.to_vec(), layout),
        };
        if self.is_dim {
            bezel.dim();
        }
        Some(bezel)
    }
}
