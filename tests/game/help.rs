//! Help in a game: hints, shuffles, the coach and the review.

use crate::player::{Player, TRAP, into_the_trap};
use lianliankan::rules::{Direction, Pair};
use lianliankan::screens::play::{self, Advice, Phase};
use lianliankan::screens::review::Review;
use lianliankan::widgets::Key;

fn review(player: &Player) -> &Review {
    player.screen().expect("a review")
}

/// A player who has just made the losing move, and has one pair still open.
fn on_a_lost_board() -> Player {
    let mut player = Player::on(TRAP);
    player.take_each(&into_the_trap()[..2]);
    player
}

/// A player who got stuck after pauses of 2 and 9 seconds, and has opened the review.
fn reviewing_the_trap() -> Player {
    let mut player = Player::on(TRAP);
    for (pair, pause) in into_the_trap().into_iter().zip([0.0, 2.0, 9.0]) {
        player.wait(pause);
        player.take(pair);
    }
    player.choose("review");
    player
}

#[test]
fn a_hint_that_is_asked_for_twice_is_paid_for_once() {
    let mut player = Player::on(TRAP);
    player.keys([Key::Hint, Key::Hint]);
    assert!(matches!(player.play().advice(), Some(Advice::SafeHint(_))));
    assert_eq!(player.seconds(), 15);
}

#[test]
fn a_hint_puts_the_cursor_on_its_first_tile() {
    let mut player = Player::on(TRAP);
    // The cursor goes to a stone, where no hint can be.
    player.keys([Direction::Down, Direction::Right, Direction::Right].map(Key::Arrow));
    player.key(Key::Hint);
    let Some(Advice::SafeHint(hint)) = player.play().advice() else {
        panic!("no hint")
    };
    let Pair(first, _) = hint.pair;
    assert_eq!(player.cursor(), first);
}

#[test]
fn a_shuffle_leaves_a_board_that_can_be_won() {
    let mut player = on_a_lost_board();
    player.key(Key::Shuffle);
    assert_eq!(player.solution().len(), 3);
}

#[test]
fn undo_does_not_give_back_the_price_of_help() {
    let mut player = Player::on(TRAP);
    player.keys([Key::Hint, Key::Pick, Key::Shuffle]);
    assert_eq!(player.solution().len(), 4);
    player.keys([Key::Undo, Key::Undo]);
    assert_eq!(player.board().pairs_left(), 5);
    assert_eq!(player.seconds(), 45);
}

#[test]
fn help_is_refused_at_a_price_that_would_end_the_game() {
    let mut player = Player::new();
    player.set(|settings| {
        settings.size = "4x2".parse().unwrap();
        settings.countdown = true;
    });
    player.start_free();
    player.press(1, 1);
    player.wait(16.0);
    player.keys([Key::Hint, Key::Shuffle]);
    assert_eq!(player.phase(), Phase::Playing);
    assert_eq!(player.seconds(), 16);
    assert!(!player.play().allows(play::Message::Hint));
    assert!(!player.play().allows(play::Message::Shuffle));
}

#[test]
fn enter_pressed_before_the_hint_arrives_still_takes_it() {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.keys([Key::Hint, Key::Pick]);
    player.settle();
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn without_the_coach_a_losing_move_passes_in_silence() {
    assert_eq!(on_a_lost_board().play().advice(), None);
}

#[test]
fn on_a_lost_board_the_hint_says_so_for_free() {
    let mut player = on_a_lost_board();
    player.key(Key::Hint);
    assert_eq!(player.play().advice(), Some(Advice::Lost));
    assert_eq!(player.seconds(), 0);
}

#[test]
fn going_back_from_a_lost_board_leads_to_a_win() {
    let mut player = on_a_lost_board();
    player.keys([Key::Hint, Key::GoBack]);
    assert_eq!(player.game().history().steps().len(), 1);
    player.keys([Key::Hint, Key::Pick].repeat(4));
    assert!(player.board().is_won());
}

#[test]
fn the_coach_warns_at_the_losing_move() {
    let mut player = Player::on(TRAP);
    player.set(|settings| settings.coach = true);
    let [safe, losing, _] = into_the_trap();
    player.take(safe);
    assert_eq!(player.play().advice(), None);
    player.take(losing);
    assert_eq!(player.play().advice(), Some(Advice::Lost));
}

#[test]
fn the_coach_counts_as_help() {
    let mut player = Player::on(TRAP);
    player.set(|settings| settings.coach = true);
    player.take_each(&into_the_trap());
    assert!(player.game().help().any());
}

#[test]
fn opening_a_board_that_cannot_be_won_says_so() {
    let player = Player::on("1 2 3 3\n2 1 # #");
    assert_eq!(player.play().advice(), Some(Advice::LostFromStart));
}

#[test]
fn the_review_opens_at_the_losing_move() {
    let player = reviewing_the_trap();
    assert_eq!(review(&player).blunders()[0].index, 1);
    assert_eq!(review(&player).at(), 1);
}

#[test]
fn the_review_marks_the_longest_pauses() {
    let player = reviewing_the_trap();
    assert_eq!(review(&player).longest_pauses(), [2, 1]);
}

#[test]
fn the_review_plays_a_solution() {
    let mut player = reviewing_the_trap();
    player.choose("review-solution");
    player.wait(10.0);
    assert!(review(&player).board().is_won());
}

#[test]
fn the_review_leads_back_to_the_last_winnable_move_at_no_cost_in_time() {
    let mut player = reviewing_the_trap();
    player.choose("review-solution");
    player.wait(10.0);
    player.choose("rewind-short");
    assert_eq!(player.phase(), Phase::Playing);
    assert_eq!(player.game().history().steps().len(), 1);
    assert_eq!(player.seconds(), 11);
}

#[test]
fn the_review_finds_a_mistake_that_a_shuffle_covered_up() {
    let mut player = Player::on(TRAP);
    player.take_each(&into_the_trap());
    player.send(play::Message::Shuffle);
    player.win_in(1.0);
    player.choose("review");
    let blunders = review(&player).blunders();
    assert_eq!(blunders.len(), 1);
    assert_eq!(blunders[0].index, 1);
}

#[test]
fn a_shuffle_that_the_stones_forbid_is_no_longer_offered() {
    let mut player = Player::on("#####\n#a#a#\n#####");
    player.key(Key::Shuffle);
    assert_eq!(player.play().advice(), Some(Advice::NoShuffle));
    assert!(!player.play().allows(play::Message::Shuffle));
    assert!(!player.game().help().any());
}

#[test]
fn each_warning_about_a_pasted_board_is_shown_in_turn() {
    let mut player = Player::on("nmae: X\n- 1\n1 -");
    assert!(player.toast().unwrap().contains("nmae"));
    player.wait(12.0);
    assert!(player.toast().unwrap().contains("empty: -"));
}
