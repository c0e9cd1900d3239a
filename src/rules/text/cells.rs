//! A rectangle of words to cells: tells kinds apart and checks that they pair off.

use super::table::Table;
use super::{MarkProblem, TextError, Warning, marks};
use crate::i18n::excerpt;
use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, Pos};
use std::sync::LazyLock;

/// The kinds met so far. A kind written as a number from 1 to 64 keeps that number, so that a
/// copied position comes back with the same pictures.
struct Kinds<'a> {
    /// By number first, then by name in order of appearance.
    tallies: [Tally<'a>; 2 * MAX_KINDS],
    names: Vec<String>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally<'a> {
    word: &'a str,
    line: usize,
    count: usize,
}

impl<'a> Kinds<'a> {
    fn count(&mut self, word: &'a str, line: usize) -> Result<usize, TextError> {
        let index = match word.parse::<usize>() {
            Ok(number @ 1..=MAX_KINDS) if !word.starts_with('+') => number - 1,
            _ => MAX_KINDS + self.name_index(word.to_lowercase()),
        };
        let tally = self
            .tallies
            .get_mut(index)
            .ok_or(TextError::TooManyKinds { line })?;
        if tally.count == 0 {
            *tally = Tally {
                word,
                line,
                count: 0,
            };
            self.count += 1;
        }
        tally.count += 1;
        if self.count > MAX_KINDS {
            Err(TextError::TooManyKinds { line })
        } else {
            Ok(index)
        }
    }

    fn name_index(&mut self, name: String) -> usize {
        self.names
            .iter()
            .position(|known| *known == name)
            .unwrap_or_else(|| {
                self.names.push(name);
                self.names.len() - 1
            })
    }

    fn odd(&self) -> impl Iterator<Item = &Tally<'a>> {
        self.tallies.iter().filter(|tally| tally.count % 2 == 1)
    }
}

/// Words that other games use for an empty cell. The first four are taken for one where nothing else is.
const FOR_EMPTY: [&str; 20] = [
    "-", "_", "*", "-1", "--", "__", "..", "·", "—", "–", "□", "⬜", "⬛", "null", "none", "nil",
    "empty", "blank", "0x00", "空",
];

/// The one spelling of a word: `007`, `7.0` and `'7'` are all `7`.
fn spelling(word: &str) -> &str {
    let unquoted = word
        .strip_prefix('\'')
        .and_then(|word| word.strip_suffix('\''));
    // A variation selector only asks for an emoji in colour.
    let word = unquoted
        .map_or(word, str::trim)
        .trim_end_matches('\u{fe0f}');
    if let Some(number) = without_exponent(word) {
        return number;
    }
    let whole = word
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|b| b == b'0'))
        .map_or(word, |it| it.0);
    if whole.is_empty()
        || !whole
            .trim_start_matches('-')
            .bytes()
            .all(|byte| byte.is_ascii_digit())
    {
        return word;
    }
    Some(whole.trim_start_matches('0'))
        .filter(|number| !number.is_empty())
        .unwrap_or("0")
}

/// A spreadsheet may write 12 as `1.2E+01`.
fn without_exponent(word: &str) -> Option<&'static str> {
    static NUMBERS: LazyLock<Vec<String>> =
        LazyLock::new(|| (0..1000).map(|number: u16| number.to_string()).collect());
    word.split_once('+')
        .filter(|(before, _)| before.ends_with(['e', 'E']))?;
    let number = word
        .parse()
        .ok()
        .filter(|number: &f64| *number >= 0.0 && number.fract() == 0.0)?;
    NUMBERS.get(number as usize).map(String::as_str)
}

fn is_for_empty(word: &str) -> bool {
    FOR_EMPTY
        .iter()
        .any(|known| word.eq_ignore_ascii_case(known))
}

/// With no key to say, and no other empty cell: a lone dash or the like among words and numbers.
fn guess_empty<'a>(words: &[(&'a str, usize)]) -> Option<(&'a str, usize)> {
    let &(guess, line) = words
        .iter()
        .find(|(word, _)| FOR_EMPTY[..4].contains(word))?;
    let mut others = words
        .iter()
        .map(|&(word, _)| word)
        .filter(|&word| word != guess && word != "#")
        .peekable();
    let is_word = |word: &str| {
        !word.bytes().all(|byte| byte.is_ascii_punctuation()) && !matches!(word, "0" | "-1")
    };
    (others.peek().is_some() && others.all(|word| word == "?" || is_word(word)))
        .then_some((guess, line))
}

/// Fills in a blank `board`. `empty` is the value of that key.
pub fn layout(
    table: &Table<'_>,
    mut board: Board,
    has_marks: bool,
    empty: Option<&str>,
) -> Result<(Layout, Vec<Warning>), TextError> {
    let words = table
        .rows
        .iter()
        .flat_map(|row| row.words.iter().map(|&word| (spelling(word), row.line)));
    let mut words: Vec<(&str, usize)> = words.collect();
    let at = |pos: Pos, problem: MarkProblem| TextError::Mark {
        line: table.rows[usize::from(pos.row) - 1].line,
        pos,
        problem,
    };
    for (pos, (word, _)) in table.size.positions().zip(&mut words).filter(|_| has_marks) {
        *word = spelling(marks::take(word, pos, &mut board).map_err(|problem| at(pos, problem))?);
    }
    let guess = guess_empty(&words).filter(|_| empty.is_none());
    let empty_word = empty
        .map(spelling)
        .or(guess.map(|guess| guess.0))
        .unwrap_or("0");
    let mut kinds = Kinds {
        tallies: [Tally::default(); _],
        names: Vec::new(),
        count: 0,
    };
    let mut layout = Layout::from(board);
    let mut tiles = Vec::with_capacity(words.len());
    for (pos, &(word, line)) in table.size.positions().zip(&words) {
        match word {
            "" | "." => {}
            _ if word.eq_ignore_ascii_case(empty_word) => {}
            "#" => layout.board.set(pos, Cell::Stone),
            "?" => layout.slots.push(pos),
            _ => tiles.push((pos, kinds.count(word, line)?)),
        }
    }
    // The dealer can give an odd kind its twin in a slot.
    if kinds.odd().count() > layout.slots.len() {
        let may_be_empty = |tally: &Tally<'_>| is_for_empty(tally.word) || tally.word == "0";
        // A word that stands alone is more likely the slip than the kind that it should have been.
        let suspicion = |tally: &&Tally<'_>| (!may_be_empty(tally), tally.count > 1, tally.line);
        if let Some(odd) = kinds.odd().min_by_key(suspicion) {
            let (line, word) = (odd.line, excerpt(odd.word));
            return Err(match may_be_empty(odd) {
                true => TextError::OddEmpty { line, word },
                false => TextError::OddKind {
                    line,
                    kind: word,
                    count: odd.count,
                },
            });
        }
    }
    let unused: Vec<usize> = (0..MAX_KINDS)
        .filter(|&at| kinds.tallies[at].count == 0)
        .collect();
    for (pos, index) in tiles {
        let index = index
            .checked_sub(MAX_KINDS)
            .map_or(index, |name| unused[name]);
        layout.board.set(pos, Cell::Tile(Kind::nth(index)));
    }
    let is_loose =
        |&(pos, _): &(Pos, _)| layout.board.kind(pos).is_none() && !layout.slots.contains(&pos);
    let loose = layout
        .board
        .marks()
        .find(is_loose)
        .map(|(pos, _)| (pos, MarkProblem::NoTile));
    if let Some((pos, problem)) = loose.or_else(|| MarkProblem::find(&layout.board)) {
        return Err(at(pos, problem));
    }
    let taken = guess.or_else(|| zero_like_a_kind(&words, &kinds).filter(|_| empty.is_none()));
    let taken = taken.map(|(word, line)| Warning::TakenAsEmpty {
        line,
        word: word.into(),
    });
    Ok((
        layout,
        taken
            .into_iter()
            .chain(doubts(&kinds, empty.is_some()))
            .collect(),
    ))
}

/// The first `0`, if there are as many as of some kind, or an even number beside other empty cells.
fn zero_like_a_kind<'a>(words: &[(&'a str, usize)], kinds: &Kinds<'_>) -> Option<(&'a str, usize)> {
    let zeros = || words.iter().copied().filter(|&(word, _)| word == "0");
    let (first, count) = (zeros().next()?, zeros().count());
    let has_other_empties = words
        .iter()
        .any(|&(word, _)| matches!(word, "" | ".") || is_for_empty(word));
    let most = kinds.tallies.iter().map(|tally| tally.count).max()?;
    (count % 2 == 0 && (has_other_empties || count <= most)).then_some(first)
}

/// The kinds that may well have been meant otherwise.
fn doubts(kinds: &Kinds<'_>, is_empty_settled: bool) -> impl Iterator<Item = Warning> {
    kinds.tallies[MAX_KINDS..]
        .iter()
        .filter(|tally| tally.count > 0)
        .filter_map(move |&Tally { word, line, .. }| {
            let has_mark = word
                .split_once('+')
                .is_some_and(|(_, mark)| mark.starts_with(char::is_alphabetic));
            let has_layout = word == ">"
                || word.len() > 1 && word.contains(['[', ']', '{', '}', '|', '=', '`', ',', ';']);
            // `1 2` between pipes or commas is more likely two cells than a name.
            let has_cells = word.contains(' ') && word.split(' ').all(|part| part.len() <= 2);
            if is_for_empty(word) {
                (!is_empty_settled).then(|| Warning::MayBeEmpty {
                    line,
                    word: word.into(),
                })
            } else if marks::is_marked(word) {
                Some(Warning::NeedsFormat {
                    line,
                    word: excerpt(word),
                })
            } else {
                (has_mark || has_layout || has_cells).then(|| Warning::OddWord {
                    line,
                    word: excerpt(word),
                })
            }
        })
}
