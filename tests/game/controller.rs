//! One controller serves every board in play, so the same hands get the same answer on each.

use crate::player::Player;
use crate::versus::{OWN_SEAT, in_match, state};
use lianliankan::app::Message;
use lianliankan::outbox::Outbox;
use lianliankan::player::PlayerId;
use lianliankan::rules::{Board, Direction, Pair};
use lianliankan::screens::Dialog;
use lianliankan::screens::controller::{BoardController, BoardInPlay, BoardRequest, Selection};
use lianliankan::screens::help::HelpCard;
use lianliankan::screens::versus::Versus;
use lianliankan::widgets::accessibility::reading::ReaderEvent;
use lianliankan::widgets::accessibility::voice::Listener;
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::controls::keys::Topic;
use lianliankan::widgets::{Key, Sprites};
use std::sync::{Arc, Mutex};

/// A player in Free play, one in a lesson, and one in a match.
fn on_each_board() -> [Player; 3] {
    let mut alone = Player::new();
    alone.start_free();
    let mut learner = Player::new();
    learner.start_level(1);
    [alone, learner, in_match(1)]
}

fn board(player: &Player) -> &Board {
    match player.app.screen().game() {
        Some(game) => game.board(),
        None => state(player).seat(OWN_SEAT).board(),
    }
}

fn selection(player: &Player) -> &Selection {
    match player.screen::<Versus>() {
        Some(versus) => versus.selection(),
        None => player.play().selection(),
    }
}

fn open_pair(player: &Player) -> Pair {
    board(player).open_pairs()[0]
}

#[test]
fn a_double_click_leaves_the_tile_picked() {
    for mut player in on_each_board() {
        let Pair(tile, _) = open_pair(&player);
        player.intend(IntentKind::Press(tile));
        player.wait(0.1);
        player.intend(IntentKind::Press(tile));
        assert_eq!(selection(&player).picked, Some(tile));
    }
}

#[test]
fn a_later_click_lets_go_of_the_tile() {
    for mut player in on_each_board() {
        let Pair(tile, _) = open_pair(&player);
        player.intend(IntentKind::Press(tile));
        player.wait(0.5);
        player.intend(IntentKind::Press(tile));
        assert_eq!(selection(&player).picked, None);
    }
}

#[test]
fn a_drag_takes_the_pair_even_from_a_tile_that_was_picked() {
    for presses in [1, 2] {
        for mut player in on_each_board() {
            let Pair(from, to) = open_pair(&player);
            for _ in 0..presses {
                player.wait(0.5);
                player.intend(IntentKind::Press(from));
            }
            player.intend(IntentKind::Drag { from, to });
            assert_eq!(board(&player).kind(from), None);
        }
    }
}

#[test]
fn a_drag_that_slips_to_a_different_tile_is_passed_over() {
    for mut player in on_each_board() {
        let Pair(from, _) = open_pair(&player);
        let kind = board(&player).kind(from);
        let (to, _) = board(&player)
            .tiles()
            .find(|&(_, other)| Some(other) != kind)
            .unwrap();
        player.intend(IntentKind::Press(from));
        player.heard();
        player.intend(IntentKind::Drag { from, to });
        assert_eq!(selection(&player).picked, Some(from));
        assert_eq!(player.heard(), []);
    }
}

#[test]
fn twins_can_be_marked() {
    for mut player in on_each_board() {
        let Pair(tile, _) = open_pair(&player);
        player.intend(IntentKind::ToggleTwins(tile));
        assert_eq!(selection(&player).twins, board(&player).kind(tile));
    }
}

#[test]
fn the_arrows_move_the_cursor() {
    for mut player in on_each_board() {
        let before = selection(&player).cursor;
        player.key(Key::Arrow(Direction::Right));
        assert_eq!(selection(&player).cursor, before.step(Direction::Right));
    }
}

#[test]
fn a_match_can_be_zoomed() {
    let mut player = in_match(1);
    let tile_width = |player: &Player| {
        let geometry = player
            .screen::<Versus>()
            .unwrap()
            .geometry(player.app.world());
        geometry.unwrap().cell.width
    };
    let whole = tile_width(&player);
    player.key(Key::Zoom(1));
    assert!(tile_width(&player) > whole);
}

/// What a screen reader is told when the key for a topic is pressed.
fn read_out(player: &mut Player, topic: Topic) -> String {
    let news = Arc::new(Mutex::new(String::new()));
    let heard = news.clone();
    let listener = Listener::new(move |description| *heard.lock().unwrap() = description.news);
    player.update(Message::Reader(ReaderEvent::Started(listener)));
    player.key(Key::Read(topic));
    let sprites = Sprites::default();
    let mut simulator = iced_test::simulator(player.app.view(&sprites));
    let redraw = iced::window::Event::RedrawRequested(player.now.instant);
    simulator.simulate([iced::Event::Window(redraw)]);
    news.lock().unwrap().clone()
}

#[test]
fn the_reading_keys_speak() {
    let topics = [
        (Topic::Row, "Row "),
        (Topic::Column, "Column "),
        (Topic::Tile, "Twins: "),
        (Topic::Game, "pairs left"),
    ];
    for mut player in on_each_board() {
        for (topic, words) in topics {
            let said = read_out(&mut player, topic);
            assert!(said.contains(words), "{topic:?}: {said}");
        }
    }
}

fn keys_in_help(player: &mut Player) -> Vec<String> {
    player.key(Key::Help);
    let Some(Dialog::Help(HelpCard { keys, .. })) = player.app.env().notices.dialog() else {
        panic!("no help");
    };
    keys.iter().map(|key| key.meaning.id().to_owned()).collect()
}

#[test]
fn the_help_in_a_match_lists_the_keys_that_work_there() {
    let expected = [
        "help-move",
        "help-pick",
        "help-tab",
        "help-zoom",
        "help-twins",
        "help-props",
        "help-pause",
        "help-back",
        "help-mute",
        "help-full-screen",
    ];
    assert_eq!(keys_in_help(&mut in_match(1)), expected);
}

#[test]
fn the_help_in_the_editor_lists_no_key_of_play() {
    let mut player = Player::new();
    player.go(lianliankan::screens::Route::Editor);
    let keys = keys_in_help(&mut player);
    assert!(keys.contains(&"help-paint".into()));
    assert!(!keys.contains(&"help-pause".into()));
}

#[test]
fn of_two_controllers_each_answers_only_to_its_own_player() {
    let mut player = Player::new();
    player.start_free();
    let world = player.app.world();
    let in_play = BoardInPlay {
        env: world.env,
        game: player.game(),
        whole: player.play().geometry(world),
        faces: world.faces_for(player.board(), 0),
        hint: None,
        is_blind: false,
    };
    let mut controllers =
        [0, 1].map(|number| BoardController::new(PlayerId(number), player.board(), world.env));
    let mut outbox = Outbox::new(0);
    let mut press = |number: u8, pos| {
        let intent = IntentKind::Press(pos).by(PlayerId(number));
        controllers
            .each_mut()
            .map(|controller| controller.handle(intent, &in_play, &mut outbox))
    };

    let pair @ Pair(first, second) = open_pair(&player);
    assert_eq!(press(0, first), [Some(BoardRequest::StartClock), None]);
    assert_eq!(press(1, second), [None, Some(BoardRequest::StartClock)]);
    assert_eq!(
        press(0, second),
        [Some(BoardRequest::Take(pair.into())), None]
    );
}
