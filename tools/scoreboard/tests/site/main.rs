//! The site, tested over HTTP. The tests that need PostgreSQL or a browser are ignored by default.

/// Makes each function of a [`rig::Database`] two tests: on SQLite, and on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(crate::rig::Database::sqlite());
            })+
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                super::$test(crate::rig::Database::postgres());
            })+
        }
    };
}

mod accounts;
mod browser;
mod codes;
mod commands;
mod daily;
mod event_pages;
mod event_results;
mod events;
mod forms;
mod guests;
mod health;
mod limits;
mod live;
mod outages;
mod pages;
mod pictures;
mod protocol;
mod releases;
mod rig;
mod roms_folder;
mod rooms;
mod sessions;
mod tables;
mod teams;
mod upgrade;
mod uploads;
mod web;
