//! The thread that writes. What cannot be written stays pending, and is tried again with the next save.

use super::{Trouble, document::Document, file};
use crate::game::{Change, Game, Mode, Records, Round, Settings};
use crate::platform::Folders;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    Settings(Settings),
    /// `None` when the mode has no unfinished game any more.
    Game(Mode, Option<Box<Game>>),
    /// With the round, to keep as a replay if it enters a table.
    Change(Change, Option<Box<Round>>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Report {
    /// The records on disk, other copies' games included, after this many changes from this copy.
    Records(Box<Records>, usize),
    Trouble(Trouble),
}

/// Dropping it waits until everything sent has been written.
pub struct Saver(Option<(mpsc::Sender<Save>, JoinHandle<()>)>);

impl Saver {
    pub fn start(folders: Folders, report: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, saves) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut pending = Pending::default();
            loop {
                let first = saves.recv().ok();
                let is_last = first.is_none();
                first.into_iter().chain(saves.try_iter()).for_each(|save| pending.add(save));
                pending.write(&folders).into_iter().for_each(&report);
                if is_last {
                    return;
                }
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn send(&self, save: Save) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(save);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

#[derive(Default)]
struct Pending {
    settings: Option<Settings>,
    games: BTreeMap<Mode, Option<Box<Game>>>,
    changes: Vec<(Change, Option<Box<Round>>)>,
    changes_written: usize,
}

impl Pending {
    fn add(&mut self, save: Save) {
        match save {
            Save::Settings(settings) => self.settings = Some(settings),
            Save::Game(mode, game) => _ = self.games.insert(mode, game),
            Save::Change(change, round) => self.changes.push((change, round)),
        }
    }

    fn write(&mut self, folders: &Folders) -> Vec<Report> {
        let _lock = file::lock(folders);
        let (mut reports, mut troubles) = (Vec::new(), Vec::new());
        if !self.changes.is_empty() {
            match self.write_records(folders, &mut troubles) {
                Ok(records) => {
                    reports.push(Report::Records(Box::new(records), self.changes_written))
                }
                Err(trouble) => troubles.push(trouble),
            }
        }
        // A finished game leaves the disk only once its result is there, or has nowhere to go.
        let may_remove =
            self.changes.is_empty() || troubles.iter().any(|t| matches!(t, Trouble::Newer { .. }));
        let mut failed =
            |result: Result<(), Trouble>| result.map_err(|trouble| troubles.push(trouble)).is_err();
        self.games.retain(|&mode, game| {
            (game.is_none() && !may_remove)
                || failed(file::save(&folders.game(mode), game.as_deref()))
        });
        self.settings
            .take_if(|settings| !failed(file::save(&folders.settings(), Some(&*settings))));
        reports.extend(troubles.into_iter().map(Report::Trouble));
        reports
    }

    /// Applies the changes to what is on disk now, which another running copy may have added to.
    fn write_records(
        &mut self,
        folders: &Folders,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Records, Trouble> {
        let mut records: Records = file::load(&folders.records(), troubles).unwrap_or_default();
        let before: BTreeSet<u64> = records.timed_games().collect();
        self.changes.iter().for_each(|(change, _)| records.apply(change));
        let after: BTreeSet<u64> = records.timed_games().collect();
        for (change, round) in &self.changes {
            if let (Change::Ended(outcome), Some(round)) = (change, round)
                && after.contains(&outcome.id)
                && !before.contains(&outcome.id)
            {
                // A time is worth keeping even where its replay finds no room.
                _ = round
                    .encode()
                    .and_then(|bytes| file::replace(&folders.replay(outcome.id), &bytes));
            }
        }
        file::save(&folders.records(), Some(&records))?;
        before.difference(&after).for_each(|&id| _ = file::remove(&folders.replay(id)));
        self.changes_written += self.changes.drain(..).count();
        Ok(records)
    }
}
