//! Who is signed in to the high-score site, and what still has to be sent there.

use serde::{Deserialize, Serialize};
use upright_protocol::{Deal, Player};

use super::Server;

/// A player on one site. The password is never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The site.
    pub server: Server,
    /// None if the first release stored it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Their name there.
    pub name: String,
    /// Their initials there.
    pub initials: String,
    /// None once the site has said that it expired.
    pub token: Option<String>,
    /// Whether they signed in from their phone, as a visitor does who will leave the cabinet to others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_phone: bool,
}

impl Account {
    /// Somebody at a paired cabinet who has only initials. The id is no player's, so that nobody who signs in
    /// is taken for them.
    pub fn guest(server: Server, initials: &str) -> Self {
        Self {
            server,
            id: Some("guest".into()),
            name: initials.into(),
            initials: initials.into(),
            token: None,
            by_phone: false,
        }
    }

    /// A name can change hands, so it decides only where there is no id.
    pub fn is_same_player(&self, other: &Self) -> bool {
        let is_same = match (&self.id, &other.id) {
            (Some(id), Some(others)) => id == others,
            _ => self.name.eq_ignore_ascii_case(&other.name),
        };
        self.server == other.server && is_same
    }

    /// Whether this is the account's token.
    pub fn has_token(&self, token: &str) -> bool {
        self.token.as_deref() == Some(token)
    }
}

/// A game that the site has not yet taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    /// The name of its file in the replays folder.
    pub replay: String,
    /// Whoever played it, who need not be whoever is signed in now.
    pub account: Account,
    /// Why the site refused it. It is then kept, and sent again only if a player asks.
    pub refused: Option<String>,
    /// What is sent with it.
    #[serde(flatten)]
    pub details: UploadDetails,
}

/// What the site is told of how a game was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct UploadDetails {
    /// What the site knows a live game, or a try at an event, by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The exact id of the event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The initials of a guest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// Whether the cabinet was paired when it was played. Only then is it sent with the cabinet's token.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub on_paired_cabinet: bool,
}

/// Proof that the site's operator has paired this cabinet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    /// The site.
    pub server: Server,
    /// The cabinet's own token.
    pub token: String,
    /// What the operator calls it.
    pub name: String,
}

/// A pairing code that the operator has yet to type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingPairing {
    /// The site.
    pub server: Server,
    /// The secret with which the cabinet asks whether it has been typed.
    pub device_code: String,
}

/// A try at an event that began without the site. It is stored so that switching off does not give it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenTry {
    /// The request that would have begun it.
    pub deal: Deal,
    /// Its player's; none for a guest.
    pub token: Option<String>,
}

/// A game that a guest played in their own browser. Whoever signs in there is asked whether it is theirs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unclaimed {
    /// The key of its table.
    pub table: String,
    /// Only the best for each table is held.
    pub score: u32,
    /// The name of its file in the replays folder.
    pub replay: String,
    /// The ids of the players who have said that it is not theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declined_by: Vec<String>,
}

impl Unclaimed {
    /// Whether this player has yet to say that it is not theirs.
    pub fn may_belong_to(&self, account: &Account) -> bool {
        account.id.as_ref().is_none_or(|id| !self.declined_by.contains(id))
    }
}

/// What the cabinet stores about high-score sites.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SiteRecords {
    /// The player under whose name games are uploaded.
    pub signed_in: Option<Account>,
    /// The games to upload, the oldest first.
    pub waiting: Vec<Waiting>,
    /// Logged out here; the site is told once their games have gone up.
    #[serde(rename = "leaving")]
    pub signed_out: Vec<Account>,
    /// The best for each table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unclaimed: Vec<Unclaimed>,
    /// The cabinet's pairing, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paired: Option<Paired>,
    /// A pairing that has been asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pending_pairing: Option<PendingPairing>,
    /// The tries that the site has yet to be told of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open_tries: Vec<OpenTry>,
}

impl SiteRecords {
    /// The player who is signed in, if it is to this site.
    pub fn signed_in_to(&self, server: &Server) -> Option<&Account> {
        self.signed_in.as_ref().filter(|account| account.server == *server)
    }

    /// The pairing, if it is with this site.
    pub fn paired_with(&self, server: &Server) -> Option<&Paired> {
        self.paired.as_ref().filter(|paired| paired.server == *server)
    }

    /// What goes after `Bearer`: a player's token, the cabinet's own, or both.
    pub fn bearer(&self, token: Option<&str>, server: &Server) -> Option<String> {
        let cabinets = self.paired_with(server).map(|paired| paired.token.as_str());
        let tokens: Vec<_> = token.into_iter().chain(cabinets).collect();
        (!tokens.is_empty()).then(|| tokens.join(" "))
    }

    pub(super) fn queue(&mut self, game: &Waiting) {
        self.open_tries.retain(|open| Some(&open.deal.key) != game.details.key.as_ref());
        self.unclaimed.retain(|unclaimed| unclaimed.replay != game.replay);
        self.waiting.push(game.clone());
    }

    /// The games that the site has neither taken nor refused.
    pub fn unsent(&self) -> impl Iterator<Item = &Waiting> {
        self.waiting.iter().filter(|waiting| waiting.refused.is_none())
    }

    /// Whoever is signed in, and the player of each game that waits.
    pub fn accounts(&self) -> impl Iterator<Item = &Account> {
        self.signed_in.iter().chain(self.waiting.iter().map(|waiting| &waiting.account))
    }

    /// Whether `player` differs from what is stored of this token's.
    pub fn is_out_of_date(&self, token: &str, player: &Player) -> bool {
        let mut theirs = self.accounts().filter(|account| account.has_token(token));
        theirs.any(|known| {
            known.id.as_ref() != Some(&player.id)
                || (&known.name, &known.initials) != (&player.name, &player.initials)
        })
    }

    pub(super) fn update_player(&mut self, token: &str, player: &Player) {
        let waiting = self.waiting.iter_mut().map(|waiting| &mut waiting.account);
        for account in self.signed_in.iter_mut().chain(waiting).filter(|account| account.has_token(token)) {
            account.id = Some(player.id.clone());
            account.name.clone_from(&player.name);
            account.initials.clone_from(&player.initials);
        }
    }

    pub(super) fn set_refusal(&mut self, replay: &str, reason: Option<&str>) {
        for waiting in self.waiting.iter_mut().filter(|waiting| waiting.replay == replay) {
            waiting.refused = reason.map(String::from);
        }
    }

    pub(super) fn sign_in(&mut self, account: &Account) {
        // Two tabs can both store one log-in, and signing its token out would end it.
        self.signed_in.take_if(|current| current.token == account.token);
        self.sign_out();
        for waiting in self.waiting.iter_mut().filter(|waiting| waiting.account.is_same_player(account)) {
            waiting.account.clone_from(account);
        }
        self.signed_in = Some(account.clone());
    }

    pub(super) fn decline_unclaimed(&mut self, player_id: &str) {
        for game in self.unclaimed.iter_mut().filter(|game| game.declined_by.iter().all(|id| id != player_id))
        {
            game.declined_by.push(player_id.into());
        }
    }

    pub(super) fn add_unclaimed(&mut self, game: &Unclaimed) {
        match self.unclaimed.iter_mut().find(|best| best.table == game.table) {
            Some(best) if best.score >= game.score => {}
            Some(best) => best.clone_from(game),
            None => self.unclaimed.push(game.clone()),
        }
    }

    pub(super) fn sign_out(&mut self) {
        self.signed_out.extend(self.signed_in.take());
    }

    /// Drops a token that the site no longer knows. Its games wait for their player's next log-in.
    pub(super) fn forget(&mut self, token: &str) {
        self.signed_in.take_if(|account| account.has_token(token));
        self.signed_out.retain(|account| !account.has_token(token));
        for waiting in self.waiting.iter_mut().filter(|waiting| waiting.account.has_token(token)) {
            waiting.account.token = None;
        }
    }
}
