//! One puzzle on screen: right and wrong moves, the answer, the keys and the screen reader.

use crate::player::{Player, pair};
use crate::screen_reader::{Listening, start_any_level};
use lianliankan::game::{Category, levels};
use lianliankan::puzzles::{Choices, Prover, Theme, library};
use lianliankan::rules::{Direction, Move, Pair, Pos};
use lianliankan::screens::puzzles::solving::{Solving, Stage};
use lianliankan::screens::{Action, Route};
use lianliankan::solver::Limits;
use lianliankan::widgets::Key;

/// Joining the two 1s at the right leaves a cross. Any other pair of them is right.
pub const CROSSED: &str = "// rating: 700\n// theme: crossed\nshift: none\n1 2 1 1\n2 1 # #\n";
const WRONG: Pair = Pair(Pos::new(1, 3), Pos::new(1, 4));
/// Longer than any playback, and than the wait for a card after it.
const SECONDS_TO_PLAY_OUT: f64 = 12.0;

pub fn solving(player: &Player) -> &Solving {
    player.screen().expect("a puzzle on screen")
}

fn choices(player: &Player) -> Choices {
    Choices::of(player.board(), &Prover::new(&Limits::default())).unwrap()
}

fn play(player: &mut Player, play: impl Into<Move>) {
    let play: Move = play.into();
    let Pair(first, second) = play.pair;
    player.press(first.row, first.col);
    player.press(second.row, second.col);
    let ways = &solving(player).controller().selection().ways;
    if let Some(&way) = ways.iter().find(|way| way.play == play) {
        player.press(way.corner.row, way.corner.col);
    }
}

pub fn play_one_right_move(player: &mut Player) {
    let right = choices(player).first_right().unwrap().play;
    play(player, right);
}

/// Plays right moves until no way to go wrong is left, and returns how many that took.
fn play_right(player: &mut Player) -> usize {
    let mut moves = 0;
    while solving(player).stage() == Stage::Solving {
        play_one_right_move(player);
        moves += 1;
    }
    moves
}

/// Waits until the stage is no longer one of these.
fn wait_out(player: &mut Player, stages: &[Stage]) {
    while stages.contains(&solving(player).stage()) {
        player.wait(0.1);
    }
}

/// Solves the puzzle, and waits for its card or for the next puzzle. Returns the moves made.
pub fn solve_puzzle(player: &mut Player) -> usize {
    let moves = play_right(player);
    wait_out(player, &[Stage::Clearing]);
    player.wait(0.35);
    moves
}

/// Plays on until a wrong move is open, plays that, and waits until the culprits are lit.
pub fn miss_puzzle(player: &mut Player) {
    while solving(player).stage() == Stage::Solving {
        let choices = choices(player);
        let next = choices.wrong().next().or(choices.first_right());
        play(player, next.unwrap().play);
    }
    wait_out(player, &[Stage::Failing]);
    assert_eq!(solving(player).stage(), Stage::Failed);
}

fn lit_count(player: &Player) -> usize {
    let spotlight = &solving(player).controller().motion().spotlight;
    spotlight.as_ref().map_or(0, |lit| lit.cells.len())
}

#[test]
fn every_move_that_keeps_the_win_is_right_and_the_rest_clears_itself() {
    for right in [pair((1, 1), (1, 3)), pair((1, 1), (1, 4))] {
        let mut player = Player::on(CROSSED);
        play(&mut player, right);
        assert_eq!(solving(&player).stage(), Stage::Clearing);
        player.wait(SECONDS_TO_PLAY_OUT);
        assert_eq!(solving(&player).stage(), Stage::Solved);
        assert!(player.board().is_won());
        assert_eq!(player.app.next_wake(), None);
    }
}

#[test]
fn a_wrong_move_lights_the_deadlock_and_can_be_tried_again() {
    let mut player = Player::on(CROSSED);
    play(&mut player, WRONG);
    player.wait(1.0);
    assert_eq!(solving(&player).stage(), Stage::Failed);
    assert_eq!(lit_count(&player), 4);
    assert_eq!(solving(&player).shown_board().pairs_left(), 2);
    player.choose("puzzle-again");
    assert_eq!(lit_count(&player), 0);
    assert_eq!(solving(&player).shown_board().pairs_left(), 3);
    solve_puzzle(&mut player);
    assert!(player.board().is_won());
}

#[test]
fn where_tiles_move_the_doom_is_played_out_to_a_dead_end() {
    let is_long = |entry: &&library::Entry| entry.theme == Theme::Fall && entry.rating > 1800;
    let mut player = Player::on(library::all().iter().find(is_long).unwrap().text);
    let pairs = player.board().pairs_left();
    miss_puzzle(&mut player);
    let end = solving(&player).shown_board();
    assert!(!end.has_move() && end.pairs_left() < pairs - 1);
    assert_eq!(lit_count(&player), end.tiles().count());
    assert_eq!(player.board().pairs_left(), pairs);
}

#[test]
fn the_answer_is_played_to_a_win_and_leaves_the_puzzle_to_be_solved() {
    let mut player = Player::on(CROSSED);
    miss_puzzle(&mut player);
    player.choose("puzzle-answer");
    while !solving(&player).shown_board().is_won() {
        assert_eq!(solving(&player).stage(), Stage::Answering);
        player.wait(0.1);
    }
    player.wait(SECONDS_TO_PLAY_OUT);
    assert_eq!(solving(&player).stage(), Stage::Answered);
    assert_eq!(solving(&player).shown_board().pairs_left(), 3);
}

#[test]
fn there_is_no_hint_shuffle_or_undo() {
    let mut player = Player::on(library::all().last().unwrap().text);
    let right = choices(&player).first_right().unwrap().play;
    play(&mut player, right);
    let before = player.game().clone();
    player.keys([
        Key::Hint,
        Key::Shuffle,
        Key::Undo,
        Key::GoBack,
        Key::Restart,
    ]);
    assert_eq!(solving(&player).stage(), Stage::Solving);
    assert_eq!(player.game(), &before);
}

#[test]
fn moves_made_before_a_late_verdict_are_taken_back_to_the_wrong_one() {
    let mut player = Player::on("// rating: 700\n// theme: crossed\n1 2 1 1 3 3\n2 1 # # 4 4");
    player.is_solver_busy = true;
    for pair in crate::player::into_the_trap() {
        play(&mut player, pair);
    }
    player.settle();
    assert_eq!(solving(&player).shown_board().pairs_left(), 3);
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn a_copied_puzzle_opens_for_a_friend_and_counts_for_nothing() {
    let mut player = Player::new();
    player.go(Route::Puzzles);
    player.choose("puzzle-solve");
    player.key(Key::Copy);
    let text = player.copied().pop().unwrap();
    for pasted in [
        text.clone(),
        text.replace('\n', "\r\n"),
        format!("```\n{text}```"),
    ] {
        let mut friend = Player::on(&pasted);
        assert_eq!(solving(&friend).puzzle(), solving(&player).puzzle());
        solve_puzzle(&mut friend);
        assert_eq!(friend.records().puzzles, Default::default());
    }
}

#[test]
fn a_pasted_puzzle_that_cannot_be_won_says_so() {
    let player = Player::on("// rating: 700\n// theme: crossed\n1 2\n2 1");
    assert_eq!(solving(&player).stage(), Stage::Unwinnable);
    assert!(player.has_button("back"));
}

#[test]
fn a_wrong_move_by_keyboard_is_explained_aloud() {
    let mut listening = Listening::new(Player::on(CROSSED));
    let right = Key::Arrow(Direction::Right);
    listening
        .player
        .keys([right, right, Key::Pick, right, Key::Pick]);
    listening.look();
    listening.player.wait(1.0);
    let page = listening.look().description;
    assert!(page.news.contains("block each other"), "{}", page.news);
    assert!(page.news.contains("row 2, column 2"), "{}", page.news);
    let lit = page.items.iter().filter(|item| item.name.contains("lit,"));
    assert_eq!(lit.count(), 4);
}

fn journey_puzzles() -> Vec<u8> {
    let numbers = levels::all().map(|(number, _)| number);
    numbers
        .filter(|&number| levels::is_puzzle(number))
        .collect()
}

#[test]
fn each_puzzle_of_the_journey_is_solved_by_these_rules_for_three_stars() {
    assert_eq!(journey_puzzles().len(), 6);
    for level in journey_puzzles() {
        let mut player = Player::new();
        start_any_level(&mut player, level);
        player.key(Key::Shuffle);
        assert_eq!(player.game().limit(), None);
        assert_eq!(player.game().help().shuffles, 0);
        solve_puzzle(&mut player);
        assert_eq!(player.saved().records.stars[&level], 3);
        assert!(player.has_button("journey-map"));
    }
}

#[test]
fn in_the_journey_a_wrong_move_costs_a_star_and_the_answer_another_even_after_a_kill() {
    let level = journey_puzzles()[0];
    for (watches_answer, stars) in [(false, 2), (true, 1)] {
        let mut player = Player::new();
        start_any_level(&mut player, level);
        miss_puzzle(&mut player);
        if watches_answer {
            player.choose("puzzle-answer");
        }
        let board = player.board().clone();
        let mut player = player.relaunched();
        player.send(Action::resume(Category::Journey));
        assert_eq!(player.board(), &board);
        solve_puzzle(&mut player);
        assert_eq!(player.records().stars[&level], stars);
    }
}
