//! Finds puzzles in random deals. The same seed finds the same ones, on any number of threads.

use super::Prover;
use super::choices::MOST_TILES;
use super::strip::Trap;
use super::turning::{other_images, renumbered};
use super::{Choices, Puzzle, Theme, canonical_form};
use crate::deal::{Deal, Difficulty, Request, Variety, deal};
use crate::rules::{Board, Cell, Extra, Layout, Mechanic, Shift, Size};
use crate::solver::quick::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, BTreeSet};
use std::thread;

/// The seed and the number of deals that give the game's own puzzles.
pub const SEED: u64 = 1;
pub const DEALS: u64 = 400_000;

/// Each theme keeps this many puzzles in each band of ratings, so that none crowds out the rest.
const MOST_IN_A_BAND: usize = 24;
const BAND_WIDTH: u16 = 100;
const MECHANICS: [Mechanic; 4] = [
    Mechanic::Ice,
    Mechanic::Lock,
    Mechanic::Fuse,
    Mechanic::Push,
];

/// The different puzzles in so many deals, the easiest first.
pub fn mine(seed: u64, deals: u64) -> Vec<Puzzle> {
    let mut forms = BTreeSet::new();
    let mut counts: BTreeMap<(Theme, u16), usize> = BTreeMap::new();
    let mut puzzles = Vec::new();
    for puzzle in find_in_deals(seed, deals).into_values() {
        let count = counts
            .entry((puzzle.theme, puzzle.rating / BAND_WIDTH))
            .or_default();
        if *count < MOST_IN_A_BAND && forms.insert(canonical_form(&puzzle.board)) {
            *count += 1;
            puzzles.push(puzzle);
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    puzzles
}

/// The puzzle of each deal that has one, by the deal's number.
fn find_in_deals(seed: u64, deals: u64) -> BTreeMap<u64, Puzzle> {
    let prover = Prover::brief();
    let threads = prover.limits.threads;
    let first_seed: u64 = Rng::seed_from_u64(seed).random();
    let find_share = |first: u64| {
        let mut found = Vec::new();
        for number in (first..deals).step_by(threads) {
            if let Some(puzzle) = find(first_seed.wrapping_add(number), &prover) {
                found.push((number, puzzle));
            }
        }
        found
    };
    thread::scope(|scope| {
        let shares = (0..threads as u64).map(|first| scope.spawn(move || find_share(first)));
        let shares: Vec<_> = shares.collect();
        let joined = shares.into_iter().map(|share| share.join());
        joined
            .flat_map(|found| found.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// The puzzle in the deal of one seed, if it has one. That of an earlier position is preferred.
fn find(seed: u64, prover: &Prover) -> Option<Puzzle> {
    let mut rng = Rng::seed_from_u64(seed);
    let Deal {
        mut board,
        solution,
    } = deal(&random_request(&mut rng)?).ok()?;
    // The first move brings the tiles to rest, so the board as it was dealt is passed over.
    for play in solution {
        board.take(play).ok()?;
        if let Some(puzzle) = puzzle_in(&board, prover) {
            return Some(puzzle);
        }
    }
    None
}

/// What is left of a position once it is stripped, if that is a puzzle whose obvious move loses.
fn puzzle_in(board: &Board, prover: &Prover) -> Option<Puzzle> {
    let bait = Choices::of(board, prover)?.wrong().next()?.kind;
    let Trap { board, choices, .. } = Trap::new(board.clone(), bait, prover)?.stripped(prover);
    // A missed puzzle comes back turned, so it needs an image that looks different.
    let can_be_turned = !other_images(&board).is_empty();
    if !choices.is_puzzle() || !choices.is_obvious_move_wrong() || !can_be_turned {
        return None;
    }
    Puzzle::graded(renumbered(&board), &choices, prover)
}

/// A small board under any rule. Plain still boards have the fewest traps, so they are dealt most.
fn random_request(rng: &mut Rng) -> Option<Request> {
    let size = Size::clamped(rng.random_range(4..=7), rng.random_range(4..=6));
    let any_shift = *Shift::ALL.choose(rng)?;
    let any_mechanic = MECHANICS.choose(rng).copied();
    let (shift, mechanic) = match rng.random_range(0..20) {
        0 => (Shift::None, any_mechanic),
        1 => (Shift::Down, any_mechanic),
        2 => (any_shift, any_mechanic),
        3 | 4 => (Shift::Down, None),
        5..=7 => (any_shift, None),
        _ => (Shift::None, None),
    };
    let mut layout = Layout::rectangle(size, shift);
    // A push needs room, so there the cells that are left out stay empty.
    let (most_left_out, filling) = match mechanic {
        Some(Mechanic::Push) => (size.area() / 3, Cell::Empty),
        _ => (size.area() / 5, Cell::Stone),
    };
    let left_out = rng.random_range(0..=most_left_out);
    let slots = (size.area() - left_out).min(MOST_TILES) / 2 * 2;
    layout.slots.shuffle(rng);
    for pos in layout.slots.split_off(slots) {
        layout.board.set(pos, filling);
    }
    layout.slots.sort_unstable();
    let extra = mechanic.map(|mechanic| Extra::new(mechanic, rng.random()));
    Some(Request {
        layout: layout.with_extra(extra),
        variety: Variety::Kinds(rng.random_range(slots / 4..=slots / 3)),
        difficulty: Difficulty::Normal,
        seed: rng.random(),
    })
}
