//! One game, as a pure state machine: timed commands go in, and events come out.
//!
//! A game is its mode, its first board and its log; the rest follows from those. Undo rewinds the
//! board, while the time spent and the help used stay.
//!
//! This file has the [`Game`] and what can be asked of it. `apply.rs` changes it, and `time.rs`
//! works out its clock and its chain.

mod apply;
mod time;

pub use time::{CHAIN_WINDOW, CLOCK_BONUS};

use super::help::Stock;
use super::modes::{Clock, DeadEnd, ModeRules, Presentation};
use super::open_pairs::OpenPairs;
use super::{Change, Command, Entry, Finish, Help, History, Mode, Ranking};
use crate::rules::{Board, Mark};
use jiff::civil::Date;
use std::sync::Arc;
use std::time::Duration;

/// The play of one board in one mode. It changes only through [`Game::apply`].
#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    /// A random number that names the replay, and keeps a result from being counted twice.
    pub id: u64,
    /// Whether the player has seen this board before, so that its time enters no table.
    pub is_retry: bool,
    mode: Mode,
    log: Vec<Entry>,
    /// The time of the latest command.
    played: Duration,
    clock: Clock,
    history: History,
    open_pairs: OpenPairs,
    /// All the help used so far.
    help: Help,
    /// When the board last changed.
    board_changed_at: Duration,
    /// When the last pair was taken.
    last_pair_at: Duration,
    /// The length of the chain when the last pair was taken.
    chain: u16,
    longest_chain: u16,
    /// How many undone steps have not been made up for yet.
    steps_undone: usize,
    points: u32,
    /// What pairs have given back of the time that had passed.
    refilled: Duration,
    /// What the mode has added to a countdown for pairs.
    time_gained: Duration,
    is_overtime: bool,
    finish: Option<Finish>,
}

impl Game {
    /// Makes a game whose clock has not started.
    pub fn new(id: u64, mode: Mode, board: impl Into<Arc<Board>>) -> Self {
        let board = board.into();
        let clock = mode.rules().clock(board.pairs_left());
        let open_pairs = OpenPairs::of(&board);
        Self {
            id,
            is_retry: false,
            mode,
            log: Vec::new(),
            played: Duration::ZERO,
            clock,
            history: History::new(board),
            open_pairs,
            help: Help::default(),
            board_changed_at: Duration::ZERO,
            last_pair_at: Duration::ZERO,
            chain: 0,
            longest_chain: 0,
            steps_undone: 0,
            points: 0,
            refilled: Duration::ZERO,
            time_gained: Duration::ZERO,
            is_overtime: false,
            finish: None,
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The rules of the game's mode.
    pub fn rules(&self) -> &dyn ModeRules {
        self.mode.rules()
    }

    /// What the game's mode shows round the board.
    pub fn presentation(&self) -> &dyn Presentation {
        self.mode.presentation()
    }

    /// The commands that have changed the game, the earliest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The present position.
    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// How many pairs could be taken in the present position.
    pub fn open_pairs(&self) -> usize {
        self.open_pairs.count(self.board())
    }

    /// How many pairs fewer the board has than at the start.
    pub fn pairs_taken(&self) -> usize {
        let at_start = self.history.start().pairs_left();
        at_start.saturating_sub(self.board().pairs_left())
    }

    /// What the pairs of this board have earned.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// All the points so far, earlier boards included, in a mode that keeps a score.
    pub fn score(&self) -> Option<u32> {
        self.rules().score(self)
    }

    /// Plays the log again, and gives `visit` the game after each command.
    pub fn replay(&self, mut visit: impl FnMut(&Self)) {
        let mut replayed = Self::new(self.id, self.mode.clone(), self.history.start().clone());
        for entry in &self.log {
            let result = replayed.apply(entry.command.clone(), entry.at);
            if result.is_ok() {
                visit(&replayed);
            }
        }
    }

    /// Whether the game has ever stood as `board` does, whatever the kinds are called there.
    pub fn has_been_at(&self, board: &Board) -> bool {
        let mut has_been = self.history.start().is_renaming_of(board);
        self.replay(|game| {
            if game.board().is_renaming_of(board) {
                has_been = true;
            }
        });
        has_been
    }
}

/// How far the game has come, and what it counts for.
impl Game {
    pub fn has_started(&self) -> bool {
        !self.log.is_empty()
    }

    /// How the board ended, or `None` while it is in play.
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// Whether there is more to play, on this board or the next.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.finish, None | Some(Finish::StageCleared))
    }

    /// Whether the board is in play, but has no move.
    pub fn is_stuck(&self) -> bool {
        self.finish.is_none() && !self.open_pairs.any()
    }

    /// Whether the player has chosen to go on without the countdown.
    pub fn is_overtime(&self) -> bool {
        self.is_overtime
    }

    /// Whether the result would stand beside others as a fair first try.
    pub fn is_ranked(&self) -> bool {
        self.rules().is_ranked() && !self.is_retry && !self.is_overtime
    }

    /// Whether the player has had help, or has seen the board before.
    pub(super) fn is_helped_or_retry(&self) -> bool {
        self.help.any() || self.is_retry
    }

    /// The table of best times that a win would enter.
    pub fn ranking(&self) -> Option<Ranking> {
        if !self.is_ranked() {
            return None;
        }
        self.rules().ranking()
    }

    /// Whether a pair has been taken, even one that was undone since or was on an earlier board.
    pub fn has_progress(&self) -> bool {
        let is_take = |entry: &Entry| matches!(entry.command, Command::Take(_));
        self.log.iter().any(is_take) || self.rules().has_earlier_boards()
    }

    /// Whether giving the game up would count as a loss in the records.
    pub fn is_lost_if_given_up(&self, today: Date) -> bool {
        if !self.has_progress() {
            return false;
        }
        let result = self.rules().result(self, today);
        matches!(result, Some(Change::Ended(_)))
    }
}

/// The help that the player has had, and may still have.
impl Game {
    /// All the help used so far. Undo takes none of it back.
    pub fn help(&self) -> Help {
        self.help
    }

    pub fn can_hint(&self) -> bool {
        self.finish.is_none() && self.open_pairs.any() && self.can_pay(Help::HINT, self.played)
    }

    pub fn can_shuffle(&self) -> bool {
        self.finish.is_none()
            && !self.board_to_shuffle().is_burnt()
            && self.can_pay(Help::SHUFFLE, self.played)
    }

    /// The position that a shuffle deals again.
    ///
    /// In a mode with no way back, a dead end loses its ice, its locks and its fuses. With them, there
    /// might be no shuffle that can be won.
    pub fn board_to_shuffle(&self) -> Arc<Board> {
        let board = self.history.board();
        if self.open_pairs.any() || self.rules().dead_end() != DeadEnd::ShuffleOrLose {
            return Arc::clone(board);
        }
        let is_obstacle =
            |mark: Mark| mark.prevents_picking() || mark.is_fuse() || mark == Mark::Key;
        board.without_marks(is_obstacle).into()
    }

    pub fn can_undo(&self) -> bool {
        self.finish.is_none() && self.rules().allows_undo() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.finish.is_none() && self.history.can_redo()
    }

    /// How many hints are left, or `None` where help is paid for in time.
    pub fn hints_left(&self) -> Option<u8> {
        let stock = self.stock()?;
        Some(stock.hints)
    }

    /// How many lives are left, or `None` where help is paid for in time.
    pub fn lives_left(&self) -> Option<u8> {
        let stock = self.stock()?;
        if self.finish == Some(Finish::OutOfLives) {
            return Some(0);
        }
        Some(stock.lives)
    }

    fn stock(&self) -> Option<Stock> {
        self.rules().prices().stock_after(self.help)
    }

    /// Whether `help` can be bought at the time `at`. It is not sold at a price that would end the game.
    fn can_pay(&self, help: Help, at: Duration) -> bool {
        if let Some(stock) = self.stock()
            && !stock.covers(help)
        {
            return false;
        }
        let price = self.rules().prices().time_for(help);
        self.can_spare(price, at)
    }
}
