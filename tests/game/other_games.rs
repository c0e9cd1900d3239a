//! Layouts and maps from other games, and text in old encodings.

use crate::seeded;
use lianliankan::i18n::Phrase;
use lianliankan::import::{
    Format, ParsedBoard, TextError, Warning, boards_in, decode, renamed, to_text_in,
};
use lianliankan::rules::{Layout, SizeError};
use proptest::prelude::*;
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::Write;

pub fn case(name: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/tests/cases/layouts/{name}")).unwrap()
}

fn wanted() -> Vec<Value> {
    serde_json::from_slice(&case("wanted.json")).unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<ParsedBoard, TextError> {
    ParsedBoard::first_of(bytes.as_ref())
}

/// The rows of a shape, with `?` for a slot.
fn drawn(layout: &Layout) -> Vec<String> {
    let text = layout.to_string();
    text.lines()
        .skip(1)
        .map(|row| row.replace(' ', ""))
        .collect()
}

fn shape(bytes: impl AsRef<[u8]>) -> Vec<String> {
    drawn(&read(bytes).unwrap().layout)
}

/// The cells in reading order, with kinds numbered as they first appear and 0 for an empty cell.
fn renumbered(cells: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut numbers = BTreeMap::from([(0, 0)]);
    let renumber = |cell| {
        let next = numbers.len();
        *numbers.entry(cell).or_insert(next)
    };
    cells.map(renumber).collect()
}

fn warnings(parsed: &ParsedBoard) -> String {
    let words = |warning: &Warning| Phrase::from(warning.clone()).to_string();
    parsed.warnings.iter().map(words).collect()
}

fn check_case(wanted: &Value, bytes: &[u8]) {
    let file = &wanted["file"];
    if wanted["refused"] == true {
        assert!(matches!(read(bytes), Err(TextError::Unknown(_))), "{file}");
        return;
    }
    let parsed = read(bytes).unwrap_or_else(|error| panic!("{file}: {error}"));
    if let Some(name) = wanted["name"].as_str() {
        assert_eq!(parsed.name.as_deref(), Some(name), "{file}");
    }
    if let Some(rows) = wanted["shape"].as_array() {
        assert_eq!(*rows, drawn(&parsed.layout), "{file}");
    }
    if let Some(rows) = wanted.get("board") {
        let rows: Vec<Vec<usize>> = serde_json::from_value(rows.clone()).unwrap();
        let board = &parsed.layout.board;
        let kinds = board
            .size()
            .positions()
            .map(|pos| board.kind(pos).map_or(0, |kind| kind.index() + 1));
        assert_eq!(usize::from(board.size().rows()), rows.len(), "{file}");
        assert_eq!(
            renumbered(kinds),
            renumbered(rows.concat().into_iter()),
            "{file}"
        );
    }
    match wanted["warns"].as_str() {
        Some(word) => assert!(warnings(&parsed).contains(word), "{file}"),
        None => assert_eq!(parsed.warnings, [], "{file}"),
    }
}

/// The cases that are in UTF-8. What the others read as depends on the machine's region.
fn unicode_cases() -> Vec<(Value, String)> {
    let with_text = |wanted: Value| {
        let text = String::from_utf8(case(wanted["file"].as_str().unwrap())).ok()?;
        Some((wanted, text))
    };
    let cases: Vec<_> = wanted().into_iter().filter_map(with_text).collect();
    assert_eq!(cases.len(), 14);
    cases
}

#[test]
fn every_case_gives_what_is_wanted_however_it_is_saved() {
    for (wanted, text) in unicode_cases() {
        let text = text.replace("\r\n", "\n");
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        check_case(&wanted, text.as_bytes());
        check_case(&wanted, text.trim_end().replace('\n', "\r\n").as_bytes());
        check_case(&wanted, format!("\u{feff}\n{text}\n\n").as_bytes());
        check_case(&wanted, &utf16);
    }
}

#[test]
fn a_name_in_an_old_encoding_is_read_in_any_likely_region() {
    for (file, home) in [
        ("name-windows-1252.txt", "fr"),
        ("name-big5.txt", "tw"),
        ("name-shift-jis.txt", "jp"),
    ] {
        let wanted = wanted()
            .into_iter()
            .find(|wanted| wanted["file"] == file)
            .unwrap();
        for region in [None, Some("us"), Some(home)] {
            check_case(&wanted, to_text_in(region, &case(file)).unwrap().as_bytes());
        }
    }
}

#[test]
fn a_short_name_is_read_in_its_regions_encoding() {
    use encoding_rs::{BIG5, EUC_KR, GB18030, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (region, encoding, name) in [
        ("de", WINDOWS_1252, "Rätsel"),
        ("cn", GB18030, "迷宫"),
        ("tw", BIG5, "許功蓋"),
        ("jp", SHIFT_JIS, "表ソ"),
        ("kr", EUC_KR, "사천성"),
        ("ru", WINDOWS_1251, "Мост"),
    ] {
        let text = format!("name: {name}\n??\n");
        let (bytes, ..) = encoding.encode(&text);
        assert_eq!(to_text_in(Some(region), &bytes).unwrap(), text);
    }
}

#[test]
fn a_rename_keeps_the_accents_of_an_old_file() {
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode("// Rätsel für Jürgen\n??\n");
    assert_eq!(
        renamed(&bytes, "New").unwrap(),
        "name: New\n// Rätsel für Jürgen\n??\n"
    );
}

#[test]
fn a_file_of_several_layouts_gives_them_all() {
    for (file, second) in [("two-boards.mah", "Raft"), ("gnome-two-maps.map", "Plank")] {
        let bytes = case(file);
        let text = decode(&bytes).unwrap();
        let names: Vec<_> = boards_in(&text)
            .map(|board| board.unwrap().name.unwrap())
            .collect();
        assert_eq!(names[1..], [second]);
    }
}

#[test]
fn a_layouts_name_keeps_its_own_punctuation() {
    let mah = r#"{"mah":"1.0","boards":[{"name":"“龟”（大）","map":[[0,[[0,[0,2]]]]]}]}"#;
    assert_eq!(read(mah).unwrap().name.unwrap(), "“龟”（大）");
}

#[test]
fn kyodais_category_is_no_part_of_the_name() {
    let text = String::from_utf8(case("kyodai-6.0.lay")).unwrap();
    let parsed = read(text.replace("Goblet", "Goblet :: Cups")).unwrap();
    assert_eq!(parsed.name.unwrap(), "Goblet");
}

#[test]
fn gnomes_layers_come_in_any_order_among_comments_and_entities() {
    let map = r#"<!-- first --><?xml version="1.0"?><!DOCTYPE mahjongg [<!ENTITY cat "Cat">]>
        <mahjongg><map name="&cat; &amp; mouse"><row z="1" y="0" left="0" right="8"/>
        <!-- <tile x="9" y="9"/> --><column x="0.5" top="1" bottom="2"/></map></mahjongg>"#;
    assert_eq!(shape(map), ["?", "?"]);
    assert_eq!(read(map).unwrap().name.unwrap(), "Cat & mouse");
}

#[test]
fn every_encoding_of_a_tiled_layer_reads_the_same() {
    let ids = [700_u32, 0, 700 | 1 << 31, 3, 3, 0];
    let raw: Vec<u8> = ids.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(&raw).unwrap();
    let level = ruzstd::encoding::CompressionLevel::Fastest;
    let zstd = ruzstd::encoding::compress_to_vec(raw.as_slice(), level);
    let tmx = |data: &str| {
        format!(
            r#"<map width="3" height="2"><objectgroup/><group><layer>{data}</layer></group></map>"#
        )
    };
    let json = |fields: &str| {
        format!(
            r#"{{"layers":[{{"type":"objectgroup"}},{{"layers":[{{"type":"tilelayer",{fields}}}]}}]}}"#
        )
    };

    let mut maps = vec![
        tmx(
            r#"<data><tile gid="700"/><tile/><tile gid="700"/><tile gid="3"/><tile gid="3"/><tile/></data>"#,
        ),
        tmx(
            r#"<data encoding="csv"><chunk x="-2" y="4" width="2" height="2">700,0,3,3</chunk>
            <chunk x="0" y="4" width="2" height="2">700,0,0,0</chunk></data>"#,
        ),
        json(r#""chunks":[{"x":-4,"y":0,"width":4,"height":2,"data":[0,700,0,700,0,3,3,0]}]"#),
    ];
    for (compression, bytes) in [("", raw), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)] {
        let text = data_encoding::BASE64.encode(&bytes);
        maps.push(tmx(&format!(
            "<data encoding='base64' compression='{compression}'>\n {text}\n</data>"
        )));
        let text = text.replace('/', "\\/");
        maps.push(json(&format!(
            r#""width":3,"height":2,"compression":"{compression}","data":"{text}""#
        )));
    }
    for map in maps {
        assert_eq!(
            read(&map).unwrap().layout.board,
            crate::board("2 . 2\n1 1 ."),
            "{map}"
        );
    }
}

#[test]
fn of_several_lists_of_cells_the_longest_is_taken_with_a_warning() {
    let json =
        r#"{"start":[{"x":0,"y":0}],"cells":[{"y":-1,"x":7},{"x":5.0,"y":-2}],"size":[6,6]}"#;
    assert_eq!(shape(json), ["?..", "..?"]);
    assert_eq!(
        read(json).unwrap().warnings,
        [Warning::SeveralLists { count: 2 }]
    );
}

#[test]
fn a_layout_in_a_chats_block_of_code_is_read() {
    let message = "Try this:\n```json\n[{\"x\":1,\"y\":1},{\"x\":2,\"y\":1}]\n```\nFun!";
    assert_eq!(shape(message), ["??"]);
}

#[test]
fn other_markup_is_refused_by_name() {
    for xml in [
        "<a>1 1</a>",
        "Level 1\n<r>1 1</r>\n<r>2 2</r>",
        "<row c=\"1\"/>\n<row c=\"1\"/>",
        "```\n<b>1 1</b>\n```",
    ] {
        assert_eq!(read(xml), Err(TextError::Unknown(Format::Xml)), "{xml}");
    }
    for json in [
        "{}",
        r#"{"colour":[255,255,0,0]}"#,
        r#"[{"id":1,"size":[4,4]}]"#,
        r#"{"tags":["easy","round"]}"#,
    ] {
        assert_eq!(read(json), Err(TextError::Unknown(Format::Json)), "{json}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_by_name() {
    for (file, format) in [
        ("kmahjongg-1.0.layout", Format::KMahjongg),
        ("kyodai-6.0.lay", Format::Kyodai),
        ("two-boards.mah", Format::Mah),
        ("gnome-two-maps.map", Format::Gnome),
        ("tiled-zlib.tmx", Format::Tiled),
    ] {
        assert_eq!(read(&case(file)[..200]), Err(TextError::Damaged(format)));
    }
}

#[test]
fn a_damaged_list_of_cells_is_named_as_json() {
    let trailing_comma = r#"[{"x": 0, "y": 0}, {"x": 1, "y": 0},]"#;
    assert_eq!(read(trailing_comma), Err(TextError::Damaged(Format::Json)));
}

#[test]
fn a_few_bytes_that_describe_too_much_are_refused() {
    let endless_run = r#"{"mah":"1.0","boards":[{"map":[[0,[[0,[[0,4000000000]]]]]]}]}"#;
    assert_eq!(read(endless_run), Err(TextError::Damaged(Format::Mah)));
    let endless_block =
        r#"<mahjongg><map><block left="-1e9" right="1e9" top="0" bottom="1e9"/></map></mahjongg>"#;
    assert_eq!(read(endless_block), Err(TextError::Damaged(Format::Gnome)));
    let far_apart = r#"[{"x":-2e9,"y":0},{"x":2e9,"y":0}]"#;
    assert_eq!(
        read(far_apart),
        Err(TextError::LayoutSize(SizeError::TooWide))
    );
    let nested = "<a>".repeat(500_000) + "</a>";
    assert_eq!(read(nested), Err(TextError::Unknown(Format::Xml)));
}

#[test]
fn an_x_or_a_star_is_told_how_to_be_empty_or_a_wall() {
    for (text, word) in [
        ("1 x 1\n2 x 2", "x"),
        ("AXA\nBXB", "X"),
        ("1 * 1\n2 * 2", "*"),
        ("1 * 1\n. * .", "*"),
    ] {
        let told = warnings(&read(text).unwrap());
        assert!(
            told.contains(&format!("\"empty: {word}\"")) && told.contains("\"#\""),
            "{told}"
        );
    }
    let odd = read("1 x 1").unwrap_err().to_string();
    assert!(
        odd.contains("\"empty: x\"") && odd.contains("\"#\""),
        "{odd}"
    );
}

#[test]
fn an_x_that_is_clearly_a_tile_draws_no_warning() {
    for text in ["w x y\ny x w", "xx\nxx", "empty: none\n1 x 1 x"] {
        assert_eq!(read(text).unwrap().warnings, [], "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_layout_gives_an_error_or_whole_pairs(
        which in 0..14_usize,
        place: prop::sample::Index,
        insert in "[-0-9,.\\[\\]{}<>/\"\nhw]{0,10}",
        removed in 0..4_usize,
    ) {
        let mut text = unicode_cases().swap_remove(which).1.into_bytes();
        let start = place.index(text.len());
        text.splice(start..text.len().min(start + removed), insert.into_bytes());
        if let Ok(parsed) = read(&text) {
            prop_assert_eq!(parsed.layout.tile_count() % 2, 0);
        }
    }
}
