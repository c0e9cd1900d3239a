//! Whether the game grows with use: memory over many games, and start-up after many years.

use crate::player::Player;
use crate::screen::FrameBuffer;
use crate::{monkey, percentile, timed};
use lianliankan::game::{Category, Change, ModeResult, Outcome, PRESETS};
use lianliankan::platform::skins;
use lianliankan::rules::Shift;
use lianliankan::store::{Folders, Save, Store};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// A figure of this process, by its name in Linux.
pub fn mebibytes(name: &str) -> Option<f64> {
    let status: String = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status
        .split_once(name)?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes / 1024.0)
}

/// Plays boards of changing size, rule and skin, drawing the start, the middle and the win of each.
pub fn memory() {
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, 1.0);
    for game in 1..=1000 {
        player.set(|settings| {
            (settings.size, settings.shift) = (PRESETS[game % 7], Shift::ALL[game % 13]);
            settings.skin = skins::BUILT_IN[game % skins::BUILT_IN.len()].into();
        });
        player.start_free();
        for (nth, pair) in player.solution().into_iter().enumerate() {
            player.take(pair);
            player.wait(0.1);
            if nth % 24 == 0 {
                screen.draw(&player.app);
            }
        }
        player.wait(1.0);
        screen.draw(&player.app);
        player.effects.clear();
        if [100, 250, 500, 750, 1000].contains(&game) {
            println!(
                "after {game} games: {:.1} MiB",
                mebibytes("VmRSS:").unwrap_or(f64::NAN)
            );
        }
    }
}

pub fn start_up() {
    for years in [0, 10] {
        let home =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("years-{years}/lianliankan"));
        _ = fs::remove_dir_all(&home);
        let store = Store::new(Folders::within(&home));
        let mut writer = store.open().1;
        let days = jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1));
        for (date, id) in days.take(years * 365).zip(0..) {
            let (time, mode_result) = (
                Duration::from_secs(200),
                Some(ModeResult::Daily {
                    date,
                    late: false,
                    retry: false,
                }),
            );
            let outcome = Outcome {
                id,
                category: Category::Daily,
                won: true,
                date,
                time,
                pairs: 60,
                helped: false,
                ranking: None,
                mode_result,
            };
            writer.add(Save::Change(Change::Ended(outcome), None));
        }
        writer.write();
        assert_eq!(store.open().0.records.daily.len(), years * 365);
        let mut times: Vec<f64> = (0..31).map(|_| timed(|| store.open()).0).collect();
        println!(
            "{years} years of daily records: loaded in {:.1} ms",
            percentile(&mut times, 50)
        );
    }
}

/// Ten million random messages, as twenty players who start from nothing. A panic is the failure.
pub fn soak() {
    const MESSAGES: u64 = 500_000;
    let (millis, games) = timed(|| {
        let games_of = |seed: u64| -> u32 {
            monkey::run(seed, MESSAGES)
                .0
                .records()
                .tallies
                .values()
                .map(|tally| tally.games)
                .sum()
        };
        (100..120).map(games_of).sum::<u32>()
    });
    println!(
        "{} messages and {games} games in {:.0} s, with no panic",
        20 * MESSAGES,
        millis / 1000.0
    );
}
