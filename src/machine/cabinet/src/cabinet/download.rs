//! A game on its way from the site to the menu. The player may leave MORE GAMES meanwhile.

use upright_client::SiteError;
use upright_rack::Rom;

use super::Cabinet;
use super::web::Destination;
use crate::context::Installed;
use crate::effect::Effect;
use crate::nav::Kind;

impl Cabinet {
    /// Takes what came of an [`Effect::Install`]: the cartridge, or why the file is none.
    pub fn take_cartridge(&mut self, rom: Result<Rom, String>) {
        match (rom, &mut self.context.download) {
            (Ok(rom), Some(download)) => download.rom = Some(rom),
            (Ok(_), None) => {}
            (Err(cause), _) => self.give_up_download(&cause),
        }
    }

    /// Whether a player would lose nothing if every screen were closed now.
    pub fn is_between_games(&self) -> bool {
        let is_only_waiting = matches!(
            self.stack.top().kind(),
            Kind::Notice
                | Kind::Boot
                | Kind::SelfTest
                | Kind::Attract
                | Kind::Menu
                | Kind::ResumeMenu
                | Kind::MoreGames
        );
        is_only_waiting && self.stack.game_in_play().is_none() && self.room().is_none()
    }

    pub(super) fn follow_download(&mut self) {
        let Some(download) = &self.context.download else { return };
        let (id, is_compiled) = (download.id.clone(), download.rom.is_some());
        match self.context.site.take_cartridge() {
            Some(Ok(file)) => self.context.feedback.emit(Effect::Install(id, file)),
            Some(Err(error)) => {
                if matches!(error, SiteError::Refused(_)) {
                    self.context.ask_for_the_sites_games();
                }
                self.give_up_download(&error.to_string());
            }
            None if is_compiled => self.put_download_in_the_menu(&id),
            None => {}
        }
    }

    fn put_download_in_the_menu(&mut self, id: &str) {
        let (replaced, is_awaited) =
            (self.context.library.find(id), self.stack.top().kind() == Kind::MoreGames);
        // An open screen may hold a page or a mode that the new version lacks.
        if replaced.is_some() && !is_awaited && !self.is_between_games() {
            return;
        }
        let Some(rom) = self.context.download.take().and_then(|download| download.rom) else { return };
        let news = format!("{} IS READY TO PLAY", rom.info().title);
        let cartridge = match replaced {
            Some(cartridge) => {
                self.go_to(cartridge, Destination::Menu);
                self.context.library.reload(cartridge, rom);
                cartridge
            }
            None => self.context.library.install(Installed::new(rom)),
        };
        if is_awaited {
            self.go_to(cartridge, Destination::Menu);
        }
        self.context.feedback.say(news);
    }

    fn give_up_download(&mut self, cause: &str) {
        if let Some(download) = self.context.download.take() {
            self.context.feedback.refuse(format!("{} WAS NOT ADDED:\n{cause}", download.title));
        }
    }
}
