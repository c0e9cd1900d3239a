//! A player's stay in a room, as its host or as a guest.

use super::{
    Failure, Guest, Host, Invitation, Lobby, MemberId, NetCommand, NetEvent, PeerKey, Person,
    Remark,
};
use crate::player::PlayerId;
use crate::versus::arrange::MatchRules;
use crate::versus::{Action, Refusal, Room, SeatEvent, SeatId, SetupError};
use std::time::Duration;

pub enum Session {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// How far a player is into a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Connecting,
    /// The host is being asked.
    Knocking,
    Inside,
    /// Nothing has been heard from the host for this long.
    Reconnecting(Duration),
    /// The host has gone, and the guest finishes the match against stand-ins.
    Alone,
    Ended(Failure),
}

/// Something that the player should see or hear.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    /// The room is open, and this lets people in.
    Opened(Invitation),
    /// The host has removed someone, so older invitations no longer work.
    InvitationChanged,
    Admitted,
    /// Someone of this name asks to come in.
    Knocked(String),
    Joined(String),
    Left(String),
    Said(MemberId, Remark),
    /// There is another round to play or to watch.
    RoundBegan,
    Events(Vec<SeatEvent>),
    CannotBegin(SetupError),
    LeftAlone,
    Ended(Failure),
}

/// What a session has to say to the transport and to the player.
#[derive(Debug, Default)]
pub struct Output {
    pub commands: Vec<NetCommand>,
    pub notices: Vec<Notice>,
}

impl Output {
    pub(super) fn show(&mut self, events: Vec<SeatEvent>) {
        if !events.is_empty() {
            self.notices.push(Notice::Events(events));
        }
    }
}

impl Session {
    /// Lets time pass, in whole milliseconds.
    pub fn advance(&mut self, elapsed: Duration) {
        match self {
            Self::Host(host) => host.advance(elapsed),
            Self::Guest(guest) => guest.advance(elapsed),
        }
    }

    pub fn handle(&mut self, event: NetEvent) {
        match self {
            Self::Host(host) => host.handle(event),
            Self::Guest(guest) => guest.handle(event),
        }
    }

    /// Carries out the player's action at once, and says what happened.
    pub fn act(&mut self, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
        let is_in_play = self.room().is_some_and(Room::is_in_play);
        if !is_in_play || matches!(action, Action::Attend(_)) {
            return Err(Refusal::NotNow);
        }
        match self {
            Self::Host(host) => host.act(action),
            Self::Guest(guest) => guest.act(action),
        }
    }

    /// A round begins once everyone is ready.
    pub fn set_ready(&mut self, is_ready: bool) {
        match self {
            Self::Host(host) => host.set_ready(is_ready),
            Self::Guest(guest) => guest.set_ready(is_ready),
        }
    }

    pub fn say(&mut self, remark: Remark) {
        match self {
            Self::Host(host) => host.say(remark),
            Self::Guest(guest) => guest.say(remark),
        }
    }

    /// Says goodbye and stops the transport. A host's room closes.
    pub fn leave(self) -> Vec<NetCommand> {
        let mut output = match self {
            Self::Host(host) => host.close(),
            Self::Guest(guest) => guest.leave(),
        };
        output.commands.push(NetCommand::Stop);
        output.commands
    }

    pub fn take_output(&mut self) -> Output {
        match self {
            Self::Host(host) => host.take_output(),
            Self::Guest(guest) => guest.take_output(),
        }
    }

    /// How long it is until time alone changes something.
    pub fn until_next_change(&self) -> Option<Duration> {
        match self {
            Self::Host(host) => host.until_next_change(),
            Self::Guest(guest) => guest.until_next_change(),
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Host(host) => host.stage(),
            Self::Guest(guest) => guest.stage(),
        }
    }

    pub fn lobby(&self) -> &Lobby {
        match self {
            Self::Host(host) => host.lobby(),
            Self::Guest(guest) => guest.lobby(),
        }
    }

    pub fn rules(&self) -> Option<&MatchRules> {
        match self {
            Self::Host(host) => Some(host.rules()),
            Self::Guest(guest) => guest.rules(),
        }
    }

    /// The latest round, as the player should see it.
    pub fn room(&self) -> Option<&Room> {
        match self {
            Self::Host(host) => host.room(),
            Self::Guest(guest) => guest.room(),
        }
    }

    /// The player's seat in the latest round. One who watches has none.
    pub fn own_seat(&self) -> Option<SeatId> {
        self.room()?.game().setup().seat_of(PlayerId::FIRST)
    }

    /// The player, as the lobby shows them.
    pub fn own_person(&self) -> Option<&Person> {
        let id = match self {
            Self::Host(_) => MemberId::HOST,
            Self::Guest(guest) => guest.id()?,
        };
        self.lobby().person(id)
    }

    pub fn is_ready(&self) -> bool {
        self.own_person().is_some_and(|person| person.is_ready)
    }

    pub fn is_round_open(&self) -> bool {
        self.room().is_some_and(|room| !room.game().is_over())
    }

    /// Whether the player has a seat in an unfinished match, and is still in its room.
    pub fn is_playing(&self) -> bool {
        let is_unfinished = self.room().is_some_and(|room| !room.game().is_finished());
        is_unfinished && self.own_seat().is_some() && !matches!(self.stage(), Stage::Ended(_))
    }

    /// Whether stand-ins have taken the place of everyone else, because the host has gone.
    pub fn is_alone(&self) -> bool {
        matches!(self, Self::Guest(guest) if guest.is_alone())
    }

    pub fn host_key(&self) -> Option<PeerKey> {
        match self {
            Self::Host(host) => Some(host.invitation()?.host),
            Self::Guest(guest) => Some(guest.ticket().address.host),
        }
    }

    pub fn host(&self) -> Option<&Host> {
        match self {
            Self::Host(host) => Some(host),
            Self::Guest(_) => None,
        }
    }
}
