//! Nothing costs a first try or a star in silence, and nothing but a real game counts.

use crate::player::Player;
use lianliankan::game::Category;
use lianliankan::game::modes::arcade;
use lianliankan::screens::{Action, play};
use lianliankan::widgets::Key;

fn on_todays_board() -> Player {
    let mut player = Player::new();
    player.start_daily(player.now.date());
    player
}

fn start_yesterdays_board(player: &mut Player) {
    let yesterday = player.now.date().yesterday().unwrap();
    player.start_daily(yesterday);
}

/// Goes on with today's board and wins it. Returns whether that counts as a win without help.
fn wins_the_star(mut player: Player) -> bool {
    player.send(Action::resume(Category::Daily));
    player.win_in(1.0);
    let records = player.saved().records;
    !records.daily[&player.now.date()].helped
}

#[test]
fn a_key_does_nothing_while_its_button_is_disabled() {
    let mut player = on_todays_board();
    let tools = [
        ("tool-restart", Key::Restart),
        ("tool-undo", Key::Undo),
        ("tool-redo", Key::Redo),
    ];
    let before = player.game().clone();
    for (button, key) in tools {
        assert!(!player.has_button(button), "{button}");
        player.key(key);
    }
    player.key(Key::Pause);
    assert!(!player.has_button("restart"));
    player.key(Key::Restart);
    assert_eq!(player.game(), &before);
    assert_eq!(player.dialog(), None);
    assert!(wins_the_star(player));
}

/// Checks that `give_up` asks first once the clock has started, and that saying no costs nothing.
fn assert_warns_of_a_second_try(give_up: impl FnOnce(&mut Player)) {
    let mut player = on_todays_board();
    player.press(1, 1);
    give_up(&mut player);
    assert!(player.dialog().unwrap().contains("A second try"));
    player.send(Action::Back);
    assert!(wins_the_star(player));
}

#[test]
fn once_the_clock_has_started_a_restart_asks_first() {
    assert_warns_of_a_second_try(|player| player.key(Key::Restart));
}

#[test]
fn once_the_clock_has_started_another_day_asks_first() {
    assert_warns_of_a_second_try(start_yesterdays_board);
}

#[test]
fn only_looking_at_a_daily_board_costs_nothing() {
    let mut player = on_todays_board();
    start_yesterdays_board(&mut player);
    player.start_daily(player.now.date());
    assert!(wins_the_star(player));
}

/// Copies the position two moves on, and then leaves the game one move on.
fn copy_a_later_position(player: &mut Player) -> String {
    player.take_any();
    player.take_any();
    player.keys([Key::Copy, Key::Undo, Key::Undo]);
    // A new move drops the copied position from the history.
    player.take_any();
    player.copied().remove(0)
}

/// Pastes a position of the game, and answers the question whether it may count as help.
fn paste_and_answer(player: &mut Player, text: &str, answer: Action) {
    player.paste(text);
    assert!(player.dialog().unwrap().contains("count as help"));
    player.send(answer);
}

#[test]
fn pasting_the_board_of_a_ranked_game_counts_as_help() {
    let mut player = on_todays_board();
    player.key(Key::Copy);
    let text = player.copied().remove(0);
    paste_and_answer(&mut player, &text, Action::Confirm);
    assert!(!player.game().is_ranked());
    assert!(!wins_the_star(player.relaunched()));
}

#[test]
fn pasting_a_later_position_under_other_names_counts_as_help() {
    let mut player = on_todays_board();
    let disguised = copy_a_later_position(&mut player).replace('1', "x");
    paste_and_answer(&mut player, &disguised, Action::Confirm);
    assert!(!player.game().is_ranked());
    assert!(!wins_the_star(player.relaunched()));
}

#[test]
fn a_paste_that_the_player_takes_back_is_no_help() {
    let mut player = on_todays_board();
    let text = copy_a_later_position(&mut player);
    paste_and_answer(&mut player, &text, Action::Back);
    assert!(player.game().is_ranked());
    assert!(wins_the_star(player.relaunched()));
}

#[test]
fn a_daily_board_played_as_a_paste_is_no_longer_new() {
    let text = on_todays_board().board().to_string();
    let mut player = Player::on(&text);
    player.take_any();
    player.start_daily(player.now.date());
    assert!(player.game().is_retry);
    assert!(!wins_the_star(player));
}

#[test]
fn imported_boards_stay_out_of_the_statistics() {
    let mut player = Player::new();
    for board in ["1 1", "1 1 2 2"].repeat(10) {
        player.paste(board);
        player.send(Action::Confirm);
        player.take_any();
    }
    let records = player.saved().records;
    assert!(records.tallies.is_empty());
    assert_eq!(records.pace().count(), 0);
}

/// Checks that a run which `give_up` ends after its first level is entered with that level's score.
fn assert_keeps_the_score(give_up: impl FnOnce(&mut Player)) {
    let mut player = Player::new();
    player.start_arcade();
    player.win_in(0.0);
    assert_eq!(player.game().score(), Some(4365));
    give_up(&mut player);
    player.send(Action::Confirm);
    let [(size, _), ..] = arcade::BOARDS;
    assert_eq!(player.saved().records.scores(size)[0].points, 4365);
}

#[test]
fn a_run_restarted_after_a_level_keeps_the_score_on_its_card() {
    assert_keeps_the_score(|player| player.send(play::Message::Restart));
}

#[test]
fn a_run_replaced_after_a_level_keeps_the_score_on_its_card() {
    assert_keeps_the_score(Player::start_arcade);
}
