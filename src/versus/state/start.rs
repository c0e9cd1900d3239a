//! Dealing a round.

use super::Match;
use crate::deal::{Deal, Request, Variety, deal};
use crate::game::line_up::{MOST_ROUNDS, RIVAL_COUNT, SEAT_COUNTS};
use crate::rules::{Board, Kind};
use crate::versus::luck::Generators;
use crate::versus::maps::MOST_TILES;
use crate::versus::{Badge, HeadStart, MatchSetup, Seat, SetupError, boards};
use std::time::Duration;

/// A board has one badge for so many pairs, and at most one for each prop.
const PAIRS_FOR_A_BADGE: usize = 8;
const COPIES_OF_A_KIND: usize = 4;

impl Match {
    /// Deals the round that a setup has come to.
    pub fn new(setup: MatchSetup) -> Result<Self, SetupError> {
        if !is_well_formed(&setup) {
            return Err(SetupError::Malformed);
        }
        let deal = deal_round(&setup, setup.round())?;
        // A map that cannot be dealt is refused now, and not in the middle of a series.
        for later_round in setup.round() + 1..setup.maps.len() {
            deal_round(&setup, later_round)?;
        }

        let mut generators = Generators::new(&setup);
        let mut badges = Vec::new();
        if setup.has_props {
            badges = badges_for(&deal.board, &mut generators);
        }
        let mut seats = Vec::new();
        for seat in &setup.seats {
            // In co-op there is one board, and a head start has gone into its clock.
            let head_start = if setup.is_coop() {
                HeadStart::NONE
            } else {
                seat.head_start
            };
            let board = boards::with_head_start(&deal, head_start);
            seats.push(Seat::new(board, badges.clone(), head_start));
        }
        Ok(Self {
            setup,
            seats,
            generators,
            log: Vec::new(),
            time: Duration::ZERO,
            ending: None,
            events: Vec::new(),
        })
    }

    /// The round after this one, once this one has ended, if the match has another.
    pub fn next_round(&self) -> Option<Self> {
        let mut setup = self.setup.clone();
        setup.earlier_rounds.push(self.round_result()?);
        Self::new(setup).ok()
    }
}

fn is_well_formed(setup: &MatchSetup) -> bool {
    let seat_count = setup.seats.len();
    let has_all_results = setup
        .earlier_rounds
        .iter()
        .all(|round| round.seats.len() == seat_count);
    let is_one_team = setup
        .seats
        .iter()
        .all(|seat| seat.team == setup.seats[0].team);
    SEAT_COUNTS.contains(&seat_count)
        && setup.round() < setup.maps.len()
        && setup.maps.len() <= MOST_ROUNDS
        && setup.maps.iter().all(|map| map.pairs() > 0)
        && has_all_results
        && setup
            .strongest_rival()
            .is_none_or(|rank| rank < RIVAL_COUNT)
        && is_one_team == setup.is_coop()
}

fn deal_round(setup: &MatchSetup, round: usize) -> Result<Deal, SetupError> {
    let map = &setup.maps[round];
    let tiles = map.layout.tile_count();
    if tiles > MOST_TILES {
        return Err(SetupError::MapTooLarge {
            map: map.name(),
            limit: MOST_TILES,
        });
    }
    let usual_variety = Variety::at_least_copies(COPIES_OF_A_KIND, tiles);
    let request = Request {
        layout: map.layout.clone(),
        variety: setup.dealing.variety.unwrap_or(usual_variety),
        difficulty: setup.dealing.difficulty,
        seed: setup.seed_of_round(round),
    };
    deal(&request).map_err(|error| SetupError::Deal {
        map: map.name(),
        error,
    })
}

fn badges_for(board: &Board, generators: &mut Generators) -> Vec<Badge> {
    let count = board.pairs_left() / PAIRS_FOR_A_BADGE;
    let mut badges = Vec::new();
    for (index, prop) in (0..count).zip(generators.props_for_badges()) {
        badges.push(Badge {
            kind: Kind::nth(index),
            prop,
        });
    }
    badges
}
