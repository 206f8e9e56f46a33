//! Which build of a cartridge a game is re-run on. The database keeps each that the site has had.

use upright_protocol::Code;
use upright_rack::{Replay, Rom, quoted};

use crate::http::problem::Problem;
use crate::site::Site;

impl Site {
    /// The build with this hash, or if the site never had that, the latest that plays the same revision.
    pub(crate) async fn build_for(
        &self,
        game: &str,
        revision: u32,
        hash: Option<&str>,
    ) -> Result<Rom, Problem> {
        let Some(listed) = self.game(game).ok().filter(|rom| rom.info().id == game) else {
            let detail =
                format!("this site does not have the cartridge {} (revision {revision})", quoted(game));
            return Err(Problem::refused(Code::MissingCartridge, detail));
        };
        let listed_plays_it = listed.info().revisions().contains(&revision);
        if listed_plays_it && listed.hash() == hash {
            return Ok(listed);
        }
        let (Some(hash), Some(_)) = (hash, listed.hash()) else { return Err(missing_build(game, revision)) };
        let stored = self.store.builds_for(game, revision).await?;
        match (stored.iter().find(|&stored| stored == hash), stored.first()) {
            (Some(own), _) => self.stored_build(own).await,
            (None, _) if listed_plays_it => Ok(listed),
            (None, Some(latest)) => self.stored_build(latest).await,
            (None, None) => Err(missing_build(game, revision)),
        }
    }

    pub(crate) async fn check_revision_is_accepted(&self, game: &str, revision: u32) -> Result<(), Problem> {
        if self.store.is_stopped(game, revision).await? {
            return Err(Problem::unranked(&format!(
                "this site no longer accepts revision {revision} of {game}"
            )));
        }
        Ok(())
    }

    /// Whether [`Self::build_of`] has one.
    pub(crate) async fn can_show(&self, stored: &Replay) -> Result<bool, Problem> {
        match (self.rack().find_for(stored), &stored.rom_hash) {
            (Ok(_), _) => Ok(true),
            (Err(_), Some(hash)) => Ok(self.store.has_cartridge(hash).await?),
            (Err(_), None) => Ok(false),
        }
    }

    /// The exact build of a stored replay, even if its game has left the folder.
    pub(crate) async fn build_of(&self, stored: &Replay) -> Result<Rom, Problem> {
        match (self.rack().find_for(stored), &stored.rom_hash) {
            (Ok(rom), _) if rom.hash() == stored.rom_hash.as_deref() => Ok(rom.clone()),
            (_, Some(hash)) => self.stored_build(hash).await,
            (_, None) => Err(gone()),
        }
    }

    async fn stored_build(&self, hash: &str) -> Result<Rom, Problem> {
        let load = async {
            let file = self.store.cartridge(hash).await?.ok_or_else(gone)?;
            let engine = self.judging.engine.clone();
            self.judging.reruns.run(move |_| Rom::from_wasm(&file, &engine)).await?.map_err(Problem::internal)
        };
        self.judging.stored_builds.get_or_insert_async(hash, load).await
    }
}

/// Not final: the operator may yet add the build.
pub(crate) fn missing_build(game: &str, revision: u32) -> Problem {
    let detail = format!(
        "this site does not have this version of the cartridge {} (revision {revision})",
        quoted(game)
    );
    Problem::refused(Code::MissingRevision, detail)
}

fn gone() -> Problem {
    Problem::not_found("this site no longer has the cartridge of this game")
}
