//! Finds the outputs that an owner may choose from, each under a name of its own.

use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Device, DeviceId, Error, Host};

/// ALSA lists a card once for each way of wiring it. These are the ones that reach a loudspeaker.
const ALSA_CARD_ROUTES: [&str; 3] = ["sysdefault", "hdmi", "iec958"];
/// ALSA lists its plugins as if they were outputs. A running PulseAudio is reached directly.
const ALSA_PLUGINS: [&str; 12] = [
    "default",
    "sysdefault",
    "null",
    "lavrate",
    "samplerate",
    "speexrate",
    "speex",
    "upmix",
    "vdownmix",
    "oss",
    "jack",
    "pulse",
];

#[derive(Clone)]
pub(crate) struct Output {
    pub name: String,
    pub device: Device,
}

/// An error means that the host itself has gone.
pub(crate) fn list(host: &Host) -> Result<Vec<Output>, Error> {
    let mut found: Vec<_> = host
        .output_devices()?
        .filter_map(|device| Some((device.id().ok().filter(is_for_listening)?, named(device)?)))
        .collect();
    // Outputs with one name are numbered by their ids, since the order in which they turn up changes between boots.
    found.sort_by(|(a, _), (b, _)| a.id().cmp(b.id()));
    let mut outputs: Vec<Output> = Vec::new();
    for (_, mut output) in found {
        let shared_name = output.name.clone();
        let mut number = 1;
        while outputs.iter().any(|other| other.name == output.name) {
            number += 1;
            output.name = format!("{shared_name} {number}");
        }
        outputs.push(output);
    }
    Ok(outputs)
}

/// The system's choice: one of `outputs`, if it is among them.
///
/// They are matched by id. On Windows the default is a device of its own, which stays equal to itself
/// when the choice changes, while its stream stays on the old output.
pub(crate) fn default(host: &Host, outputs: &[Output]) -> Option<Output> {
    let device = host.default_output_device()?;
    let id = device.id().ok();
    let listed = outputs.iter().find(|output| output.device.id().ok() == id);
    listed.cloned().or_else(|| named(device))
}

fn named(device: Device) -> Option<Output> {
    Some(Output { name: device.description().ok()?.name().trim().into(), device })
}

fn is_for_listening(id: &DeviceId) -> bool {
    id.host().name() != "ALSA"
        || match id.id().split_once(':') {
            Some((route, _card)) => ALSA_CARD_ROUTES.contains(&route),
            None => !ALSA_PLUGINS.contains(&id.id()),
        }
}

/// Sends what ALSA would print from this thread to a buffer, and throws away the buffer before.
pub(crate) fn discard_alsa_messages() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn alsa_offers_cards_and_the_owners_own_outputs_but_no_plugins() {
        let mut listed = vec![
            "null",
            "speexrate",
            "default",
            "sysdefault:CARD=PCH",
            "surround51:CARD=PCH,DEV=0",
            "hw:CARD=0,DEV=0",
            "hdmi:CARD=vc4hdmi0,DEV=0",
            "cabinet",
        ];
        listed.retain(|id| is_for_listening(&DeviceId::new(cpal::HostId::Alsa, id)));
        assert_eq!(listed, ["sysdefault:CARD=PCH", "hdmi:CARD=vc4hdmi0,DEV=0", "cabinet"]);
    }
}
