//! The match that the player is in: its room, its saving and its result.

use super::Profile;
use super::unfinished::Stage;
use crate::game::Change;
use crate::outbox::Outbox;
use crate::player::PlayerId;
use crate::store::{Presence, Save, SavedMatch};
use crate::versus::{Action, Match, Refusal, Room, SeatEvent, outcome_for};
use jiff::civil::Date;
use std::time::Duration;

/// The match that was begun last. It stays when it is over, for its result and its replay.
pub struct CurrentMatch {
    room: Room,
    /// Whether it was on screen when it was last saved.
    on_screen: bool,
    /// How far it had got when this copy last read or saved it.
    saved_stage: Option<Stage>,
}

impl CurrentMatch {
    /// The match of a save, paused, unless it is finished.
    pub fn resumed(saved: SavedMatch) -> Option<Self> {
        if saved.game.is_finished() {
            return None;
        }
        let saved_stage = Some(stage_of(&saved.game));
        let mut room = Room::new(saved.game);
        room.pause();
        Some(Self {
            room,
            on_screen: saved.on_screen,
            saved_stage,
        })
    }

    /// Saves the match if it has moved on, and else only whether it is on screen.
    fn keep(&mut self, on_screen: bool, outbox: &mut Outbox) {
        let game = self.room.game();
        if game.is_finished() {
            return;
        }
        let stage = stage_of(game);
        if self.saved_stage == Some(stage) {
            let presence = Presence {
                id: game.id(),
                on_screen,
                recency: 0,
            };
            outbox.save(Save::MatchPresence(presence));
        } else {
            let saved = SavedMatch {
                game: game.clone(),
                on_screen,
            };
            outbox.save(Save::Match(Box::new(saved)));
        }
        self.saved_stage = Some(stage);
        self.on_screen = on_screen;
    }
}

fn stage_of(game: &Match) -> Stage {
    Stage {
        id: game.id(),
        log_length: game.log().len(),
        played: game.time(),
    }
}

impl Profile {
    /// The room of the match that was begun last, here or on the network, whether or not that is over.
    pub fn room(&self) -> Option<&Room> {
        if let Some(session) = self.session() {
            return session.room();
        }
        let current = self.current_match.as_ref()?;
        Some(&current.room)
    }

    /// The unfinished match on this computer.
    pub fn unfinished_match(&self) -> Option<&Match> {
        let game = self.current_match.as_ref()?.room.game();
        (!game.is_finished()).then_some(game)
    }

    /// Whether an unfinished match was on screen when it was last saved.
    pub fn is_match_on_screen(&self) -> bool {
        let was_on_screen = self
            .current_match
            .as_ref()
            .is_some_and(|current| current.on_screen);
        was_on_screen && self.unfinished_match().is_some()
    }

    /// Takes over a match from another computer, paused.
    pub(super) fn adopt_match(&mut self, game: Match, outbox: &mut Outbox) {
        self.open_room(game, outbox);
        self.put_match_away(outbox);
    }

    /// Opens a room for a new match. An unfinished one in which anyone has acted counts as lost.
    pub fn begin_match(&mut self, game: Match, today: Date, outbox: &mut Outbox) {
        self.give_up_match(today, outbox);
        self.open_room(game, outbox);
    }

    /// Goes on with a series whose round has ended.
    pub fn begin_next_round(&mut self, outbox: &mut Outbox) {
        if let Some(next_round) = self.unfinished_match().and_then(Match::next_round) {
            self.open_room(next_round, outbox);
        }
    }

    /// Drops the unfinished match. It counts as lost if anyone has acted in it.
    pub fn give_up_match(&mut self, today: Date, outbox: &mut Outbox) {
        let Some(game) = self.unfinished_match() else {
            return;
        };
        if game.has_begun() {
            self.record_match(today, outbox);
        } else {
            outbox.save(Save::MatchOver(game.id()));
        }
        self.current_match = None;
    }

    fn open_room(&mut self, game: Match, outbox: &mut Outbox) {
        let mut current = CurrentMatch {
            room: Room::new(game),
            on_screen: true,
            saved_stage: None,
        };
        current.keep(true, outbox);
        self.current_match = Some(current);
    }

    /// Lets time pass in the room.
    pub fn advance_match(
        &mut self,
        time: Duration,
        today: Date,
        outbox: &mut Outbox,
    ) -> Vec<SeatEvent> {
        let Some(current) = &mut self.current_match else {
            return Vec::new();
        };
        let events = current.room.advance(time);
        if !events.is_empty() {
            self.follow_match(today, outbox);
        }
        events
    }

    /// Passes a player's action to the room.
    pub fn act_in_match(
        &mut self,
        player: PlayerId,
        action: Action,
        today: Date,
        outbox: &mut Outbox,
    ) -> Result<Vec<SeatEvent>, Refusal> {
        if let Some(session) = self.session_mut() {
            return session.act(action);
        }
        let current = self.current_match.as_mut().ok_or(Refusal::NotNow)?;
        let events = current.room.act(player, action)?;
        self.follow_match(today, outbox);
        Ok(events)
    }

    /// Saves the match, so that the next launch opens on it.
    pub fn keep_match_on_screen(&mut self, outbox: &mut Outbox) {
        if let Some(current) = &mut self.current_match {
            current.keep(true, outbox);
        }
    }

    pub fn pause_match(&mut self, outbox: &mut Outbox) {
        if let Some(current) = &mut self.current_match {
            current.room.pause();
            current.keep(true, outbox);
        }
    }

    pub fn resume_match(&mut self) {
        if let Some(current) = &mut self.current_match {
            current.room.resume();
        }
    }

    /// Pauses and saves a match that the player has left.
    pub fn put_match_away(&mut self, outbox: &mut Outbox) {
        if let Some(current) = &mut self.current_match {
            current.room.pause();
            current.keep(false, outbox);
        }
    }

    /// Saves the match after something has happened in it, or records it if that ended it.
    fn follow_match(&mut self, today: Date, outbox: &mut Outbox) {
        if self.unfinished_match().is_some() {
            self.keep_match_on_screen(outbox);
        } else {
            self.record_match(today, outbox);
        }
    }

    /// Enters the match in the records as it stands, and removes its save.
    fn record_match(&mut self, today: Date, outbox: &mut Outbox) {
        let Some(current) = &self.current_match else {
            return;
        };
        let game = current.room.game();
        if let Some(seat) = game.setup().seat_of(PlayerId::FIRST) {
            let outcome = outcome_for(game, seat, today);
            let changes = [
                Change::Ended(outcome),
                Change::deeds(game.id(), &game.seat(seat).game),
            ];
            self.progress.enter_result(game.id(), changes, None, outbox);
        }
        match SecondSeat::of(game, today) {
            // The save stays until that result is on its way too.
            Some(second) => self.second_seats.push(second),
            None => outbox.save(Save::MatchOver(game.id())),
        }
    }
}

/// How a match went for a member of the household who had its second seat.
pub struct SecondSeat {
    pub name: String,
    pub match_id: u64,
    pub changes: [Change; 2],
}

impl SecondSeat {
    /// Only such a member gives that seat a name.
    fn of(game: &Match, today: Date) -> Option<Self> {
        let seat = game.setup().seat_of(PlayerId::SECOND)?;
        let name = game.setup().seat(seat).name.clone();
        let outcome = outcome_for(game, seat, today);
        let changes = [
            Change::Ended(outcome),
            Change::deeds(game.id(), &game.seat(seat).game),
        ];
        (!name.is_empty()).then_some(Self {
            name,
            match_id: game.id(),
            changes,
        })
    }
}
