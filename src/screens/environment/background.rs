//! The player's own picture behind the boards, if they have chosen one.

use crate::i18n::t;
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::platform::skins::{Bitmap, kept_background};
use crate::store::Store;

#[derive(Default)]
pub struct Background {
    picture: Option<Bitmap>,
    loading: Option<Pending<Option<Bitmap>>>,
}

impl Background {
    pub fn picture(&self) -> Option<&Bitmap> {
        self.picture.as_ref()
    }

    /// Starts to read the copy that the game has kept.
    pub(super) fn load(&mut self, store: Store, outbox: &mut Outbox) {
        self.loading = Some(outbox.load(move |_| kept_background(&store.load_background()?)));
    }

    /// Starts to read a picture whose copy is still on its way to the disk.
    pub fn show(&mut self, png: Option<Vec<u8>>, outbox: &mut Outbox) {
        if let Some(png) = png {
            self.loading = Some(outbox.load(move |_| kept_background(&png)));
        }
    }

    pub(super) fn set(&mut self, picture: Option<Bitmap>) {
        self.loading = None;
        self.picture = picture;
    }

    pub(super) fn collect(&mut self, outbox: &mut Outbox) {
        match outbox.answer(&mut self.loading) {
            Some(Some(picture)) => self.picture = Some(picture),
            Some(None) => outbox.reply(t!("toast-background-missing")),
            None => {}
        }
    }
}
