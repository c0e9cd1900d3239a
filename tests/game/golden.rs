//! The boards that releases have dealt. Main counts as released, so no line of `tests/golden` may change.

use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::game::modes::daily;
use lianliankan::rules::{Extra, Layout, Mechanic, Shift, Size};
use std::process::Command;

fn lines(file: &str) -> Vec<(&str, &str)> {
    file.lines()
        .skip(1)
        .map(|line| line.split_once(' ').unwrap())
        .collect()
}

fn check_deals(option: &str, count: usize) {
    let mut deals = lines(include_str!("../golden/deals.txt"));
    deals.retain(|(_, options)| options.starts_with(option));
    assert_eq!(deals.len(), count);
    for (expected, options) in deals {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        let printed = command
            .arg("deal")
            .args(options.split(' '))
            .output()
            .unwrap()
            .stdout;
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = printed.into_iter().fold(0xcbf2_9ce4_8422_2325, mix);
        assert_eq!(format!("{hash:016x}"), expected, "deal {options}");
    }
}

#[test]
fn a_seed_deals_the_same_board_at_every_size_rule_and_difficulty() {
    check_deals("--size", 8 * 13 * 3);
}

#[test]
fn a_seed_deals_the_same_board_on_every_shape_rule_and_difficulty() {
    check_deals("--shape", 20 * 13 * 3);
}

#[test]
fn a_date_deals_the_same_board() {
    let days = lines(include_str!("../golden/dailies.txt"));
    assert_eq!(days.len(), 862);
    for (date, expected) in days {
        let board = deal(&daily::request(date.parse().unwrap())).unwrap().board;
        assert_eq!(format!("{:016x}", board.fingerprint()), expected, "{date}");
    }
}

#[test]
fn a_seed_deals_the_same_board_with_every_mechanic() {
    let mut lines = String::new();
    for &mechanic in Mechanic::ALL {
        for (&shift, seed) in Shift::ALL.iter().zip(0..) {
            let extra = Extra::new(mechanic, seed % 2 == 1);
            let layout = Layout::rectangle(Size::clamped(10, 6), shift).with_extra(Some(extra));
            let variety = Variety::at_least_copies(4, layout.tile_count());
            let difficulty = Difficulty::ALL[seed as usize % 3];
            let board = deal(&Request {
                layout,
                variety,
                difficulty,
                seed,
            })
            .unwrap()
            .board;
            lines += &format!("{mechanic} {shift} {:016x}\n", board.fingerprint());
        }
    }
    assert_eq!(lines, include_str!("../golden/special.txt"));
}
