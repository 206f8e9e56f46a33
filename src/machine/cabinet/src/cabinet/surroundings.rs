//! What a host makes of the cabinet besides its picture: how loud it is, and what its bezel shows.

use upright_board::SECOND;
use upright_picture::bezel::{Card, CardControl};

use super::Cabinet;
use super::light::Light;
use crate::nav::Kind;
use crate::ui::controls_card::{self, Shape};

const COIN_SOUND_FRAMES: u32 = SECOND;

impl Cabinet {
    /// How much light it gives. Its picture allows for that already.
    pub fn light(&self) -> Light {
        Light::of(&self.stack, self.settings())
    }

    /// How loud it is to be now, from 0 to 10.
    pub fn volume(&self) -> u8 {
        let settings = self.context.ledger.settings();
        let has_just_taken_a_coin = self.coin_at.is_some_and(|frame| self.frames - frame < COIN_SOUND_FRAMES);
        match settings.attract.volume {
            _ if settings.sound.mute => 0,
            Some(volume) if self.stack.top().kind() == Kind::Attract && !has_just_taken_a_coin => volume,
            _ => settings.sound.volume,
        }
    }

    /// The instruction card of the game that is on.
    pub fn card(&self) -> Card {
        let (cartridge, mode) = self.stack.game(&self.context).unwrap_or_else(|| {
            let catalogue = self.context.catalogue();
            let first = catalogue.on_offer().next().unwrap_or(0);
            (first, catalogue.setup(first).mode)
        });
        let (info, coins) = (self.context.library.info(cartridge), &self.context.ledger.settings().coins);
        let mut controls = Vec::from_iter(
            controls_card::controls(&self.context.panel, info.panel_in(&mode)).into_iter().map(|control| {
                CardControl {
                    is_stick: matches!(control.shape, Shape::Stick),
                    does: control.does.into(),
                    key: control.key,
                }
            }),
        );
        let pause = self.context.legend().pause;
        controls.extend(pause.map(|key| CardControl { is_stick: false, does: "PAUSE".into(), key }));
        let mode = info.mode(&mode);
        let price = match coins.per_credit {
            _ if coins.free_play || mode.is_some_and(|mode| !mode.scored) => "FREE PLAY".into(),
            1 => "1 COIN 1 PLAY".into(),
            coins => format!("{coins} COINS 1 PLAY"),
        };
        Card {
            title: info.title.clone(),
            about: mode.map_or(String::new(), |mode| mode.blurb.clone()),
            controls,
            price,
        }
    }
}
