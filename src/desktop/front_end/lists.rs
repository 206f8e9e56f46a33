//! EmulationStation's two XML files: the list of games, and the system's entry.

use std::path::Path;

/// What a game's pictures are called, in the order of [`Pictures::to_pngs`](super::pictures::Pictures::to_pngs).
pub const PICTURE_TAGS: [&str; 3] = ["image", "thumbnail", "marquee"];

/// What EmulationStation starts a game with.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Launcher {
    /// RetroArch with the core, on this machine
    Retroarch,
    /// RetroPie's runcommand, with the folder at ~/RetroPie/roms/upright
    Retropie,
    /// Batocera's launcher, with the folder at /userdata/roms/upright
    Batocera,
    /// This program, on this machine
    Desktop,
}

/// What the list says of one game.
pub struct Listing {
    pub stem: String,
    pub extension: &'static str,
    pub name: String,
    pub description: String,
    pub developer: String,
    pub seats_two: bool,
}

impl Listing {
    pub fn file(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }

    pub fn picture(&self, tag: &str) -> String {
        format!("images/{}-{tag}.png", self.stem)
    }
}

/// gamelist.xml.
pub fn games<'a>(listings: impl Iterator<Item = &'a Listing>) -> String {
    let game = |listing: &Listing| {
        let pictures = PICTURE_TAGS.map(|tag| element(tag, &format!("./{}", listing.picture(tag))));
        let facts = [
            element("path", &format!("./{}", listing.file())),
            element("name", &listing.name),
            element("desc", &listing.description),
            element("developer", &listing.developer),
            element("genre", "Arcade"),
            element("players", if listing.seats_two { "2" } else { "1" }),
        ];
        format!("  <game>\n{}{}  </game>\n", facts.concat(), pictures.concat())
    };
    document("gameList", &String::from_iter(listings.map(game)))
}

/// A list of one system, whose games are in `folder` unless the launcher has a place for them.
pub fn system(launcher: Launcher, folder: &Path) -> String {
    let here = folder.to_string_lossy();
    let (path, command) = match launcher {
        Launcher::Retroarch => (&*here, "retroarch --fullscreen -L upright_libretro.so %ROM%"),
        Launcher::Retropie => (
            "~/RetroPie/roms/upright",
            "/opt/retropie/supplementary/runcommand/runcommand.sh 0 _SYS_ upright %ROM%",
        ),
        Launcher::Batocera => (
            "/userdata/roms/upright",
            "emulatorlauncher %CONTROLLERSCONFIG% -system %SYSTEM% -rom %ROM% -gameinfoxml %GAMEINFOXML% -systemname %SYSTEMNAME%",
        ),
        Launcher::Desktop => (&*here, "upright %ROM%"),
    };
    let facts = [
        element("name", "upright"),
        element("fullname", "Upright"),
        element("path", path),
        element("extension", ".upright .UPRIGHT .wasm .WASM"),
        element("command", command),
        // No theme has art for Upright, and nearly all have it for arcade machines.
        element("theme", "arcade"),
    ];
    document("systemList", &format!("  <system>\n{}  </system>\n", facts.concat()))
}

fn document(root: &str, body: &str) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{root}>\n{body}</{root}>\n")
}

fn element(tag: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("    <{tag}>{text}</{tag}>\n")
}
