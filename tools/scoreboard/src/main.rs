//! The `upright-scoreboard` command: the server, or one of the operator's commands.

use std::io::{self, Write};
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use axum::http::Uri;
use clap::Parser;
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::debug_fn;
use tracing_subscriber::prelude::*;
use upright_printable::printable;
use upright_rack::Rack;
use upright_scoreboard::{Command, Config, Server};

/// A high-score site for Upright that checks every score by replaying its game. With no command, it serves the site.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where to listen; 0.0.0.0:8082 opens the site to the network
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8082")]
    listen: String,
    /// An SQLite file or sqlite: URL, or a postgres:// URL
    #[arg(long, value_name = "URL", global = true, default_value = "upright-scores.db")]
    #[arg(env = "UPRIGHT_DATABASE", hide_env_values = true)]
    database: String,
    /// A folder of .wasm cartridges to add to the built-in games; its changes need no restart
    #[arg(long, value_name = "DIR")]
    roms: Option<PathBuf>,
    /// The cabinet for browsers, to serve at /play/ [default: ../share/upright/web from this program, if there]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Accept games that the CPU played, and mark them CPU
    #[arg(long)]
    accept_bots: bool,
    /// Turn the rate limits off, for load tests
    #[arg(long)]
    no_rate_limit: bool,
    /// Trust X-Forwarded-For from this address or network; may be repeated
    #[arg(long, value_name = "ADDR", value_parser = network, value_delimiter = ',')]
    trusted_proxy: Vec<IpNet>,
    /// Refuse a game that would take a small server more than this many seconds to check
    #[arg(long, value_name = "N", default_value_t = Config::RERUN_SECONDS)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    rerun_seconds: u64,
    /// The time zone for the Today tables and for events, such as America/New_York [default: UTC; for a command, the site's]
    #[arg(long, value_name = "ZONE", global = true, value_parser = time_zone)]
    time_zone: Option<TimeZone>,
    /// The site's address, to put in QR codes [default: the one that cabinets use, or this machine's on the LAN]
    #[arg(long, value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn public_url(text: &str) -> Result<String, &'static str> {
    match text.parse::<Uri>() {
        Ok(url)
            if matches!(url.scheme_str(), Some("http" | "https"))
                && url.path_and_query().is_none_or(|path| path == "/") =>
        {
            Ok(text.into())
        }
        _ => Err("give an address with no path, such as https://scores.example.org"),
    }
}

fn time_zone(name: &str) -> Result<TimeZone, &'static str> {
    let zone = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
    zone.ok_or("give a name from this machine's tz database, such as Europe/Paris or UTC")
}

fn main() -> ExitCode {
    let mut arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // The message quotes the argument.
        Err(error) if error.use_stderr() => {
            error.render().to_string().lines().for_each(print_error);
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    start_log();
    let result = match arguments.command.take() {
        Some(command) => command.run(&arguments.database, arguments.time_zone.as_ref()),
        None => serve(arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(&format!("upright-scoreboard: {}", describe(&error)));
            ExitCode::FAILURE
        }
    }
}

/// `eprintln!` would panic if standard error is a file on a full disk.
fn print_error(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Every field of every message is made printable here, whoever logs it.
fn start_log() {
    let fields = debug_fn(|line, field, value| {
        let text = printable(&format!("{value:?}"));
        if field.name() == "message" { write!(line, "{text}") } else { write!(line, "{field}={text}") }
    });
    let log = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .fmt_fields(fields.delimited(" "));
    let levels = Targets::new().with_default(Level::WARN).with_target("upright_scoreboard", Level::INFO);
    tracing_subscriber::registry().with(log).with(levels).init();
}

/// The chain of causes, without those that sqlx's messages have quoted already.
fn describe(error: &anyhow::Error) -> String {
    let mut text = error.to_string();
    for cause in error.chain().skip(1).map(ToString::to_string) {
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}

fn serve(arguments: Arguments) -> anyhow::Result<()> {
    let mut config = Config::new(arguments.database, Rack::built_in());
    config.engine = upright_engine::Wasmtime::with_the_users_cache();
    if let Some(folder) = &arguments.roms {
        config.add_roms(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    }
    for reject in config.rack.rejects() {
        tracing::warn!("skipped {}: {}", reject.name, reject.reason);
    }
    config.listen = arguments.listen;
    config.accept_bots = arguments.accept_bots;
    config.rate_limit = !arguments.no_rate_limit;
    config.trusted_proxies = arguments.trusted_proxy;
    config.web = arguments.web.or_else(upright_files::installed_web_folder);
    config.time_zone = arguments.time_zone.unwrap_or(TimeZone::UTC);
    config.public_url = arguments.public_url;
    config.rerun_time = Duration::from_secs(arguments.rerun_seconds);

    let server = Server::start(config)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        #[cfg(unix)]
        let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
        #[cfg(windows)]
        let mut terminate = tokio::signal::windows::ctrl_close()?;
        // The site keeps running even if its output cannot be written.
        let _ = writeln!(io::stdout(), "The scoreboard is at {}", server.url());
        tokio::select! {
            interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
            _ = terminate.recv() => Ok(()),
        }
    })
}

#[cfg(test)]
mod tests {
    use upright_testkit::manual::examples_of;

    use super::*;

    #[test]
    fn every_command_in_the_manual_parses() {
        for example in examples_of(&["upright-scoreboard", "tools/site"]) {
            // Clap reports `--help` and `--version` as errors that go to standard output.
            if let Err(error) = Arguments::try_parse_from(&example.words) {
                assert!(!error.use_stderr(), "{example:?}: {error}");
            }
        }
    }
}
