//! The verdict on a draft.

use crate::deal::{Deal, Difficulty, Request, Variety, deal_unless, grade};
use crate::i18n::{Phrase, t};
use crate::rules::text::MarkProblem;
use crate::rules::{Layout, Pos};
use crate::solver::{Limits, Verdict, never_taken, solve_within};

const GAMES: u64 = 100;

#[derive(Debug, Clone, PartialEq)]
pub enum Check {
    Fault(Fault),
    /// For a shape, one of its deals. With the share of careless games that win it.
    Winnable(Box<Deal>, f64),
    /// With the tiles that are known never to go.
    Unwinnable(Vec<Pos>),
    Undecided,
}

/// Why a draft is no board, and the cells to show for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub words: Phrase,
    pub cells: Vec<Pos>,
}

impl Fault {
    /// Quick enough to ask after every stroke.
    pub fn of(layout: &Layout) -> Option<Self> {
        let (board, counts) = (&layout.board, layout.board.kind_counts());
        let (words, cells) = if layout.tile_count() == 0 {
            (t!("editor-empty"), Vec::new())
        } else if let Some((pos, problem)) = MarkProblem::find(board) {
            (problem.at(pos), vec![pos])
        } else if counts.iter().filter(|&count| count % 2 == 1).count() > layout.slots.len() {
            let odd = board
                .tiles()
                .filter(|(_, kind)| counts[kind.index()] % 2 == 1);
            (t!("editor-odd-kind"), odd.map(|(pos, _)| pos).collect())
        } else if layout.tile_count() % 2 == 1 {
            (
                t!("error-odd-cells", cells = layout.tile_count()),
                Vec::from_iter(layout.slots.last().copied()),
            )
        } else {
            return None;
        };
        Some(Self { words, cells })
    }
}

/// How a draft with slots is dealt, to check it and to try it.
pub fn request(layout: &Layout) -> Request {
    let variety = Variety::at_least_copies(4, layout.tile_count());
    Request {
        layout: layout.clone(),
        variety,
        difficulty: Difficulty::Normal,
        seed: 1,
    }
}

pub fn check(layout: &Layout, limits: &Limits) -> Check {
    let deal = match Fault::of(layout) {
        Some(fault) => return Check::Fault(fault),
        None if layout.slots.is_empty() => match solve_within(&layout.board, limits) {
            Verdict::Winnable(solution) => Deal {
                board: layout.board.clone(),
                solution,
            },
            Verdict::Unwinnable => return Check::Unwinnable(never_taken(&layout.board)),
            Verdict::Unknown => return Check::Undecided,
        },
        None => match deal_unless(&request(layout), &limits.cancel) {
            Ok(deal) => deal,
            Err(error) => {
                return Check::Fault(Fault {
                    words: error.into(),
                    cells: Vec::from_iter(error.cell()),
                });
            }
        },
    };
    // Fewer games on a large board, which takes long to play.
    let games = (GAMES * 144 / layout.tile_count() as u64).clamp(10, GAMES);
    let share = grade(&deal.board, games, 1).win_share();
    Check::Winnable(deal.into(), share)
}
