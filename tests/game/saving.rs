//! Saved data on a real disk.

use crate::player::{Player, TRAP, into_the_trap};
use lianliankan::game::modes::{Imported, Journey};
use lianliankan::game::{Category, Command, Game, Ranking, Settings, ThemeChoice};
use lianliankan::solver::{Verdict, solve};
use lianliankan::store::{Folders, Report, Save, Saved, SavedGame, Saver, Store, StoreError};
use lianliankan::widgets::Key;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

const FREE_GAME_ID: u64 = 9;

/// A temporary folder for saved data. It is removed when this is dropped.
struct Home {
    folders: Folders,
    _temporary: tempfile::TempDir,
}

impl Home {
    fn empty() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        Self {
            folders: Folders::within(temporary.path()),
            _temporary: temporary,
        }
    }

    fn with_one_of_each() -> Self {
        let home = Self::empty();
        home.save(one_of_each());
        home
    }

    fn store(&self) -> Store {
        Store::new(self.folders.clone())
    }

    fn load(&self) -> Saved {
        let (saved, _) = self.store().open();
        saved
    }

    fn start_saver(&self) -> (Saver, mpsc::Receiver<Report>) {
        let (sender, reports) = mpsc::channel();
        let (_, writer) = self.store().open();
        let saver = Saver::start(writer, move |report| _ = sender.send(report));
        (saver, reports)
    }

    /// Launches, saves and quits, as a running game does.
    fn save(&self, saves: impl IntoIterator<Item = Save>) {
        let (saver, _) = self.start_saver();
        for save in saves {
            saver.send(save);
        }
        saver.finish();
    }
}

fn free_game() -> SavedGame {
    let mut game = Game::new(FREE_GAME_ID, Imported::default().into(), crate::board(TRAP));
    let first_move = Command::Take(into_the_trap()[0].into());
    game.apply(first_move, Duration::ZERO).unwrap();
    SavedGame {
        game,
        on_screen: true,
        recency: 0,
    }
}

/// A won level of the Journey. The higher the id, the quicker the win.
fn win(id: u64, level: u8) -> Save {
    let mut game = Game::new(id, Journey { level }.into(), crate::board(TRAP));
    let Verdict::Winnable(moves) = solve(game.board()) else {
        panic!("not winnable");
    };
    let time = Duration::from_millis(1000 - id);
    for play in moves {
        game.apply(Command::Take(play), time).unwrap();
    }
    let today = jiff::civil::date(2027, 1, 1);
    let change = game.rules().result(&game, today).unwrap();
    Save::Change(change, Some(game.into()))
}

/// A change of settings, a win and an unfinished game.
fn one_of_each() -> [Save; 3] {
    let settings = Settings {
        volume: 15,
        coach: true,
        ..Settings::default()
    };
    [
        Save::Settings {
            from: Box::default(),
            to: settings.into(),
        },
        win(1, 1),
        Save::Game(Category::Free, free_game().into()),
    ]
}

#[track_caller]
fn assert_holds_one_of_each(saved: &Saved) {
    assert_eq!(saved.settings.volume, 15);
    assert!(saved.settings.coach);
    assert_eq!(saved.records.times(&Ranking::Level(1)).len(), 1);
    assert_eq!(saved.games.get(&Category::Free), Some(&free_game()));
}

/// What becomes of a file's bytes when it is damaged.
type Damage = fn(&[u8]) -> Vec<u8>;

const DAMAGES: [Damage; 4] = [
    |_| Vec::new(),
    |_| b"\xff\0garbage".into(),
    |bytes| bytes[..bytes.len() / 2].into(),
    |bytes| bytes[..bytes.len() - 12].into(),
];

/// Checks that after each damage the file is kept aside, and that its last good copy is used.
fn assert_survives_damage(file_in: fn(&Folders) -> PathBuf) {
    for damage in DAMAGES {
        let home = Home::with_one_of_each();
        let file = file_in(&home.folders);
        let damaged = damage(&fs::read(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        let saved = home.load();
        let [StoreError::Restored { kept, .. }] = &saved.errors[..] else {
            panic!("{:?}", saved.errors);
        };
        assert_eq!(fs::read(file.with_file_name(kept)).unwrap(), damaged);
        assert_holds_one_of_each(&saved);
        assert_eq!(home.load().errors, []);
    }
}

#[test]
fn damaged_settings_are_restored() {
    assert_survives_damage(Folders::settings);
}

#[test]
fn damaged_records_are_restored() {
    assert_survives_damage(Folders::records);
}

#[test]
fn a_damaged_game_is_restored() {
    assert_survives_damage(|folders| folders.game(Category::Free));
}

/// Checks that a saved game with no spare copy is lost, and kept aside, once `right` reads `wrong`.
fn assert_edit_is_damage(right: &str, wrong: &str) {
    let home = Home::with_one_of_each();
    let file = home.folders.game(Category::Free);
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replace(right, wrong)).unwrap();
    fs::remove_file(file.with_added_extension("bak")).unwrap();

    let saved = home.load();
    assert!(saved.games.is_empty(), "{wrong}");
    assert!(
        matches!(saved.errors[..], [StoreError::Lost { .. }]),
        "{wrong}"
    );
    assert!(file.with_added_extension("damaged-1").exists(), "{wrong}");
}

#[test]
fn a_game_whose_moves_break_the_rules_is_damaged() {
    assert_edit_is_damage("[1,6]", "[200,0]");
}

#[test]
fn a_game_whose_board_needs_a_guess_is_damaged() {
    for (right, wrong) in [
        ("4 4", "a a"),
        ("4 4", "4,4"),
        ("4 4", "4 5"),
        ("# #", "? ?"),
    ] {
        assert_edit_is_damage(right, wrong);
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let home = Home::with_one_of_each();
    let newer_files = [
        (home.folders.settings(), "volume = 5\nversion = 2\n"),
        (home.folders.records(), r#"{"version":9,"data":[]}"#),
        (
            home.folders.game(Category::Free),
            r#"{"later":true,"version":99}"#,
        ),
    ];
    for (file, text) in &newer_files {
        fs::write(file, text).unwrap();
    }
    let errors = home.load().errors;
    assert_eq!(errors.len(), 3);
    for error in errors {
        assert!(matches!(error, StoreError::Newer { .. }), "{error:?}");
    }

    home.save(one_of_each());
    home.save([Save::GameOver(Category::Free, FREE_GAME_ID)]);
    for (file, text) in newer_files {
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

/// The text of a damaged file that was kept aside under this number.
fn kept_aside(file: &Path, number: u32) -> Option<String> {
    fs::read_to_string(file.with_added_extension(format!("damaged-{number}"))).ok()
}

#[test]
fn a_damaged_file_that_cannot_be_replaced_is_kept_aside_only_once() {
    let home = Home::empty();
    let file = home.folders.records();
    fs::write(&file, "damaged").unwrap();
    fs::write(file.with_added_extension("bak"), r#"{"version":9}"#).unwrap();
    for id in 1..=3 {
        home.save([win(id, 1)]);
    }
    assert_eq!(kept_aside(&file, 1).as_deref(), Some("damaged"));
    assert_eq!(kept_aside(&file, 2), None);

    fs::remove_file(&file).unwrap();
    fs::write(&file, "otherwise").unwrap();
    home.load();
    assert_eq!(kept_aside(&file, 2).as_deref(), Some("otherwise"));
}

#[test]
fn one_bad_setting_leaves_the_others() {
    let home = Home::empty();
    let text = concat!(
        "\u{feff}theme = \"dark\"\r\n",
        "size = \"99x99\"\r\n",
        "music = loud\r\n",
        "volume = 250\r\n",
        "musci = 3\r\n",
        "Coach = true\r\n",
        "version = 1\r\n",
    );
    fs::write(home.folders.settings(), text).unwrap();

    let saved = home.load();
    let expected = Settings {
        theme: ThemeChoice::Dark,
        coach: true,
        ..Settings::default()
    };
    assert_eq!(saved.settings, expected);
    let [StoreError::BadEntries { keys, .. }] = &saved.errors[..] else {
        panic!("{:?}", saved.errors);
    };
    assert_eq!(keys, "size, music, volume, musci");
}

#[test]
fn any_name_of_a_skin_survives_in_the_settings() {
    let name = "own/a\n'\"\\\u{7f}\u{2028}假期";
    let mut player = Player::new();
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
    for _ in 0..player.board().pairs_left() {
        player.key(Key::Hint);
        player.key(Key::Pick);
    }
    assert_eq!(player.place(), Some(1));
    assert_eq!(player.toast(), None);
    assert_eq!(player.dialog(), None);
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_full_disk_held_up_is_saved_unasked_with_no_file_harmed() {
    let home = Home::with_one_of_each();
    let (saver, reports) = home.start_saver();
    let temporary = home.folders.records().with_added_extension("new");
    std::os::unix::fs::symlink("/dev/full", temporary).unwrap();

    saver.send(win(2, 2));
    let first_report = reports.recv().unwrap();
    let Report::Error(StoreError::CannotSave { reason }) = first_report else {
        panic!("{first_report:?}");
    };
    assert!(reason.contains("os error 28"), "{reason}");
    assert_holds_one_of_each(&home.load());

    assert!(matches!(reports.recv().unwrap(), Report::Records { .. }));
    assert_eq!(home.load().records.tables.len(), 2);
}

#[test]
fn a_save_for_the_exit_is_written_then() {
    let home = Home::empty();
    let (saver, _) = home.start_saver();
    saver.send_on_exit(Save::Game(Category::Free, free_game().into()));
    saver.finish();
    assert!(home.load().games.contains_key(&Category::Free));
}

#[test]
fn a_save_for_the_exit_outlasts_a_save_of_something_else() {
    let home = Home::empty();
    let (saver, _) = home.start_saver();
    saver.send_on_exit(Save::Game(Category::Free, free_game().into()));
    saver.send(Save::MatchOver(1));
    saver.finish();
    assert!(home.load().games.contains_key(&Category::Free));
}

#[test]
fn a_save_for_the_exit_is_dropped_once_another_has_followed() {
    let home = Home::empty();
    let (saver, _) = home.start_saver();
    saver.send_on_exit(Save::Game(Category::Free, free_game().into()));
    saver.send(Save::GameOver(Category::Free, FREE_GAME_ID));
    saver.finish();
    assert!(home.load().games.is_empty());
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let home = Home::empty();
    let win_forty_levels = |first_id| {
        for level in 1..=40 {
            home.save([win(first_id + u64::from(level), level)]);
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| win_forty_levels(0));
        scope.spawn(|| win_forty_levels(100));
    });
    let records = home.load().records;
    assert_eq!(records.tallies[&Category::Journey].wins, 80);
    assert_eq!(records.timed_games().count(), 80);
}

#[test]
fn replays_are_kept_for_as_long_as_their_times() {
    let home = Home::empty();
    for id in 1..=12 {
        home.save([win(id, 1), win(id, 1)]);
    }
    // A table holds ten times, so the two slowest have left it.
    assert_eq!(home.store().load_replay(2), None);
    assert_eq!(home.store().load_replay(3).unwrap().time().as_millis(), 997);
}

#[test]
fn a_result_that_is_saved_twice_counts_once() {
    let home = Home::empty();
    for id in 1..=12 {
        home.save([win(id, 1), win(id, 1)]);
    }
    assert_eq!(home.load().records.tallies[&Category::Journey].games, 12);
}
