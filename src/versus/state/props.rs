//! What a seat does with a prop: uses it, gives it to a partner, or attacks with it.

use super::Match;
use crate::rules::Move;
use crate::versus::{Attack, Event, Prop, Refusal, SeatId, boards};

impl Match {
    /// Refuses a helpful prop that the seat lacks, or that would do nothing for it.
    pub fn check_use(&self, user: SeatId, prop: Prop) -> Result<(), Refusal> {
        let seat = self.seat(user);
        let would_do_nothing = match prop {
            Prop::Shield => seat.has_shield,
            Prop::Compass => seat.compass_hint.is_some(),
            _ => false,
        };
        if prop.is_attack() || !seat.props.holds(prop) || would_do_nothing {
            return Err(Refusal::NotNow);
        }
        Ok(())
    }

    /// Refuses all but an attack on an opponent who is open to one, and a gift to a partner.
    pub fn check_send(&self, sender: SeatId, prop: Prop, to: SeatId) -> Result<(), Refusal> {
        let target = self.seats.get(to.index()).ok_or(Refusal::NotNow)?;
        let is_partner = self.setup.are_teammates(sender, to);
        let suits_target = if prop.is_attack() {
            !is_partner
        } else {
            is_partner && to != sender
        };
        if !self.seat(sender).props.holds(prop) || !suits_target || target.is_out {
            return Err(Refusal::NotNow);
        }
        if prop.is_attack() && !target.can_be_attacked(self.time) {
            return Err(Refusal::TooSoon);
        }
        if is_partner && !target.props.has_room_for(prop) {
            return Err(Refusal::BagIsFull);
        }
        Ok(())
    }

    pub(super) fn use_prop(&mut self, user: SeatId, prop: Prop) -> Result<(), Refusal> {
        self.check_use(user, prop)?;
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
            Prop::Mirror | Prop::Obstacle | Prop::Rope | Prop::Blindfold => {}
        }
        self.spend(user, prop);
        Ok(())
    }

    pub(super) fn send_prop(
        &mut self,
        sender: SeatId,
        prop: Prop,
        to: SeatId,
    ) -> Result<(), Refusal> {
        self.check_send(sender, prop, to)?;
        self.spend(sender, prop);
        if prop.is_attack() {
            let attack = Attack::launch(prop, sender, self.time);
            self.seat_mut(to).attack = Some(attack);
            self.announce(
                to,
                Event::Warned {
                    prop,
                    attacker: sender,
                },
            );
        } else {
            self.seat_mut(to).props.add(prop);
            self.announce(
                to,
                Event::Given {
                    prop,
                    giver: sender,
                },
            );
        }
        Ok(())
    }

    fn spend(&mut self, id: SeatId, prop: Prop) {
        let seat = self.seat_mut(id);
        seat.props.remove(prop);
        seat.props_used = seat.props_used.saturating_add(1);
    }

    fn safe_move(&self, id: SeatId) -> Result<Move, Refusal> {
        boards::safe_move(self.seat(id).board()).ok_or(Refusal::NoSafePair)
    }
}
