//! Board text as editors and spreadsheets save it, its errors and its limits.

use crate::rules::{boards, count_checks};
use crate::{board, seeded};
use lianliankan::import::{MAX_BYTES, ParsedBoard, TextError, Warning, boards_in, decode};
use lianliankan::rules::{Board, UnknownShift};
use proptest::prelude::*;

const CLEAN: &str = "name: Little gate\nshift: down\ncat dog . fox\nfox # cat dog\n";
const CHINESE: &str = "name: Little gate\nshift：down\n猫，狗，。，狐\n狐，＃，猫，狗\n";
const BYTE_ORDER_MARK: char = '\u{feff}';

fn read(bytes: impl AsRef<[u8]>) -> Result<ParsedBoard, TextError> {
    ParsedBoard::first_of(bytes.as_ref())
}

/// Checks that a file has the name and the board of [`CLEAN`].
#[track_caller]
fn assert_reads_like_clean(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let parsed = read(&bytes).unwrap_or_else(|error| panic!("{error:?} in {shown:?}"));
    assert_eq!(parsed.name.as_deref(), Some("Little gate"), "{shown:?}");
    let expected = board("shift: down\n1 2 . 3\n3 # 1 2");
    assert_eq!(parsed.layout.board, expected, "{shown:?}");
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let with_mark = format!("{BYTE_ORDER_MARK}{CLEAN}");
    assert_reads_like_clean(&with_mark);
    assert_reads_like_clean(utf16(&with_mark, u16::to_le_bytes));
    assert_reads_like_clean(utf16(&with_mark, u16::to_be_bytes));
    assert_reads_like_clean(utf16(CLEAN, u16::to_le_bytes));
    let (gb18030, ..) = encoding_rs::GB18030.encode(CHINESE);
    assert_reads_like_clean(gb18030);
}

#[test]
fn every_line_ending_reads_the_same() {
    for ending in ["\r\n", "\r", " \t\n\n"] {
        assert_reads_like_clean(CLEAN.replace('\n', ending));
    }
}

#[test]
fn full_width_punctuation_reads_like_ascii() {
    assert_reads_like_clean(CHINESE);
}

#[test]
fn a_spreadsheet_reads_like_a_clean_file() {
    for text in [
        "name: Little gate,,,\nshift: down,,,\ncat,dog,,fox\nfox,#,cat,dog\n",
        "name: Little gate,,,,\nshift: down,,,,\n,,,,\ncat,dog,.,fox,\nfox,#,cat,dog,\n,,,,\n",
        "sep=;\n\"name: Little gate\";;;\nshift:;down;;\n\"cat\";\"dog\";\"\";\"fox\"\n\"fox\"; \"#\"; \"cat\"; \"dog\"",
        "Little gate\t\t\t\n\t\t\t\nshift: down\ncat\tdog\t\tfox\nfox\t#\tcat\tdog\n",
    ] {
        assert_reads_like_clean(text);
    }
}

#[test]
fn a_typed_file_reads_like_a_clean_one() {
    for text in [
        "// a comment\nNAME: Little gate\nShift : DOWN\nCat  dog  0 FOX\n\tfox\t# CAT Dog",
        "shift: down\nLittle gate\n\ncat dog . fox\nfox # cat dog\n---\n",
        "name: Little gate\nshift: down\nab.c\nc#ab",
        "name: Little gate\nshift: down\n\"red cat\" dog . fox\nfox # \"red cat\" dog",
    ] {
        assert_reads_like_clean(text);
    }
}

#[test]
fn a_row_of_blank_cells_is_an_empty_row() {
    assert_eq!(
        board(",,\n1,,2\n,,\n2,,1"),
        board(". . .\n1 . 2\n. . .\n2 . 1")
    );
}

#[test]
fn a_tab_at_the_end_of_a_row_stands_beside_an_empty_cell() {
    assert_eq!(board("1\t\n\t1"), board("1 .\n. 1"));
}

#[test]
fn a_ragged_grid_names_the_row_that_differs_from_most() {
    let short_row_at = |line| TextError::Ragged {
        line,
        found: 2,
        expected: 3,
    };
    assert_eq!(read("1 1 2\n2 3\n3 4 4"), Err(short_row_at(2)));
    assert_eq!(read("1 2\n2 1 3\n3 4 4"), Err(short_row_at(1)));
    assert_eq!(read("Title\na a b\nb c\nc d d"), Err(short_row_at(3)));
}

#[test]
fn an_odd_kind_is_named() {
    let expected = TextError::OddKind {
        line: 2,
        kind: "Owl".into(),
        count: 1,
    };
    assert_eq!(read("a a\nOwl ."), Err(expected));
}

#[test]
fn an_unknown_shift_rule_is_named() {
    let expected = TextError::UnknownRule {
        line: 2,
        rule: UnknownShift("sideways".into()),
    };
    assert_eq!(read("\nshift: sideways\n1 1"), Err(expected));
}

#[test]
fn a_text_without_tiles_is_refused() {
    assert_eq!(read("// nothing\n. #"), Err(TextError::NoTiles { line: 2 }));
    assert_eq!(read(""), Err(TextError::NoTiles { line: 1 }));
}

#[test]
fn a_binary_file_is_refused() {
    assert_eq!(read(b"PK\x03\x04\x14\0\0\0\x08"), Err(TextError::NotText));
    assert_eq!(read("cat,dog,fox\nfox,\0cat,dog"), Err(TextError::NotText));
}

#[test]
fn slots_are_refused_where_a_finished_board_is_needed() {
    let parsed = read("??").unwrap();
    assert_eq!(parsed.into_board(), Err(TextError::Unfilled { line: 1 }));
}

#[test]
fn an_unknown_key_draws_a_warning() {
    let expected = Warning::UnknownKey {
        line: 1,
        key: "author".into(),
    };
    assert_eq!(read("author: me\n1 1").unwrap().warnings, [expected]);
}

#[test]
fn the_largest_board_is_read() {
    let row = "1 ".repeat(40) + "\n";
    assert!(read(row.repeat(24)).is_ok());
}

#[test]
fn too_many_columns_are_refused() {
    assert_eq!(read("1 ".repeat(42)), Err(TextError::TooWide { line: 1 }));
}

#[test]
fn too_many_rows_are_refused() {
    assert_eq!(
        read("1 1\n".repeat(25)),
        Err(TextError::TooTall { line: 25 })
    );
}

/// A grid with one pair of each of `count` named kinds. Its last row is filled up with empty cells.
fn text_with_kinds(count: usize) -> String {
    const PAIRS_PER_ROW: usize = 13;
    let mut pairs: Vec<String> = (0..count).map(|i| format!("k{i} k{i}")).collect();
    pairs.resize(count.next_multiple_of(PAIRS_PER_ROW), ". .".to_owned());
    let rows = pairs.chunks(PAIRS_PER_ROW);
    rows.map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_board_has_at_most_64_kinds() {
    assert!(read(text_with_kinds(64)).is_ok());
    assert_eq!(
        read(text_with_kinds(65)),
        Err(TextError::TooManyKinds { line: 5 })
    );
}

#[test]
fn input_is_read_up_to_the_size_limit() {
    assert_eq!(
        read(vec![b'1'; MAX_BYTES]),
        Err(TextError::TooWide { line: 1 })
    );
    assert_eq!(read(vec![b'1'; MAX_BYTES + 1]), Err(TextError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_reads_back(
        first in boards(1..=9, 1..=24, 70),
        second in boards(1..=2, 1..=24, 12),
    ) {
        let text = format!("{first}---\n{second}");
        let read_back: Vec<Board> = boards_in(&text)
            .map(|parsed| parsed.unwrap().into_board().unwrap())
            .collect();
        prop_assert_eq!(read_back, [first, second]);
    }
}

/// Checks that each finished board in the input has tiles that pair off, and returns their number.
fn check_finished_boards(bytes: &[u8]) -> usize {
    let Ok(text) = decode(bytes) else {
        return 0;
    };
    let mut checked = 0;
    for parsed in boards_in(&text) {
        if let Ok(board) = parsed.and_then(ParsedBoard::into_board) {
            assert!(!board.is_won());
            assert!(board.kind_counts().iter().all(|count| count % 2 == 0));
            checked += 1;
        }
    }
    checked
}

#[test]
fn any_input_gives_an_error_or_a_board_that_pairs_off() {
    // This is a regular expression for a jumble of all that means something to the reader.
    let texts = "([12a猫.#?0,;\t\" \n\r，：]|[\\[\\]{}()|='`*-]|shift:|name:|empty:|down|---\n|```|//|/\\*){0,60}";
    let bytes = proptest::collection::vec(any::<u8>(), 0..60);
    let checked = count_checks(3000, (texts, bytes), |(text, bytes)| {
        check_finished_boards(text.as_bytes()) + check_finished_boards(&bytes)
    });
    assert!(checked >= 5, "only {checked} inputs were boards");
}
