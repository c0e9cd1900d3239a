//! How computers play. Each makes the same timed actions as a person, and sees what a person would.
//!
//! A computer keeps no state: its plan follows from the match. So a resumed match goes on as it would
//! have. `looking.rs` says which pair it finds and when, and `tactics.rs` what it does with props.

mod looking;
mod tactics;

use super::rivals;
use super::{Action, Match, Prop, Refusal, Seat, SeatEvent, SeatId};
use crate::rules::{Move, Pair};
use crate::solver::quick::Rng;
use looking::Sighting;
use rand::SeedableRng;
use std::time::Duration;

/// The time that it takes to react when a rope or a blindfold has come off.
const RECOVERY: Duration = Duration::from_millis(400);
/// How long a computer that can do nothing at all waits before it tries again.
const RETRY: Duration = Duration::from_millis(100);
/// In co-op, the time from picking one tile to pressing its twin.
const SECOND_PRESS: Duration = Duration::from_millis(350);

/// What a computer will do and when, unless its board changes first.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub at: Duration,
    pub seat: SeatId,
    pub action: Action,
}

/// The earliest plan of any computer that is in play.
pub fn next_plan(game: &Match) -> Option<Plan> {
    if game.is_over() {
        return None;
    }
    let plan_of = |seat: SeatId| plan_for(game, seat, game.rank_of(seat)?);
    let plans = game.seat_ids().filter_map(plan_of);
    plans.min_by_key(|plan| plan.at)
}

/// Lets the computers play, and time pass, until `to` or the end of the round.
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

/// What the rival of a rank would do in a seat, unless that is out or has no move.
pub fn plan_for(game: &Match, id: SeatId, rank: u8) -> Option<Plan> {
    let setup = game.setup();
    let rival = rivals::of_rank(rank);
    let seat = game.seat(id);
    if seat.is_out {
        return None;
    }
    let seat_seed = setup
        .seed_of_round(setup.round())
        .wrapping_add(id.index() as u64 + 1);
    let form = looking::form(&mut Rng::seed_from_u64(seat_seed));
    // Until the seat takes a pair or its board is replaced, the same numbers give the same plan.
    let moment = seat.looking_since.as_millis() as u64 + 1;
    let mut rng = Rng::seed_from_u64(seat_seed ^ (moment << 20));

    let mut moves = seat.board().moves();
    if moves
        .iter()
        .any(|&play| kept_until(game, id, play).is_none())
    {
        moves.retain(|&play| kept_until(game, id, play).is_none());
    }
    let sighting = looking::look(rival, form, setup.map(), seat, &moves, &mut rng)?;

    let mut plan = Plan {
        at: seat.looking_since + sighting.time,
        seat: id,
        action: Action::Take(seat.compass_hint.unwrap_or(sighting.play)),
    };
    if setup.is_coop() {
        plan = in_two_presses(game, plan, &sighting, &moves);
    } else if let Some(action) = tactics::choose_prop(game, id, rival, moves.len(), &mut rng) {
        plan.action = action;
        // Props fit into the time that it looks for a pair, so its pace is the same with them.
        if action != Action::Use(Prop::Bomb) {
            plan.at = seat.looking_since + whole_millis(sighting.time * 2 / 3);
        }
    }
    plan.at = once_free(seat, plan.at).max(game.time());
    Some(plan)
}

/// On a shared board a computer first picks a tile, as a person does, and then takes it.
fn in_two_presses(game: &Match, take: Plan, sighting: &Sighting, moves: &[Move]) -> Plan {
    if let Some(hold) = game.seat(take.seat).hold
        && let Some(&play) = moves.iter().find(|play| play.pair.contains(hold.pos))
    {
        let free_at = kept_until(game, take.seat, play).unwrap_or_default();
        return Plan {
            at: free_at.max(hold.since + SECOND_PRESS),
            action: Action::Take(play),
            ..take
        };
    }
    let Pair(first, _) = sighting.play.pair;
    let free_at = kept_until(game, take.seat, sighting.play).unwrap_or_default();
    Plan {
        at: free_at.max(take.at.saturating_sub(SECOND_PRESS)),
        action: Action::Hold(Some(first)),
        ..take
    }
}

/// Until when partners keep the tiles of a move from a seat, if they do.
fn kept_until(game: &Match, id: SeatId, play: Move) -> Option<Duration> {
    let Pair(first, second) = play.pair;
    let holders = [first, second].map(|pos| game.holder_of(pos, id));
    holders
        .into_iter()
        .flatten()
        .map(|(_, hold)| hold.ends_at())
        .max()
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

/// A match's times are saved in milliseconds, so it must have no finer ones.
fn whole_millis(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}
