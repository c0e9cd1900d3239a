//! Everything that belongs to the player: settings, records, unfinished games, the match and the
//! editor's draft.
//!
//! Each method that changes the [`Profile`] takes the outbox, and puts the save for that change in
//! it. So nothing can change without being saved, and saves reach the writer in order.

mod drafting;
mod matches;
mod progress;
mod puzzles;
mod unfinished;
mod visit;

pub use visit::{FixedBoard, Saying};

use crate::editor::{Draft, Drafts};
use crate::game::{Records, Settings};
use crate::jobs::Pending;
use crate::net::Ticket;
use crate::outbox::{Outbox, Request};
use crate::puzzles::Puzzle;
use crate::store::{Save, Saved};
use matches::CurrentMatch;
use progress::Progress;
use unfinished::UnfinishedGames;
use visit::Visit;

/// One player's data, as this copy of the game knows it.
pub struct Profile {
    settings: Settings,
    progress: Progress,
    unfinished: UnfinishedGames,
    current_match: Option<CurrentMatch>,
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

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        self.progress.records()
    }

    /// Takes new settings, and saves those that differ.
    pub fn change_settings(&mut self, settings: Settings, outbox: &mut Outbox) {
        let old = Box::new(std::mem::replace(&mut self.settings, settings.clamped()));
        let new = Box::new(self.settings.clone());
        outbox.save(Save::Settings {
            from: old.clone(),
            to: new,
        });
        outbox.request(Request::FollowSettings { old });
    }
}
