//! Nothing costs a first try or a star in silence, and nothing but a real game counts.

use crate::player::Player;
use lianliankan::game::Category;
use lianliankan::game::modes::arcade;
use lianliankan::screens::{Action, play};
use lianliankan::widgets::Key;

fn daily() -> Player {
    let mut player = Player::new();
    player.start_daily(player.now.date());
    player
}

fn wins_the_star(mut player: Player) -> bool {
    player.send(Action::Continue(Category::Daily));
    player.win_in(1.0);
    !player.saved().records.daily[&player.now.date()].helped
}

#[test]
fn a_key_does_nothing_while_its_button_is_disabled() {
    let mut player = daily();
    let tools = [
        ("tool-restart", Key::Restart),
        ("tool-undo", Key::Undo),
        ("tool-redo", Key::Redo),
    ];
    let before = player.game().clone();
    for (button, key) in tools {
        assert!(!player.has_button(button));
        player.key(key);
    }
    player.key(Key::Pause);
    assert!(!player.has_button("restart"));
    player.key(Key::Restart);
    assert_eq!((player.game(), player.dialog()), (&before, None));
    assert!(wins_the_star(player));
}

#[test]
fn once_the_clock_has_started_a_restart_or_another_day_asks_first() {
    let mut player = daily();
    player.press(1, 1);
    player.key(Key::Restart);
    assert!(player.dialog().unwrap().contains("A second try"));
    player.send(Action::Back);
    player.start_daily(player.now.date().yesterday().unwrap());
    assert!(player.dialog().unwrap().contains("A second try"));
    player.send(Action::Back);
    assert!(wins_the_star(player));
}

#[test]
fn only_looking_at_a_daily_board_costs_nothing() {
    let (mut player, today) = (daily(), Player::new().now.date());
    player.start_daily(today.yesterday().unwrap());
    player.start_daily(today);
    assert!(wins_the_star(player));
}

#[test]
fn pasting_a_position_of_a_ranked_game_asks_and_counts_as_help() {
    let disguises: [fn(String) -> String; 2] = [|text| text, |text| text.replace('1', "x")];
    for (moves, disguise, agrees) in [(0, 0, true), (2, 1, true), (2, 0, false)] {
        let mut player = daily();
        (0..moves).for_each(|_| player.take_any());
        player.key(Key::Copy);
        // The position is no longer in the history when it is pasted.
        (0..moves).for_each(|_| player.key(Key::Undo));
        (0..moves / 2).for_each(|_| player.take_any());
        let text = disguises[disguise](player.copied().remove(0));
        player.paste(&text);
        assert!(player.dialog().unwrap().contains("count as help"));
        player.send(if agrees {
            Action::Confirm
        } else {
            Action::Back
        });
        assert_eq!(player.game().is_ranked(), !agrees);
        assert_eq!(wins_the_star(player.relaunched()), !agrees);
    }
}

#[test]
fn a_daily_board_played_as_a_paste_is_no_longer_new() {
    let mut player = Player::on(&daily().board().to_string());
    player.take_any();
    player.start_daily(player.now.date());
    assert!(player.game().is_retry && !wins_the_star(player));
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
    assert!(records.tallies.is_empty() && records.pace().next().is_none());
}

#[test]
fn a_run_given_up_after_a_level_keeps_the_score_on_its_card() {
    let ways: [fn(&mut Player); 2] = [
        |player| player.send(play::Message::Restart),
        Player::start_arcade,
    ];
    for give_up in ways {
        let mut player = Player::new();
        player.start_arcade();
        player.win_in(0.0);
        assert_eq!(player.game().score(), Some(4365));
        give_up(&mut player);
        player.send(Action::Confirm);
        assert_eq!(
            player.saved().records.scores(arcade::BOARDS[0].0)[0].points,
            4365
        );
    }
}
