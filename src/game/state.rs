//! One game, as a pure state machine: timed commands go in, and events come out.
//!
//! A game is its mode, its first board and its log; the rest follows from those. Undo rewinds the
//! board, while the time spent and the help used stay.

use super::modes::{Clock, DeadEnd, ModeRules, Presentation};
use super::open_pairs::OpenPairs;
use super::{Change, Command, Entry, Event, Finish, Help, History, Mode, Ranking, Refusal};
use crate::rules::{Board, Mark};
use jiff::civil::Date;
use std::sync::Arc;
use std::time::Duration;

/// A pair within this long of the one before it adds to the chain.
pub const CHAIN_WINDOW: Duration = Duration::from_secs(3);

/// What a tile with a clock is worth.
pub const CLOCK_BONUS: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    /// Random. It names the replay, and keeps a result from being counted twice.
    pub id: u64,
    /// The player has seen this board before, so its time enters no table.
    pub is_retry: bool,
    mode: Mode,
    log: Vec<Entry>,
    /// The time of the latest command.
    played: Duration,
    clock: Clock,
    history: History,
    open_pairs: OpenPairs,
    help: Help,
    /// When the board last changed, and when the last pair was taken.
    changed_at: Duration,
    paired_at: Duration,
    chain: u16,
    points: u32,
    /// What pairs have added to a countdown.
    refilled: Duration,
    is_overtime: bool,
    finish: Option<Finish>,
}

impl Game {
    pub fn new(id: u64, mode: Mode, board: impl Into<Arc<Board>>) -> Self {
        let board = board.into();
        Self {
            id,
            is_retry: false,
            clock: mode.rules().clock(board.pairs_left()),
            mode,
            log: Vec::new(),
            played: Duration::ZERO,
            open_pairs: OpenPairs::of(&board),
            history: History::new(board),
            help: Help::default(),
            changed_at: Duration::ZERO,
            paired_at: Duration::ZERO,
            chain: 0,
            points: 0,
            refilled: Duration::ZERO,
            is_overtime: false,
            finish: None,
        }
    }

    /// The only way that a game changes. `at` is the time played, which never goes back.
    pub fn apply(&mut self, command: Command, at: Duration) -> Result<Vec<Event>, Refusal> {
        let is_over = self.finish.is_some() || self.deadline().is_some_and(|end| at >= end);
        let event = match command {
            _ if at < self.played => return Err(Refusal::OutOfOrder),
            Command::Wait if self.finish.is_none() => return Ok(self.wait(at)),
            Command::Overtime => Some(self.go_into_overtime()?),
            _ if is_over => return Err(Refusal::Over),
            Command::Start if self.has_started() => return Ok(self.wait(at)),
            _ => self.carry_out(&command, at)?,
        };
        let started = (!self.has_started()).then_some(Event::Started);
        let is_moved = event.as_ref().is_some_and(Event::moves_tiles);
        if is_moved || started.is_some() {
            (self.changed_at, self.open_pairs) = (at, OpenPairs::of(self.board()));
        }
        self.played = at;
        self.log.push(Entry { at, command });
        let judgement = is_moved.then(|| self.judge()).flatten();
        Ok([started, event, judgement].into_iter().flatten().collect())
    }

    fn carry_out(&mut self, command: &Command, at: Duration) -> Result<Option<Event>, Refusal> {
        let (done, pause) = (self.history.steps().len(), at - self.changed_at);
        let allow = |is_allowed: bool| is_allowed.then_some(()).ok_or(Refusal::NotAllowed);
        Ok(Some(match *command {
            Command::Start | Command::Wait | Command::Overtime => return Ok(None),
            Command::Take(pair) => {
                let taken = self.history.take(pair, pause)?;
                Event::Took {
                    taken,
                    points: self.reward_pair(at),
                }
            }
            Command::Shuffle(ref board) => {
                allow(board.is_shuffle_of(self.board()) && !board.is_burnt())?;
                self.pay(Help::SHUFFLE, at)?;
                self.history.shuffle(board.clone(), pause);
                Event::Shuffled {
                    was_stuck: !self.open_pairs.any(),
                }
            }
            Command::Replace(ref board) => {
                allow(self.rules().allows_props() && board.size() == self.board().size())?;
                self.history.shuffle(board.clone(), pause);
                Event::Shuffled {
                    was_stuck: !self.open_pairs.any(),
                }
            }
            Command::Hint(pair) => {
                self.board().path(pair)?;
                self.pay(Help::HINT, at)?;
                Event::Hinted(pair)
            }
            Command::Advice => {
                self.pay(Help::ADVICE, at)?;
                Event::Advised
            }
            Command::EarlierHelp(help) => {
                self.pay(help, at)?;
                Event::Advised
            }
            Command::Undo => {
                allow(self.can_undo())?;
                self.check_return_to(done - 1, at)?;
                self.history.go_to(done - 1);
                Event::Stepped
            }
            Command::Redo => {
                allow(self.can_redo())?;
                self.history.go_to(done + 1);
                Event::Stepped
            }
            Command::GoBack(to) => {
                allow(self.can_undo() && to < done)?;
                self.check_return_to(to, at)?;
                self.pay(Help::ADVICE, at)?;
                self.history.go_to(to);
                Event::WentBack
            }
        }))
    }

    /// A wait is logged only if the time runs out in it.
    fn wait(&mut self, at: Duration) -> Vec<Event> {
        if !self.has_started() {
            return Vec::new();
        }
        let (shown, deadline) = (self.shown_time(), self.deadline());
        self.played = deadline.map_or(at, |end| at.min(end));
        let mut events = Vec::from_iter((self.shown_time() != shown).then_some(Event::Ticked));
        if deadline == Some(self.played) {
            self.log.push(Entry {
                at: self.played,
                command: Command::Wait,
            });
            events.push(self.end(Finish::TimeUp));
        }
        events
    }

    fn go_into_overtime(&mut self) -> Result<Event, Refusal> {
        if !self.allows_overtime() || !matches!(self.finish, None | Some(Finish::TimeUp)) {
            return Err(Refusal::NotAllowed);
        }
        (self.is_overtime, self.finish, self.clock) = (true, None, Clock::Up);
        Ok(Event::WentIntoOvertime)
    }

    fn reward_pair(&mut self, at: Duration) -> Option<u32> {
        self.chain = self.chain_at(at).saturating_add(1);
        self.paired_at = at;
        if let Clock::Down { refill, .. } = self.clock {
            // Never past a full bar.
            self.refilled = (self.refilled + refill).min(at);
        }
        let points = self.rules().points(self.chain)?;
        self.points = self.points.saturating_add(points);
        Some(points)
    }

    fn pay(&mut self, help: Help, at: Duration) -> Result<(), Refusal> {
        if !self.can_pay(help, at) {
            return Err(Refusal::CannotPay);
        }
        self.help = self.help.plus(help);
        Ok(())
    }

    /// Clocks that come back take their time back, unless that would end the game.
    fn check_return_to(&self, steps: usize, at: Duration) -> Result<(), Refusal> {
        let price = bonus_between(&self.history.boards()[steps], self.board());
        self.deadline()
            .is_none_or(|end| at + price < end)
            .then_some(())
            .ok_or(Refusal::CannotPay)
    }

    fn bonus(&self) -> Duration {
        bonus_between(self.history.start(), self.board())
    }

    /// Help is not sold at a price that would end the game.
    fn can_pay(&self, help: Help, at: Duration) -> bool {
        let prices = self.rules().prices();
        let is_in_stock = prices.stock_after(self.help).is_none_or(|(hints, lives)| {
            help.hints <= hints.into() && (help.shuffles == 0 || help.shuffles < lives.into())
        });
        is_in_stock
            && self
                .deadline()
                .is_none_or(|end| at + prices.time_for(help) < end)
    }

    /// Judges a new position, with the tiles at rest.
    fn judge(&mut self) -> Option<Event> {
        if self.board().is_won() {
            let has_more = self.rules().has_more_boards();
            Some(self.end(if has_more {
                Finish::StageCleared
            } else {
                Finish::Won
            }))
        } else if self.open_pairs.any() {
            None
        } else if self.rules().dead_end() == DeadEnd::ShuffleOrLose && !self.can_shuffle() {
            Some(self.end(Finish::OutOfLives))
        } else {
            Some(Event::Stuck)
        }
    }

    fn end(&mut self, finish: Finish) -> Event {
        self.finish = Some(finish);
        Event::Ended(finish)
    }

    /// The time played at which a countdown runs out, as things stand.
    fn deadline(&self) -> Option<Duration> {
        let price = self.rules().prices().time_for(self.help);
        Some((self.limit()? + self.refilled + self.bonus()).saturating_sub(price))
    }

    fn chain_at(&self, at: Duration) -> u16 {
        if at - self.paired_at <= CHAIN_WINDOW {
            self.chain
        } else {
            0
        }
    }
}

fn bonus_between(earlier: &Board, later: &Board) -> Duration {
    CLOCK_BONUS
        * earlier
            .count_marks(Mark::Clock)
            .saturating_sub(later.count_marks(Mark::Clock)) as u32
}

/// What can be asked of a game.
impl Game {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn rules(&self) -> &dyn ModeRules {
        self.mode.rules()
    }

    pub fn presentation(&self) -> &dyn Presentation {
        self.mode.presentation()
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn open_pairs(&self) -> usize {
        self.open_pairs.count(self.board())
    }

    pub fn pairs_taken(&self) -> usize {
        self.history
            .start()
            .pairs_left()
            .saturating_sub(self.board().pairs_left())
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    pub fn has_started(&self) -> bool {
        !self.log.is_empty()
    }

    /// Whether there is more to play, on this board or the next.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.finish, None | Some(Finish::StageCleared))
    }

    pub fn is_stuck(&self) -> bool {
        self.finish.is_none() && !self.open_pairs.any()
    }

    pub fn is_overtime(&self) -> bool {
        self.is_overtime
    }

    /// Whether the result would stand beside others as a fair first try.
    pub fn is_ranked(&self) -> bool {
        self.rules().is_ranked() && !self.is_retry && !self.is_overtime
    }

    /// The table of best times that a win would enter.
    pub fn ranking(&self) -> Option<Ranking> {
        self.rules().ranking().filter(|_| self.is_ranked())
    }

    /// Whether a pair has been taken, even one that was undone since or was on an earlier board.
    pub fn has_progress(&self) -> bool {
        self.log
            .iter()
            .any(|entry| matches!(entry.command, Command::Take(_)))
            || self.score().is_some_and(|score| score > 0)
    }

    pub fn is_lost_if_given_up(&self, today: Date) -> bool {
        self.has_progress() && matches!(self.rules().result(self, today), Some(Change::Ended(_)))
    }

    /// Whether the game has ever stood as `board` does, whatever the kinds are called there.
    pub fn has_been_at(&self, board: &Board) -> bool {
        let mut has_been = self.history.start().is_renaming_of(board);
        self.replay(|game| has_been |= game.board().is_renaming_of(board));
        has_been
    }

    /// Plays the log again, and shows the game after each command.
    pub fn replay(&self, mut look: impl FnMut(&Self)) {
        let mut again = Self::new(self.id, self.mode.clone(), self.history.start().clone());
        for Entry { at, command } in &self.log {
            if again.apply(command.clone(), *at).is_ok() {
                look(&again);
            }
        }
    }

    pub fn can_hint(&self) -> bool {
        self.finish.is_none() && self.open_pairs.any() && self.can_pay(Help::HINT, self.played)
    }

    pub fn can_shuffle(&self) -> bool {
        self.finish.is_none()
            && !self.board().is_burnt()
            && self.can_pay(Help::SHUFFLE, self.played)
    }

    pub fn can_undo(&self) -> bool {
        self.finish.is_none() && self.rules().allows_undo() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.finish.is_none() && self.history.can_redo()
    }

    pub fn allows_overtime(&self) -> bool {
        matches!(
            self.clock,
            Clock::Down {
                allows_overtime: true,
                ..
            }
        )
    }

    /// `None` where help is paid for in time.
    pub fn hints_left(&self) -> Option<u8> {
        self.rules()
            .prices()
            .stock_after(self.help)
            .map(|(hints, _)| hints)
    }

    pub fn lives_left(&self) -> Option<u8> {
        let (_, lives) = self.rules().prices().stock_after(self.help)?;
        Some(if self.finish == Some(Finish::OutOfLives) {
            0
        } else {
            lives
        })
    }

    /// How many quick pairs have come in a row, while the next could still add to them.
    pub fn chain(&self) -> u16 {
        self.chain_at(self.played)
    }

    pub fn chain_time_left(&self) -> Duration {
        (self.paired_at + CHAIN_WINDOW).saturating_sub(self.played)
    }

    /// What the pairs of this board have earned.
    pub fn points(&self) -> u32 {
        self.points
    }

    pub fn score(&self) -> Option<u32> {
        self.rules().score(self)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Without the price of help.
    pub fn played(&self) -> Duration {
        self.played
    }

    /// The time played and the price of the help used. Clocks lengthen a countdown, and leave this alone.
    pub fn time(&self) -> Duration {
        self.played + self.rules().prices().time_for(self.help)
    }

    /// The whole of the countdown, if there is one.
    pub fn limit(&self) -> Option<Duration> {
        if let Clock::Down { limit, .. } = self.clock {
            Some(limit)
        } else {
            None
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline()?.saturating_sub(self.played))
    }

    /// The whole seconds on the clock. A countdown shows 0:01 until its last second has run out.
    pub fn shown_time(&self) -> Duration {
        let left = self
            .time_left()
            .map(|left| left.as_millis().div_ceil(1000) as u64);
        Duration::from_secs(left.unwrap_or(self.time().as_secs()))
    }

    pub fn until_next_second(&self) -> Duration {
        let left = self
            .time_left()
            .map(|left| (left.subsec_millis() + 999) % 1000 + 1);
        Duration::from_millis(left.unwrap_or(1000 - self.time().subsec_millis()).into())
    }
}
