//! Who comes in: those with the invitation's secret, those nearby to whom the host says yes, and
//! those who were in the room before.

use super::Host;
use super::members::{Departed, Departure, Member};
use crate::i18n::short_name;
use crate::net::link::SILENCE;
use crate::net::message::{ToGuest, ToHost, VERSION, version_in};
use crate::net::{Failure, LinkId, MemberId, Notice, Secret, Token};
use std::time::Duration;

/// A link that has not said who it is by now is closed.
const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER_KNOCK: Duration = Duration::from_secs(120);
const MOST_KNOCKS: usize = 4;
/// In this time, the link of a guest who has really restarted falls silent.
const TIME_TO_PROVE_CLAIM: Duration = SILENCE.saturating_add(Duration::from_secs(1));

/// What is known of whoever is at the other end of a link.
#[derive(Debug, Clone, PartialEq)]
pub enum Caller {
    Silent,
    /// It has the right version.
    Greeted,
    /// It has the token of a member who is still heard on another link.
    Claiming {
        hello: Hello,
        until: Duration,
    },
    Knocking(Hello),
    Member(MemberId),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hello {
    name: String,
    secret: Option<Secret>,
    token: Token,
}

enum Admission {
    Admit,
    AskHost,
    Refuse(Failure),
}

/// Someone nearby who waits for the host's yes.
#[derive(Debug, Clone, PartialEq)]
pub struct Knock {
    pub link: LinkId,
    pub name: String,
}

impl Host {
    /// Those who wait at the door, the first to come first.
    pub fn knocks(&self) -> Vec<Knock> {
        let mut knocks = Vec::new();
        for (&id, link) in &self.links {
            if let Caller::Knocking(hello) = &link.caller {
                knocks.push(Knock {
                    link: id,
                    name: hello.name.clone(),
                });
            }
        }
        knocks
    }

    pub(super) fn hear_greeting(&mut self, link: LinkId, greeting: &[u8]) {
        if version_in(greeting) == Some(VERSION) {
            self.set_caller(link, Caller::Greeted);
        } else {
            // The host's own greeting has told the other side why.
            self.hang_up(link);
        }
    }

    /// Hears someone who is not in the room, and so has nothing to say but hello, once.
    pub(super) fn hear_caller(&mut self, link: LinkId, message: ToHost) {
        match message {
            ToHost::Hello {
                name,
                secret,
                token,
            } if self.links[&link].caller == Caller::Greeted => {
                let name = short_name(name.trim());
                self.hear_hello(
                    link,
                    Hello {
                        name,
                        secret,
                        token,
                    },
                );
            }
            ToHost::Leave => self.hang_up(link),
            _ => self.send_away(link, Failure::Misbehaved),
        }
    }

    fn hear_hello(&mut self, link: LinkId, hello: Hello) {
        let peer = self.links[&link].peer;
        if let Some(member) = self.members.iter().find(|member| member.peer == peer) {
            self.connect(member.id, link);
        } else if self
            .members
            .iter()
            .any(|member| member.token == hello.token)
        {
            let until = self.now + TIME_TO_PROVE_CLAIM;
            self.weigh_claim(link, hello, until);
        } else {
            self.hear_newcomer(link, hello);
        }
    }

    /// Gives a restarted guest their place once their old link is silent. If that stays alive, the
    /// caller is a second copy of the game, and someone new.
    fn weigh_claim(&mut self, link: LinkId, hello: Hello, until: Duration) {
        let is_claimed = |member: &&Member| member.token == hello.token && member.is_away;
        if let Some(member) = self.members.iter().find(is_claimed) {
            self.connect(member.id, link);
        } else if self.now < until {
            self.set_caller(link, Caller::Claiming { hello, until });
        } else {
            self.hear_newcomer(link, hello);
        }
    }

    fn hear_newcomer(&mut self, link: LinkId, hello: Hello) {
        match self.admission(&hello, self.links[&link].is_nearby) {
            Admission::Admit => self.admit(link, &hello),
            Admission::Refuse(reason) => self.send_away(link, reason),
            Admission::AskHost => {
                self.send(link, &ToGuest::Knocked);
                self.output
                    .notices
                    .push(Notice::Knocked(hello.name.clone()));
                self.set_caller(link, Caller::Knocking(hello));
            }
        }
    }

    fn admission(&self, hello: &Hello, is_nearby: bool) -> Admission {
        let departure = self
            .earlier_stay(hello.token)
            .map(|departed| departed.departure);
        let is_welcome = hello.secret == Some(self.secret) || departure == Some(Departure::Left);
        let may_knock = hello.secret.is_none() && is_nearby;
        if departure == Some(Departure::Expelled) {
            Admission::Refuse(Failure::Removed)
        } else if !is_welcome && !may_knock {
            Admission::Refuse(Failure::WrongInvitation)
        } else if self.lobby.is_locked {
            Admission::Refuse(Failure::Locked)
        } else if is_welcome {
            Admission::Admit
        } else if self.lobby.is_full() || self.knocks().len() >= MOST_KNOCKS {
            Admission::Refuse(Failure::Full)
        } else {
            Admission::AskHost
        }
    }

    fn earlier_stay(&self, token: Token) -> Option<&Departed> {
        self.departed
            .iter()
            .rfind(|departed| departed.token == token)
    }

    pub(super) fn answer_knock(&mut self, link: LinkId, is_yes: bool) {
        let caller = self.links.get(&link).map(|link| link.caller.clone());
        let Some(Caller::Knocking(hello)) = caller else {
            return;
        };
        if is_yes {
            self.admit(link, &hello);
        } else {
            self.send_away(link, Failure::Declined);
        }
    }

    fn admit(&mut self, link: LinkId, hello: &Hello) {
        if self.lobby.is_full() {
            self.send_away(link, Failure::Full);
            return;
        }
        let id = MemberId(self.last_member_id.0 + 1);
        self.last_member_id = id;
        let old_chair = self
            .earlier_stay(hello.token)
            .and_then(|departed| departed.chair);
        self.lobby.seat_person(id, &hello.name, old_chair);
        self.members
            .push(Member::new(id, self.links[&link].peer, hello.token));
        if let Some(person) = self.lobby.person(id) {
            self.output
                .notices
                .push(Notice::Joined(person.name.clone()));
        }
        self.connect(id, link);
    }

    /// Makes a link a member's, in place of any other, and tells them all that there is to know.
    fn connect(&mut self, id: MemberId, link: LinkId) {
        if let Some(old_link) = self.link_of(id) {
            self.hang_up(old_link);
        }
        let peer = self.links[&link].peer;
        if let Some(member) = self.member_mut(id) {
            member.peer = peer;
        }
        self.note_heard(id);
        self.set_caller(link, Caller::Member(id));
        self.send(link, &ToGuest::Welcome(id));
        self.send(link, &ToGuest::Lobby(self.lobby.clone()));
        self.send(link, &ToGuest::Rules(self.rules.clone()));
        self.send_round_to(id);
        self.send_pulses();
    }

    /// Deals with those who have waited.
    pub(super) fn mind_the_door(&mut self) {
        let links: Vec<LinkId> = self.links.keys().copied().collect();
        for id in links {
            let Some(link) = self.links.get(&id) else {
                continue;
            };
            let waited = self.now - link.opened_at;
            match link.caller.clone() {
                Caller::Silent | Caller::Greeted if waited > TIME_TO_SAY_HELLO => self.hang_up(id),
                Caller::Knocking(_) if waited > TIME_TO_ANSWER_KNOCK => {
                    self.send_away(id, Failure::Declined);
                }
                Caller::Claiming { hello, until } => self.weigh_claim(id, hello, until),
                _ => {}
            }
        }
    }

    fn set_caller(&mut self, id: LinkId, caller: Caller) {
        if let Some(link) = self.links.get_mut(&id) {
            link.caller = caller;
        }
    }
}
