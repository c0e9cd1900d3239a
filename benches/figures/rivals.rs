//! Each rival against the one below it.

use lianliankan::game::line_up::RIVAL_COUNT;
use lianliankan::versus::{Driver, Match, SeatId, arrange, computer, rivals};
use std::time::Duration;

const MATCHES: u64 = 1000;
/// Longer than any match.
const FOR_EVER: Duration = Duration::from_secs(3600);
const WEAKER: SeatId = SeatId(0);
const STRONGER: SeatId = SeatId(1);

pub fn ladder() {
    for rank in 1..RIVAL_COUNT {
        for has_props in [false, true] {
            print_figures(rank, has_props);
        }
    }
}

/// A finished match of a rival against the one below it, who sits where the player would.
fn play_match(rank: u8, has_props: bool, seed: u64) -> Match {
    let mut setup = arrange::on_ladder(rank, has_props, seed);
    setup.seats[WEAKER.index()].driver = Driver::Computer { rank: rank - 1 };
    let mut game = Match::new(setup).expect("a deal");
    computer::play_until(&mut game, FOR_EVER);
    game
}

fn print_figures(rank: u8, has_props: bool) {
    let mut wins: u32 = 0;
    let mut seconds = 0.0;
    let mut pairs_of_stronger = 0;
    let mut pairs_of_weaker = 0;
    for seed in 0..MATCHES {
        let game = play_match(rank, has_props, u64::from(rank) * MATCHES + seed);
        if game.has_won(STRONGER) {
            wins += 1;
        }
        seconds += game.time().as_secs_f64();
        pairs_of_stronger += u32::from(game.seat(STRONGER).pairs_taken);
        pairs_of_weaker += u32::from(game.seat(WEAKER).pairs_taken);
    }
    let name = rivals::of_rank(rank).name();
    let props = if has_props { "with props" } else { "no props" };
    println!(
        "{name}, {props}: wins {:.1} %, {:.2} s a pair against {:.2}, {:.0} s a match",
        100.0 * f64::from(wins) / MATCHES as f64,
        seconds / f64::from(pairs_of_stronger),
        seconds / f64::from(pairs_of_weaker),
        seconds / MATCHES as f64
    );
}
