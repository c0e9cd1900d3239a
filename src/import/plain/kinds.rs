//! Tells the kinds of tile in a text apart, counts them, and checks that they pair off.
//!
//! A kind that is written as a number from 1 to 64 keeps that number, so that a copied position
//! comes back with the same pictures. Any other word is a name, and gets a number that is left over.

use super::marks;
use super::spelling::often_means_empty;
use crate::i18n::excerpt;
use crate::import::{TextError, Warning};
use crate::rules::{Kind, MAX_KINDS};

/// The word in one cell.
#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The number of the line that it is on.
    pub line: usize,
}

/// A kind as the text has it, before the names have been given numbers.
#[derive(Clone, Copy)]
pub enum WrittenKind {
    /// A number. This is the index of its [`Kind`].
    Numbered(usize),
    /// A name. This is its place among the names, in order of appearance.
    Named(usize),
}

/// How often one kind occurs.
#[derive(Clone, Copy, Default)]
struct Tally<'a> {
    /// The kind's first tile, for messages.
    first: Word<'a>,
    count: usize,
}

impl Tally<'_> {
    fn is_cross(&self) -> bool {
        self.first.text.eq_ignore_ascii_case("x")
    }

    fn may_mean_empty(&self) -> bool {
        often_means_empty(self.first.text) || self.first.text == "0"
    }
}

/// The kinds that have been met so far.
pub struct Kinds<'a> {
    numbered: [Tally<'a>; MAX_KINDS],
    named: [Tally<'a>; MAX_KINDS],
    /// The names in lower case, in the order of `named`.
    names: Vec<String>,
    /// How many different kinds there are, of both sorts.
    distinct: usize,
}

impl<'a> Kinds<'a> {
    pub fn new() -> Self {
        Self {
            numbered: [Tally::default(); MAX_KINDS],
            named: [Tally::default(); MAX_KINDS],
            names: Vec::new(),
            distinct: 0,
        }
    }

    /// Counts one tile, and returns its kind.
    pub fn add_tile(&mut self, word: Word<'a>) -> Result<WrittenKind, TextError> {
        let kind = self.identify(word.text);
        let tally = match kind {
            WrittenKind::Numbered(index) => self.numbered.get_mut(index),
            WrittenKind::Named(index) => self.named.get_mut(index),
        };
        let Some(tally) = tally else {
            return Err(TextError::TooManyKinds { line: word.line });
        };
        if tally.count == 0 {
            tally.first = word;
            self.distinct += 1;
        }
        tally.count += 1;
        if self.distinct > MAX_KINDS {
            return Err(TextError::TooManyKinds { line: word.line });
        }
        Ok(kind)
    }

    /// The kind that a word stands for. A new name is remembered.
    fn identify(&mut self, word: &str) -> WrittenKind {
        if let Ok(number @ 1..=MAX_KINDS) = word.parse::<usize>()
            && !word.starts_with('+')
        {
            return WrittenKind::Numbered(number - 1);
        }
        let name = word.to_lowercase();
        if let Some(index) = self.names.iter().position(|known| *known == name) {
            return WrittenKind::Named(index);
        }
        self.names.push(name);
        WrittenKind::Named(self.names.len() - 1)
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally<'a>> {
        self.numbered.iter().chain(&self.named)
    }

    /// The kinds that no number in the text stands for. The names take these, in order.
    pub fn left_for_names(&self) -> Vec<Kind> {
        let unused = (0..MAX_KINDS).filter(|&index| self.numbered[index].count == 0);
        unused.map(Kind::nth).collect()
    }

    /// The number of tiles of the commonest kind.
    pub fn highest_count(&self) -> usize {
        self.tallies().map(|tally| tally.count).max().unwrap_or(0)
    }

    /// Checks that every kind has an even count, or can get its missing twin in one of the slots.
    pub fn check_pairing(&self, slot_count: usize) -> Result<(), TextError> {
        let odd_kinds = || self.tallies().filter(|tally| tally.count % 2 == 1);
        if odd_kinds().count() <= slot_count {
            return Ok(());
        }
        // The message blames a word for an empty cell first. After that, a word that stands alone is
        // more likely the slip than the kind that it should have been.
        let culprit = odd_kinds()
            .min_by_key(|tally| (!tally.may_mean_empty(), tally.count > 1, tally.first.line));
        let Some(culprit) = culprit else {
            return Ok(());
        };
        let line = culprit.first.line;
        let word = excerpt(culprit.first.text);
        if culprit.may_mean_empty() || self.is_doubtful_cross(culprit) {
            return Err(TextError::OddEmpty { line, word });
        }
        Err(TextError::OddKind {
            line,
            kind: word,
            count: culprit.count,
        })
    }

    /// A warning for each name that may well have been meant as something other than a kind.
    pub fn doubts(&self, has_empty_key: bool) -> impl Iterator<Item = Warning> {
        let names = self.named.iter().filter(|tally| tally.count > 0);
        names.filter_map(move |tally| {
            if !has_empty_key && self.is_doubtful_cross(tally) {
                let line = tally.first.line;
                let word = tally.first.text.into();
                return Some(Warning::MayBeEmpty { line, word });
            }
            doubt_about(tally.first, has_empty_key)
        })
    }

    /// Whether a kind is an `x` that may stand for no tile. It does not if it is the only kind, or
    /// if it is a letter like its neighbours in the alphabet, and no more common than the rest.
    fn is_doubtful_cross(&self, tally: &Tally<'_>) -> bool {
        if !tally.is_cross() || self.distinct == 1 {
            return false;
        }
        let has_neighbour = self.names.iter().any(|name| name == "w" || name == "y");
        let mut others = self.tallies().filter(|other| !other.is_cross());
        let is_commonest = others.all(|other| other.count < tally.count);
        !has_neighbour || is_commonest
    }
}

fn doubt_about(Word { text, line }: Word<'_>, has_empty_key: bool) -> Option<Warning> {
    if often_means_empty(text) {
        if has_empty_key {
            return None;
        }
        let word = text.into();
        return Some(Warning::MayBeEmpty { line, word });
    }
    if marks::is_marked(text) {
        let word = excerpt(text);
        return Some(Warning::NeedsFormat { line, word });
    }
    if looks_marked(text) || looks_like_layout(text) || looks_like_cells(text) {
        let word = excerpt(text);
        return Some(Warning::OddWord { line, word });
    }
    None
}

/// Whether a word has the form of a marked tile, as `3+fire` has.
fn looks_marked(word: &str) -> bool {
    word.split_once('+')
        .is_some_and(|(_, suffix)| suffix.starts_with(char::is_alphabetic))
}

/// Whether a word is Markdown's sign for a quotation, or has the punctuation of code or tables in it.
fn looks_like_layout(word: &str) -> bool {
    let has_punctuation = word.contains(['[', ']', '{', '}', '|', '=', '`', ',', ';']);
    word == ">" || (word.len() > 1 && has_punctuation)
}

/// Whether a word is more likely several cells than a name, as `1 2` between pipes or commas is.
fn looks_like_cells(word: &str) -> bool {
    word.contains(' ') && word.split(' ').all(|part| part.len() <= 2)
}
