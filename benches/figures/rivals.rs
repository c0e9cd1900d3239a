//! Each rival of the ladder against the one below it.

use lianliankan::versus::rivals::{self, LadderChoice, TOP_RANK};
use lianliankan::versus::{Action, Driver, Match, MatchSetup, SeatId, SeatSetup, computer};
use std::time::Duration;

const MATCHES: u64 = 1000;
/// Longer than any match.
const FOR_EVER: Duration = Duration::from_secs(3600);
const WEAKER: SeatId = SeatId(0);
const STRONGER: SeatId = SeatId(1);

pub fn ladder() {
    for rank in 1..=TOP_RANK {
        for has_props in [false, true] {
            print_figures(rank, has_props);
        }
    }
}

/// A finished match of a rival against the one below it, who sits where the player would.
fn play_match(rank: u8, has_props: bool, seed: u64) -> Match {
    let choice = LadderChoice {
        has_props,
        ..LadderChoice::duel(rank)
    };
    let drivers = [
        Driver::Computer { rank: rank - 1 },
        Driver::Computer { rank },
    ];
    let setup = MatchSetup {
        seats: SeatSetup::each_for_themselves(drivers),
        ..rivals::ladder_match(choice, seed)
    };
    let mut game = Match::new(setup).expect("a deal");
    computer::play_until(&mut game, FOR_EVER);
    game
}

/// How many pairs a seat took itself, which leaves out those that a prop took for it.
fn pairs_taken(game: &Match, seat: SeatId) -> u32 {
    let mut count = 0;
    for entry in game.log() {
        if entry.numbered.seat == seat && matches!(entry.numbered.action, Action::Take(_)) {
            count += 1;
        }
    }
    count
}

fn print_figures(rank: u8, has_props: bool) {
    let mut wins: u32 = 0;
    let mut seconds = 0.0;
    let mut pairs_of_stronger = 0;
    let mut pairs_of_weaker = 0;
    for seed in 0..MATCHES {
        let game = play_match(rank, has_props, seed);
        if game.has_won(STRONGER) {
            wins += 1;
        }
        seconds += game.time().as_secs_f64();
        pairs_of_stronger += pairs_taken(&game, STRONGER);
        pairs_of_weaker += pairs_taken(&game, WEAKER);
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
