//! Mines puzzles and prints them. With no arguments, they are the game's own:
//!
//! ```sh
//! cargo run --release --example mine | gzip -9n > resources/puzzles.txt.gz
//! ```

use clap::Parser;
use lianliankan::puzzles::{library, miner};

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = miner::SEED)]
    seed: u64,
    /// How many deals to play out
    #[arg(long, default_value_t = miner::DEALS)]
    deals: u64,
}

fn main() {
    let Arguments { seed, deals } = Arguments::parse();
    let puzzles = miner::mine(seed, deals);
    let texts: Vec<String> = puzzles.iter().map(ToString::to_string).collect();
    print!("{}", texts.join(library::DIVIDER));
}
