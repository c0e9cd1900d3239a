//! What a seat does: taking a pair, and using a prop.
//!
//! An action makes all its checks before it changes anything, so a refusal leaves the match as it was.

use super::Match;
use crate::game::{self, Command};
use crate::rules::Move;
use crate::versus::{
    Action, Attack, Entry, Event, IDLE_LIMIT, NumberedAction, Prop, Refusal, SeatEvent, SeatId,
    boards,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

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
        };
        let events = std::mem::take(&mut self.events);
        result?;

        let now = self.time;
        let seat = self.seat_mut(id);
        seat.last_activity = now;
        seat.actions_made += 1;
        self.log.push(Entry { at: now, numbered });
        Ok(events)
    }

    /// The seat that a prop would act on, if `user` used it now.
    pub fn target_of(&self, user: SeatId, prop: Prop) -> Result<SeatId, Refusal> {
        let seat = self.seat(user);
        let would_do_nothing = match prop {
            Prop::Shield => seat.has_shield,
            Prop::Compass => seat.compass_hint.is_some(),
            _ => false,
        };
        if !seat.props.holds(prop) || would_do_nothing {
            return Err(Refusal::NotNow);
        }
        if !prop.is_attack() {
            return Ok(user);
        }
        let is_open_to_attack = |other: &SeatId| {
            !self.setup.are_teammates(user, *other) && self.seat(*other).can_be_attacked(self.time)
        };
        self.standings()
            .into_iter()
            .find(is_open_to_attack)
            .ok_or(Refusal::NoTarget)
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
        let names_cells = matches!(numbered.action, Action::Take(_));
        if names_cells && numbered.board_version != seat.board_version() {
            return Err(Refusal::BoardHasChanged);
        }
        if seat.is_tied(self.time) {
            return Err(Refusal::Tied);
        }
        Ok(())
    }

    fn take(&mut self, id: SeatId, play: Move) -> Result<(), Refusal> {
        let now = self.time;
        let seat = self.seat_mut(id);
        let game_events = seat.game.apply(Command::Take(play), now)?;
        seat.idle_deadline = now + IDLE_LIMIT;
        seat.compass_hint = None;

        for event in game_events {
            if let game::Event::Took { taken, .. } = event {
                let badge_prop = self.seat_mut(id).win_badge(taken.kind);
                self.announce(id, Event::Took(taken));
                if let Some(prop) = badge_prop {
                    self.earn(id, prop);
                }
            }
        }
        let chain_earns_prop =
            self.setup.has_props && self.seat(id).game.chain().is_multiple_of(EARNING_CHAIN);
        if chain_earns_prop && let Some(&prop) = Prop::ALL.choose(self.generators.of(id)) {
            self.earn(id, prop);
        }

        if self.seat(id).board().is_won() {
            self.declare_winner(id);
        } else if self.seat(id).game.is_stuck() {
            self.shuffle(id);
            self.announce(id, Event::Shuffled);
        }
        Ok(())
    }

    fn earn(&mut self, id: SeatId, prop: Prop) {
        self.seat_mut(id).props.add(prop);
        self.announce(id, Event::Earned(prop));
    }

    fn use_prop(&mut self, user: SeatId, prop: Prop) -> Result<(), Refusal> {
        let target = self.target_of(user, prop)?;
        self.announce(user, Event::Used(prop));
        match prop {
            Prop::Compass => {
                let hint = self.safe_move(user)?;
                self.seat_mut(user).compass_hint = Some(hint);
            }
            Prop::Bomb => {
                let play = self.safe_move(user)?;
                self.take(user, play)?;
            }
            Prop::Shuffle => self.shuffle(user),
            Prop::Shield => self.seat_mut(user).has_shield = true,
            Prop::Mirror | Prop::Obstacle | Prop::Rope | Prop::Blindfold => {
                let attack = Attack::launch(prop, user, self.time);
                self.seat_mut(target).attack = Some(attack);
                self.announce(
                    target,
                    Event::Warned {
                        prop,
                        attacker: user,
                    },
                );
            }
        }
        self.seat_mut(user).props.remove(prop);
        Ok(())
    }

    fn safe_move(&self, id: SeatId) -> Result<Move, Refusal> {
        boards::safe_move(self.seat(id).board()).ok_or(Refusal::NotNow)
    }

    fn shuffle(&mut self, id: SeatId) {
        let seed = self.generators.of(id).random();
        let seat = self.seat(id);
        if let Some(board) = boards::shuffled(seat.board(), seat.first_board(), seed) {
            self.replace_board(id, board);
        }
    }
}
