//! Whether the game grows with use: memory over many games, and start-up after many years.

use crate::player::{Player, machine};
use crate::{percentile, screen::Screen, timed};
use lianliankan::app::Start;
use lianliankan::game::{Change, Feat, Mode, Outcome, PRESETS};
use lianliankan::platform::store::{self, Save, Saver};
use lianliankan::platform::{Folders, skins};
use lianliankan::rules::Shift;
use std::{fs, path::Path, time::Duration};

fn resident_mebibytes() -> Option<f64> {
    let status: String = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

/// Plays boards of changing size, rule and skin, drawing the start, the middle and the win of each.
pub fn memory() {
    let mut player = Player::new();
    let mut screen = Screen::open(&mut player, 1);
    for game in 1..=1000 {
        player.set(|settings| {
            (settings.size, settings.shift) = (PRESETS[game % 7], Shift::ALL[game % 13]);
            settings.skin = skins::BUILT_IN[game % 4].into();
        });
        player.send(Start::Free);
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
            println!("after {game} games: {:.1} MiB", resident_mebibytes().unwrap_or(f64::NAN));
        }
    }
}

pub fn start_up() {
    for years in [0, 10] {
        let home =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("years-{years}/lianliankan"));
        _ = fs::remove_dir_all(&home);
        let folders = Folders::within(&home);
        let saver = Saver::start(folders.clone(), drop);
        let days = jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1));
        for (date, id) in days.take(years * 365).zip(0..) {
            let (time, feat) =
                (Duration::from_secs(200), Some(Feat::Daily { date, late: false, retry: false }));
            let outcome = Outcome {
                id,
                mode: Mode::Daily,
                won: true,
                date,
                time,
                pairs: 60,
                helped: false,
                ranking: None,
                feat,
            };
            saver.send(Save::Change(Change::Ended(outcome), None));
        }
        drop(saver);
        assert_eq!(store::load(&folders).records.daily.len(), years * 365);
        let mut times: Vec<f64> = (0..31)
            .map(|_| timed(|| Player::returning(store::load(&folders), machine())).0)
            .collect();
        println!(
            "{years} years of daily records: loaded and ready in {:.1} ms",
            percentile(&mut times, 50)
        );
    }
}
