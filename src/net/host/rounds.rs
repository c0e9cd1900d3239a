//! The host's match: beginning each round, checking each action, and passing the log on.

use super::Host;
use crate::net::message::{Progress, ToGuest};
use crate::net::round::{self, Digest, Millis, SentEntry, Snapshot};
use crate::net::{Chair, Failure, MemberId, Notice, Sitter};
use crate::player::PlayerId;
use crate::solver::quick::Rng;
use crate::versus::{
    Action, Attendance, Driver, Match, MatchSetup, NumberedAction, Origin, Refusal, Room,
    SeatEvent, SeatId, SeatResult, arrange,
};
use rand::{RngExt, SeedableRng};
use std::time::Duration;

pub struct Round {
    pub room: Room,
    serial: u32,
    /// Who plays each seat. A computer's has nobody.
    members: Vec<Option<MemberId>>,
    faces: Vec<u8>,
    /// How much of the log the guests have been sent.
    entries_sent: usize,
    is_ending_sent: bool,
}

impl Round {
    fn seat_of(&self, id: MemberId) -> Option<SeatId> {
        let index = self.members.iter().position(|&member| member == Some(id))?;
        Some(SeatId(index as u8))
    }
}

impl Host {
    pub(in crate::net) fn act(&mut self, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::NotNow)?;
        let seat = round.seat_of(MemberId::HOST).ok_or(Refusal::NotNow)?;
        let events = round::act(round.room.game_mut(), seat, action)?;
        self.publish();
        Ok(events)
    }

    pub(super) fn hear_action(&mut self, id: MemberId, serial: u32, numbered: NumberedAction) {
        // What was sent before the guest heard of a new round has no meaning in it.
        let Some(round) = self.round.as_mut().filter(|round| round.serial == serial) else {
            return;
        };
        let is_own_seat = round.seat_of(id) == Some(numbered.seat);
        if !is_own_seat || matches!(numbered.action, Action::Attend(_)) {
            self.expel(id, Failure::Misbehaved);
            return;
        }
        let is_allowed =
            round.room.is_in_play() && round::check_pace(round.room.game(), numbered).is_ok();
        if is_allowed && let Ok(events) = round.room.game_mut().apply(numbered) {
            self.output.show(events);
            self.publish();
        } else {
            self.send_to(id, &ToGuest::Refused);
        }
    }

    pub(super) fn advance_round(&mut self, elapsed: Duration) {
        if let Some(round) = &mut self.round {
            self.output.show(round.room.advance(elapsed));
            self.publish();
        }
    }

    pub(super) fn attend(&mut self, id: MemberId, attendance: Attendance) {
        if let Some(round) = &mut self.round
            && let Some(seat) = round.seat_of(id)
        {
            self.output
                .show(round::attend(round.room.game_mut(), seat, attendance));
            self.publish();
        }
    }

    /// Has a rival play on for a member, and returns the rank of one that is free to take the chair.
    pub(super) fn seat_stand_in(&mut self, id: MemberId) -> u8 {
        let mut like_them = 0;
        if let Some(round) = &self.round
            && let Some(seat) = round.seat_of(id)
        {
            like_them = round::stand_in_for(round.room.game(), seat);
        }
        let free_ranks = self.lobby.free_ranks().into_iter();
        let rank = free_ranks
            .min_by_key(|rank| rank.abs_diff(like_them))
            .unwrap_or(like_them);
        self.attend(id, Attendance::StandIn { rank });
        rank
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let room = self.room()?;
        Some(Progress {
            age: Millis::of(room.age()),
            digest: Digest::of(room.game()),
        })
    }

    pub(super) fn send_round_to(&mut self, id: MemberId) {
        let Some(round) = &self.round else {
            return;
        };
        let snapshot = Snapshot::of(
            &round.room,
            round.serial,
            round.seat_of(id),
            round.faces.clone(),
        );
        self.send_to(id, &ToGuest::Round(Box::new(snapshot)));
    }

    /// Sends the guests what the log has gained, and at once the end of the round.
    fn publish(&mut self) {
        let Some(round) = &mut self.round else {
            return;
        };
        let game = round.room.game();
        let entries: Vec<SentEntry> = game.log()[round.entries_sent..]
            .iter()
            .map(SentEntry::of)
            .collect();
        let has_just_ended = game.is_over() && !round.is_ending_sent;
        round.entries_sent = game.log().len();
        round.is_ending_sent = game.is_over();
        if game.is_finished() {
            self.lobby.is_in_match = false;
            self.lobby.chairs.retain(|chair| chair.kept_for.is_none());
        }
        for entry in entries {
            self.broadcast(&ToGuest::Entry(entry));
        }
        if has_just_ended {
            self.send_pulses();
        }
    }

    pub(super) fn begin_if_ready(&mut self) {
        let is_due = match self.awaited_people {
            Some(awaited) => self.lobby.people().count() >= awaited,
            None => self.lobby.people().all(|person| person.is_ready),
        };
        if is_due {
            self.begin_round();
        }
    }

    pub(super) fn begin_round(&mut self) {
        let is_playing = self.room().is_some_and(|room| !room.game().is_over());
        if is_playing || !self.lobby.can_play(self.rules.contest) {
            return;
        }
        self.awaited_people = None;
        for chair in &mut self.lobby.chairs {
            if let Sitter::Person(person) = &mut chair.sitter {
                person.is_ready = false;
            }
        }
        match Match::new(self.next_setup()) {
            Ok(game) => self.open_round(game),
            Err(error) => self.output.notices.push(Notice::CannotBegin(error)),
        }
    }

    fn next_setup(&mut self) -> MatchSetup {
        if let Some(room) = self.room()
            && !room.game().is_finished()
        {
            return self.setup_of_round_after(room.game());
        }
        let setup = self.setup_of_new_match();
        self.next_seed = Rng::seed_from_u64(self.next_seed).random();
        setup
    }

    fn setup_of_new_match(&self) -> MatchSetup {
        let mut seats: Vec<_> = self.lobby.chairs.iter().map(Chair::seat).collect();
        if let Some(own_chair) = self.lobby.chair_of(MemberId::HOST) {
            seats[own_chair].driver = Driver::Person(PlayerId::FIRST);
        }
        MatchSetup {
            origin: Origin::Lobby,
            ..arrange::by_rules(&self.rules, seats, self.next_seed)
        }
    }

    /// A series goes on with its own seed, maps and results, and with the chairs as they are now.
    fn setup_of_round_after(&self, game: &Match) -> MatchSetup {
        let mut setup = self.setup_of_new_match();
        setup.seed = game.id();
        setup.maps.clone_from(&game.setup().maps);
        setup
            .earlier_rounds
            .clone_from(&game.setup().earlier_rounds);
        setup.earlier_rounds.extend(game.round_result());
        let came_late = SeatResult {
            place: setup.seats.len() as u8,
            has_won: false,
            pairs: 0,
            best_chain: 0,
            props_used: 0,
        };
        for round in &mut setup.earlier_rounds {
            round.seats.resize(setup.seats.len(), came_late);
        }
        setup
    }

    fn open_round(&mut self, game: Match) {
        let mut members = Vec::new();
        let mut faces = Vec::new();
        for chair in &self.lobby.chairs {
            members.push(chair.person().map(|person| person.id));
            faces.push(chair.person().map_or(0, |person| person.face));
        }
        self.round = Some(Round {
            room: Room::new(game),
            serial: self.round.as_ref().map_or(0, |last| last.serial + 1),
            members,
            faces,
            entries_sent: 0,
            is_ending_sent: false,
        });
        self.lobby.is_in_match = true;
        self.output.notices.push(Notice::RoundBegan);
        for id in self.member_ids() {
            self.send_round_to(id);
        }
        for id in self.member_ids() {
            if self.member_mut(id).is_some_and(|member| member.is_away) {
                self.attend(id, Attendance::Away);
            }
        }
        self.send_pulses();
    }
}
