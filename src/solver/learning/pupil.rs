//! One player of the learning search, with its own board, lessons and luck.

use super::lessons::Lessons;
use super::policy::{Choice, Game};
use super::seen::SeenPositions;
use crate::rules::{Board, Move, Pair};
use crate::solver::limits::Budget;
use crate::solver::quick::{FastBoard, OpenPair, Rng, Scanner};
use crate::solver::{Limits, Verdict, beam, shifting};
use rand::{RngExt, SeedableRng};
use std::ops::Range;

/// What a move costs in itself, for each tile that borders on a gap, and for each open pair.
const COST_PER_MOVE: usize = 16;
const COST_PER_EXPOSED_TILE: usize = 2;
const COST_PER_OPEN_PAIR: usize = 8;
/// Twins that touch across the way that tiles slide are so much more tempting: a slide would part them.
const FLEETING_APPEAL: f32 = 10.0;
/// A game that sticks with fewer pairs left than this is worth another ending.
const NEAR_THE_END: usize = 55;
/// How many moves are taken back for another ending.
const RETREATS: Range<usize> = 25..70;
/// The width of the beam that looks for it.
const ENDING_WIDTH: usize = 200;
/// A beam prices each position as its root, though most of an ending's have far fewer tiles.
const ENDING_DISCOUNT: u64 = 3;
/// Of the work so far, other endings may have one part in so many.
const ENDINGS_DIVISOR: u64 = 3;

pub struct Pupil<'a> {
    board: &'a Board,
    scanner: Scanner,
    seen: SeenPositions,
    lessons: Lessons,
    rng: Rng,
    /// All the work so far, and the part of it that went into other endings.
    work: u64,
    work_on_endings: u64,
}

/// What came of a spell of practice.
pub struct Report {
    pub work: u64,
    pub win: Option<Vec<Move>>,
}

impl<'a> Pupil<'a> {
    pub fn new(board: &'a Board, seed: u64) -> Self {
        Self {
            board,
            scanner: Scanner::fitted(board, FastBoard::new(board)),
            seen: SeenPositions::default(),
            lessons: Lessons::default(),
            rng: Rng::seed_from_u64(seed),
            work: 0,
            work_on_endings: 0,
        }
    }

    /// Plays and learns until it wins, or has done `allowance` more work.
    pub fn practise(&mut self, allowance: u64) -> Report {
        let work_before = self.work;
        let mut win = None;
        while win.is_none() && self.work - work_before < allowance {
            win = self.play_and_learn();
        }
        Report {
            work: self.work - work_before,
            win,
        }
    }

    /// Plays one game. Returns the moves of a win, if that led to one.
    fn play_and_learn(&mut self) -> Option<Vec<Move>> {
        let game = self.play();
        if self.scanner.fast.is_won() {
            return Some(game.pairs.into_iter().map(Move::from).collect());
        }
        let longest = self.lessons.learn(game)?.pairs.clone();
        self.try_another_ending(&longest)
    }

    /// Plays by the present policy until no pair is open.
    fn play(&mut self) -> Game {
        let mut game = Game::default();
        let mut pairs = Vec::new();
        let mut choices = Vec::new();
        self.scanner.rewind(0);
        loop {
            let exposed = self.seen.list_pairs(&mut self.scanner, &mut pairs);
            let cost =
                COST_PER_MOVE + COST_PER_EXPOSED_TILE * exposed + COST_PER_OPEN_PAIR * pairs.len();
            self.work += cost as u64;

            let open = if let Some(harmless) = self.scanner.harmless_pair(&pairs) {
                harmless
            } else if let [only] = pairs[..] {
                only
            } else if pairs.is_empty() {
                game.pairs = self.scanner.fast.pairs_taken();
                return game;
            } else {
                choices.clear();
                choices.extend(pairs.iter().map(|&open| self.choice(open)));
                let policy = self.lessons.policy();
                pairs[policy.choose(&choices, &mut game, &mut self.rng)]
            };
            self.scanner.take(open.pair);
        }
    }

    fn choice(&self, OpenPair { pair, group }: OpenPair) -> Choice {
        let fast = &self.scanner.fast;
        // Using up one kind before starting another keeps the most twins on the board.
        let mut appeal = 1.0 / fast.tiles_of(group).len() as f32;
        if self.is_fleeting(pair) {
            appeal *= FLEETING_APPEAL;
        }
        Choice::new(fast.pair_key(pair), appeal)
    }

    /// Whether the two tiles touch, and one of them can slide past the other.
    fn is_fleeting(&self, Pair(first, second): Pair) -> bool {
        if first.distance(second) > 1 {
            return false;
        }
        let mut pulls = self.board.shift().pulls(first, self.board.size());
        pulls.any(|way| first.step(way) != second && second.step(way) != first)
    }

    /// Takes back the last moves of a game that nearly won, and gives the rest to a beam. A policy gets
    /// through the middle of a long game, but it takes little care over which twins it leaves.
    fn try_another_ending(&mut self, pairs: &[Pair]) -> Option<Vec<Move>> {
        let is_near_the_end = self.board.pairs_left() - pairs.len() < NEAR_THE_END;
        let is_affordable = self.work_on_endings < self.work / ENDINGS_DIVISOR;
        if !is_near_the_end || !is_affordable {
            return None;
        }
        let retreat = self.rng.random_range(RETREATS);
        let kept = pairs.len().checked_sub(retreat)?;
        let mut moves: Vec<Move> = pairs[..kept].iter().copied().map(Move::from).collect();
        let mut board = self.board.clone();
        for &play in &moves {
            board.take(play).ok()?;
        }

        let limits = Limits::on_one_thread();
        let mut budget = Budget::new(&limits);
        let verdict = beam::search(&shifting::position(&board), ENDING_WIDTH, 0, &mut budget);
        let work = (limits.effort - budget.left) / ENDING_DISCOUNT;
        self.work += work;
        self.work_on_endings += work;
        let Some(Verdict::Winnable(ending)) = verdict else {
            return None;
        };
        moves.extend(ending);
        Some(moves)
    }
}
