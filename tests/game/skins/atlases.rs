//! Atlases of cocos and TexturePacker, and sheets that have no grid.

use super::{Sandbox, kept, left_out, pattern, scan};
use image::{RgbImage, imageops};
use lianliankan::platform::skins::{Found, Grid, SkipReason};
use std::path::{Path, PathBuf};

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases/atlases")
        .join(name)
}

#[test]
fn an_atlas_gives_a_tile_for_each_frame_whichever_of_its_files_is_opened() {
    for (path, count) in [
        ("cocos-format-2", 10),
        ("cocos-format-2/charms.png", 10),
        ("cocos-format-2/charms.plist", 10),
        ("packer-hash", 8),
        ("packer-hash/tokens.png", 8),
        ("packer-hash/tokens.json", 8),
    ] {
        assert_eq!(kept(&scan(&case(path))).len(), count, "{path}");
    }
}

const COCOS_3: &str = "<plist><dict><key>frames</key><dict><key>one</key><dict>
    <key>textureRect</key><string>{{4,2},{30,18}}</string><key>textureRotated</key><true/>
    <key>spriteOffset</key><string>{-3,5}</string><key>spriteSourceSize</key><string>{40,40}</string>
    </dict></dict><key>metadata</key><dict><key>textureFileName</key><string>art/Sheet.PNG</string></dict></dict></plist>";
const PACKER_ARRAY: &str = r#"{"frames":[{"filename":"one","frame":{"x":4,"y":2,"w":30,"h":18},"rotated":true,
    "spriteSourceSize":{"x":2,"y":6,"w":30,"h":18},"sourceSize":{"w":40,"h":40}}],"meta":{"image":"sheet.png"}}"#;

#[test]
fn a_turned_and_trimmed_frame_is_put_back_as_it_was() {
    let sprite = pattern(10, 30, 18);
    let mut sheet = RgbImage::new(64, 64);
    imageops::replace(&mut sheet, &imageops::rotate90(&sprite), 4, 2);
    for (name, description) in [("other.plist", COCOS_3), ("other.json", PACKER_ARRAY)] {
        let sandbox = Sandbox::new();
        sheet.save(sandbox.file("sheet.png")).unwrap();
        sandbox.write(name, description);
        sandbox.write(
            "particles.plist",
            "<plist><dict><key>angle</key><real>9</real></dict></plist>",
        );
        let faces = scan(&sandbox.source).faces();
        let [face] = faces.as_slice() else {
            panic!("{faces:?}")
        };
        assert_eq!((face.pixmap().width(), face.pixmap().height()), (40, 40));
        for (x, y, colour) in sprite.enumerate_pixels() {
            let shown = face.pixmap().pixel(x + 2, y + 6).unwrap();
            assert_eq!(
                [shown.red(), shown.green(), shown.blue()],
                colour.0,
                "{name}"
            );
        }
    }
}

fn sheet_without_gutters() -> Found {
    scan(&case("sheet-without-gutters"))
}

#[test]
fn a_sheet_whose_grid_is_not_found_is_left_out_with_a_reason() {
    assert_eq!(
        left_out(&sheet_without_gutters()),
        [("faces.png", SkipReason::UncutSheet)]
    );
}

#[test]
fn such_a_sheet_can_be_cut_by_hand() {
    let mut found = sheet_without_gutters();
    found.cut(Grid { cols: 9, rows: 4 });
    assert_eq!(kept(&found).len(), 36);
}

#[test]
fn such_a_sheet_is_not_kept_among_other_pictures() {
    let sandbox = Sandbox::new();
    std::fs::copy(
        case("sheet-without-gutters/faces.png"),
        sandbox.file("faces.png"),
    )
    .unwrap();
    pattern(1, 64, 64).save(sandbox.file("icon.png")).unwrap();
    assert_eq!(
        left_out(&scan(&sandbox.source)),
        [("faces.png", SkipReason::UncutSheet)]
    );
}

#[test]
fn a_lone_picture_is_said_to_be_kept_whole() {
    let sandbox = Sandbox::new();
    super::animal(0, 200).save(sandbox.file("cat.png")).unwrap();
    assert_eq!(scan(&sandbox.source).uncut_picture(), Some("cat.png"));
}
