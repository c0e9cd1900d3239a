//! The dealer: its boards can be won, are as hard as was asked, and keep to their layouts.

use crate::rules::boards;
use crate::{board, seeded};
use lianliankan::deal::{
    self, Deal, DealError, Difficulty, Request, Variety, deal, grade, touching_twins,
};
use lianliankan::game::PRESETS;
use lianliankan::import::ParsedBoard;
use lianliankan::rules::{Board, Cell, Layout, Pos, Shift, Size};
use lianliankan::solver::{Cancel, Verdict, solve};
use proptest::prelude::*;

const GRADING_SEED: u64 = 99;

/// A request for a normal deal on a rectangle without a shift.
fn request(size: &str, variety: Variety) -> Request {
    Request {
        layout: Layout::rectangle(size.parse().unwrap(), Shift::None),
        variety,
        difficulty: Difficulty::Normal,
        seed: 1,
    }
}

fn layout(text: &str) -> Layout {
    ParsedBoard::first_in(text).unwrap().layout
}

fn nth_difficulty(nth: usize) -> Difficulty {
    Difficulty::ALL[nth % Difficulty::ALL.len()]
}

/// The mean of `measure` over the deals of the first `seeds` seeds.
fn mean(base: &Request, difficulty: Difficulty, seeds: u64, measure: fn(&Board) -> f64) -> f64 {
    let mut sum = 0.0;
    for seed in 0..seeds {
        let request = Request {
            difficulty,
            seed,
            ..base.clone()
        };
        sum += measure(&deal(&request).unwrap().board);
    }
    sum / seeds as f64
}

#[test]
fn every_preset_is_dealt_with_a_proof_that_the_solver_finds_too() {
    let mut sizes = PRESETS.to_vec();
    sizes.push(Size::clamped(40, 24));
    for (size_index, size) in sizes.into_iter().enumerate() {
        for (shift_index, &shift) in Shift::ALL.iter().enumerate() {
            let request = Request {
                layout: Layout::rectangle(size, shift),
                variety: Variety::at_least_copies(4, size.area()),
                difficulty: nth_difficulty(size_index + shift_index),
                seed: shift_index as u64,
            };
            let dealt = deal(&request).unwrap();
            assert_eq!(dealt.board.pairs_left() * 2, size.area());
            assert_eq!(dealt.board.shift(), shift);
            assert!(dealt.board.is_won_by(&dealt.solution));

            let read_back = board(&dealt.board.to_string());
            let verdict = solve(&read_back);
            assert!(matches!(verdict, Verdict::Winnable(_)), "{size} {shift}");
        }
    }
}

/// The share of careless games that win on deals of 18x8.
fn careless_win_share(difficulty: Difficulty) -> f64 {
    let request = request("18x8", Variety::Kinds(36));
    mean(&request, difficulty, 60, |board| {
        grade(board, 20, GRADING_SEED).win_share()
    })
}

#[test]
fn careless_play_mostly_wins_easy_deals() {
    let share = careless_win_share(Difficulty::Easy);
    assert!(share >= 0.70, "{share}");
}

#[test]
fn careless_play_often_wins_normal_deals() {
    let share = careless_win_share(Difficulty::Normal);
    assert!((0.45..0.75).contains(&share), "{share}");
}

#[test]
fn careless_play_seldom_wins_hard_deals() {
    let share = careless_win_share(Difficulty::Hard);
    assert!(share <= 0.15, "{share}");
}

#[test]
fn normal_deals_have_as_many_touching_twins_as_a_shuffle() {
    let neighbouring_pairs = 17.0 * 8.0 + 18.0 * 7.0;
    // Of the 143 other tiles, three are a tile's twins.
    let in_a_shuffle = neighbouring_pairs * 3.0 / 143.0;
    let request = request("18x8", Variety::Kinds(36));
    let in_a_deal = mean(&request, Difficulty::Normal, 300, |board| {
        touching_twins(board) as f64
    });
    let ratio = in_a_deal / in_a_shuffle;
    assert!((0.85..=1.3).contains(&ratio), "{ratio}");
}

#[test]
fn with_few_traps_hard_still_has_fewer_open_pairs() {
    let request = request("6x5", Variety::Kinds(5));
    let open_pairs = |difficulty| {
        mean(&request, difficulty, 12, |board| {
            grade(board, 10, GRADING_SEED).mean_open()
        })
    };
    let easy = open_pairs(Difficulty::Easy);
    let normal = open_pairs(Difficulty::Normal);
    let hard = open_pairs(Difficulty::Hard);
    assert!(easy > normal, "{easy} {normal}");
    assert!(normal > hard * 1.2, "{normal} {hard}");
}

#[test]
fn kinds_get_pairs_as_evenly_as_the_count_allows() {
    let kind_counts = |variety| {
        let dealt = deal(&request("6x5", variety)).unwrap();
        dealt.board.kind_counts()[..9].to_vec()
    };
    assert_eq!(kind_counts(Variety::Kinds(4)), [8, 8, 8, 6, 0, 0, 0, 0, 0]);
    assert_eq!(kind_counts(Variety::Copies(4)), [4, 4, 4, 4, 4, 4, 4, 2, 0]);
}

fn refusal(size: &str, variety: Variety) -> DealError {
    deal(&request(size, variety)).unwrap_err()
}

#[test]
fn an_odd_number_of_cells_is_refused() {
    let expected = DealError::OddCells { cells: 25 };
    assert_eq!(refusal("5x5", Variety::Kinds(3)), expected);
}

#[test]
fn more_kinds_than_pairs_are_refused() {
    let expected = DealError::TooManyKinds {
        kinds: 5,
        most: 4,
        tiles: 8,
    };
    assert_eq!(refusal("4x2", Variety::Kinds(5)), expected);
}

#[test]
fn more_kinds_than_the_limit_are_refused() {
    let expected = DealError::TooManyKinds {
        kinds: 120,
        most: 64,
        tiles: 480,
    };
    assert_eq!(refusal("30x16", Variety::Copies(4)), expected);
}

#[test]
fn an_odd_number_of_copies_is_refused() {
    let expected = DealError::OddCopies { copies: 3 };
    assert_eq!(refusal("4x2", Variety::Copies(3)), expected);
}

#[test]
fn a_request_for_no_kinds_is_refused() {
    assert_eq!(refusal("4x2", Variety::Kinds(0)), DealError::NoKinds);
}

#[test]
fn a_layout_whose_stones_allow_no_win_is_refused() {
    let request = Request {
        layout: layout("?#\n#?"),
        variety: Variety::Kinds(1),
        difficulty: Difficulty::Hard,
        seed: 1,
    };
    assert_eq!(deal(&request), Err(DealError::NoWinFound));
}

#[test]
fn given_tiles_and_stones_stay_where_they_are() {
    let layout = layout("9 ? ? ? ?\n? # ? ? ?\n? ? . ? 7\n? ? ? ? ?");
    let cells = layout.board.size().positions();
    let given: Vec<Pos> = cells.filter(|pos| !layout.slots.contains(pos)).collect();
    assert_eq!(given.len(), 4);
    for seed in 0..12 {
        let request = Request {
            layout: layout.clone(),
            variety: Variety::Copies(4),
            difficulty: nth_difficulty(seed),
            seed: seed as u64,
        };
        let dealt = deal(&request).unwrap();
        for &pos in &given {
            assert_eq!(dealt.board.cell(pos), layout.board.cell(pos), "{pos}");
        }
        assert!(dealt.board.is_won_by(&dealt.solution));
    }
}

/// Shuffles a game in which no move has been played.
fn reshuffle(board: &Board, seed: u64) -> Deal {
    deal::reshuffle(board, board, seed, &Cancel::default()).unwrap()
}

fn cells_with_tiles(board: &Board) -> Vec<Pos> {
    Layout::outline_of(board).slots
}

fn cells_with_stones(board: &Board) -> Vec<Pos> {
    let cells = board.size().positions();
    cells
        .filter(|&pos| board.cell(pos) == Cell::Stone)
        .collect()
}

#[test]
fn a_shuffle_keeps_cells_that_allow_a_win() {
    let crossed = board("1 2 .\n2 1 .");
    let shuffled = reshuffle(&crossed, 1).board;
    assert_eq!(cells_with_tiles(&shuffled), cells_with_tiles(&crossed));
}

#[test]
fn a_shuffle_leaves_cells_that_allow_no_win() {
    let walled = board("1 # .\n# 1 #\n. # .");
    let shuffled = reshuffle(&walled, 1).board;
    assert_ne!(cells_with_tiles(&shuffled), cells_with_tiles(&walled));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_shuffle_is_a_winnable_deal_of_the_same_tiles(board in boards(4..=8, 3..=6, 20), seed: u64) {
        let dealt = reshuffle(&board, seed);
        prop_assert_eq!(dealt.board.kind_counts(), board.kind_counts());
        prop_assert_eq!(cells_with_stones(&dealt.board), cells_with_stones(&board));
        prop_assert!(dealt.board.is_won_by(&dealt.solution));
    }
}
