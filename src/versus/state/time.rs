//! What happens in a match by itself: attacks land, idle seats are put out, and the clock of co-op
//! runs out.

use super::{Ending, Match};
use crate::versus::{Event, Prop, SeatEvent, SeatId, boards};
use std::time::Duration;

/// A moment at which something will happen to a seat. Of two at once, the lower seat's comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    at: Duration,
    seat: SeatId,
}

impl Match {
    /// Lets time pass until `to` or the end of the match, and says what happened.
    pub fn advance(&mut self, to: Duration) -> Vec<SeatEvent> {
        while let Some(due) = self.first_due()
            && due.at <= to
        {
            self.time = self.time.max(due.at);
            if self.setup.is_coop() {
                self.ending = Some(Ending::OutOfTime);
                self.announce(due.seat, Event::OutOfTime);
            } else if Some(due.at) == self.seat(due.seat).out_at() {
                self.put_out(due.seat);
            } else {
                self.land_attack(due.seat);
            }
        }
        if !self.is_over() {
            self.time = self.time.max(to);
        }
        std::mem::take(&mut self.events)
    }

    /// Lets time pass as a guest may before the host has spoken: attacks land, but nobody is put out
    /// and no clock runs out, since a pair may be on its way.
    pub fn foresee(&mut self, to: Duration) -> Vec<SeatEvent> {
        while let Some(landing) = self.first_landing()
            && landing.at <= to
        {
            self.time = self.time.max(landing.at);
            self.land_attack(landing.seat);
        }
        self.time = self.time.max(to);
        std::mem::take(&mut self.events)
    }

    /// Keeps a guest's round open after its last pair, since another may have been quicker.
    pub fn withhold_ending(&mut self) {
        self.ending = None;
    }

    fn first_landing(&self) -> Option<Due> {
        let landing_on = |seat: SeatId| {
            let at = self.seat(seat).next_landing()?;
            Some(Due { at, seat })
        };
        self.seat_ids().filter_map(landing_on).min()
    }

    /// When something will next happen by itself.
    pub fn next_due(&self) -> Option<Duration> {
        self.first_due().map(|due| due.at)
    }

    fn first_due(&self) -> Option<Due> {
        if self.is_over() {
            return None;
        }
        // Nobody is attacked or put out in co-op.
        if let Some(at) = self.time_limit() {
            return Some(Due {
                at,
                seat: SeatId(0),
            });
        }
        let due_of = |seat: SeatId| {
            let at = self.seat(seat).next_due()?;
            Some(Due { at, seat })
        };
        self.seat_ids().filter_map(due_of).min()
    }

    fn land_attack(&mut self, victim: SeatId) {
        let seat = self.seat_mut(victim);
        let Some(attack) = &mut seat.attack else {
            return;
        };
        attack.has_landed = true;
        let prop = attack.prop;
        let attacker = attack.attacker;
        if seat.has_shield {
            seat.has_shield = false;
            attack.was_shielded = true;
            attack.ends_at = attack.lands_at;
            self.announce(victim, Event::Shielded { attacker });
            return;
        }
        // Nobody is put out for the time in which they could not play.
        seat.idle_deadline += prop.lasts();
        self.announce(victim, Event::Hit { prop, attacker });

        let seat = &self.seats[victim.index()];
        match prop {
            Prop::Mirror => match boards::mirrored(seat.board()) {
                Some(board) => self.replace_board(victim, &board),
                None => self.shuffle(victim),
            },
            Prop::Obstacle => {
                let rng = self.generators.of(victim);
                let board = boards::obstructed(seat.board(), seat.first_board(), rng);
                self.replace_board(victim, &board);
            }
            _ => {}
        }
    }

    /// Puts a seat out. If that leaves one team in play, it has won.
    fn put_out(&mut self, id: SeatId) {
        self.seat_mut(id).is_out = true;
        self.announce(id, Event::Out);

        let mut in_play = self.standings();
        in_play.retain(|&other| !self.seat(other).is_out);
        if let Some(&leader) = in_play.first()
            && in_play
                .iter()
                .all(|&other| self.setup.are_teammates(leader, other))
        {
            self.declare_winner(leader);
        }
    }
}
