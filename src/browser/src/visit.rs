//! What the address and the browser ask for, laid over what is stored.

use std::str::FromStr;

use serde::Deserialize;
use upright_cabinet::{Cabinet, Challenge, Destination, Installed, stored_setup};
use upright_rack::{Choices, Rack, Replay, SkippedBecause};
use upright_store::Settings;

/// As main.js gives it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// The keys and values of the address's query.
    query: Vec<(String, String)>,
    /// The high-score site that served the page.
    site: Option<String>,
    prefers_reduced_motion: bool,
    /// Whether a graphics chip draws the picture.
    has_graphics_chip: bool,
}

impl Visit {
    /// The settings of a visitor who has changed none.
    pub fn defaults(&self) -> Settings {
        let mut settings = Settings::default();
        settings.flashing.reduced = self.prefers_reduced_motion;
        settings.picture.crt = self.has_graphics_chip;
        settings.picture.fullscreen = false;
        settings.site.server = self.site.as_ref().and_then(|site| site.parse().ok());
        settings
    }

    fn value_of(&self, wanted: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }

    fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        self.value_of(key)
            .map(|text| text.trim().parse().map_err(|_| format!("the link: {key} must be a whole number")))
            .transpose()
    }

    /// What a score's BEAT THIS link asks for.
    fn challenge(&self) -> Result<Option<Challenge>, String> {
        let limit = self.number("beat-frames")?.filter(|frames| (1..=Replay::MAX_FRAMES).contains(frames));
        Ok(self.number("beat-seed")?.zip(self.number("beat-score")?).map(|(seed, score)| Challenge {
            seed,
            score,
            limit,
        }))
    }

    /// Goes to the game `id`, or else to the one that the address names. Keys that are none of its options are ignored,
    /// since other sites add keys to links that are shared.
    pub fn follow_link(&self, id: Option<&str>, rack: &Rack, cabinet: &mut Cabinet) -> Result<(), String> {
        let Some(id) = id.or(self.value_of("game")) else { return Ok(()) };
        let rom = rack.find(id.trim()).map_err(|error| error.to_string())?;
        let mut choices = Choices::default();
        for (key, value) in &self.query {
            choices.add(key, value, "the link".into());
        }
        let challenge = self.challenge()?;
        // A challenge is played by its own rules, whatever the visitor has set.
        let stored = match challenge {
            Some(_) => stored_setup(rom, &Default::default()),
            None => stored_setup(rom, cabinet.settings().options_of(&rom.info().id)),
        };
        let (setup, skipped) = choices.apply_leniently(rom, stored);
        let refused = skipped.into_iter().find(|skipped| skipped.because != SkippedBecause::UnknownKey);
        let ignored = choices.ignored(rom, &setup);
        // With no mode named, an ignored option suggests that the link means another mode.
        let is_clear = refused.is_none() && (ignored.is_none() || choices.names_a_mode());

        let cartridge =
            cabinet.plug_in(Installed::from_rack(rack, rom).playing_by(&setup, cabinet.settings()));
        let destination = match (self.value_of("event"), challenge) {
            (Some(id), _) => Destination::Event(id.into()),
            (None, Some(challenge)) if is_clear => Destination::Challenge(challenge),
            _ if self.value_of("start").is_some() && is_clear => Destination::Game,
            _ => Destination::Menu,
        };
        cabinet.go_to(cartridge, destination);
        refused.map(|refused| refused.error).or(ignored).map_or(Ok(()), |error| Err(error.to_string()))
    }
}
