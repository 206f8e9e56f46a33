//! The two ways in which the web folder is served: by any web server, and by the high-score site.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, SystemTime};

use clap::Parser;
use tempfile::TempDir;
use upright_rack::Rack;
use upright_scoreboard::{Config, Server};

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn web_folder() -> PathBuf {
    let folder = in_repository("dist/web");
    assert!(folder.join("index.html").exists(), "there is no dist/web; run tools/web");
    folder
}

/// Python's server, with a copy of the folder some way down.
pub struct PlainServer {
    process: Child,
    port: u16,
    root: TempDir,
}

impl PlainServer {
    const PATH: &str = "some/where";

    pub fn start() -> Self {
        let root = TempDir::new().unwrap();
        std::fs::create_dir_all(root.path().join(Self::PATH)).unwrap();
        for file in web_folder().read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), root.path().join(Self::PATH).join(file.file_name())).unwrap();
        }
        let mut process = Command::new("python3")
            .args(["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"])
            .current_dir(root.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // "Serving HTTP on 127.0.0.1 port 1234 (…"
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.split_whitespace().nth(5).unwrap().parse().unwrap();
        Self { process, port, root }
    }

    pub fn url(&self, query: &str) -> String {
        format!("http://127.0.0.1:{}/{}/{query}", self.port, Self::PATH)
    }

    /// The same loopback address, spelled so that Chromium trusts it no more than one on a home network.
    pub fn insecure_url(&self, query: &str) -> String {
        self.url(query).replace("127.0.0.1", "[::ffff:127.0.0.1]")
    }

    /// Adds a file beside the page.
    pub fn write(&self, name: &str, contents: &[u8]) {
        std::fs::write(self.root.path().join(Self::PATH).join(name), contents).unwrap();
    }

    /// Replaces some text in one of the files.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let path = self.root.path().join(Self::PATH).join(name);
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        std::fs::write(&path, text.replace(old, new)).unwrap();
        // The server dates a file to the second, and the copy may be no older than that.
        let later = SystemTime::now() + Duration::from_secs(2);
        std::fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
    }

    /// Deletes the files whose names begin and end so.
    pub fn lose(&self, start: &str, end: &str) {
        for file in self.root.path().join(Self::PATH).read_dir().unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name.starts_with(start) && name.ends_with(end) {
                std::fs::remove_file(file.path()).unwrap();
            }
        }
    }
}

impl Drop for PlainServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The high-score site, with these `.wasm` cartridges.
pub struct Site {
    server: Server,
    database: String,
    folder: TempDir,
}

impl Site {
    pub fn start(cartridges: &[Vec<u8>]) -> Self {
        let folder = TempDir::new().unwrap();
        for (number, bytes) in cartridges.iter().enumerate() {
            std::fs::write(folder.path().join(format!("{number}.wasm")), bytes).unwrap();
        }
        let database = folder.path().join("scores.db").to_str().unwrap().to_owned();
        let mut config = Config::new(&database, Rack::built_in());
        config.add_roms(folder.path()).unwrap();
        config.web = Some(web_folder());
        Self { server: Server::start(config).unwrap(), database, folder }
    }

    /// Puts a file in its roms folder.
    pub fn add(&self, cartridge: &[u8]) {
        std::fs::write(self.folder.path().join("added.wasm"), cartridge).unwrap();
    }

    /// Runs one of the operator's commands.
    pub fn operate(&self, words: &str) {
        #[derive(Parser)]
        #[command(no_binary_name = true)]
        struct Operator {
            #[command(subcommand)]
            command: upright_scoreboard::Command,
        }
        Operator::parse_from(words.split(' ')).command.run(&self.database, None).unwrap();
    }

    pub fn url(&self, query: &str) -> String {
        format!("{}/play/{query}", self.server.url())
    }
}
