//! The packs on this computer. They are read when a screen first needs them.

use crate::i18n::t;
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::pack::Pack;
use crate::store::{PackChange, Save, SavedPacks, Store};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct PackList {
    /// In the order of their names.
    all: Vec<Pack>,
    scanning: Option<Pending<SavedPacks>>,
    /// The ids of the packs that this copy has changed. Their files may not have caught up.
    changed: BTreeSet<u64>,
    /// The files that the player has been told cannot be read.
    unread: Vec<String>,
}

impl PackList {
    pub fn all(&self) -> &[Pack] {
        &self.all
    }

    pub fn find(&self, id: u64) -> Option<&Pack> {
        self.all.iter().find(|pack| pack.id == id)
    }

    pub fn is_scanning(&self) -> bool {
        self.scanning.is_some()
    }

    pub(super) fn scan(&mut self, store: Store, outbox: &mut Outbox) {
        self.scanning = Some(outbox.load(move |_| store.load_packs()));
    }

    pub(super) fn collect(&mut self, outbox: &mut Outbox) {
        let Some(mut saved) = outbox.answer(&mut self.scanning) else {
            return;
        };
        self.all.retain(|pack| self.changed.contains(&pack.id));
        saved.packs.retain(|pack| !self.changed.contains(&pack.id));
        self.all.append(&mut saved.packs);
        self.sort();
        for file in saved.unread {
            if !self.unread.contains(&file) {
                outbox.warn(t!("pack-unread", file = file.clone()));
                self.unread.push(file);
            }
        }
    }

    pub(super) fn keep(&mut self, pack: Box<Pack>, skin: Option<Vec<u8>>, outbox: &mut Outbox) {
        let replacing = self.take(pack.id).map(Box::new);
        self.all.push(Pack::clone(&pack));
        self.sort();
        outbox.save(Save::Pack(PackChange::Keep {
            pack,
            replacing,
            skin,
        }));
    }

    pub(super) fn remove(&mut self, id: u64, outbox: &mut Outbox) {
        self.take(id);
        outbox.save(Save::Pack(PackChange::Remove { id }));
    }

    fn take(&mut self, id: u64) -> Option<Pack> {
        self.changed.insert(id);
        let index = self.all.iter().position(|pack| pack.id == id)?;
        Some(self.all.remove(index))
    }

    fn sort(&mut self) {
        self.all
            .sort_by(|one, other| natord::compare_ignore_case(&one.name, &other.name));
    }
}
