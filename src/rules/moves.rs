//! Which moves a position has, and the one checked way to play one.

use super::{Along, Board, Cell, Kind, Mark, Move, Pair, Path, Pos, Slide, Sliding, Walls, push};
use crate::i18n::{Phrase, t};

/// Why two cells cannot be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum PairError {
    NotTwoTiles,
    DifferentKinds,
    Blocked,
    /// On a board with pushing.
    NoLineOrPush,
    /// Only the other tile can push.
    OtherPushes,
    Frozen,
    Locked,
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

/// What a move can clear away besides its two tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Ice,
    Lock,
    Crate,
}

/// What a move did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Taken {
    pub kind: Kind,
    /// For a push, by way of its corner.
    pub path: Path,
    pub is_push: bool,
    /// Those of the two tiles.
    pub marks: [Option<Mark>; 2],
    /// Each with the cell that it was in before the shift.
    pub cleared: Vec<(Pos, Obstacle)>,
    /// Each tile that moved, from where it stood to where it came to rest.
    pub slides: Vec<Slide>,
}

impl Taken {
    /// Moves whatever is kept for each cell along with the tiles.
    pub fn carry<T: Copy>(&self, size: super::Size, values: &mut [T]) {
        let carried: Vec<T> = self
            .slides
            .iter()
            .map(|slide| values[size.index(slide.from)])
            .collect();
        self.slides
            .iter()
            .zip(carried)
            .for_each(|(slide, value)| values[size.index(slide.to)] = value);
    }
}

impl Board {
    /// The kind of a tile that can be picked.
    pub fn pick(&self, pos: Pos) -> Result<Kind, PairError> {
        match (self.cell(pos), self.mark(pos)) {
            (Cell::Crate, _) => Err(PairError::Crate),
            (Cell::Empty | Cell::Stone, _) => Err(PairError::NotTwoTiles),
            (_, Some(Mark::Ice)) => Err(PairError::Frozen),
            (_, Some(Mark::Lock)) => Err(PairError::Locked),
            (Cell::Tile(kind), _) => Ok(kind),
        }
    }

    fn is_over(&self) -> bool {
        self.is_goal_reached || self.is_burnt()
    }

    /// Every pair that a line joins now, in reading order.
    pub fn open_pairs(&self) -> Vec<Pair> {
        let (walls, is_over) = (self.walls(), self.is_over());
        let is_free = |&(pos, _): &(Pos, Kind)| {
            !is_over && !self.mark(pos).is_some_and(Mark::prevents_picking)
        };
        let mut tiles: Vec<_> = self
            .tiles()
            .filter(is_free)
            .map(|(pos, kind)| (kind, walls.cross(pos)))
            .collect();
        tiles.sort_by_key(|tile| tile.0);
        let mut pairs = Vec::new();
        for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
            for (index, (_, a)) in twins.iter().enumerate() {
                let joined = twins[index + 1..]
                    .iter()
                    .filter(|(_, b)| walls.bridges(a, b));
                pairs.extend(joined.map(|(_, b)| Pair(a.centre, b.centre)));
            }
        }
        pairs.retain(|&pair| !self.has_pushing() || self.line(pair).is_some());
        pairs.sort_unstable_by_key(|pair| (pair.0, pair.1));
        pairs
    }

    /// The open pairs, and then the pushes.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.open_pairs().into_iter().map(Move::from).collect();
        if self.has_pushing() {
            let mut tiles: Vec<(Kind, Pos)> = self.tiles().map(|(pos, kind)| (kind, pos)).collect();
            tiles.sort_unstable();
            for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
                let pairs = twins
                    .iter()
                    .flat_map(|a| twins.iter().map(|b| Pair(a.1, b.1)));
                moves.extend(pairs.flat_map(|pair| self.pushes(pair)));
            }
        }
        moves
    }

    /// Much quicker than listing them, on a large board.
    pub fn has_move(&self) -> bool {
        !self.is_over()
            && self.tiles().any(|(pos, _)| {
                self.twins(pos)
                    .any(|twin| self.ways(Pair(pos, twin)).is_ok())
            })
    }

    /// The ways in which two cells could be taken, if they held twins.
    pub fn ways_between(&self, pair: Pair) -> impl Iterator<Item = Move> {
        self.line(pair)
            .map(|_| pair.into())
            .into_iter()
            .chain(self.pushes(pair))
    }

    /// The one or two ways to take a pair with its first tile picked first, or why there is none.
    pub fn ways(&self, pair: Pair) -> Result<Vec<Move>, PairError> {
        self.check_twins(pair)?;
        let ways: Vec<Move> = self.ways_between(pair).collect();
        match self.pushes(Pair(pair.1, pair.0)).next() {
            _ if !ways.is_empty() => Ok(ways),
            Some(_) => Err(PairError::OtherPushes),
            None => Err(self.blocked()),
        }
    }

    /// The line of a move, or why it is not legal.
    pub fn path(&self, play: impl Into<Move>) -> Result<Path, PairError> {
        let play @ Move { pair, .. } = play.into();
        self.check_twins(pair)?;
        let path = match play.corner() {
            None => self.line(pair),
            Some(corner) => self
                .pushed(play)
                .map(|_| Path::through([pair.0, corner, corner, pair.1])),
        };
        path.ok_or(self.blocked())
    }

    /// The tiles that a push would move, its own last.
    pub fn pushed(&self, play: Move) -> Option<Vec<Slide>> {
        self.has_pushing().then(|| push::run(self, play)).flatten()
    }

    fn pushes(&self, pair: Pair) -> impl Iterator<Item = Move> {
        let both = [Along::Row, Along::Column].map(|along| Move {
            pair,
            push: Some(along),
        });
        both.into_iter().filter(|&push| self.pushed(push).is_some())
    }

    fn line(&self, pair: Pair) -> Option<Path> {
        self.walls()
            .path(pair)
            .filter(|path| !self.has_pushing() || path.turns() < 2)
    }

    fn blocked(&self) -> PairError {
        if self.has_pushing() {
            PairError::NoLineOrPush
        } else {
            PairError::Blocked
        }
    }

    fn check_twins(&self, Pair(a, b): Pair) -> Result<(), PairError> {
        match self.pick(a)? == self.pick(b)? {
            false => Err(PairError::DifferentKinds),
            true if a == b => Err(PairError::NotTwoTiles),
            true if self.is_over() => Err(PairError::Over),
            true => Ok(()),
        }
    }

    /// Plays a move and runs the shift rule. A refused move leaves the board as it was.
    pub fn take(&mut self, play: impl Into<Move>) -> Result<Taken, PairError> {
        let play @ Move {
            pair: Pair(a, b), ..
        } = play.into();
        let (path, kind, marks) = (
            self.path(play)?,
            self.pick(a)?,
            [self.mark(a), self.mark(b)],
        );
        let mut run = self.pushed(play).unwrap_or_default();
        for pos in [a, b] {
            self.set(pos, Cell::Empty);
            self.set_mark(pos, None);
        }
        let cleared = self.stir(play.pair, marks);
        let shift = self.shift();
        let mut tracked = Tracked {
            board: self,
            slides: Vec::new(),
        };
        // The pushing tile is gone already.
        run.pop();
        run.into_iter().for_each(|slide| tracked.slide(slide));
        shift.apply(&mut tracked);
        Ok(Taken {
            kind,
            path,
            is_push: play.push.is_some(),
            marks,
            cleared,
            slides: tracked.slides,
        })
    }

    /// Ice thaws, crates break, locks open and fuses count, now that a pair with these marks has gone.
    fn stir(&mut self, Pair(a, b): Pair, taken: [Option<Mark>; 2]) -> Vec<(Pos, Obstacle)> {
        let mut cleared = Vec::new();
        for pos in a.neighbours().into_iter().chain(b.neighbours()) {
            if self.cell(pos) == Cell::Crate {
                self.set(pos, Cell::Empty);
                cleared.push((pos, Obstacle::Crate));
            } else if self.mark(pos) == Some(Mark::Ice) {
                self.set_mark(pos, None);
                cleared.push((pos, Obstacle::Ice));
            }
        }
        let has_keys = self.count_marks(Mark::Key) > 0;
        let changes = |&(_, mark): &(Pos, Mark)| mark.is_fuse() || mark == Mark::Lock && !has_keys;
        for (pos, mark) in self.marks().filter(changes).collect::<Vec<_>>() {
            if let Mark::Fuse(count) = mark {
                self.set_mark(pos, Some(Mark::Fuse(count.saturating_sub(1))));
            } else {
                self.set_mark(pos, None);
                cleared.push((pos, Obstacle::Lock));
            }
        }
        self.is_goal_reached =
            taken.contains(&Some(Mark::Goal)) && self.count_marks(Mark::Goal) == 0;
        cleared
    }

    /// Where the shift rule would put the tiles as they stand.
    pub fn settled(mut self) -> Self {
        let shift = self.shift();
        shift.apply(&mut Tracked {
            board: &mut self,
            slides: Vec::new(),
        });
        self
    }

    /// Whether `moves`, played in order, are all legal and win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        let mut board = self.clone();
        moves.iter().all(|&play| board.take(play).is_ok()) && board.is_won()
    }
}

struct Tracked<'a> {
    board: &'a mut Board,
    slides: Vec<Slide>,
}

impl Sliding for Tracked<'_> {
    fn walls(&self) -> &Walls {
        self.board.walls()
    }

    fn is_stone(&self, pos: Pos) -> bool {
        self.board.kind(pos).is_none()
    }

    fn slide(&mut self, slide: Slide) {
        self.board.set(slide.to, self.board.cell(slide.from));
        self.board.set_mark(slide.to, self.board.mark(slide.from));
        self.board.set(slide.from, Cell::Empty);
        self.board.set_mark(slide.from, None);
        // A push, or a rule of two passes, can move one tile twice.
        match self
            .slides
            .iter_mut()
            .find(|earlier| earlier.to == slide.from)
        {
            Some(earlier) => earlier.to = slide.to,
            None => self.slides.push(slide),
        }
    }
}
