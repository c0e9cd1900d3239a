//! Text for the player, from the Fluent files in `resources/locales`.
//!
//! Code says what it has to say as a [`Phrase`], usually with `t!("id", name = value)`. A
//! [`Translator`] puts the phrase into the player's language when it is shown.
//!
//! # Adding a message
//!
//! 1. Add it to every Fluent file in `resources/locales`, with the same `{ $variables }`. A message
//!    that a language lacks shows in English, and fails a test.
//! 2. Use it with `t!`, which checks its id and its variables at compile time. If the id is made
//!    from data, use [`Phrase::keyed`] instead, and add a line to `tests/game/content.rs`.
//!
//! A label that is too long wraps, and then shrinks to as little as 65 %. If it is still cut in any
//! language, `tests/game/layout.rs` fails. To try a layout by eye, put `language = "en-XA"` in
//! `settings.toml`. That gives English which is about three tenths longer.
//!
//! # Adding a language
//!
//! 1. Copy `resources/locales/en` to a folder named by the language's tag, such as `it`, and
//!    translate its file.
//! 2. Set the messages at the top of the file, which describe the language itself. The game stays
//!    in English unless the installed fonts can draw the sample that you give there.
//! 3. Raise the count of languages in `tests/game/content.rs`, and run `packaging/test.sh`.
//!
//! The file is embedded, listed in Settings and matched to the system's locale with no change to
//! the code.
//!
//! # Text that players bring
//!
//! The text shaper panics on a break between paragraphs of opposite direction, and marks that
//! change direction can disguise the words round them. [`one_line`] turns breaks and control
//! characters into spaces, and drops those marks. `Ui::text` calls it on everything that the window
//! shows, so a screen need not clean a name. Always make text with `Ui::text`, never with iced's
//! `text`.

mod languages;
mod phrase;
mod text;
mod translator;

pub use languages::{ENGLISH, PSEUDO, best_language, languages};
pub(crate) use phrase::t;
pub use phrase::{Phrase, clock_face};
pub use text::{
    board_name, excerpt, one_line, search_form, short_name, shortened, signed, without_inner_stops,
};
pub use translator::Translator;
