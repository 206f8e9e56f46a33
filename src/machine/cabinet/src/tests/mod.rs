//! The cabinet from the outside: controls in, screens and effects out, with a cartridge made for the purpose.

mod author_tools;
mod bench;
mod daily;
mod events;
mod fake_site;
mod initials;
mod ladder;
mod live;
mod menu;
mod music;
mod owner;
mod play;
mod practice;
mod rules;
mod saved_games;
mod score_to_beat;
mod screens;
mod seats;
mod service;
mod site;
mod tally;
mod tries;
mod visitors;
mod waiting;
mod watch;
mod web;
