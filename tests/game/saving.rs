//! Saved data on a real disk.

use crate::player::{Player, TRAP, into_the_trap, machine};
use lianliankan::app::{Dialog, Outside, Start, keys::Key};
use lianliankan::game::{
    Change, Contest, Game, Mode, Outcome, Ranking, Round, Settings, ThemeChoice,
};
use lianliankan::platform::store::{self, Report, Save, Saved, Saver};
use lianliankan::platform::{Folders, Trouble, own_shapes, skins};
use std::path::{Path, PathBuf};
use std::{fs, sync::mpsc, time::Duration};

fn home() -> (tempfile::TempDir, Folders) {
    let folder = tempfile::tempdir().unwrap();
    let folders = Folders::within(folder.path());
    (folder, folders)
}

fn game() -> Game {
    let mut game = Game::new(9, Contest::Brought { name: None }, crate::board(TRAP));
    game.round.take(into_the_trap()[0]).unwrap();
    game
}

fn win(id: u64, level: u8) -> Save {
    let (date, time) = (jiff::civil::date(2027, 1, 1), Duration::from_secs(1000 - id));
    let outcome = Outcome {
        id,
        mode: Mode::Journey,
        won: true,
        date,
        time,
        pairs: 15,
        helped: false,
        ranking: Some(Ranking::Level(level)),
        feat: None,
    };
    Save::Change(Change::Ended(outcome), Some(Box::new(game().round)))
}

fn one_of_each() -> [Save; 3] {
    [
        Save::Settings(Settings { volume: 15, coach: true, ..Default::default() }),
        win(1, 1),
        Save::Game(Mode::Free, Some(Box::new(game()))),
    ]
}

fn files(folders: &Folders) -> [PathBuf; 3] {
    [folders.settings(), folders.records(), folders.game(Mode::Free)]
}

/// Saves as a running game does, and returns what it would be told.
fn save(folders: &Folders, saves: impl IntoIterator<Item = Save>) -> Vec<Report> {
    let (sender, reports) = mpsc::channel();
    let saver = Saver::start(folders.clone(), move |report| sender.send(report).unwrap());
    saves.into_iter().for_each(|save| saver.send(save));
    drop(saver);
    reports.iter().collect()
}

fn is_whole(saved: &Saved) -> bool {
    saved.settings.volume == 15
        && saved.settings.coach
        && saved.records.times(&Ranking::Level(1)).len() == 1
        && saved.games.get(&Mode::Free) == Some(&game())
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
        let saved = store::load(&folders);
        let [Trouble::Restored { kept, .. }] = &saved.troubles[..] else {
            panic!("{file:?}: {:?}", saved.troubles)
        };
        assert_eq!(fs::read(file.with_file_name(kept)).unwrap(), damaged);
        assert!(is_whole(&saved) && store::load(&folders).troubles.is_empty());
        assert!(matches!(
            Player::returning(saved, machine()).app.dialog,
            Some(Dialog::Notice { .. })
        ));
    }
}

#[test]
fn a_game_whose_moves_break_the_rules_is_damaged() {
    let (_folder, folders) = home();
    save(&folders, one_of_each());
    let file = folders.game(Mode::Free);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("[1,6]", "[200,0]")).unwrap();
    fs::remove_file(file.with_added_extension("bak")).unwrap();
    let saved = store::load(&folders);
    assert!(saved.games.is_empty() && matches!(saved.troubles[..], [Trouble::Lost { .. }]));
    assert!(file.with_added_extension("damaged-1").exists());
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (_folder, folders) = home();
    save(&folders, one_of_each());
    let newer = [
        "volume = 5\nversion = 2\n",
        r#"{"version":2,"data":[]}"#,
        r#"{"later":true,"version":99}"#,
    ];
    files(&folders).iter().zip(newer).for_each(|(file, text)| fs::write(file, text).unwrap());
    assert!(matches!(
        store::load(&folders).troubles[..],
        [Trouble::Newer { .. }, Trouble::Newer { .. }, Trouble::Newer { .. }]
    ));
    save(&folders, one_of_each());
    save(&folders, [Save::Game(Mode::Free, None)]);
    assert_eq!(files(&folders).map(|file| fs::read_to_string(file).unwrap()), newer);
}

#[test]
fn a_damaged_file_that_cannot_be_replaced_is_kept_aside_only_once() {
    let (_folder, folders) = home();
    let file = folders.records();
    fs::write(&file, "damaged").unwrap();
    fs::write(file.with_added_extension("bak"), r#"{"version":2}"#).unwrap();
    (1..4).for_each(|id| _ = save(&folders, [win(id, 1)]));
    let kept = |number| fs::read_to_string(file.with_added_extension(format!("damaged-{number}")));
    assert_eq!([kept(1).ok(), kept(2).ok()], [Some("damaged".into()), None]);
    fs::remove_file(&file).unwrap();
    fs::write(&file, "otherwise").unwrap();
    store::load(&folders);
    assert_eq!(kept(2).unwrap(), "otherwise");
}

#[test]
fn one_bad_setting_leaves_the_others() {
    let (_folder, folders) = home();
    let text = "\u{feff}theme = \"dark\"\r\nsize = \"99x99\"\r\nmusic = loud\r\nvolume = 250\r\nmusci = 3\r\nCoach = true\r\nversion = 1\r\n";
    fs::write(folders.settings(), text).unwrap();
    let saved = store::load(&folders);
    assert_eq!(
        saved.settings,
        Settings { theme: ThemeChoice::Dark, coach: true, ..Default::default() }
    );
    assert!(
        matches!(&saved.troubles[..], [Trouble::BadEntries { keys, .. }] if keys == "music, musci, size, volume")
    );
}

#[test]
fn with_a_folder_that_cannot_be_written_play_goes_on_with_one_notice() {
    // Permissions do not bind root, so the folder is put where none can be.
    let file = tempfile::NamedTempFile::new().unwrap();
    let folders = Folders::within(&file.path().join("data"));
    let mut player = Player::returning(store::load(&folders), machine());
    player.send(Start::Free);
    let notices = save(&folders, one_of_each()).into_iter().map(|report| {
        player.send(Outside::Saver(report));
        player.app.toast.take().is_some()
    });
    let notices: Vec<bool> = notices.collect();
    assert!(notices.len() >= 3 && notices[0] && !notices[1..].contains(&true));
    [Key::Hint, Key::Pick].repeat(42).into_iter().for_each(|key| player.key(key));
    assert_eq!(player.play().ending.unwrap().place, Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_harms_no_file_and_what_waited_is_saved_later() {
    let (_folder, folders) = home();
    save(&folders, one_of_each());
    std::os::unix::fs::symlink("/dev/full", folders.records().with_added_extension("new")).unwrap();
    let (sender, reports) = mpsc::channel();
    let saver = Saver::start(folders.clone(), move |report| _ = sender.send(report));
    saver.send(win(2, 2));
    assert!(
        matches!(reports.recv().unwrap(), Report::Trouble(Trouble::CannotSave { reason }) if reason.contains("os error 28"))
    );
    assert!(is_whole(&store::load(&folders)));
    drop(saver);
    assert_eq!(store::load(&folders).records.tables.len(), 2);
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let (_folder, folders) = home();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let folders = &folders;
            scope.spawn(move || {
                (0..40).for_each(|nth| _ = save(folders, [win(100 * copy + nth, nth as u8)]))
            });
        }
    });
    let records = store::load(&folders).records;
    assert_eq!((records.tallies[&Mode::Journey].wins, records.timed_games().count()), (80, 80));
}

#[test]
fn replays_are_kept_for_as_long_as_their_times() {
    let (_folder, folders) = home();
    (1..=12).for_each(|id| _ = save(&folders, [win(id, 1), win(id, 1)]));
    let kept = |id| store::load_replay(&folders, id);
    assert_eq!([kept(2), kept(3)], [None::<Round>, Some(game().round)]);
    assert_eq!(store::load(&folders).records.tallies[&Mode::Journey].games, 12);
}

fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &target)
        } else {
            fs::copy(entry.path(), target).map(drop).unwrap()
        }
    }
}

#[test]
fn everything_saved_in_format_1_opens_whole() {
    let (folder, folders) = home();
    copy_tree(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"),
        folder.path(),
    );
    let Saved { settings, records, games, troubles } = store::load(&folders);
    assert_eq!(troubles, []);
    assert_eq!(
        (settings.theme, settings.shape.as_deref(), settings.language.as_deref()),
        (ThemeChoice::Dark, Some("heart"), Some("zh-CN"))
    );
    assert_eq!(
        (settings.copies, settings.volume, settings.music, settings.arcade_size.cols()),
        (6, 55, 10, 14)
    );
    assert!(settings.countdown && settings.muted && settings.reduced_motion && settings.coach);

    let times =
        records.tables.iter().map(|(_, times)| (times[0].time.as_millis(), times[0].helped));
    assert_eq!(times.collect::<Vec<_>>(), [(723, false), (1840, false), (244_892, true)]);
    assert!(
        records
            .timed_games()
            .all(|id| store::load_replay(&folders, id).unwrap().board().is_cleared())
    );
    let score = records.scores("12x7".parse().unwrap())[0].points;
    let streak = records.daily_streak(jiff::civil::date(2026, 12, 26));
    assert_eq!(
        (records.open_level(), score, streak, records.tallies[&Mode::Journey].games),
        (3, 54_090, 1, 4)
    );
    assert!(records.taught && records.pace().count() == 1);

    let rounds = games.values().map(|Game { round, .. }| {
        (round.steps().len(), round.can_redo(), round.time().as_millis())
    });
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        [(4, true, 30_746), (1, false, 20), (3, false, 167), (2, false, 15_149)]
    );
    assert_eq!(
        games[&Mode::Arcade].run().map(|run| (run.level, run.score, run.lives)),
        Some((2, 4425, 5))
    );

    let skin = skins::load(&folders, &settings.skin).unwrap().skin;
    assert_eq!(
        (skin.face_count(), skin.recordings.cues.len(), skins::list(&folders)[0].title.as_str()),
        (1, 1, "Mine")
    );
    assert_eq!(own_shapes(&folders).0[0].layout.slots.len(), 4);
}
