//! Typing with an input method, as in Pinyin or Telex.

use crate::player::Player;
use crate::screen::{deliver, new_renderer, redraw_at};
use crate::widgets::{messages, press_at};
use iced::advanced::input_method::{self, InputMethod};
use iced::keyboard::key::Named;
use iced::widget::Id;
use iced::{Event, Rectangle, mouse};
use iced_test::runtime::user_interface::{Cache, State, UserInterface};
use lianliankan::app::Message;
use lianliankan::screens::{self, Route, editor};
use lianliankan::widgets::{Input, Sprites};

fn naming_a_board() -> Player {
    let mut player = Player::new();
    player.go(Route::Editor);
    player.choose("editor-rename");
    player
}

fn composing(text: &str) -> [Event; 2] {
    let preedit = input_method::Event::Preedit(text.into(), None);
    [input_method::Event::Opened, preedit].map(Event::InputMethod)
}

fn typed(sent: &[Message]) -> Option<&str> {
    match sent.first()? {
        Message::Screen(screens::Message::Editor(editor::Message::Type(text))) => Some(text),
        _ => None,
    }
}

fn after_composing_and_pressing(id: &'static str) -> Vec<Message> {
    messages(&mut naming_a_board(), |ui| {
        let centre = ui.find(Id::new(id)).unwrap().bounds().center();
        ui.simulate(composing("Việt"));
        ui.simulate(press_at(centre, mouse::Button::Left));
    })
}

#[test]
fn an_unfinished_word_is_kept_when_a_button_is_pressed() {
    assert_eq!(typed(&after_composing_and_pressing("ok")), Some("Việt"));
}

#[test]
fn an_unfinished_word_is_left_to_the_input_method_while_the_field_has_the_keyboard() {
    assert_eq!(typed(&after_composing_and_pressing("editor-name")), None);
}

#[test]
fn an_unfinished_word_is_kept_when_tab_leaves_the_field() {
    let sent = messages(&mut naming_a_board(), |ui| {
        ui.simulate(composing("Việt"));
        ui.tap_key(Named::Tab);
    });
    assert_eq!(typed(&sent), Some("Việt"));
}

/// The area that the input method is given, in a window that is so many times the usual size.
fn caret_at_zoom(zoom: f32) -> Rectangle {
    let mut player = naming_a_board();
    player.update(Input::Resized(1120.0 * zoom, 700.0 * zoom));
    let window = player.app.env().window;
    assert_eq!(window.zoom(), zoom);
    let sprites = Sprites::default();
    let mut renderer = new_renderer();
    let view = player.app.view(&sprites);
    let mut ui = UserInterface::build(view, window.layout_size(), Cache::new(), &mut renderer);
    match deliver(&[redraw_at(player.now.instant)], &mut ui, &mut renderer) {
        State::Updated {
            input_method: InputMethod::Enabled { cursor, .. },
            ..
        } => cursor,
        other => panic!("no input method: {other:?}"),
    }
}

#[test]
fn the_candidates_follow_the_field_when_the_interface_is_enlarged() {
    assert_eq!(caret_at_zoom(2.0), caret_at_zoom(1.0) * 2.0);
}
