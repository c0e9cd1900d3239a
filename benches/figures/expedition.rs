//! Expeditions, played by the model: how often each rank is won, and how the charms compare.

use lianliankan::game::expedition::simulation::ModelPlayer;
use lianliankan::game::expedition::{HIGHEST_RANK, Rank, Run};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const RUNS: u64 = 100;
const SLOWNESSES: [f64; 4] = [1.6, 1.3, 1.0, 0.75];
/// At this rank a model that takes 1.3 times par wins some runs and loses some, so a choice can matter.
const RANK_FOR_CHARMS: u8 = 7;
const TRIALS: u64 = 6;

pub fn figures() {
    for number in 1..=HIGHEST_RANK {
        print!("rank {number}:");
        for slowness in SLOWNESSES {
            print_wins(ModelPlayer { slowness }, Rank::nearest(number));
        }
        println!();
    }
    let player = ModelPlayer { slowness: 1.3 };
    let scores = player.score_charms(Rank::nearest(RANK_FOR_CHARMS), 2 * RUNS, TRIALS);
    for (charm, score) in scores.expect("deals") {
        println!(
            "{charm}: best in {} % of {} offers",
            100 * score.best / score.offered,
            score.offered
        );
    }
}

fn print_wins(player: ModelPlayer, rank: Rank) {
    let mut minutes = Vec::new();
    for seed in 0..RUNS {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let ending = player
            .play_out(Run::new(seed, rank), &mut rng)
            .expect("deals");
        if ending.is_won {
            minutes.push(ending.time.as_secs_f64() / 60.0);
        }
    }
    let mean = minutes.iter().sum::<f64>() / minutes.len().max(1) as f64;
    print!("  {} of {RUNS} in {mean:.0} min", minutes.len());
}
