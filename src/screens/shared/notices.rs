//! Telling the player something: in a dialog that waits, or in a toast that passes. Both queue, so
//! that nothing is replaced before it has been read.

use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::screens::Message;
use crate::store::StoreError;
use std::collections::VecDeque;
use std::time::Duration;

const TOAST_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(12);

#[derive(Debug, Clone)]
pub enum Dialog {
    Question(Question),
    Notice { title: Phrase, lines: Vec<Phrase> },
    Help,
}

#[derive(Debug, Clone)]
pub struct Question {
    pub title: Phrase,
    pub lines: Vec<Phrase>,
    /// The answer that loses nothing.
    pub no: Phrase,
    /// With its icon.
    pub yes: (&'static str, Phrase),
    pub if_yes: Message,
}

#[derive(Debug)]
struct Toast {
    phrase: Phrase,
    /// Only the one in front runs down.
    time_left: Duration,
    is_warning: bool,
}

#[derive(Debug, Default)]
pub struct Notices {
    dialogs: VecDeque<Dialog>,
    toasts: VecDeque<Toast>,
    reported: Vec<StoreError>,
}

impl Notices {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    pub fn toast(&self) -> Option<&Phrase> {
        self.toasts.front().map(|toast| &toast.phrase)
    }

    pub fn toast_time_left(&self) -> Option<Duration> {
        self.toasts.front().map(|toast| toast.time_left)
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.dialogs.push_back(dialog);
    }

    pub fn close_dialog(&mut self) -> Option<Dialog> {
        self.dialogs.pop_front()
    }

    /// A question is about the screen that it was asked on.
    pub fn withdraw_questions(&mut self) {
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Question(_)));
    }

    /// Shows a notice that stays until it is dismissed. One with the same title is added to.
    pub fn tell(&mut self, title: Phrase, news: impl IntoIterator<Item = Phrase>) {
        let same = self.dialogs.iter_mut().find_map(|dialog| match dialog {
            Dialog::Notice {
                title: other,
                lines,
            } if *other == title => Some(lines),
            _ => None,
        });
        match same {
            Some(lines) => lines.extend(news),
            None => self.show(Dialog::Notice {
                title,
                lines: news.into_iter().collect(),
            }),
        }
    }

    /// A short reply to what the player has just done. A warning on show comes back after it.
    pub fn reply(&mut self, phrase: impl Into<Phrase>) {
        self.toasts.retain(|toast| toast.is_warning);
        self.toasts.push_front(Toast {
            phrase: phrase.into(),
            time_left: TOAST_TIME,
            is_warning: false,
        });
    }

    /// A toast that waits its turn, and stays long enough to be read in the middle of play.
    pub fn warn(&mut self, phrase: impl Into<Phrase>) {
        let phrase = phrase.into();
        if self.toasts.iter().all(|toast| toast.phrase != phrase) {
            self.toasts.push_back(Toast {
                phrase,
                time_left: WARNING_TIME,
                is_warning: true,
            });
        }
    }

    /// Drops a toast that is no longer true.
    pub fn retract(&mut self, phrase: &Phrase) {
        self.toasts.retain(|toast| toast.phrase != *phrase);
    }

    /// Each error is told once. A failure to save never interrupts.
    pub fn report(&mut self, error: StoreError, may_interrupt: bool) {
        if self.reported.iter().any(|earlier| error.repeats(earlier)) {
            return;
        }
        self.reported.push(error.clone());
        match error {
            StoreError::CannotSave { .. } | StoreError::CannotLock { .. } => self.warn(error),
            _ if may_interrupt => self.tell(t!("notice-saved-data"), [error.into()]),
            _ => self.warn(error),
        }
    }

    /// The answer in `slot`, once it has come. If the job failed, the player is told instead.
    pub fn answer<T>(&mut self, slot: &mut Option<Pending<T>>) -> Option<T> {
        Pending::take(slot)?.map_err(|error| self.warn(error)).ok()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if let Some(toast) = self.toasts.front_mut() {
            toast.time_left = toast.time_left.saturating_sub(elapsed);
            if toast.time_left.is_zero() {
                self.toasts.pop_front();
            }
        }
    }
}
