//! The puzzles that come with the game.

use crate::twin::Twin;
use jiff::ToSpan;
use jiff::civil::date;
use lianliankan::puzzles::library::{self, Entry};
use lianliankan::puzzles::simulation::ModelPlayer;
use lianliankan::puzzles::{Choices, Example, Prover, Puzzle, Theme, canonical_form, miner};
use lianliankan::rules::{Board, Mechanic, Shift};
use lianliankan::solver::Limits;
use lianliankan::solver::quick::Rng;
use rand::SeedableRng;
use std::collections::{BTreeSet, HashSet};

const PACKED: &[u8] = include_bytes!("../../../resources/puzzles.txt.gz");

fn puzzle(entry: &Entry) -> Puzzle {
    entry.puzzle().unwrap()
}

fn choices(board: &Board) -> Choices {
    Choices::of(board, &Prover::new(&Limits::default())).unwrap()
}

#[test]
fn there_are_thousands_in_little_room_and_no_two_are_images_of_each_other() {
    assert!(library::all().len() >= 3000);
    assert!(PACKED.len() < 300_000);
    let forms: BTreeSet<String> = library::all()
        .iter()
        .map(|entry| canonical_form(&puzzle(entry).board))
        .collect();
    assert_eq!(forms.len(), library::all().len());
}

#[test]
fn they_cover_every_rule_theme_and_hundred_of_rating() {
    let puzzles: Vec<Puzzle> = library::all().iter().map(puzzle).collect();
    let count = |is_one: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|p| is_one(p)).count();
    for &shift in Shift::ALL {
        assert!(count(&|p| p.board.shift() == shift) >= 20, "{shift}");
    }
    for mechanic in [
        Mechanic::Ice,
        Mechanic::Lock,
        Mechanic::Fuse,
        Mechanic::Push,
    ] {
        assert!(count(&|p| Mechanic::on(&p.board).any(|on| on == mechanic)) >= 200);
    }
    for &theme in Theme::ALL {
        assert!(count(&|p| p.theme == theme) >= 200, "{theme}");
    }
    for hundred in 6..=24 {
        assert!(count(&|p| p.rating / 100 == hundred) >= 30, "{hundred}");
    }
}

#[test]
fn the_twin_agrees_on_every_move_of_a_sample() {
    for entry in library::spread(150, 1) {
        let board = puzzle(entry).board;
        let twin = Twin::of(&board);
        let choices = choices(&board);
        assert_eq!(choices.all.len(), twin.moves().len());
        for choice in &choices.all {
            let is_right = twin.after(choice.play).is_winnable(&mut HashSet::new());
            assert_eq!(choice.is_right, is_right, "{}", entry.text);
        }
        assert!(choices.is_puzzle(), "{}", entry.text);
        assert!(choices.is_obvious_move_wrong(), "{}", entry.text);
    }
}

#[test]
fn the_first_deals_of_the_seed_are_mined_again() {
    let mined = miner::mine(miner::SEED, 400);
    assert!(mined.len() >= 10);
    for puzzle in &mined {
        let text = puzzle.to_string();
        assert!(
            library::all().iter().any(|entry| entry.text == text),
            "{text}"
        );
    }
    assert_ne!(
        miner::mine(miner::SEED + 1, 100),
        miner::mine(miner::SEED, 100)
    );
}

#[test]
fn a_disguise_looks_different_and_plays_alike() {
    for (seed, entry) in (0..).zip(library::spread(200, 2)) {
        let plain = puzzle(entry);
        let disguised = plain.disguised(seed);
        assert!(!disguised.board.is_renaming_of(&plain.board), "{plain}");
        assert_eq!(
            canonical_form(&disguised.board),
            canonical_form(&plain.board)
        );
        let tally = |board: &Board| {
            let choices = choices(board);
            (choices.right().count(), choices.wrong().count())
        };
        assert_eq!(tally(&disguised.board), tally(&plain.board), "{plain}");
    }
}

#[test]
fn stronger_model_players_solve_more_and_all_solve_fewer_as_ratings_rise() {
    let sample = library::spread(600, 3);
    let mut rng = Rng::seed_from_u64(1);
    let mut solved = Vec::new();
    for player in ModelPlayer::ALL {
        let mut solved_in = |third: &[&Entry]| {
            let boards = third.iter().map(|entry| puzzle(entry).board);
            boards
                .filter(|board| player.solves(board, &mut rng))
                .count()
        };
        let by_third: Vec<usize> = sample.chunks(200).map(&mut solved_in).collect();
        assert!(
            by_third.is_sorted_by(|easy, hard| easy >= hard) && by_third[0] > by_third[2],
            "{by_third:?}"
        );
        solved.push(by_third.iter().sum::<usize>());
    }
    assert!(
        solved.is_sorted_by(|weaker, stronger| weaker < stronger),
        "{solved:?}"
    );
}

#[test]
fn every_theme_has_an_example() {
    for &theme in Theme::ALL {
        let example = Example::of(theme).unwrap();
        assert!(!example.doom.culprits.is_empty(), "{theme}");
    }
}

/// A date's puzzle and a saved streak depend on every byte of the library.
#[test]
fn the_library_and_the_daily_puzzles_never_change() {
    let texts: String = library::all().iter().map(|entry| entry.text).collect();
    assert_eq!(crc32fast::hash(texts.as_bytes()), 525_740_908);
    let days = date(2027, 1, 4).series(1.day()).take(7);
    let numbers: Vec<u16> = days
        .map(|day| library::of_day(day).unwrap().number)
        .collect();
    assert_eq!(numbers, [766, 1103, 1499, 1729, 2083, 2479, 2750]);
}

#[test]
fn a_weekday_has_another_puzzle_each_week_for_four_years() {
    let mondays = date(2027, 1, 4).series(1.week()).take(209);
    let numbers: BTreeSet<u16> = mondays
        .map(|day| library::of_day(day).unwrap().number)
        .collect();
    assert_eq!(numbers.len(), 209);
}
