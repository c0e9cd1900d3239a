//! Says whether a draft is a board, and whether it can be won.

use crate::deal::{Deal, Difficulty, Grade, Request, Variety, deal_unless, grade};
use crate::i18n::{Phrase, t};
use crate::rules::MarkProblem;
use crate::rules::{Board, Layout, Move, Pos};
use crate::solver::{Limits, Verdict, deadlock, never_taken, solve_within};

/// The fewest copies of each kind that a draft's slots are dealt with.
const COPIES: usize = 4;
/// Every draft is dealt and graded with this seed, so that its verdict is always the same.
const SEED: u64 = 1;

/// The verdict on a draft.
#[derive(Debug, Clone, PartialEq)]
pub enum Check {
    /// The draft is no board.
    Fault(Fault),
    /// It can be won. This holds the board, which for a shape is one of its deals, and the share of
    /// careless games that win it.
    Winnable(Box<Deal>, f64),
    /// It cannot be won. This holds the tiles that are known never to go.
    Unwinnable(Vec<Pos>),
    /// It cannot be won, because of the deadlock in these cells.
    Deadlocked(Vec<Pos>),
    /// The solver reached its limits.
    Undecided,
}

/// Why a draft is no board, and the cells to show for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub words: Phrase,
    pub cells: Vec<Pos>,
}

impl Fault {
    /// The first fault that shows without dealing. This is quick enough to ask after every stroke.
    pub fn of(layout: &Layout) -> Option<Self> {
        if layout.tile_count() == 0 {
            return Some(Self {
                words: t!("editor-empty"),
                cells: Vec::new(),
            });
        }
        if let Some((pos, problem)) = MarkProblem::find(&layout.board) {
            return Some(Self {
                words: problem.at(pos),
                cells: vec![pos],
            });
        }
        if let Some(fault) = Self::of_odd_kinds(layout) {
            return Some(fault);
        }
        if layout.tile_count() % 2 == 1 {
            let words = t!("error-odd-cells", cells = layout.tile_count());
            return Some(Self::at(words, layout.slots.last().copied()));
        }
        None
    }

    /// A kind with an odd count needs a slot for its missing twin. It is a fault if there are too
    /// few.
    fn of_odd_kinds(layout: &Layout) -> Option<Self> {
        let counts = layout.board.kind_counts();
        let odd_kinds = counts.iter().filter(|&count| count % 2 == 1).count();
        if odd_kinds <= layout.slots.len() {
            return None;
        }
        let cells = layout
            .board
            .tiles()
            .filter(|(_, kind)| counts[kind.index()] % 2 == 1)
            .map(|(pos, _)| pos)
            .collect();
        Some(Self {
            words: t!("editor-odd-kind"),
            cells,
        })
    }

    /// A fault with at most one cell to show.
    fn at(words: Phrase, cell: Option<Pos>) -> Self {
        let cells = match cell {
            Some(pos) => vec![pos],
            None => Vec::new(),
        };
        Self { words, cells }
    }
}

/// How a draft with slots is dealt, to check it and to try it.
pub fn request(layout: &Layout) -> Request {
    Request {
        layout: layout.clone(),
        variety: Variety::at_least_copies(COPIES, layout.tile_count()),
        difficulty: Difficulty::Normal,
        seed: SEED,
    }
}

/// Finds the verdict on a draft: with the dealer if it has slots, and else by `proof` or the solver.
pub fn check(layout: &Layout, proof: &[Move], limits: &Limits) -> Check {
    if let Some(fault) = Fault::of(layout) {
        return Check::Fault(fault);
    }
    if !layout.slots.is_empty() {
        return match deal_unless(&request(layout), &limits.cancel) {
            Ok(deal) => graded(deal),
            Err(error) => {
                let cell = error.cell();
                Check::Fault(Fault::at(error.into(), cell))
            }
        };
    }
    let verdict = if layout.board.is_won_by(proof) {
        Verdict::Winnable(proof.to_vec())
    } else {
        solve_within(&layout.board, limits)
    };
    match verdict {
        Verdict::Winnable(solution) => {
            let board = layout.board.clone();
            graded(Deal { board, solution })
        }
        Verdict::Unwinnable => match deadlock(&layout.board, limits) {
            Some(cells) => Check::Deadlocked(cells),
            None => Check::Unwinnable(never_taken(&layout.board)),
        },
        Verdict::Unknown => Check::Undecided,
    }
}

fn graded(deal: Deal) -> Check {
    let win_share = measure(&deal.board).win_share();
    Check::Winnable(Box::new(deal), win_share)
}

/// The careless games by which the editor says how hard a board is.
pub(super) fn measure(board: &Board) -> Grade {
    const MOST_GAMES: u64 = 100;
    const FEWEST_GAMES: u64 = 10;
    /// A board with more tiles than this gets fewer games, because each takes longer to play.
    const USUAL_TILES: u64 = 144;

    let tile_count = board.tiles().count().max(1) as u64;
    let games = (MOST_GAMES * USUAL_TILES / tile_count).clamp(FEWEST_GAMES, MOST_GAMES);
    grade(board, games, SEED)
}
