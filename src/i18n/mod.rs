//! Text for the player, from the Fluent files in `resources/locales`.

mod phrase;
mod text;
mod translator;

pub(crate) use phrase::t;
pub use phrase::{Phrase, clock_face};
pub use text::{excerpt, one_line, short_name, shortened};
pub use translator::{ENGLISH, PSEUDO, Translator, best_language, languages};
