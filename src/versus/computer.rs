//! How computers play. Each sees only its own seat, and makes the same timed actions as a person.
//!
//! A computer keeps no state: its plan follows from the match. So a resumed match goes on as it would
//! have.

use super::rivals::{self, Rival};
use super::{Action, Match, Prop, Refusal, Seat, SeatEvent, SeatId};
use crate::rules::{Board, Move};
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

/// How much a rival's pace varies from match to match, as the spread of its logarithm.
const FORM_SPREAD: f32 = 0.2;
/// How much its pace varies from pair to pair, in the same measure.
const PAIR_SPREAD: f32 = 0.25;
const SHORTEST_LOOK_SECONDS: f32 = 0.35;
const LONGEST_LOOK_SECONDS: f32 = 18.0;
/// The share of the usual time that it takes to find a pair that a compass points at.
const LOOK_WITH_COMPASS: f32 = 0.3;
const SECONDS_TO_USE_PROP: f32 = 0.6;
/// The time that it takes to react when a rope or a blindfold has come off.
const RECOVERY: Duration = Duration::from_millis(400);
/// How long a computer that can do nothing at all waits before it tries again.
const RETRY: Duration = Duration::from_millis(100);

/// What a computer will do and when, unless its board changes first.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub at: Duration,
    pub seat: SeatId,
    pub action: Action,
}

/// The pair that a computer has noticed.
struct Sighting {
    play: Move,
    /// How hard the pair is to see, where about 1 is usual.
    effort: f32,
}

/// The earliest plan of any computer that is in play.
pub fn next_plan(game: &Match) -> Option<Plan> {
    if game.is_over() {
        return None;
    }
    let plans = game.seat_ids().filter_map(|seat| plan_for(game, seat));
    plans.min_by_key(|plan| plan.at)
}

/// Lets the computers play, and time pass, until `to` or the end of the match.
pub fn play_until(game: &mut Match, to: Duration) -> Vec<SeatEvent> {
    let mut events = Vec::new();
    while let Some(due) = game.next_due() {
        if let Some(plan) = next_plan(game)
            && plan.at <= to
            && plan.at < due
        {
            events.extend(game.advance(plan.at));
            events.extend(carry_out(game, plan));
        } else if due <= to {
            events.extend(game.advance(due));
        } else {
            break;
        }
    }
    events.extend(game.advance(to));
    events
}

fn carry_out(game: &mut Match, plan: Plan) -> Vec<SeatEvent> {
    if let Ok(events) = act(game, plan.seat, plan.action) {
        return events;
    }
    // A compass or a bomb that can prove nothing here is refused. Then any pair will do.
    if let Some(&any_move) = game.seat(plan.seat).board().moves().first()
        && let Ok(events) = act(game, plan.seat, Action::Take(any_move))
    {
        return events;
    }
    game.advance(plan.at + RETRY)
}

fn act(game: &mut Match, seat: SeatId, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
    let numbered = game.number(seat, action).ok_or(Refusal::NotNow)?;
    game.apply(numbered)
}

/// The plan of one seat, or `None` if it is a person's, is out, or has no move.
fn plan_for(game: &Match, id: SeatId) -> Option<Plan> {
    let rival = rivals::of_rank(game.setup().seat(id).rank()?);
    let seat = game.seat(id);
    if seat.is_out {
        return None;
    }
    let seat_seed = game.setup().seed.wrapping_add(id.index() as u64 + 1);
    let form = random_factor(FORM_SPREAD, &mut Rng::seed_from_u64(seat_seed));
    // Until the seat next acts or its board changes, the same numbers give the same plan.
    let moment = seat.last_activity.as_millis() as u64 + 1;
    let mut rng = Rng::seed_from_u64(seat_seed ^ (moment << 20));

    let moves = seat.board().moves();
    let sighting = first_noticed(seat.board(), &moves, &mut rng)?;
    let look = look_time(rival, seat, sighting.effort, moves.len(), &mut rng);
    let mut seconds = (rival.pace * form * look).clamp(SHORTEST_LOOK_SECONDS, LONGEST_LOOK_SECONDS);
    let mut action = Action::Take(seat.compass_hint.unwrap_or(sighting.play));
    if let Some(prop) = choose_prop(game, id, rival, &mut rng) {
        seconds = SECONDS_TO_USE_PROP;
        action = Action::Use(prop);
    }
    let ready_at = seat.last_activity + Duration::from_millis((seconds * 1000.0) as u64);
    let at = once_free(seat, ready_at).max(game.time());
    Some(Plan {
        at,
        seat: id,
        action,
    })
}

/// Near and straight pairs are likely to catch the eye first.
fn first_noticed(board: &Board, moves: &[Move], rng: &mut Rng) -> Option<Sighting> {
    let mut first = None;
    let mut least_delay = f32::INFINITY;
    for &play in moves {
        let effort = effort_to_see(board, play);
        let delay = effort * rng.random_range(0.5..1.5_f32);
        if delay < least_delay {
            least_delay = delay;
            first = Some(Sighting { play, effort });
        }
    }
    first
}

fn effort_to_see(board: &Board, play: Move) -> f32 {
    match board.path(play) {
        Ok(path) => 0.6 + 0.04 * f32::from(path.length()) + 0.22 * f32::from(path.turns()),
        Err(_) => 1.0,
    }
}

/// How long a rival looks for its next pair, as a multiple of its pace.
///
/// The figures are fitted so that this is about 1 over a whole board of any size.
fn look_time(rival: &Rival, seat: &Seat, effort: f32, open_pairs: usize, rng: &mut Rng) -> f32 {
    let makes_mistake = rng.random::<f32>() < rival.mistakes;
    if seat.compass_hint.is_some() {
        return LOOK_WITH_COMPASS;
    }
    // The fewer of the pairs are open, the longer it takes to find one.
    let pairs_for_each_open = seat.board().pairs_left() as f32 / open_pairs as f32;
    let crowding = (pairs_for_each_open / 4.0).sqrt().clamp(0.4, 2.0);
    // A larger board is more crowded throughout, which the rival's pace allows for.
    let usual_crowding = (seat.first_board().pairs_left() as f32 / 30.0).powf(0.79) / 1.15;
    let steps_made = seat.game.log().len() as f32;
    let burst = 1.0 + rival.bursts * (steps_made * 0.7).sin();
    let tries = if makes_mistake { 2.0 } else { 1.0 };
    let usual_tries = 1.0 + rival.mistakes;
    effort * crowding / usual_crowding
        * burst
        * (tries / usual_tries)
        * random_factor(PAIR_SPREAD, rng)
}

/// One of the seat's props that would work, if the rival feels like using it.
fn choose_prop(game: &Match, id: SeatId, rival: &Rival, rng: &mut Rng) -> Option<Prop> {
    let mut usable = Prop::ALL.to_vec();
    usable.retain(|&prop| game.target_of(id, prop).is_ok());
    let prop = *usable.choose(rng)?;
    let feels_like_it = rng.random::<f32>() < rival.mischief;
    feels_like_it.then_some(prop)
}

/// Puts a time off until no rope or blindfold holds the seat.
fn once_free(seat: &Seat, time: Duration) -> Duration {
    for prop in [Prop::Rope, Prop::Blindfold] {
        if let Some(ends_at) = seat.attack_ends_at(prop, time) {
            return ends_at + RECOVERY;
        }
    }
    time
}

/// A factor near 1, whose logarithm is roughly normal with this spread.
fn random_factor(spread: f32, rng: &mut Rng) -> f32 {
    let sum_of_three: f32 = rng.random::<[f32; 3]>().iter().sum();
    let roughly_normal = 2.0 * (sum_of_three - 1.5);
    (spread * roughly_normal).exp()
}
