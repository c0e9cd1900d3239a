//! What a screen reader says besides the focused control: news, a page that has just opened, and
//! what a press has changed on it. Each is said once.

use crate::i18n::{Phrase, Translator};
use crate::widgets::accessibility::reading::Description;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A running screen reader. Clones share what has been said.
#[derive(Clone)]
pub struct Listener {
    tell: Arc<dyn Fn(Description) + Send + Sync>,
    voice: Arc<Mutex<Voice>>,
}

#[derive(Default)]
struct Voice {
    unsaid: Vec<Phrase>,
    expects_change: bool,
    last: Page,
    focus: Option<String>,
    news: String,
}

/// The words of a view that belong to no control.
#[derive(Default)]
pub struct Page {
    pub id: String,
    pub texts: Vec<String>,
    pub toast: Option<String>,
    /// A board's figures change all the time, and play has news of its own.
    pub is_menu: bool,
}

impl Listener {
    pub fn new(tell: impl Fn(Description) + Send + Sync + 'static) -> Self {
        Self {
            tell: Arc::new(tell),
            voice: Arc::default(),
        }
    }

    pub fn say(&self, words: Phrase) {
        self.voice().unsaid.push(words);
    }

    /// Text that is new in the next view is said. A clock that merely runs on is not.
    pub fn expect_change(&self) {
        self.voice().expects_change = true;
    }

    pub fn repeat_page(&self) {
        self.voice().last = Page::default();
    }

    /// Hands the description over, with its news filled in.
    pub fn tell(&self, description: Description, page: Page, translator: &Translator) {
        let news = self.voice().follow(page, &description.focus, translator);
        (self.tell)(Description {
            news,
            ..description
        });
    }

    fn voice(&self) -> MutexGuard<'_, Voice> {
        self.voice.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Voice {
    fn follow(&mut self, page: Page, focus: &Option<String>, translator: &Translator) -> String {
        let (last, expects_change) = (&self.last, std::mem::take(&mut self.expects_change));
        let is_new = |text: &&String| match page.toast.as_ref() == Some(text) {
            true => page.toast != last.toast,
            false => {
                page.id != last.id || page.is_menu && expects_change && !last.texts.contains(text)
            }
        };
        let mut fresh: Vec<String> = self
            .unsaid
            .drain(..)
            .map(|words| translator.translate(words))
            .collect();
        fresh.extend(page.texts.iter().filter(is_new).cloned());
        if !fresh.is_empty() {
            // Only a change is spoken, so a repeat gets a silent one.
            let news = fresh.join("\n");
            self.news = if news == self.news {
                news + "\u{a0}"
            } else {
                news
            };
        } else if *focus != self.focus {
            self.news.clear();
        }
        (self.last, self.focus) = (page, focus.clone());
        self.news.clone()
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}
