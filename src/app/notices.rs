//! Telling the player something: in a dialog that waits, or in a toast that passes.

use super::{App, Dialog};
use crate::words::Phrase;
use std::time::{Duration, Instant};

const TOAST_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(12);

/// A notice that goes away by itself.
#[derive(Debug, Clone)]
pub struct Toast {
    pub phrase: Phrase,
    pub until: Instant,
}

impl App {
    /// Shows a notice that stays until it is dismissed. One already showing is added to.
    pub(super) fn tell(
        &mut self,
        title: impl Into<Phrase>,
        news: impl IntoIterator<Item = Phrase>,
    ) {
        match &mut self.dialog {
            Some(Dialog::Notice { lines, .. }) => lines.extend(news),
            dialog => {
                let (title, lines) = (title.into(), news.into_iter().collect());
                *dialog = Some(Dialog::Notice { title, lines });
            }
        }
    }

    pub(super) fn show_toast(&mut self, phrase: impl Into<Phrase>) {
        self.toast = Some(Toast { phrase: phrase.into(), until: self.now.instant + TOAST_TIME });
    }

    /// A toast that stays long enough to be read in the middle of play.
    pub(super) fn show_warning(&mut self, phrase: impl Into<Phrase>) {
        self.toast = Some(Toast { phrase: phrase.into(), until: self.now.instant + WARNING_TIME });
    }
}
