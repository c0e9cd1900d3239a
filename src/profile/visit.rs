//! The player's stay in a room on the network: its session, its ticket and its results.

use super::Profile;
use crate::game::shapes::Shape;
use crate::game::{Change, ModeResult, Opponent, Settings};
use crate::net::{Notice, PeerKey, Remark, Session, Ticket};
use crate::outbox::{Effect, Outbox};
use crate::store::Save;
use crate::versus::arrange::MatchRules;
use crate::versus::{Dealing, Map, outcome_for};
use jiff::civil::Date;
use std::time::{Duration, Instant};

const SAYING_TIME: Duration = Duration::from_secs(4);

pub struct Visit {
    session: Session,
    fixed_board: Option<FixedBoard>,
    sayings: Vec<Saying>,
    /// The id of the last match that was entered in the records.
    recorded: Option<u64>,
}

/// The board that the command line has named for a room, in place of the maps of the settings.
#[derive(Debug, Clone, PartialEq)]
pub struct FixedBoard {
    pub map: Map,
    pub dealing: Dealing,
}

/// A remark, while it is on show.
pub struct Saying {
    /// No two people in a room have the same name.
    pub speaker: String,
    pub remark: Remark,
    pub until: Instant,
}

impl FixedBoard {
    /// The rules of a room, from the settings and from its fixed board if it has one.
    pub fn rules(board: Option<&Self>, settings: &Settings, shapes: &[Shape]) -> MatchRules {
        let mut rules = MatchRules::of(settings, shapes);
        if let Some(board) = board {
            rules.maps.fill(Some(board.map.clone()));
            rules.dealing = board.dealing;
        }
        rules
    }
}

impl Profile {
    pub fn session(&self) -> Option<&Session> {
        self.visit.as_ref().map(|visit| &visit.session)
    }

    /// What is done to the session takes effect with [`Self::follow_room`].
    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.visit.as_mut().map(|visit| &mut visit.session)
    }

    pub fn has_fixed_board(&self) -> bool {
        self.visit
            .as_ref()
            .is_some_and(|visit| visit.fixed_board.is_some())
    }

    pub fn enter_room(&mut self, session: Session, fixed_board: Option<FixedBoard>) {
        self.visit = Some(Visit {
            session,
            fixed_board,
            sayings: Vec::new(),
            recorded: None,
        });
    }

    /// Takes the ticket that was found at launch, and returns it if the room may still be waiting.
    pub fn take_ticket(&mut self, unix_seconds: u64, outbox: &mut Outbox) -> Option<Ticket> {
        let ticket = self.ticket.take()?;
        if !ticket.is_fresh(unix_seconds) {
            outbox.save(Save::Ticket(None));
            return None;
        }
        Some(ticket)
    }

    /// Leaves the room, if the player is in one. A match that they are still playing counts as lost.
    pub fn leave_room(&mut self, today: Date, outbox: &mut Outbox) {
        if self.session().is_some_and(Session::is_playing) {
            self.record_room_match(today, outbox);
        }
        let Some(visit) = self.visit.take() else {
            return;
        };
        if visit.session.host().is_none() {
            outbox.save(Save::Ticket(None));
        }
        for command in visit.session.leave() {
            outbox.push(Effect::Net(command));
        }
    }

    /// Gives a room that the player hosts the rules of the settings.
    pub fn pass_rules_to_room(&mut self, shapes: &[Shape]) {
        if let Some(visit) = &mut self.visit
            && let Session::Host(host) = &mut visit.session
        {
            host.set_rules(FixedBoard::rules(
                visit.fixed_board.as_ref(),
                &self.settings,
                shapes,
            ));
        }
    }

    /// Sends what the session has to send, records a match that has ended, and returns the news.
    pub fn follow_room(&mut self, today: Date, outbox: &mut Outbox) -> Vec<Notice> {
        let Some(session) = self.session_mut() else {
            return Vec::new();
        };
        let output = session.take_output();
        for command in output.commands {
            outbox.push(Effect::Net(command));
        }
        if self.room().is_some_and(|room| room.game().is_finished()) {
            self.record_room_match(today, outbox);
        }
        output.notices
    }

    /// Saves a guest's way back into the room, for a restart.
    pub fn save_ticket(&self, unix_seconds: u64, outbox: &mut Outbox) {
        if let Some(Session::Guest(guest)) = self.session() {
            let ticket = Ticket {
                saved_at: unix_seconds,
                ..guest.ticket().clone()
            };
            outbox.save(Save::Ticket(Some(ticket)));
        }
    }

    pub fn show_saying(&mut self, speaker: String, remark: Remark, now: Instant) {
        if let Some(visit) = &mut self.visit {
            visit
                .sayings
                .retain(|saying| saying.speaker != speaker && saying.until > now);
            let until = now + SAYING_TIME;
            visit.sayings.push(Saying {
                speaker,
                remark,
                until,
            });
        }
    }

    /// The remarks that are on show.
    pub fn sayings(&self, now: Instant) -> impl Iterator<Item = &Saying> {
        let sayings = self.visit.iter().flat_map(|visit| &visit.sayings);
        sayings.filter(move |saying| saying.until > now)
    }

    fn record_room_match(&mut self, today: Date, outbox: &mut Outbox) {
        let Some(visit) = &mut self.visit else {
            return;
        };
        let session = &visit.session;
        let (Some(room), Some(seat), Some(host)) =
            (session.room(), session.own_seat(), session.host_key())
        else {
            return;
        };
        let game = room.game();
        if visit.recorded == Some(game.id()) {
            return;
        }
        visit.recorded = Some(game.id());
        let mut outcome = outcome_for(game, seat, today);
        outcome.id = id_in_records(game.id(), host);
        if session.is_alone()
            && let Some(ModeResult::Match(result)) = &mut outcome.mode_result
        {
            // The others may be playing on without this guest, to another end.
            result
                .meetings
                .retain(|meeting| matches!(meeting.opponent, Opponent::Rival(_)));
        }
        let deeds = Change::deeds(outcome.id, &game.seat(seat).game);
        self.progress
            .enter_result(game.id(), [Change::Ended(outcome), deeds], None, outbox);
    }
}

/// A match counts once though its guest restarts, and one seed may serve in many rooms.
fn id_in_records(seed: u64, PeerKey(host): PeerKey) -> u64 {
    seed ^ u64::from(crc32fast::hash(&host))
}
