//! What a seat does on its board: taking a pair, and in co-op holding a tile.
//!
//! An action makes all its checks before it changes anything, so a refusal leaves the match as it was.

use super::Match;
use crate::game::line_up::RIVAL_COUNT;
use crate::game::{self, Command};
use crate::rules::{Move, Pair, Pos, Taken};
use crate::versus::{
    Action, Attendance, Entry, Event, Hold, NumberedAction, Prop, Refusal, SeatEvent, SeatId,
};

/// A chain earns a prop at each multiple of this length.
const EARNING_CHAIN: u16 = 8;

impl Match {
    /// Carries out an action at the present time, and says what happened.
    pub fn apply(&mut self, numbered: NumberedAction) -> Result<Vec<SeatEvent>, Refusal> {
        self.check_turn(numbered)?;
        let id = numbered.seat;
        let result = match numbered.action {
            Action::Take(play) => self.take(id, play),
            Action::Use(prop) => self.use_prop(id, prop),
            Action::Send { prop, to } => self.send_prop(id, prop, to),
            Action::Hold(pos) => self.hold(id, pos),
            Action::Attend(attendance) => self.attend(id, attendance),
        };
        let events = std::mem::take(&mut self.events);
        result?;

        let now = self.time;
        let seat = self.seat_mut(id);
        seat.last_activity = now;
        // Pairs that were taken while a link was down keep their numbers, and count when it is back.
        if !matches!(numbered.action, Action::Attend(_)) {
            seat.actions_made += 1;
        }
        self.log.push(Entry { at: now, numbered });
        Ok(events)
    }

    /// Refuses an action that its seat may not make now, whatever it is.
    fn check_turn(&self, numbered: NumberedAction) -> Result<(), Refusal> {
        let seat = self
            .seats
            .get(numbered.seat.index())
            .ok_or(Refusal::NotNow)?;
        if seat.is_out || self.is_over() {
            return Err(Refusal::NotNow);
        }
        if numbered.number != seat.actions_made {
            return Err(Refusal::WrongNumber);
        }
        // A prop names no cells, so it means the same on any board.
        let names_cells = matches!(numbered.action, Action::Take(_) | Action::Hold(Some(_)));
        // A partner's pair spoils no choice that was made before it, unless it has moved tiles.
        let oldest_version = if self.setup.is_coop() {
            seat.settled_since
        } else {
            seat.board_version()
        };
        let is_current = (oldest_version..=seat.board_version()).contains(&numbered.board_version);
        if names_cells && !is_current {
            return Err(Refusal::BoardHasChanged);
        }
        if seat.is_tied(self.time) && !matches!(numbered.action, Action::Attend(_)) {
            return Err(Refusal::Tied);
        }
        Ok(())
    }

    fn attend(&mut self, id: SeatId, attendance: Attendance) -> Result<(), Refusal> {
        let is_unknown_rival =
            matches!(attendance, Attendance::StandIn { rank } if rank >= RIVAL_COUNT);
        if self.rank_of(id).is_some() || is_unknown_rival {
            return Err(Refusal::NotNow);
        }
        let now = self.time;
        let seat = self.seat_mut(id);
        seat.attendance = attendance;
        seat.idle_deadline = now + seat.idle_limit;
        seat.looking_since = now;
        self.announce(id, Event::Attended(attendance));
        Ok(())
    }

    fn check_not_held(&self, id: SeatId, pos: Pos) -> Result<(), Refusal> {
        match self.holder_of(pos, id) {
            Some((holder, _)) => Err(Refusal::HeldBy(holder)),
            None => Ok(()),
        }
    }

    fn hold(&mut self, id: SeatId, pos: Option<Pos>) -> Result<(), Refusal> {
        if !self.setup.is_coop() {
            return Err(Refusal::NotNow);
        }
        if let Some(pos) = pos {
            self.seat(id).board().pick(pos).map_err(Refusal::Pair)?;
            self.check_not_held(id, pos)?;
            self.seat_mut(id).cursor = Some(pos);
        }
        let since = self.time;
        self.seat_mut(id).hold = pos.map(|pos| Hold { pos, since });
        self.announce(id, Event::Reached);
        Ok(())
    }

    pub(super) fn take(&mut self, id: SeatId, play: Move) -> Result<(), Refusal> {
        let Pair(first, second) = play.pair;
        self.check_not_held(id, first)?;
        self.check_not_held(id, second)?;
        let taken = self.take_off_board(id, play)?;

        let now = self.time;
        let seat = self.seat_mut(id);
        seat.idle_deadline = now + seat.idle_limit;
        seat.last_pair_at = now;
        seat.looking_since = now;
        seat.hold = None;
        seat.cursor = Some(second);
        seat.pairs_taken = seat.pairs_taken.saturating_add(1);
        seat.best_chain = seat.best_chain.max(seat.game.chain());
        let badge_prop = seat.win_badge(taken.kind);
        self.announce(id, Event::Took(taken));

        if let Some(prop) = badge_prop {
            self.earn(id, prop);
        }
        let chain_earns_prop =
            self.setup.has_props && self.seat(id).game.chain().is_multiple_of(EARNING_CHAIN);
        if chain_earns_prop {
            let prop = Prop::random(self.generators.of(id));
            self.earn(id, prop);
        }

        if self.seat(id).board().is_won() {
            self.declare_winner(id);
        } else if self.seat(id).game.is_stuck() {
            self.shuffle(id);
            for sharer in self.seats_on_board_of(id) {
                self.announce(sharer, Event::Shuffled);
            }
        }
        Ok(())
    }

    /// Plays a move in the game of every seat on that board. They are equal, so all agree on it.
    fn take_off_board(&mut self, id: SeatId, play: Move) -> Result<Taken, Refusal> {
        let now = self.time;
        let mut result = Err(Refusal::NotNow);
        for sharer in self.seats_on_board_of(id) {
            let seat = self.seat_mut(sharer);
            let taken = what_was_taken(seat.game.apply(Command::Take(play), now)?)?;
            seat.compass_hint = None;
            if !taken.slides.is_empty() {
                seat.settled_since = seat.board_version();
            }
            if let Some(hold) = seat.hold {
                seat.hold = taken.follow(hold.pos).map(|pos| Hold { pos, ..hold });
            }
            result = Ok(taken);
        }
        result
    }

    fn earn(&mut self, id: SeatId, prop: Prop) {
        if self.seat(id).props.has_room_for(prop) {
            self.seat_mut(id).props.add(prop);
            self.announce(id, Event::Earned(prop));
        }
    }
}

fn what_was_taken(events: Vec<game::Event>) -> Result<Taken, Refusal> {
    for event in events {
        if let game::Event::Took { taken, .. } = event {
            return Ok(taken);
        }
    }
    Err(Refusal::NotNow)
}
