//! The three ways to a match: the ladder, a quick match, and the setup screen.

use super::maps::{self, Map};
use super::{
    Dealing, Driver, HeadStart, Match, MatchSetup, Origin, Scoreboard, SeatSetup, Team, rivals,
};
use crate::game::line_up::{Contest, MOST_ROUNDS, RIVAL_COUNT, SeatChoice};
use crate::game::shapes::Shape;
use crate::game::{Settings, rating};
use crate::player::PlayerId;
use crate::solver::quick::Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A random map is one of this many that are nearest in size to what suits the rivals.
const MAPS_TO_DRAW_FROM: usize = 12;
/// What suits a match with no computer in it.
const PAIRS_FOR_PEOPLE: usize = 36;
/// A quick match aims this far above or below the player's rating, at most.
const QUICK_SCATTER: u16 = 100;
/// It takes no second or third rival who is further than this from its aim.
const QUICK_REACH: u16 = 300;
const MOST_QUICK_RIVALS: usize = 3;
/// The seconds for a pair that the clock of co-op expects of a person.
const PERSON_PACE: f32 = 4.5;
/// The clock allows this much more than the seats' paces need.
const COOP_SLACK: f32 = 1.1;
/// Partners on one board get in each other's way, so each seat adds this much to that.
const COOP_SLACK_A_SEAT: f32 = 0.06;

/// All that is chosen for a match, besides its seats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchRules {
    pub contest: Contest,
    /// A map for each round, where `None` is a random one.
    pub maps: Vec<Option<Map>>,
    pub has_props: bool,
    pub dealing: Dealing,
}

impl MatchRules {
    pub fn of(settings: &Settings, shapes: &[Shape]) -> Self {
        let map_of = |round: usize| maps::find(settings.map_of_round(round), shapes);
        Self {
            contest: settings.contest,
            maps: (0..settings.rounds.into()).map(map_of).collect(),
            has_props: settings.has_props,
            dealing: Dealing::default(),
        }
    }
}

/// A duel of the first player with the rival of a rank.
pub fn on_ladder(rank: u8, has_props: bool, seed: u64) -> MatchSetup {
    against(&[rank], Origin::Ladder, has_props, seed)
}

/// A race against up to three rivals whose ratings are near `points`.
pub fn quick_match(points: u16, has_props: bool, seed: u64) -> MatchSetup {
    let scatter = Rng::seed_from_u64(seed).random_range(0..=2 * QUICK_SCATTER);
    let aim = points.saturating_add(scatter).saturating_sub(QUICK_SCATTER);
    let distance = |rank: u8| rating::of_rival(rank).abs_diff(aim);

    let mut ranks: Vec<u8> = (0..RIVAL_COUNT).collect();
    ranks.sort_by_key(|&rank| distance(rank));
    let within_reach = ranks.partition_point(|&rank| distance(rank) <= QUICK_REACH);
    ranks.truncate(within_reach.clamp(1, MOST_QUICK_RIVALS));
    against(&ranks, Origin::QuickMatch, has_props, seed)
}

fn against(ranks: &[u8], origin: Origin, has_props: bool, seed: u64) -> MatchSetup {
    let mut drivers = vec![Driver::Person(PlayerId::FIRST)];
    drivers.extend(ranks.iter().map(|&rank| Driver::Computer { rank }));
    let seats = SeatSetup::each_for_themselves(drivers);
    let map = random_maps(&seats, seed)[0].clone();
    MatchSetup {
        origin,
        has_props,
        ..MatchSetup::race(seed, map, seats)
    }
}

/// The match that the setup screen describes. A round whose map has gone gets a random one.
pub fn as_set_up(settings: &Settings, shapes: &[Shape], seed: u64) -> MatchSetup {
    let mut seats = Vec::new();
    for choice in &settings.seats {
        let is_first_player = choice.driver == Driver::Person(PlayerId::FIRST);
        seats.push(SeatSetup {
            name: if is_first_player {
                settings.player_name.clone()
            } else {
                String::new()
            },
            team: choice.team,
            driver: choice.driver,
            head_start: choice.head_start,
        });
    }
    by_rules(&MatchRules::of(settings, shapes), seats, seed)
}

/// The first round of a match. The seats' teams count only if the rules have teams.
pub fn by_rules(rules: &MatchRules, mut seats: Vec<SeatSetup>, seed: u64) -> MatchSetup {
    for (number, seat) in (0..=u8::MAX).zip(&mut seats) {
        match rules.contest {
            Contest::Solo => seat.team = Team(number),
            Contest::Teams => {}
            Contest::Coop => seat.team = Team::BLUE,
        }
    }
    let random = random_maps(&seats, seed);
    let mut maps = Vec::new();
    for (chosen, &random_map) in rules.maps.iter().zip(&random) {
        maps.push(chosen.as_ref().unwrap_or(random_map).clone());
    }
    let is_coop = rules.contest == Contest::Coop;
    MatchSetup {
        maps,
        dealing: rules.dealing,
        coop_time_a_pair: is_coop.then(|| coop_time_a_pair(&seats)),
        has_props: rules.has_props && !is_coop,
        ..MatchSetup::race(seed, random[0].clone(), seats)
    }
}

/// A different map for each round that a match can have. Slow rivals get small ones.
fn random_maps(seats: &[SeatSetup], seed: u64) -> Vec<&'static Map> {
    let pairs = match seats.iter().filter_map(SeatSetup::rank).max() {
        Some(strongest) => rivals::of_rank(strongest).map_pairs,
        None => PAIRS_FOR_PEOPLE,
    };
    let mut maps: Vec<&Map> = maps::built_in().iter().collect();
    maps.sort_by_key(|map| map.pairs().abs_diff(pairs));
    maps.truncate(MAPS_TO_DRAW_FROM);
    maps.shuffle(&mut Rng::seed_from_u64(seed));
    maps.truncate(MOST_ROUNDS);
    maps
}

/// The clock follows the paces of the seats together. A head start expects that much less of a seat.
fn coop_time_a_pair(seats: &[SeatSetup]) -> Duration {
    let mut pairs_a_second = 0.0;
    for seat in seats {
        let pace = match seat.rank() {
            Some(rank) => rivals::of_rank(rank).pace,
            None => PERSON_PACE,
        };
        let share_expected = 1.0 - f32::from(seat.head_start.percent()) / 100.0;
        pairs_a_second += share_expected / pace;
    }
    let slack = COOP_SLACK + COOP_SLACK_A_SEAT * seats.len() as f32;
    Duration::from_millis((1000.0 * slack / pairs_a_second) as u64)
}

/// The seats of a race, with the head starts that would have had its people finish together.
///
/// Returns `None` if the match has fewer than two people, or if they have those head starts already.
pub fn evened_out(game: &Match) -> Option<Vec<SeatChoice>> {
    let setup = game.setup();
    if setup.is_coop() || setup.count_people() < 2 {
        return None;
    }
    let scoreboard = Scoreboard::of(game);
    let people = setup.seat_ids().filter(|&id| setup.seat(id).is_person());
    let most_pairs = people.map(|id| scoreboard.total(id).pairs).max()?;

    let mut choices = Vec::new();
    let mut has_changed = false;
    for id in setup.seat_ids() {
        let seat = setup.seat(id);
        let mut head_start = seat.head_start;
        if seat.is_person() {
            let percent_done = (100 * scoreboard.total(id).pairs).checked_div(most_pairs)?;
            head_start = HeadStart::nearest(100 - percent_done as u8);
            has_changed |= head_start != seat.head_start;
        }
        let Team(team) = seat.team;
        choices.push(SeatChoice {
            driver: seat.driver,
            team: Team(team % 2),
            head_start,
        });
    }
    has_changed.then_some(choices)
}
