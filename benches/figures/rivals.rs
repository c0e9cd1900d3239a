//! Each rival of the ladder against the one below it.

use lianliankan::versus::{Action, Match, rivals};
use std::time::Duration;

const MATCHES: u64 = 1000;

pub fn ladder() {
    for (rank, has_props) in
        (1..rivals::LADDER.len() as u8).flat_map(|rank| [(rank, false), (rank, true)])
    {
        let (mut wins, mut seconds, mut pairs) = (0, 0.0, [0; 2]);
        for seed in 0..MATCHES {
            let mut game = Match::new(rivals::setup(rank, 1, has_props, seed)).expect("a deal");
            rivals::play_until(&mut game, Duration::from_secs(3600), Some(rank - 1));
            (wins, seconds) = (
                wins + u64::from(game.winner() == Some(1)),
                seconds + game.time().as_secs_f64(),
            );
            game.log()
                .iter()
                .filter(|entry| matches!(entry.action, Action::Take(_)))
                .for_each(|entry| pairs[entry.seat] += 1);
        }
        let [below, own] = pairs.map(|pairs: u32| seconds / f64::from(pairs));
        let (name, props) = (
            rivals::of_rank(rank).name(),
            if has_props { "with props" } else { "no props" },
        );
        println!(
            "{name}, {props}: wins {:.1} %, {own:.2} s a pair against {below:.2}, {:.0} s a match",
            100.0 * wins as f64 / MATCHES as f64,
            seconds / MATCHES as f64
        );
    }
}
