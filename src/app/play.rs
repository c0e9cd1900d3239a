//! The game on screen, with what passes: selection, cursor, hint and animation.

use super::{Ending, motion::Motion};
use crate::game::{Game, HINT_PRICE, SHUFFLE_PRICE};
use crate::rules::{Board, Direction, Kind, Pair, Pos};
use std::time::{Duration, Instant};

/// One state drives the clock, the input and whether the tiles show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Stuck,
    Ended,
}

/// What the solver has said of the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    SafeHint(Pair),
    UnprovenHint(Pair),
    Lost,
    /// Lost before any move, so that there is nothing to go back to.
    LostFromStart,
    StillWinnable,
    Rewound,
    /// No earlier position could be proved winnable.
    NoWayBack,
    /// The stones allow no winnable shuffle.
    NoShuffle,
}

/// A request that the solver is working on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pending {
    /// With `take`, Enter was pressed before the hint arrived.
    Hint {
        take: bool,
    },
    Shuffle,
    Rewind,
}

#[derive(Debug, Clone)]
pub struct Play {
    pub game: Game,
    pub selected: Option<Pos>,
    pub cursor: Pos,
    /// The cursor shows from a key press until the next click.
    pub shows_cursor: bool,
    /// The kind whose tiles are all marked.
    pub twins: Option<Kind>,
    pub advice: Option<Advice>,
    pub open_pairs: usize,
    pub is_paused: bool,
    pub ending: Option<Ending>,
    pub motion: Motion,
    /// When the board last changed. A card that follows from that waits for the animation.
    pub changed_at: Instant,
    /// The latest known solution. It may have gone out of date.
    pub(super) plan: Vec<Pair>,
    pub(super) pending: Option<Pending>,
}

impl Play {
    pub(super) fn new(game: Game, plan: Vec<Pair>, now: Instant) -> Self {
        let board = game.round.board();
        let cursor = board.tiles().next().map_or(Pos::new(1, 1), |(pos, _)| pos);
        Self {
            selected: None,
            cursor,
            shows_cursor: false,
            twins: None,
            advice: None,
            open_pairs: board.open_pairs().len(),
            is_paused: false,
            ending: None,
            motion: Motion::default(),
            changed_at: now,
            plan,
            pending: None,
            game,
        }
    }

    pub fn board(&self) -> &Board {
        self.game.round.board()
    }

    pub fn phase(&self) -> Phase {
        match (&self.ending, self.is_paused, self.open_pairs) {
            (Some(_), ..) => Phase::Ended,
            (None, true, _) => Phase::Paused,
            (None, false, 0) => Phase::Stuck,
            (None, false, _) => Phase::Playing,
        }
    }

    pub fn hint(&self) -> Option<Pair> {
        match self.advice? {
            Advice::SafeHint(pair) | Advice::UnprovenHint(pair) => Some(pair),
            _ => None,
        }
    }

    /// The arcade has no way back.
    pub fn allows_undo(&self) -> bool {
        self.game.run().is_none()
    }

    /// Help is not sold at a price that would run the clock out.
    fn can_pay(&self, price: Duration) -> bool {
        self.game.time_left().is_none_or(|left| left > price)
    }

    pub fn can_hint(&self) -> bool {
        let can_pay = self.game.run().map_or(self.can_pay(HINT_PRICE), |run| run.hints > 0);
        self.phase() == Phase::Playing && (can_pay || self.hint().is_some())
    }

    pub fn can_shuffle(&self) -> bool {
        let can_pay = self.game.run().map_or(self.can_pay(SHUFFLE_PRICE), |run| run.lives > 1);
        matches!(self.phase(), Phase::Playing | Phase::Stuck)
            && can_pay
            && self.advice != Some(Advice::NoShuffle)
    }

    /// Drops what was picked in, said of, or asked about the position that is now past.
    pub(super) fn move_on(&mut self, now: Instant) {
        self.deselect();
        (self.advice, self.pending, self.changed_at) = (None, None, now);
    }

    pub(super) fn deselect(&mut self) {
        (self.selected, self.twins) = (None, None);
    }

    /// One cell at a time, and round the edges, so that every tile of any shape is reached.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (size, to) = (self.board().size(), self.cursor.step(direction));
        let wrap = |place: u8, count: u8| (place + count - 1) % count + 1;
        self.cursor = Pos::new(wrap(to.row, size.rows()), wrap(to.col, size.cols()));
        self.shows_cursor = true;
    }

    pub(super) fn cursor_to_twin(&mut self, backwards: bool) {
        let mut twins: Vec<Pos> =
            self.board().twins(self.selected.unwrap_or(self.cursor)).collect();
        if backwards {
            twins.reverse();
        }
        let is_ahead =
            |&&twin: &&Pos| if backwards { twin < self.cursor } else { twin > self.cursor };
        self.cursor = twins.iter().find(is_ahead).or(twins.first()).copied().unwrap_or(self.cursor);
        self.shows_cursor = true;
    }
}
