//! All integration tests, in one binary so that they link once.

mod aiming;
mod answers;
mod calm;
mod challenges;
mod choosing_skins;
mod cli;
mod content;
mod controller;
mod copies;
mod dealer;
mod disk;
mod editor;
mod editor_tools;
mod expedition;
mod fairness;
mod faults;
mod friends;
mod golden;
mod habits;
mod help;
mod household;
mod household_faults;
mod household_releases;
mod journey;
mod layout;
mod machine;
mod many_boards;
mod maps;
mod matches;
mod modes;
mod monkey;
mod names;
mod notices;
mod opening;
mod other_games;
mod own_boards;
mod packs;
mod painting;
mod pasted;
mod player;
mod playing;
mod puzzles;
mod rating;
mod releases;
mod rewards;
mod rooms;
mod rules;
mod saving;
mod screen;
mod screen_reader;
mod shapes;
mod shaping;
mod skins;
mod solver;
mod special;
mod special_play;
mod structure;
mod text;
mod twin;
mod two_players;
mod typing;
mod versus;
mod widgets;
#[cfg(target_os = "linux")]
mod window;

use lianliankan::rules::Board;
use player::pair;
use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};

fn board(text: &str) -> Board {
    lianliankan::import::read_board(text).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every file under a folder of the project.
fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(path)
            } else {
                vec![path]
            }
        })
        .collect()
}
