//! Prints the figures in `docs/`. `cargo bench --bench figures -- NAME…` runs only those named.

mod deals;
mod expedition;
mod frames;
mod keen_player;
mod large_special;
mod levels;
mod longevity;
mod measure;
mod puzzles;
mod rivals;
mod solver;
mod undecided;

// The tests' helpers, of which only a part is needed here.
#[path = "../../tests/game/puzzles/careless.rs"]
mod careless;
#[allow(dead_code)]
#[path = "../../tests/game/disk.rs"]
mod disk;
#[allow(dead_code)]
#[path = "../../tests/game/monkey.rs"]
mod monkey;
#[allow(dead_code)]
#[path = "../../tests/game/player.rs"]
mod player;
#[path = "../../tests/game/screen.rs"]
mod screen;
#[allow(dead_code)]
#[path = "../../tests/game/rooms/two_friends.rs"]
mod two_friends;
#[allow(dead_code)]
#[path = "../../tests/game/rooms/wires.rs"]
mod wires;

// A program of its own, which is named here only so that it is formatted and linted.
#[allow(dead_code)]
#[path = "../peers/baseline.rs"]
mod baseline;

/// The name of each group of figures, and the function that prints it.
const FIGURES: [(&str, fn()); 14] = [
    ("solver", solver::beside_the_baseline),
    ("samples", solver::more_samples_under_down),
    ("undecided", undecided::by_rule),
    ("special", large_special::figures),
    ("grades", deals::grades),
    ("deals", deals::times),
    ("levels", levels::figures),
    ("expedition", expedition::figures),
    ("rivals", rivals::ladder),
    ("puzzles", puzzles::figures),
    ("frames", frames::times),
    ("memory", longevity::memory),
    ("start", keen_player::start_up),
    ("soak", longevity::soak),
];

fn main() {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    // Cargo adds options of its own.
    wanted.retain(|argument| !argument.starts_with('-'));
    for (name, print) in FIGURES {
        if wanted.is_empty() || wanted.iter().any(|argument| argument == name) {
            println!("\n== {name}");
            print();
        }
    }
}
