//! Boards as people paste them from source code, contests, other games and chat.

use crate::rules::{boards, count_checks};
use crate::{board, seeded};
use lianliankan::i18n::Phrase;
use lianliankan::import::{ParsedBoard, boards_in, decode};
use lianliankan::rules::{Board, Cell, Kind};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What was made of a text.
struct Reading {
    board: Board,
    /// All the warnings in one line.
    warnings: String,
}

/// Reads a text, and checks that it has the cells of `expected`, whatever pictures its kinds get.
#[track_caller]
fn read_as(text: &str, expected: &Board) -> Reading {
    let parsed =
        ParsedBoard::first_of(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    let board = parsed.layout.board;
    assert!(
        board.is_renaming_of(expected),
        "{text}\nis read as\n{board}"
    );
    let warnings: Vec<String> = parsed
        .warnings
        .into_iter()
        .map(|warning| Phrase::from(warning).to_string())
        .collect();
    Reading {
        board,
        warnings: warnings.join(" "),
    }
}

/// Checks that `text` is read as `expected` with `warning` among its warnings, or none if that is "".
#[track_caller]
fn check(text: &str, expected: &str, warning: &str) {
    let warnings = read_as(text, &board(expected)).warnings;
    if warning.is_empty() {
        assert_eq!(warnings, "", "{text}");
    } else {
        assert!(warnings.contains(warning), "{text}\nwarns: {warnings}");
    }
}

/// The text of a file in `tests/cases/boards`.
fn case(name: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{root}/tests/cases/boards/{name}.txt")).unwrap()
}

#[test]
fn the_boards_that_1_0_0_misread_are_read_rightly() {
    for (name, expected, warning) in [
        ("bracket-rows", "....\n.11.\n.22.\n....", ""),
        ("nested-array", "122\n133", ""),
        ("pipe-rows", "1 2\n1 2", ""),
        ("dash-empty", ". 1\n1 .", "empty: -"),
        ("minus-one", ". 1\n1 .", "empty: -1"),
        ("size-line", "1234\n1234", ""),
        ("emoji-tone", "1 1\n2 2", ""),
        ("zero-as-kind", ".ab.\n1ab1", "empty: none"),
    ] {
        check(&case(name), expected, warning);
    }
}

#[test]
fn zero_is_a_kind_if_the_empty_key_says_so() {
    let text = format!("empty: none\n{}", case("zero-as-kind"));
    check(&text, "zabz\n1ab1", "");
}

/// Checks that each text is read as `a b .` over `b a .`, with no warning unless it is about zeros.
#[track_caller]
fn check_layout_is_no_tile(texts: &[&str]) {
    let expected = board("a b .\nb a .");
    for text in texts {
        let warnings = read_as(text, &expected).warnings;
        let is_about_zeros = warnings.contains("\"0\" is read as an empty");
        assert!(warnings.is_empty() || is_about_zeros, "{text}\n{warnings}");
    }
}

#[test]
fn the_syntax_of_source_code_is_never_a_tile() {
    check_layout_is_no_tile(&[
        "int map[2][3] = {\n  {1, 2, 0}, // top\n  {2, 1, 00 /* gap */}\n};",
        "static final int[][] MAP = new int[][] { new int[]{1,2,0}, new int[]{2,1,0} };",
        "int m[2][3] = {1, 2, 0, 2, 1, 0};",
        "const u8 level[] = {\n 1, 2, 0,\n 2, 1, 0,\n};",
        "let b: [[u8; 3]; 2] = [[1, 2, 0], [2, 1, 0]];",
        "let b = vec![vec![1, 2, 0],\n vec![2, 1, 0]];",
        "# level one\nboard = [  # the first level\n  ['a', 'b', '.'],  # top\n  ['b', 'a', ' '],\n]\nprint(solve(board))",
        "np.array([[1., 2., 0.], [2., 1., 0.]], dtype=int)",
        "[[1 2 0]\n [2 1 0]]",
        "((1, 2, 0), (2, 1, 0))",
        "A = [1 2 0; 2 1 0];",
        "[[1,2,0],[2,1,0",
        "row[0] = {1,2,0};\nrow[1] = {2,1,0};",
        "{\"id\": 7, \"size\": [3, 2], \"cells\": [[1,2,0],[2,1,0]]}",
        "{\n \"level\": 1,\n \"cells\": [\n  [\n   1,\n   2,\n   0\n  ],\n  [\n   2,\n   1,\n   0\n  ]\n ]\n}",
        "char *rows[] = {\n \"AB.\",\n \"BA.\"\n};",
        "[\"AB.\", \"BA.\"]",
        "\"AB.\",\n\"BA.\",",
        "[1][2][.]\n[2][1][.]",
    ]);
}

#[test]
fn the_borders_of_a_table_are_never_tiles() {
    check_layout_is_no_tile(&[
        "| 1 | 2 |   |\n|---|:-:|---|\n| 2 | 1 |   |",
        "| | | |\n|-|-|-|\n|a|b|.|\n|b|a|.|",
        "a | b | .\nb | a | .",
        "+---+---+---+\n| a | b | . |\n+---+---+---+\n| b | a | . |\n+---+---+---+",
        "┌─────┐\n│a b .│\n│b a .│\n└─────┘",
    ]);
}

#[test]
fn the_markup_of_chat_is_never_a_tile() {
    check_layout_is_no_tile(&[
        "Try this one, it is hard!\nReally.\n```text\nab.\nba.\n```\ngood luck",
        "`a b .`\n`b a .`",
    ]);
}

#[test]
fn a_size_line_is_never_a_row() {
    check_layout_is_no_tile(&["3 2\nab.\nba.", "2 3\n[[1,2,0],[2,1,0]]"]);
}

#[test]
fn a_character_of_several_code_points_is_one_tile() {
    check_layout_is_no_tile(&["👨‍👩‍👧🇯🇵.\n🇯🇵👨‍👩‍👧.", "❤️e\u{301}.\ne\u{301}❤."]);
}

#[test]
fn the_empty_key_names_the_empty_cell() {
    check_layout_is_no_tile(&[
        "empty: X\n0 1 x\n1 0 X",
        "empty: None\n[[0, 1, None], [1, 0, None]]",
    ]);
}

#[test]
fn a_title_in_brackets_is_no_array() {
    check_layout_is_no_tile(&["[Level one]\na b .\nb a ."]);
}

#[test]
fn a_guess_at_the_empty_cell_is_named() {
    check("a _\n_ a", "a .\n. a", "empty: _");
    check("----\n-aa-\n----", "....\n.aa.\n....", "empty: -");
}

#[test]
fn a_divider_that_may_be_a_row_is_named() {
    check("a-a\n---\nb-b", "a . a", "another board");
}

#[test]
fn a_kind_that_may_mean_an_empty_cell_is_named() {
    check("a - .\n- a .", "a b .\nb a .", "read as a tile");
    check("+ -\n- +", "a b\nb a", "read as a tile");
    check("[[1, null], [null, 1]]", "a b\nb a", "empty: null");
    check("0 1 -1\n1 0 -1", ". a b\na . b", "empty: -1");
}

#[test]
fn a_mark_without_format_2_is_named() {
    check("3+ice 3+ice", "a a", "3+ice");
}

#[test]
fn a_flat_list_is_one_row_with_a_warning() {
    check("[1, 2, 2, 1]", "a b b a", "single row");
}

#[test]
fn labels_are_dropped_with_a_warning() {
    check(
        "  1 2 3\nA x y y\nB z z x\nC w w .",
        "x y y\nz z x\nw w .",
        "labels",
    );
    check(
        "| A | B | C |\n|---|---|---|\n| 1 | 1 | . |",
        "a a .",
        "labels",
    );
}

#[test]
fn a_size_line_that_fits_as_a_row_is_one_if_the_tiles_pair_off() {
    check("2 2\n5 6\n6 5", "a a\nb c\nc b", "");
    check("3 2\n5 6\n6 5\n7 7", "a b\nb a\nc c", "labels");
}

#[test]
fn lines_past_the_stated_size_are_dropped_with_a_warning() {
    check("2 3\n1 2 3\n1 2 3\n1\n1 1 2 1\n0 0", "abc\nabc", "Line 4");
}

#[test]
fn a_number_is_one_kind_however_a_spreadsheet_writes_it() {
    check(
        "6E+00,1.2e+01,0E+00,7.0\n6,12,.,007",
        "1 2 . 3\n1 2 . 3",
        "",
    );
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = ParsedBoard::first_of(text.as_bytes())
        .unwrap_err()
        .to_string();
    assert!(message.contains(cause), "{text:.60}: {message}");
}

#[test]
fn a_refusal_names_the_real_cause() {
    for (text, cause) in [
        ("1 1 .\n2 2 -", "add \"empty: -\""),
        ("Level 1\n1 2\n2 1", "put \"name:\""),
        ("Level 1\n1 2 3\n2 1 3", "put \"name:\""),
        ("[[1, 2, 2],\n [1, 3]]", "Line 2: this row has 2 cells"),
        ("[[1, 2],\n [1, 3]]", "the kind \"2\""),
        ("[[Some(1), None], [None, Some(1)]]", "brackets"),
        ("format: 3\n1 1", "format 3"),
        ("NaN,6,6\n6,2,2", "the kind \"NaN\""),
        (
            "# Exported: today\n# From: here\n1,1\n2,2",
            "start it with \"//\"",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn an_enormous_array_is_refused_by_the_limit_that_it_passes() {
    let many = 1 << 20;
    assert_refused(&"[".repeat(many), "brackets");
    assert_refused(&format!("[{}]", "1,".repeat(many)), "40 columns");
    assert_refused(&format!("[{}]", "[1,1],".repeat(many)), "24 rows");
}

#[test]
fn a_file_of_levels_is_several_boards_each_with_its_keys() {
    let text = r#"{"shift": "up", "levels": [{"name": "One", "map": [[1,1]]}, {"map": [[2],[2]], "shift": "left"}]}"#;
    let levels: Vec<ParsedBoard> = boards_in(text).map(Result::unwrap).collect();
    let [first, second] = levels.as_slice() else {
        panic!("{levels:?}");
    };
    assert_eq!(first.name.as_deref(), Some("One"));
    assert_eq!(first.layout.board, board("shift: up\n1 1"));
    assert_eq!(second.name, None);
    assert_eq!(second.layout.board, board("shift: left\n2\n2"));
}

/// The text that some language or habit puts round the cells of a grid.
#[derive(Debug, Clone, Copy)]
struct Dress {
    /// `ROWS` and `COLS` in this stand for the size of the grid.
    before_grid: &'static str,
    before_row: &'static str,
    between_cells: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after_grid: &'static str,
}

impl Dress {
    fn is_code(&self) -> bool {
        !self.before_row.is_empty() && !self.before_row.starts_with('|')
    }

    /// The text of a grid that has `cols` of the `cells` in each row.
    fn put_on(&self, cells: &[String], cols: usize) -> String {
        let mut rows = Vec::new();
        for row in cells.chunks(cols) {
            let row = row.join(self.between_cells);
            rows.push(format!("{}{row}{}", self.before_row, self.after_row));
        }
        let before_grid = self
            .before_grid
            .replace("ROWS", &rows.len().to_string())
            .replace("COLS", &cols.to_string());
        let grid = rows.join(self.between_rows);
        format!("{before_grid}{grid}{}", self.after_grid)
    }
}

const PLAIN: Dress = Dress {
    before_grid: "",
    before_row: "",
    between_cells: " ",
    after_row: "",
    between_rows: "\n",
    after_grid: "",
};

const DRESSES: &[Dress] = &[
    PLAIN,
    // Cells copied from a spreadsheet.
    Dress {
        between_cells: "\t",
        between_rows: "\r\n",
        after_grid: "\r\n",
        ..PLAIN
    },
    // The rows of an array without the brackets round them all.
    Dress {
        before_row: "[",
        between_cells: ", ",
        after_row: "],",
        ..PLAIN
    },
    // JSON on one line.
    Dress {
        before_grid: "[",
        before_row: "[",
        between_cells: ",",
        after_row: "]",
        between_rows: ",",
        after_grid: "]",
    },
    // C.
    Dress {
        before_grid: "int map[ROWS][COLS] = {\n",
        before_row: "\t{",
        between_cells: ", ",
        after_row: "}",
        between_rows: ", // a row\n",
        after_grid: "\n};",
    },
    // Java.
    Dress {
        before_grid: "int[][] map = new int[][]{",
        before_row: "new int[] {",
        between_cells: ",",
        after_row: "}",
        between_rows: ",\n",
        after_grid: "};",
    },
    // Python's tuples.
    Dress {
        before_grid: "board = (\n",
        before_row: "(",
        between_cells: ", ",
        after_row: ",)",
        between_rows: ",  # a row\n",
        after_grid: "\n)",
    },
    // JSON with a line for each cell.
    Dress {
        before_grid: "{\n\"width\": COLS,\n\"tiles\": [\n",
        before_row: "[\n",
        between_cells: ",\n",
        after_row: "\n]",
        between_rows: ",\n",
        after_grid: "\n]\n}",
    },
    // A Markdown table.
    Dress {
        before_row: "| ",
        between_cells: " | ",
        after_row: " |",
        ..PLAIN
    },
    // The input of a contest.
    Dress {
        before_grid: "ROWS COLS\n",
        after_grid: "\n",
        ..PLAIN
    },
    // A message in a chat.
    Dress {
        before_grid: "Here:\n```\n",
        between_cells: "  ",
        after_grid: "\n```\nGood luck",
        ..PLAIN
    },
    // An array typed with Chinese punctuation.
    Dress {
        before_grid: "【",
        before_row: "【",
        between_cells: "，",
        after_row: "】",
        between_rows: "，\n",
        after_grid: "】",
    },
];

const EMPTY_WORDS: &[&str] = &[".", "0", "00", "-", "_", "*", "-1", "x"];

/// A way to write the kinds of a board.
#[derive(Debug, Clone, Copy)]
enum KindStyle {
    Number,
    TwoDigits,
    Name,
    Emoji,
}

impl KindStyle {
    const ALL: &[Self] = &[Self::Number, Self::TwoDigits, Self::Name, Self::Emoji];

    fn word(self, kind: Kind) -> String {
        const FIRST_ANIMAL: u32 = 0x1f400;
        const SKIN_TONE: char = '\u{1f3fd}';
        let number = kind.index() + 1;
        match self {
            Self::Number => number.to_string(),
            Self::TwoDigits => format!("{number:02}"),
            Self::Name => format!("Kind{number}"),
            Self::Emoji => {
                let animal = char::from_u32(FIRST_ANIMAL + number as u32).unwrap();
                format!("{animal}{SKIN_TONE}")
            }
        }
    }
}

/// All the choices that someone makes in writing a board down.
#[derive(Debug)]
struct Writer {
    dress: Dress,
    empty_word: &'static str,
    kind_style: KindStyle,
    quotes_cells: bool,
    has_empty_key: bool,
}

impl Writer {
    fn cell(&self, cell: Cell) -> String {
        let word = match cell {
            Cell::Empty => self.empty_word.to_owned(),
            Cell::Stone | Cell::Crate => "#".to_owned(),
            Cell::Tile(kind) => self.kind_style.word(kind),
        };
        // No language takes a bare # for a value.
        let needs_quotes = self.dress.is_code() && word == "#";
        if self.quotes_cells || needs_quotes {
            format!("\"{word}\"")
        } else {
            word
        }
    }

    fn text(&self, board: &Board) -> String {
        let size = board.size();
        let cells: Vec<String> = size
            .positions()
            .map(|pos| self.cell(board.cell(pos)))
            .collect();
        let mut text = format!("shift: {}\n", board.shift());
        if self.has_empty_key {
            text += &format!("empty: {}\n", self.empty_word);
        }
        text + &self.dress.put_on(&cells, size.cols().into())
    }
}

fn writers() -> impl Strategy<Value = Writer> {
    let choices = (
        select(DRESSES),
        select(EMPTY_WORDS),
        select(KindStyle::ALL),
        any::<bool>(),
        any::<bool>(),
    );
    choices.prop_map(
        |(dress, empty_word, kind_style, quotes_cells, wants_key)| Writer {
            dress,
            empty_word,
            kind_style,
            quotes_cells,
            // No reader could guess that `x` is an empty cell.
            has_empty_key: wants_key || empty_word == "x",
        },
    )
}

fn check_reads_back(plain: &Board, writer: &Writer) {
    let text = writer.text(plain);
    let Reading { board, warnings } = read_as(&text, plain);
    assert_eq!(board.shift(), plain.shift(), "{text}");

    let has_empty_cell = plain
        .size()
        .positions()
        .any(|pos| plain.cell(pos) == Cell::Empty);
    let needs_guess = has_empty_cell && matches!(writer.empty_word, "-" | "_" | "*" | "-1");
    if writer.has_empty_key {
        assert_eq!(warnings, "", "{text}");
    } else if needs_guess {
        assert!(warnings.contains(writer.empty_word), "{text}\n{warnings}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_board_reads_the_same_however_it_is_dressed(
        plain in boards(3..=9, 2..=6, 30),
        writer in writers(),
    ) {
        check_reads_back(&plain, &writer);
    }
}

/// Checks that each board in the input has a slot for each odd kind, and returns their number.
fn check_boards_pair_off(bytes: &[u8]) -> usize {
    let Ok(text) = decode(bytes) else {
        return 0;
    };
    let mut checked = 0;
    for parsed in boards_in(&text).filter_map(Result::ok) {
        let counts = parsed.layout.board.kind_counts();
        let odd_kinds = counts.iter().filter(|&count| count % 2 == 1).count();
        assert!(odd_kinds <= parsed.layout.slots.len());
        checked += 1;
    }
    checked
}

#[test]
fn arbitrary_bytes_in_a_board_give_an_error_or_a_board_that_pairs_off() {
    let cells = ["1", "2", "2", "1"].map(String::from);
    let insertions = proptest::collection::vec((any::<Index>(), any::<u8>()), 0..6);
    let checked = count_checks(
        4000,
        (select(DRESSES), insertions),
        |(dress, insertions)| {
            let mut bytes = dress.put_on(&cells, 2).into_bytes();
            for (place, byte) in insertions {
                bytes.insert(place.index(bytes.len()), byte);
            }
            check_boards_pair_off(&bytes)
        },
    );
    assert!(checked >= 400, "only {checked} inputs were boards");
}
