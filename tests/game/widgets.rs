//! The view, through `iced_test`.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::widget::Id;
use iced::{Event, Point, Size, mouse};
use iced_test::simulator::press_key;
use lianliankan::app::{Launch, Message};
use lianliankan::rules::Pos;
use lianliankan::screens::free_play::FreePlay;
use lianliankan::screens::play::{self, Phase};
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::screens::shared::System;
use lianliankan::screens::{self, push};
use lianliankan::store::{Report, StoreError};
use lianliankan::widgets::board::CellInput;
use lianliankan::widgets::{FONT, Input, Key, Sprites};

type Simulator<'a> = iced_test::Simulator<'a, Message, iced::Theme, lianliankan::render::Renderer>;

const SMALL: Size = Size::new(800.0, 600.0);

/// Does something to the present view in a small window, and returns the messages.
pub fn messages(player: &mut Player, act: impl FnOnce(&mut Simulator<'_>)) -> Vec<Message> {
    messages_at(SMALL, player, act)
}

pub fn messages_at(
    size: Size,
    player: &mut Player,
    act: impl FnOnce(&mut Simulator<'_>),
) -> Vec<Message> {
    player.update(Input::Resized(size.width, size.height));
    let (sprites, settings) = (
        Sprites::default(),
        iced::Settings {
            default_font: FONT,
            ..Default::default()
        },
    );
    let mut ui = Simulator::with_size(settings, size, player.app.view(&sprites));
    act(&mut ui);
    ui.into_messages().collect()
}

fn click(player: &mut Player, id: &'static str) {
    let sent = messages(player, |ui| {
        _ = ui.click(Id::new(id)).unwrap_or_else(|_| panic!("no {id}"))
    });
    assert_eq!(sent.len(), 1, "{id}");
    sent.into_iter().for_each(|message| player.update(message));
}

fn shows(player: &mut Player, id: &'static str) -> bool {
    let mut is_found = false;
    messages(player, |ui| is_found = ui.find(Id::new(id)).is_ok());
    is_found
}

pub fn press_at(position: Point, button: mouse::Button) -> [Event; 2] {
    [
        Event::Mouse(mouse::Event::CursorMoved { position }),
        Event::Mouse(mouse::Event::ButtonPressed(button)),
    ]
}

fn keys(player: &mut Player, keys: &[Named]) {
    let sent = messages(player, |ui| {
        keys.iter().for_each(|&key| _ = ui.tap_key(key))
    });
    assert_eq!(sent.len(), 1);
    sent.into_iter().for_each(|message| player.update(message));
}

#[test]
fn each_press_of_a_batch_lands_on_its_own_tile_even_at_the_edges() {
    let mut player = Player::on(TRAP);
    let geometry = play::geometry(SMALL, 1.0, player.board().size());
    let cells = [Pos::new(1, 1), Pos::new(2, 6), Pos::new(1, 4)];
    let corners = |pos| {
        [geometry.bounds(pos).shrink(0.5)]
            .into_iter()
            .flat_map(|cell| [cell.position(), cell.position() + cell.size().into()])
    };
    let presses = cells
        .into_iter()
        .flat_map(corners)
        .flat_map(|at| press_at(at, mouse::Button::Left));
    let sent = messages(&mut player, |ui| {
        ui.point_at(geometry.centre(cells[2]));
        ui.simulate(presses.chain(press_at(geometry.centre(cells[0]), mouse::Button::Right)));
    });
    let expected = cells
        .into_iter()
        .flat_map(|pos| [CellInput::Press(pos); 2])
        .chain([CellInput::ShowTwins(cells[0])]);
    let sent = sent.into_iter().map(|message| match message {
        Message::Screen(screens::Message::Play(play::Message::Cell(input))) => input,
        other => panic!("{other:?}"),
    });
    assert_eq!(sent.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn tiles_fall_on_whole_pixels_and_inside_the_window_at_any_scale() {
    for (scale, size) in [1.0, 1.25, 1.5, 2.0, 3.0]
        .into_iter()
        .flat_map(|scale| lianliankan::game::PRESETS.map(|size| (scale, size)))
    {
        let last = play::geometry(SMALL, scale, size).bounds(Pos::new(size.rows(), size.cols()));
        assert!(
            [last.x, last.y, last.width, last.height]
                .iter()
                .all(|length| ((length * scale).round() - length * scale).abs() < 0.01)
        );
        assert!(last.is_within(&iced::Rectangle::with_size(SMALL)));
    }
}

#[test]
fn playing_is_one_click_or_one_key_from_home() {
    let mut player = Player::new();
    keys(&mut player, &[Named::Enter]);
    assert!(player.app.activity().takes_keys);
    player.go_home();
    click(&mut player, "play");
    assert!(player.app.activity().takes_keys);
}

#[test]
fn arrows_and_tab_move_through_menus_and_adjust_values() {
    let mut player = Player::new();
    let settings = [
        Named::ArrowDown,
        Named::ArrowDown,
        Named::ArrowDown,
        Named::ArrowRight,
        Named::Enter,
    ];
    keys(&mut player, &settings);
    assert!(player.screen::<SettingsScreen>().is_some());
    keys(&mut player, &[Named::ArrowRight]);
    assert_eq!(player.app.shared().skins.current().id, "animals");
    player.go_home();
    keys(&mut player, &[Named::Tab, Named::Tab, Named::Space]);
    assert!(player.screen::<FreePlay>().is_some());
}

#[test]
fn tab_follows_the_layout_and_not_the_order_in_which_controls_were_made() {
    let mut player = Player::new();
    player.send(screens::Action::from(
        lianliankan::game::modes::Journey::new_game(1).unwrap(),
    ));
    player.key(Key::Pause);
    let made: Vec<String> = player
        .controls()
        .into_iter()
        .map(|control| control.id)
        .collect();
    assert_eq!(made[made.len() - 2..], ["home", "journey-map"]);
    // The map's button is the last but one in the layout.
    keys(
        &mut player,
        &[vec![Named::Tab; made.len() - 2], vec![Named::Enter]].concat(),
    );
    assert!(player.screen::<screens::journey::Journey>().is_some());
}

#[test]
fn a_file_dropped_on_the_window_is_opened() {
    let dropped = Event::Window(iced::window::Event::FileDropped("board.txt".into()));
    let sent = messages(&mut Player::new(), |ui| _ = ui.simulate([dropped]));
    assert!(matches!(&sent[..], [Message::Input(Input::Dropped(path))] if path == "board.txt"));
}

#[test]
fn a_long_name_ends_in_an_ellipsis() {
    let mut player = Player::on("name: a very long name that could never fit the bar\n1 1");
    messages(&mut player, |ui| {
        assert!(ui.find("a very long name that co…").is_ok())
    });
}

#[test]
fn a_warning_in_play_hides_no_tile_no_tool_and_no_advice() {
    let mut player = Player::on(TRAP);
    let error = StoreError::CannotSave {
        reason: "No space left on device (os error 28)".into(),
    };
    let words = error.to_string();
    player.update(Message::Store(Report::Error(error)));
    player.key(Key::Hint);
    messages(&mut player, |ui| {
        let warning = ui.find(words.as_str()).unwrap().bounds();
        let (pause, clock) = (
            ui.find(Id::new("pause")).unwrap().bounds(),
            ui.find("0:15").unwrap().bounds(),
        );
        assert!(warning.x > pause.x + pause.width && warning.x + warning.width < clock.x);
        assert!(
            warning.y + warning.height < 62.0
                && ui.find("This pair keeps the board winnable.").is_ok()
        );
    });
}

#[test]
fn settings_offers_to_drop_a_folder_only_where_that_works() {
    for takes_drops in [true, false] {
        let mut player = Player::launch(
            Default::default(),
            folders(),
            System {
                takes_drops,
                ..system()
            },
            Launch::Resume,
        );
        player.send(push(SettingsScreen::open));
        let offer = lianliankan::i18n::Phrase::keyed("settings-skin-note".into()).to_string();
        messages(&mut player, |ui| {
            assert_eq!(ui.find(offer.as_str()).is_ok(), takes_drops)
        });
    }
}

#[test]
fn the_list_of_keys_gives_the_arcades_own_prices() {
    let mut player = Player::new();
    player.start_arcade();
    player.key(Key::Help);
    messages(&mut player, |ui| {
        assert!(ui.find("Shuffle (costs a life)").is_ok() && ui.find("Undo").is_err())
    });
}

#[test]
fn a_daily_win_shows_the_streak_and_a_game_with_no_move_has_no_review() {
    let mut player = Player::new();
    player.start_daily(player.now.date());
    player.win_in(1.0);
    player.wait(1.0);
    messages(&mut player, |ui| {
        assert!(ui.find("10 March 2027 · 1 day in a row").is_ok())
    });
    assert!(shows(&mut player, "review"));
    player.set(|settings| settings.countdown = true);
    player.start_free();
    player.press(1, 1);
    player.wait(300.0);
    assert!(shows(&mut player, "overtime") && !shows(&mut player, "review"));
}

#[test]
fn pause_takes_the_tiles_away() {
    let mut player = Player::on(TRAP);
    click(&mut player, "tile-1,1");
    click(&mut player, "pause");
    assert!(!shows(&mut player, "tile-1,1"));
    click(&mut player, "resume");
    assert_eq!(player.play().selection().picked, Some(Pos::new(1, 1)));
}

#[test]
fn the_stuck_card_offers_every_way_out() {
    let mut player = Player::on(TRAP);
    into_the_trap()
        .into_iter()
        .for_each(|pair| player.take(pair));
    player.wait(1.0);
    assert!(
        ["shuffle-priced", "rewind", "review", "retry"]
            .into_iter()
            .all(|id| shows(&mut player, id))
    );
    click(&mut player, "undo");
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn a_question_starts_on_the_answer_that_keeps_the_game() {
    let mut player = Player::on(TRAP);
    player.take(into_the_trap()[0]);
    click(&mut player, "tool-restart");
    keys(&mut player, &[Named::Enter]);
    assert_eq!((player.dialog(), player.board().pairs_left()), (None, 4));
}

#[test]
fn shortcuts_work_with_the_command_key_and_on_other_layouts() {
    let key = |letter: &str, code, modifiers| {
        let Event::Keyboard(keyboard::Event::KeyPressed {
            key,
            modified_key,
            location,
            text,
            repeat,
            ..
        }) = press_key(keyboard::Key::Character(letter.into()), None)
        else {
            unreachable!()
        };
        Key::of(&keyboard::Event::KeyPressed {
            key,
            modified_key,
            physical_key: keyboard::key::Physical::Code(code),
            location,
            modifiers,
            text,
            repeat,
        })
    };
    use keyboard::key::Code::{Digit0, KeyH, KeyS, KeyW, KeyZ};
    let up = Some(Key::Arrow(lianliankan::rules::Direction::Up));
    // Hebrew and AZERTY.
    assert_eq!(
        [("'", KeyW), ("z", KeyW), ("w", KeyZ)].map(|(letter, code)| key(
            letter,
            code,
            Modifiers::empty()
        )),
        [up, up, None]
    );
    assert_eq!(
        key("r", KeyS, Modifiers::empty()),
        Some(Key::Restart),
        "Colemak"
    );
    assert_eq!(key("à", Digit0, Modifiers::COMMAND), Some(Key::ResetZoom));
    assert_eq!(key("z", KeyZ, Modifiers::COMMAND), Some(Key::Undo));
    assert_eq!(
        key("я", KeyZ, Modifiers::COMMAND | Modifiers::SHIFT),
        Some(Key::Redo)
    );
    assert_eq!(key("р", KeyH, Modifiers::empty()), Some(Key::Hint));
    assert_eq!(key("h", KeyH, Modifiers::ALT), None);
}
