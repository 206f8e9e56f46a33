//! What every screen shares. Settings and records change only through calls that also have them stored.

use upright_board::{Info, Mode, Setup};
use upright_client::{Reply, SiteClient};
use upright_panel::{Command, Context, Legend, Panel};
use upright_store::{
    Account, Change, MAX_VOLUME, Paired, Records, ReplayFile, Server, Settings, SettingsChange,
};

use crate::effect::Effect;
use crate::fetch::ReplaysInHand;
use crate::finished::Finished;
use crate::outbox::Outbox;
use crate::sounds::Sfx;
use crate::workbench::Workbench;
use crate::{HostStatus, Opening, Plugged, Startup, Venue};

pub struct Shared {
    /// A screen names a cartridge by its place here.
    pub cartridges: Vec<Plugged>,
    pub panel: Panel,
    pub site: SiteClient,
    pub replays: ReplaysInHand,
    pub host: HostStatus,
    pub out: Outbox,
    pub venue: Venue,
    /// The last game that was played to its end.
    pub last_game: Option<Finished>,
    /// Flashing is reduced for somebody whose choice it is not to store.
    pub calm_for_visitor: bool,
    /// Only for an author.
    pub workbench: Option<Workbench>,
    settings: Settings,
    records: Records,
    seeds: Box<dyn FnMut() -> u64>,
}

impl Shared {
    /// Also gives back the opening, which is the stack's business.
    pub fn new(startup: Startup) -> (Self, Opening) {
        let shared = Self {
            cartridges: startup.cartridges,
            panel: Panel::new(startup.settings.controls.clone()),
            site: SiteClient::default(),
            replays: ReplaysInHand::default(),
            host: startup.host,
            out: Outbox::default(),
            venue: startup.venue,
            last_game: None,
            calm_for_visitor: false,
            workbench: startup.is_for_an_author.then(Workbench::default),
            settings: startup.settings,
            records: startup.records,
            seeds: startup.seeds,
        };
        (shared, startup.opening)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and has the host apply and store them.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.controls != before.controls {
            self.panel.apply(self.settings.controls.clone());
        }
        if self.settings != before {
            self.out.emit(Effect::Settings(SettingsChange { before, after: self.settings.clone() }.into()));
        }
    }

    /// For a visitor who has made no choice, and is to be asked again next time.
    pub fn reduce_flashing_for_this_run(&mut self) {
        self.settings.flashing.reduced = true;
    }

    pub fn take_up(&mut self, records: Records) {
        self.records = records;
    }

    /// The store has these already.
    pub fn revoke_saves(&mut self, save_ids: &[u64]) {
        save_ids.iter().for_each(|&save_id| self.records.saved.revoke(save_id));
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn record(&mut self, change: Change) {
        self.record_with(change, None);
    }

    pub fn record_with(&mut self, change: Change, replay: Option<ReplayFile>) {
        self.records.apply(&change);
        if let Some(file) = &replay {
            self.replays.add(file, &self.records);
        }
        self.out.emit(Effect::Record(change, replay));
    }

    pub fn info(&self, cartridge: usize) -> &Info {
        self.cartridges[cartridge].rom.info()
    }

    /// The mode and options of a cartridge's next game.
    pub fn setup(&self, cartridge: usize) -> Setup {
        self.cartridges[cartridge].setup(&self.settings)
    }

    /// A cartridge's modes that are on offer, with the one that it leads with first.
    pub fn modes(&self, cartridge: usize) -> impl Iterator<Item = &Mode> {
        self.cartridges[cartridge].modes(&self.settings)
    }

    /// Has a cartridge play by `setup` until the cabinet is switched off, whatever is stored.
    pub fn keep_for_this_run(&mut self, cartridge: usize, setup: &Setup) {
        self.cartridges[cartridge].keep_for_this_run(setup, &self.settings);
    }

    pub fn fresh_seed(&mut self) -> u64 {
        (self.seeds)()
    }

    /// The names of the controls in menus.
    pub fn legend(&self) -> Legend {
        self.panel.legend(Context::default())
    }

    pub fn is_kiosk(&self) -> bool {
        self.venue == Venue::Kiosk
    }

    pub fn is_web(&self) -> bool {
        self.venue == Venue::Web
    }

    /// Whether a player may change the server.
    pub fn is_at_home(&self) -> bool {
        self.venue == Venue::Home
    }

    /// Whether a player may end the program.
    pub fn can_quit(&self) -> bool {
        self.venue == Venue::Home
    }

    /// Whether it is within opening hours. A page in a browser never closes.
    pub fn is_open(&self) -> bool {
        self.is_web() || self.settings.hours.is_open_at(self.host.time)
    }

    /// Whether a cartridge is in the menu. If the owner has taken off all that there are, all are.
    pub fn is_on_offer(&self, cartridge: usize) -> bool {
        let is_hidden = |cartridge| self.settings.menu.hides(self.info(cartridge));
        !is_hidden(cartridge) || (0..self.cartridges.len()).all(is_hidden)
    }

    /// Those that are in the menu: one at the least.
    pub fn on_offer(&self) -> impl Iterator<Item = usize> {
        (0..self.cartridges.len()).filter(|&cartridge| self.is_on_offer(cartridge))
    }

    /// Whether flashing is reduced.
    pub fn is_calm(&self) -> bool {
        self.settings.flashing.reduced || self.calm_for_visitor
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

    /// Lets a frame pass for all that goes on behind the screens.
    pub fn tick(&mut self) {
        self.out.tick();
        self.site.tick(self.settings.site.server.as_ref(), &self.records.site);
    }

    /// Hands the host what the site is to be asked.
    pub fn send_requests(&mut self) {
        for request in self.site.take_requests() {
            self.out.emit(Effect::Ask(request));
        }
    }

    pub fn answer(&mut self, reply: Reply) {
        let was_signed_in = self.account().is_some();
        let was_paired = self.pairing().is_some();
        for change in self.site.answer(reply, &self.records.site) {
            self.record(change);
        }
        if was_signed_in && self.account().is_none() {
            self.out.say("SIGN-IN EXPIRED: LOG IN AGAIN TO SEND SCORES");
        } else if was_paired && self.pairing().is_none() {
            self.out.say("THE SITE HAS UNPAIRED THIS CABINET");
        }
    }

    pub fn insert_coin(&mut self) {
        let coins = &self.settings.coins;
        let per_credit = (!coins.free_play).then_some(coins.per_credit);
        self.record(Change::Coin { per_credit, date: self.host.today });
        self.out.play(Sfx::Coin);
    }

    /// Carries out the commands that work on every screen.
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Fullscreen if !self.is_kiosk() => {
                self.adjust(|settings| settings.picture.fullscreen ^= true);
            }
            Command::Mute => {
                self.adjust(|settings| settings.sound.mute ^= true);
                self.out.say(if self.settings.sound.mute { "SOUND OFF" } else { "SOUND ON" });
            }
            Command::VolumeUp | Command::VolumeDown => {
                self.turn_volume(if command == Command::VolumeUp { 1 } else { -1 });
                self.out.play(Sfx::Choose);
                self.out.say(format!("VOLUME {}", self.settings.sound.volume));
            }
            _ => {}
        }
    }

    pub fn turn_volume(&mut self, by: i64) {
        self.adjust(|settings| {
            settings.sound.mute = false;
            settings.sound.volume = (i64::from(settings.sound.volume) + by).clamp(0, MAX_VOLUME.into()) as u8;
        });
    }
}
