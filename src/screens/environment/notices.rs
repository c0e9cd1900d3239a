//! Telling the player something: in a dialog that waits, or in a toast that passes. Both queue, so
//! that nothing is replaced before it has been read.

use crate::i18n::{Phrase, t};
use crate::screens::Dialog;
use crate::store::StoreError;
use std::collections::VecDeque;
use std::time::Duration;

const REPLY_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(12);

#[derive(Debug)]
struct Toast {
    words: Phrase,
    /// How much longer it stays. Only the toast in front runs down.
    time_left: Duration,
    is_warning: bool,
}

/// The dialogs and the toasts, each with the one on show in front.
#[derive(Debug, Default)]
pub struct Notices {
    dialogs: VecDeque<Dialog>,
    toasts: VecDeque<Toast>,
    /// The store's errors that the player has been told of.
    reported: Vec<StoreError>,
}

impl Notices {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    pub fn toast(&self) -> Option<&Phrase> {
        self.toasts.front().map(|toast| &toast.words)
    }

    pub fn toast_time_left(&self) -> Option<Duration> {
        self.toasts.front().map(|toast| toast.time_left)
    }

    /// Shows a dialog, after those that are waiting.
    pub fn show(&mut self, dialog: Dialog) {
        self.dialogs.push_back(dialog);
    }

    pub fn close_dialog(&mut self) -> Option<Dialog> {
        self.dialogs.pop_front()
    }

    /// Drops every question and every More, since each is about the screen that it was asked on.
    pub fn withdraw_questions(&mut self) {
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Question(_) | Dialog::More(_)));
    }

    /// Shows a notice that stays until it is dismissed. One with the same title is added to.
    pub fn tell(&mut self, title: Phrase, news: Vec<Phrase>) {
        for dialog in &mut self.dialogs {
            if let Dialog::Notice {
                title: waiting,
                lines,
            } = dialog
                && *waiting == title
            {
                lines.extend(news);
                return;
            }
        }
        self.show(Dialog::Notice { title, lines: news });
    }

    /// Shows a short reply to what the player has just done. A warning on show comes back after it.
    pub fn reply(&mut self, words: Phrase) {
        self.toasts.retain(|toast| toast.is_warning);
        self.toasts.push_front(Toast {
            words,
            time_left: REPLY_TIME,
            is_warning: false,
        });
    }

    /// Shows a toast that waits its turn, and stays long enough to be read in the middle of play.
    pub fn warn(&mut self, words: Phrase) {
        if self.toasts.iter().all(|toast| toast.words != words) {
            self.toasts.push_back(Toast {
                words,
                time_left: WARNING_TIME,
                is_warning: true,
            });
        }
    }

    /// Drops a toast that is no longer true.
    pub fn retract(&mut self, words: &Phrase) {
        self.toasts.retain(|toast| toast.words != *words);
    }

    /// Tells of an error of the store, once. A failure to save never interrupts.
    pub fn report(&mut self, error: StoreError, may_interrupt: bool) {
        if self.reported.iter().any(|earlier| error.repeats(earlier)) {
            return;
        }
        log::warn!("saved data: {error}");
        self.reported.push(error.clone());
        let is_failed_save = matches!(
            error,
            StoreError::CannotSave { .. } | StoreError::CannotLock { .. }
        );
        if may_interrupt && !is_failed_save {
            self.tell(t!("notice-saved-data"), vec![error.into()]);
        } else {
            self.warn(error.into());
        }
    }

    /// Runs down the toast in front. Call it before anything new is shown, which has had no time yet.
    pub fn advance(&mut self, elapsed: Duration) {
        let Some(toast) = self.toasts.front_mut() else {
            return;
        };
        toast.time_left = toast.time_left.saturating_sub(elapsed);
        if toast.time_left.is_zero() {
            self.toasts.pop_front();
        }
    }
}
