//! Adding, choosing and removing skins, as a player does.

use crate::player::Player;
use crate::skins::{case, player_in, setting};
use lianliankan::app::Message;
use lianliankan::platform::picker::Picked;
use lianliankan::platform::skins::Skin;
use lianliankan::screens::add_skin::AddSkin;
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::screens::shared::Effect;
use lianliankan::screens::{Action, push};
use lianliankan::store::{Report, StoreError};
use lianliankan::widgets::Input;

#[test]
fn nothing_is_copied_until_the_player_agrees_and_a_skin_can_be_removed() {
    let (_home, folders, _) = setting();
    let mut player = player_in(&folders);
    player.send(push(SettingsScreen::open));
    player.is_solver_busy = true;
    player.update(Message::Picked(Picked::Path(case("costly"))));
    player.choose("cancel");
    assert!(!player.jobs[0].is_wanted());
    player.settle();
    player.update(Input::Dropped(case("gif")));
    player.choose("picture-1");
    assert!(player.screen::<AddSkin>().is_some() && !folders.skins().exists());
    player.choose("add-skin-add");
    assert_eq!(
        (
            player.app.shared().skins.current().face_count(),
            player.saved().settings.skin.as_str()
        ),
        (2, "own/gif")
    );
    player.choose("settings-remove-skin");
    player.send(Action::Confirm);
    assert_eq!(
        (
            folders.skins().read_dir().unwrap().count(),
            player.app.shared().skins.current()
        ),
        (0, &Skin::default())
    );
}

#[test]
fn with_no_picker_the_game_says_so_and_offers_the_folder() {
    let mut player = Player::new();
    player.send(push(SettingsScreen::open));
    player.update(Message::Picked(Picked::Nothing));
    assert_eq!((player.dialog(), player.toast()), (None, None));
    player.update(Message::Picked(Picked::NoPicker));
    player.choose("no-picker-open");
    assert!(
        matches!(player.effects.last(), Some(Effect::ShowFolder(path)) if path.ends_with("skins"))
    );
}

#[test]
fn a_missing_skin_falls_back_to_the_default_and_stays_chosen() {
    let mut player = Player::new();
    player.set(|settings| settings.skin = "mahjong".into());
    player.set(|settings| settings.skin = "own/gone".into());
    assert_eq!(
        (
            player.app.shared().skins.current().clone(),
            player.saved().settings.skin.as_str(),
            player.toast().is_some()
        ),
        (Skin::default(), "own/gone", true)
    );
}

#[test]
fn choosing_another_skin_drops_the_word_of_a_missing_one_but_no_warning() {
    let mut player = Player::new();
    player.send(push(SettingsScreen::open));
    player.set(|settings| settings.skin = "own/gone".into());
    player.set(|settings| settings.skin = "food".into());
    assert!(player.toast().is_none());
    player.update(Message::Store(Report::Error(StoreError::CannotSave {
        reason: "full".into(),
    })));
    player.set(|settings| (settings.skin, settings.volume) = ("mahjong".into(), 5));
    assert!(player.toast().is_some());
}
