//! The log-in that the cabinet shares with the site's pages. page/site_log_in.js asks the site for it.

use serde_json::json;
use upright_protocol::Token;
use wasm_bindgen::prelude::*;

use crate::Machine;

#[wasm_bindgen]
impl Machine {
    /// The tokens that the cabinet holds, as the JSON that the site's /session takes.
    pub fn tokens(&self) -> String {
        let site = &self.cabinet.records().site;
        let signed_in = site.signed_in.as_ref().and_then(|account| account.token.as_ref());
        let signed_out: Vec<_> =
            site.signed_out.iter().filter_map(|account| account.token.as_ref()).collect();
        json!({ "signed_in": signed_in, "signed_out": signed_out }).to_string()
    }

    /// Takes the JSON that /session answered. Says whether that has signed a player in.
    #[wasm_bindgen(js_name = followSiteLogIn)]
    pub fn follow_site_log_in(&mut self, answer: &str) -> Result<bool, JsError> {
        let token: Option<Token> = serde_json::from_str(answer)?;
        Ok(self.cabinet.follow_site_log_in(token))
    }
}
