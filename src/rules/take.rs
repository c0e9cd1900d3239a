//! Playing a move: the pair goes, marks and crates respond, and the other tiles slide.

use super::{
    Board, Cell, Kind, Mark, Move, Pair, PairError, Path, Pos, Size, Slide, Sliding, Walls,
};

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
    /// The kind of the two tiles.
    pub kind: Kind,
    /// The line that joined the tiles. That of a push goes by way of its corner.
    pub path: Path,
    pub is_push: bool,
    /// The marks that the two tiles had.
    pub marks: [Option<Mark>; 2],
    /// The obstacles that went, each with the cell that it was in as it went.
    pub cleared: Vec<(Pos, Obstacle)>,
    /// Each tile that moved, from where it stood to where it came to rest.
    pub slides: Vec<Slide>,
}

impl Taken {
    /// Where the tile that stood at `pos` is after the move, unless it is one of the two that went.
    pub fn follow(&self, pos: Pos) -> Option<Pos> {
        if self.path.ends().contains(pos) {
            return None;
        }
        match self.slides.iter().find(|slide| slide.from == pos) {
            Some(slide) => Some(slide.to),
            None => Some(pos),
        }
    }

    /// Moves `values`, which has one value for each cell in reading order, as the tiles moved.
    pub fn carry<T: Copy>(&self, size: Size, values: &mut [T]) {
        // All are read before any is written, because one tile may end where another began.
        let carried: Vec<T> = self
            .slides
            .iter()
            .map(|slide| values[size.index(slide.from)])
            .collect();
        for (slide, value) in self.slides.iter().zip(carried) {
            values[size.index(slide.to)] = value;
        }
    }
}

impl Board {
    /// Plays a move and runs the shift rule. A refused move leaves the board as it was.
    pub fn take(&mut self, play: impl Into<Move>) -> Result<Taken, PairError> {
        let play: Move = play.into();
        let Pair(first, second) = play.pair;
        let path = self.path(play)?;
        let kind = self.pick(first)?;
        let marks = [self.mark(first), self.mark(second)];
        let mut pushed = self.pushed(play).unwrap_or_default();
        // The last slide is that of the pushing tile, which is taken and so does not slide.
        pushed.pop();

        self.clear_cell(first);
        self.clear_cell(second);

        let mut cleared = Vec::new();
        self.clear_obstacles_beside(first, &mut cleared);
        self.clear_obstacles_beside(second, &mut cleared);
        self.burn_fuses_and_open_locks(&mut cleared);
        let took_goal = marks.contains(&Some(Mark::Goal));
        self.is_goal_reached = took_goal && self.count_marks(Mark::Goal) == 0;

        let slides = self.push_and_shift(&pushed);
        Ok(Taken {
            kind,
            path,
            is_push: play.push.is_some(),
            marks,
            cleared,
            slides,
        })
    }

    /// The board with its tiles where the shift rule would put them.
    pub fn settled(mut self) -> Self {
        self.push_and_shift(&[]);
        self
    }

    /// Whether `moves`, played in order, are all legal and win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        let mut board = self.clone();
        for &play in moves {
            let outcome = board.take(play);
            if outcome.is_err() {
                return false;
            }
        }
        board.is_won()
    }

    fn clear_cell(&mut self, pos: Pos) {
        self.set(pos, Cell::Empty);
        self.set_mark(pos, None);
    }

    /// Breaks the crates and thaws the ice next to a tile that was taken.
    fn clear_obstacles_beside(&mut self, taken: Pos, cleared: &mut Vec<(Pos, Obstacle)>) {
        for pos in taken.neighbours() {
            if self.cell(pos) == Cell::Crate {
                self.set(pos, Cell::Empty);
                cleared.push((pos, Obstacle::Crate));
            } else if self.mark(pos) == Some(Mark::Ice) {
                self.set_mark(pos, None);
                cleared.push((pos, Obstacle::Ice));
            }
        }
    }

    /// Counts every fuse down by one, and opens every lock if no key is left.
    fn burn_fuses_and_open_locks(&mut self, cleared: &mut Vec<(Pos, Obstacle)>) {
        let locks_open = self.count_marks(Mark::Key) == 0;
        let changing: Vec<(Pos, Mark)> = self
            .marks()
            .filter(|&(_, mark)| mark.is_fuse() || (mark == Mark::Lock && locks_open))
            .collect();
        for (pos, mark) in changing {
            if let Mark::Fuse(count) = mark {
                self.set_mark(pos, Some(Mark::Fuse(count.saturating_sub(1))));
            } else {
                self.set_mark(pos, None);
                cleared.push((pos, Obstacle::Lock));
            }
        }
    }

    /// Makes the slides of a push, runs the shift rule, and returns where each tile went in all.
    fn push_and_shift(&mut self, pushed: &[Slide]) -> Vec<Slide> {
        let shift = self.shift();
        let mut recorder = SlideRecorder {
            board: self,
            slides: Vec::new(),
        };
        for &slide in pushed {
            recorder.slide(slide);
        }
        shift.apply(&mut recorder);
        recorder.slides
    }
}

/// Slides the tiles of a board, and keeps one [`Slide`] for each tile that has moved.
struct SlideRecorder<'a> {
    board: &'a mut Board,
    slides: Vec<Slide>,
}

impl Sliding for SlideRecorder<'_> {
    fn walls(&self) -> &Walls {
        self.board.walls()
    }

    fn is_stone(&self, pos: Pos) -> bool {
        self.board.kind(pos).is_none()
    }

    fn slide(&mut self, slide: Slide) {
        self.board.set(slide.to, self.board.cell(slide.from));
        self.board.set_mark(slide.to, self.board.mark(slide.from));
        self.board.clear_cell(slide.from);

        // A push, or a rule of two passes, can move one tile twice.
        let earlier = self
            .slides
            .iter_mut()
            .find(|earlier| earlier.to == slide.from);
        match earlier {
            Some(earlier) => earlier.to = slide.to,
            None => self.slides.push(slide),
        }
    }
}
