//! Files and links that the desktop hands to the game.

use crate::packs::fair;
use crate::player::{Player, folders, system};
use lianliankan::app::Launch;
use lianliankan::game::Mode;

fn launch(launch: Launch) -> Player {
    Player::launch(Default::default(), folders(), system(), launch)
}

fn opening(name: &str, bytes: &[u8]) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    launch(Launch::Dropped(path))
}

#[test]
fn a_pack_opens_on_its_map() {
    assert!(opening("Lianliankan Fair.zip", &fair()).has_button("level-1"));
}

#[test]
fn a_profile_is_imported_only_after_a_question() {
    let file = include_bytes!("../fixtures/exports/1.llkprofile");
    let player = opening("Mei.llkprofile", file);
    assert!(player.dialog().unwrap().starts_with("Import"));
    assert_eq!(player.saved().settings.player_name, "");
}

#[test]
fn a_file_that_is_gone_is_explained() {
    let player = launch(Launch::Dropped("gone.txt".into()));
    assert!(player.dialog().unwrap().contains("gone.txt"));
}

#[test]
fn a_link_opens_a_challenge() {
    let code = include_str!("../fixtures/codes/2-titled.txt");
    let player = launch(Launch::Pasted(code.into()));
    assert!(matches!(player.game().mode(), Mode::Race(_)));
}
