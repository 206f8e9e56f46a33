//! Looking up one score, or one player's scores.

use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Profile;

impl Site {
    pub(crate) async fn profile(&self, name: &str) -> Result<Profile, Problem> {
        let missing = || Problem::not_found("there is no player of that name");
        let player = self.store.player(&name.parse().map_err(|_| missing())?).await?.ok_or_else(missing)?;
        Ok(self.store.profile(player).await?)
    }

    /// A score's game and replay file, unless its event hides them.
    pub(crate) async fn public_replay(&self, id: i64) -> Result<(String, Vec<u8>), Problem> {
        self.check_score_not_hidden(id).await?;
        self.store.replay(id).await?.ok_or_else(Problem::no_such_score)
    }

    pub(crate) async fn check_score_not_hidden(&self, id: i64) -> Result<(), Problem> {
        let event = self.store.event_of_score(id).await?.ok_or_else(Problem::no_such_score)?;
        self.check_not_hidden(event.as_deref()).await
    }
}

/// Reads a score's id from a path. Text that is not a number gives "no such score".
pub(crate) fn score_id(text: &str) -> Result<i64, Problem> {
    text.parse().map_err(|_| Problem::no_such_score())
}
