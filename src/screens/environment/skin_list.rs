//! The skin on the tiles, and the others to choose from.

use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::{Effect, Outbox, Request};
use crate::platform::skins::{Library, ListedSkin, Loaded, Skin, SkinError};

pub struct SkinList {
    library: Library,
    current: Skin,
    /// The id of the skin that was asked for last, which may be missing or still being read.
    chosen: String,
    listed: Vec<ListedSkin>,
    complaints: Option<Complaints>,
    listing: Option<Pending<Vec<ListedSkin>>>,
    loading: Option<Pending<Option<Loaded>>>,
    removing: Option<Pending<Result<(), SkinError>>>,
}

/// A notice about the pictures that the chosen skin left out. It waits until Settings is open.
struct Complaints {
    title: Phrase,
    lines: Vec<Phrase>,
}

impl SkinList {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            current: Skin::default(),
            chosen: String::new(),
            listed: Vec::new(),
            complaints: None,
            listing: None,
            loading: None,
            removing: None,
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn current(&self) -> &Skin {
        &self.current
    }

    /// The skins on this computer, without the built-in ones.
    pub fn listed(&self) -> &[ListedSkin] {
        &self.listed
    }

    pub(super) fn scan(&mut self, outbox: &mut Outbox) {
        let library = self.library.clone();
        self.listing = Some(outbox.load(move |_| library.list()));
    }

    pub(super) fn remove(&mut self, id: String, outbox: &mut Outbox) {
        let library = self.library.clone();
        self.listed.retain(|skin| skin.id != id);
        self.removing = Some(outbox.load(move |_| library.remove(&id)));
    }

    pub(super) fn tell_complaints(&mut self, outbox: &mut Outbox) {
        if let Some(complaints) = self.complaints.take() {
            outbox.tell(complaints.title, complaints.lines);
        }
    }

    /// Chooses a skin, unless it is chosen already.
    pub fn follow(&mut self, id: &str, outbox: &mut Outbox) {
        if id != self.chosen {
            self.choose(id, outbox);
        }
    }

    /// Puts a skin on the tiles: a built-in one at once, and any other when it has been read.
    pub(super) fn choose(&mut self, id: &str, outbox: &mut Outbox) {
        outbox.request(Request::Retract(t!("toast-skin-missing")));
        id.clone_into(&mut self.chosen);
        self.loading = None;
        self.complaints = None;
        if let Some(skin) = Skin::built_in(id) {
            self.put_on(skin, outbox);
            return;
        }
        let library = self.library.clone();
        let id = id.to_owned();
        self.loading = Some(outbox.load(move |limits| library.load(&id, &limits.cancel)));
    }

    pub(super) fn collect(&mut self, outbox: &mut Outbox) {
        if let Some(listed) = outbox.answer(&mut self.listing) {
            self.listed = listed;
        }
        if let Some(Err(error)) = outbox.answer(&mut self.removing) {
            outbox.warn(error);
            self.scan(outbox);
        }
        match outbox.answer(&mut self.loading) {
            Some(Some(loaded)) => self.put_on_loaded(loaded, outbox),
            Some(None) => self.fall_back_to_default(outbox),
            None => {}
        }
    }

    fn put_on_loaded(&mut self, loaded: Loaded, outbox: &mut Outbox) {
        if !loaded.complaints.is_empty() {
            self.complaints = Some(Complaints {
                title: t!("notice-pictures-skipped", skin = loaded.title),
                lines: loaded.complaints,
            });
        }
        if loaded.skin.face_count() > 0 {
            self.put_on(loaded.skin, outbox);
        } else {
            self.fall_back_to_default(outbox);
        }
    }

    fn fall_back_to_default(&mut self, outbox: &mut Outbox) {
        outbox.reply(t!("toast-skin-missing"));
        self.put_on(Skin::default(), outbox);
    }

    fn put_on(&mut self, skin: Skin, outbox: &mut Outbox) {
        if skin.recordings != self.current.recordings {
            outbox.push(Effect::UseRecordings(skin.recordings.clone()));
        }
        self.current = skin;
    }
}
