//! A player's text never upsets the text shaper.

use crate::player::Player;
use crate::skins::{player_in, setting};
use lianliankan::i18n::{excerpt, one_line, shortened};
use lianliankan::platform::system::can_draw;
use lianliankan::screens::push;
use lianliankan::screens::settings::SettingsScreen;
use proptest::prelude::*;
use unicode_bidi::{BidiClass, bidi_class};

fn lay_out(player: &mut Player) {
    crate::widgets::messages(player, |_| {});
}

#[test]
fn no_character_of_unicode_is_left_that_starts_a_paragraph() {
    let all = one_line(('\0'..=char::MAX).collect());
    assert!(all.chars().count() > 1_112_000 && all.chars().all(|c| bidi_class(c) != BidiClass::B));
}

#[test]
fn a_skin_with_a_paragraph_separator_in_its_name_shows_in_settings() {
    let (_home, folders, _) = setting();
    std::fs::create_dir_all(folders.skins().join("a")).unwrap();
    for file in crate::files("tests/cases/skins/separator-in-name") {
        std::fs::copy(
            &file,
            folders.skins().join("a").join(file.file_name().unwrap()),
        )
        .unwrap();
    }
    let mut player = player_in(&folders);
    player.send(push(SettingsScreen::open));
    player.set(|settings| settings.skin = "own/a".into());
    crate::widgets::messages(&mut player, |ui| assert!(ui.find("a \u{5d0}").is_ok()));
}

#[test]
fn text_is_cut_between_whole_characters() {
    assert_eq!(shortened("👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧", 5), "👨‍👩‍👧👨‍👩‍👧…");
    assert_eq!(excerpt(&"e\u{301}".repeat(49)), "e\u{301}".repeat(48) + "…");
}

/// Any character at all, among those that bear on direction and breaks.
fn text() -> impl Strategy<Value = String> {
    let awkward: Vec<char> =
        "aא ا1\n\r\u{1c}\u{85}\u{2028}\u{2029}\u{202e}\u{202b}\u{2067}\u{200f}\u{200d}\u{301}"
            .chars()
            .collect();
    let any = prop_oneof![
        proptest::char::range('\0', char::MAX),
        any::<char>(),
        proptest::sample::select(awkward)
    ];
    proptest::collection::vec(any, 0..10).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn any_text_is_shaped_without_a_panic(text in text()) {
        let line = one_line(text);
        can_draw(&line);
        prop_assert_eq!(one_line(line.clone()), line);
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn any_name_of_a_board_is_laid_out(name in text()) {
        let mut player = Player::new();
        let mode = lianliankan::game::modes::Imported { name: Some(name) };
        player.send(lianliankan::screens::Action::from(lianliankan::game::NewGame::written(mode, crate::board("1 1"))));
        lay_out(&mut player);
        player.go_home();
        lay_out(&mut player);
        prop_assert!(player.has_button("continue"));
    }
}
