//! Which pictures of a folder are kept, and why the others are left out.

use super::{Sandbox, case, drawing, gzipped, kept, left_out, pattern, scan};
use image::RgbaImage;
use lianliankan::platform::skins::SkipReason;
use std::fs::{self, File};

/// Saves a good picture in each format, and a file that is no picture.
fn save_good_pictures(sandbox: &Sandbox) {
    for (number, name) in (0..).zip(["10.PNG", "2.jpg", "c.webp", "e.bmp"]) {
        pattern(number, 48, 48).save(sandbox.file(name)).unwrap();
    }
    sandbox.write("d.svg", drawing("<circle r='60'/>"));
    let letter = drawing("<text y='80' font-size='90' font-family='Gone'>F</text>");
    sandbox.write("f.svgz", gzipped(&letter));
    sandbox.write("notes.txt", "not a picture");
}

/// Saves a picture with each fault. Some are made from the good ones.
fn save_bad_pictures(sandbox: &Sandbox) {
    const MOST_BYTES: u64 = 40 << 20;
    const JPEG_FRAME_MARKER: [u8; 2] = [0xff, 0xc0];
    pattern(0, 48, 48).save(sandbox.file("same.jpeg")).unwrap();
    RgbaImage::new(4, 4)
        .save(sandbox.file("clear.png"))
        .unwrap();

    let png = fs::read(sandbox.file("10.PNG")).unwrap();
    sandbox.write("torn.png", &png[..40]);

    let heavy = File::create(sandbox.file("heavy.png")).unwrap();
    heavy.set_len(MOST_BYTES + 1).unwrap();

    let mut jpeg = fs::read(sandbox.file("2.jpg")).unwrap();
    let frame = jpeg
        .windows(2)
        .position(|bytes| bytes == JPEG_FRAME_MARKER)
        .unwrap();
    let height_and_width = &mut jpeg[frame + 5..frame + 9];
    height_and_width.fill(0x30);
    sandbox.write("vast.jpg", jpeg);
}

fn with_good_and_bad_pictures() -> Sandbox {
    let sandbox = Sandbox::new();
    save_good_pictures(&sandbox);
    save_bad_pictures(&sandbox);
    sandbox
}

#[test]
fn good_pictures_of_every_format_are_kept_in_natural_order() {
    let sandbox = with_good_and_bad_pictures();
    let found = scan(&sandbox.source);
    assert_eq!(
        kept(&found),
        ["2.jpg", "10.PNG", "c.webp", "d.svg", "e.bmp", "f.svgz"]
    );
}

#[test]
fn each_bad_picture_is_left_out_with_its_reason() {
    let sandbox = with_good_and_bad_pictures();
    let expected = [
        ("clear.png", SkipReason::Blank),
        ("heavy.png", SkipReason::TooManyBytes),
        ("same.jpeg", SkipReason::Repeats("10.PNG".into())),
        ("torn.png", SkipReason::Broken),
        ("vast.jpg", SkipReason::TooManyPixels),
    ];
    assert_eq!(left_out(&scan(&sandbox.source)), expected);
}

#[test]
fn a_folder_becomes_a_skin_that_outlives_it() {
    let sandbox = with_good_and_bad_pictures();
    let id = sandbox.library().add(&scan(&sandbox.source)).unwrap();
    fs::remove_dir_all(&sandbox.source).unwrap();
    assert_eq!(sandbox.library().list()[0].title, "假期 photos");
    assert_eq!(sandbox.load(&id).face_count(), 6);
}

#[test]
fn gifs_are_kept() {
    assert_eq!(kept(&scan(&case("gif"))), ["1.gif", "2.gif", "3.gif"]);
}

#[test]
fn a_costly_picture_is_either_drawn_or_complained_of() {
    let candidates = scan(&case("costly")).candidates;
    assert_eq!(candidates.len(), 2);
    // Which of the two it is depends on the speed of the computer.
    for candidate in candidates {
        let is_drawn = candidate.face.is_some();
        assert!(
            is_drawn || candidate.complaint().is_some(),
            "{}",
            candidate.name
        );
    }
}

/// Three tiles, among the other pictures of the game that they come from.
fn with_another_games_pictures() -> Sandbox {
    let sandbox = Sandbox::new();
    let pictures = [
        ("1.png", 48, 48),
        ("2.png", 48, 48),
        ("3.png", 48, 48),
        ("1_sel.png", 48, 48),
        ("btn_ok.png", 40, 40),
        ("level3.png", 640, 480),
        ("start.png", 120, 36),
    ];
    for (number, (name, width, height)) in (0..).zip(pictures) {
        pattern(number, width, height)
            .save(sandbox.file(name))
            .unwrap();
    }
    sandbox
}

#[test]
fn what_another_game_keeps_beside_its_tiles_starts_unticked() {
    let sandbox = with_another_games_pictures();
    let expected = [
        ("1_sel.png", SkipReason::VariantOf("1.png".into())),
        ("btn_ok.png", SkipReason::Button),
        ("level3.png", SkipReason::Background),
        ("start.png", SkipReason::Button),
    ];
    assert_eq!(left_out(&scan(&sandbox.source)), expected);
}

#[test]
fn the_player_can_untick_a_tile_and_tick_a_button() {
    let sandbox = with_another_games_pictures();
    let mut found = scan(&sandbox.source);
    found.toggle(0);
    found.toggle(6);
    assert_eq!(kept(&found), ["2.png", "3.png", "start.png"]);
}

#[test]
fn a_skin_takes_at_most_64_pictures() {
    let sandbox = Sandbox::new();
    for number in 0..65 {
        let path = sandbox.file(&format!("{number}.png"));
        pattern(number, 24, 24).save(path).unwrap();
    }
    let mut found = scan(&sandbox.source);
    found.toggle(64);
    assert_eq!(left_out(&found), [("64.png", SkipReason::TooMany)]);
}
