//! The site's cookies, which scripts cannot read.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::response::{IntoResponseParts, ResponseParts};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::public_url::is_https;

pub(crate) fn read(request: &HeaderMap, name: &str) -> Option<String> {
    let lines = request.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().into())
}

/// Part of a response that sets or removes one cookie.
pub(crate) struct SetCookie(Cookie<'static>);

impl SetCookie {
    pub(crate) fn new(
        request: &HeaderMap,
        name: &'static str,
        value: String,
        path: &str,
        seconds: i64,
    ) -> Self {
        let cookie = Cookie::build((name, value))
            .path(path.to_owned())
            .max_age(Duration::seconds(seconds))
            .http_only(true)
            // Not `Strict`, because a link from a QR code must arrive logged in.
            .same_site(SameSite::Lax)
            .secure(is_https(request));
        Self(cookie.build())
    }

    pub(crate) fn remove(request: &HeaderMap, name: &'static str, path: &str) -> Self {
        Self::new(request, name, String::new(), path, 0)
    }
}

impl IntoResponseParts for SetCookie {
    type Error = std::convert::Infallible;

    fn into_response_parts(self, mut response: ResponseParts) -> Result<ResponseParts, Self::Error> {
        let value = self.0.encoded().to_string().try_into().expect("an encoded cookie is ASCII");
        response.headers_mut().append(SET_COOKIE, value);
        Ok(response)
    }
}
