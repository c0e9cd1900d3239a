//! Dialogs and toasts wait their turn.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use crate::versus::{in_match, press_open_pair, state};
use lianliankan::app::{Launch, Message};
use lianliankan::game::NewGame;
use lianliankan::game::modes::Imported;
use lianliankan::screens::{Action, Route, my_boards};
use lianliankan::store::{Report, StoreError};
use lianliankan::widgets::Key;

#[test]
fn a_notice_at_launch_does_not_replace_the_question_about_a_board() {
    let mut player = Player::on(TRAP);
    player.take(into_the_trap()[0]);
    player
        .disk
        .state()
        .files
        .insert(folders().settings(), b"volume = 999\nversion = 1".into());
    let launch = Launch::Game(
        NewGame::written(Imported::default(), crate::board("7 7")).into(),
        Vec::new(),
    );
    let mut player = Player::launch(player.disk, folders(), system(), launch);
    assert!(player.dialog().unwrap().contains("defaults: volume"));
    player.choose("ok");
    player.choose("ask-replace-yes");
    assert_eq!(
        (player.board(), player.dialog()),
        (&crate::board("7 7"), None)
    );
}

#[test]
fn a_notice_waits_behind_a_question() {
    let mut player = Player::on(TRAP);
    player.take(into_the_trap()[0]);
    player.key(Key::Restart);
    player.update(Message::Store(Report::Error(StoreError::Missing {
        file: "records.json".into(),
    })));
    player.choose("ask-restart-yes");
    assert_eq!(player.board().pairs_left(), 5);
    assert!(player.dialog().unwrap().contains("records.json"));
    player.send(Action::Back);
    assert_eq!(player.dialog(), None);
}

/// Answers yes to the question that is up, after a notice has come to wait behind it.
fn confirm_with_a_notice_waiting(player: &mut Player) {
    let question = player.dialog().expect("a question");
    let error = StoreError::Missing {
        file: "records.json".into(),
    };
    player.update(Message::Store(Report::Error(error)));
    assert_eq!(player.dialog(), Some(question));
    player.send(Action::Confirm);
    assert!(player.dialog().unwrap().contains("records.json"));
}

#[test]
fn yes_gives_up_a_match_though_a_notice_waits() {
    let mut player = in_match(1);
    press_open_pair(&mut player);
    player.go(Route::Ladder);
    player.choose("play");
    confirm_with_a_notice_waiting(&mut player);
    assert!(!state(&player).has_begun());
}

#[test]
fn yes_deletes_a_board_though_a_notice_waits() {
    let mut player = Player::new();
    let path = folders().puzzles().join("a.txt");
    player
        .disk
        .state()
        .files
        .insert(path.clone(), b"1 1".into());
    player.go(Route::MyBoards);
    player.send(my_boards::Message::AskToDelete("puzzle/a.txt".into()));
    confirm_with_a_notice_waiting(&mut player);
    assert!(!player.disk.state().files.contains_key(&path));
}

#[test]
fn each_warning_gets_its_whole_time_whatever_comes_between() {
    let mut player = Player::on("nmae: X\n1 1");
    player.update(Message::Store(Report::Error(StoreError::CannotSave {
        reason: "full".into(),
    })));
    player.wait(1.0);
    player.key(Key::Mute);
    player.key(Key::Mute);
    let shown = [3.9, 10.9, 11.9, 1.0].map(|seconds| {
        let toast = player.toast();
        player.wait(seconds + 0.1);
        toast.map(|toast| toast[..6].to_owned())
    });
    assert_eq!(
        shown.each_ref().map(Option::as_deref),
        [Some("Sound "), Some("Line 1"), Some("Saving"), None]
    );
}

#[test]
fn the_reply_to_a_slow_job_gets_its_whole_time() {
    let mut player = Player::new();
    player.go(Route::Editor);
    player.paste("1 2 3 3\n2 1 # #");
    player.is_solver_busy = true;
    player.choose("editor-mend");
    player.skip(std::time::Duration::from_secs(60));
    player.finish_job(0);
    player.wait(3.5);
    assert_eq!(player.toast().as_deref(), Some("2 cells were changed."));
}
