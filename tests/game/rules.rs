//! Paths, refusals and shifts on plain boards, and the random boards that other tests use.

use crate::twin::{Cost, OpenPair, Twin};
use crate::{board, pair, seeded};
use lianliankan::rules::{Board, Direction, MAX_KINDS, Move, PairError, Pos, Shift, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::Cell;
use std::ops::RangeInclusive;

/// Random boards with gaps and stones under any rule, with up to `most_pairs` pairs.
pub fn boards(
    cols: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
    most_pairs: usize,
) -> impl Strategy<Value = Board> {
    let kinds = 1..=most_pairs;
    let gaps = 0..4usize;
    let stones = 0..4usize;
    let shift_index = 0..Shift::ALL.len();
    (cols, rows, kinds, gaps, stones, shift_index)
        .prop_filter("room for a pair", |(cols, rows, ..)| cols * rows > 1)
        .prop_flat_map(move |(cols, rows, kinds, gaps, stones, shift_index)| {
            let area = cols * rows;
            let room_for_tiles = area.saturating_sub(gaps + stones);
            let pairs = (room_for_tiles / 2).clamp(1, most_pairs);
            let shift = Shift::ALL[shift_index];
            Just(cell_words(area, pairs, kinds, stones))
                .prop_shuffle()
                .prop_map(move |words| board_of_words(&words, cols, shift))
        })
}

/// A word for each of `area` cells: the pairs, then the stones that fit, and then empty cells.
fn cell_words(area: usize, pairs: usize, kinds: usize, stones: usize) -> Vec<String> {
    let mut words = Vec::new();
    for i in 0..pairs {
        let number = i % kinds % MAX_KINDS + 1;
        words.push(number.to_string());
        words.push(number.to_string());
    }
    for i in 0..area - 2 * pairs {
        let word = if i < stones { "#" } else { "." };
        words.push(word.to_owned());
    }
    words
}

fn board_of_words(words: &[String], cols: usize, shift: Shift) -> Board {
    let rows: Vec<String> = words.chunks(cols).map(|row| row.join(" ")).collect();
    let grid = rows.join("\n");
    board(&format!("shift: {shift}\n{grid}"))
}

/// Runs `check` on seeded random values, and adds up how many things it says it has checked.
///
/// A test asserts a floor on the sum, so that it cannot pass by checking nothing.
pub fn count_checks<S: Strategy>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> usize,
) -> usize {
    let total = Cell::new(0);
    let outcome = TestRunner::new(seeded(cases)).run(&strategy, |value| {
        total.set(total.get() + check(value));
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    total.get()
}

/// Plays a move, and checks the position and the slides that it gives.
pub fn take_and_compare_with_twin(board: &mut Board, play: Move) {
    let before = board.clone();
    let taken = board.take(play).unwrap();
    assert_eq!(Twin::of(board), Twin::of(&before).after(play));
    for slide in taken.slides {
        assert_eq!(before.cell(slide.from), board.cell(slide.to));
    }
}

fn open_pairs_with_costs(board: &Board) -> Vec<OpenPair> {
    let mut open_pairs = Vec::new();
    for pair in board.open_pairs() {
        let path = board.path(pair).unwrap();
        open_pairs.push(OpenPair {
            pair: path.ends(),
            cost: Cost {
                turns: path.turns(),
                length: path.length(),
            },
        });
    }
    open_pairs
}

/// Plays up to `most_moves` beside the slow twin, and returns how many there were.
///
/// `choice` picks among the open pairs at each turn.
fn play_beside_twin(mut board: Board, most_moves: usize, choice: usize) -> usize {
    for played in 0..most_moves {
        let open_pairs = open_pairs_with_costs(&board);
        assert_eq!(open_pairs, Twin::of(&board).pairs());
        if open_pairs.is_empty() {
            return played;
        }
        let chosen = &open_pairs[choice % open_pairs.len()];
        take_and_compare_with_twin(&mut board, chosen.pair.into());
    }
    most_moves
}

#[test]
fn whole_games_agree_with_the_slow_twin() {
    let games = (boards(1..=8, 1..=6, 14), 0..1000usize);
    let moves = count_checks(3000, games, |(board, choice)| {
        play_beside_twin(board, usize::MAX, choice)
    });
    assert!(moves >= 6000, "only {moves} moves were compared");
}

#[test]
fn the_largest_boards_agree_with_the_slow_twin() {
    let games = (boards(39..=40, 23..=24, 30), 0..1000usize);
    let moves = count_checks(40, games, |(board, choice)| {
        play_beside_twin(board, 2, choice)
    });
    assert!(moves >= 60, "only {moves} moves were compared");
}

#[test]
fn a_path_may_run_through_the_ring() {
    let path = board("1 2 2 1\n3 3 # #")
        .path(pair((1, 1), (1, 4)))
        .unwrap();
    assert_eq!(path.to_string(), "1,1 0,1 0,4 1,4");
}

/// Checks that taking the top left tile of a crossed board with `other` is refused, and changes nothing.
#[track_caller]
fn assert_refused(other: (u8, u8), reason: PairError) {
    let crossed = board("1 2\n2 1");
    let mut tried = crossed.clone();
    assert_eq!(tried.take(pair((1, 1), other)), Err(reason));
    assert_eq!(tried, crossed);
}

#[test]
fn tiles_of_different_kinds_are_refused() {
    assert_refused((1, 2), PairError::DifferentKinds);
}

#[test]
fn twins_with_no_line_between_them_are_refused() {
    assert_refused((2, 2), PairError::Blocked);
}

#[test]
fn a_tile_is_not_its_own_twin() {
    assert_refused((1, 1), PairError::NotTwoTiles);
}

#[test]
fn a_cell_outside_the_board_is_refused() {
    assert_refused((255, 0), PairError::NotTwoTiles);
}

#[test]
fn the_first_half_of_an_odd_count_is_the_smaller() {
    let five_rows = Size::clamped(4, 5);
    let pulls_in_row = |row: u8| -> Vec<Direction> {
        Shift::SplitVertical
            .pulls(Pos::new(row, 1), five_rows)
            .collect()
    };
    assert_eq!(pulls_in_row(2), [Direction::Up]);
    assert_eq!(pulls_in_row(3), [Direction::Down]);
}
