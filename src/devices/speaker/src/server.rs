//! Connects to PulseAudio or PipeWire, where one runs.

use std::fs::DirBuilder;
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;

use cpal::{ErrorKind, Host, HostId};

const COOKIE_BYTES: usize = 256;

/// The server or else ALSA, and the reason if a server is running but refused us.
pub(crate) fn connect() -> (Host, Option<String>) {
    let mut refusal = None;
    if cpal::available_hosts().contains(&HostId::PulseAudio) {
        let cookie = provide_cookie();
        match cpal::host_from_id(HostId::PulseAudio) {
            Ok(host) => return (host, None),
            Err(error) if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::InvalidInput) => {
                refusal = Some(match cookie {
                    Ok(()) => format!("the sound server refuses this user's cookie: {error}"),
                    Err(cause) => {
                        format!("the sound server wants a cookie, and none can be written: {cause}")
                    }
                });
            }
            Err(_) => {}
        }
    }
    (cpal::host_from_id(HostId::Alsa).unwrap_or_else(|_| cpal::default_host()), refusal)
}

/// PipeWire takes any cookie of the right length, but makes none and refuses a client with none. So
/// this makes one, where and as PulseAudio's own library does.
fn provide_cookie() -> io::Result<()> {
    if pulseaudio::cookie_path_from_env().is_some() {
        return Ok(());
    }
    let folder = std::env::home_dir().ok_or(io::ErrorKind::NotFound)?.join(".config/pulse");
    let mut cookie = [0; COOKIE_BYTES];
    getrandom::fill(&mut cookie).map_err(|error| io::Error::other(error.to_string()))?;
    DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    // Whole or not at all: a cut-off cookie would be refused for good.
    let mut file = tempfile::NamedTempFile::new_in(&folder)?;
    file.write_all(&cookie)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(folder.join("cookie"))?;
    Ok(())
}
