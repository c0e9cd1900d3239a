//! The skin on the tiles, and the others to choose from.

use super::{Effect, Effects, Notices};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::platform::skins::{Library, ListedSkin, Loaded, Skin, SkinError};

pub struct SkinList {
    library: Library,
    current: Skin,
    listed: Vec<ListedSkin>,
    /// The title and the lines of a notice about what the chosen skin left out.
    complaints: Option<(Phrase, Vec<Phrase>)>,
    listing: Option<Pending<Vec<ListedSkin>>>,
    loading: Option<Pending<Option<Loaded>>>,
    removing: Option<Pending<Result<(), SkinError>>>,
}

impl SkinList {
    pub fn new(library: Library) -> Self {
        let (current, listed, complaints, listing, loading, removing) = Default::default();
        Self {
            library,
            current,
            listed,
            complaints,
            listing,
            loading,
            removing,
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn current(&self) -> &Skin {
        &self.current
    }

    /// All but the built-in ones.
    pub fn listed(&self) -> &[ListedSkin] {
        &self.listed
    }

    pub fn refresh(&mut self, effects: &mut Effects) {
        let library = self.library.clone();
        self.listing = Some(effects.load(move |_| library.list()));
    }

    pub fn remove(&mut self, id: String, effects: &mut Effects) {
        let library = self.library.clone();
        self.listed.retain(|skin| skin.id != id);
        self.removing = Some(effects.load(move |_| library.remove(&id)));
    }

    pub fn tell_complaints(&mut self, notices: &mut Notices) {
        self.complaints
            .take()
            .into_iter()
            .for_each(|(title, lines)| notices.tell(title, lines));
    }

    pub(super) fn choose(&mut self, id: &str, effects: &mut Effects, notices: &mut Notices) {
        notices.retract(&t!("toast-skin-missing"));
        (self.loading, self.complaints) = (None, None);
        if let Some(skin) = Skin::built_in(id) {
            self.put_on(skin, effects);
        } else {
            let (library, id) = (self.library.clone(), id.to_owned());
            self.loading = Some(effects.load(move |limits| library.load(&id, &limits.cancel)));
        }
    }

    pub(super) fn collect(&mut self, effects: &mut Effects, notices: &mut Notices) {
        if let Some(listed) = notices.answer(&mut self.listing) {
            self.listed = listed;
        }
        if let Some(Err(error)) = notices.answer(&mut self.removing) {
            notices.warn(error);
            self.refresh(effects);
        }
        let Some(loaded) = notices.answer(&mut self.loading) else {
            return;
        };
        let skin = loaded.and_then(
            |Loaded {
                 skin,
                 title,
                 complaints,
             }| {
                self.complaints = (!complaints.is_empty())
                    .then(|| (t!("notice-pictures-skipped", skin = title), complaints));
                Some(skin).filter(|skin| skin.face_count() > 0)
            },
        );
        if skin.is_none() {
            notices.reply(t!("toast-skin-missing"));
        }
        self.put_on(skin.unwrap_or_default(), effects);
    }

    fn put_on(&mut self, skin: Skin, effects: &mut Effects) {
        if skin.recordings != self.current.recordings {
            effects.push(Effect::UseRecordings(skin.recordings.clone()));
        }
        self.current = skin;
    }
}
