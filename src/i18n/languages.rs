//! The languages that the game has, and which of them suits a system's locales.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use i18n_embed::I18nAssets;
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use unic_langid::LanguageIdentifier;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/locales");

/// The tag of English, which stands in for any language or message that is missing.
pub const ENGLISH: &str = "en";
/// The tag of a made-up language to try layouts with: English, made longer.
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
    let wanted: Vec<_> = locales
        .iter()
        .filter_map(|locale| parse_locale(locale.as_ref()))
        .map(with_chinese_by_script)
        .collect();
    let tags = languages();
    let available: Vec<_> = tags.iter().filter_map(|tag| parse_locale(tag)).collect();
    let fitting = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Filtering);
    let Some(best) = fitting.first() else {
        return ENGLISH;
    };
    let best = best.to_string();
    tags.into_iter().find(|&tag| tag == best).unwrap_or(ENGLISH)
}

/// Reads a locale, without the encoding or the modifier that POSIX may put after it.
fn parse_locale(locale: &str) -> Option<LanguageIdentifier> {
    let tag = locale.split(['.', '@']).next()?;
    tag.parse().ok()
}

/// Turns any Chinese locale into the game's tag for its script, which a region only implies.
fn with_chinese_by_script(locale: LanguageIdentifier) -> LanguageIdentifier {
    const TRADITIONAL_REGIONS: [&str; 3] = ["TW", "HK", "MO"];
    if locale.language != "zh" {
        return locale;
    }
    let is_traditional = match (locale.script, locale.region) {
        (Some(script), _) => script == "Hant",
        (None, Some(region)) => TRADITIONAL_REGIONS.contains(&region.as_str()),
        (None, None) => false,
    };
    let tag = if is_traditional { "zh-TW" } else { "zh-CN" };
    tag.parse().unwrap_or(locale)
}

/// The Fluent files that are compiled into the program, as the loader asks for them.
pub struct EmbeddedFiles;

impl I18nAssets for EmbeddedFiles {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        match FILES.get_file(path) {
            Some(file) => vec![file.contents().into()],
            None => Vec::new(),
        }
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let files = FILES.dirs().flat_map(Dir::files);
        Box::new(files.map(|file| file.path().display().to_string()))
    }
}
