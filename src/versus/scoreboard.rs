//! The points of a series, and who has won the whole match.

use super::{Match, MatchSetup, SeatId, Team};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What each seat of a round's winning team gets, besides a point for each seat that it beat.
const POINTS_FOR_WIN: u32 = 2;

/// How one seat did in a round.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    /// The seat's place, where 1 is first.
    pub place: u8,
    pub has_won: bool,
    pub pairs: u16,
    pub best_chain: u16,
    pub props_used: u16,
}

/// How each seat did in a round, in the order of the seats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub seats: Vec<SeatResult>,
}

/// How one seat has done in all rounds together.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Total {
    pub points: u32,
    pub rounds_won: usize,
    pub pairs: u32,
    pub best_chain: u16,
    pub props_used: u32,
}

/// What decides a series. The greatest wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TeamStanding {
    points: u32,
    has_won_last_round: bool,
}

/// The rounds of a match that have ended, added up.
pub struct Scoreboard<'a> {
    game: &'a Match,
    totals: Vec<Total>,
}

impl<'a> Scoreboard<'a> {
    pub fn of(game: &'a Match) -> Self {
        let setup = game.setup();
        let seat_count = setup.seats.len() as u32;
        let present_round = game.round_result();
        let mut totals = vec![Total::default(); setup.seats.len()];
        for round in setup.earlier_rounds.iter().chain(&present_round) {
            for (total, result) in totals.iter_mut().zip(&round.seats) {
                total.points += seat_count.saturating_sub(result.place.into());
                if result.has_won {
                    total.points += POINTS_FOR_WIN;
                    total.rounds_won += 1;
                }
                total.pairs += u32::from(result.pairs);
                total.best_chain = total.best_chain.max(result.best_chain);
                total.props_used += u32::from(result.props_used);
            }
        }
        Self { game, totals }
    }

    fn setup(&self) -> &'a MatchSetup {
        self.game.setup()
    }

    pub fn total(&self, seat: SeatId) -> Total {
        self.totals[seat.index()]
    }

    /// The seats from first place to last. The latest round decides between equals.
    pub fn standings(&self) -> Vec<SeatId> {
        let mut seats = self.game.standings();
        if self.setup().is_coop() {
            seats.sort_by_key(|&seat| Reverse(self.total(seat).pairs));
        } else if self.setup().is_series() {
            seats.sort_by_key(|&seat| Reverse(self.total(seat).points));
        }
        seats
    }

    /// A team's points. Those of the smaller team are scaled up, as if it had as many seats.
    pub fn team_points(&self, team: Team) -> u32 {
        let mut points = 0;
        let mut members = 0;
        let mut largest_team = 0;
        for seat in self.setup().seat_ids() {
            let team_size = 1 + self.setup().partners_of(seat).count() as u32;
            largest_team = team_size.max(largest_team);
            if self.setup().seat(seat).team == team {
                points += self.total(seat).points;
                members += 1;
            }
        }
        (points * largest_team + members / 2)
            .checked_div(members)
            .unwrap_or(0)
    }

    /// The best placed seat of the team that has won the match. There is none while it goes on, nor
    /// in a co-op match that has lost more rounds than it has won.
    pub fn winner(&self) -> Option<SeatId> {
        let setup = self.setup();
        if !self.game.is_finished() {
            return None;
        }
        if !setup.is_series() {
            return self.game.winner();
        }
        let standings = self.standings();
        if setup.is_coop() {
            let first = *standings.first()?;
            return (2 * self.total(first).rounds_won > setup.maps.len()).then_some(first);
        }
        // Of equals this takes the first, which is the best placed seat of its team.
        standings.into_iter().min_by_key(|&seat| {
            Reverse(TeamStanding {
                points: self.team_points(setup.seat(seat).team),
                has_won_last_round: self.game.has_won(seat),
            })
        })
    }

    /// Whether a seat's team has won the whole match.
    pub fn has_won(&self, seat: SeatId) -> bool {
        self.winner()
            .is_some_and(|winner| self.setup().are_teammates(winner, seat))
    }
}
