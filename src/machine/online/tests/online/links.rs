//! Links as people paste them.

use upright_online::Invitation;

#[test]
fn a_link_survives_spaces_capitals_and_other_keys() {
    for link in [
        "https://example.org/play/?room=bcdf",
        "https://example.org/play/?room=bcdf).",
        " HTTPS://example.org/play/?room=BCDF\r\n",
        "https://example.org/play/?fbclid=1&room=bc-df#top",
    ] {
        assert_eq!(link.parse::<Invitation>().unwrap().to_string(), "https://example.org/play/?room=bcdf");
    }
}

#[test]
fn anything_else_is_refused() {
    for link in [
        "",
        "https://example.org/",
        "ftp://x/play/?room=a",
        "http://x/play/?room=",
        "http://x/play/?room=../a",
    ] {
        assert!(link.parse::<Invitation>().is_err(), "{link}");
    }
}
