//! Replies from sites that are newer than this program, and from gateways.

use serde_json::from_str;
use upright_protocol::{Code, Problem};

#[test]
fn a_gateways_problem_is_not_taken_for_the_sites() {
    let problem = r#"{"type": "about:blank", "title": "Unauthorized", "status": 401, "detail": "blocked"}"#;
    assert!(from_str::<Problem>(problem).is_err());
}

#[test]
fn a_later_sites_code_is_worth_another_try() {
    let code: Code = from_str("\"moon_phase\"").unwrap();
    assert_eq!(code, Code::Other);
    assert!(!code.is_final());
}
