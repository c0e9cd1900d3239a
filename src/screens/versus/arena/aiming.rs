//! Where a player's props go.

use super::LocalPlayer;
use crate::versus::{Action, Match, Prop, SeatId};

/// The order in which the one key for props tries them.
const ORDER_FOR_ONE_KEY: [Prop; 8] = [
    Prop::Rope,
    Prop::Blindfold,
    Prop::Obstacle,
    Prop::Mirror,
    Prop::Shield,
    Prop::Bomb,
    Prop::Compass,
    Prop::Shuffle,
];

/// Whether there is a choice of where props go.
pub fn has_choice(game: &Match) -> bool {
    game.setup().has_props && game.setup().seats.len() > 2
}

impl LocalPlayer {
    /// The seat that is aimed at while it is in play, and else the leading opponent.
    pub(super) fn target(&self, game: &Match) -> Option<SeatId> {
        match self.aim {
            Some(aim) if !game.seat(aim).is_out => Some(aim),
            _ => game.leading_opponent(self.seat),
        }
    }

    /// Aims at a seat. Aiming at the same one again leaves the choice to the standings.
    pub(super) fn aim_at(&mut self, seat: SeatId, game: &Match) {
        let is_other_seat = seat != self.seat && game.seat_ids().any(|id| id == seat);
        if is_other_seat && has_choice(game) && !game.seat(seat).is_out {
            self.aim = (self.aim != Some(seat)).then_some(seat);
        }
    }

    /// Aims at each other seat in turn, and then at the leader again.
    pub(super) fn aim_at_next(&mut self, game: &Match) {
        if has_choice(game) {
            let is_candidate = |id: &SeatId| *id != self.seat && !game.seat(*id).is_out;
            let mut candidates = game.seat_ids().filter(is_candidate);
            self.aim = candidates.find(|&id| self.aim.is_none_or(|aim| id > aim));
        }
    }

    /// What pressing a prop does. A helpful one goes to a partner who is aimed at, and else to the
    /// player. An attack goes to an opponent who is aimed at, and else to the leading one.
    pub(super) fn action_for(&self, prop: Prop, game: &Match) -> Option<Action> {
        let target = self.target(game)?;
        let is_partner = game.setup().are_teammates(self.seat, target);
        if prop.is_attack() && is_partner {
            let to = game.leading_opponent(self.seat)?;
            Some(Action::Send { prop, to })
        } else if prop.is_attack() || is_partner {
            Some(Action::Send { prop, to: target })
        } else {
            Some(Action::Use(prop))
        }
    }

    /// The prop for the one key that each of two players has: the first that would work, or else the
    /// first that is held, so that the player hears why not.
    pub(super) fn handiest_prop(&self, game: &Match) -> Option<Prop> {
        let would_work = |prop: &Prop| match self.action_for(*prop, game) {
            Some(Action::Send { prop, to }) => game.check_send(self.seat, prop, to).is_ok(),
            _ => game.check_use(self.seat, *prop).is_ok(),
        };
        let mut held = ORDER_FOR_ONE_KEY.to_vec();
        held.retain(|&prop| game.seat(self.seat).props.holds(prop));
        held.iter()
            .copied()
            .find(would_work)
            .or(held.first().copied())
    }
}
