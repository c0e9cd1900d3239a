use crate::rules::boards;
use crate::{board, seeded};
use lianliankan::rules::text::{MAX_BYTES, ParsedBoard, TextError, boards_in, decode};
use proptest::prelude::*;

const CLEAN: &str = "name: Little gate\nshift: down\ncat dog . fox\nfox # cat dog\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<ParsedBoard, TextError> {
    ParsedBoard::first_of(bytes.as_ref())
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{CLEAN}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<_>>()
    };
    let chinese = "name: Little gate\nshift：down\n猫，狗，。，狐\n狐，＃，猫，狗\n";
    let texts = [
        &format!("\u{feff}{CLEAN}"),
        &CLEAN.replace('\n', "\r\n"),
        &CLEAN.replace('\n', "\r"),
        &CLEAN.replace('\n', " \t\n\n"),
        "// a comment\nNAME: Little gate\nShift : DOWN\nCat  dog  0 FOX\n\tfox\t# CAT Dog",
        "name: Little gate,,,\nshift: down,,,\ncat,dog,,fox\nfox,#,cat,dog\n",
        "name: Little gate,,,,\nshift: down,,,,\n,,,,\ncat,dog,.,fox,\nfox,#,cat,dog,\n,,,,\n",
        "sep=;\n\"name: Little gate\";;;\nshift:;down;;\n\"cat\";\"dog\";\"\";\"fox\"\n\"fox\"; \"#\"; \"cat\"; \"dog\"",
        "Little gate\t\t\t\n\t\t\t\nshift: down\ncat\tdog\t\tfox\nfox\t#\tcat\tdog\n",
        "shift: down\nLittle gate\n\ncat dog . fox\nfox # cat dog\n---\n",
        "name: Little gate\nshift: down\nab.c\nc#ab",
        "name: Little gate\nshift: down\n\"red cat\" dog . fox\nfox # \"red cat\" dog",
        chinese,
    ];
    let encoded = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        encoding_rs::GB18030.encode(chinese).0.into(),
    ];
    for bytes in texts
        .map(|text| text.as_bytes().to_vec())
        .into_iter()
        .chain(encoded)
    {
        let sheet = read(&bytes)
            .unwrap_or_else(|error| panic!("{error:?} in {:?}", String::from_utf8_lossy(&bytes)));
        assert_eq!(
            (sheet.name.as_deref(), sheet.layout.board),
            (Some("Little gate"), board("shift: down\n1 2 . 3\n3 # 1 2"))
        );
    }
}

#[test]
fn a_row_of_blank_cells_is_an_empty_row() {
    assert_eq!(
        board(",,\n1,,2\n,,\n2,,1"),
        board(". . .\n1 . 2\n. . .\n2 . 1")
    );
    assert_eq!(board("1\t\n\t1"), board("1 .\n. 1"));
}

#[test]
fn faults_name_their_line_or_kind() {
    assert_eq!(
        read("1 1 2\n2 3\n3 4 4"),
        Err(TextError::Ragged {
            line: 2,
            found: 2,
            expected: 3
        })
    );
    assert_eq!(
        read("1 2\n2 1 3\n3 4 4"),
        Err(TextError::Ragged {
            line: 1,
            found: 2,
            expected: 3
        })
    );
    assert_eq!(
        read("Title\na a b\nb c\nc d d"),
        Err(TextError::Ragged {
            line: 3,
            found: 2,
            expected: 3
        })
    );
    assert_eq!(
        read("a a\nOwl ."),
        Err(TextError::OddKind {
            line: 2,
            kind: "Owl".into(),
            count: 1
        })
    );
    assert_eq!(
        read("\nshift: sideways\n1 1"),
        Err(TextError::UnknownRule {
            line: 2,
            rule: lianliankan::rules::UnknownShift("sideways".into())
        })
    );
    assert_eq!(read("// nothing\n. #"), Err(TextError::NoTiles { line: 2 }));
    assert_eq!(read(""), Err(TextError::NoTiles { line: 1 }));
    assert_eq!(read(b"PK\x03\x04\x14\0\0\0\x08"), Err(TextError::NotText));
    assert_eq!(read("cat,dog,fox\nfox,\0cat,dog"), Err(TextError::NotText));
    assert_eq!(
        read("??").unwrap().into_board(),
        Err(TextError::Unfilled { line: 1 })
    );
    let key = lianliankan::rules::text::Warning::UnknownKey {
        line: 1,
        key: "author".into(),
    };
    assert_eq!(read("author: me\n1 1").unwrap().warnings, [key]);
}

#[test]
fn limits_are_reached_and_not_passed() {
    let kinds = |count: usize| {
        (0..count.div_ceil(13) * 13)
            .map(|n| {
                format!(
                    "{0} {0}{1}",
                    if n < count {
                        format!("k{n}")
                    } else {
                        ".".into()
                    },
                    if n % 13 == 12 { "\n" } else { " " }
                )
            })
            .collect::<String>()
    };
    assert!(read(("1 ".repeat(40) + "\n").repeat(24)).is_ok() && read(kinds(64)).is_ok());
    assert_eq!(read("1 ".repeat(42)), Err(TextError::TooWide { line: 1 }));
    assert_eq!(
        read("1 1\n".repeat(25)),
        Err(TextError::TooTall { line: 25 })
    );
    assert_eq!(read(kinds(65)), Err(TextError::TooManyKinds { line: 5 }));
    assert_eq!(
        read(vec![b'1'; MAX_BYTES]),
        Err(TextError::TooWide { line: 1 })
    );
    assert_eq!(read(vec![b'1'; MAX_BYTES + 1]), Err(TextError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_reads_back(first in boards(1..=9, 1..=24, 70), second in boards(1..=2, 1..=24, 12)) {
        let text = format!("{first}---\n{second}");
        let read: Vec<_> = boards_in(&text).map(|sheet| sheet.unwrap().into_board().unwrap()).collect();
        prop_assert_eq!(read, [first, second]);
    }

    #[test]
    fn any_input_gives_an_error_or_a_board_that_pairs_off(
        text in "([12a猫.#?0,;\t\" \n\r，：]|[\\[\\]{}()|='`*-]|shift:|name:|empty:|down|---\n|```|//|/\\*){0,60}",
        bytes in proptest::collection::vec(any::<u8>(), 0..60),
    ) {
        for text in [decode(text.as_bytes()), decode(&bytes)].into_iter().flatten() {
            for board in boards_in(&text).flatten().flat_map(ParsedBoard::into_board) {
                prop_assert!(!board.is_won() && board.kind_counts().iter().all(|count| count % 2 == 0));
            }
        }
    }
}
