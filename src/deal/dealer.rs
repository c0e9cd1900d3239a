//! The dealer: it shuffles, repairs, grades, and proves.

use super::bias::Bias;
use super::grade::Ease;
use super::repair::repair;
use super::special::{self, Pace};
use super::{DealError, Difficulty, Grade, Request, sprinkled};
use crate::rules::{Board, Cell, Kind, Layout, Move};
use crate::solver::quick::{self, FastBoard, Rng};
use crate::solver::{Cancel, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;

/// The work allowed for grading a hard deal, in the units of `FastBoard::weight`. Counting work, not
/// time, keeps deals the same on every machine.
const GRADING_EFFORT: u64 = 10_000_000;
/// The part of that work after which no more games are played on one candidate.
const TRIAL_EFFORT: u64 = GRADING_EFFORT / 4;
/// The work allowed for the quick search to confirm one candidate.
const CONFIRMING_EFFORT: u64 = 300_000;
/// What a turn of a random game costs on even the smallest board.
const TURN_OVERHEAD: u64 = 200;
/// How many times more a turn costs on a board with marks, crates or pushing.
const SPECIAL_COST: u64 = 4;

/// The most shuffles that are graded for an easy or a hard deal.
const MOST_CANDIDATES: u64 = 48;
/// The most random games on one candidate.
const LONGEST_TRIAL: u64 = 24;
/// A candidate's trial ends once this many of its games have gone the wrong way.
const MOST_UPSETS: u64 = 2;
/// How many of the best candidates the quick search is asked to confirm.
const FINALISTS: usize = 4;
/// How many more shuffles, biased but not graded, are tried if no finalist is confirmed.
const UNGRADED_ATTEMPTS: usize = 6;

/// The bounds on the shuffles that are tried before a request is refused.
const FEWEST_ATTEMPTS: usize = 16;
const MOST_ATTEMPTS: usize = 400;
/// The work allowed for shuffles of a special board, each of which costs the square of its area.
const SPECIAL_ATTEMPTS_EFFORT: usize = 4_000_000;
/// The shuffles that are tried on the first sprinkling of marks, and on each later one.
const FIRST_SPRINKLING_ATTEMPTS: usize = 16;
const LATER_SPRINKLING_ATTEMPTS: usize = 8;

/// A normal deal leans towards ease once more shuffles than this have gone unconfirmed.
const UNCONFIRMED_BEFORE_EASING: usize = 5;
/// Each step towards ease brings a twin to one tile in so many.
const TILES_PER_EASED_TILE: usize = 24;
/// After this many failures, every other repair of a special board is eager.
const FAILURES_BEFORE_EAGERNESS: usize = 4;

/// A board, and moves that were replayed on it under its own shift rule and won.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Move>,
}

/// Deals the board that `request` asks for.
pub fn deal(request: &Request) -> Result<Deal, DealError> {
    deal_unless(request, &Cancel::default())
}

/// Deals like [`deal`], but stops early if it is cancelled. What it then returns means nothing.
pub fn deal_unless(request: &Request, cancel: &Cancel) -> Result<Deal, DealError> {
    request.check_marks()?;
    let mut rng = Rng::seed_from_u64(request.seed);
    let layout = sprinkled(&request.layout, &mut rng);
    let bag = request.bag(&layout)?;
    let mut dealer = Dealer::new(&layout, bag, &mut rng, cancel);

    let graded = match request.difficulty {
        Difficulty::Easy => dealer.graded_deal(Aim::Easiest),
        Difficulty::Normal => None,
        Difficulty::Hard => dealer.graded_deal(Aim::Hardest),
    };
    if let Some(deal) = graded {
        return Ok(deal);
    }

    let attempts = attempts_for(&layout.board);
    if request.layout.extra.is_none() {
        return dealer.normal_deal(attempts).ok_or(DealError::NoWinFound);
    }
    if let Some(deal) = dealer.normal_deal(FIRST_SPRINKLING_ATTEMPTS) {
        return Ok(deal);
    }
    // Marks that chance has put in a bad place are put elsewhere.
    for _ in 0..attempts / LATER_SPRINKLING_ATTEMPTS {
        if let Some(deal) = sprinkle_and_deal(request, &mut rng, cancel) {
            return Ok(deal);
        }
    }
    Err(DealError::NoWinFound)
}

/// Tries for a normal deal with the request's extra in new places.
fn sprinkle_and_deal(request: &Request, rng: &mut Rng, cancel: &Cancel) -> Option<Deal> {
    let layout = sprinkled(&request.layout, rng);
    let bag = request.bag(&layout).ok()?;
    Dealer::new(&layout, bag, rng, cancel).normal_deal(LATER_SPRINKLING_ATTEMPTS)
}

/// How many shuffles to try before giving up. Boards with marks are slower to play out, and a refusal
/// must still be quick.
pub(super) fn attempts_for(board: &Board) -> usize {
    if board.plays_plainly() {
        return MOST_ATTEMPTS;
    }
    let attempt_cost = board.size().area().pow(2);
    (SPECIAL_ATTEMPTS_EFFORT / attempt_cost).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS)
}

/// Which of several candidates is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Easiest,
    Hardest,
}

impl Aim {
    fn bias(self, tile_count: usize) -> Bias {
        match self {
            Self::Easiest => Bias::Together {
                tiles: tile_count.div_ceil(TILES_PER_EASED_TILE),
            },
            Self::Hardest => Bias::Apart {
                tiles: tile_count * 2 / 3,
            },
        }
    }

    fn grading_effort(self) -> u64 {
        match self {
            Self::Easiest => GRADING_EFFORT / 2,
            Self::Hardest => GRADING_EFFORT,
        }
    }

    /// How many of the games went the wrong way for this aim.
    fn upsets(self, grade: Grade) -> u64 {
        match self {
            Self::Easiest => grade.games - grade.wins,
            Self::Hardest => grade.wins,
        }
    }
}

struct GradedCandidate {
    deal: Deal,
    ease: Ease,
}

/// Deals one bag of tiles into one layout.
pub(super) struct Dealer<'a> {
    layout: &'a Layout,
    /// A tile for each slot. Each shuffle starts from the order that the last one left.
    bag: Vec<Kind>,
    rng: &'a mut Rng,
    cancel: &'a Cancel,
    /// How many shuffles of a special board could not be repaired.
    failed_repairs: usize,
}

impl<'a> Dealer<'a> {
    pub fn new(layout: &'a Layout, bag: Vec<Kind>, rng: &'a mut Rng, cancel: &'a Cancel) -> Self {
        Self {
            layout,
            bag,
            rng,
            cancel,
            failed_repairs: 0,
        }
    }

    /// An honest shuffle. Only where the solver cannot confirm those does it lean towards ease.
    pub fn normal_deal(&mut self, attempts: usize) -> Option<Deal> {
        let tiles_per_step = self.bag.len().div_ceil(TILES_PER_EASED_TILE);
        let mut unconfirmed = 0usize;
        for _ in 0..attempts {
            let steps = unconfirmed.saturating_sub(UNCONFIRMED_BEFORE_EASING);
            let tiles = steps * tiles_per_step;
            let Some(deal) = self.candidate(Bias::Together { tiles }) else {
                continue;
            };
            if self.confirms(&deal) {
                return Some(deal);
            }
            unconfirmed += 1;
        }
        None
    }

    /// The easiest or hardest of several candidates.
    fn graded_deal(&mut self, aim: Aim) -> Option<Deal> {
        let bias = aim.bias(self.bag.len());
        let mut candidates = self.graded_candidates(aim, bias);
        // Seeds depend on how ties fall: the earliest is the hardest, and the latest the easiest.
        candidates.sort_by_key(|candidate| candidate.ease);
        if aim == Aim::Easiest {
            candidates.reverse();
        }
        for finalist in candidates.into_iter().take(FINALISTS) {
            if self.confirms(&finalist.deal) {
                return Some(finalist.deal);
            }
        }
        for _ in 0..UNGRADED_ATTEMPTS {
            let Some(deal) = self.candidate(bias) else {
                continue;
            };
            if self.confirms(&deal) {
                return Some(deal);
            }
        }
        None
    }

    /// Makes and grades candidates until the effort is spent. Each is played at random until it has
    /// gone the wrong way twice, so the effort goes to those that hold up.
    fn graded_candidates(&mut self, aim: Aim, bias: Bias) -> Vec<GradedCandidate> {
        let mut effort_left = aim.grading_effort();
        let mut candidates = Vec::new();
        for _ in 0..MOST_CANDIDATES {
            let Some(deal) = self.candidate(bias) else {
                continue;
            };
            let turn_cost = turn_cost(&deal.board);
            let grade = Grade::measure(&deal.board, self.rng, |so_far| {
                aim.upsets(so_far) < MOST_UPSETS
                    && so_far.games < LONGEST_TRIAL
                    && so_far.turns * turn_cost < TRIAL_EFFORT
            });
            candidates.push(GradedCandidate {
                deal,
                ease: grade.ease(),
            });

            // Making the candidate counts as a turn for each tile.
            let turns = grade.turns + self.bag.len() as u64;
            effort_left = effort_left.saturating_sub(turns * turn_cost);
            if effort_left == 0 {
                break;
            }
        }
        candidates
    }

    /// One shuffle, repaired so that it can be won. `None` if the repair fails, or on cancellation.
    fn candidate(&mut self, bias: Bias) -> Option<Deal> {
        if self.cancel.is_set() {
            return None;
        }
        let mut board = self.layout.board.clone();
        self.bag.shuffle(self.rng);
        for (&pos, &kind) in self.layout.slots.iter().zip(&self.bag) {
            board.set(pos, Cell::Tile(kind));
        }
        bias.apply(&mut board, self.layout, self.rng);

        if board.plays_plainly() {
            return repair(board, &self.layout.board, self.rng);
        }
        let deal = special::repair(board, &self.layout.board, self.repair_pace(), self.rng);
        if deal.is_none() {
            self.failed_repairs += 1;
        }
        deal
    }

    fn repair_pace(&self) -> Pace {
        let failures = self.failed_repairs;
        if failures >= FAILURES_BEFORE_EAGERNESS && failures.is_multiple_of(2) {
            Pace::Eager
        } else {
            Pace::Patient
        }
    }

    /// Whether the deal's proof replays, and the quick search, which does not know that proof, finds
    /// a win too. That search knows no marks, so with them the proof stands alone.
    fn confirms(&self, deal: &Deal) -> bool {
        let board = &deal.board;
        if board.plays_plainly() {
            let effort = CONFIRMING_EFFORT.max(quick::first_games(board));
            let verdict = quick::search(board, effort, self.cancel);
            if !matches!(verdict, Verdict::Winnable(_)) {
                return false;
            }
        }
        board.is_won_by(&deal.solution)
    }
}

/// What one turn of a random game on `board` counts for.
fn turn_cost(board: &Board) -> u64 {
    let plain_cost = FastBoard::new(board).weight() + TURN_OVERHEAD;
    if board.plays_plainly() {
        plain_cost
    } else {
        SPECIAL_COST * plain_cost
    }
}
