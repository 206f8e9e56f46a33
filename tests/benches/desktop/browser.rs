//! The cabinet in Chromium, served by the site on loopback: what it costs to get the first picture, and the
//! pace of wave 39 on a slow processor, and of dropped-in cartridges. Run `tools/web` first. The argument `twin` runs
//! only the comparison of Deadweight with its twin.

#[path = "../../browser/page.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod page;
#[path = "../../browser/servers.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod servers;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use page::{Page, as_script};
use serde_json::json;
use servers::{Site, in_repository};
use upright_webdriver::{Browser, Engine, key};

const VISITS: usize = 7;
const TWIN_ROUNDS: usize = 15;
const SECTOR_20: &str = "--set mode=together --set sector=20 --players 2";
/// The shortest replay lasts seven.
const PLAY_SECONDS: u64 = 6;
/// A phone held sideways, and a laptop.
const SCREENS: [(u32, u32); 2] = [(844, 390), (1280, 720)];

fn main() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    println!("{}", browser.eval("navigator.userAgent").as_str().unwrap());
    let twins = upright_twins::build().join("examples");
    twin_beside_built_in(&site, &browser, &twins.join("deadweight.wasm"));
    if std::env::args().any(|argument| argument == "twin") {
        return;
    }
    first_picture(&site, &browser, "first visit, Brotli", true);
    first_picture(&site, &browser, "later visit", false);
    browser.cdp("Network.enable", json!({}));
    browser.cdp("Network.setExtraHTTPHeaders", json!({ "headers": { "Accept-Encoding": "gzip" } }));
    first_picture(&site, &browser, "first visit, gzip", true);
    limit_network(&browser, 4_000_000, 50);
    first_picture(&site, &browser, "first visit, gzip, at 4 Mbit/s and 50 ms", true);
    limit_network(&browser, 0, 0);
    let wave_39 = fs::read(in_repository("tests/games/robostorm-wave-39.replay")).unwrap();
    for (width, height) in SCREENS {
        for throttle in [1, 4] {
            browser.resize(width, height);
            print!("wave 39 at {width}×{height}, processor ÷ {throttle}: ");
            pace(&site, &browser, throttle, &[("wave-39.replay", &wave_39)]);
        }
    }
    let mut files = vec![(twins.join("deadweight.wasm"), SECTOR_20), (twins.join("layers.wasm"), "")];
    files.push((twins.join("robostorm.wasm"), "--set wave=39 --set lives=9"));
    files.extend(std::env::var_os("CARTRIDGE").map(|file| (file.into(), "")));
    for (file, options) in files {
        let (cartridge, replay) = (fs::read(&file).unwrap(), piloted(&file, options));
        print!("{}: ", file.file_name().unwrap().display());
        pace(&site, &browser, 1, &[("it.wasm", &cartridge), ("it.replay", &replay)]);
        frames_and_rollbacks(&browser, &cartridge, &replay);
    }
}

/// They take turns, since one run of either swings by as much as they differ.
fn twin_beside_built_in(site: &Site, browser: &Browser, twin: &Path) {
    let (cartridge, twins_replay) = (fs::read(twin).unwrap(), piloted(twin, SECTOR_20));
    let own_replay = piloted(Path::new("deadweight"), SECTOR_20);
    browser.resize(SCREENS[1].0, SCREENS[1].1);
    let round = |_| {
        print!("deadweight, built in: ");
        let built_in = pace(site, browser, 1, &[("it.replay", &own_replay)]);
        print!("its twin: ");
        pace(site, browser, 1, &[("it.wasm", &cartridge), ("it.replay", &twins_replay)]) - built_in
    };
    let mut more = Vec::from_iter((0..TWIN_ROUNDS).map(round));
    more.sort_by(f64::total_cmp);
    let [least, median, most] = [0, TWIN_ROUNDS / 2, TWIN_ROUNDS - 1].map(|place| more[place]);
    println!("the twin takes {median:.2} ms more ({least:.2} to {most:.2})");
}

/// Times a cartridge without the cabinet round it. A replay has a checkpoint at frame 240, so a seek from
/// frame 249 to 248 goes back to that and plays 8 frames.
fn frames_and_rollbacks(browser: &Browser, cartridge: &[u8], replay: &[u8]) {
    let (cartridge, replay) = (as_script(cartridge), as_script(replay));
    let times = browser.eval(&format!(
        "(async () => {{
            clock.speed = 0;
            const script = (name) => import(performance.getEntries().find((it) => it.name.match(`/${{name}}[.]\\\\w+[.]js`)).name);
            const [{{ Cartridges, Viewer }}, {{ compileCartridge }}] = await Promise.all(['machine', 'engine'].map(script));
            const silent = new Proxy({{}}, {{ get: () => () => {{}} }});
            const viewer = new Viewer(Cartridges.builtIn().open({replay}, await compileCartridge({cartridge})), silent);
            viewer.setCalm(false);
            const time = (work) => Array.from({{ length: 15 }}, () => {{
                const began = performance.now();
                for (let round = 0; round < 200; round++) work();
                return (performance.now() - began) / 200;
            }}).sort((one, other) => one - other);
            while (!viewer.seekTowards(500));
            const frame = time(() => (viewer.frame() < 500 || viewer.seekTowards(300), viewer.step(), viewer.draw(silent)));
            return [frame, time(() => [249, 248].forEach((frame) => viewer.seekTowards(frame)))];
        }})()"
    ));
    let times: [Vec<f64>; 2] = serde_json::from_value(times).unwrap();
    for (what, sorted) in
        ["a step and its picture as RGBA", "going back 8 frames and playing 9"].iter().zip(times)
    {
        println!(
            "  {what}: {:.3} ms ({:.3} to {:.3})",
            sorted[sorted.len() / 2],
            sorted[0],
            sorted[sorted.len() - 1]
        );
    }
}

fn piloted(cartridge: &Path, options: &str) -> Vec<u8> {
    let replay = tempfile::NamedTempFile::new().unwrap();
    let mut capture = Command::new(env!("CARGO_BIN_EXE_upright"));
    capture
        .args(["capture", "--bot", "--frames", "600"])
        .args(options.split_whitespace())
        .stdout(Stdio::null());
    assert!(
        capture.arg("--game").arg(cartridge).arg("--record").arg(replay.path()).status().unwrap().success()
    );
    fs::read(replay).unwrap()
}

/// Zeros take the limits off.
fn limit_network(browser: &Browser, bits_a_second: u32, milliseconds: u32) {
    let rate = bits_a_second / 8;
    browser.cdp(
        "Network.emulateNetworkConditions",
        json!({ "offline": false, "latency": milliseconds, "downloadThroughput": rate, "uploadThroughput": rate }),
    );
}

fn first_picture(site: &Site, browser: &Browser, what: &str, clears_cache: bool) {
    let marks = ["first picture", "ready to play"];
    let mut visits: Vec<[(f64, f64); 2]> = Vec::new();
    for _ in 0..VISITS {
        browser.open("about:blank");
        if clears_cache {
            browser.cdp("Network.clearBrowserCache", json!({}));
            // The service worker keeps a copy of the page too.
            let origin = site.url("").trim_end_matches("/play/").to_owned();
            browser.cdp("Storage.clearDataForOrigin", json!({ "origin": origin, "storageTypes": "all" }));
        }
        browser.visit(&site.url(""));
        let visit = browser.eval(&format!(
            "{marks:?}.map((mark) => {{
                const time = performance.getEntriesByName(mark)[0].startTime;
                const fetched = performance.getEntries().filter((it) => it.transferSize && it.startTime <= time);
                return [time, fetched.reduce((sum, it) => sum + it.transferSize, 0)];
            }})"
        ));
        visits.push(serde_json::from_value(visit).unwrap());
    }
    println!("{what}:");
    for (place, mark) in marks.iter().enumerate() {
        visits.sort_by(|one, other| one[place].0.total_cmp(&other[place].0));
        let [fastest, median, slowest] = [0, VISITS / 2, VISITS - 1].map(|visit| visits[visit][place].0);
        let megabytes = visits[VISITS / 2][place].1 / 1e6;
        println!("  {mark}: {megabytes:.3} MB, {median:.0} ms ({fastest:.0} to {slowest:.0})");
    }
}

/// Plays the replay that is among the files, with flashing reduced, which is the more work. Gives the
/// milliseconds of script for each step.
fn pace(site: &Site, browser: &Browser, throttle: u32, files: &[(&str, &[u8])]) -> f64 {
    browser.reduce_motion();
    browser.visit(&site.url("?game=robostorm"));
    // A press, so that the sound is made too.
    browser.tap_key(key::DOWN);
    browser.drop_files(files);
    browser.wait_for_screen("replay");
    browser.throttle(throttle);
    browser.let_run();
    browser.eval(
        "(() => {
            const real = requestAnimationFrame;
            window.tally = { began: performance.now(), frames: upright.status().frames, pictures: 0, busy: 0 };
            window.requestAnimationFrame = (animate) => real((now) => {
                const began = performance.now();
                animate(now);
                tally.busy += performance.now() - began;
                tally.pictures += 1;
            });
        })()",
    );
    std::thread::sleep(Duration::from_secs(PLAY_SECONDS));
    let tally = browser.eval(
        "[(performance.now() - tally.began) / 1000, upright.status().frames - tally.frames, tally.pictures, tally.busy]",
    );
    browser.throttle(1);
    let [seconds, steps, pictures, busy]: [f64; 4] = serde_json::from_value(tally).unwrap();
    let (step_rate, picture_rate) = (steps / seconds, pictures / seconds);
    println!(
        "{step_rate:.1} steps and {picture_rate:.1} pictures a second, {:.2} ms of script a step",
        busy / steps
    );
    busy / steps
}
