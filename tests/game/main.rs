//! All integration tests, in one binary so that they link once.

mod cli;
mod content;
mod dealer;
mod golden;
mod help;
mod modes;
mod monkey;
mod player;
mod playing;
mod rules;
mod saving;
mod skins;
mod solver;
mod text;
mod twin;
mod widgets;
#[cfg(target_os = "linux")]
mod window;

use lianliankan::rules::Board;
use player::pair;
use proptest::test_runner::{Config, RngSeed};

fn board(text: &str) -> Board {
    lianliankan::rules::text::read_board(text).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
