//! Brings the files up to date with this copy's changes, keeping what other running copies have
//! saved. What cannot be written stays pending, and is tried again.

mod boards;
mod packs;
mod profile;
mod records;
mod roster;
mod unfinished;

use super::file::Files;
use super::formats::{Placement, SettingsChanges};
use super::{Folders, ProfileId, Report, Save, Saved, StoreError};
use crate::game::Settings;
use boards::PendingBoards;
use packs::PendingPacks;
use profile::{FileChange, PendingProfile};
use roster::PendingRoster;
use std::collections::BTreeMap;

/// The only part of the game that changes saved data. Give it saves with [`Self::add`], and then
/// call [`Self::write`].
pub struct Writer {
    folders: Folders,
    files: Files,
    profiles: BTreeMap<ProfileId, PendingProfile>,
    /// The profile that saves are for.
    current: ProfileId,
    roster: PendingRoster,
    boards: PendingBoards,
    packs: PendingPacks,
    window: Option<Placement>,
}

impl Writer {
    pub(super) fn new(folders: Folders, files: Files, saved: &Saved) -> Self {
        let mut writer = Self {
            folders,
            files,
            profiles: BTreeMap::new(),
            current: saved.id,
            roster: PendingRoster::default(),
            boards: PendingBoards::default(),
            packs: PendingPacks::default(),
            window: None,
        };
        for profile in saved.others.iter().chain([saved]) {
            writer
                .profile(profile.id)
                .known_draft
                .clone_from(&profile.draft);
        }
        writer
    }

    pub fn add(&mut self, save: Save) {
        let own = self.profile(self.current);
        match save {
            Save::Draft(draft) => own.draft = Some(*draft),
            Save::Game(category, saved) => own.game(category).replace(*saved),
            Save::GamePresence(category, presence) => own.game(category).set_presence(presence),
            Save::GameOver(category, id) => own.game(category).end(id),
            Save::Match(saved) => own.versus.replace(*saved),
            Save::MatchPresence(presence) => own.versus.set_presence(presence),
            Save::MatchOver(id) => own.versus.end(id),
            Save::Ticket(ticket) => own.ticket = Some(FileChange::to(ticket)),
            Save::Background(png) => own.background = Some(FileChange::to(png)),
            Save::Change(change, replay) => own.records.add(change, replay),
            Save::Replays(games) => own.records.import(games),
            Save::Settings { from, to } => self.add_settings(&from, &to),
            Save::For(profile) => self.current = profile,
            Save::Roster(change) => self.roster.add(change),
            Save::Window(placement) => self.window = Some(placement),
            Save::Board(change) => self.boards.add(change),
            Save::Pack(change) => self.packs.add(change),
        }
    }

    pub fn has_work(&self) -> bool {
        self.profiles
            .values()
            .any(|profile| profile.has_work(&self.files))
            || self.roster.has_work()
            || self.boards.has_work()
            || self.packs.has_work()
            || self.window.is_some()
    }

    /// Writes all that is pending, under the lock.
    pub fn write(&mut self) -> Vec<Report> {
        if !self.has_work() {
            return Vec::new();
        }
        // Where no lock can be had, saving without one still beats not saving.
        let lock = self.files.lock(&self.folders);
        let mut reports = Vec::new();
        let mut errors = Vec::new();
        // The roster goes first, so that a kill leaves no files of a profile that it does not name.
        if let Err(error) = self
            .roster
            .write(&mut self.files, &self.folders, &mut errors)
        {
            errors.push(error);
        }
        // A finished game leaves the disk only once its result is there. A match may have two.
        let mut may_remove = true;
        for profile in self.profiles.values_mut() {
            may_remove &= profile.write_records(&mut self.files, &mut reports, &mut errors);
        }
        for profile in self.profiles.values_mut() {
            profile.write_rest(&mut self.files, may_remove, &mut errors);
        }
        reports.extend(self.boards.write(&self.files, &self.folders));
        self.packs
            .write(&mut self.files, &self.folders, &mut errors);
        self.write_window();
        if let Err(error) = &lock
            && errors.is_empty()
        {
            errors.push(StoreError::CannotLock {
                reason: error.to_string(),
            });
        }
        reports.extend(errors.into_iter().map(Report::Error));
        reports
    }

    fn profile(&mut self, id: ProfileId) -> &mut PendingProfile {
        self.profiles
            .entry(id)
            .or_insert_with(|| PendingProfile::new(self.folders.of(id)))
    }

    fn add_settings(&mut self, from: &Settings, to: &Settings) {
        let mut changes = SettingsChanges::default();
        changes.add(from, to);
        self.profile(ProfileId::FIRST)
            .settings
            .append(changes.take_sound());
        self.profile(self.current).settings.append(changes);
    }

    /// A window's size that could not be saved is no loss, so it is not tried again.
    fn write_window(&mut self) {
        if let Some(placement) = self.window.take()
            && let Err(error) = self.files.save(&self.folders.window(), &placement)
        {
            log::warn!("the window's size was not saved: {error}");
        }
    }
}
