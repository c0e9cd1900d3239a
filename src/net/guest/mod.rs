//! The end of the protocol that joins a room: the link to the host, and what to do without one.
//!
//! `hearing.rs` reads what the host says, `replica.rs` is the guest's copy of a round, and `clock.rs`
//! keeps that in step with the host's.

mod clock;
mod hearing;
mod replica;

use super::link::{Budget, PULSE, SILENCE, TIME_TO_RETURN};
use super::message::{ToHost, encode, greeting};
use super::round;
use super::{
    Failure, LinkId, Lobby, MemberId, NetCommand, NetEvent, Notice, Output, Remark, Stage, Ticket,
};
use crate::player::PlayerId;
use crate::versus::arrange::MatchRules;
use crate::versus::{Action, Attendance, Event, Match, Refusal, Room, SeatEvent};
use replica::Replica;
use std::time::Duration;

/// After this long without a word from the host, the guest goes on alone.
pub const HOST_PATIENCE: Duration = Duration::from_secs(30);
/// The wait between one failed attempt to return and the next.
const REDIAL_TIME: Duration = Duration::from_millis(500);
/// The host may send 400 messages a second, and 4,000 at once after a break in the link.
const HOST_BUDGET: Budget = Budget::new(400, 4000);

pub struct Guest {
    /// The time since the guest began to join.
    now: Duration,
    ticket: Ticket,
    name: String,
    line: Line,
    heard_at: Duration,
    budget: Budget,
    is_knocking: bool,
    /// Whether the guest has been in the room, now or before a restart, and so keeps calling.
    is_returning: bool,
    /// The guest's number, from the time of being let in.
    id: Option<MemberId>,
    lobby: Lobby,
    rules: Option<MatchRules>,
    replica: Option<Replica>,
    /// The match against stand-ins, once the host has gone.
    alone: Option<Room>,
    failure: Option<Failure>,
    output: Output,
}

/// How the link to the host stands.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Line {
    Dialling,
    /// The link is open, and the host's greeting has yet to come.
    Opened(LinkId),
    Greeted(LinkId),
    /// The host has let the guest in on this link.
    Welcomed(LinkId),
    WaitingUntil(Duration),
    HungUp,
}

impl Line {
    fn link(self) -> Option<LinkId> {
        match self {
            Self::Opened(link) | Self::Greeted(link) | Self::Welcomed(link) => Some(link),
            Self::Dialling | Self::WaitingUntil(_) | Self::HungUp => None,
        }
    }
}

impl Guest {
    pub fn join(name: &str, ticket: Ticket) -> Self {
        let mut output = Output::default();
        output
            .commands
            .push(NetCommand::Dial(ticket.address.clone()));
        Self {
            now: Duration::ZERO,
            ticket,
            name: name.to_owned(),
            line: Line::Dialling,
            heard_at: Duration::ZERO,
            budget: HOST_BUDGET,
            is_knocking: false,
            is_returning: false,
            id: None,
            lobby: Lobby::default(),
            rules: None,
            replica: None,
            alone: None,
            failure: None,
            output,
        }
    }

    /// Goes back into a room after a restart.
    pub fn rejoin(name: &str, ticket: Ticket) -> Self {
        Self {
            is_returning: true,
            ..Self::join(name, ticket)
        }
    }

    pub(super) fn is_alone(&self) -> bool {
        self.alone.is_some()
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub(super) fn id(&self) -> Option<MemberId> {
        self.id
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn rules(&self) -> Option<&MatchRules> {
        self.rules.as_ref()
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.alone
            .as_ref()
            .or(self.replica.as_ref().map(Replica::shown))
    }

    pub(super) fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    fn silence(&self) -> Duration {
        self.now - self.heard_at
    }

    pub(super) fn stage(&self) -> Stage {
        if let Some(failure) = self.failure {
            Stage::Ended(failure)
        } else if let Some(room) = &self.alone {
            if room.game().is_finished() {
                Stage::Ended(Failure::Gone)
            } else {
                Stage::Alone
            }
        } else if self.id.is_some() && self.silence() >= SILENCE {
            Stage::Reconnecting(self.silence())
        } else if self.id.is_some() {
            Stage::Inside
        } else if self.is_knocking {
            Stage::Knocking
        } else {
            Stage::Connecting
        }
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if self.failure.is_some() {
            return;
        }
        self.now += elapsed;
        if let Some(room) = &mut self.alone {
            self.output.show(room.advance(elapsed));
        } else if let Some(replica) = &mut self.replica {
            self.output.show(replica.advance(self.now));
        }
        self.mind_silence();
        if let Line::WaitingUntil(time) = self.line
            && time <= self.now
        {
            self.line = Line::Dialling;
            self.output
                .commands
                .push(NetCommand::Dial(self.ticket.address.clone()));
        }
    }

    /// Goes on alone after 30 s, but tries to return for as long as the host would keep the seat.
    fn mind_silence(&mut self) {
        if let Some(room) = &self.alone {
            if room.game().is_over() || self.silence() >= TIME_TO_RETURN {
                self.stop_dialling();
            }
        } else if self.silence() >= HOST_PATIENCE && !self.is_knocking {
            self.finish_alone_or_end(Failure::Gone);
        }
    }

    pub(super) fn until_next_change(&self) -> Option<Duration> {
        let until_check = (self.line != Line::HungUp).then_some(PULSE);
        let until_play = match (&self.alone, &self.replica) {
            (Some(room), _) => room.until_next_change(),
            (None, Some(replica)) if self.failure.is_none() => replica.until_next_change(),
            (None, _) => None,
        };
        [until_check, until_play].into_iter().flatten().min()
    }

    pub(super) fn handle(&mut self, event: NetEvent) {
        let link = self.line.link();
        match event {
            NetEvent::Opened { link, .. } if self.line == Line::Dialling => self.introduce(link),
            NetEvent::Opened { link, .. } => self.output.commands.push(NetCommand::Close(link)),
            NetEvent::Received(from, bytes) if Some(from) == link => self.receive(from, &bytes),
            NetEvent::Closed(closed) if Some(closed) == link => self.redial_soon(),
            NetEvent::Failed(failure) if self.line == Line::Dialling => {
                self.redial_or_fail(failure);
            }
            _ => {}
        }
    }

    fn introduce(&mut self, link: LinkId) {
        self.line = Line::Opened(link);
        let hello = ToHost::Hello {
            name: self.name.clone(),
            secret: self.ticket.secret,
            token: self.ticket.token,
        };
        self.output
            .commands
            .push(NetCommand::Send(link, greeting()));
        self.output
            .commands
            .push(NetCommand::Send(link, encode(&hello)));
    }

    fn redial_soon(&mut self) {
        self.is_knocking = false;
        self.line = Line::WaitingUntil(self.now + REDIAL_TIME);
    }

    /// Only a guest who has been in the room tries again after a call that found nobody.
    fn redial_or_fail(&mut self, failure: Failure) {
        if self.is_returning {
            self.redial_soon();
        } else {
            self.end_stay(failure);
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
        if let Some(room) = &mut self.alone {
            return room.act(PlayerId::FIRST, action);
        }
        if self.failure.is_some() {
            return Err(Refusal::NotNow);
        }
        let replica = self.replica.as_mut().ok_or(Refusal::NotNow)?;
        let (message, events) = replica.act(action)?;
        // On a new link, the action waits for the round to be sent, and goes after any older ones.
        if replica.link() == self.line.link() {
            self.send(&message);
        }
        Ok(events)
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        if let Some(room) = &self.alone {
            if let Some(next_round) = room.game().next_round() {
                let last_round = room.game().clone();
                self.go_on_alone(next_round, &last_round);
                self.output.notices.push(Notice::RoundBegan);
            }
        } else {
            self.send(&ToHost::Ready(is_ready));
        }
    }

    pub(super) fn say(&mut self, remark: Remark) {
        self.send(&ToHost::Say(remark));
    }

    pub(super) fn leave(mut self) -> Output {
        if let Some(link) = self.line.link() {
            self.output
                .commands
                .push(NetCommand::Send(link, encode(&ToHost::Leave)));
        }
        self.output
    }

    /// Sends a message, if the guest is in the room.
    fn send(&mut self, message: &ToHost) {
        if let Line::Welcomed(link) = self.line {
            self.output
                .commands
                .push(NetCommand::Send(link, encode(message)));
        }
    }

    /// Finishes the match against stand-ins if the guest has a seat in one, and else ends the stay.
    fn finish_alone_or_end(&mut self, failure: Failure) {
        if self.alone.is_some() {
            return;
        }
        let Some(game) = self.replica.as_ref().and_then(Replica::to_finish_alone) else {
            self.end_stay(failure);
            return;
        };
        self.go_on_alone(game.clone(), &game);
        self.output.notices.push(Notice::LeftAlone);
        self.show_correction();
    }

    /// Gives every other person's seat to a rival that plays as they did in `model`.
    fn go_on_alone(&mut self, mut game: Match, model: &Match) {
        let own_seat = game.setup().seat_of(PlayerId::FIRST);
        for seat in game.seat_ids() {
            let attendance = if Some(seat) == own_seat {
                Attendance::Present
            } else {
                let rank = model
                    .rank_of(seat)
                    .unwrap_or(round::stand_in_for(model, seat));
                Attendance::StandIn { rank }
            };
            round::attend(&mut game, seat, attendance);
        }
        self.alone = Some(Room::new(game));
    }

    /// Tells the player that the board may not be as it was shown.
    fn show_correction(&mut self) {
        let own_seat = self
            .room()
            .and_then(|room| room.game().setup().seat_of(PlayerId::FIRST));
        if let Some(seat) = own_seat {
            self.output.show(vec![SeatEvent {
                seat,
                event: Event::Corrected,
            }]);
        }
    }

    fn end_stay(&mut self, failure: Failure) {
        self.stop_dialling();
        self.alone = None;
        self.failure = Some(failure);
        self.output.notices.push(Notice::Ended(failure));
    }

    fn stop_dialling(&mut self) {
        if self.line != Line::HungUp {
            self.line = Line::HungUp;
            self.output.commands.push(NetCommand::Stop);
        }
    }
}
