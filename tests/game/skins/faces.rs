//! What the faces of a skin look like, and that no two look alike.

use super::{KIND_COUNT, Sandbox, animal, built_in_face, case, kept, left_out, scan};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use lianliankan::platform::pixels;
use lianliankan::platform::skins::{BUILT_IN, Skin, SkipReason};
use lianliankan::rules::Kind;
use std::collections::HashSet;
use std::fs::File;

/// The different small pictures that a built-in skin has for its kinds.
fn distinct_faces(id: &str) -> HashSet<RgbaImage> {
    let skin = Skin::built_in(id).unwrap();
    (0..KIND_COUNT)
        .map(|index| built_in_face(&skin, index, 24))
        .collect()
}

fn is_grey(face: &RgbaImage) -> bool {
    face.pixels()
        .all(|&Rgba([red, green, blue, _])| red == green && green == blue)
}

#[test]
fn each_built_in_skin_has_a_distinct_face_for_every_kind() {
    for id in BUILT_IN {
        assert_eq!(distinct_faces(id).len(), KIND_COUNT, "{id}");
    }
}

#[test]
fn each_built_in_skin_has_at_least_42_faces_of_its_own() {
    for id in BUILT_IN {
        assert!(Skin::built_in(id).unwrap().face_count() >= 42, "{id}");
    }
}

#[test]
fn only_the_contrast_skin_has_no_colour() {
    for id in BUILT_IN {
        let is_all_grey = distinct_faces(id).iter().all(is_grey);
        assert_eq!(is_all_grey, id == "contrast", "{id}");
    }
}

#[test]
fn a_white_picture_is_put_on_a_dark_plate() {
    let faces = scan(&case("white")).faces();
    assert_eq!(faces.len(), 3);
    for face in faces {
        let middle = face.pixmap().pixel(128, 140).unwrap();
        let edge = face.pixmap().pixel(128, 12).unwrap();
        assert!(middle.green() > 240);
        assert!(edge.green() < 90);
    }
}

#[test]
fn a_photo_is_turned_upright() {
    /// Exif data whose only entry asks for a quarter turn clockwise.
    const QUARTER_TURN: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let sandbox = Sandbox::new();
    let white_on_the_left = RgbImage::from_fn(400, 320, |x, _| {
        let shade = if x < 200 { 255 } else { 0 };
        Rgb([shade; 3])
    });
    let mut encoder = JpegEncoder::new(File::create(sandbox.file("photo.jpg")).unwrap());
    encoder.set_exif_metadata(QUARTER_TURN.to_vec()).unwrap();
    encoder.encode_image(&white_on_the_left).unwrap();

    let faces = scan(&sandbox.source).faces();
    let top_right = faces[0].pixmap().pixel(250, 20).unwrap();
    let bottom_left = faces[0].pixmap().pixel(20, 250).unwrap();
    assert!(top_right.red() > 200);
    assert!(bottom_left.red() < 50);
}

#[test]
fn pictures_that_look_like_an_earlier_one_are_left_out() {
    let found = scan(&case("lookalike"));
    let repeat = SkipReason::Repeats("a.png".into());
    assert_eq!(
        left_out(&found),
        [("a_hover.png", repeat.clone()), ("a_large.png", repeat)]
    );
}

#[test]
fn ticking_a_lookalike_unticks_the_picture_that_it_looks_like() {
    let mut found = scan(&case("lookalike"));
    found.toggle(2);
    assert_eq!(kept(&found), ["a_large.png"]);
}

const ORANGE: Rgba<u8> = Rgba([200, 100, 0, 255]);

/// Saves an orange disc. The pixels round it are transparent, and hide a shade of grey.
fn save_disc(sandbox: &Sandbox, name: &str, hidden: u8) {
    let disc = RgbaImage::from_fn(600, 600, |x, y| {
        let is_inside = x.abs_diff(300).pow(2) + y.abs_diff(300).pow(2) < 250 * 250;
        if is_inside {
            ORANGE
        } else {
            Rgba([hidden, hidden, hidden, 0])
        }
    });
    disc.save(sandbox.file(name)).unwrap();
}

#[test]
fn what_is_hidden_under_transparent_pixels_makes_no_other_picture() {
    let sandbox = Sandbox::new();
    save_disc(&sandbox, "a.png", 0);
    save_disc(&sandbox, "b.png", 255);
    assert_eq!(kept(&scan(&sandbox.source)), ["a.png"]);
}

#[test]
fn what_is_hidden_under_transparent_pixels_makes_no_fringe() {
    let sandbox = Sandbox::new();
    save_disc(&sandbox, "a.png", 0);
    let faces = scan(&sandbox.source).faces();
    let small = pixels::fitted(faces[0].pixmap(), 30, 30).unwrap();
    let visible: Vec<_> = small
        .pixels()
        .iter()
        .filter(|pixel| pixel.alpha() > 60)
        .collect();
    assert!(!visible.is_empty());
    for pixel in visible {
        assert!(
            pixel.demultiply().red().abs_diff(ORANGE[0]) < 16,
            "{pixel:?}"
        );
    }
}

#[test]
fn a_short_skin_is_not_filled_with_a_picture_that_it_has() {
    let sandbox = Sandbox::new();
    save_disc(&sandbox, "a.png", 0);
    // The frog is the first of the pictures that fill a short skin. This one has a margin of its own.
    let mut frog = RgbaImage::new(90, 90);
    imageops::overlay(&mut frog, &animal(0, 64), 13, 13);
    frog.save(sandbox.file("frog.png")).unwrap();
    let found = scan(&sandbox.source);
    assert_eq!(kept(&found), ["a.png", "frog.png"]);

    let skin = sandbox.add_and_load(&found);
    let animals = Skin::built_in("animals").unwrap();
    let built_in_frog = animals.face(Kind::nth(0)).unwrap();
    for index in 0..KIND_COUNT {
        let face = skin.face(Kind::nth(index)).unwrap();
        assert!(face != built_in_frog, "kind {index}");
    }
}
