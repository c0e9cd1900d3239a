//! The view, driven by clicks and keys through `iced_test`.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};
use iced::widget::Id;
use iced::{Event, Point, Rectangle, Size, mouse, window};
use lianliankan::app::{Launch, Message};
use lianliankan::game::PRESETS;
use lianliankan::i18n::Phrase;
use lianliankan::player::PlayerId;
use lianliankan::render::Renderer;
use lianliankan::rules::{Direction, Pos};
use lianliankan::screens::environment::System;
use lianliankan::screens::expedition::menu::ExpeditionMenu;
use lianliankan::screens::play::{self, Phase};
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::screens::{self, Route};
use lianliankan::store::{Report, StoreError};
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::{FONT, Input, Key, Sprites};
use std::sync::Arc;

type Simulator<'a> = iced_test::Simulator<'a, Message, iced::Theme, Renderer>;

const SMALL: Size = Size::new(800.0, 600.0);

/// Does something to the present view in a small window, and returns the messages.
pub fn messages(player: &mut Player, act: impl FnOnce(&mut Simulator<'_>)) -> Vec<Message> {
    messages_at(SMALL, player, act)
}

/// Does something to the present view in a window of this size, and returns the messages.
pub fn messages_at(
    size: Size,
    player: &mut Player,
    act: impl FnOnce(&mut Simulator<'_>),
) -> Vec<Message> {
    player.update(Input::Resized(size.width, size.height));
    let sprites = Sprites::default();
    let settings = iced::Settings {
        default_font: FONT,
        ..iced::Settings::default()
    };
    let mut ui = Simulator::with_size(settings, size, player.app.view(&sprites));
    act(&mut ui);
    ui.into_messages().collect()
}

/// The events of a mouse that moves somewhere and presses a button there.
pub fn press_at(position: Point, button: mouse::Button) -> [Event; 2] {
    [
        Event::Mouse(mouse::Event::CursorMoved { position }),
        Event::Mouse(mouse::Event::ButtonPressed(button)),
    ]
}

/// Does something to the view that must send exactly one message, and gives that to the app.
fn operate(player: &mut Player, act: impl FnOnce(&mut Simulator<'_>)) {
    let mut sent = messages(player, act);
    assert_eq!(sent.len(), 1, "{sent:?}");
    player.update(sent.remove(0));
}

fn click(player: &mut Player, id: &'static str) {
    operate(player, |ui| {
        ui.click(Id::new(id)).expect(id);
    });
}

fn tap_keys(player: &mut Player, keys: &[Named]) {
    operate(player, |ui| {
        for &key in keys {
            ui.tap_key(key);
        }
    });
}

fn bounds_of_widget(player: &mut Player, id: &'static str) -> Option<Rectangle> {
    let mut found = None;
    messages(player, |ui| found = ui.find(Id::new(id)).ok());
    Some(found?.bounds())
}

fn bounds_of_text(player: &mut Player, text: &str) -> Option<Rectangle> {
    let mut found = None;
    messages(player, |ui| found = ui.find(text).ok());
    Some(found?.bounds())
}

fn shows_widget(player: &mut Player, id: &'static str) -> bool {
    bounds_of_widget(player, id).is_some()
}

/// Whether some label in a small window has exactly these words.
pub fn shows_text(player: &mut Player, text: &str) -> bool {
    bounds_of_text(player, text).is_some()
}

#[test]
fn each_press_of_a_batch_lands_on_its_own_tile_even_at_the_edges() {
    let mut player = Player::on(TRAP);
    let geometry = play::geometry(SMALL, 1.0, player.board().size());
    let first = Pos::new(1, 1);
    let last = Pos::new(1, 4);
    let mut events = Vec::new();
    let mut expected = Vec::new();
    for pos in [first, Pos::new(2, 6), last] {
        let cell = geometry.bounds(pos).shrink(0.5);
        let top_left = cell.position();
        let bottom_right = top_left + cell.size().into();
        for corner in [top_left, bottom_right] {
            events.extend(press_at(corner, mouse::Button::Left));
            expected.push(IntentKind::Press(pos).by(PlayerId::FIRST));
        }
    }
    events.extend(press_at(geometry.centre(first), mouse::Button::Right));
    expected.push(IntentKind::ToggleTwins(first).by(PlayerId::FIRST));

    let sent = messages(&mut player, |ui| {
        ui.point_at(geometry.centre(last));
        ui.simulate(events);
    });
    let mut intents = Vec::new();
    for message in sent {
        let Message::Screen(screens::Message::Board(intent)) = message else {
            panic!("{message:?}")
        };
        intents.push(intent);
    }
    assert_eq!(intents, expected);
}

const SCALES: [f32; 5] = [1.0, 1.25, 1.5, 2.0, 3.0];

/// The bounds of the bottom right tile of each preset size, in a small window.
fn last_tiles(scale: f32) -> impl IntoIterator<Item = Rectangle> {
    PRESETS.map(|size| {
        let last = Pos::new(size.rows(), size.cols());
        play::geometry(SMALL, scale, size).bounds(last)
    })
}

#[test]
fn tiles_fall_on_whole_pixels_at_any_scale() {
    for scale in SCALES {
        for tile in last_tiles(scale) {
            for length in [tile.x, tile.y, tile.width, tile.height] {
                let pixels = length * scale;
                assert!(
                    (pixels.round() - pixels).abs() < 0.01,
                    "{tile:?} at {scale}"
                );
            }
        }
    }
}

#[test]
fn tiles_are_inside_the_window_at_any_scale() {
    let window = Rectangle::with_size(SMALL);
    for scale in SCALES {
        for tile in last_tiles(scale) {
            assert!(tile.is_within(&window), "{tile:?} at {scale}");
        }
    }
}

#[test]
fn playing_is_one_key_from_home() {
    let mut player = Player::new();
    tap_keys(&mut player, &[Named::Enter]);
    assert!(player.app.activity().takes_keys);
}

#[test]
fn playing_is_one_click_from_home() {
    let mut player = Player::new();
    click(&mut player, "play");
    assert!(player.app.activity().takes_keys);
}

#[test]
fn arrows_move_through_a_menu() {
    use Named::{ArrowDown, ArrowLeft, ArrowRight, Enter};
    let mut player = Player::new();
    tap_keys(
        &mut player,
        &[
            ArrowDown, ArrowDown, ArrowRight, ArrowRight, ArrowLeft, Enter,
        ],
    );
    assert!(player.screen::<SettingsScreen>().is_some());
}

#[test]
fn an_arrow_adjusts_a_value() {
    let mut player = Player::new();
    player.choose("settings");
    tap_keys(&mut player, &[Named::ArrowRight]);
    assert_eq!(player.app.env().skins.current().id, "animals");
}

#[test]
fn tab_moves_through_a_menu() {
    let mut player = Player::new();
    tap_keys(&mut player, &[Named::Tab, Named::Tab, Named::Space]);
    assert!(player.screen::<ExpeditionMenu>().is_some());
}

#[test]
fn tab_follows_the_layout_and_not_the_order_in_which_controls_were_made() {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    player.go(Route::FreePlay);
    let made = player.controls();
    let last_two: Vec<&str> = made[made.len() - 2..]
        .iter()
        .map(|control| control.id.as_str())
        .collect();
    assert_eq!(last_two, ["play", "continue-game"]);

    // In the layout, the unfinished game comes before Play, on which the keyboard starts.
    let mut keys = vec![Named::Tab; made.len() - 1];
    keys.push(Named::Enter);
    tap_keys(&mut player, &keys);
    assert_eq!(player.game().pairs_taken(), 1);
}

#[test]
fn a_file_dropped_on_the_window_is_opened() {
    let dropped = Event::Window(window::Event::FileDropped("board.txt".into()));
    let sent = messages(&mut Player::new(), |ui| {
        ui.simulate([dropped]);
    });
    let [Message::Input(Input::Dropped(path))] = &sent[..] else {
        panic!("{sent:?}")
    };
    assert_eq!(path, "board.txt");
}

#[test]
fn a_long_name_ends_in_an_ellipsis() {
    let mut player = Player::on("name: a very long name that could never fit the bar\n1 1");
    assert!(shows_text(&mut player, "a very long name that co…"));
}

#[test]
fn a_warning_in_play_hides_no_tile_no_tool_and_no_advice() {
    const FOOT_OF_TOP_BAR: f32 = 62.0;
    let mut player = Player::on(TRAP);
    let error = StoreError::CannotSave {
        reason: "No space left on device (os error 28)".into(),
    };
    let words = error.to_string();
    player.update(Message::Store(Report::Error(error)));
    player.key(Key::Hint);

    let warning = bounds_of_text(&mut player, &words).unwrap();
    let pause = bounds_of_widget(&mut player, "pause").unwrap();
    let clock = bounds_of_text(&mut player, "0:15").unwrap();
    assert!(warning.x > pause.x + pause.width);
    assert!(warning.x + warning.width < clock.x);
    assert!(warning.y + warning.height < FOOT_OF_TOP_BAR);
    assert!(shows_text(
        &mut player,
        "This pair keeps the board winnable."
    ));
}

#[test]
fn settings_offers_to_drop_a_folder_only_where_that_works() {
    let offer = Phrase::keyed("settings-skin-note".into()).to_string();
    for takes_drops in [true, false] {
        let system = System {
            takes_drops,
            ..system()
        };
        let mut player = Player::launch(Arc::default(), folders(), system, Launch::Resume);
        player.go(Route::Settings);
        assert_eq!(shows_text(&mut player, &offer), takes_drops);
    }
}

#[test]
fn the_list_of_keys_gives_the_arcades_own_prices() {
    let mut player = Player::new();
    player.start_arcade();
    player.key(Key::Help);
    assert!(shows_text(&mut player, "Shuffle (costs a life)"));
    assert!(!shows_text(&mut player, "Undo"));
}

fn after_a_daily_win() -> Player {
    let mut player = Player::new();
    player.start_daily(player.now.date());
    player.win_in(1.0);
    player.wait(1.0);
    player
}

#[test]
fn a_daily_win_shows_the_streak() {
    assert!(shows_text(
        &mut after_a_daily_win(),
        "10 March 2027 · 1 day in a row"
    ));
}

#[test]
fn a_daily_win_offers_a_review() {
    let mut player = after_a_daily_win();
    click(&mut player, "more");
    assert!(shows_widget(&mut player, "review"));
}

#[test]
fn a_game_that_ends_with_no_move_has_no_review() {
    let mut player = Player::new();
    player.set(|settings| settings.countdown = true);
    player.start_free();
    player.press(1, 1);
    player.wait(300.0);
    click(&mut player, "more");
    assert!(shows_widget(&mut player, "overtime"));
    assert!(!shows_widget(&mut player, "review"));
}

fn paused_with_a_tile_picked() -> Player {
    let mut player = Player::on(TRAP);
    click(&mut player, "tile-1,1");
    click(&mut player, "pause");
    player
}

#[test]
fn pause_takes_the_tiles_away() {
    assert!(!shows_widget(&mut paused_with_a_tile_picked(), "tile-1,1"));
}

#[test]
fn a_picked_tile_is_still_picked_after_a_pause() {
    let mut player = paused_with_a_tile_picked();
    click(&mut player, "resume");
    assert_eq!(player.play().selection().picked, Some(Pos::new(1, 1)));
}

#[test]
fn the_stuck_card_offers_every_way_out() {
    let mut player = Player::on(TRAP);
    for pair in into_the_trap() {
        player.take(pair);
    }
    player.wait(1.0);
    for id in ["shuffle-priced", "rewind"] {
        assert!(shows_widget(&mut player, id), "{id}");
    }
    click(&mut player, "more");
    for id in ["review", "retry", "home"] {
        assert!(shows_widget(&mut player, id), "{id}");
    }
    click(&mut player, "back");
    click(&mut player, "undo");
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn a_question_starts_on_the_answer_that_keeps_the_game() {
    let mut player = Player::on(TRAP);
    player.take(into_the_trap()[0]);
    click(&mut player, "tool-restart");
    assert!(player.dialog().is_some());
    tap_keys(&mut player, &[Named::Enter]);
    assert_eq!(player.dialog(), None);
    assert_eq!(player.board().pairs_left(), 4);
}

/// What the game makes of the key that is at `place` on a US keyboard, if it types `letter`.
fn meaning_of(letter: &str, place: Code, modifiers: Modifiers) -> Option<Key> {
    let key = keyboard::Key::Character(letter.into());
    Key::of(&keyboard::Event::KeyPressed {
        key: key.clone(),
        modified_key: key,
        physical_key: Physical::Code(place),
        location: keyboard::Location::Standard,
        modifiers,
        text: None,
        repeat: false,
    })
}

#[test]
fn the_letters_that_move_the_cursor_go_by_their_place() {
    let up = Some(Key::Arrow(Direction::Up));
    let none = Modifiers::empty();
    assert_eq!(meaning_of("'", Code::KeyW, none), up, "Hebrew");
    assert_eq!(meaning_of("z", Code::KeyW, none), up, "AZERTY");
    assert_eq!(meaning_of("w", Code::KeyZ, none), None, "AZERTY");
}

#[test]
fn a_letter_with_a_meaning_keeps_it_in_the_place_of_an_arrow() {
    let on_colemak = meaning_of("r", Code::KeyS, Modifiers::empty());
    assert_eq!(on_colemak, Some(Key::Restart));
}

#[test]
fn a_digit_goes_by_its_place() {
    let on_azerty = meaning_of("à", Code::Digit0, Modifiers::COMMAND);
    assert_eq!(on_azerty, Some(Key::ResetZoom));
}

#[test]
fn shortcuts_work_with_the_command_key() {
    assert_eq!(
        meaning_of("z", Code::KeyZ, Modifiers::COMMAND),
        Some(Key::Undo)
    );
}

#[test]
fn cyrillic_letters_go_by_their_place() {
    let command_and_shift = Modifiers::COMMAND | Modifiers::SHIFT;
    assert_eq!(
        meaning_of("я", Code::KeyZ, command_and_shift),
        Some(Key::Redo)
    );
    assert_eq!(
        meaning_of("р", Code::KeyH, Modifiers::empty()),
        Some(Key::Hint)
    );
}

#[test]
fn a_letter_with_alt_is_left_to_the_system() {
    assert_eq!(meaning_of("h", Code::KeyH, Modifiers::ALT), None);
}
