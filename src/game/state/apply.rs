//! How each command changes a game.
//!
//! A command makes all its checks before it changes anything, so a refusal leaves the game as it was.

use super::Game;
use super::time::clock_bonus_between;
use crate::game::modes::{Clock, DeadEnd};
use crate::game::open_pairs::OpenPairs;
use crate::game::{Command, Entry, Event, Finish, Help, Refusal, TakenPair};
use crate::rules::{Board, Move};
use std::sync::Arc;
use std::time::Duration;

impl Game {
    /// Carries out a command, and says what happened. This is the only way that a game changes.
    ///
    /// `at` is the time played, which never goes back.
    pub fn apply(&mut self, command: Command, at: Duration) -> Result<Vec<Event>, Refusal> {
        if at < self.played {
            return Err(Refusal::OutOfOrder);
        }
        if command == Command::Wait && self.finish.is_none() {
            return Ok(self.wait(at));
        }
        // Overtime is the way on from a countdown that has run out.
        if command != Command::Overtime && self.is_over_at(at) {
            return Err(Refusal::Over);
        }
        if command == Command::Start && self.has_started() {
            return Ok(self.wait(at));
        }

        let is_first_command = !self.has_started();
        let event = self.carry_out(&command, at)?;
        let tiles_moved = event.as_ref().is_some_and(Event::moves_tiles);
        if tiles_moved || is_first_command {
            self.board_changed_at = at;
            self.open_pairs = OpenPairs::of(self.board());
        }
        self.played = at;
        self.log.push(Entry { at, command });

        let mut events = Vec::new();
        if is_first_command {
            events.push(Event::Started);
        }
        if let Some(event) = event {
            events.push(event);
        }
        if tiles_moved {
            self.judge_position(&mut events);
        }
        Ok(events)
    }

    fn is_over_at(&self, at: Duration) -> bool {
        self.finish.is_some() || self.deadline().is_some_and(|deadline| at >= deadline)
    }

    /// Lets time pass. A wait is logged only if the time runs out in it.
    fn wait(&mut self, at: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.has_started() {
            return events;
        }
        let shown_before = self.shown_time();
        let deadline = self.deadline();
        self.played = match deadline {
            Some(deadline) => at.min(deadline),
            None => at,
        };
        if self.shown_time() != shown_before {
            events.push(Event::Ticked);
        }
        if deadline == Some(self.played) {
            self.log.push(Entry {
                at: self.played,
                command: Command::Wait,
            });
            self.end(Finish::TimeUp, &mut events);
        }
        events
    }

    /// Does what is particular to a command, and returns its event if it has one.
    fn carry_out(&mut self, command: &Command, at: Duration) -> Result<Option<Event>, Refusal> {
        let event = match command {
            Command::Start | Command::Wait => return Ok(None),
            Command::Take(play) => self.take(*play, at)?,
            Command::Shuffle(board) => self.shuffle(board, at)?,
            Command::Replace(board) => self.replace(board, at)?,
            Command::Hint(play) => self.hint(*play, at)?,
            Command::Advice => self.count_help(Help::ADVICE, at)?,
            Command::EarlierHelp(help) => self.count_help(*help, at)?,
            Command::Undo => self.undo(at)?,
            Command::Redo => self.redo()?,
            Command::GoBack(steps) => self.go_back(*steps, at)?,
            Command::Overtime => self.go_into_overtime()?,
        };
        Ok(Some(event))
    }

    fn take(&mut self, play: Move, at: Duration) -> Result<Event, Refusal> {
        let pause = at - self.board_changed_at;
        let previous_kind = self.history.last_kind_taken();
        let mut taken = self.history.take(play, pause)?;
        self.extend_chain(at);

        let path = taken.path;
        let mut pair = TakenPair {
            path,
            marks: taken.marks,
            obstacles_cleared: taken.cleared.len(),
            has_moved_tiles: !taken.slides.is_empty(),
            chain: self.chain,
            pause,
            repeats_kind: previous_kind == Some(taken.kind),
            is_last_of_kind: self.board().kind_counts()[taken.kind.index()] == 0,
            leaves_board: path
                .points()
                .iter()
                .any(|&pos| !self.board().size().contains(pos)),
        };
        if let Some(eased) = self.rules().eased_board(pair, self.board()) {
            pair.obstacles_cleared += eased.obstacles.len();
            taken.cleared.extend(eased.obstacles);
            self.history.amend(eased.board);
        }

        let mut time_gained = Duration::ZERO;
        if let Clock::Down { refill, .. } = self.clock {
            // No more is given back than has passed, so the bar is never more than full.
            self.refilled = (self.refilled + refill).min(at);
            time_gained = self.rules().time_gained_by_pair(pair);
            self.time_gained += time_gained;
        }
        let points = self.rules().points(self.chain);
        if let Some(points) = points {
            self.points = self.points.saturating_add(points);
        }
        Ok(Event::Took {
            taken,
            points,
            time_gained,
        })
    }

    /// Adds a pair to the chain. One that only makes up for an undone step starts none, or a known way
    /// could be undone and played again at speed.
    fn extend_chain(&mut self, at: Duration) {
        if self.steps_undone > 0 {
            self.steps_undone -= 1;
            return;
        }
        self.chain = self.chain_at(at).saturating_add(1);
        self.longest_chain = self.longest_chain.max(self.chain);
        self.last_pair_at = at;
    }

    /// Undoes until so many steps stand, which ends the chain.
    fn return_to(&mut self, steps: usize) {
        self.steps_undone += self.history.steps().len() - steps;
        self.history.go_to(steps);
        self.chain = 0;
    }

    fn shuffle(&mut self, board: &Arc<Board>, at: Duration) -> Result<Event, Refusal> {
        if !board.is_shuffle_of(&self.board_to_shuffle()) || board.is_burnt() {
            return Err(Refusal::NotAllowed);
        }
        self.pay(Help::SHUFFLE, at)?;
        self.chain = 0;
        Ok(self.change_board(board, at))
    }

    fn replace(&mut self, board: &Arc<Board>, at: Duration) -> Result<Event, Refusal> {
        if !self.rules().allows_props() || board.size() != self.board().size() {
            return Err(Refusal::NotAllowed);
        }
        Ok(self.change_board(board, at))
    }

    fn change_board(&mut self, board: &Arc<Board>, at: Duration) -> Event {
        let was_stuck = !self.open_pairs.any();
        let pause = at - self.board_changed_at;
        self.history.shuffle(Arc::clone(board), pause);
        Event::Shuffled { was_stuck }
    }

    fn hint(&mut self, play: Move, at: Duration) -> Result<Event, Refusal> {
        // A pair that no line joins is refused before it is paid for.
        self.board().path(play)?;
        self.pay(Help::HINT, at)?;
        Ok(Event::Hinted(play))
    }

    /// Counts help that changes nothing on the board.
    fn count_help(&mut self, help: Help, at: Duration) -> Result<Event, Refusal> {
        self.pay(help, at)?;
        Ok(Event::Advised)
    }

    fn undo(&mut self, at: Duration) -> Result<Event, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NotAllowed);
        }
        let steps = self.history.steps().len() - 1;
        self.check_return_to(steps, at)?;
        self.return_to(steps);
        Ok(Event::Stepped)
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NotAllowed);
        }
        self.steps_undone = self.steps_undone.saturating_sub(1);
        let steps = self.history.steps().len() + 1;
        self.history.go_to(steps);
        Ok(Event::Stepped)
    }

    fn go_back(&mut self, steps: usize, at: Duration) -> Result<Event, Refusal> {
        if !self.can_undo() || steps >= self.history.steps().len() {
            return Err(Refusal::NotAllowed);
        }
        self.check_return_to(steps, at)?;
        self.pay(Help::ADVICE, at)?;
        self.return_to(steps);
        Ok(Event::WentBack)
    }

    /// Refuses a return to the position after so many steps, if that would end the game.
    ///
    /// Tiles with clocks that come back take their time back.
    fn check_return_to(&self, steps: usize, at: Duration) -> Result<(), Refusal> {
        let earlier = &self.history.boards()[steps];
        let lost_bonus = clock_bonus_between(earlier, self.board());
        if !self.can_spare(lost_bonus, at) {
            return Err(Refusal::CannotPay);
        }
        Ok(())
    }

    fn go_into_overtime(&mut self) -> Result<Event, Refusal> {
        let can_go_on = matches!(self.finish, None | Some(Finish::TimeUp));
        if !self.allows_overtime() || !can_go_on {
            return Err(Refusal::NotAllowed);
        }
        self.is_overtime = true;
        self.finish = None;
        self.clock = Clock::Up;
        Ok(Event::WentIntoOvertime)
    }

    fn pay(&mut self, help: Help, at: Duration) -> Result<(), Refusal> {
        if !self.can_pay(help, at) {
            return Err(Refusal::CannotPay);
        }
        self.help = self.help.plus(help);
        Ok(())
    }

    /// Finds out whether a new position, with the tiles at rest, is won, lost or stuck.
    fn judge_position(&mut self, events: &mut Vec<Event>) {
        if self.board().is_won() {
            if self.rules().has_more_boards() {
                self.end(Finish::StageCleared, events);
            } else {
                self.end(Finish::Won, events);
            }
            return;
        }
        if self.open_pairs.any() {
            return;
        }
        let must_shuffle = self.rules().dead_end() == DeadEnd::ShuffleOrLose;
        if must_shuffle && !self.can_shuffle() {
            self.end(Finish::OutOfLives, events);
        } else {
            events.push(Event::Stuck);
        }
    }

    fn end(&mut self, finish: Finish, events: &mut Vec<Event>) {
        self.finish = Some(finish);
        events.push(Event::Ended(finish));
    }
}
