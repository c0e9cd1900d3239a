//! Everything that belongs to the player: settings, records, unfinished games, the match and the
//! editor's draft.
//!
//! Each method that changes the [`Profile`] takes the outbox, and puts the save for that change in
//! it. So nothing can change without being saved, and saves reach the writer in order.

mod challenges;
mod drafting;
mod household;
mod matches;
mod progress;
mod puzzles;
mod travel;
mod unfinished;
mod visit;

pub use household::{Household, MOST_PROFILES};
pub use visit::{FixedBoard, Saying};

use crate::editor::{Draft, Drafts};
use crate::game::{Records, Settings};
use crate::jobs::Pending;
use crate::net::Ticket;
use crate::outbox::{Outbox, Request};
use crate::puzzles::Puzzle;
use crate::store::{ProfileId, Save, Saved};
use matches::{CurrentMatch, SecondSeat};
use progress::Progress;
use unfinished::UnfinishedGames;
use visit::Visit;

/// One player's data, as this copy of the game knows it.
pub struct Profile {
    id: ProfileId,
    settings: Settings,
    progress: Progress,
    unfinished: UnfinishedGames,
    current_match: Option<CurrentMatch>,
    /// The results of matches that are still to be entered for whoever had the second seat.
    second_seats: Vec<SecondSeat>,
    /// The room on the network that the player is in. An unfinished match of their own waits meanwhile.
    visit: Option<Visit>,
    /// The way back into the room that the player was in when the game last ended.
    ticket: Option<Ticket>,
    /// The drafts outlive the editor's screen, so that undo still works after a trial.
    drafts: Drafts,
    /// The jobs that cut mistakes down to puzzles. They outlive the review that found those.
    mistakes_being_cut: Vec<Option<Pending<Puzzle>>>,
}

impl Profile {
    pub fn new(saved: Saved) -> Self {
        Self {
            id: saved.id,
            second_seats: Vec::new(),
            settings: saved.settings,
            progress: Progress::new(saved.records),
            unfinished: UnfinishedGames::new(saved.games),
            current_match: saved.versus.and_then(CurrentMatch::resumed),
            visit: None,
            ticket: saved.ticket,
            drafts: Drafts::new(saved.draft.unwrap_or_else(Draft::blank)),
            mistakes_being_cut: Vec::new(),
        }
    }

    pub fn id(&self) -> ProfileId {
        self.id
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        self.progress.records()
    }

    /// Takes new settings, and saves those that differ.
    pub fn change_settings(&mut self, settings: Settings, outbox: &mut Outbox) {
        let old = Box::new(self.settings.clone());
        self.save_settings(settings, outbox);
        outbox.request(Request::FollowSettings { old });
    }

    /// Does the same for a profile that may not be in use, and so has nothing on screen to follow it.
    pub fn save_settings(&mut self, settings: Settings, outbox: &mut Outbox) {
        let from = Box::new(std::mem::replace(&mut self.settings, settings.clamped()));
        let to = Box::new(self.settings.clone());
        outbox.save(Save::Settings { from, to });
    }
}
