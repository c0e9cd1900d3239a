//! Saved data on a real disk.

use crate::player::{Player, TRAP, into_the_trap};
use lianliankan::game::modes::{Imported, Journey};
use lianliankan::game::{Category, Command, Game, Ranking, Settings, ThemeChoice};
use lianliankan::solver::{Verdict, solve};
use lianliankan::store::{Folders, Report, Save, Saved, SavedGame, Saver, Store, StoreError};
use lianliankan::widgets::Key;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

fn home() -> (tempfile::TempDir, Folders) {
    let folder = tempfile::tempdir().unwrap();
    let folders = Folders::within(folder.path());
    (folder, folders)
}

fn load(folders: &Folders) -> Saved {
    Store::new(folders.clone()).open().0
}

fn game() -> SavedGame {
    let mut game = Game::new(9, Imported::default().into(), crate::board(TRAP));
    game.apply(Command::Take(into_the_trap()[0].into()), Duration::ZERO)
        .unwrap();
    SavedGame {
        game,
        on_screen: true,
        recency: 0,
    }
}

/// The higher the id, the quicker.
fn win(id: u64, level: u8) -> Save {
    let mut game = Game::new(id, Journey { level }.into(), crate::board(TRAP));
    let Verdict::Winnable(moves) = solve(game.board()) else {
        unreachable!()
    };
    for pair in moves {
        game.apply(Command::Take(pair), Duration::from_millis(1000 - id))
            .unwrap();
    }
    let change = game
        .rules()
        .result(&game, jiff::civil::date(2027, 1, 1))
        .unwrap();
    Save::Change(change, Some(game.into()))
}

fn one_of_each() -> [Save; 3] {
    let to = Settings {
        volume: 15,
        coach: true,
        ..Default::default()
    }
    .into();
    [
        Save::Settings {
            from: Box::default(),
            to,
        },
        win(1, 1),
        Save::Game(Category::Free, game().into()),
    ]
}

fn files(folders: &Folders) -> [PathBuf; 3] {
    [
        folders.settings(),
        folders.records(),
        folders.game(Category::Free),
    ]
}

fn start(folders: &Folders) -> (Saver, mpsc::Receiver<Report>) {
    let ((sender, reports), writer) = (mpsc::channel(), Store::new(folders.clone()).open().1);
    (
        Saver::start(writer, move |report| _ = sender.send(report)),
        reports,
    )
}

/// Launches, saves and quits, as a running game does.
fn save(folders: &Folders, saves: impl IntoIterator<Item = Save>) {
    let (saver, _) = start(folders);
    saves.into_iter().for_each(|save| saver.send(save));
    saver.finish();
}

fn is_whole(saved: &Saved) -> bool {
    saved.settings.volume == 15
        && saved.settings.coach
        && saved.records.times(&Ranking::Level(1)).len() == 1
        && saved.games.get(&Category::Free) == Some(&game())
}

#[test]
fn a_damaged_empty_or_cut_off_file_is_kept_aside_and_the_last_good_copy_used() {
    type Damage = fn(&[u8]) -> Vec<u8>;
    let damages: [Damage; 4] = [
        |_| vec![],
        |_| b"\xff\0garbage".into(),
        |bytes| bytes[..bytes.len() / 2].into(),
        |bytes| bytes[..bytes.len() - 12].into(),
    ];
    for (which, damage) in (0..3).flat_map(|which| damages.map(|damage| (which, damage))) {
        let (_folder, folders) = home();
        save(&folders, one_of_each());
        let file = &files(&folders)[which];
        let damaged = damage(&fs::read(file).unwrap());
        fs::write(file, &damaged).unwrap();
        let saved = load(&folders);
        let [StoreError::Restored { kept, .. }] = &saved.errors[..] else {
            panic!("{file:?}: {:?}", saved.errors)
        };
        assert_eq!(fs::read(file.with_file_name(kept)).unwrap(), damaged);
        assert!(is_whole(&saved) && load(&folders).errors.is_empty());
    }
}

#[test]
fn a_game_whose_moves_break_the_rules_or_whose_board_needs_a_guess_is_damaged() {
    for (right, wrong) in [
        ("[1,6]", "[200,0]"),
        ("4 4", "a a"),
        ("4 4", "4,4"),
        ("4 4", "4 5"),
        ("# #", "? ?"),
    ] {
        let (_folder, folders) = home();
        save(&folders, one_of_each());
        let file = folders.game(Category::Free);
        fs::write(
            &file,
            fs::read_to_string(&file).unwrap().replace(right, wrong),
        )
        .unwrap();
        fs::remove_file(file.with_added_extension("bak")).unwrap();
        let saved = load(&folders);
        assert!(
            saved.games.is_empty() && matches!(saved.errors[..], [StoreError::Lost { .. }]),
            "{wrong}"
        );
        assert!(file.with_added_extension("damaged-1").exists());
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (_folder, folders) = home();
    save(&folders, one_of_each());
    let newer = [
        "volume = 5\nversion = 2\n",
        r#"{"version":9,"data":[]}"#,
        r#"{"later":true,"version":99}"#,
    ];
    files(&folders)
        .iter()
        .zip(newer)
        .for_each(|(file, text)| fs::write(file, text).unwrap());
    assert!(matches!(
        load(&folders).errors[..],
        [
            StoreError::Newer { .. },
            StoreError::Newer { .. },
            StoreError::Newer { .. }
        ]
    ));
    save(&folders, one_of_each());
    save(&folders, [Save::GameOver(Category::Free, 9)]);
    assert_eq!(
        files(&folders).map(|file| fs::read_to_string(file).unwrap()),
        newer
    );
}

#[test]
fn a_damaged_file_that_cannot_be_replaced_is_kept_aside_only_once() {
    let (_folder, folders) = home();
    let file = folders.records();
    fs::write(&file, "damaged").unwrap();
    fs::write(file.with_added_extension("bak"), r#"{"version":9}"#).unwrap();
    (1..4).for_each(|id| save(&folders, [win(id, 1)]));
    let kept = |number| fs::read_to_string(file.with_added_extension(format!("damaged-{number}")));
    assert_eq!([kept(1).ok(), kept(2).ok()], [Some("damaged".into()), None]);
    fs::remove_file(&file).unwrap();
    fs::write(&file, "otherwise").unwrap();
    load(&folders);
    assert_eq!(kept(2).unwrap(), "otherwise");
}

#[test]
fn one_bad_setting_leaves_the_others() {
    let (_folder, folders) = home();
    let text = "\u{feff}theme = \"dark\"\r\nsize = \"99x99\"\r\nmusic = loud\r\nvolume = 250\r\nmusci = 3\r\nCoach = true\r\nversion = 1\r\n";
    fs::write(folders.settings(), text).unwrap();
    let saved = load(&folders);
    assert_eq!(
        saved.settings,
        Settings {
            theme: ThemeChoice::Dark,
            coach: true,
            ..Default::default()
        }
    );
    assert!(
        matches!(&saved.errors[..], [StoreError::BadEntries { keys, .. }] if keys == "size, music, volume, musci")
    );
}

#[test]
fn any_name_of_a_skin_survives_in_the_settings() {
    let (mut player, name) = (Player::new(), "own/a\n'\"\\\u{7f}\u{2028}假期");
    player.set(|settings| settings.skin = name.into());
    assert_eq!(player.saved().settings.skin, name);
}

#[test]
fn with_a_folder_that_cannot_be_written_play_goes_on_with_one_notice() {
    let mut player = Player::new();
    player.disk.fail(
        "create_folder",
        ErrorKind::ReadOnlyFilesystem,
        0..usize::MAX,
    );
    player.start_free();
    assert!(player.toast().unwrap().starts_with("Saving failed"));
    player.wait(13.0);
    [Key::Hint, Key::Pick]
        .repeat(42)
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(
        (player.place(), player.toast(), player.dialog()),
        (Some(1), None, None)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_harms_no_file_and_what_waited_is_saved_unasked() {
    let (_folder, folders) = home();
    save(&folders, one_of_each());
    let (saver, reports) = start(&folders);
    std::os::unix::fs::symlink("/dev/full", folders.records().with_added_extension("new")).unwrap();
    saver.send(win(2, 2));
    assert!(
        matches!(reports.recv().unwrap(), Report::Error(StoreError::CannotSave { reason }) if reason.contains("os error 28"))
    );
    assert!(is_whole(&load(&folders)));
    assert!(matches!(reports.recv().unwrap(), Report::Records(..)));
    assert_eq!(load(&folders).records.tables.len(), 2);
}

#[test]
fn a_save_for_the_exit_is_written_then_unless_another_has_followed() {
    for is_followed in [false, true] {
        let (_folder, folders) = home();
        let (saver, _) = start(&folders);
        saver.send_on_exit(Save::Game(Category::Free, game().into()));
        is_followed.then(|| saver.send(Save::GameOver(Category::Free, 9)));
        saver.finish();
        assert_eq!(load(&folders).games.is_empty(), is_followed);
    }
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let (_folder, folders) = home();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let folders = &folders;
            scope.spawn(move || {
                (1..=40).for_each(|nth| save(folders, [win(100 * copy + nth, nth as u8)]))
            });
        }
    });
    let records = load(&folders).records;
    assert_eq!(
        (
            records.tallies[&Category::Journey].wins,
            records.timed_games().count()
        ),
        (80, 80)
    );
}

#[test]
fn replays_are_kept_for_as_long_as_their_times() {
    let (_folder, folders) = home();
    (1..=12).for_each(|id| save(&folders, [win(id, 1), win(id, 1)]));
    let kept = |id| {
        Store::new(folders.clone())
            .load_replay(id)
            .map(|game| game.time().as_millis())
    };
    assert_eq!([kept(2), kept(3)], [None, Some(997)]);
    assert_eq!(load(&folders).records.tallies[&Category::Journey].games, 12);
}
