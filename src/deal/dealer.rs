//! The dealer: shuffles, repairs, grades, and proves.

use super::repair::repair;
use super::{DealError, Difficulty, Grade, Request, special, sprinkled};
use crate::rules::{Board, Cell, Direction, Kind, Layout, Mark, Move, Pair, Pos};
use crate::solver::quick::{self, FastBoard, Rng};
use crate::solver::{Cancel, Verdict};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// Work allowed for grading one deal, and for the quick search to confirm one candidate, in the units of
/// `FastBoard::weight`. Counting work, not time, keeps deals the same on every machine.
const GRADING_EFFORT: u64 = 10_000_000;
const CONFIRMING_EFFORT: u64 = 300_000;
/// What a turn of a random game costs on even the smallest board.
const TURN_OVERHEAD: u64 = 200;
/// How many times more a turn costs on a board with marks, crates or pushing.
const SPECIAL_COST: u64 = 4;
const MOST_CANDIDATES: u64 = 48;
/// The most random games on one candidate.
const LONGEST_TRIAL: u64 = 24;
const MOST_ATTEMPTS: usize = 400;

/// A board, and moves that were replayed on it under its own shift rule and won.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Move>,
}

/// Which way a shuffle is nudged, by moving so many tiles.
#[derive(Clone, Copy)]
enum Bias {
    Apart(usize),
    Together(usize),
}

struct Dealer<'a> {
    layout: &'a Layout,
    bag: Vec<Kind>,
    rng: &'a mut Rng,
    cancel: &'a Cancel,
    /// The shuffles with marks that could not be repaired.
    failures: usize,
}

pub fn deal(request: &Request) -> Result<Deal, DealError> {
    deal_unless(request, &Cancel::default())
}

/// What it returns once it has been cancelled means nothing.
pub fn deal_unless(request: &Request, cancel: &Cancel) -> Result<Deal, DealError> {
    let mut rng = Rng::seed_from_u64(request.seed);
    request.check_marks()?;
    let layout = sprinkled(&request.layout, &mut rng);
    let mut dealer = Dealer::new(&layout, request.bag(&layout)?, &mut rng, cancel);
    let graded = match request.difficulty {
        Difficulty::Normal => None,
        difficulty => dealer.graded(difficulty == Difficulty::Easy),
    };
    let attempts = if request.layout.extra.is_some() {
        16
    } else {
        attempts_for(&layout.board)
    };
    let dealt = graded.or_else(|| dealer.plain(attempts));
    // Marks that chance has put in a bad place are put elsewhere.
    let mut again = || {
        let layout = sprinkled(&request.layout, &mut rng);
        Dealer::new(&layout, request.bag(&layout).ok()?, &mut rng, cancel).plain(8)
    };
    dealt
        .or_else(|| {
            (0..attempts_for(&layout.board) / 8)
                .filter(|_| request.layout.extra.is_some())
                .find_map(|_| again())
        })
        .ok_or(DealError::NoWinFound)
}

/// Boards with marks are slower to play out, and a refusal must still be quick.
fn attempts_for(board: &Board) -> usize {
    if board.plays_plainly() {
        MOST_ATTEMPTS
    } else {
        (4_000_000 / board.size().area().pow(2)).clamp(16, MOST_ATTEMPTS)
    }
}

/// Deals the tiles of `board` again. Tiles and marks keep their cells unless those allow no win; then they
/// move to cells that `start`, the first position of the game, would have left, or to any.
pub fn reshuffle(board: &Board, start: &Board, seed: u64, cancel: &Cancel) -> Option<Deal> {
    let mut rng = Rng::seed_from_u64(seed);
    let bag: Vec<Kind> = board.tiles().map(|(_, kind)| kind).collect();
    let mut layout = Layout::outline_of(board);
    let marks: Vec<Mark> = board.marks().map(|(_, mark)| mark).collect();
    for round in 0..attempts_for(board) {
        let attempts = if round == 0 { 24 } else { 1 };
        let dealt = Dealer::new(&layout, bag.clone(), &mut rng, cancel).plain(attempts);
        if dealt.is_some() || cancel.is_set() {
            return dealt;
        }
        let thinned = (round % 2 == 0 && !start.is_special())
            .then(|| thinned(start, bag.len(), &mut rng))
            .flatten();
        layout
            .slots
            .iter()
            .for_each(|&pos| layout.board.set_mark(pos, None));
        if marks.is_empty() || round % 4 == 3 {
            layout.slots =
                thinned.unwrap_or_else(|| anywhere(board, bag.len(), round % 8 >= 4, &mut rng));
        }
        layout
            .slots
            .sample(&mut rng, marks.len())
            .zip(&marks)
            .for_each(|(&pos, &mark)| layout.board.set_mark(pos, Some(mark)));
    }
    None
}

/// Cells for so many tiles. `is_close` keeps them together, as ice needs.
fn anywhere(board: &Board, tiles: usize, is_close: bool, rng: &mut Rng) -> Vec<Pos> {
    let mut cells: Vec<Pos> = board
        .size()
        .positions()
        .filter(|&pos| matches!(board.cell(pos), Cell::Empty | Cell::Tile(_)))
        .collect();
    cells.shuffle(rng);
    if let Some(&first) = cells.first().filter(|_| is_close) {
        cells.sort_by_key(|pos| pos.distance(first));
    }
    cells.truncate(tiles);
    cells
}

/// The cells that hold the last `tiles` tiles in some winning game on the shape of `start`.
fn thinned(start: &Board, tiles: usize, rng: &mut Rng) -> Option<Vec<Pos>> {
    let Deal {
        mut board,
        solution,
    } = repair(start.clone(), &Layout::outline_of(start).board, rng)?;
    for &pair in &solution[..solution.len().checked_sub(tiles / 2)?] {
        board.take(pair).ok()?;
    }
    Some(board.tiles().map(|(pos, _)| pos).collect())
}

impl<'a> Dealer<'a> {
    fn new(layout: &'a Layout, bag: Vec<Kind>, rng: &'a mut Rng, cancel: &'a Cancel) -> Self {
        Self {
            layout,
            bag,
            rng,
            cancel,
            failures: 0,
        }
    }

    /// An honest shuffle. Only where the solver cannot confirm those does it lean towards ease.
    fn plain(&mut self, attempts: usize) -> Option<Deal> {
        let mut unconfirmed = 0usize;
        (0..attempts).find_map(|_| {
            let together = unconfirmed.saturating_sub(5) * self.bag.len().div_ceil(24);
            let candidate = self.candidate(Bias::Together(together))?;
            unconfirmed += 1;
            confirmed(candidate, self.cancel)
        })
    }

    /// The easiest or hardest of several candidates. Each is played at random until it has gone
    /// the wrong way twice, so the effort goes to those that hold up.
    fn graded(&mut self, easy: bool) -> Option<Deal> {
        let tiles = self.bag.len();
        let bias = if easy {
            Bias::Together(tiles.div_ceil(24))
        } else {
            Bias::Apart(tiles * 2 / 3)
        };
        let mut effort = if easy {
            GRADING_EFFORT / 2
        } else {
            GRADING_EFFORT
        };
        let mut graded = Vec::new();
        for _ in 0..MOST_CANDIDATES {
            let Some(deal) = self.candidate(bias) else {
                continue;
            };
            let turn_cost = (FastBoard::new(&deal.board).weight() + TURN_OVERHEAD)
                * if deal.board.plays_plainly() {
                    1
                } else {
                    SPECIAL_COST
                };
            let grade = Grade::measure(&deal.board, self.rng, |grade| {
                let contrary = if easy {
                    grade.games - grade.wins
                } else {
                    grade.wins
                };
                contrary < 2
                    && grade.games < LONGEST_TRIAL
                    && grade.turns * turn_cost < GRADING_EFFORT / 4
            });
            effort = effort.saturating_sub((grade.turns + tiles as u64) * turn_cost);
            graded.push((grade.ease(), deal));
            if effort == 0 {
                break;
            }
        }
        graded.sort_by_key(|(ease, _)| *ease);
        if easy {
            graded.reverse();
        }
        let best = graded
            .into_iter()
            .take(4)
            .find_map(|(_, deal)| confirmed(deal, self.cancel));
        best.or_else(|| (0..6).find_map(|_| confirmed(self.candidate(bias)?, self.cancel)))
    }

    fn candidate(&mut self, bias: Bias) -> Option<Deal> {
        if self.cancel.is_set() {
            return None;
        }
        let mut board = self.layout.board.clone();
        self.bag.shuffle(self.rng);
        for (&pos, &kind) in self.layout.slots.iter().zip(&self.bag) {
            board.set(pos, Cell::Tile(kind));
        }
        let (Bias::Apart(count) | Bias::Together(count)) = bias;
        let chosen: Vec<Pos> = self.layout.slots.sample(self.rng, count).copied().collect();
        for pos in chosen {
            let trade = match bias {
                Bias::Apart(_) => self.parting(&board, pos),
                Bias::Together(_) => self.meeting(&board, pos),
            };
            if let Some(Pair(a, b)) = trade {
                let (first, second) = (board.cell(a), board.cell(b));
                board.set(a, second);
                board.set(b, first);
            }
        }
        if board.plays_plainly() {
            return repair(board, &self.layout.board, self.rng);
        }
        let deal = special::repair(
            board,
            &self.layout.board,
            self.failures >= 4 && self.failures.is_multiple_of(2),
            self.rng,
        );
        self.failures += usize::from(deal.is_none());
        deal
    }

    /// A trade that takes the tile at `pos` away from a twin that it touches.
    fn parting(&mut self, board: &Board, pos: Pos) -> Option<Pair> {
        let touches = |cell: Pos, tile: Pos| {
            Direction::ALL
                .iter()
                .any(|&way| board.kind(cell.step(way)) == board.kind(tile))
        };
        if !touches(pos, pos) {
            return None;
        }
        let mut others = self.layout.slots.sample(self.rng, 8);
        others
            .find(|&&other| !touches(other, pos) && !touches(pos, other))
            .map(|&other| Pair(pos, other))
    }

    /// A trade that brings a twin next to the tile at `pos`.
    fn meeting(&mut self, board: &Board, pos: Pos) -> Option<Pair> {
        let is_slot = |pos: Pos| board.kind(pos).is_some() && self.layout.board.kind(pos).is_none();
        let neighbour = pos.step(*Direction::ALL.choose(self.rng)?);
        let twins: Vec<Pos> = board.twins(pos).filter(|&twin| is_slot(twin)).collect();
        twins
            .choose(self.rng)
            .filter(|_| is_slot(neighbour))
            .map(|&twin| Pair(neighbour, twin))
    }
}

/// The deal, if its proof replays and the quick search, which does not know that proof, finds a win too.
/// That search knows no marks, so with them the proof stands alone.
fn confirmed(deal: Deal, cancel: &Cancel) -> Option<Deal> {
    let effort = CONFIRMING_EFFORT.max(quick::first_games(&deal.board));
    let is_found = || {
        matches!(
            quick::search(&deal.board, effort, cancel),
            Verdict::Winnable(_)
        )
    };
    ((!deal.board.plays_plainly() || is_found()) && deal.board.is_won_by(&deal.solution))
        .then_some(deal)
}
