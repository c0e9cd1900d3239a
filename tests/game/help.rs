//! `update`: hints, shuffles, the coach and review.

use crate::player::{Player, TRAP, into_the_trap};
use lianliankan::screens::play::{Advice, Message as InPlay, Phase};
use lianliankan::screens::review::Review;
use lianliankan::widgets::Key;

fn review(player: &Player) -> &Review {
    player.screen().expect("a review")
}

#[test]
fn help_is_paid_for_once_and_undo_gives_nothing_back() {
    let mut player = Player::on(TRAP);
    player.key(Key::Hint);
    player.key(Key::Hint);
    let Some(Advice::SafeHint(hint)) = player.play().advice() else {
        panic!("no hint")
    };
    assert_eq!(
        (player.seconds(), player.play().selection().cursor),
        (15, hint.pair.0)
    );
    player.key(Key::Pick);
    player.key(Key::Shuffle);
    assert_eq!(player.solution().len(), 4);
    player.key(Key::Undo);
    player.key(Key::Undo);
    assert_eq!((player.seconds(), player.board().pairs_left()), (45, 5));
}

#[test]
fn help_is_refused_at_a_price_that_would_end_the_game() {
    let mut player = Player::new();
    player.set(|settings| (settings.size, settings.countdown) = ("4x2".parse().unwrap(), true));
    player.start_free();
    player.press(1, 1);
    player.wait(16.0);
    player.key(Key::Hint);
    player.key(Key::Shuffle);
    assert_eq!((player.phase(), player.seconds()), (Phase::Playing, 16));
    assert!(!player.play().allows(InPlay::Hint) && !player.play().allows(InPlay::Shuffle));
}

#[test]
fn enter_pressed_before_the_hint_arrives_still_takes_it() {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.key(Key::Hint);
    player.key(Key::Pick);
    player.settle();
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn on_a_lost_board_the_hint_says_so_and_going_back_leads_to_a_win() {
    let mut player = Player::on(TRAP);
    into_the_trap()[..2]
        .iter()
        .for_each(|&pair| player.take(pair));
    assert_eq!(player.play().advice(), None);
    player.key(Key::Hint);
    assert_eq!(
        (player.play().advice(), player.seconds()),
        (Some(Advice::Lost), 0)
    );
    player.key(Key::GoBack);
    assert_eq!(player.game().history().steps().len(), 1);
    [Key::Hint, Key::Pick]
        .repeat(4)
        .into_iter()
        .for_each(|key| player.key(key));
    assert!(player.board().is_won());
}

#[test]
fn the_coach_warns_at_the_losing_move_and_counts_as_help() {
    let mut player = Player::on(TRAP);
    player.set(|settings| settings.coach = true);
    let advice = into_the_trap().map(|pair| {
        player.take(pair);
        player.play().advice()
    });
    assert_eq!(advice[..2], [None, Some(Advice::Lost)]);
    assert!(player.game().help().any());
}

#[test]
fn opening_a_board_that_cannot_be_won_says_so() {
    assert_eq!(
        Player::on("1 2 3 3\n2 1 # #").play().advice(),
        Some(Advice::LostFromStart)
    );
}

#[test]
fn review_marks_the_losing_move_and_the_long_pause_and_plays_a_solution() {
    let mut player = Player::on(TRAP);
    for (pair, pause) in into_the_trap().into_iter().zip([0.0, 2.0, 9.0]) {
        player.wait(pause);
        player.take(pair);
    }
    player.choose("review");
    assert_eq!(
        (
            review(&player).at(),
            review(&player).blunders()[0].index,
            review(&player).longest_pauses()
        ),
        (1, 1, vec![2, 1])
    );
    player.choose("review-solution");
    player.wait(10.0);
    assert!(review(&player).board().is_won());
    player.choose("rewind-short");
    assert_eq!(
        (
            player.phase(),
            player.game().history().steps().len(),
            player.seconds()
        ),
        (Phase::Playing, 1, 11)
    );
}

#[test]
fn review_finds_a_mistake_that_a_shuffle_covered_up() {
    let mut player = Player::on(TRAP);
    into_the_trap()
        .into_iter()
        .for_each(|pair| player.take(pair));
    player.send(InPlay::Shuffle);
    player.win_in(1.0);
    player.choose("review");
    assert_eq!(
        review(&player)
            .blunders()
            .iter()
            .map(|blunder| blunder.index)
            .collect::<Vec<_>>(),
        [1]
    );
}

#[test]
fn a_shuffle_that_the_stones_forbid_is_no_longer_offered() {
    let mut player = Player::on("#####\n#a#a#\n#####");
    player.key(Key::Shuffle);
    assert_eq!(player.play().advice(), Some(Advice::NoShuffle));
    assert!(!player.play().allows(InPlay::Shuffle) && !player.game().help().any());
}

#[test]
fn each_warning_about_a_pasted_board_is_shown_in_turn() {
    let mut player = Player::on("nmae: X\n- 1\n1 -");
    assert!(player.toast().unwrap().contains("nmae"));
    player.wait(12.0);
    assert!(player.toast().unwrap().contains("empty: -"));
}
