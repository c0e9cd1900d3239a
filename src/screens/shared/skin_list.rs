//! The skin on the tiles, and the player's own ones to choose from.

use super::{Effect, Effects, Notices};
use crate::i18n::{Phrase, t};
use crate::platform::skins::{self, ImportError, Loaded, OwnSkin, Skin};
use crate::{jobs::Pending, store::Folders};
use std::path::PathBuf;

pub struct SkinList {
    folders: Folders,
    current: Skin,
    own: Vec<OwnSkin>,
    /// The title and the lines of a notice about what the current skin left out.
    skipped: Option<(Phrase, Vec<Phrase>)>,
    scanning: Option<Pending<Vec<OwnSkin>>>,
    loading: Option<Pending<Option<Loaded>>>,
    importing: Option<Pending<Result<Loaded, ImportError>>>,
}

impl SkinList {
    pub fn new(folders: Folders) -> Self {
        let (current, own) = Default::default();
        Self {
            folders,
            current,
            own,
            skipped: None,
            scanning: None,
            loading: None,
            importing: None,
        }
    }

    pub fn current(&self) -> &Skin {
        &self.current
    }

    pub fn own(&self) -> &[OwnSkin] {
        &self.own
    }

    pub fn scan(&mut self, effects: &mut Effects) {
        let folders = self.folders.clone();
        self.skipped = None;
        self.scanning = Some(effects.load(move |_| skins::list(&folders)));
    }

    pub fn import(&mut self, folder: PathBuf, effects: &mut Effects) {
        let folders = self.folders.clone();
        self.importing = Some(effects.load(move |_| skins::import(&folders, &folder)));
    }

    pub fn tell_skipped(&mut self, notices: &mut Notices) {
        self.skipped.take().into_iter().for_each(|(title, lines)| notices.tell(title, lines));
    }

    pub(super) fn choose(&mut self, id: &str, effects: &mut Effects, notices: &mut Notices) {
        notices.retract(&t!("toast-skin-missing"));
        self.loading = None;
        if let Some(skin) = Skin::built_in(id) {
            self.put_on(skin, effects);
        } else if id != self.current.id {
            let (folders, id) = (self.folders.clone(), id.to_owned());
            self.loading = Some(effects.load(move |_| skins::load(&folders, &id)));
        }
    }

    /// Returns the id of a skin that has just been added.
    pub(super) fn collect(
        &mut self,
        effects: &mut Effects,
        notices: &mut Notices,
    ) -> Option<String> {
        if let Some(own) = notices.answer(&mut self.scanning) {
            self.own = own;
        }
        match notices.answer(&mut self.loading) {
            Some(Some(loaded)) => self.put_on_loaded(loaded, effects),
            Some(None) => {
                self.put_on(Skin::default(), effects);
                notices.reply(t!("toast-skin-missing"));
            }
            None => {}
        }
        match notices.answer(&mut self.importing)? {
            Ok(loaded) => {
                notices.reply(t!("toast-skin-added", count = loaded.skin.face_count()));
                self.scan(effects);
                self.put_on_loaded(loaded, effects);
                self.tell_skipped(notices);
                return Some(self.current.id.clone());
            }
            Err(error) => {
                let skipped = if let ImportError::NoPictures(all) = &error {
                    all.clone()
                } else {
                    Vec::new()
                };
                let lines = [error.into()].into_iter().chain(skipped.into_iter().map(Phrase::from));
                notices.tell(t!("notice-no-skin"), lines);
            }
        }
        None
    }

    fn put_on_loaded(&mut self, Loaded { skin, title, skipped }: Loaded, effects: &mut Effects) {
        self.put_on(skin, effects);
        self.skipped = (!skipped.is_empty()).then(|| {
            (
                t!("notice-pictures-skipped", skin = title),
                skipped.into_iter().map(Phrase::from).collect(),
            )
        });
    }

    fn put_on(&mut self, skin: Skin, effects: &mut Effects) {
        if skin.recordings != self.current.recordings {
            effects.push(Effect::UseRecordings(skin.recordings.clone()));
        }
        self.current = skin;
    }
}
