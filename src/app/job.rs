//! The solver's work, as data that can be carried to another thread.

use super::{App, Effect, Findings, Order, Source};
use crate::game::Round;
use crate::rules::{Board, Pair, Pos};
use crate::solver::{self, Deal, DealError, Hint, LastWinnable, Request, Verdict};

/// Says what a job was asked about, so that an answer that comes too late can be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ticket {
    Order(u64),
    Position(u64),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Deal(Box<Order>, Box<Request>),
    Shuffle { board: Box<Board>, start: Box<Board>, seed: u64 },
    Hint { board: Box<Board>, selected: Option<Pos>, known: Vec<Pair> },
    Check(Box<Board>),
    Rewind(Box<Round>),
    Analyse(Box<Round>),
    Solution(Box<Round>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Dealt(Result<Order, DealError>),
    Shuffled(Option<Deal>),
    Hinted(Hint),
    Checked(Verdict),
    Rewound(Option<LastWinnable>),
    Analysed(Findings),
    Solved(Option<LastWinnable>),
}

impl Job {
    pub fn run(self) -> Answer {
        match self {
            Self::Deal(order, request) => Answer::Dealt(
                solver::deal(&request).map(|deal| Order { source: Source::Ready(deal), ..*order }),
            ),
            Self::Shuffle { board, start, seed } => {
                Answer::Shuffled(solver::reshuffle(&board, &start, seed))
            }
            Self::Hint { board, selected, known } => {
                Answer::Hinted(solver::hint(&board, selected, &known))
            }
            Self::Check(board) => Answer::Checked(solver::solve(&board)),
            Self::Rewind(round) => Answer::Rewound(latest_winnable(&round)),
            Self::Solution(round) => Answer::Solved(latest_winnable(&round)),
            Self::Analyse(round) => {
                Answer::Analysed(Findings::of(&round, turning_points(&round).collect()))
            }
        }
    }
}

fn latest_winnable(round: &Round) -> Option<LastWinnable> {
    turning_points(round).rev().flatten().next()
}

/// For each stretch between shuffles, its last winnable position, numbered within the whole round.
fn turning_points(round: &Round) -> impl DoubleEndedIterator<Item = Option<LastWinnable>> {
    round.stretches().into_iter().map(|stretch| {
        let found = solver::last_winnable(&round.boards()[stretch.clone()])?;
        Some(LastWinnable { index: stretch.start + found.index, ..found })
    })
}

impl App {
    pub(super) fn think(&mut self, job: Job) {
        self.effects.push(Effect::Think(Ticket::Position(self.revision), job));
    }

    pub(super) fn receive(&mut self, ticket: Ticket, answer: Answer) {
        if ![Ticket::Order(self.order_number), Ticket::Position(self.revision)].contains(&ticket) {
            return;
        }
        match answer {
            Answer::Dealt(Ok(order)) => self.fill_order(order),
            Answer::Dealt(Err(error)) => self.tell("notice-cannot-deal", [error.into()]),
            Answer::Shuffled(deal) => self.shuffled(deal),
            Answer::Hinted(hint) => self.hinted(hint),
            Answer::Checked(verdict) => self.checked(verdict),
            Answer::Rewound(found) => self.rewound(found),
            Answer::Analysed(findings) => self.analysed(findings),
            Answer::Solved(found) => self.show_solution(found),
        }
    }
}
