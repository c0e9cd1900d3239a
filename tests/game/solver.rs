//! The solver: its verdicts against known boards and brute force, its limits, and its advice.

use crate::player::{TRAP, into_the_trap};
use crate::rules::boards;
use crate::twin::Twin;
use crate::{board, pair, seeded};
use lianliankan::deal::{Difficulty, Request, Variety, careless_move, deal};
use lianliankan::import::boards_in;
use lianliankan::rules::{Board, Layout, Move, Pair, Pos, Shift, Size};
use lianliankan::solver::{
    self, Cancel, Hint, LastWinnable, Limits, Verdict, quick, solve, solve_within,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::cell::Cell;
use std::collections::HashSet;

const TRICKY: &str = include_str!("../boards/tricky.txt");
const UNWINNABLE: &str = include_str!("../boards/unwinnable.txt");
const UNDECIDED: &str = include_str!("../boards/undecided.txt");

fn read_boards(text: &str) -> Vec<Board> {
    boards_in(text)
        .map(|parsed| parsed.unwrap().into_board().unwrap())
        .collect()
}

/// The solver's answer. It fails the test if there is none, or if the solution does not win.
fn is_winnable(board: &Board) -> bool {
    match solve(board) {
        Verdict::Winnable(moves) => {
            assert!(board.is_won_by(&moves));
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("unknown:\n{board}"),
    }
}

fn is_winnable_by_brute_force(board: &Board) -> bool {
    Twin::of(board).is_winnable(&mut HashSet::new())
}

fn with_effort(effort: u64) -> Limits {
    Limits {
        effort,
        ..Limits::default()
    }
}

/// Rows of board text, for a shuffle in which `kinds` kinds take turns to get a pair.
fn shuffled_rows(size: Size, kinds: usize, rng: &mut quick::Rng) -> Vec<String> {
    let word_for = |tile: usize| (tile / 2 % kinds + 1).to_string();
    let mut words: Vec<String> = (0..size.area()).map(word_for).collect();
    words.shuffle(rng);
    rows_of(&words, usize::from(size.cols()))
}

fn rows_of(words: &[String], cols: usize) -> Vec<String> {
    words.chunks(cols).map(|row| row.join(" ")).collect()
}

fn board_of_rows(shift: Shift, rows: &[String]) -> Board {
    board(&format!("shift: {shift}\n{}", rows.join("\n")))
}

/// The tiles of `board` under `down`, at rest and with no stones.
fn stacked(board: &Board) -> Board {
    let tile_count = board.tiles().count();
    let cols = 3 + tile_count % 3;
    let gaps = tile_count.next_multiple_of(cols) - tile_count;
    let mut words = vec![".".to_string(); gaps];
    for (_, kind) in board.tiles() {
        words.push((kind.index() + 1).to_string());
    }
    board_of_rows(Shift::Down, &rows_of(&words, cols))
}

#[test]
fn known_tricky_boards_are_won() {
    let boards = read_boards(TRICKY);
    assert!(boards.len() > 10);
    for board in boards {
        assert!(is_winnable(&board), "{board}");
    }
}

#[test]
fn known_unwinnable_boards_are_proved_lost() {
    let boards = read_boards(UNWINNABLE);
    assert!(boards.len() > 10);
    for board in boards {
        assert!(!is_winnable(&board), "{board}");
    }
}

/// Checks that `limits` leave a board undecided, which the usual limits decide.
fn assert_claims_nothing(limits: &Limits) {
    let lost = read_boards(UNWINNABLE).remove(0);
    assert_eq!(solve(&lost), Verdict::Unwinnable);
    assert_eq!(solve_within(&lost, limits), Verdict::Unknown);
    let shifting = lost.with_shift(Shift::Inward);
    assert_eq!(solve_within(&shifting, limits), Verdict::Unknown);
}

#[test]
fn a_search_that_is_cancelled_claims_nothing() {
    let limits = Limits::default();
    limits.cancel.set();
    assert_claims_nothing(&limits);
}

#[test]
fn a_search_that_runs_out_claims_nothing() {
    assert_claims_nothing(&with_effort(100));
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn verdicts_agree_with_brute_force_under_every_rule(board in boards(2..=6, 2..=5, 8)) {
        prop_assert_eq!(is_winnable(&board), is_winnable_by_brute_force(&board));
    }

    #[test]
    fn stacked_boards_agree_with_brute_force(board in boards(3..=6, 3..=5, 10)) {
        let board = stacked(&board);
        prop_assert_eq!(is_winnable(&board), is_winnable_by_brute_force(&board));
    }

    #[test]
    fn crowded_still_boards_agree_with_brute_force(board in boards(4..=6, 4..=4, 11)) {
        let board = board.with_shift(Shift::None);
        prop_assert_eq!(is_winnable(&board), is_winnable_by_brute_force(&board));
    }
}

/// With this little effort the quick search gives up early, and leaves the harder boards to the deep one.
#[test]
fn a_starved_search_is_never_wrong() {
    let wins = Cell::new(0);
    let losses = Cell::new(0);
    let cases = (boards(4..=6, 3..=5, 10), 2_000..30_000u64);
    let result = TestRunner::new(seeded(1500)).run(&cases, |(board, effort)| {
        match solve_within(&board, &with_effort(effort)) {
            Verdict::Winnable(moves) => {
                prop_assert!(board.is_won_by(&moves));
                prop_assert!(is_winnable(&board));
                wins.set(wins.get() + 1);
            }
            Verdict::Unwinnable => {
                prop_assert!(!is_winnable(&board));
                losses.set(losses.get() + 1);
            }
            Verdict::Unknown => {}
        }
        Ok(())
    });
    result.unwrap();
    assert!(wins.get() >= 1250, "{} wins", wins.get());
    assert!(losses.get() >= 140, "{} losses", losses.get());
}

/// `down` has a search of its own. Upside down, the same boards go through the general one.
#[test]
fn down_and_up_agree_on_mirrored_shuffles() {
    let mut rng = quick::Rng::seed_from_u64(1);
    let mut wins = 0;
    for _ in 0..400 {
        let mut rows = shuffled_rows(Size::clamped(8, 6), 17, &mut rng);
        let falling = board_of_rows(Shift::Down, &rows);
        rows.reverse();
        let rising = board_of_rows(Shift::Up, &rows);

        let is_won_falling = is_winnable(&falling);
        assert_eq!(is_won_falling, is_winnable(&rising), "{falling}");
        if is_won_falling {
            wins += 1;
        }
    }
    assert!((320..360).contains(&wins), "{wins}");
}

/// The verdict on a position that is past the quick search. One thread and three must agree on it.
fn deep_verdict(board: &Board) -> Verdict {
    let verdict_on = |threads| {
        let limits = Limits {
            threads,
            ..Limits::default()
        };
        solve_within(board, &limits)
    };
    let verdict = verdict_on(1);
    assert_eq!(verdict, verdict_on(3));
    verdict
}

#[test]
fn the_deep_search_finds_the_same_win_on_any_number_of_threads() {
    let winnable = read_boards(UNDECIDED).remove(4);
    let Verdict::Winnable(moves) = deep_verdict(&winnable) else {
        panic!("no win:\n{winnable}");
    };
    assert!(winnable.is_won_by(&moves));
}

/// Beams alone give up on this position.
#[test]
fn a_large_board_is_won_by_learning_on_any_number_of_threads() {
    let size = Size::clamped(30, 16);
    let request = Request {
        layout: Layout::rectangle(size, Shift::Inward),
        variety: Variety::at_least_copies(4, size.area()),
        difficulty: Difficulty::Normal,
        seed: 7,
    };
    let mut board = deal(&request).unwrap().board;
    let mut rng = quick::Rng::seed_from_u64(7);
    for _ in 0..11 {
        let play = careless_move(&board, &board.moves(), &mut rng).unwrap();
        board.take(play).unwrap();
    }
    let Verdict::Winnable(moves) = deep_verdict(&board) else {
        panic!("no win:\n{board}");
    };
    assert!(board.is_won_by(&moves));
}

#[test]
fn the_deep_search_proves_a_loss_on_any_number_of_threads() {
    let lost = read_boards(UNDECIDED).remove(6);
    assert_eq!(deep_verdict(&lost), Verdict::Unwinnable);
}

#[test]
fn the_deep_search_agrees_with_the_quick_one_where_that_needs_long() {
    /// The effort after which the solver hands a board of this size to the deep search.
    const HANDOVER: u64 = 1_500_000;

    let mut rng = quick::Rng::seed_from_u64(3);
    let mut wins = 0;
    let mut losses = 0;
    for shift in [Shift::Left, Shift::JoinHorizontal, Shift::Inward].repeat(25) {
        let rows = shuffled_rows(Size::clamped(14, 6), 28, &mut rng);
        let board = board_of_rows(shift, &rows);
        let quick_verdict = |effort| quick::search(&board, effort, &Cancel::default());
        if quick_verdict(HANDOVER) != Verdict::Unknown {
            continue;
        }
        let unlimited = quick_verdict(u64::MAX);
        if is_winnable(&board) {
            assert!(matches!(unlimited, Verdict::Winnable(_)), "{board}");
            wins += 1;
        } else {
            assert_eq!(unlimited, Verdict::Unwinnable, "{board}");
            losses += 1;
        }
    }
    assert!(wins >= 10, "{wins} wins");
    assert!(losses >= 16, "{losses} losses");
}

fn hint(board: &Board, selected: Option<Pos>, known: &[Move]) -> Hint {
    solver::hint(board, selected, known, &Limits::default())
}

/// The pair of the hint that comes with a tile selected. It fails the test if the hint is not safe.
fn safe_pair(board: &Board, selected: Pos) -> Pair {
    match hint(board, Some(selected), &[]) {
        Hint::Safe(solution) => solution[0].pair,
        other => panic!("{other:?} on\n{board}"),
    }
}

#[test]
fn hints_win_tricky_boards_whatever_is_selected() {
    let mut boards = read_boards(TRICKY);
    boards.truncate(4);
    assert_eq!(boards.len(), 4);
    for mut board in boards {
        while let Some(&Pair(_, selected)) = board.open_pairs().last() {
            let pair = safe_pair(&board, selected);
            board.take(pair).unwrap();
        }
        assert!(board.is_won());
    }
}

#[test]
fn hints_win_under_every_rule() {
    for &shift in Shift::ALL {
        let request = Request {
            layout: Layout::rectangle(Size::clamped(14, 8), shift),
            variety: Variety::Copies(4),
            difficulty: Difficulty::Hard,
            seed: 5,
        };
        let mut board = deal(&request).unwrap().board;
        let mut known = Vec::new();
        while let Hint::Safe(mut solution) = hint(&board, None, &known) {
            let play = solution.remove(0);
            board.take(play).unwrap();
            known = solution;
        }
        assert!(board.is_won(), "{shift}");
    }
}

#[test]
fn a_hint_takes_the_selected_tile_when_that_is_safe() {
    let hinted = safe_pair(&board("1 1 2 2 3 3"), Pos::new(1, 5));
    assert!(hinted.same_cells(pair((1, 5), (1, 6))));
}

#[test]
fn a_hint_avoids_a_losing_pair_of_the_selected_tile() {
    let hinted = safe_pair(&board(TRAP), Pos::new(1, 3));
    assert!(!hinted.same_cells(pair((1, 3), (1, 4))));
}

#[test]
fn a_hint_says_when_the_game_is_lost() {
    assert_eq!(hint(&board("1 2 3 3\n2 1 # #"), None, &[]), Hint::Lost);
}

fn last_winnable(line: &[Board]) -> Option<LastWinnable> {
    let boxed: Vec<Box<Board>> = line.iter().cloned().map(Box::new).collect();
    solver::last_winnable(&boxed, &Limits::default())
}

/// The positions of a game that its second move loses.
fn lost_game() -> Vec<Board> {
    let mut position = board(TRAP);
    let mut line = vec![position.clone()];
    for pair in into_the_trap() {
        position.take(pair).unwrap();
        line.push(position.clone());
    }
    line
}

#[test]
fn the_turning_point_of_a_lost_game_is_found() {
    let line = lost_game();
    let blunder = last_winnable(&line).unwrap().blunder().unwrap();
    assert_eq!(blunder.index, 1);

    let mut corrected = line[blunder.index].clone();
    corrected.take(blunder.better).unwrap();
    assert!(is_winnable(&corrected));
}

#[test]
fn a_game_that_was_lost_from_its_start_has_no_turning_point() {
    let line = lost_game();
    let after_the_blunder = &line[2..];
    assert!(!is_winnable(&after_the_blunder[0]));
    assert_eq!(last_winnable(after_the_blunder), None);
}
