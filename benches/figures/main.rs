//! Prints the figures in `docs/`. `cargo bench --bench figures -- NAME…` runs only those named.

mod deals;
#[allow(dead_code)]
#[path = "../../tests/game/disk.rs"]
mod disk;
mod frames;
mod levels;
mod longevity;
#[path = "../../tests/game/monkey.rs"]
mod monkey;
#[allow(dead_code)]
#[path = "../../tests/game/player.rs"]
mod player;
mod rivals;
#[path = "../../tests/game/screen.rs"]
mod screen;
mod solver;
mod undecided;

use std::time::Instant;

fn main() {
    let figures: [(&str, fn()); 10] = [
        ("solver", solver::beside_the_baseline),
        ("undecided", undecided::by_rule),
        ("grades", deals::grades),
        ("deals", deals::times),
        ("levels", levels::special),
        ("rivals", rivals::ladder),
        ("frames", frames::times),
        ("memory", longevity::memory),
        ("start", longevity::start_up),
        ("soak", longevity::soak),
    ];
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, print) in figures {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            print();
        }
    }
}

/// The milliseconds that some work took, and its result.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result: T = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}
