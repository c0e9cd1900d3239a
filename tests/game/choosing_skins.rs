//! Adding, choosing and removing skins, as a player does.

use crate::player::Player;
use crate::skins::{Sandbox, case};
use lianliankan::app::Message;
use lianliankan::outbox::Effect;
use lianliankan::platform::picker::Picked;
use lianliankan::platform::skins::Skin;
use lianliankan::screens::add_skin::AddSkin;
use lianliankan::screens::{Action, Route};
use lianliankan::store::{Report, StoreError};
use lianliankan::widgets::Input;

fn in_settings(mut player: Player) -> Player {
    player.send(Action::Push(Route::Settings));
    player
}

/// A player who has dropped a folder of three pictures on Settings, and unticked one of them.
fn about_to_add(sandbox: &Sandbox) -> Player {
    let mut player = in_settings(sandbox.player());
    player.update(Input::Dropped(case("gif")));
    player.choose("picture-1");
    player
}

fn choose_skin(player: &mut Player, id: &str) {
    player.set(|settings| settings.skin = id.into());
}

fn skin_on_tiles(player: &Player) -> &Skin {
    player.app.env().skins.current()
}

#[test]
fn cancelling_stops_the_search_for_pictures() {
    let sandbox = Sandbox::new();
    let mut player = in_settings(sandbox.player());
    player.is_solver_busy = true;
    player.update(Message::Picked(Picked::Path(case("costly"))));
    // The first job only looks whether it is a pack or a profile.
    player.finish_job(0);
    assert!(player.jobs[0].is_wanted());
    player.choose("cancel");
    assert!(!player.jobs[0].is_wanted());
    player.settle();
    assert!(!sandbox.folders.skins().exists());
}

#[test]
fn nothing_is_copied_until_the_player_agrees() {
    let sandbox = Sandbox::new();
    let player = about_to_add(&sandbox);
    assert!(player.screen::<AddSkin>().is_some());
    assert!(!sandbox.folders.skins().exists());
}

#[test]
fn an_added_skin_is_chosen_with_the_pictures_that_were_ticked() {
    let sandbox = Sandbox::new();
    let mut player = about_to_add(&sandbox);
    player.choose("add-skin-add");
    assert_eq!(skin_on_tiles(&player).face_count(), 2);
    assert_eq!(player.saved().settings.skin, "own/gif");
}

#[test]
fn a_removed_skin_leaves_no_file_and_gives_way_to_the_default() {
    let sandbox = Sandbox::new();
    let mut player = about_to_add(&sandbox);
    player.choose("add-skin-add");
    player.choose("settings-remove-skin");
    player.send(Action::Confirm);
    assert_eq!(sandbox.folders.skins().read_dir().unwrap().count(), 0);
    assert_eq!(skin_on_tiles(&player), &Skin::default());
}

#[test]
fn closing_the_picker_with_no_choice_says_nothing() {
    let mut player = in_settings(Player::new());
    player.update(Message::Picked(Picked::Nothing));
    assert_eq!(player.dialog(), None);
    assert_eq!(player.toast(), None);
}

#[test]
fn with_no_picker_the_game_offers_the_folder() {
    let mut player = in_settings(Player::new());
    player.update(Message::Picked(Picked::NoPicker));
    player.choose("no-picker-open");
    let Some(Effect::ShowFolder(path)) = player.effects.last() else {
        panic!("no folder is shown")
    };
    assert!(path.ends_with("skins"));
}

#[test]
fn a_missing_skin_falls_back_to_the_default_and_says_so() {
    let mut player = Player::new();
    choose_skin(&mut player, "mahjong");
    choose_skin(&mut player, "own/gone");
    assert_eq!(skin_on_tiles(&player), &Skin::default());
    assert!(player.toast().is_some());
}

#[test]
fn a_missing_skin_stays_chosen() {
    let mut player = Player::new();
    choose_skin(&mut player, "own/gone");
    assert_eq!(player.saved().settings.skin, "own/gone");
}

#[test]
fn choosing_another_skin_drops_the_word_of_a_missing_one() {
    let mut player = in_settings(Player::new());
    choose_skin(&mut player, "own/gone");
    assert!(player.toast().is_some());
    choose_skin(&mut player, "food");
    assert_eq!(player.toast(), None);
}

#[test]
fn choosing_another_skin_drops_no_warning() {
    let mut player = in_settings(Player::new());
    let error = StoreError::CannotSave {
        reason: "full".into(),
    };
    let warning = error.to_string();
    player.update(Message::Store(Report::Error(error)));
    player.set(|settings| {
        settings.skin = "mahjong".into();
        settings.volume = 5;
    });
    assert_eq!(player.toast(), Some(warning));
}
