//! What the host says, and how a guest checks it.

use super::replica::{Drift, Replica};
use super::{Guest, Line};
use crate::game::line_up::MOST_ROUNDS;
use crate::net::message::{Pulse, ToGuest, ToHost, VERSION, version_in};
use crate::net::round::Snapshot;
use crate::net::{Failure, LinkId, Lobby, Notice};
use crate::versus::SeatEvent;

/// A whole round takes a deal and a replay to check, so it costs as much as this many messages.
const COST_OF_ROUND: u32 = 400;

impl Guest {
    pub(super) fn receive(&mut self, link: LinkId, bytes: &[u8]) {
        if self.line == Line::Opened(link) {
            self.hear_greeting(link, bytes);
            return;
        }
        let message = ToGuest::decode(bytes);
        let cost = match message {
            Some(ToGuest::Round(_)) => COST_OF_ROUND,
            _ => 1,
        };
        let is_within_budget = self.budget.spend(cost, self.now);
        if is_within_budget && let Some(message) = message {
            self.hear(link, message);
        } else {
            self.disconnect(Failure::Misbehaved);
        }
    }

    fn hear(&mut self, link: LinkId, message: ToGuest) {
        let is_welcomed = self.line == Line::Welcomed(link);
        match message {
            ToGuest::Farewell(Failure::Removed) => self.end_stay(Failure::Removed),
            ToGuest::Farewell(reason) => self.disconnect(reason),
            ToGuest::Knocked if self.id.is_none() => self.is_knocking = true,
            ToGuest::Welcome(id) if !is_welcomed => {
                self.line = Line::Welcomed(link);
                self.id = Some(id);
                self.is_knocking = false;
                self.is_returning = true;
                self.note_heard();
                self.output.notices.push(Notice::Admitted);
            }
            message if is_welcomed => {
                self.note_heard();
                self.hear_in_room(message);
            }
            _ => self.disconnect(Failure::Misbehaved),
        }
    }

    fn hear_greeting(&mut self, link: LinkId, greeting: &[u8]) {
        match version_in(greeting) {
            Some(VERSION) => self.line = Line::Greeted(link),
            Some(version) if version < VERSION => self.disconnect(Failure::OlderHost),
            Some(_) => self.disconnect(Failure::NewerHost),
            None => self.disconnect(Failure::Misbehaved),
        }
    }

    /// A host that is heard again in time is followed again, and the stand-ins are forgotten.
    fn note_heard(&mut self) {
        self.heard_at = self.now;
        if self.alone.take().is_some() {
            self.show_correction();
        }
    }

    fn hear_in_room(&mut self, message: ToGuest) {
        match message {
            ToGuest::Lobby(lobby) if lobby.is_well_formed() => self.hear_lobby(lobby),
            ToGuest::Rules(rules) if rules.maps.len() <= MOST_ROUNDS => self.rules = Some(rules),
            ToGuest::Round(snapshot) => self.hear_round(&snapshot),
            ToGuest::Entry(entry) => self.follow(|replica| replica.confirm(entry)),
            ToGuest::Refused => self.follow(Replica::take_back),
            ToGuest::Pulse(pulse) => self.hear_pulse(pulse),
            ToGuest::Said(speaker, remark) => {
                self.output.notices.push(Notice::Said(speaker, remark));
            }
            _ => self.disconnect(Failure::Misbehaved),
        }
    }

    fn hear_lobby(&mut self, lobby: Lobby) {
        let before = std::mem::replace(&mut self.lobby, lobby);
        if before.chairs.is_empty() {
            return;
        }
        for person in self.lobby.people() {
            if before.person(person.id).is_none() {
                self.output
                    .notices
                    .push(Notice::Joined(person.name.clone()));
            }
        }
        for person in before.people() {
            if self.lobby.person(person.id).is_none() {
                self.output.notices.push(Notice::Left(person.name.clone()));
            }
        }
    }

    fn hear_round(&mut self, snapshot: &Snapshot) {
        let Some(game) = snapshot.replay() else {
            self.disconnect(Failure::Misbehaved);
            return;
        };
        if let Some(replica) = &mut self.replica
            && replica.is_of(snapshot, &game)
        {
            if replica.has_forged_actions(&game) {
                self.disconnect(Failure::Misbehaved);
                return;
            }
            let link = self.line.link();
            let (unsent, events) = replica.reload(game, link);
            self.output.show(events);
            for message in unsent {
                self.send(&message);
            }
        } else {
            self.replica = Some(Replica::new(game, snapshot, self.line.link(), self.now));
            self.output.notices.push(Notice::RoundBegan);
        }
    }

    fn hear_pulse(&mut self, pulse: Pulse) {
        self.send(&ToHost::Echo(pulse.stamp));
        if let Some(progress) = pulse.progress {
            let now = self.now;
            self.follow(|replica| replica.catch_up(progress, pulse.round_trip, now));
        }
    }

    /// Takes a step in the copy of the round. If that shows it to have drifted, asks for it anew.
    fn follow(&mut self, step: impl FnOnce(&mut Replica) -> Result<Vec<SeatEvent>, Drift>) {
        let Some(replica) = &mut self.replica else {
            return;
        };
        match step(replica) {
            Ok(events) => self.output.show(events),
            Err(Drift::Found) => self.send(&ToHost::Reload),
            Err(Drift::Known) => {}
            Err(Drift::Forged) => self.disconnect(Failure::Misbehaved),
        }
    }

    /// Has nothing more to do with the host.
    fn disconnect(&mut self, reason: Failure) {
        self.stop_dialling();
        self.finish_alone_or_end(reason);
    }
}
