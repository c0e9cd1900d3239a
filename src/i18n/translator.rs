//! The languages that the game has, and putting a phrase into one.

use super::Phrase;
use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::{I18nAssets, LanguageLoader};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use unic_langid::LanguageIdentifier;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/locales");
pub const ENGLISH: &str = "en";
/// English, made longer, to try layouts with.
pub const PSEUDO: &str = "en-XA";

/// The tag of every language that has a folder.
pub fn languages() -> Vec<&'static str> {
    let mut tags: Vec<_> = FILES
        .dirs()
        .filter_map(|folder| folder.path().to_str())
        .collect();
    tags.sort_unstable();
    tags
}

/// The language that best fits locales such as `zh_CN.UTF-8` or `zh-Hans-SG`, the favourite first.
pub fn best_language(locales: &[impl AsRef<str>]) -> &'static str {
    let parse = |locale: &str| {
        locale
            .split(['.', '@'])
            .next()?
            .parse::<LanguageIdentifier>()
            .ok()
    };
    let wanted: Vec<_> = locales
        .iter()
        .filter_map(|locale| parse(locale.as_ref()))
        .map(by_script)
        .collect();
    let tags = languages();
    let available: Vec<_> = tags.iter().filter_map(|tag| parse(tag)).collect();
    let fitting = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Filtering);
    let best = fitting.first().map(ToString::to_string);
    tags.into_iter()
        .find(|&tag| Some(tag) == best.as_deref())
        .unwrap_or(ENGLISH)
}

/// Chinese goes by its script, which a region only implies.
fn by_script(locale: LanguageIdentifier) -> LanguageIdentifier {
    let is_traditional = match locale.script {
        Some(script) => script == "Hant",
        None => locale
            .region
            .is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str())),
    };
    let tag = if is_traditional { "zh-TW" } else { "zh-CN" };
    tag.parse()
        .ok()
        .filter(|_| locale.language == "zh")
        .unwrap_or(locale)
}

/// About three tenths longer, by saying most vowels twice.
fn lengthened(text: &str) -> String {
    let mut vowels = 0;
    let mut repeats = |letter: char| {
        "aeiou".contains(letter) && {
            vowels += 1;
            vowels % 6 != 0
        }
    };
    text.chars()
        .flat_map(|letter| std::iter::repeat_n(letter, 1 + usize::from(repeats(letter))))
        .collect()
}

struct Embedded;

impl I18nAssets for Embedded {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        FILES
            .get_file(path)
            .map(|file| file.contents().into())
            .into_iter()
            .collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(
            FILES
                .dirs()
                .flat_map(Dir::files)
                .map(|file| file.path().display().to_string()),
        )
    }
}

/// The messages of one language, with English behind them.
pub struct Translator {
    tag: &'static str,
    loader: FluentLanguageLoader,
}

impl Translator {
    /// `tag` is one of [`languages`], or [`PSEUDO`].
    pub fn new(tag: &'static str) -> Self {
        let parse = |tag: &str| tag.parse::<LanguageIdentifier>().unwrap_or_default();
        let loader = FluentLanguageLoader::new(env!("CARGO_PKG_NAME"), parse(ENGLISH));
        let loaded = loader.load_languages(
            &Embedded,
            &[parse(if tag == PSEUDO { ENGLISH } else { tag })],
        );
        debug_assert!(loaded.is_ok(), "{tag}: {loaded:?}");
        // The marks that isolate arguments have no glyph in the game's font.
        loader.set_use_isolating(false);
        Self { tag, loader }
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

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
            Phrase::Message { id, args } => {
                debug_assert!(self.loader.has(&id), "no message {id}");
                let value = |arg: Phrase| match arg {
                    Phrase::Number(number) => FluentValue::from(number),
                    other => self.render(other).into(),
                };
                let args: FluentArgs<'_> = args
                    .into_iter()
                    .map(|(name, arg)| (name, value(arg)))
                    .collect();
                self.loader.get_args_fluent(&id, Some(&args))
            }
            Phrase::Number(number) => number.to_string(),
            Phrase::Decimal(number) => {
                format!("{number:.1}").replace('.', &self.loader.get("decimal-mark"))
            }
            Phrase::Text(text) => text,
            Phrase::List(facts) => facts
                .into_iter()
                .map(|fact| self.render(fact))
                .collect::<Vec<_>>()
                .join(" · "),
        }
    }
}
