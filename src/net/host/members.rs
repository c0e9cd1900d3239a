//! The guests who are in the room: what they say, how good their links are, and how they leave.

use super::{Host, REMARK_BUDGET};
use crate::net::link::{Budget, PULSE, SILENCE, TIME_TO_RETURN};
use crate::net::message::{Pulse, ToGuest, ToHost};
use crate::net::round::Millis;
use crate::net::{Failure, MemberId, Notice, PeerKey, Remark, Sitter, Token};
use crate::versus::Attendance;
use std::collections::VecDeque;
use std::time::Duration;

/// A link's delay is the least of so many round trips, which leaves out lost packets.
const ROUND_TRIPS_KEPT: usize = 8;
/// So many of those who have left are remembered.
const MOST_DEPARTED: usize = 64;

pub struct Member {
    pub id: MemberId,
    pub peer: PeerKey,
    pub token: Token,
    pub is_away: bool,
    heard_at: Duration,
    round_trips: VecDeque<Duration>,
    remarks: Budget,
}

/// Someone who was in the room.
pub struct Departed {
    pub token: Token,
    pub departure: Departure,
    /// The chair that a rival keeps for them while the match lasts.
    pub chair: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    Left,
    Expelled,
}

impl Member {
    pub fn new(id: MemberId, peer: PeerKey, token: Token) -> Self {
        Self {
            id,
            peer,
            token,
            is_away: false,
            heard_at: Duration::ZERO,
            round_trips: VecDeque::new(),
            remarks: REMARK_BUDGET,
        }
    }

    fn round_trip(&self) -> Millis {
        Millis::of(self.round_trips.iter().copied().min().unwrap_or_default())
    }
}

impl Host {
    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn hear_member(&mut self, id: MemberId, message: ToHost) {
        self.note_heard(id);
        match message {
            ToHost::Echo(stamp) => self.hear_echo(id, stamp),
            ToHost::Ready(is_ready) => self.mark_ready(id, is_ready),
            ToHost::Act { round, numbered } => self.hear_action(id, round, numbered),
            ToHost::Say(remark) => self.hear_remark(id, remark),
            ToHost::Reload => self.send_round_to(id),
            ToHost::Leave => self.release(id, Departure::Left),
            ToHost::Hello { .. } => self.expel(id, Failure::Misbehaved),
        }
    }

    pub(super) fn note_heard(&mut self, id: MemberId) {
        let now = self.now;
        let Some(member) = self.member_mut(id) else {
            return;
        };
        member.heard_at = now;
        if member.is_away {
            member.is_away = false;
            self.attend(id, Attendance::Present);
        }
    }

    fn hear_echo(&mut self, id: MemberId, stamp: Millis) {
        let round_trip = self.now.saturating_sub(stamp.duration());
        if let Some(member) = self.member_mut(id) {
            member.round_trips.push_front(round_trip);
            member.round_trips.truncate(ROUND_TRIPS_KEPT);
        }
    }

    pub(super) fn mark_ready(&mut self, id: MemberId, is_ready: bool) {
        let is_playing = self.room().is_some_and(|room| !room.game().is_over());
        if !is_playing && let Some(person) = self.lobby.person_mut(id) {
            person.is_ready = is_ready;
        }
    }

    pub(in crate::net) fn set_ready(&mut self, is_ready: bool) {
        self.mark_ready(MemberId::HOST, is_ready);
    }

    pub(in crate::net) fn say(&mut self, remark: Remark) {
        if self.own_remarks.spend(1, self.now) {
            self.pass_on(MemberId::HOST, remark);
        }
    }

    fn hear_remark(&mut self, id: MemberId, remark: Remark) {
        let now = self.now;
        let Some(member) = self.member_mut(id) else {
            return;
        };
        if member.remarks.spend(1, now) {
            self.pass_on(id, remark);
        }
    }

    fn pass_on(&mut self, speaker: MemberId, remark: Remark) {
        self.broadcast(&ToGuest::Said(speaker, remark));
        self.output.notices.push(Notice::Said(speaker, remark));
    }

    pub(super) fn send_pulses(&mut self) {
        self.next_pulse_at = self.now + PULSE;
        let progress = self.progress();
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let id = member.id;
            let round_trip = member.round_trip();
            let delay = u16::try_from(round_trip.0).unwrap_or(u16::MAX);
            if let Some(person) = self.lobby.person_mut(id) {
                person.delay = (!member.is_away).then_some(delay);
            }
            let pulse = Pulse {
                stamp: Millis::of(self.now),
                round_trip,
                progress,
            };
            self.send_to(id, &ToGuest::Pulse(pulse));
        }
    }

    /// Waits for a member who has fallen silent, and gives up on one who stays so.
    pub(super) fn mind_silent_members(&mut self) {
        let now = self.now;
        for id in self.member_ids() {
            let Some(member) = self.member_mut(id) else {
                continue;
            };
            let silence = now - member.heard_at;
            if silence >= TIME_TO_RETURN {
                self.release(id, Departure::Left);
            } else if silence >= SILENCE && !member.is_away {
                member.is_away = true;
                self.attend(id, Attendance::Away);
            }
        }
    }

    /// Sends a member away for good.
    pub(super) fn expel(&mut self, id: MemberId, reason: Failure) {
        self.send_to(id, &ToGuest::Farewell(reason));
        self.release(id, Departure::Expelled);
    }

    /// Takes a member out of the room.
    fn release(&mut self, id: MemberId, departure: Departure) {
        if let Some(link) = self.link_of(id) {
            self.hang_up(link);
        }
        let Some(index) = self.members.iter().position(|member| member.id == id) else {
            return;
        };
        let member = self.members.remove(index);
        if let Some(person) = self.lobby.person(id) {
            self.output.notices.push(Notice::Left(person.name.clone()));
        }
        let chair = self.vacate_chair(id);
        if self.departed.len() >= MOST_DEPARTED {
            self.departed.remove(0);
        }
        self.departed.push(Departed {
            token: member.token,
            departure,
            chair,
        });
    }

    /// Takes a member's chair away. If it has a seat in the match it goes to a rival, and is returned.
    fn vacate_chair(&mut self, id: MemberId) -> Option<usize> {
        let index = self.lobby.chair_of(id)?;
        let seat_count = self
            .room()
            .map_or(0, |room| room.game().setup().seats.len());
        if !self.lobby.is_in_match || index >= seat_count {
            self.lobby.chairs.remove(index);
            return None;
        }
        let rank = self.seat_stand_in(id);
        let chair = self.lobby.chairs.get_mut(index)?;
        chair.kept_for = chair.person().map(|person| person.name.clone());
        chair.sitter = Sitter::Rival(rank);
        Some(index)
    }
}
