//! The settings and records. They change only through calls that also have the host store them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::vec::Drain;

use upright_store::{
    Account, Change, MAX_VOLUME, Paired, Records, ReplayFile, Server, Settings, SettingsChange, Unclaimed,
};

use crate::effect::Effect;

pub struct Ledger {
    settings: Settings,
    records: Records,
    replays: ReplayCache,
    /// This frame's, for the host.
    effects: Vec<Effect>,
    controls_have_changed: bool,
}

/// The stored replays that the cabinet has in memory.
#[derive(Default)]
struct ReplayCache {
    /// Those of this run that the records name. A full disk may not have taken them.
    of_this_run: BTreeMap<String, Arc<[u8]>>,
    /// The one that the host was last asked for, and its answer.
    asked_for: Option<String>,
    answer: Option<Result<Vec<u8>, String>>,
}

impl Ledger {
    pub fn new(settings: Settings, records: Records) -> Self {
        let (replays, effects) = Default::default();
        Self { settings, records, replays, effects, controls_have_changed: false }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn server(&self) -> Option<&Server> {
        self.settings.site.server.as_ref()
    }

    /// Whoever is signed in to the server that is set.
    pub fn account(&self) -> Option<&Account> {
        self.records.site.signed_in_to(self.server()?)
    }

    /// The cabinet's pairing with the server that is set.
    pub fn pairing(&self) -> Option<&Paired> {
        self.records.site.paired_with(self.server()?)
    }

    /// The games that a guest played in this browser, and that may be those of whoever is signed in.
    pub fn guest_scores(&self) -> impl Iterator<Item = &Unclaimed> {
        let unclaimed = self.records.site.unclaimed.iter();
        unclaimed.filter(|game| self.account().is_some_and(|account| game.may_belong_to(account)))
    }

    /// Changes the settings, and has the host apply and store them.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.controls_have_changed |= self.settings.controls != before.controls;
        if self.settings != before {
            self.effects
                .push(Effect::Settings(SettingsChange { before, after: self.settings.clone() }.into()));
        }
    }

    pub fn turn_volume(&mut self, by: i64) {
        self.adjust(|settings| {
            settings.sound.mute = false;
            settings.sound.volume = (i64::from(settings.sound.volume) + by).clamp(0, MAX_VOLUME.into()) as u8;
        });
    }

    /// Changes the settings in force, and stores nothing.
    pub fn adjust_for_this_run(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    /// This is not stored: it is for a visitor who has made no choice, and is to be asked again next time.
    pub fn reduce_flashing_for_this_run(&mut self) {
        self.settings.flashing.reduced = true;
    }

    pub fn record(&mut self, change: Change) {
        self.record_with(change, None);
    }

    /// Records a change together with the replay that it names.
    pub fn record_with(&mut self, change: Change, replay: Option<ReplayFile>) {
        self.records.apply(&change);
        if let Some(file) = &replay {
            let named = self.records.replays();
            self.replays.of_this_run.insert(file.name.clone(), file.bytes.clone());
            self.replays.of_this_run.retain(|name, _| named.contains(name.as_str()));
        }
        self.effects.push(Effect::Record(change, replay));
    }

    pub fn spend(&mut self, credits: u32) {
        if credits > 0 {
            self.record(Change::Spend { credits });
        }
    }

    /// Takes the store's records, which have other cabinets' changes as well as this one's.
    pub fn replace_records(&mut self, records: Records) {
        self.records = records;
        // The host has yet to be given these.
        for effect in &self.effects {
            if let Effect::Record(change, _) = effect {
                self.records.apply(change);
            }
        }
    }

    /// Call it once a frame, until it gives the file or why there is none.
    pub fn read_replay(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        let cache = &mut self.replays;
        if let Some(bytes) = cache.of_this_run.get(name) {
            return Some(Ok(bytes.to_vec()));
        }
        if cache.asked_for.as_deref() != Some(name) {
            cache.asked_for = Some(name.into());
            cache.answer = None;
            self.effects.push(Effect::ReadReplay(name.into()));
        }
        let answer = cache.answer.take()?;
        cache.asked_for = None;
        Some(answer.map_err(|_| "cannot read its replay file".into()))
    }

    /// Takes the host's answer to [`Effect::ReadReplay`].
    pub fn receive_replay(&mut self, name: &str, answer: Result<Vec<u8>, String>) {
        if self.replays.asked_for.as_deref() == Some(name) {
            self.replays.answer = Some(answer);
        }
    }

    /// The settings of the controls, if they have changed since this was last called.
    pub fn take_changed_controls(&mut self) -> Option<upright_panel::Settings> {
        std::mem::take(&mut self.controls_have_changed).then(|| self.settings.controls.clone())
    }

    pub fn take_effects(&mut self) -> Drain<'_, Effect> {
        self.effects.drain(..)
    }
}
