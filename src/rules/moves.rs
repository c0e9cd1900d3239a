//! Which moves a position has, and why any other is refused. `take.rs` plays them.

use super::{Along, Board, Cell, Cross, Kind, Mark, Move, Pair, Path, Pos, Slide, push};
use crate::i18n::{Phrase, t};

/// The most turns that a line may have on a board with pushing.
const MOST_TURNS_WITH_PUSHING: u8 = 1;

/// Why two cells cannot be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum PairError {
    /// One of the cells has no tile, or both are the same cell.
    NotTwoTiles,
    DifferentKinds,
    /// No line with at most two turns joins the tiles.
    Blocked,
    /// The board has pushing, and neither a line nor a push joins the tiles.
    NoLineOrPush,
    /// A push joins the tiles, but only if the other one is picked first.
    OtherPushes,
    /// One of the tiles is under ice.
    Frozen,
    /// One of the tiles has a lock.
    Locked,
    /// One of the cells has a crate.
    Crate,
    /// The last goal has been taken, or a fuse has burnt down.
    Over,
}

impl From<PairError> for Phrase {
    fn from(error: PairError) -> Self {
        match error {
            PairError::NotTwoTiles => t!("refusal-not-tiles"),
            PairError::DifferentKinds => t!("refusal-different"),
            PairError::Blocked => t!("refusal-blocked"),
            PairError::NoLineOrPush => t!("refusal-no-push"),
            PairError::OtherPushes => t!("refusal-other-pushes"),
            PairError::Frozen => t!("refusal-frozen"),
            PairError::Locked => t!("refusal-locked"),
            PairError::Crate => t!("refusal-crate"),
            PairError::Over => t!("refusal-over"),
        }
    }
}

/// A tile that can be picked, with the cells that it sees.
struct FreeTile {
    kind: Kind,
    cross: Cross,
}

/// Listing the moves.
impl Board {
    /// Every legal move: the open pairs, and then the pushes.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.open_pairs().into_iter().map(Move::from).collect();
        if self.has_pushing() {
            self.add_pushes(&mut moves);
        }
        moves
    }

    /// Whether there is a legal move. On a large board, this is much quicker than listing them.
    pub fn has_move(&self) -> bool {
        !self.is_over() && self.tiles().any(|(pos, _)| self.has_move_from(pos))
    }

    fn has_move_from(&self, pos: Pos) -> bool {
        self.twins(pos)
            .any(|twin| self.ways(Pair(pos, twin)).is_ok())
    }

    /// Every pair that a line joins now, in reading order.
    pub fn open_pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        if self.is_over() {
            return pairs;
        }
        let tiles = self.free_tiles_by_kind();
        for twins in tiles.chunk_by(|tile, next| tile.kind == next.kind) {
            for (i, first) in twins.iter().enumerate() {
                for second in &twins[i + 1..] {
                    if self.walls().bridges(&first.cross, &second.cross) {
                        pairs.push(Pair(first.cross.centre, second.cross.centre));
                    }
                }
            }
        }
        if self.has_pushing() {
            // A bridge may have two turns, which is one too many here.
            pairs.retain(|&pair| self.line(pair).is_some());
        }
        pairs.sort_unstable_by_key(|&Pair(first, second)| (first, second));
        pairs
    }

    /// The tiles that can be picked, sorted by kind and then in reading order.
    fn free_tiles_by_kind(&self) -> Vec<FreeTile> {
        let mut tiles: Vec<FreeTile> = self
            .tiles()
            .filter(|&(pos, _)| !self.mark(pos).is_some_and(Mark::prevents_picking))
            .map(|(pos, kind)| FreeTile {
                kind,
                cross: self.walls().cross(pos),
            })
            .collect();
        tiles.sort_by_key(|tile| tile.kind);
        tiles
    }

    /// Adds every push to `moves`, sorted by kind and then in reading order.
    fn add_pushes(&self, moves: &mut Vec<Move>) {
        let mut tiles: Vec<(Pos, Kind)> = self.tiles().collect();
        tiles.sort_unstable_by_key(|&(pos, kind)| (kind, pos));
        for twins in tiles.chunk_by(|(_, kind), (_, next_kind)| kind == next_kind) {
            for &(pusher, _) in twins {
                for &(twin, _) in twins {
                    moves.extend(self.pushes(Pair(pusher, twin)));
                }
            }
        }
    }
}

/// Checking one tile, pair or move.
impl Board {
    /// The kind of the tile in a cell, or why it cannot be picked.
    pub fn pick(&self, pos: Pos) -> Result<Kind, PairError> {
        let kind = match self.cell(pos) {
            Cell::Tile(kind) => kind,
            Cell::Crate => return Err(PairError::Crate),
            Cell::Empty | Cell::Stone => return Err(PairError::NotTwoTiles),
        };
        match self.mark(pos) {
            Some(Mark::Ice) => Err(PairError::Frozen),
            Some(Mark::Lock) => Err(PairError::Locked),
            _ => Ok(kind),
        }
    }

    /// The one or two ways to take a pair with its first tile picked first, or why there is none.
    pub fn ways(&self, pair: Pair) -> Result<Vec<Move>, PairError> {
        self.check_twins(pair)?;
        let ways: Vec<Move> = self.ways_between(pair).collect();
        if !ways.is_empty() {
            return Ok(ways);
        }
        let other_can_push = self.pushes(pair.reversed()).count() > 0;
        if other_can_push {
            return Err(PairError::OtherPushes);
        }
        Err(self.blocked_error())
    }

    /// The ways in which two cells could be taken if they held twins: by a line, and then by a push.
    pub fn ways_between(&self, pair: Pair) -> impl Iterator<Item = Move> {
        [None, Some(Along::Row), Some(Along::Column)]
            .into_iter()
            .map(move |push| Move { pair, push })
            .filter(|&play| self.route(play).is_some())
    }

    /// The line of a move, or why the move is not legal.
    pub fn path(&self, play: impl Into<Move>) -> Result<Path, PairError> {
        let play: Move = play.into();
        self.check_twins(play.pair)?;
        self.route(play).ok_or(self.blocked_error())
    }

    /// The slides that a push would make, that of the pushing tile last.
    ///
    /// Returns `None` if the move is not a possible push.
    pub fn pushed(&self, play: Move) -> Option<Vec<Slide>> {
        if !self.has_pushing() {
            return None;
        }
        push::slides(self, play)
    }

    /// The pushes by which the first cell of a pair could reach the second.
    fn pushes(&self, pair: Pair) -> impl Iterator<Item = Move> {
        [Some(Along::Row), Some(Along::Column)]
            .into_iter()
            .map(move |push| Move { pair, push })
            .filter(|&play| self.pushed(play).is_some())
    }

    /// The line of a move if nothing is in its way, whatever its two cells hold.
    fn route(&self, play: Move) -> Option<Path> {
        let Some(corner) = play.corner() else {
            return self.line(play.pair);
        };
        self.pushed(play)?;
        let Pair(pusher, twin) = play.pair;
        Some(Path::through([pusher, corner, corner, twin]))
    }

    /// The best line between two cells, if it has no more turns than this board allows.
    fn line(&self, pair: Pair) -> Option<Path> {
        let path = self.walls().path(pair)?;
        if self.has_pushing() && path.turns() > MOST_TURNS_WITH_PUSHING {
            return None;
        }
        Some(path)
    }

    /// Checks all that a move needs apart from a way between its tiles.
    fn check_twins(&self, Pair(first, second): Pair) -> Result<(), PairError> {
        let first_kind = self.pick(first)?;
        let second_kind = self.pick(second)?;
        if first_kind != second_kind {
            return Err(PairError::DifferentKinds);
        }
        if first == second {
            return Err(PairError::NotTwoTiles);
        }
        if self.is_over() {
            return Err(PairError::Over);
        }
        Ok(())
    }

    /// Whether a goal or a fuse has ended the game.
    fn is_over(&self) -> bool {
        self.is_goal_reached || self.is_burnt()
    }

    /// The refusal for twins that have no way between them.
    fn blocked_error(&self) -> PairError {
        if self.has_pushing() {
            PairError::NoLineOrPush
        } else {
            PairError::Blocked
        }
    }
}
