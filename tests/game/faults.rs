//! The store on a disk that fails: every operation in turn, and every run of them.

use crate::disk::MemoryDisk;
use crate::player::{Player, folders, system};
use crate::releases::files_of;
use lianliankan::app::Launch;
use lianliankan::game::modes::Journey;
use lianliankan::game::{Category, Ranking};
use lianliankan::screens::Action;
use lianliankan::store::{Saved, Store, StoreError};
use lianliankan::widgets::Key;
use std::io::ErrorKind;
use std::sync::Arc;

/// The files of 1.0.0, so that migration fails too.
fn released() -> Arc<MemoryDisk> {
    let disk = Arc::new(MemoryDisk::default());
    disk.state().files = files_of("release-1.0.0");
    disk
}

fn launch(disk: &Arc<MemoryDisk>) -> Player {
    let mut player = Player::launch(disk.clone(), folders(), system(), Launch::Resume);
    player.is_disk_busy = true;
    player
}

fn dismiss(player: &mut Player) {
    while player.dialog().is_some() {
        player.send(Action::Confirm);
    }
}

fn write(player: &mut Player) {
    player.settle();
    player.is_disk_busy = true;
    dismiss(player);
}

/// A launch, a setting, a move in the Journey, and a win on a level that takes that game's place.
/// `check` is told whether the player has agreed to give that game up.
fn session(disk: &Arc<MemoryDisk>, check: impl Fn(bool)) -> Player {
    let mut player = launch(disk);
    check(false);
    dismiss(&mut player);
    player.set(|settings| settings.music = 5);
    player.send(Action::resume(Category::Journey));
    player.key(Key::Redo);
    write(&mut player);
    check(false);
    player.send(Action::from(Journey::new_game(1).unwrap()));
    let has_agreed = player.dialog().is_some();
    dismiss(&mut player);
    write(&mut player);
    check(has_agreed);
    player.win_in(0.0);
    write(&mut player);
    check(has_agreed);
    // Once the disk is sound again, what waited is saved too.
    disk.state().failing = 0..0;
    write(&mut player);
    check(has_agreed);
    player
}

fn check_nothing_is_gone(disk: &MemoryDisk, before: &Saved, has_agreed: bool, case: &str) {
    let store = Store::on(disk.copy(), folders());
    let now = store.open().0;
    let is_mended = |error: &StoreError| {
        matches!(
            error,
            StoreError::Restored { .. } | StoreError::Missing { .. }
        )
    };
    assert!(now.errors.iter().all(is_mended), "{case}: {:?}", now.errors);
    let (old, new) = (&before.records, &now.records);
    assert_eq!(
        (&new.stars, &new.daily, &new.scores),
        (&old.stars, &old.daily, &old.scores),
        "{case}"
    );
    for (ranking, times) in &old.tables {
        let is_kept = |row| new.times(ranking).contains(row) && store.load_replay(row.id).is_some();
        assert!(times.iter().all(is_kept), "{case}");
    }
    let settings = lianliankan::game::Settings {
        music: before.settings.music,
        ..now.settings
    };
    assert_eq!(settings, before.settings, "{case}");
    for (category, saved) in &before.games {
        let is_there = now
            .games
            .get(category)
            .is_some_and(|now| now.game.log().starts_with(saved.game.log()));
        // The Journey's game is given up by the player, unless it could not be read and is kept aside.
        let is_aside = disk
            .state()
            .files
            .keys()
            .any(|path| path.ends_with("journey.json.unread-1"));

        let is_replaced = *category == Category::Journey && (is_aside || has_agreed);
        assert!(is_there || is_replaced, "{case}: {category}");
    }
}

fn fail_every_run(prepare: fn(&MemoryDisk)) {
    let prepared = || {
        let disk = released();
        prepare(&disk);
        disk
    };
    let before = Store::on(released(), folders()).open().0;
    let sound = prepared();
    session(&sound, |_| {});
    let operations = sound.state().count;
    assert!(operations > 80);
    for (first, length) in
        (0..operations).flat_map(|first| [1, 2, 3, 12, 9999].map(|length| (first, length)))
    {
        let (disk, case) = (prepared(), format!("{length} from {first}"));
        disk.state().failing = first..first + length;
        let player = session(&disk, |has_agreed| {
            check_nothing_is_gone(&disk, &before, has_agreed, &case);
        });
        let saved = player.saved();
        let times = saved.records.times(&Ranking::Level(1));
        assert_eq!((times.len(), saved.settings.music), (2, 5), "{case}");
        assert_eq!(&saved.records, player.records(), "{case}");
        assert!(
            saved
                .games
                .values()
                .all(|saved| saved.game.id != player.game().id),
            "{case}"
        );
        assert!(
            player.app.env().store.load_replay(times[0].id).is_some(),
            "{case}"
        );
    }
}

#[test]
fn no_run_of_failed_operations_loses_anything() {
    fail_every_run(|_| {});
}

#[test]
fn nor_does_one_while_the_spares_are_the_only_good_copies() {
    fail_every_run(|disk| {
        let files = &mut disk.state().files;
        files.get_mut(&folders().records()).unwrap().truncate(99);
        files.remove(&folders().game(Category::Journey));
        files.insert(
            folders().settings().with_added_extension("bak"),
            files[&folders().settings()].clone(),
        );
        files.remove(&folders().settings());
    });
}

#[test]
fn records_that_cannot_be_read_are_left_alone() {
    let disk = released();
    let before = disk.state().files.clone();
    disk.fail("read", ErrorKind::Other, 0..usize::MAX);
    let mut player = launch(&disk);
    assert!(
        player
            .dialog()
            .unwrap()
            .contains("records.json could not be read")
    );
    player.settle();
    assert_eq!(disk.state().files, before);
}

#[test]
fn records_that_could_not_be_read_come_back_when_they_can() {
    let disk = released();
    let before = disk.state().files.clone();
    disk.fail("read", ErrorKind::Other, 0..usize::MAX);
    let mut player = launch(&disk);
    assert_eq!(player.records().stars.len(), 0);
    disk.state().failing = 0..0;
    player.settle();
    assert_eq!(player.records().stars.len(), 2);
    assert_eq!(disk.state().files, before);
}

fn check_saves_without_a_word(operation: &'static str, kind: ErrorKind, failures: usize) {
    let mut player = Player::new();
    player.disk.fail(operation, kind, 0..failures);
    player.is_disk_busy = true;
    player.set(|settings| settings.volume = 5);
    assert_eq!(player.writer.write(), []);
    assert_eq!(player.saved().settings.volume, 5);
}

#[test]
fn a_disk_with_no_sync_saves_without_a_word() {
    check_saves_without_a_word("sync", ErrorKind::Unsupported, usize::MAX);
}

#[test]
fn a_rename_that_fails_for_a_moment_saves_without_a_word() {
    check_saves_without_a_word("rename", ErrorKind::PermissionDenied, 4);
}

#[test]
fn with_no_lock_to_be_had_the_game_saves_with_a_warning() {
    let mut player = Player::new();
    player
        .disk
        .fail("lock", ErrorKind::Unsupported, 0..usize::MAX);
    player.set(|settings| settings.volume = 5);
    assert!(player.toast().unwrap().contains("cannot be locked"));
    assert_eq!(player.saved().settings.volume, 5);
}
