//! Boards as people paste them from source code, contests, other games and chat.

use crate::rules::boards;
use crate::{board, seeded};
use lianliankan::i18n::Phrase;
use lianliankan::rules::text::{ParsedBoard, TextError, boards_in, decode};
use lianliankan::rules::{Board, Cell, Shift};
use proptest::prelude::*;

/// The board, and its warnings in one line.
fn read(text: &str) -> (Board, String) {
    let parsed =
        ParsedBoard::first_of(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    let warnings: Vec<_> = parsed
        .warnings
        .into_iter()
        .map(|it| Phrase::from(it).to_string())
        .collect();
    (parsed.layout.board, warnings.join(" "))
}

fn check(text: &str, expected: &str, warning: &str) {
    let (found, warnings) = read(text);
    assert!(
        found.is_renaming_of(&board(expected)),
        "{text}\nis read as\n{found}"
    );
    assert!(
        warnings.contains(warning) && warnings.is_empty() == warning.is_empty(),
        "{text}\nwarns: {warnings}"
    );
}

#[test]
fn the_boards_that_1_0_0_misread_are_read_rightly() {
    let case = |name: &str| {
        std::fs::read_to_string(format!(
            "{}/tests/cases/boards/{name}.txt",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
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
    check(
        &format!("empty: none\n{}", case("zero-as-kind")),
        "zabz\n1ab1",
        "",
    );
}

#[test]
fn layout_is_never_a_tile() {
    for text in [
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
        "| 1 | 2 |   |\n|---|:-:|---|\n| 2 | 1 |   |",
        "| | | |\n|-|-|-|\n|a|b|.|\n|b|a|.|",
        "a | b | .\nb | a | .",
        "+---+---+---+\n| a | b | . |\n+---+---+---+\n| b | a | . |\n+---+---+---+",
        "┌─────┐\n│a b .│\n│b a .│\n└─────┘",
        "Try this one, it is hard!\nReally.\n```text\nab.\nba.\n```\ngood luck",
        "`a b .`\n`b a .`",
        "3 2\nab.\nba.",
        "2 3\n[[1,2,0],[2,1,0]]",
        "👨‍👩‍👧🇯🇵.\n🇯🇵👨‍👩‍👧.",
        "❤️e\u{301}.\ne\u{301}❤.",
        "empty: X\n0 1 x\n1 0 X",
        "empty: None\n[[0, 1, None], [1, 0, None]]",
        "[Level one]\na b .\nb a .",
    ] {
        let (found, warnings) = read(text);
        assert!(
            found.is_renaming_of(&board("a b .\nb a .")),
            "{text}\nis read as\n{found}"
        );
        assert!(
            warnings.is_empty() || warnings.contains("\"0\" is read as an empty"),
            "{text}\n{warnings}"
        );
    }
}

#[test]
fn each_guess_and_each_doubt_is_named() {
    check("a _\n_ a", "a .\n. a", "empty: _");
    check("----\n-aa-\n----", "....\n.aa.\n....", "empty: -");
    check("a-a\n---\nb-b", "a . a", "another board");
    check("a - .\n- a .", "a b .\nb a .", "read as a tile");
    check("+ -\n- +", "a b\nb a", "read as a tile");
    check("[[1, null], [null, 1]]", "a b\nb a", "empty: null");
    check("0 1 -1\n1 0 -1", ". a b\na . b", "empty: -1");
    check("3+ice 3+ice", "a a", "3+ice");
    check("[1, 2, 2, 1]", "a b b a", "single row");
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
    check("2 2\n5 6\n6 5", "a a\nb c\nc b", "");
    check("3 2\n5 6\n6 5\n7 7", "a b\nb a\nc c", "labels");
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
        (&"[".repeat(1 << 20), "brackets"),
        (&format!("[{}]", "1,".repeat(1 << 20)), "40 columns"),
        (&format!("[{}]", "[1,1],".repeat(1 << 20)), "24 rows"),
    ] {
        let error: TextError = ParsedBoard::first_of(text.as_bytes()).unwrap_err();
        assert!(
            error.to_string().contains(cause),
            "{}: {error}",
            &text[..text.len().min(60)]
        );
    }
}

#[test]
fn a_file_of_levels_is_several_boards_each_with_its_keys() {
    let text = r#"{"shift": "up", "levels": [{"name": "One", "map": [[1,1]]}, {"map": [[2],[2]], "shift": "left"}]}"#;
    let found: Vec<_> = boards_in(text)
        .map(Result::unwrap)
        .map(|it| (it.name, it.layout.board))
        .collect();
    assert_eq!(
        found,
        [
            (Some("One".into()), board("shift: up\n1 1")),
            (None, board("shift: left\n2\n2"))
        ]
    );
}

/// What goes before the grid, before a row, between cells, after a row, between rows, and after the grid.
const LAYOUTS: [[&str; 6]; 12] = [
    ["", "", " ", "", "\n", ""],
    ["", "", "\t", "", "\r\n", "\r\n"],
    ["", "[", ", ", "],", "\n", ""],
    ["[", "[", ",", "]", ",", "]"],
    [
        "int map[ROWS][COLS] = {\n",
        "\t{",
        ", ",
        "}",
        ", // a row\n",
        "\n};",
    ],
    [
        "int[][] map = new int[][]{",
        "new int[] {",
        ",",
        "}",
        ",\n",
        "};",
    ],
    ["board = (\n", "(", ", ", ",)", ",  # a row\n", "\n)"],
    [
        "{\n\"width\": COLS,\n\"tiles\": [\n",
        "[\n",
        ",\n",
        "\n]",
        ",\n",
        "\n]\n}",
    ],
    ["", "| ", " | ", " |", "\n", ""],
    ["ROWS COLS\n", "", " ", "", "\n", "\n"],
    ["Here:\n```\n", "", "  ", "", "\n", "\n```\nGood luck"],
    ["【", "【", "，", "】", "，\n", "】"],
];

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_board_reads_the_same_however_it_is_dressed(
        plain in boards(3..=9, 2..=6, 30),
        layout in proptest::sample::select(&LAYOUTS[..]),
        empty in proptest::sample::select(&[".", "0", "00", "-", "_", "*", "-1", "x"][..]),
        (style, is_quoted, has_key) in (0..4usize, any::<bool>(), any::<bool>()),
    ) {
        let word = |cell| match cell {
            Cell::Empty => empty.to_owned(),
            Cell::Stone | Cell::Crate => "#".into(),
            Cell::Tile(kind) => {
                let number = kind.index() + 1;
                let emoji = format!("{}\u{1f3fd}", char::from_u32(0x1f400 + number as u32).unwrap());
                [number.to_string(), format!("{number:02}"), format!("Kind{number}"), emoji][style].clone()
            }
        };
        let [open, left, between, right, down, close] = layout;
        let size = plain.size();
        let cells = size.positions().map(|pos| word(plain.cell(pos)));
        // No language takes a bare # for a value.
        let is_code = !left.is_empty() && !left.starts_with('|');
        let cells: Vec<_> = cells.map(|word| if is_quoted || is_code && word == "#" { format!("\"{word}\"") } else { word }).collect();
        let rows: Vec<_> = cells.chunks(size.cols().into()).map(|row| format!("{left}{}{right}", row.join(between))).collect();
        let open = open.replace("ROWS", &size.rows().to_string()).replace("COLS", &size.cols().to_string());
        let key = if has_key || empty == "x" { format!("empty: {empty}\n") } else { String::new() };
        let text = format!("shift: {}\n{key}{open}{}{close}", plain.shift(), rows.join(down));
        let (found, warnings) = read(&text);
        prop_assert!(found.is_renaming_of(&plain) && found.shift() == plain.shift(), "{}\nis read as\n{}", text, found);
        let is_guessed = key.is_empty() && "-1 _ *".contains(empty) && cells.iter().any(|cell| cell.trim_matches('"') == empty);
        prop_assert!(if key.is_empty() { !is_guessed || warnings.contains(empty) } else { warnings.is_empty() }, "{}\n{}", text, warnings);
    }

    #[test]
    fn arbitrary_bytes_in_a_board_give_an_error_or_a_board_that_pairs_off(
        layout in proptest::sample::select(&LAYOUTS[..]),
        changes in proptest::collection::vec((any::<proptest::sample::Index>(), any::<u8>()), 0..6),
    ) {
        let [open, left, between, right, down, close] = layout;
        let mut bytes = format!("{open}{left}1{between}2{right}{down}{left}2{between}1{right}{close}").into_bytes();
        for (at, byte) in changes {
            bytes.insert(at.index(bytes.len()), byte);
        }
        for parsed in decode(&bytes).iter().flat_map(|text| boards_in(text)).flatten() {
            let odd = parsed.layout.board.with_shift(Shift::None).kind_counts().iter().filter(|&count| count % 2 == 1).count();
            prop_assert!(odd <= parsed.layout.slots.len());
        }
    }
}
