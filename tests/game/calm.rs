//! Few buttons, help that fits the board, and what a player may hide or bring.

use crate::player::{Player, TRAP, into_the_trap, pair};
use crate::screen_reader::{Listening, start_any_level};
use lianliankan::app::Message;
use lianliankan::game::NewGame;
use lianliankan::game::modes::Journey;
use lianliankan::platform::picker::Picked;
use lianliankan::platform::sound::Cue;
use lianliankan::rules::Pos;
use lianliankan::screens::{Action, Dialog, Route, play};
use lianliankan::widgets::Key;
use lianliankan::widgets::board::intent::IntentKind;

fn buttons(player: &Player) -> Vec<String> {
    player
        .controls()
        .into_iter()
        .map(|control| control.id)
        .collect()
}

/// All the words on the screen.
pub fn words(player: Player) -> String {
    let labels = Listening::new(player).look().labels.0;
    labels
        .into_iter()
        .map(|(_, words, _)| words + "\n")
        .collect()
}

#[test]
fn home_has_one_button_that_plays_and_six_ways_to_play() {
    let ways = [
        "journey",
        "expedition",
        "puzzles",
        "daily",
        "versus",
        "free",
    ]
    .map(|way| format!("mode-{way}"));
    let buttons = buttons(&Player::new());
    assert_eq!(buttons[0], "play");
    assert_eq!(buttons[1..7], ways);
    assert_eq!(buttons[7..], ["album", "settings", "more"]);
}

#[test]
fn a_card_has_one_next_step_two_others_and_more() {
    let mut player = Player::new();
    start_any_level(&mut player, 3);
    player.key(Key::Pause);
    assert_eq!(buttons(&player), ["resume", "journey-map", "home", "more"]);
    player.choose("resume");
    player.win_in(1.0);
    player.wait(1.0);
    assert_eq!(
        buttons(&player),
        ["next-level", "path-ice", "journey-map", "more"]
    );
    player.choose("more");
    assert_eq!(
        buttons(&player),
        ["back", "home", "review", "challenge", "best-times"]
    );
    player.key(Key::Escape);
    assert!(player.has_button("next-level"));
}

#[test]
fn between_two_boards_home_does_not_count_pairs() {
    let mut player = Player::new();
    player.start_arcade();
    player.win_in(1.0);
    player.go_home();
    assert!(words(player).contains("Level 1 of 11 · board cleared"));
}

#[test]
fn a_chain_ends_with_a_shuffle_an_undo_or_a_way_back() {
    for message in [
        play::Message::Shuffle,
        play::Message::Undo,
        play::Message::GoBack,
    ] {
        let mut player = Player::on(TRAP);
        player.take_each(&into_the_trap());
        assert_eq!(player.game().chain(), 3);
        player.send(message);
        assert_eq!(player.game().chain(), 0, "{message:?}");
    }
}

#[test]
fn the_help_on_a_level_with_pushing_explains_pushing() {
    let mut player = Player::new();
    start_any_level(&mut player, 23);
    player.key(Key::Help);
    let Some(Dialog::Help(help)) = player.app.env().notices.dialog() else {
        panic!("no help");
    };
    assert!(help.rule.to_string().contains("only once"));
    assert_eq!(help.specials[0].explained.id(), "mechanic-push-explained");
}

/// Only the 2 in the bottom row can push, and only to the right.
const ONE_PUSH: &str = "format: 2\npush: yes\n1 2 3 .\n4 . 1 .\n2 3 4 .";

fn on_one_push() -> (Player, Pos, Pos, Pos) {
    let player = Player::on(ONE_PUSH);
    let push = player.board().moves()[0];
    assert_eq!(player.board().moves(), [push]);
    (player, push.pair.0, push.corner().unwrap(), push.pair.1)
}

#[test]
fn the_tiles_of_a_push_can_be_picked_in_either_order() {
    let (mut player, pusher, _, twin) = on_one_push();
    player.take(pair((twin.row, twin.col), (pusher.row, pusher.col)));
    assert_eq!(player.refusal(), None);
}

#[test]
fn a_tile_is_pushed_by_dragging_it_that_way() {
    let (mut player, from, corner, _) = on_one_push();
    player.press(from.row, from.col);
    for to in [Pos::new(1, 1), Pos::new(2, 2)] {
        player.intend(IntentKind::Drag { from, to });
    }
    assert_eq!(player.game().pairs_taken(), 0);
    player.intend(IntentKind::Drag { from, to: corner });
    assert_eq!(player.game().pairs_taken(), 1);
}

#[test]
fn a_hidden_clock_comes_back_for_the_last_seconds() {
    let with_seconds_left = |seconds: f64| {
        let mut player = Player::new();
        player.set(|settings| settings.hides_clock = true);
        start_any_level(&mut player, 1);
        player.take_any();
        player.wait(85.0 - seconds);
        words(player)
    };
    assert!(!with_seconds_left(30.0).contains("Time left"));
    assert!(with_seconds_left(9.0).contains("0:09"));
}

#[test]
fn best_times_can_be_narrowed_to_one_way_to_play() {
    let mut player = Player::new();
    start_any_level(&mut player, 1);
    player.win_in(1.0);
    player.start_free();
    player.win_in(1.0);
    player.go(Route::BestTimes(None));
    assert!(player.has_button("table-1"));
    player.choose("best-filter");
    player.choose("best-filter");
    assert!(!player.has_button("table-1"));
    assert!(!words(player).contains("Level 1"));
}

#[test]
fn only_a_win_that_beats_an_earlier_time_gets_the_fanfare() {
    let mut player = Player::new();
    for (seconds, is_record) in [(20.0, false), (30.0, false), (10.0, true)] {
        start_any_level(&mut player, 1);
        player.win_in(seconds);
        assert_eq!(
            player.heard().contains(&Cue::Fanfare),
            is_record,
            "{seconds}"
        );
    }
}

#[test]
fn special_tiles_count_towards_achievements_once() {
    let mut player = Player::new();
    let board = crate::board("format: 2\n1 1 2+ice 2\n3+key 3 4+lock 4+fuse9");
    player.send(Action::from(NewGame::written(Journey { level: 4 }, board)));
    player.take(pair((1, 1), (1, 2)));
    player.key(Key::Undo);
    player.win_in(1.0);
    let deeds = player.saved().records.deeds;
    assert_eq!(
        (deeds.ice_thawed, deeds.locks_opened, deeds.fuses_taken),
        (1, 1, 1)
    );
    // The first pair only made up for the one that was undone.
    assert_eq!(deeds.longest_chain, 3);
}

fn choose_background(player: &mut Player, path: std::path::PathBuf) {
    player.go(Route::Settings);
    player.choose("settings-background");
    player.update(Message::Picked(Picked::Path(path)));
}

#[test]
fn a_background_is_kept_though_its_file_goes_and_can_be_removed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("holiday.JPG");
    image::RgbImage::from_pixel(3000, 1500, image::Rgb([9, 99, 199]))
        .save_with_format(&path, image::ImageFormat::Jpeg)
        .unwrap();
    let mut player = Player::new();
    choose_background(&mut player, path);
    drop(folder);

    let mut player = player.relaunched();
    let kept = player.app.env().background.picture().unwrap().pixmap();
    assert_eq!((kept.width(), kept.height()), (1920, 960));
    player.go(Route::Settings);
    player.choose("settings-background-remove");
    assert!(player.relaunched().app.env().background.picture().is_none());
    assert!(
        !player
            .disk
            .state()
            .files
            .contains_key(&crate::player::folders().background())
    );
}

#[test]
fn a_file_that_is_no_picture_is_refused_as_a_background() {
    let mut player = Player::new();
    choose_background(
        &mut player,
        concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml").into(),
    );
    assert!(
        player
            .dialog()
            .unwrap()
            .starts_with("This picture cannot be the background Cargo.toml")
    );
    assert!(!player.saved().settings.has_own_background);
}
