//! The saved files of a keen player, after one year and after ten, and how long they take to load.
//!
//! Each day has its daily board, three levels and five rated puzzles, and each week a board of the player's own.
//! The files stay in `target/tmp/years-N`, for `peers/window_bench.py` to launch the game on.

use crate::measure::Times;
use crate::player::Player;
use jiff::civil::Date;
use lianliankan::game::{
    Category, Change, Game, ModeResult, Outcome, PuzzleChange, Ranking, RatedTry, Records,
};
use lianliankan::import::NamedLayout;
use lianliankan::puzzles::library;
use lianliankan::rules::{Layout, Shift, Size};
use lianliankan::store::{BoardChange, Folders, Save, Store, Writer};
use std::fs;
use std::path::Path;
use std::time::Duration;
use walkdir::WalkDir;

const LEVELS_A_DAY: u64 = 3;
const PUZZLES_A_DAY: u64 = 5;
const BOARDS_A_YEAR: usize = 52;
const MAIN_ROAD: u64 = 80;

pub fn start_up() {
    let mut player = Player::new();
    player.start_free();
    player.win_in(200.0);
    for years in [0, 1, 10] {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let home = scratch.join(format!("years-{years}/lianliankan"));
        let store = store_after(years, &home, player.game());
        let mut times = Times::default();
        for _ in 0..31 {
            times.measure(|| store.open());
        }
        let entries = WalkDir::new(&home).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file()).count();
        println!(
            "{years} years, {files} files: loaded in {:.1} ms",
            times.median()
        );
    }
}

/// Writes the files of so many years in `home`. Every replay is a copy of `game`.
fn store_after(years: usize, home: &Path, game: &Game) -> Store {
    if home.exists() {
        fs::remove_dir_all(home).expect("the files of an earlier run");
    }
    let store = Store::new(Folders::within(home));
    let (_, mut writer) = store.open();
    let day_count = years * 365;
    let dates = jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1));
    for (day, date) in (0..).zip(dates.take(day_count)) {
        play_a_day(day, date, &mut writer);
    }
    let boards = (0..years * BOARDS_A_YEAR).map(own_board).collect();
    writer.add(Save::Board(BoardChange::Add(boards)));
    writer.write();

    let (saved, _) = store.open();
    assert_eq!(saved.records.daily.len(), day_count);
    writer.add(Save::Replays(replays_for(&saved.records, game)));
    writer.write();
    store
}

/// A copy of `game` for each daily result and each row of Best times, under the id of its replay.
fn replays_for(records: &Records, game: &Game) -> Vec<Game> {
    let mut ids: Vec<u64> = Vec::new();
    for date in records.daily.keys() {
        let digits = date.strftime("%Y%m%d").to_string();
        ids.push(digits.parse().expect("a number"));
    }
    for (_, times) in &records.tables {
        ids.extend(times.iter().map(|time| time.id));
    }
    let mut replays = Vec::new();
    for id in ids {
        let mut replay = game.clone();
        replay.id = id;
        replays.push(replay);
    }
    replays
}

fn play_a_day(day: u64, date: Date, writer: &mut Writer) {
    let mut outcomes = vec![daily_win(day, date)];
    for nth in 0..LEVELS_A_DAY {
        outcomes.push(level_win(day * LEVELS_A_DAY + nth, date));
    }
    for outcome in outcomes {
        writer.add(Save::Change(Change::Ended(outcome), None));
    }
    for nth in 0..PUZZLES_A_DAY {
        let tried = PuzzleChange::Rated(rated_try(day * PUZZLES_A_DAY + nth, date));
        writer.add(Save::Change(Change::Puzzle(Box::new(tried)), None));
    }
}

fn daily_win(day: u64, date: Date) -> Outcome {
    Outcome {
        id: (1 << 32) + day,
        category: Category::Daily,
        won: true,
        date,
        time: Duration::from_secs(200),
        pairs: 60,
        helped: false,
        ranking: None,
        mode_result: Some(ModeResult::Daily {
            date,
            late: false,
            retry: false,
        }),
    }
}

fn level_win(count: u64, date: Date) -> Outcome {
    let level = (1 + count % MAIN_ROAD) as u8;
    Outcome {
        id: (2 << 32) + count,
        category: Category::Journey,
        ranking: Some(Ranking::Level(level)),
        mode_result: Some(ModeResult::Stars {
            level,
            stars: 3,
            has_seal: false,
        }),
        ..daily_win(0, date)
    }
}

fn rated_try(count: u64, date: Date) -> RatedTry {
    let number = count as usize % library::all().len();
    RatedTry {
        id: (3 << 32) + count,
        number: number as u16,
        puzzle: library::all()[number].puzzle().expect("a puzzle"),
        date,
        is_solved: !count.is_multiple_of(3),
    }
}

fn own_board(number: usize) -> NamedLayout {
    NamedLayout {
        name: format!("Board {number}"),
        layout: Layout::rectangle(Size::clamped(18, 8), Shift::None),
    }
}
