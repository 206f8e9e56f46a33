//! What the benchmarks share. They load only servers of their own, on loopback.

#[path = "../../tests/site/rig/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
pub mod rig;

use std::time::Instant;

use rig::Database;

/// Measures on both kinds of database, or on the one that the command line names.
pub fn on_each_database(measure: impl Fn(&str, fn() -> Database)) {
    let databases: [(_, fn() -> Database); 2] =
        [("sqlite", Database::sqlite), ("postgres", Database::postgres)];
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, make) in databases {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            measure(name, make);
        }
    }
}

/// `cargo test --bench NAME` runs a benchmark at a tenth of its size.
pub fn scaled(size: u32) -> u32 {
    if std::env::args().any(|argument| argument == "--bench") { size } else { size / 10 }
}

/// Puts ten scores to a player on one table, and all on today's too, which is the worst case. They have no
/// replays, which no table reads.
pub fn fill(database: &Database, scores: u32, game: &str, mode: &str) {
    let (players, now) = (scores / 10, jiff::Timestamp::now().as_second());
    let count_to = |last| {
        format!(
            "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {last})"
        )
    };
    database.change(&format!(
        "{} INSERT INTO players (name, name_key, initials, password_hash, joined_at)
            SELECT 'PL' || i, 'PL' || i, 'PPP', '', 0 FROM n;
         {} INSERT INTO scores (player_id, game, mode, seed, score, frames, bot, fingerprint, uploaded_at)
            SELECT (i + 9) / 10, '{game}', '{mode}', i, 100000 + i * 2654435761 % 999983, 9000, 0, '', {now} FROM n;
         INSERT INTO bests SELECT player_id, 'all/{game}/{mode}/1/0', score, id, 0 FROM (
             SELECT player_id, score, id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY score DESC, id) AS place
             FROM scores
         ) AS placed WHERE place = 1;
         INSERT INTO bests SELECT player_id, 'day/{}/{game}/{mode}/1/0', score, score_id, 0 FROM bests",
        count_to(players),
        count_to(scores),
        now / 86_400,
    ));
    if database.file().is_none() {
        // Autovacuum would do this in the middle of the run.
        database.sql("VACUUM ANALYZE");
    }
}

pub fn milliseconds(job: impl FnOnce()) -> f64 {
    let began = Instant::now();
    job();
    began.elapsed().as_secs_f64() * 1e3
}

/// The sample that this many in a hundred do not exceed.
pub fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}
