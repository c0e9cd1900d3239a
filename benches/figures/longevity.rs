//! Whether the game grows with use: memory over many games, and start-up after many years.

use crate::measure::{Times, memory_in_use, timed};
use crate::monkey;
use crate::player::Player;
use crate::screen::FrameBuffer;
use jiff::civil::Date;
use lianliankan::game::{Category, Change, ModeResult, Outcome, PRESETS};
use lianliankan::platform::skins;
use lianliankan::rules::Shift;
use lianliankan::store::{Folders, Save, Store};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// Plays boards of changing size, rule and skin, and prints the memory in use now and then.
pub fn memory() {
    const SIZES_PLAYED: usize = 7;
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, 1.0);
    for game in 1..=1000 {
        player.set(|settings| {
            settings.size = PRESETS[game % SIZES_PLAYED];
            settings.shift = Shift::ALL[game % Shift::ALL.len()];
            settings.skin = skins::BUILT_IN[game % skins::BUILT_IN.len()].into();
        });
        win_a_game(&mut player, &mut screen);
        player.effects.clear();
        if [100, 250, 500, 750, 1000].contains(&game) {
            println!("after {game} games: {:.1} MiB", memory_in_use());
        }
    }
}

/// Wins a game of Free play, and draws its start, its middle and its end.
fn win_a_game(player: &mut Player, screen: &mut FrameBuffer) {
    const MOVES_A_FRAME: usize = 24;
    player.start_free();
    for (index, play) in player.solution().into_iter().enumerate() {
        player.take(play);
        player.wait(0.1);
        if index % MOVES_A_FRAME == 0 {
            screen.draw(&player.app);
        }
    }
    player.wait(1.0);
    screen.draw(&player.app);
}

/// Prints how long the saved files take to load, when they are new and after ten years.
pub fn start_up() {
    for years in [0, 10] {
        let store = store_after(years);
        let mut times = Times::default();
        for _ in 0..31 {
            times.measure(|| store.open());
        }
        println!(
            "{years} years of daily records: loaded in {:.1} ms",
            times.median()
        );
    }
}

/// The real files of a player who has won every daily board for so many years.
fn store_after(years: usize) -> Store {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let home = scratch.join(format!("years-{years}/lianliankan"));
    if home.exists() {
        fs::remove_dir_all(&home).expect("the files of an earlier run");
    }
    let store = Store::new(Folders::within(&home));
    let (_, mut writer) = store.open();
    let day_count = years * 365;
    let days = jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1));
    for (id, date) in (0..).zip(days.take(day_count)) {
        writer.add(Save::Change(Change::Ended(daily_win(id, date)), None));
    }
    writer.write();
    let (saved, _) = store.open();
    assert_eq!(saved.records.daily.len(), day_count);
    store
}

fn daily_win(id: u64, date: Date) -> Outcome {
    Outcome {
        id,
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

/// Sends ten million random messages, as twenty players who start from nothing. A panic is the failure.
pub fn soak() {
    const PLAYERS: u64 = 20;
    const MESSAGES_EACH: u64 = 500_000;
    const FIRST_SEED: u64 = 100;
    let mut games = 0;
    let run = timed(|| {
        for seed in FIRST_SEED..FIRST_SEED + PLAYERS {
            let player = monkey::run(seed, MESSAGES_EACH).player;
            for tally in player.records().tallies.values() {
                games += tally.games;
            }
        }
    });
    println!(
        "{} messages and {games} games in {:.0} s, with no panic",
        PLAYERS * MESSAGES_EACH,
        run.millis / 1000.0
    );
}
