//! A puzzle, and its text: board text under a comment for its rating and one for its theme.

use super::Prover;
use super::choices::MOST_TILES;
use super::grade::{self, RATINGS};
use super::strip::Trap;
use super::turning::disguised;
use super::{Choices, Theme};
use crate::rules::{Board, Move};
use crate::solver::Limits;
use std::fmt;

const RATING_KEY: &str = "rating";
const THEME_KEY: &str = "theme";
/// Cutting a mistake down takes hundreds of searches, so each gets one part in so many of the effort.
const SEARCHES_IN_A_MISTAKE: u64 = 400;

#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub board: Board,
    pub rating: u16,
    pub theme: Theme,
}

impl Puzzle {
    /// Finds the theme and the rating of a winnable position that has a wrong move.
    pub(super) fn graded(board: Board, choices: &Choices, prover: &Prover) -> Option<Self> {
        let theme = Theme::of(&board, choices, prover)?;
        let rating = if 2 * board.pairs_left() <= MOST_TILES {
            grade::rating(choices, prover)?
        } else {
            *RATINGS.end()
        };
        Some(Self {
            board,
            rating,
            theme,
        })
    }

    /// The decision at which `blunder` lost a board, with as few tiles as will still show it.
    pub fn of_mistake(board: &Board, blunder: Move, limits: &Limits) -> Self {
        let prover = Prover::new(&limits.scaled(1, SEARCHES_IN_A_MISTAKE));
        Self::cut_down(board, blunder, &prover).unwrap_or_else(|| Self {
            board: board.clone(),
            rating: *RATINGS.end(),
            theme: Theme::by_rules(board),
        })
    }

    /// Returns `None` if the position is too hard to judge all its moves.
    fn cut_down(board: &Board, blunder: Move, prover: &Prover) -> Option<Self> {
        let bait = board.kind(blunder.pair.0)?;
        let trap = Trap::new(board.clone(), bait, prover)?.stripped(prover);
        Self::graded(trap.board, &trap.choices, prover)
    }

    /// Makes a puzzle of `board`, if the text that it was read from has a puzzle's two comments.
    pub fn with_comments_of(text: &str, board: &Board) -> Option<Self> {
        Some(Self {
            rating: Self::rating_in(text)?,
            theme: Self::theme_in(text)?,
            board: board.clone(),
        })
    }

    /// Reads a puzzle as `Display` writes it.
    pub fn from_clean_text(text: &str) -> Option<Self> {
        let after_comments = text.splitn(3, '\n').nth(2)?;
        Self::with_comments_of(text, &after_comments.parse().ok()?)
    }

    /// The same puzzle, turned and with other faces, so that it must be solved and not remembered.
    pub fn disguised(&self, seed: u64) -> Self {
        Self {
            board: disguised(&self.board, seed),
            ..*self
        }
    }

    pub(super) fn rating_in(text: &str) -> Option<u16> {
        comment(text, RATING_KEY)?.parse().ok()
    }

    pub(super) fn theme_in(text: &str) -> Option<Theme> {
        comment(text, THEME_KEY)?.parse().ok()
    }
}

/// The value of the first comment `// key: value`, even behind the name that a chat puts before it.
fn comment<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| {
        let (_, comment) = line.split_once("//")?;
        let (name, value) = comment.split_once(':')?;
        (name.trim() == key).then_some(value.trim())
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// {RATING_KEY}: {}", self.rating)?;
        writeln!(f, "// {THEME_KEY}: {}", self.theme)?;
        write!(f, "{}", self.board)
    }
}
