//! Profiles, packs and challenges on a disk that fails, after a kill, and with two copies at once.

use crate::disk::MemoryDisk;
use crate::friends::{answer, challenge_from};
use crate::household::{add, drop_file, exported, on_computer, play_as, start_match_against};
use crate::packs::{fair, make_pack};
use crate::player::{Player, folders, system};
use crate::screen_reader::start_any_level;
use lianliankan::app::{Launch, Message};
use lianliankan::game::{Category, Opponent};
use lianliankan::platform::picker::Picked;
use lianliankan::screens::environment::System;
use lianliankan::screens::{Action, Export, Route};
use lianliankan::store::{ProfileId, Saved, Store, StoreError};
use std::io::ErrorKind;
use std::sync::Arc;

/// A parent with a level cleared and a pack made, and a child with a game unfinished.
fn household() -> (Arc<MemoryDisk>, ProfileId) {
    let mut player = on_computer(7, "Tom");
    start_any_level(&mut player, 1);
    player.win_in(1.0);
    make_pack(&mut player);
    let child = add(&mut player, "Mei");
    play_as(&mut player, child);
    start_any_level(&mut player, 1);
    player.take_any();
    play_as(&mut player, ProfileId::FIRST);
    (player.disk.copy(), child)
}

fn launch(disk: &Arc<MemoryDisk>, seed: u64) -> Player {
    Player::launch(
        disk.clone(),
        folders(),
        System { seed, ..system() },
        Launch::Resume,
    )
}

fn find(saved: &Saved, id: ProfileId) -> &Saved {
    saved
        .others
        .iter()
        .chain([saved])
        .find(|profile| profile.id == id)
        .unwrap()
}

/// Writes what waits, dismisses any notice, and checks what a kill at this moment would leave.
fn write_and_check(player: &mut Player, child: ProfileId, case: &str) {
    player.settle();
    player.is_disk_busy = true;
    while player.dialog().is_some() {
        player.send(Action::Back);
    }
    let store = Store::on(player.disk.copy(), folders());
    let saved = store.open().0;
    let is_mended = |error: &StoreError| {
        matches!(
            error,
            StoreError::Restored { .. } | StoreError::Missing { .. }
        )
    };
    assert!(
        saved.errors.iter().all(is_mended),
        "{case}: {:?}",
        saved.errors
    );
    assert!(
        find(&saved, ProfileId::FIRST).records.has_cleared(1),
        "{case}"
    );
    let mei = find(&saved, child);
    assert!(
        mei.games.contains_key(&Category::Journey) || mei.records.has_cleared(1),
        "{case}"
    );
    let packs = store.load_packs();
    assert!(
        packs.unread.is_empty()
            && packs
                .packs
                .iter()
                .any(|pack| pack.levels.len() == 2 && pack.is_own),
        "{case}"
    );
}

struct Brought {
    profile: Vec<u8>,
    challenge: String,
}

/// A pack is changed and one opened, a profile is imported, and the child wins a game and a challenge.
fn evening(player: &mut Player, child: ProfileId, brought: &Brought, case: &str) {
    player.is_disk_busy = true;
    player.go(Route::PackMaker(Some(player.app.env().packs.all()[0].id)));
    write_and_check(player, child, case);
    player.choose("pack-earlier-2");
    write_and_check(player, child, case);
    drop_file(player, "fair.zip", &fair());
    write_and_check(player, child, case);
    drop_file(player, "Ada.llkprofile", &brought.profile);
    player.send(Action::Confirm);
    write_and_check(player, child, case);
    play_as(player, child);
    player.send(Action::resume(Category::Journey));
    player.win_in(1.0);
    answer(player, &brought.challenge, 5.0);
    play_as(player, ProfileId::FIRST);
    write_and_check(player, child, case);
    player.disk.state().failing = 0..0;
    write_and_check(player, child, case);
}

#[test]
fn no_run_of_failed_operations_loses_a_profile_a_pack_or_a_challenge() {
    let (disk, child) = household();
    let mut ada = on_computer(8, "Ada");
    start_any_level(&mut ada, 1);
    ada.win_in(1.0);
    let challenge = challenge_from(&mut ada, 9.0);
    let brought = Brought {
        profile: exported(&mut ada, Export::Profile(ProfileId::FIRST)),
        challenge,
    };
    let run = |first: usize, length: usize| {
        let mut player = launch(&disk.copy(), 1);
        player.go(Route::Packs);
        let so_far = player.disk.state().count;
        player.disk.state().failing = so_far + first..so_far + first + length;
        let case = format!("{length} from {first}");
        evening(&mut player, child, &brought, &case);

        let saved = player.saved();
        for member in player.app.world().members() {
            assert_eq!(
                &find(&saved, member.id()).records,
                member.records(),
                "{case}"
            );
            assert_eq!(
                &find(&saved, member.id()).settings,
                member.settings(),
                "{case}"
            );
            let store = player.app.env().store.of(member.id());
            assert!(
                member
                    .records()
                    .timed_games()
                    .all(|id| store.load_replay(id).is_some()),
                "{case}"
            );
        }
        assert_eq!(
            find(&saved, child).records.tallies_by_friend()["Ada"].wins,
            1,
            "{case}"
        );
        assert_eq!(saved.others.len(), 2, "{case}");
        let packs = player.app.env().store.load_packs().packs;
        assert!(
            packs.len() == 2
                && player
                    .app
                    .env()
                    .packs
                    .all()
                    .iter()
                    .all(|pack| packs.contains(pack)),
            "{case}"
        );
        player.disk.state().count - so_far
    };
    let operations = run(0, 0);
    assert!(operations > 100);
    for first in 0..operations {
        for length in [1, 3, 9999] {
            run(first, length);
        }
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_match_of_two_members_or_both_its_results() {
    let (disk, child) = household();
    let mut player = launch(&disk, 1);
    start_match_against(&mut player, child);
    for operations in 0..70 {
        let mut player = launch(&player.disk.copy(), 2);
        player.go(Route::Match);
        player.choose("resume");
        player.wait(4.1);
        player.is_disk_busy = true;
        crate::versus::win(&mut player);
        let so_far = player.disk.state().count;
        player.disk.state().failing = so_far + operations..usize::MAX;
        player.settle();
        let saved = player.saved();
        let has_met = |id, name: &str| {
            find(&saved, id)
                .records
                .versus
                .opponents
                .contains_key(&Opponent::Person(name.into()))
        };
        assert!(
            saved.versus.is_some() || (has_met(ProfileId::FIRST, "Mei") && has_met(child, "Tom")),
            "{operations}"
        );
    }
}

#[test]
fn files_that_cannot_be_read_at_launch_are_not_written_over() {
    let (disk, child) = household();
    disk.fail("read", ErrorKind::Other, 0..usize::MAX);
    let mut player = launch(&disk, 1);
    player.go(Route::Packs);
    while player.dialog().is_some() {
        player.send(Action::Back);
    }
    add(&mut player, "Ada");
    disk.state().failing = 0..0;
    write_and_check(&mut player, child, "unread");
    assert_eq!(player.saved().others.len(), 2);
}

#[test]
fn two_copies_keep_the_profiles_and_the_results_of_each_other() {
    let (disk, child) = household();
    let (mut one, mut other) = (launch(&disk, 1), launch(&disk, 2));
    add(&mut one, "Ada");
    add(&mut other, "Ben");
    play_as(&mut other, child);
    other.send(Action::resume(Category::Journey));
    other.win_in(1.0);
    start_any_level(&mut one, 2);
    one.win_in(1.0);
    let saved = one.saved();
    assert_eq!(saved.others.len(), 3);
    assert_eq!(
        [ProfileId::FIRST, child].map(|id| find(&saved, id).records.stars.len()),
        [2, 1]
    );
}

#[test]
fn a_pack_that_two_copies_change_is_kept_in_both_versions() {
    let (disk, _) = household();
    let mut copies = [launch(&disk, 1), launch(&disk, 2)];
    for copy in &mut copies {
        copy.go(Route::Packs);
        copy.choose("more-1");
        copy.choose("my-boards-edit");
    }
    copies[0].choose("pack-earlier-2");
    copies[1].choose("pack-details");
    copies[1].choose("pack-scene");
    let packs = copies[0].app.env().store.load_packs().packs;
    let versions: Vec<_> = packs
        .iter()
        .map(|pack| (pack.scene, pack.levels[0].name.as_str()))
        .collect();
    assert_eq!(versions, [(3, "A"), (2, "B")]);
}

#[test]
fn an_export_onto_a_full_disk_says_so_and_leaves_the_old_file() {
    let mut player = on_computer(1, "Mei");
    player
        .disk
        .state()
        .files
        .insert("old".into(), b"old".to_vec());
    player.send(Action::Export(Export::Profile(ProfileId::FIRST)));
    let before = player.disk.state().files.clone();
    player
        .disk
        .fail("write", ErrorKind::StorageFull, 0..usize::MAX);
    player.update(Message::PickedDestination(Picked::Path("old".into())));
    assert!(
        player
            .dialog()
            .unwrap()
            .starts_with("The file could not be saved")
    );
    assert_eq!(player.disk.state().files, before);
}
