//! Puts a phrase into one language.

use super::Phrase;
use super::languages::{ENGLISH, EmbeddedFiles, PSEUDO};
use fluent_bundle::{FluentArgs, FluentValue};
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use unic_langid::LanguageIdentifier;

/// The messages of one language, with English behind them.
pub struct Translator {
    tag: &'static str,
    loader: FluentLanguageLoader,
}

impl Translator {
    /// Loads a language. `tag` is one of [`languages`](super::languages()), or [`PSEUDO`].
    pub fn new(tag: &'static str) -> Self {
        let parse = |tag: &str| tag.parse::<LanguageIdentifier>().unwrap_or_default();
        let loader = FluentLanguageLoader::new(env!("CARGO_PKG_NAME"), parse(ENGLISH));
        let folder = if tag == PSEUDO { ENGLISH } else { tag };
        let loaded = loader.load_languages(&EmbeddedFiles, &[parse(folder)]);
        debug_assert!(loaded.is_ok(), "{tag}: {loaded:?}");
        // The marks that isolate arguments have no glyph in the game's font.
        loader.set_use_isolating(false);
        Self { tag, loader }
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.loader.has(id)
    }

    pub fn translate(&self, phrase: impl Into<Phrase>) -> String {
        let text = self.render(phrase.into());
        if self.tag == PSEUDO {
            lengthened(&text)
        } else {
            text
        }
    }

    fn render(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Message { id, args } => self.render_message(&id, args),
            Phrase::Number(number) => number.to_string(),
            Phrase::Decimal(number) => {
                let decimal_mark = self.loader.get("decimal-mark");
                format!("{number:.1}").replace('.', &decimal_mark)
            }
            Phrase::Text(text) => text,
            Phrase::List(facts) => {
                let facts: Vec<String> = facts.into_iter().map(|fact| self.render(fact)).collect();
                facts.join(" · ")
            }
        }
    }

    fn render_message(&self, id: &str, args: Vec<(&'static str, Phrase)>) -> String {
        debug_assert!(self.loader.has(id), "no message {id}");
        let mut values = FluentArgs::with_capacity(args.len());
        for (name, arg) in args {
            let value = match arg {
                // It stays a number, so that Fluent can choose a plural by it.
                Phrase::Number(number) => FluentValue::from(number),
                other => FluentValue::from(self.render(other)),
            };
            values.set(name, value);
        }
        self.loader.get_args_fluent(id, Some(&values))
    }
}

/// Makes a text about three tenths longer, by doubling five vowels of every six.
fn lengthened(text: &str) -> String {
    let mut longer = String::new();
    let mut vowels = 0;
    for letter in text.chars() {
        longer.push(letter);
        if "aeiou".contains(letter) {
            vowels += 1;
            if vowels % 6 != 0 {
                longer.push(letter);
            }
        }
    }
    longer
}
