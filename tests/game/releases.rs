//! What earlier releases saved opens whole. The fixtures are never changed.
//!
//! The figures for `release-1.0.0` are those that 1.0.0 had on screen and in its files.

use crate::disk::MemoryDisk;
use crate::player::{Player, folders, library, system};
use lianliankan::app::Launch;
use lianliankan::game::line_up;
use lianliankan::game::shapes::Shape;
use lianliankan::game::{Category, Finish, Game, Help, Opponent, Ranking, Records, ThemeChoice};
use lianliankan::game::{Mode, levels};
use lianliankan::platform::skins::Skin;
use lianliankan::rules::Mechanic;
use lianliankan::screens::Action;
use lianliankan::screens::play;
use lianliankan::store::{Folders, Saved, Store};
use lianliankan::widgets::Key;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CATEGORIES_OF_1_0_0: [Category; 4] = [
    Category::Journey,
    Category::Free,
    Category::Arcade,
    Category::Daily,
];

fn fixture(name: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    project.join("tests/fixtures").join(name)
}

fn folders_of(name: &str) -> Folders {
    Folders::within(&fixture(name))
}

/// A fixture's files, as they would lie on a disk in memory.
pub fn files_of(name: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let root = fixture(name);
    let mut files = BTreeMap::new();
    for path in crate::files(&root) {
        let in_memory = folders().data().join(path.strip_prefix(&root).unwrap());
        files.insert(in_memory, fs::read(&path).unwrap());
    }
    files
}

pub fn disk_with(name: &str) -> Arc<MemoryDisk> {
    let disk = Arc::new(MemoryDisk::default());
    disk.state().files = files_of(name);
    disk
}

/// Opens a fixture, and checks that this gives no error and changes no file.
pub fn open(name: &str) -> Saved {
    let disk = disk_with(name);
    let (saved, _) = Store::on(disk.clone(), folders()).open();
    assert_eq!(saved.errors, []);
    assert_eq!(disk.state().files, files_of(name));
    saved
}

pub fn own_boards_of(name: &str) -> Vec<Shape> {
    Store::new(folders_of(name)).load_own_boards().boards
}

/// The skin that a fixture's settings name.
fn skin_of(name: &str) -> Skin {
    let id = open(name).settings.skin;
    let loaded = library(&folders_of(name)).load(&id, &Default::default());
    loaded.unwrap().skin
}

/// A player who goes on with the game that a disk holds for a category.
fn resumed(disk: Arc<MemoryDisk>, category: Category) -> Player {
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    player.send(Action::resume(category));
    player
}

/// Does the same with one of a fixture's other games, put in the place of the category's.
fn resumed_from(name: &str, file_name: &str, category: Category) -> Player {
    let file = fixture(name).join("other-games").join(file_name);
    let bytes = fs::read(file).unwrap();
    let disk = disk_with(name);
    disk.state().files.insert(folders().game(category), bytes);
    resumed(disk, category)
}

/// How far an unfinished game has got.
#[derive(Debug, PartialEq)]
struct Outline {
    steps: usize,
    can_redo: bool,
    millis: u128,
}

impl Outline {
    fn new(steps: usize, millis: u128) -> Self {
        Self {
            steps,
            can_redo: false,
            millis,
        }
    }

    fn with_redo(self) -> Self {
        Self {
            can_redo: true,
            ..self
        }
    }
}

fn outlines_of(name: &str) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for saved in open(name).games.values() {
        outlines.push(Outline {
            steps: saved.game.history().steps().len(),
            can_redo: saved.game.can_redo(),
            millis: saved.game.time().as_millis(),
        });
    }
    outlines
}

fn game_of(name: &str, category: Category) -> Game {
    open(name).games.remove(&category).unwrap().game
}

/// The first row of a table of times.
#[derive(Debug, PartialEq)]
struct BestTime {
    millis: u128,
    helped: bool,
}

fn best_times(records: &Records) -> Vec<BestTime> {
    let mut best = Vec::new();
    for (_, times) in &records.tables {
        best.push(BestTime {
            millis: times[0].time.as_millis(),
            helped: times[0].helped,
        });
    }
    best
}

#[test]
fn each_time_in_a_table_has_its_replay() {
    for name in ["format-1", "release-1.0.0", "format-2", "format-3"] {
        let store = Store::on(disk_with(name), folders());
        let tables = open(name).records.tables;
        assert!(!tables.is_empty(), "{name}");
        for row in tables.iter().flat_map(|(_, times)| times) {
            let replay = store.load_replay(row.id).unwrap();
            assert_eq!(replay.finish(), Some(Finish::Won), "{name}");
            assert_eq!(replay.time(), row.time, "{name}");
            assert_eq!(replay.help().any(), row.helped, "{name}");
        }
    }
}

#[test]
fn format_1_keeps_its_settings() {
    let settings = open("format-1").settings;
    assert_eq!(settings.theme, ThemeChoice::Dark);
    assert_eq!(settings.shape.as_deref(), Some("heart"));
    assert_eq!(settings.language.as_deref(), Some("zh-CN"));
    assert_eq!(settings.copies, 6);
    assert_eq!(settings.volume, 55);
    assert_eq!(settings.music, 10);
    assert_eq!(settings.arcade_size.cols(), 14);
    assert!(settings.countdown);
    assert!(settings.muted);
    assert!(settings.reduced_motion);
    assert!(settings.coach);
}

#[test]
fn format_1_keeps_its_records() {
    let records = open("format-1").records;
    let expected = [
        BestTime {
            millis: 723,
            helped: false,
        },
        BestTime {
            millis: 1840,
            helped: false,
        },
        BestTime {
            millis: 244_892,
            helped: true,
        },
    ];
    assert_eq!(best_times(&records), expected);
    assert_eq!(records.open_level(), 3);
    assert_eq!(records.scores("12x7".parse().unwrap())[0].points, 54_090);
    assert_eq!(records.daily_streak(jiff::civil::date(2026, 12, 26)), 1);
    assert_eq!(records.tallies[&Category::Journey].games, 4);
    assert!(records.taught);
    assert_eq!(records.pace().count(), 1);
}

#[test]
fn format_1_keeps_its_games() {
    let expected = [
        Outline::new(4, 30_746).with_redo(),
        Outline::new(1, 20),
        Outline::new(3, 167),
        Outline::new(2, 15_149),
    ];
    assert_eq!(outlines_of("format-1"), expected);
}

#[test]
fn format_1_keeps_its_arcade_run() {
    let run = game_of("format-1", Category::Arcade);
    assert_eq!(run.score(), Some(4425));
    assert_eq!(run.lives_left(), Some(5));
    assert_eq!(run.hints_left(), Some(4));
}

#[test]
fn format_1_keeps_its_own_skin() {
    let skin = skin_of("format-1");
    assert_eq!(skin.face_count(), 1);
    assert_eq!(skin.recordings.cues.len(), 1);
    assert_eq!(library(&folders_of("format-1")).list()[0].title, "Mine");
}

#[test]
fn format_1_keeps_its_own_shape() {
    assert_eq!(own_boards_of("format-1")[0].layout.slots.len(), 4);
}

#[test]
fn format_1_of_the_window_opens() {
    let store = Store::new(folders_of("window-format-1"));
    let placement = store.load_placement().unwrap();
    assert_eq!(placement.size, (2400.0, 1300.0));
    assert_eq!(placement.monitor, (2560.0, 1440.0));
    assert!(!placement.is_maximized);
    assert!(!placement.is_full_screen);
}

#[test]
fn release_1_0_0_keeps_its_settings() {
    assert_eq!(open("release-1.0.0").settings.volume, 45);
}

#[test]
fn release_1_0_0_keeps_its_records() {
    let records = open("release-1.0.0").records;
    assert_eq!(records.tables.len(), 3);
    assert_eq!(records.stars_in(1..=60), 5);
    assert_eq!(records.daily.len(), 1);
}

#[test]
fn release_1_0_0_keeps_its_games() {
    let expected = [
        Outline::new(5, 82_261).with_redo(),
        Outline::new(5, 82_258).with_redo(),
        Outline::new(7, 7_131),
        Outline::new(5, 82_230).with_redo(),
    ];
    assert_eq!(outlines_of("release-1.0.0"), expected);
}

#[test]
fn release_1_0_0_keeps_the_pauses_between_moves() {
    let game = game_of("release-1.0.0", Category::Journey);
    let steps = game.history().steps();
    let pauses: Vec<_> = steps.iter().map(|step| step.pause.as_millis()).collect();
    assert_eq!(pauses, [73, 150, 494, 467, 1178]);
}

#[test]
fn release_1_0_0_keeps_the_help_that_a_game_had() {
    let expected = Help {
        hints: 1,
        shuffles: 2,
        advised: false,
    };
    assert_eq!(game_of("release-1.0.0", Category::Journey).help(), expected);
}

#[test]
fn release_1_0_0_keeps_its_arcade_run() {
    let run = game_of("release-1.0.0", Category::Arcade);
    assert_eq!(run.score(), Some(4485));
    assert_eq!(run.lives_left(), Some(4));
    assert_eq!(run.hints_left(), Some(3));
    assert_eq!(run.chain(), 3);
    assert_eq!(run.time_left().unwrap().as_millis(), 142_800 + 5221 - 7131);
}

#[test]
fn release_1_0_0_keeps_which_game_is_a_retry() {
    assert!(game_of("release-1.0.0", Category::Daily).is_retry);
    assert!(!game_of("release-1.0.0", Category::Journey).is_retry);
}

#[test]
fn release_1_0_0_keeps_its_own_skin() {
    assert_eq!(skin_of("release-1.0.0").face_count(), 3);
}

#[test]
fn release_1_0_0_keeps_its_own_shape_chosen() {
    let chosen = open("release-1.0.0").settings.shape.unwrap();
    assert_eq!(own_boards_of("release-1.0.0")[0].id, chosen);
}

#[test]
fn release_1_0_0_keeps_a_game_in_overtime() {
    let player = resumed_from("release-1.0.0", "overtime.json", Category::Free);
    assert!(player.game().is_overtime());
    assert_eq!(player.game().time().as_millis(), 62_670);
}

#[test]
fn release_1_0_0_keeps_a_run_between_two_levels() {
    let mut player = resumed_from("release-1.0.0", "arcade-cleared.json", Category::Arcade);
    player.choose("next-level");
    let run = player.game();
    assert_eq!(run.score(), Some(4365));
    assert_eq!(run.lives_left(), Some(5));
    assert_eq!(run.hints_left(), Some(4));
}

#[test]
fn a_migrated_game_is_saved_in_the_latest_format() {
    for category in CATEGORIES_OF_1_0_0 {
        let mut player = resumed(disk_with("release-1.0.0"), category);
        player.key(Key::Redo);
        let bytes = player.disk.state().files[&folders().game(category)].clone();
        assert!(bytes.starts_with(br#"{"version":5,"#), "{category:?}");
        assert_eq!(player.relaunched().game(), player.game());
    }
}

#[test]
fn a_migrated_game_can_be_won() {
    for category in CATEGORIES_OF_1_0_0 {
        let mut player = resumed(disk_with("release-1.0.0"), category);
        player.key(Key::Redo);
        player.win_in(1.0);
        assert!(player.board().is_won(), "{category:?}");
    }
}

#[test]
fn format_2_keeps_its_records() {
    assert_eq!(open("format-2").records.timed_games().count(), 4);
}

#[test]
fn format_2_keeps_its_games() {
    let expected = [
        Outline::new(2, 1_921).with_redo(),
        Outline::new(1, 15_728),
        Outline::new(12, 9_683),
        Outline::new(4, 46_626),
    ];
    assert_eq!(outlines_of("format-2"), expected);
    assert!(game_of("format-2", Category::Journey).help().advised);
    assert!(game_of("format-2", Category::Daily).is_retry);
}

#[test]
fn format_2_keeps_its_arcade_run() {
    let run = game_of("format-2", Category::Arcade);
    assert!(run.score().is_some());
    assert_eq!(run.lives_left(), Some(3));
    assert_eq!(run.hints_left(), Some(2));
}

#[test]
fn format_3_keeps_its_settings() {
    let settings = open("format-3").settings;
    assert_eq!(settings.special, Some(Mechanic::Push));
    assert_eq!(settings.player_name, "小明");
    assert_eq!(settings.seats, line_up::against_rivals(3));
    assert!(settings.flowers_match);
    assert!(settings.large_text);
}

#[test]
fn format_3_keeps_its_records() {
    let records = open("format-3").records;
    assert_eq!(records.ladder, 1);
    assert_eq!(records.stars[&101], 3);
    assert_eq!(records.tallies[&Category::Versus].wins, 1);
    let expected = [
        BestTime {
            millis: 7_000,
            helped: false,
        },
        BestTime {
            millis: 50_000,
            helped: true,
        },
    ];
    assert_eq!(best_times(&records), expected);
}

#[test]
fn format_3_keeps_its_games() {
    let expected = [
        Outline::new(3, 6_000),
        Outline::new(3, 4_000).with_redo(),
        Outline::new(2, 1_000),
    ];
    assert_eq!(outlines_of("format-3"), expected);
}

#[test]
fn format_3_keeps_a_push() {
    let game = game_of("format-3", Category::Free);
    let mut moves = game.history().steps().iter().filter_map(|step| step.play);
    assert!(moves.any(|play| play.push.is_some()));
}

#[test]
fn format_3_keeps_its_match() {
    let game = open("format-3").versus.unwrap().game;
    let pairs_left_at = |seat| game.seat(seat).board().pairs_left();
    let pairs_left: Vec<_> = game.seat_ids().map(pairs_left_at).collect();
    assert_eq!(pairs_left, [10, 28, 25, 28]);
    assert_eq!(game.time().as_millis(), 30_000);
}

#[test]
fn format_3_keeps_its_draft() {
    let expected = "name: 门\nformat: 2\nshift: down\n1+ice 1 ? ?\n# +crate 2+fuse3 2\n";
    assert_eq!(open("format-3").draft.unwrap().text(), expected);
}

#[test]
fn format_3_keeps_its_own_puzzle() {
    let expected = crate::board("format: 2\n1 1+ice 2 2\n# # 3 3");
    assert_eq!(own_boards_of("format-3")[0].layout.board, expected);
}

#[test]
fn format_3_keeps_a_race() {
    let player = resumed_from("format-3", "race.json", Category::Free);
    let ghost = player.game().presentation().ghost().unwrap();
    assert_eq!(ghost.name.as_deref(), Some("Mei"));
    assert_eq!(ghost.game.time().as_millis(), 869);
}

#[test]
fn format_3_keeps_a_game_on_a_puzzle() {
    let player = resumed_from("format-3", "puzzle.json", Category::Free);
    assert!(matches!(player.game().ranking(), Some(Ranking::Puzzle(_))));
    assert_eq!(player.game().pairs_taken(), 1);
}

#[test]
fn format_3_keeps_a_level_with_no_time_limit() {
    let player = resumed_from("format-3", "untimed.json", Category::Journey);
    assert_eq!(player.game().rules().level(), Some(111));
    assert_eq!(player.game().limit(), None);
    assert_eq!(player.seconds(), 900);
}

#[test]
fn records_format_3_keeps_the_rating() {
    let records = open("records-format-3").records;
    let history: Vec<_> = records.versus.history.iter().map(|on| on.points).collect();
    assert_eq!(history, [2200, 2318, 2198, 2198]);
    assert_eq!(records.rating().whole_points(), 2198);
    assert_eq!(records.versus.best_points, 2318);
}

#[test]
fn records_format_3_keeps_the_record_against_each_opponent() {
    let versus = open("records-format-3").records.versus;
    let against_dragon = versus.against(&Opponent::Rival(7));
    assert_eq!((against_dragon.wins, against_dragon.losses), (1, 1));
    assert_eq!(versus.opponents.len(), 6);
}

#[test]
fn the_setup_of_a_match_is_kept_in_the_settings() {
    let settings = open("records-format-3").settings;
    assert_eq!(settings.contest, line_up::Contest::Teams);
    assert_eq!(settings.rounds, 5);
    assert_eq!(settings.map_of_round(1), "waterfall");
    assert_eq!(settings.seats[1].to_string(), "rival-3 team-2 start-20");
}

#[test]
fn format_1_of_the_way_back_into_a_room_opens() {
    let ticket = open("room-format-1").ticket.unwrap();
    assert_eq!(ticket.address.host.0, [7; 32]);
    assert_eq!(
        ticket.address.relay.to_string(),
        "https://relay.example.org/"
    );
    assert_eq!(ticket.secret.unwrap().0, *b"sesame");
    assert_eq!(ticket.token.0, [9; 16]);
    assert!(ticket.is_fresh(1_798_700_040));
    assert!(!ticket.is_fresh(1_798_790_000));
}

#[test]
fn records_format_4_keeps_the_puzzles() {
    let puzzles = open("records-format-4").records.puzzles;
    assert_eq!(puzzles.rating().whole_points(), 1080);
    assert_eq!((puzzles.tries(), puzzles.history.len()), (5, 6));
    assert_eq!(puzzles.missed[0].due, jiff::civil::date(2027, 1, 3));
    assert_eq!(puzzles.mistakes[0].board.pairs_left(), 4);
    assert_eq!((puzzles.best_streak, puzzles.best_storm), (1, 2));
    assert_eq!(puzzles.daily.len(), 1);
}

/// Its files have the formats of 2.0.0, and its levels are those that 2.0.0 had.
const SIXTY_LEVELS: &str = "sixty-levels";

#[test]
fn sixty_cleared_levels_keep_their_stars_and_all_that_they_opened() {
    let records = open(SIXTY_LEVELS).records;
    assert_eq!(records.stars, (1..=60).map(|level| (level, 3)).collect());
    let open: Vec<u8> = (1..=130)
        .filter(|&level| levels::level(level).is_some() && records.is_open(level))
        .collect();
    let expected: Vec<u8> = (1..=61).chain([101, 106, 111, 116, 121, 126]).collect();
    assert_eq!(open, expected);
}

#[test]
fn the_times_of_a_revised_level_are_kept_as_those_of_its_earlier_board() {
    let disk = disk_with(SIXTY_LEVELS);
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    let before = player.records().clone();
    for level in 1..=60 {
        let earlier = before.times(&Ranking::EarlierLevel(level)).len();
        let present = before.times(&Ranking::Level(level)).len();
        let expected = if levels::is_revised(level) {
            (1, 0)
        } else {
            (0, 1)
        };
        assert_eq!((earlier, present), expected, "level {level}");
    }

    // Its new board has ice, which this player has never met.
    player.start_level(4);
    assert!(matches!(player.game().mode(), Mode::MechanicLesson(_)));
    player.send(play::Message::Skip);
    player.send(Action::Confirm);
    player.win_in(100.0);
    let after = player.saved().records;
    let earlier = Ranking::EarlierLevel(4);
    assert_eq!(after.times(&earlier), before.times(&earlier));
    assert_eq!(after.times(&Ranking::Level(4)).len(), 1);
    assert_eq!(after.stars[&4], 3);
}

#[test]
fn a_game_on_an_earlier_board_goes_on_by_its_own_clock() {
    let mut player = resumed(disk_with(SIXTY_LEVELS), Category::Journey);
    assert_eq!(player.game().limit().unwrap().as_secs(), 75);
    assert_eq!(player.game().pairs_taken(), 7);
    player.take_any();
    assert_eq!(player.relaunched().game(), player.game());
    player.win_in(1.0);
    assert_eq!(player.records().stars[&61], 3);
    assert_eq!(player.records().times(&Ranking::EarlierLevel(61)).len(), 1);
    assert_eq!(player.records().times(&Ranking::Level(61)), []);
}

#[test]
fn records_format_5_keeps_seals_deeds_and_expeditions() {
    let records = open("format-4").records;
    assert!(records.seals.contains(&1) && !records.seals.contains(&2));
    assert_eq!(records.deeds.longest_chain, 59);
    assert_eq!(records.times(&Ranking::Level(4)).len(), 1);
    assert_eq!(records.expeditions.open_rank(), 2);
    assert_eq!(
        records.expeditions.weeks[&jiff::civil::date(2026, 12, 28)].boards_cleared,
        8
    );
}

#[test]
fn format_4_keeps_an_expedition_and_a_revised_level() {
    let run = game_of("format-4", Category::Expedition);
    assert_eq!(run.presentation().charms().len(), 2);
    assert_eq!(run.pairs_taken(), 6);
    let level = game_of("format-4", Category::Journey);
    assert_eq!(level.ranking(), Some(Ranking::Level(4)));
    assert_eq!(level.pairs_taken(), 3);
}
