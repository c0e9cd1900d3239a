//! The boards that releases have dealt. Main counts as released, so no line of `tests/golden` may change.

use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::game::modes::daily;
use lianliankan::rules::{Extra, Layout, Mechanic, Shift, Size};
use std::process::Command;

const SIZES: usize = 8;
const SHAPES: usize = 20;
const RULES: usize = 13;
const DIFFICULTIES: usize = 3;
const DAYS: usize = 862;

/// The lines of a golden file, without the comment at its top.
fn records(file: &str) -> impl Iterator<Item = &str> {
    file.lines().skip(1)
}

/// The 64-bit FNV-1a hash.
fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

/// What `lianliankan deal` prints with these options.
fn printed_deal(options: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    command.arg("deal").args(options.split(' '));
    command.output().unwrap().stdout
}

/// Checks each golden deal whose options start with `first_option`. Returns how many there were.
fn check_deals(first_option: &str) -> usize {
    let mut checked = 0;
    for record in records(include_str!("../golden/deals.txt")) {
        let (expected, options) = record.split_once(' ').unwrap();
        if !options.starts_with(first_option) {
            continue;
        }
        let hash = fnv1a(&printed_deal(options));
        assert_eq!(format!("{hash:016x}"), expected, "deal {options}");
        checked += 1;
    }
    checked
}

#[test]
fn a_seed_deals_the_same_board_at_every_size_rule_and_difficulty() {
    let checked = check_deals("--size");
    assert_eq!(checked, SIZES * RULES * DIFFICULTIES);
}

#[test]
fn a_seed_deals_the_same_board_on_every_shape_rule_and_difficulty() {
    let checked = check_deals("--shape");
    assert_eq!(checked, SHAPES * RULES * DIFFICULTIES);
}

#[test]
fn a_date_deals_the_same_board() {
    let mut checked = 0;
    for record in records(include_str!("../golden/dailies.txt")) {
        let (date, expected) = record.split_once(' ').unwrap();
        let request = daily::request(date.parse().unwrap());
        let fingerprint = deal(&request).unwrap().board.fingerprint();
        assert_eq!(format!("{fingerprint:016x}"), expected, "{date}");
        checked += 1;
    }
    assert_eq!(checked, DAYS);
}

/// A request for a board with `mechanic`. The seed also picks the dose and the difficulty.
fn special_request(mechanic: Mechanic, shift: Shift, seed: u64) -> Request {
    let is_heavy = seed % 2 == 1;
    let extra = Extra::new(mechanic, is_heavy);
    let layout = Layout::rectangle(Size::clamped(10, 6), shift).with_extra(Some(extra));
    Request {
        variety: Variety::at_least_copies(4, layout.tile_count()),
        difficulty: Difficulty::ALL[seed as usize % DIFFICULTIES],
        layout,
        seed,
    }
}

#[test]
fn a_seed_deals_the_same_board_with_every_mechanic() {
    let mut lines = String::new();
    for &mechanic in Mechanic::ALL {
        for (&shift, seed) in Shift::ALL.iter().zip(0..) {
            let request = special_request(mechanic, shift, seed);
            let fingerprint = deal(&request).unwrap().board.fingerprint();
            lines += &format!("{mechanic} {shift} {fingerprint:016x}\n");
        }
    }
    assert_eq!(lines, include_str!("../golden/special.txt"));
}
