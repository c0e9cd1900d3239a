//! Which pair a computer finds, and how long it looks for it.

use crate::rules::{Board, Move};
use crate::solver::quick::Rng;
use crate::versus::rivals::Rival;
use crate::versus::{Map, Seat};
use rand::RngExt;
use std::time::Duration;

/// How much a rival's pace varies from round to round, as the spread of its logarithm.
const FORM_SPREAD: f32 = 0.2;
/// How much its pace varies from pair to pair, in the same measure.
const PAIR_SPREAD: f32 = 0.25;
const SHORTEST_LOOK_SECONDS: f32 = 0.15;
const LONGEST_LOOK_SECONDS: f32 = 18.0;

/// The pair that a computer finds.
pub struct Sighting {
    pub play: Move,
    /// How long it has looked by then.
    pub time: Duration,
}

/// A rival's form in one round: the factor by which it is slower than usual.
pub fn form(rng: &mut Rng) -> f32 {
    random_factor(FORM_SPREAD, rng)
}

/// Finds one of `moves`, unless there are none.
pub fn look(
    rival: &Rival,
    form: f32,
    map: &Map,
    seat: &Seat,
    moves: &[Move],
    rng: &mut Rng,
) -> Option<Sighting> {
    // This comes first, so that it stays the same while partners change the board.
    let luck = luck(rival, seat, rng);
    let (play, effort) = first_noticed(seat.board(), moves, rng)?;
    let seconds = rival.pace * form * luck * effort * crowding(map, seat.board(), moves.len());
    let seconds = seconds.clamp(SHORTEST_LOOK_SECONDS, LONGEST_LOOK_SECONDS);
    Some(Sighting {
        play,
        time: Duration::from_millis((seconds * 1000.0) as u64),
    })
}

/// The move that catches the eye, with the effort to see it. Near and straight ones are likely to.
fn first_noticed(board: &Board, moves: &[Move], rng: &mut Rng) -> Option<(Move, f32)> {
    let mut first = None;
    let mut least_delay = f32::INFINITY;
    for &play in moves {
        let effort = effort_to_see(board, play);
        let delay = effort * rng.random_range(0.5..1.5_f32);
        if delay < least_delay {
            least_delay = delay;
            first = Some((play, effort));
        }
    }
    first
}

/// How hard a pair is to see, where about 1 is usual.
fn effort_to_see(board: &Board, play: Move) -> f32 {
    match board.path(play) {
        Ok(path) => 0.6 + 0.04 * f32::from(path.length()) + 0.22 * f32::from(path.turns()),
        Err(_) => 1.0,
    }
}

/// How much longer the search takes because few of the pairs are open.
///
/// The figures are fitted so that, with the effort, this is about 1 over a whole map of any size.
fn crowding(map: &Map, board: &Board, open_pairs: usize) -> f32 {
    let pairs_for_each_open = board.pairs_left() as f32 / open_pairs as f32;
    let crowding = (pairs_for_each_open / 4.0).sqrt().clamp(0.4, 2.0);
    // A larger board is more crowded throughout, which the rival's pace allows for.
    let usual_crowding = (map.pairs() as f32 / 30.0).powf(0.79) / 1.15;
    crowding / usual_crowding
}

/// What bursts, mistakes and chance do to the time for one pair. It is 1 on average.
fn luck(rival: &Rival, seat: &Seat, rng: &mut Rng) -> f32 {
    let burst = 1.0 + rival.bursts * (f32::from(seat.pairs_taken) * 0.7).sin();
    let makes_mistake = rng.random::<f32>() < rival.mistakes;
    let tries = if makes_mistake { 2.0 } else { 1.0 };
    let usual_tries = 1.0 + rival.mistakes;
    burst * (tries / usual_tries) * random_factor(PAIR_SPREAD, rng)
}

/// A factor near 1, whose logarithm is roughly normal with this spread.
fn random_factor(spread: f32, rng: &mut Rng) -> f32 {
    let sum_of_three: f32 = rng.random::<[f32; 3]>().iter().sum();
    let roughly_normal = 2.0 * (sum_of_three - 1.5);
    (spread * roughly_normal).exp()
}
