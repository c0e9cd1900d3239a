//! What a computer does with its props.

use crate::solver::quick::Rng;
use crate::versus::rivals::{self, Rival, Tactic};
use crate::versus::{Action, Match, Prop, SeatId};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A computer shuffles only when it sees no more open pairs than this.
const FEW_OPEN_PAIRS: usize = 2;
/// An ambush waits until its target has cleared this share of the board.
const AMBUSH_SHARE: f32 = 0.5;

/// What the rival does with one of its props before its next pair, if it feels like it.
pub fn choose_prop(
    game: &Match,
    id: SeatId,
    rival: &Rival,
    open_pairs: usize,
    rng: &mut Rng,
) -> Option<Action> {
    let seat = game.seat(id);
    let has_just_used_one = seat.last_activity > seat.looking_since;
    let feels_like_it = rng.random::<f32>() < rival.mischief;
    if has_just_used_one || !feels_like_it {
        return None;
    }
    let target = choose_target(game, id, rival.tactic, rng);
    let mut actions = Vec::new();
    for &prop in Prop::ALL {
        if let Some(to) = target
            && game.check_send(id, prop, to).is_ok()
        {
            actions.push(Action::Send { prop, to });
        } else if let Some(to) = partner_to_give_to(game, id, rival.tactic, prop) {
            actions.push(Action::Send { prop, to });
        } else if game.check_use(id, prop).is_ok() {
            let is_wasted = prop == Prop::Shuffle && open_pairs > FEW_OPEN_PAIRS;
            if !is_wasted {
                actions.push(Action::Use(prop));
            }
        }
    }
    actions.choose(rng).copied()
}

/// The opponent to attack, if the tactic calls for an attack now.
fn choose_target(game: &Match, id: SeatId, tactic: Tactic, rng: &mut Rng) -> Option<SeatId> {
    let leader = game.leading_opponent(id)?;
    match tactic {
        Tactic::Leader | Tactic::Share => Some(leader),
        Tactic::Revenge => match game.seat(id).attack {
            Some(attack) if !game.seat(attack.attacker).is_out => Some(attack.attacker),
            _ => Some(leader),
        },
        Tactic::Anyone => {
            let mut opponents: Vec<SeatId> = game.seat_ids().collect();
            opponents.retain(|&other| !game.setup().are_teammates(id, other));
            opponents.choose(rng).copied()
        }
        Tactic::Ambush => (game.seat(leader).share_done() > AMBUSH_SHARE).then_some(leader),
    }
}

/// The partner who gets a helpful prop from a rival that shares. One that shares is given none, or
/// the two would pass it to and fro.
fn partner_to_give_to(game: &Match, id: SeatId, tactic: Tactic, prop: Prop) -> Option<SeatId> {
    if tactic != Tactic::Share {
        return None;
    }
    let setup = game.setup();
    setup.partners_of(id).find(|&partner| {
        let rank = setup.seat(partner).rank();
        let shares_too = rank.is_some_and(|rank| rivals::of_rank(rank).tactic == Tactic::Share);
        !shares_too && game.check_send(id, prop, partner).is_ok()
    })
}
