//! Text for the player, from the Fluent files in `resources/locales`.

mod explain;
mod phrase;

pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase, clock_face};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/locales");
pub const ENGLISH: &str = "en";

/// The tag of every language that has a file.
pub fn languages() -> Vec<&'static str> {
    let mut tags: Vec<_> =
        FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    tags.sort_unstable();
    tags
}

/// The language that best fits a locale such as `zh_CN.UTF-8` or `zh-Hans-SG`.
pub fn language_for(locale: &str) -> &'static str {
    let locale = locale.replace('_', "-").to_lowercase();
    let language = |tag: &str| tag.split(['-', '.']).next().map(str::to_lowercase);
    let tags = languages();
    let exact = tags.iter().find(|tag| locale.split('.').next() == Some(&tag.to_lowercase()));
    exact.or_else(|| tags.iter().find(|tag| language(tag) == language(&locale))).unwrap_or(&ENGLISH)
}

/// The messages of one language, with English behind them.
pub struct Words {
    tag: &'static str,
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Words {
    pub fn new(tag: &'static str) -> Self {
        let tags = if tag == ENGLISH { vec![ENGLISH] } else { vec![tag, ENGLISH] };
        Self { tag, bundles: tags.into_iter().filter_map(bundle).collect() }
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        let Phrase { id, args } = phrase.into();
        let value = |arg: Arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            Arg::Text(text) => text.into(),
            Arg::Phrase(phrase) => self.say(phrase).into(),
        };
        let args: FluentArgs<'_> = args.into_iter().map(|(name, arg)| (name, value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.bundles.iter().find_map(|bundle| {
            let pattern = bundle.get_message(&id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.into_owned())
    }
}

fn bundle(tag: &str) -> Option<FluentBundle<FluentResource>> {
    let file =
        FILES.files().find(|file| file.path().file_stem().is_some_and(|stem| stem == tag))?;
    let resource = FluentResource::try_new(file.contents_utf8()?.into())
        .unwrap_or_else(|(partial, _)| partial);
    let mut bundle = FluentBundle::new(vec![tag.parse::<LanguageIdentifier>().ok()?]);
    // The marks that isolate arguments have no glyph in the game's font.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    Some(bundle)
}
