//! A player's text never upsets the text shaper.

use crate::player::Player;
use crate::skins::{Sandbox, case};
use crate::widgets::{messages, shows_text};
use lianliankan::game::NewGame;
use lianliankan::game::modes::Imported;
use lianliankan::i18n::{excerpt, one_line, shortened};
use lianliankan::platform::system::can_draw;
use lianliankan::screens::{Action, Route};
use proptest::prelude::*;
use std::fs;
use unicode_bidi::{BidiClass, bidi_class};

/// Characters that bear on the direction of text and on its breaks.
const AWKWARD: &str =
    "aא ا1\n\r\u{1c}\u{85}\u{2028}\u{2029}\u{202e}\u{202b}\u{2067}\u{200f}\u{200d}\u{301}";

fn lay_out(player: &mut Player) {
    messages(player, |_| {});
}

/// A short text of any characters at all, with many awkward ones among them.
fn any_text() -> impl Strategy<Value = String> {
    let awkward: Vec<_> = AWKWARD.chars().collect();
    let character = prop_oneof![
        proptest::char::range('\0', char::MAX),
        any::<char>(),
        proptest::sample::select(awkward)
    ];
    proptest::collection::vec(character, 0..10).prop_map(String::from_iter)
}

#[test]
fn no_character_of_unicode_is_left_that_starts_a_paragraph() {
    let line = one_line(('\0'..=char::MAX).collect());
    assert!(line.chars().count() > 1_112_000);
    for character in line.chars() {
        assert_ne!(bidi_class(character), BidiClass::B, "{character:?}");
    }
}

#[test]
fn a_skin_with_a_paragraph_separator_in_its_name_shows_in_settings() {
    let sandbox = Sandbox::new();
    let folder = sandbox.folders.skins().join("a");
    fs::create_dir_all(&folder).unwrap();
    for file in crate::files(case("separator-in-name")) {
        fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
    }
    let mut player = sandbox.player();
    player.go(Route::Settings);
    player.set(|settings| settings.skin = "own/a".into());
    assert!(shows_text(&mut player, "a \u{5d0}"));
}

#[test]
fn a_name_is_not_cut_inside_an_emoji() {
    let family = "👨‍👩‍👧";
    assert_eq!(shortened(&family.repeat(3), 5), family.repeat(2) + "…");
}

#[test]
fn an_excerpt_is_not_cut_between_a_letter_and_its_accent() {
    let accented = "e\u{301}";
    assert_eq!(excerpt(&accented.repeat(49)), accented.repeat(48) + "…");
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn any_text_is_shaped_without_a_panic(text in any_text()) {
        can_draw(&one_line(text));
    }

    #[test]
    fn text_that_is_one_line_already_stays_as_it_is(text in any_text()) {
        let line = one_line(text);
        prop_assert_eq!(one_line(line.clone()), line);
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn any_name_of_a_board_is_laid_out(name in any_text()) {
        let mut player = Player::new();
        let mode = Imported { name: Some(name) };
        player.send(Action::from(NewGame::written(mode, crate::board("1 1"))));
        lay_out(&mut player);
        player.go_home();
        lay_out(&mut player);
        prop_assert!(player.has_button("continue"));
    }
}
