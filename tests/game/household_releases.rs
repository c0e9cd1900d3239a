//! What a household saved or sent with an earlier release opens whole. The fixtures are never changed.

use crate::household::{drop_file, on_computer};
use crate::player::{Player, folders, system};
use crate::releases::{disk_with, open, own_boards_of};
use lianliankan::app::Launch;
use lianliankan::challenge;
use lianliankan::game::Category;
use lianliankan::screens::Action;
use lianliankan::store::{ProfileId, Saved, Store};

fn first() -> Saved {
    profiles()
        .find(|saved| saved.id == ProfileId::FIRST)
        .unwrap()
}

fn mei() -> Saved {
    profiles()
        .find(|saved| saved.id != ProfileId::FIRST)
        .unwrap()
}

fn profiles() -> impl Iterator<Item = Saved> {
    let mut saved = open("household");
    std::mem::take(&mut saved.others).into_iter().chain([saved])
}

#[test]
fn the_one_who_played_last_goes_on_with_a_level_of_a_pack() {
    let mut player = Player::launch(disk_with("household"), folders(), system(), Launch::Resume);
    player.press_default();
    player.choose("continue");
    assert_eq!(player.app.profile().settings().player_name, "Mei");
    assert_eq!(player.board().pairs_left(), 31);
    player.win_in(1.0);
    assert_eq!(player.records().pack_stars.len(), 2);
}

#[test]
fn each_profile_keeps_its_own_game_stars_and_challenges() {
    let (first, mei) = (first(), mei());
    assert_eq!(first.games[&Category::Free].game.board().pairs_left(), 37);
    assert_eq!(Vec::from_iter(first.records.pack_stars.values()), [&3; 5]);
    assert_eq!(mei.records.pack_stars.len(), 1);
    assert_eq!(mei.records.tallies_by_friend()["Tom"].wins, 1);
}

#[test]
fn a_pack_keeps_its_levels() {
    let store = Store::on(disk_with("household"), folders());
    let pack = store.load_packs().packs.remove(0);
    assert_eq!((pack.name.as_str(), pack.levels.len()), ("Spring fair", 5));
}

#[test]
fn a_draft_and_a_puzzle_keep_their_proofs() {
    let draft = first().draft.unwrap();
    assert_eq!((draft.name.as_str(), draft.proof.len()), ("The gate", 30));
    assert_eq!(own_boards_of("household")[0].proof, draft.proof);
}

#[test]
fn an_exported_profile_can_be_imported() {
    let mut player = on_computer(1, "");
    let file = include_bytes!("../fixtures/exports/1.llkprofile");
    drop_file(&mut player, "Mei.llkprofile", file);
    player.send(Action::Confirm);
    let saved = player.saved();
    assert_eq!(saved.settings.player_name, "Mei");
    assert_eq!(saved.records.challenges, mei().records.challenges);
    assert_eq!(saved.games[&Category::Pack].game.board().pairs_left(), 31);
}

#[test]
fn an_exported_pack_opens_with_the_ids_that_its_stars_go_by() {
    let mut player = Player::new();
    let file = include_bytes!("../fixtures/exports/pack-1.zip");
    drop_file(&mut player, "fair.zip", file);
    let pack = &player.app.env().packs.all()[0];
    let records = first().records;
    let stars = pack
        .levels
        .iter()
        .map(|level| records.stars_on(pack, level));
    assert_eq!(Vec::from_iter(stars), [Some(3); 5]);
}

#[test]
fn a_code_of_version_2_keeps_its_name_and_title() {
    let code = challenge::find(include_str!("../fixtures/codes/2-titled.txt")).unwrap();
    assert_eq!(code.name.as_deref(), Some("Mei"));
    assert_eq!(code.board_title.as_deref(), Some("A diamond"));
}
