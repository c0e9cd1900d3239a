//! What earlier releases saved opens whole. The fixtures are never changed.

use crate::disk::MemoryDisk;
use crate::player::{Player, folders, library, system};
use lianliankan::app::Launch;
use lianliankan::game::{Category, Finish, Game, Help, Ranking, ThemeChoice};
use lianliankan::platform::own_boards;
use lianliankan::rules::Mechanic;
use lianliankan::screens::Action;
use lianliankan::store::{Folders, Saved, SavedGame, Store};
use lianliankan::widgets::Key;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A fixture's files, as they would lie on a disk in memory.
pub fn files_of(name: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let inside = |path: &Path| {
        folders()
            .data()
            .join(path.strip_prefix(fixture(name)).unwrap())
    };
    crate::files(fixture(name))
        .into_iter()
        .map(|path| (inside(&path), fs::read(&path).unwrap()))
        .collect()
}

fn disk_with(name: &str) -> Arc<MemoryDisk> {
    let disk = Arc::new(MemoryDisk::default());
    disk.state().files = files_of(name);
    disk
}

/// Also checks that opening changes no file, and that each time in a table has its replay.
fn open(name: &str) -> Saved {
    let disk = disk_with(name);
    let store = Store::on(disk.clone(), folders());
    let saved = store.open().0;
    for row in saved.records.tables.iter().flat_map(|table| &table.1) {
        let replay = store.load_replay(row.id).unwrap();
        assert_eq!(
            (replay.finish(), replay.time(), replay.help().any()),
            (Some(Finish::Won), row.time, row.helped)
        );
    }
    assert_eq!(
        (&saved.errors[..], &disk.state().files),
        (&[][..], &files_of(name))
    );
    saved
}

/// The steps that stand, whether there are more to redo, and the clock.
fn outline(SavedGame { game, .. }: &SavedGame) -> (usize, bool, u128) {
    (
        game.history().steps().len(),
        game.can_redo(),
        game.time().as_millis(),
    )
}

fn run(game: &Game) -> [u32; 3] {
    [
        game.score().unwrap(),
        game.lives_left().unwrap().into(),
        game.hints_left().unwrap().into(),
    ]
}

#[test]
fn everything_saved_in_format_1_opens_whole() {
    let Saved {
        settings,
        records,
        games,
        ..
    } = open("format-1");
    assert_eq!(
        (
            settings.theme,
            settings.shape.as_deref(),
            settings.language.as_deref()
        ),
        (ThemeChoice::Dark, Some("heart"), Some("zh-CN"))
    );
    assert_eq!(
        (
            settings.copies,
            settings.volume,
            settings.music,
            settings.arcade_size.cols()
        ),
        (6, 55, 10, 14)
    );
    assert!(settings.countdown && settings.muted && settings.reduced_motion && settings.coach);

    let times = records
        .tables
        .iter()
        .map(|(_, times)| (times[0].time.as_millis(), times[0].helped));
    assert_eq!(
        times.collect::<Vec<_>>(),
        [(723, false), (1840, false), (244_892, true)]
    );
    let score = records.scores("12x7".parse().unwrap())[0].points;
    let streak = records.daily_streak(jiff::civil::date(2026, 12, 26));
    assert_eq!(
        (
            records.open_level(),
            score,
            streak,
            records.tallies[&Category::Journey].games
        ),
        (3, 54_090, 1, 4)
    );
    assert!(records.taught && records.pace().count() == 1);

    assert_eq!(
        games.values().map(outline).collect::<Vec<_>>(),
        [
            (4, true, 30_746),
            (1, false, 20),
            (3, false, 167),
            (2, false, 15_149)
        ]
    );
    assert_eq!(run(&games[&Category::Arcade].game), [4425, 5, 4]);

    let folders = Folders::within(&fixture("format-1"));
    let skin = library(&folders)
        .load(&settings.skin, &Default::default())
        .unwrap()
        .skin;
    assert_eq!(
        (
            skin.face_count(),
            skin.recordings.cues.len(),
            library(&folders).list()[0].title.as_str()
        ),
        (1, 1, "Mine")
    );
    assert_eq!(own_boards::list(&folders).0[0].layout.slots.len(), 4);
}

/// The figures are those that 1.0.0 had on screen and in its files.
#[test]
fn the_saves_of_real_play_with_1_0_0_open_whole() {
    let Saved {
        settings,
        records,
        games,
        ..
    } = open("release-1.0.0");
    assert_eq!(
        (
            records.tables.len(),
            records.stars_in(1..=60),
            records.daily.len(),
            settings.volume
        ),
        (3, 5, 1, 45)
    );
    assert_eq!(
        games.values().map(outline).collect::<Vec<_>>(),
        [
            (5, true, 82_261),
            (5, true, 82_258),
            (7, false, 7_131),
            (5, true, 82_230)
        ]
    );
    let [journey, arcade, daily] =
        [Category::Journey, Category::Arcade, Category::Daily].map(|of| &games[&of].game);
    let pauses: Vec<_> = journey
        .history()
        .steps()
        .iter()
        .map(|step| step.pause.as_millis())
        .collect();
    assert_eq!(
        (pauses, journey.help()),
        (
            vec![73, 150, 494, 467, 1178],
            Help {
                hints: 1,
                shuffles: 2,
                advised: false
            }
        )
    );
    assert_eq!(
        (
            run(arcade),
            arcade.chain(),
            arcade.time_left().unwrap().as_millis()
        ),
        ([4485, 4, 3], 3, 142_800 + 5221 - 7131)
    );
    assert!(daily.is_retry && !journey.is_retry);

    let folders = Folders::within(&fixture("release-1.0.0"));
    assert_eq!(
        library(&folders)
            .load(&settings.skin, &Default::default())
            .unwrap()
            .skin
            .face_count(),
        3
    );
    assert_eq!(
        Some(&own_boards::list(&folders).0[0].id),
        settings.shape.as_ref()
    );
}

#[test]
fn so_do_a_game_in_overtime_and_a_run_between_two_levels() {
    let disk = disk_with("release-1.0.0");
    for (name, category) in [
        ("overtime", Category::Free),
        ("arcade-cleared", Category::Arcade),
    ] {
        let bytes = fs::read(
            fixture("release-1.0.0/other-games")
                .join(name)
                .with_extension("json"),
        );
        disk.state()
            .files
            .insert(folders().game(category), bytes.unwrap());
    }
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    player.send(Action::Continue(Category::Free));
    assert_eq!(
        (
            player.game().is_overtime(),
            player.game().time().as_millis()
        ),
        (true, 62_670)
    );
    player.send(Action::Continue(Category::Arcade));
    player.choose("next-level");
    assert_eq!(run(player.game()), [4365, 5, 4]);
}

#[test]
fn a_migrated_game_is_saved_in_the_latest_format_and_can_be_won() {
    for &category in Category::OF_GAMES {
        let mut player = Player::launch(
            disk_with("release-1.0.0"),
            folders(),
            system(),
            Launch::Resume,
        );
        player.send(Action::Continue(category));
        player.key(Key::Redo);
        assert!(
            player.disk.state().files[&folders().game(category)].starts_with(br#"{"version":3,"#)
        );
        assert_eq!(player.relaunched().game(), player.game());
        player.win_in(1.0);
    }
}

#[test]
fn everything_saved_in_format_2_opens_whole() {
    let Saved { records, games, .. } = open("format-2");
    assert_eq!(
        games.values().map(outline).collect::<Vec<_>>(),
        [
            (2, true, 1_921),
            (1, false, 15_728),
            (12, false, 9_683),
            (4, false, 46_626)
        ]
    );
    assert_eq!(
        (
            records.timed_games().count(),
            &run(&games[&Category::Arcade].game)[1..]
        ),
        (4, &[3, 2][..])
    );
    assert!(games[&Category::Journey].game.help().advised && games[&Category::Daily].game.is_retry);
}

#[test]
fn format_1_of_the_window_opens() {
    let store = Store::new(Folders::within(&fixture("window-format-1")));
    let placement = store.load_placement().unwrap();
    assert_eq!(
        (placement.size, placement.monitor),
        ((2400.0, 1300.0), (2560.0, 1440.0))
    );
    assert!(!placement.is_maximized && !placement.is_full_screen);
}

#[test]
fn everything_saved_in_format_3_opens_whole() {
    let Saved {
        settings,
        records,
        games,
        draft,
        versus,
        ..
    } = open("format-3");
    assert_eq!(
        (settings.special, &*settings.player_name, settings.rivals),
        (Some(Mechanic::Push), "小明", 3)
    );
    assert!(settings.flowers_match && settings.large_text);
    assert_eq!(
        (
            records.ladder,
            records.stars[&101],
            records.tallies[&Category::Versus].wins
        ),
        (1, 3, 1)
    );
    let tables = records
        .tables
        .iter()
        .map(|(_, times)| (times[0].time.as_millis(), times[0].helped));
    assert_eq!(
        (
            tables.collect::<Vec<_>>(),
            games.values().map(outline).collect::<Vec<_>>()
        ),
        (
            vec![(7_000, false), (50_000, true)],
            vec![(3, false, 6_000), (3, true, 4_000), (2, false, 1_000)]
        )
    );
    assert!(
        games[&Category::Free]
            .game
            .history()
            .steps()
            .iter()
            .filter_map(|step| step.play)
            .any(|play| play.push.is_some())
    );

    let game = versus.unwrap().game;
    let left: Vec<_> = game
        .seats()
        .iter()
        .map(|seat| seat.game.board().pairs_left())
        .collect();
    assert_eq!(
        (left, game.time().as_millis()),
        (vec![10, 28, 25, 28], 30_000)
    );
    assert_eq!(
        draft.unwrap().text(),
        "name: 门\nformat: 2\nshift: down\n1+ice 1 ? ?\n# +crate 2+fuse3 2\n"
    );
    let puzzles = own_boards::list(&Folders::within(&fixture("format-3"))).0;
    assert_eq!(
        puzzles[0].layout.board,
        crate::board("format: 2\n1 1+ice 2 2\n# # 3 3")
    );
}

#[test]
fn so_do_a_race_a_puzzle_and_a_level_with_no_time_limit() {
    let continued = |name: &str, category: Category| {
        let (disk, file) = (
            disk_with("format-3"),
            fixture("format-3/other-games").join(name),
        );
        disk.state()
            .files
            .insert(folders().game(category), fs::read(file).unwrap());
        let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
        player.send(Action::Continue(category));
        player.game().clone()
    };
    let race = continued("race.json", Category::Free);
    let ghost = race.presentation().ghost().unwrap();
    assert_eq!(
        (ghost.name.as_deref(), ghost.game.time().as_millis()),
        (Some("Mei"), 869)
    );
    let puzzle = continued("puzzle.json", Category::Free);
    assert!(matches!(puzzle.ranking(), Some(Ranking::Puzzle(_))) && puzzle.pairs_taken() == 1);
    let level = continued("untimed.json", Category::Journey);
    assert_eq!(
        (level.rules().level(), level.limit(), level.time().as_secs()),
        (Some(111), None, 900)
    );
}
