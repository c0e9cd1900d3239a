//! The end of the protocol that keeps the room: its chairs, its clock and the one true log.
//!
//! `door.rs` decides who comes in, `members.rs` follows those who have, `orders.rs` has what the
//! hosting player may change, and `rounds.rs` plays the matches.

mod door;
mod members;
mod orders;
mod rounds;

pub use door::Knock;
pub use orders::Order;

use super::link::{Budget, PULSE};
use super::message::{ToGuest, ToHost, encode, greeting};
use super::{
    Address, Advert, Failure, Invitation, LinkId, Lobby, MemberId, NetCommand, NetEvent, Notice,
    Output, PeerKey, Secret, Stage,
};
use crate::game::relay::Relay;
use crate::versus::Room;
use crate::versus::arrange::MatchRules;
use door::Caller;
use members::{Departed, Member};
use rounds::Round;
use std::collections::BTreeMap;
use std::time::Duration;

/// Links past this many are closed at once.
const MOST_LINKS: usize = 16;
/// A guest may send 30 messages a second, and 200 at once after a break in its link.
const GUEST_BUDGET: Budget = Budget::new(30, 200);
/// A whole round is much to send, so asking for one counts as this many messages.
const COST_OF_RELOAD: u32 = 60;
/// How many remarks a person may make. More are passed over.
const REMARK_BUDGET: Budget = Budget::new(1, 3);

pub struct Host {
    /// The time since the room was opened.
    now: Duration,
    relay: Relay,
    secret: Secret,
    invitation: Option<Invitation>,
    relay_answers: Option<bool>,
    failure: Option<Failure>,
    lobby: Lobby,
    rules: MatchRules,
    /// The first match begins by itself when there are this many people.
    awaited_people: Option<usize>,
    next_seed: u64,
    round: Option<Round>,
    links: BTreeMap<LinkId, Link>,
    members: Vec<Member>,
    departed: Vec<Departed>,
    last_member_id: MemberId,
    own_remarks: Budget,
    next_pulse_at: Duration,
    /// What the guests and the local network were last told.
    sent_lobby: Lobby,
    sent_advert: Option<Advert>,
    output: Output,
}

struct Link {
    peer: PeerKey,
    is_nearby: bool,
    opened_at: Duration,
    budget: Budget,
    caller: Caller,
}

impl Host {
    /// Opens a room. `seed` is that of its first match, and `secret` must not follow from it.
    pub fn open(name: &str, relay: Relay, rules: MatchRules, seed: u64, secret: Secret) -> Self {
        let mut lobby = Lobby::default();
        lobby.seat_person(MemberId::HOST, name, None);
        let mut output = Output::default();
        output.commands.push(NetCommand::Listen(relay.clone()));
        Self {
            now: Duration::ZERO,
            relay,
            secret,
            invitation: None,
            relay_answers: None,
            failure: None,
            lobby,
            rules,
            awaited_people: None,
            next_seed: seed,
            round: None,
            links: BTreeMap::new(),
            members: Vec::new(),
            departed: Vec::new(),
            last_member_id: MemberId::HOST,
            own_remarks: REMARK_BUDGET,
            next_pulse_at: Duration::ZERO,
            sent_lobby: Lobby::default(),
            sent_advert: None,
            output,
        }
    }

    /// Has the first match begin as soon as there are so many people, ready or not.
    pub fn awaiting(self, people: Option<usize>) -> Self {
        Self {
            awaited_people: people,
            ..self
        }
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn relay(&self) -> &Relay {
        &self.relay
    }

    /// Whether the room can be reached through its relay, once that is known.
    pub fn relay_answers(&self) -> Option<bool> {
        self.relay_answers
    }

    pub(super) fn stage(&self) -> Stage {
        if let Some(failure) = self.failure {
            Stage::Ended(failure)
        } else if self.invitation.is_some() {
            Stage::Inside
        } else {
            Stage::Connecting
        }
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn rules(&self) -> &MatchRules {
        &self.rules
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.round.as_ref().map(|round| &round.room)
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.advance_round(elapsed);
        self.mind_the_door();
        self.mind_silent_members();
        if self.now >= self.next_pulse_at {
            self.send_pulses();
        }
    }

    pub(super) fn until_next_change(&self) -> Option<Duration> {
        let has_company = !self.links.is_empty() || !self.members.is_empty();
        let until_pulse =
            has_company.then(|| self.next_pulse_at.saturating_sub(self.now).min(PULSE));
        let until_play = self.room().and_then(Room::until_next_change);
        [until_pulse, until_play].into_iter().flatten().min()
    }

    pub(super) fn handle(&mut self, event: NetEvent) {
        match event {
            NetEvent::Listening(host) => {
                let address = Address {
                    host,
                    relay: self.relay.clone(),
                };
                let invitation = Invitation::new(address, self.secret);
                self.invitation = Some(invitation.clone());
                self.output.notices.push(Notice::Opened(invitation));
            }
            NetEvent::RelayAnswers(answers) => self.relay_answers = Some(answers),
            NetEvent::Opened {
                link,
                peer,
                is_nearby,
            } => self.accept(link, peer, is_nearby),
            NetEvent::Received(link, bytes) => self.receive(link, &bytes),
            NetEvent::Closed(link) => _ = self.links.remove(&link),
            NetEvent::Failed(failure) => {
                self.failure = Some(failure);
                self.output.notices.push(Notice::Ended(failure));
            }
            NetEvent::Nearby(_) => {}
        }
    }

    pub(super) fn take_output(&mut self) -> Output {
        self.settle();
        std::mem::take(&mut self.output)
    }

    /// Does what follows from all the changes since the last output: begins a round if that is due,
    /// and tells the guests and the local network how the room stands.
    fn settle(&mut self) {
        self.begin_if_ready();
        if self.lobby != self.sent_lobby {
            self.sent_lobby = self.lobby.clone();
            self.broadcast(&ToGuest::Lobby(self.lobby.clone()));
        }
        let advert = self.advert();
        if advert != self.sent_advert {
            self.output
                .commands
                .extend(advert.clone().map(NetCommand::Advertise));
            self.sent_advert = advert;
        }
    }

    pub(super) fn close(mut self) -> Output {
        let links: Vec<LinkId> = self.links.keys().copied().collect();
        for link in links {
            self.send_away(link, Failure::Closed);
        }
        self.output
    }

    fn advert(&self) -> Option<Advert> {
        Some(Advert {
            name: self.lobby.person(MemberId::HOST)?.name.clone(),
            people: self.lobby.people().count() as u8,
            is_locked: self.lobby.is_locked,
        })
    }

    fn accept(&mut self, link: LinkId, peer: PeerKey, is_nearby: bool) {
        if self.links.len() >= MOST_LINKS {
            self.output.commands.push(NetCommand::Close(link));
            return;
        }
        let opened = Link {
            peer,
            is_nearby,
            opened_at: self.now,
            budget: GUEST_BUDGET,
            caller: Caller::Silent,
        };
        self.links.insert(link, opened);
        self.output
            .commands
            .push(NetCommand::Send(link, greeting()));
    }

    fn receive(&mut self, id: LinkId, bytes: &[u8]) {
        let Some(link) = self.links.get_mut(&id) else {
            return;
        };
        if link.caller == Caller::Silent {
            self.hear_greeting(id, bytes);
            return;
        }
        let message = ToHost::decode(bytes);
        let cost = if message == Some(ToHost::Reload) {
            COST_OF_RELOAD
        } else {
            1
        };
        let is_within_budget = link.budget.spend(cost, self.now);
        let member = match link.caller {
            Caller::Member(member) => Some(member),
            _ => None,
        };
        if is_within_budget && let Some(message) = message {
            match member {
                Some(member) => self.hear_member(member, message),
                None => self.hear_caller(id, message),
            }
        } else if let Some(member) = member {
            self.expel(member, Failure::Misbehaved);
        } else {
            self.send_away(id, Failure::Misbehaved);
        }
    }

    fn send(&mut self, link: LinkId, message: &ToGuest) {
        self.output
            .commands
            .push(NetCommand::Send(link, encode(message)));
    }

    fn link_of(&self, member: MemberId) -> Option<LinkId> {
        let mut links = self.links.iter();
        let (&id, _) = links.find(|(_, link)| link.caller == Caller::Member(member))?;
        Some(id)
    }

    fn send_to(&mut self, member: MemberId, message: &ToGuest) {
        if let Some(link) = self.link_of(member) {
            self.send(link, message);
        }
    }

    fn member_ids(&self) -> Vec<MemberId> {
        self.members.iter().map(|member| member.id).collect()
    }

    fn broadcast(&mut self, message: &ToGuest) {
        for member in self.member_ids() {
            self.send_to(member, message);
        }
    }

    fn send_away(&mut self, link: LinkId, reason: Failure) {
        self.send(link, &ToGuest::Farewell(reason));
        self.hang_up(link);
    }

    fn hang_up(&mut self, link: LinkId) {
        self.links.remove(&link);
        self.output.commands.push(NetCommand::Close(link));
    }
}
