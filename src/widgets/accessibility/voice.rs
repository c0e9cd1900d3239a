//! The news: what a screen reader says besides the focused control.
//!
//! That is what the app has asked to be said, the labels of a page as it opens, the labels that a
//! press has changed, and a new toast. Each is said once.

use crate::i18n::{Phrase, Translator};
use crate::widgets::accessibility::reading::Description;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const NO_BREAK_SPACE: char = '\u{a0}';

/// A running screen reader. Clones share what has been said.
#[derive(Clone)]
pub struct Listener {
    on_description: Arc<dyn Fn(Description) + Send + Sync>,
    voice: Arc<Mutex<Voice>>,
}

/// What has been said, and what is still to say.
#[derive(Default)]
struct Voice {
    unsaid: Vec<Phrase>,
    /// Whether the player has done something that may change the text of the next view.
    expects_change: bool,
    last_page: Page,
    last_focus: Option<String>,
    news: String,
}

/// The words of a view that belong to no control.
#[derive(Default)]
pub struct Page {
    /// An id that differs for each screen and card.
    pub id: String,
    pub texts: Vec<String>,
    /// The words of the toast, which are also among the texts.
    pub toast: Option<String>,
    /// Whether the view is a menu. Only then are changes said, because a board's figures change
    /// all the time, and play has news of its own.
    pub is_menu: bool,
}

impl Listener {
    /// A listener that calls `on_description` for each view.
    pub fn new(on_description: impl Fn(Description) + Send + Sync + 'static) -> Self {
        Self {
            on_description: Arc::new(on_description),
            voice: Arc::default(),
        }
    }

    /// Has these words said with the next view.
    pub fn say(&self, words: Phrase) {
        self.voice().unsaid.push(words);
    }

    /// Has any text said that is new in the next view. Without this call, changes are not said, so
    /// a clock that merely runs on is silent.
    pub fn expect_change(&self) {
        self.voice().expects_change = true;
    }

    /// Has the next view read out as if it had just opened.
    pub fn repeat_page(&self) {
        self.voice().last_page = Page::default();
    }

    /// Hands the description to the screen reader, with its news filled in.
    pub fn tell(&self, mut description: Description, page: Page, translator: &Translator) {
        description.news = self
            .voice()
            .update_news(page, &description.focus, translator);
        (self.on_description)(description);
    }

    fn voice(&self) -> MutexGuard<'_, Voice> {
        self.voice.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Voice {
    /// Moves on to a new view, and returns its news. Old news stays until the focus moves.
    fn update_news(
        &mut self,
        page: Page,
        focus: &Option<String>,
        translator: &Translator,
    ) -> String {
        let mut lines = Vec::new();
        for words in self.unsaid.drain(..) {
            lines.push(translator.translate(words));
        }
        for text in &page.texts {
            if self.is_news(text, &page) {
                lines.push(text.clone());
            }
        }

        if !lines.is_empty() {
            self.announce(lines.join("\n"));
        } else if *focus != self.last_focus {
            self.news.clear();
        }
        self.expects_change = false;
        self.last_page = page;
        self.last_focus = focus.clone();
        self.news.clone()
    }

    /// Whether one of the texts of `page` should be said.
    fn is_news(&self, text: &String, page: &Page) -> bool {
        let is_toast = page.toast.as_ref() == Some(text);
        if is_toast {
            return page.toast != self.last_page.toast;
        }
        let has_just_opened = page.id != self.last_page.id;
        if has_just_opened {
            return true;
        }
        page.is_menu && self.expects_change && !self.last_page.texts.contains(text)
    }

    fn announce(&mut self, mut news: String) {
        // A screen reader speaks only when the news changes, so a repeat gets a silent difference.
        if news == self.news {
            news.push(NO_BREAK_SPACE);
        }
        self.news = news;
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Listener")
    }
}
