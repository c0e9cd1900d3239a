//! Everything that the rest of the game may ask of a mode. The defaults are those of a plain board.

use super::Category;
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Ghost, NewGame, Prices, Ranking, Records, levels};
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Pair, Pos};
use jiff::civil::Date;
use std::time::Duration;

pub trait ModeRules {
    /// With `None`, an unfinished game is not kept.
    fn category(&self) -> Option<Category>;

    /// What the records learn if the game ends as it stands: won if its board is cleared, else lost.
    fn result(&self, game: &Game, today: Date) -> Option<Change>;

    /// For a board that begins with so many pairs.
    fn clock(&self, _pairs: usize) -> Clock {
        Clock::Up
    }

    fn prices(&self) -> Prices {
        Prices::Time
    }

    /// Going back, the coach and a review of an unfinished game come with undo.
    fn allows_undo(&self) -> bool {
        true
    }

    fn dead_end(&self) -> DeadEnd {
        DeadEnd::Ask
    }

    /// What a pair earns as the last of a chain of this length.
    fn points(&self, _chain: u16) -> Option<u32> {
        None
    }

    /// All the points so far, those of earlier boards and any bonus included.
    fn score(&self, _game: &Game) -> Option<u32> {
        None
    }

    /// Whether clearing this board leads to another and not to a result.
    fn has_more_boards(&self) -> bool {
        false
    }

    /// Whether a first try is compared with other games, so that help and retries matter.
    fn is_ranked(&self) -> bool {
        true
    }

    fn ranking(&self) -> Option<Ranking> {
        None
    }

    /// Whether the same board can be had again at will, so that having played it is remembered.
    fn is_repeatable(&self) -> bool {
        false
    }

    /// Whether the board may be replaced from outside.
    fn allows_props(&self) -> bool {
        false
    }

    /// The id under which a won game is kept as a replay, if the records have a place for it.
    fn replay_id(&self, game: &Game, records: &Records) -> Option<u64> {
        records
            .times(&game.ranking()?)
            .iter()
            .any(|row| (row.id, row.time) == (game.id, game.time()))
            .then_some(game.id)
    }

    /// The level of the Journey that it is.
    fn level(&self) -> Option<u8> {
        None
    }
}

pub trait Presentation: ModeRules {
    fn name(&self, game: &Game, shapes: &[Shape]) -> Name;

    /// What to show and to offer once the game has ended.
    fn card(&self, game: &Game, records: &Records) -> Card;

    /// The id of the board's shape, unless it is a rectangle.
    fn shape(&self) -> Option<String> {
        self.ranking()?.shape()
    }

    /// Another board of the same sort.
    fn new_board(&self, _game: &Game) -> Option<NewGame> {
        None
    }

    /// What takes the place of a restart, in a mode that has no second try at a board.
    fn new_run(&self) -> Option<NewGame> {
        None
    }

    /// Where skipping the rest leads, in a mode that allows it.
    fn skip(&self, _records: &Records) -> Option<Offer> {
        None
    }

    /// An icon and a line for the status bar.
    fn remark(&self, _game: &Game) -> Option<(&'static str, Phrase)> {
        None
    }

    fn guide(&self, _board: &Board) -> Option<Guide> {
        None
    }

    /// The chapter of the Journey whose painting goes with the game.
    fn scene(&self, game: &Game) -> u8 {
        (game.history().start().fingerprint() % u64::from(levels::last_chapter().max(1))) as u8 + 1
    }

    /// The board's place in a series, from 0, so that each can show other faces of the skin.
    fn place_in_series(&self) -> u8 {
        0
    }

    /// The longest times that earn a star, for those that help or a retry has not ruled out.
    fn star_times(&self, _game: &Game) -> Vec<Duration> {
        Vec::new()
    }

    /// An earlier run of the same board, to race against.
    fn ghost(&self) -> Option<&Ghost> {
        None
    }

    /// The way from the pause card back to where the game was chosen.
    fn way_back(&self) -> Option<Offer> {
        None
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Hidden,
    Up,
    /// Each pair gives `refill` back.
    Down {
        limit: Duration,
        refill: Duration,
        allows_overtime: bool,
    },
}

impl Clock {
    pub fn countdown(limit: Duration) -> Self {
        Self::Down {
            limit,
            refill: Duration::ZERO,
            allows_overtime: true,
        }
    }
}

/// What happens when tiles are left, but no pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeadEnd {
    /// The player chooses a way out.
    Ask,
    /// A shuffle is bought unasked. If it cannot be paid for, the game is lost.
    ShuffleOrLose,
}

/// Values with their names.
pub type Figures = [(Phrase, Phrase); 3];

/// A mode's part of the card at the end of a board.
#[derive(Debug, Default)]
pub struct Card {
    /// For a cleared board.
    pub title: Option<Phrase>,
    pub stars: Option<u8>,
    /// In place of the board's own figures.
    pub totals: Option<Figures>,
    pub notes: Vec<Phrase>,
    /// The likeliest first.
    pub offers: Vec<Offer>,
}

/// A way on from a game.
#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    Play {
        icon: &'static str,
        label: Phrase,
        game: Box<NewGame>,
    },
    /// The menu of a category, showing this game's place in it.
    Menu {
        label: Phrase,
        category: Category,
    },
    Copy {
        label: Phrase,
        text: Phrase,
    },
    /// The end of this chapter.
    Postcard(u8),
    Editor,
}

impl Offer {
    pub fn play(icon: &'static str, label: Phrase, game: NewGame) -> Self {
        Self::Play {
            icon,
            label,
            game: Box::new(game),
        }
    }

    pub fn icon_and_label(&self) -> (&'static str, Phrase) {
        match self {
            Self::Play { icon, label, .. } => (icon, label.clone()),
            Self::Menu { label, category } => (category.icon_and_title().0, label.clone()),
            Self::Postcard(_) => ("postcard", t!("postcard-open")),
            Self::Editor => ("pencil", t!("editor")),
            Self::Copy { label, .. } => ("copy", label.clone()),
        }
    }

    /// The mode's [`Presentation::new_board`].
    pub fn new_board(game: &Game) -> Option<Self> {
        Some(Self::play(
            "grid",
            t!("new-board"),
            game.presentation().new_board(game)?,
        ))
    }
}

/// A pair to point out, and the line that joins it or would have to.
pub struct Guide {
    pub pair: Pair,
    pub line: Vec<Pos>,
    pub is_open: bool,
}
