//! Deadlocks, wherever a still board is lost, and the mistakes that become puzzles.

use super::careless::careless_blunder;
use super::solving::{miss_puzzle, solve_puzzle, solving};
use crate::player::{Player, TRAP, into_the_trap};
use crate::twin::Twin;
use crate::{board, seeded};
use lianliankan::puzzles::{Choices, Prover, Puzzle, Theme};
use lianliankan::rules::{Board, Kind, Pos, Shift, Size};
use lianliankan::screens::Route;
use lianliankan::screens::review::Review;
use lianliankan::solver::{Limits, deadlock};
use lianliankan::widgets::Key;
use proptest::prelude::*;
use std::collections::HashSet;

const SIZE: Size = Size::clamped(12, 7);
const CROSS: [Pos; 4] = [
    Pos::new(1, 1),
    Pos::new(1, 2),
    Pos::new(2, 1),
    Pos::new(2, 2),
];

fn is_winnable(board: &Board) -> bool {
    Twin::of(board).is_winnable(&mut HashSet::new())
}

fn shuffled_board() -> impl Strategy<Value = Board> {
    let words: Vec<&str> = "1 1 1 1 2 2 2 2 3 3 4 4 5 5 6 6 7 7 # #"
        .split(' ')
        .collect();
    Just(words).prop_shuffle().prop_map(|words| {
        let rows: Vec<String> = words.chunks(5).map(|row| row.join(" ")).collect();
        board(&rows.join("\n"))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_deadlock_is_lost_alone_and_has_no_kind_to_spare(board in shuffled_board()) {
        let found = deadlock(&board, &Limits::default());
        prop_assert_eq!(found.is_none(), is_winnable(&board));
        if let Some(cells) = found {
            let kinds: Vec<Kind> = cells.iter().map(|&pos| board.kind(pos).unwrap()).collect();
            let alone = board.with_only(&kinds);
            prop_assert_eq!(alone.tiles().count(), cells.len());
            prop_assert!(!is_winnable(&alone));
            for spare in alone.kinds() {
                let mut rest = alone.kinds();
                rest.retain(|&kind| kind != spare);
                prop_assert!(is_winnable(&board.with_only(&rest)));
            }
        }
    }
}

#[test]
fn none_is_defined_with_a_shift_marks_or_pushing() {
    for text in [
        "shift: down\n1 2\n2 1",
        "format: 2\n1+clock 2\n2 1",
        "format: 2\npush: yes\n1 2\n2 1",
    ] {
        assert_eq!(deadlock(&board(text), &Limits::default()), None, "{text}");
    }
}

#[test]
fn the_coach_lights_the_deadlock_until_the_move_is_undone() {
    let mut player = Player::on(TRAP);
    player.set(|settings| settings.coach = true);
    player.take(into_the_trap()[1]);
    assert_eq!(
        player.play().motion().spotlight.as_ref().unwrap().cells,
        CROSS
    );
    player.key(Key::Undo);
    assert_eq!(player.play().motion().spotlight, None);
}

fn reviewing_the_trap() -> Player {
    let mut player = Player::on(TRAP);
    player.take_each(&into_the_trap());
    player.choose("review");
    player
}

#[test]
fn review_lights_the_deadlock_from_the_losing_move_on() {
    let mut player = reviewing_the_trap();
    let lit = |player: &Player| player.screen::<Review>().unwrap().lit_cells().to_vec();
    assert_eq!(lit(&player), CROSS);
    player.key(Key::Last);
    assert_eq!(lit(&player), CROSS);
    player.key(Key::First);
    assert_eq!(lit(&player), []);
}

#[test]
fn a_reviewed_loss_is_kept_once_and_mended_by_solving_it() {
    let mut player = reviewing_the_trap();
    player.key(Key::Escape);
    player.choose("review");
    let mut player = player.relaunched();
    let mistakes = &player.records().puzzles.mistakes;
    assert_eq!(mistakes.len(), 1);
    assert_eq!(mistakes[0].theme, Theme::Crossed);
    assert_eq!(mistakes[0].board.pairs_left(), 3);

    player.go(Route::Puzzles);
    player.choose("mistakes");
    assert_eq!(solving(&player).puzzle().unwrap().theme, Theme::Crossed);
    solve_puzzle(&mut player);
    assert!(player.saved().records.puzzles.mistakes.is_empty());
    assert_eq!(player.records().puzzles.rating, None);
}

#[test]
fn a_mistake_that_is_missed_again_waits_for_another_visit() {
    let mut player = reviewing_the_trap();
    player.go(Route::Puzzles);
    player.choose("mistakes");
    miss_puzzle(&mut player);
    assert!(!player.has_button("puzzle-next"));
    player.choose("puzzle-again");
    solve_puzzle(&mut player);
    assert_eq!(player.records().puzzles.mistakes.len(), 1);
}

#[test]
fn a_mistake_is_cut_down_while_the_player_has_gone_on() {
    let mut player = Player::on(TRAP);
    player.take_each(&into_the_trap());
    player.is_solver_busy = true;
    player.choose("review");
    player.finish_job(player.jobs.len() - 1);
    player.go_home();
    assert!(player.records().puzzles.mistakes.is_empty());
    player.settle();
    assert_eq!(player.records().puzzles.mistakes.len(), 1);
}

#[test]
fn mistakes_on_full_boards_are_cut_down_and_still_lose() {
    let limits = Limits::default().at_once();
    for shift in [Shift::None, Shift::Down] {
        let blunders = (0..40).filter_map(|seed| careless_blunder(SIZE, shift, seed));
        let blunders: Vec<_> = blunders.take(4).collect();
        assert_eq!(blunders.len(), 4);
        for (board, play) in blunders {
            let puzzle = Puzzle::of_mistake(&board, play, &Limits::default());
            let choices = Choices::of(&puzzle.board, &Prover::new(&limits)).unwrap();
            let most_pairs = if shift == Shift::None {
                24
            } else {
                board.pairs_left() - 1
            };
            assert!(puzzle.board.pairs_left() <= most_pairs, "{board}{puzzle}");
            assert!(choices.first_right().is_some());
            assert!(
                choices
                    .wrong()
                    .any(|wrong| Some(wrong.kind) == board.kind(play.pair.0))
            );
        }
    }
}

#[test]
fn a_mistake_that_is_too_hard_to_cut_down_is_kept_whole() {
    let (board, play) = (0..40)
        .find_map(|seed| careless_blunder(SIZE, Shift::Down, seed))
        .unwrap();
    let puzzle = Puzzle::of_mistake(&board, play, &Limits::default().scaled(0, 1));
    assert_eq!(puzzle.board, *board);
}
