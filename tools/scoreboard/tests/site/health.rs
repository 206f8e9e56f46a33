//! A site that cannot write says so, and keeps running.

use crate::rig::{Database, Site, wait_until};

on_both_databases!(the_health_check_fails_while_the_database_refuses_writes);

fn the_health_check_fails_while_the_database_refuses_writes(database: Database) {
    let site = Site::start(&database);
    site.get("/healthz").json(200);
    // A PostgreSQL standby refuses writes in the same way. The setting applies to new connections.
    let set_read_only = |is_on: bool| {
        let name = database.url.rsplit('/').next().unwrap().split('?').next().unwrap();
        format!(
            "BEGIN READ WRITE; ALTER DATABASE {name} SET default_transaction_read_only = {is_on}; COMMIT;
             SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()"
        )
    };
    let (refuse, accept) = match database.file() {
        Some(_) => (
            "CREATE TRIGGER refuse BEFORE UPDATE ON write_check BEGIN SELECT RAISE(ABORT, 'refused'); END"
                .into(),
            "DROP TRIGGER refuse".into(),
        ),
        None => (set_read_only(true), set_read_only(false)),
    };
    database.execute(&refuse);
    wait_until("the check fails while tables can be read", || {
        site.get("/api/v1/games/tally/scores").status == 200 && site.get("/healthz").status == 503
    });
    database.execute(&accept);
    wait_until("the check passes", || site.get("/healthz").status == 200);
}

#[cfg(target_os = "linux")]
mod full_disk {
    use std::fs::File;
    use std::process::Command;

    use upright_protocol::routes;

    use crate::rig::{Database, Process, program, wait_until};

    #[test]
    fn the_health_check_fails_and_tables_can_still_be_read() {
        let database = Database::sqlite();
        drop(Process::serve(&database, &[]));
        // No file may grow past 1 MiB, and the log cannot be written at all.
        let script = r#"trap '' XFSZ; ulimit -f 2048; exec "$@" 2>/dev/full"#;
        let mut command = Command::new("sh");
        command.args(["-c", script, "sh"]).arg(program().get_program());
        let server = Process::start(command.args(["--database", &database.url, "--no-rate-limit"]));
        let site = &server.client;
        site.get("/healthz").json(200);

        assert!((0..10_000).any(|_| site.send("POST", routes::SIGN_INS, &[]).status == 503));
        wait_until("the check fails", || site.get("/healthz").status == 503);
        site.get("/api/v1/games/snake/scores").json(200);
    }

    #[test]
    fn an_error_that_cannot_be_printed_keeps_its_exit_code() {
        let database = Database::sqlite();
        for (argument, code) in [("players", 1), ("--no-such-flag", 2)] {
            let mut command = program();
            command.args(["--database", &database.url, argument]).stderr(File::create("/dev/full").unwrap());
            assert_eq!(command.status().unwrap().code(), Some(code));
        }
    }
}
