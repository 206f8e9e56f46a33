//! Carries out the cabinet's effects, with a window or without. Disk and network are on other threads.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use upright_board::{Music, Sound, Tune};
use upright_cabinet::{Cabinet, Effect};
use upright_client::{Body, Reply, Request};
use upright_online::NetEvent;
use upright_panel::PadName;
use upright_rack::{Fault, Rom};
use upright_store::SettingsChange;

use super::network::Network;
use super::store::{Report, Store};
use super::{roms, site};
use crate::terminal;

/// Where the effects go that need a device, or a file in its place.
pub trait Outputs {
    /// Offers a sound to the one voice.
    fn play(&mut self, sound: Arc<Sound>);
    /// Stops the voice.
    fn silence(&mut self);
    /// Takes this frame's place in a tune.
    fn play_music(&mut self, tune: Arc<Tune>, music: Music);
    /// Fades out the music.
    fn stop_music(&mut self);
    /// Jolts these pads.
    fn rumble(&mut self, pads: &[PadName]);
    /// Takes note of changed settings.
    fn apply(&mut self, change: &SettingsChange);
}

/// Carries out effects, and brings their results back to the cabinet.
pub struct EffectRunner {
    /// With none, nothing is stored.
    store: Option<Store>,
    reply: Sender<Reply>,
    replies: Receiver<Reply>,
    unanswered: usize,
    network: Network,
    /// The thread that compiles a game from the site.
    installing: Option<JoinHandle<Result<Rom, Fault>>>,
    /// Whether the store has been sent a job since it was last waited for.
    store_has_jobs: bool,
    switched_off: bool,
}

impl EffectRunner {
    /// With no store, nothing is stored.
    pub fn new(store: Option<Store>) -> Self {
        let (reply, replies) = channel();
        Self {
            store,
            reply,
            replies,
            unanswered: 0,
            network: Network::default(),
            installing: None,
            store_has_jobs: false,
            switched_off: false,
        }
    }

    /// Starts on all the effects of one frame. It never waits.
    pub fn run(&mut self, effects: impl Iterator<Item = Effect>, outputs: &mut impl Outputs) {
        let mut changes = Vec::new();
        for effect in effects {
            match effect {
                Effect::Sound(sound) => outputs.play(sound),
                Effect::Silence => outputs.silence(),
                Effect::Music(tune, music) => outputs.play_music(tune, music),
                Effect::MusicOff => outputs.stop_music(),
                Effect::Rumble(pads) => outputs.rumble(&pads),
                Effect::Record(change, replay) => changes.push((change, replay)),
                // With no store, the cabinet has every replay that its records name.
                Effect::ReadReplay(name) => self.with_store(|store| store.read_replay(name)),
                Effect::Settings(change) => {
                    outputs.apply(&change);
                    self.with_store(|store| store.save_settings(change));
                }
                Effect::Ask(request) => self.ask(request),
                Effect::Net(order) => self.network.carry_out(order),
                Effect::Install(id, file) => {
                    self.installing = Some(thread::spawn(move || compile(&id, &file)))
                }
                // The cabinet draws its own form here.
                Effect::SignInForm(_) => {}
                Effect::Screenshot(rgb) => self.with_store(|store| store.save_screenshot(rgb)),
                Effect::Fault(id, fault, game) => {
                    terminal::warn(format_args!("ROM ERROR in {id}: {fault}"));
                    game.into_iter().for_each(|replay| self.with_store(|store| store.save_fault(replay)));
                }
                Effect::Log(line) => terminal::warn(line),
                Effect::SwitchOff => self.switched_off = true,
            }
        }
        if !changes.is_empty() {
            self.with_store(|store| store.record(changes));
        }
    }

    /// The data folder, if anything is stored.
    pub fn folder(&self) -> Option<&Path> {
        self.store.as_ref().map(Store::folder)
    }

    /// Tells the store of a build that was loaded after the start, which it copies if a replay needs it.
    pub fn add_build(&mut self, rom: &Rom) {
        self.with_store(|store| store.add_build(rom.clone()));
    }

    /// Whether the cabinet has asked to be switched off.
    pub fn is_switched_off(&self) -> bool {
        self.switched_off
    }

    /// Gives the cabinet what earlier effects have led to so far.
    pub fn deliver_results(&mut self, cabinet: &mut Cabinet) {
        for report in self.store.as_mut().map(Store::take_reports).unwrap_or_default() {
            match report {
                Report::Message(message) => {
                    terminal::warn(&message);
                    cabinet.say(message);
                }
                Report::Note(note) => terminal::warn(note),
                Report::Replay(name, file) => cabinet.take_replay(&name, file),
                Report::Records(mut records) => {
                    // Each cabinet keeps its own player and uploads while it runs.
                    records.site = cabinet.records().site.clone();
                    cabinet.replace_records(*records);
                }
                Report::UnpaidGame => cabinet.cancel_unpaid_game(),
            }
        }
        for event in self.network.poll() {
            if let NetEvent::Cartridge(Some(rom)) = &event {
                self.add_build(rom);
            }
            cabinet.take_net_event(event);
        }
        if self.installing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_installing(cabinet);
        }
        while let Ok(reply) = self.replies.try_recv() {
            self.unanswered -= 1;
            cabinet.answer(reply);
        }
    }

    /// Waits for every effect first, so that a capture does not depend on how fast disk and network are.
    pub fn wait_for_results(&mut self, cabinet: &mut Cabinet) {
        let mut replies: Vec<_> = self.replies.iter().take(std::mem::take(&mut self.unanswered)).collect();
        replies.sort_by_key(|reply| reply.id);
        for reply in replies {
            cabinet.answer(reply);
        }
        self.finish_installing(cabinet);
        self.wait_for_the_store(cabinet);
    }

    /// Shuts the cabinet down, and stores all that is left. Uploads on their way are left for next time.
    pub fn finish(&mut self, cabinet: &mut Cabinet, outputs: &mut impl Outputs) {
        self.finish_installing(cabinet);
        self.deliver_results(cabinet);
        self.run(cabinet.shut_down(), outputs);
        // What a full disk refused earlier gets one more try.
        self.with_store(Store::retry_now);
        self.wait_for_the_store(cabinet);
        self.network.finish();
    }

    fn finish_installing(&mut self, cabinet: &mut Cabinet) {
        let Some(compiling) = self.installing.take() else { return };
        let rom = compiling.join().unwrap_or_else(|_| Err(Fault("it cannot be compiled".into())));
        if let Ok(rom) = &rom {
            self.with_store(|store| store.save_cartridge(rom.clone()));
        }
        cabinet.take_cartridge(rom.map_err(|fault| fault.0));
    }

    fn wait_for_the_store(&mut self, cabinet: &mut Cabinet) {
        self.deliver_results(cabinet);
        while let Some(store) = &self.store
            && (std::mem::take(&mut self.store_has_jobs) || store.is_writing())
        {
            store.flush();
            self.deliver_results(cabinet);
        }
    }

    fn with_store(&mut self, job: impl FnOnce(&mut Store)) {
        if let Some(store) = &mut self.store {
            self.store_has_jobs = true;
            job(store);
        }
    }

    fn ask(&mut self, request: Request) {
        let stored_replay = match (&request.body, &self.store) {
            (Body::StoredReplay(name), Some(store)) => store.replay_path(name),
            _ => Default::default(),
        };
        let reply = self.reply.clone();
        self.unanswered += 1;
        thread::spawn(move || reply.send(site::send(request, &stored_replay)).is_ok());
    }
}

/// A file with another id than the site gave it could take the place of any of the owner's games.
fn compile(id: &str, file: &[u8]) -> Result<Rom, Fault> {
    let rom = roms::load_bytes(file)?;
    if rom.info().id == id { Ok(rom) } else { Err(Fault("the site sent another game".into())) }
}
