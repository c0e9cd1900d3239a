//! Puzzles: the library and its miner, deadlocks, and solving them on screen.

mod careless;
mod courses;
mod deadlocks;
mod library;
pub mod solving;
