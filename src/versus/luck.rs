//! The random numbers of a match.

use super::{MatchSetup, Prop, SeatId};
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// Where a seat's earned props, shuffles and obstacles come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    /// Each seat has a generator, so its luck does not depend on when the others act.
    PerSeat,
    /// All seats draw on one generator. Only a match that was saved in format 1 has this.
    Shared,
}

/// The generators of a match's seats.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Generators {
    luck: Luck,
    /// This one orders the props of the badges, which are the same for every seat.
    shared: Rng,
    per_seat: Vec<Rng>,
}

impl Generators {
    pub fn new(setup: &MatchSetup) -> Self {
        // The deal has used the seed itself, so these start from other numbers.
        let seed = !setup.seed_of_round(setup.round());
        let shared = Rng::seed_from_u64(seed);
        let of_seat = |id: SeatId| Rng::seed_from_u64(seed.wrapping_add(id.index() as u64 + 1));
        Self {
            luck: setup.luck,
            shared,
            per_seat: setup.seat_ids().map(of_seat).collect(),
        }
    }

    /// Every prop once, in a random order.
    pub fn props_for_badges(&mut self) -> Vec<Prop> {
        Prop::ALL
            .sample(&mut self.shared, Prop::ALL.len())
            .copied()
            .collect()
    }

    pub fn of(&mut self, seat: SeatId) -> &mut Rng {
        match self.luck {
            Luck::PerSeat => &mut self.per_seat[seat.index()],
            Luck::Shared => &mut self.shared,
        }
    }
}
