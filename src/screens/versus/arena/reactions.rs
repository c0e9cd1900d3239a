//! The face that a seat makes and what it says, which follow from how the match stands.

use crate::i18n::Phrase;
use crate::versus::rivals::{self, Occasion};
use crate::versus::{FLIGHT_TIME, Room, SeatId};
use crate::widgets::Mood;
use std::time::Duration;

/// How long a seat dwells on an attack that it has made or met.
const DWELL_TIME: Duration = Duration::from_millis(2500);
/// A seat is glad while it keeps up a chain of this length.
const GLAD_CHAIN: u16 = 10;

/// What is on a seat's mind, if anything is.
fn occasion(room: &Room, id: SeatId) -> Option<Occasion> {
    let game = room.game();
    if game.is_over() {
        return Some(if game.has_won(id) {
            Occasion::Win
        } else {
            Occasion::Loss
        });
    }
    if game.time().is_zero() {
        return Some(Occasion::Greeting);
    }
    if let Some(attack) = game.seat(id).attack
        && attack.has_landed
        && !attack.was_shielded
        && game.time() < attack.ends_at.max(attack.lands_at + DWELL_TIME)
    {
        return Some(Occasion::Hit);
    }
    let attacks = game
        .seat_ids()
        .filter_map(|victim| game.seat(victim).attack);
    for attack in attacks {
        let sent_at = attack.lands_at - FLIGHT_TIME;
        if attack.attacker == id && game.time() < sent_at + DWELL_TIME {
            return Some(Occasion::Attack);
        }
    }
    None
}

pub fn mood(room: &Room, id: SeatId) -> Mood {
    let game = room.game();
    let seat = game.seat(id);
    let is_chain_alive = game.time() < seat.game.played() + seat.game.chain_time_left();
    let is_on_a_roll = is_chain_alive && seat.game.chain() >= GLAD_CHAIN;
    match occasion(room, id) {
        Some(Occasion::Hit | Occasion::Loss) => Mood::Upset,
        Some(Occasion::Attack | Occasion::Win) => Mood::Glad,
        _ if seat.is_out => Mood::Upset,
        _ if seat.is_finishing() || is_on_a_roll => Mood::Glad,
        _ => Mood::Calm,
    }
}

/// What the computer in a seat is saying. People speak for themselves.
pub fn speech(room: &Room, id: SeatId) -> Option<Phrase> {
    let rank = room.game().setup().seat(id).rank()?;
    Some(rivals::of_rank(rank).says(occasion(room, id)?))
}
