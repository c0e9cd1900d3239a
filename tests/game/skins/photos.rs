//! A family's photos as a skin.

use super::{Sandbox, kept, left_out, pattern, scan};
use crate::player::Player;
use iced::Point;
use image::{ImageFormat, Rgb, RgbImage};
use lianliankan::platform::skins::{Face, SkipReason};
use lianliankan::rules::Kind;
use lianliankan::screens::add_skin::Message;
use lianliankan::widgets::Input;

fn with_photos(count: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    for number in 0..count {
        pattern(16 + number * 2, 640, 360)
            .save(sandbox.file(&format!("{number}.png")))
            .unwrap();
    }
    sandbox
}

fn adding(sandbox: &Sandbox) -> Player {
    let mut player = sandbox.player();
    player.update(Input::Dropped(sandbox.source.clone()));
    player
}

#[test]
fn no_photo_is_taken_for_a_button_or_a_background() {
    let sandbox = with_photos(4);
    pattern(100, 360, 640)
        .save(sandbox.file("portrait.png"))
        .unwrap();
    pattern(200, 150, 260)
        .save(sandbox.file("small portrait.png"))
        .unwrap();
    pattern(300, 2000, 1500)
        .save(sandbox.file("welcome back.png"))
        .unwrap();
    assert_eq!(left_out(&scan(&sandbox.source)), []);
}

#[test]
fn a_jfif_is_read_and_a_format_that_cannot_be_is_named() {
    let sandbox = with_photos(2);
    pattern(100, 64, 64)
        .save_with_format(sandbox.file("web.JFIF"), ImageFormat::Jpeg)
        .unwrap();
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    sandbox.write("IMG_1.HEIC", heic);
    sandbox.write("IMG_2.jpg", heic);
    sandbox.write("scan.tiff", b"II*\0\x08\0\0\0");
    let found = scan(&sandbox.source);
    assert!(kept(&found).contains(&"web.JFIF"));
    let named = |format: &str| SkipReason::Unsupported(format.into());
    assert_eq!(
        left_out(&found),
        [
            ("IMG_1.HEIC", named("HEIC")),
            ("IMG_2.jpg", named("HEIC")),
            ("scan.tiff", named("TIFF"))
        ]
    );
}

#[test]
fn the_square_that_is_dragged_over_a_photo_is_what_its_tile_shows() {
    let sandbox = with_photos(2);
    let green_at_the_left = |x, _| {
        if x < 300 {
            Rgb([0, 200, 0])
        } else {
            Rgb([90, 0, 90])
        }
    };
    RgbImage::from_fn(900, 300, green_at_the_left)
        .save(sandbox.file("0.png"))
        .unwrap();
    let mut player = adding(&sandbox);
    player.choose("crop-0");
    player.send(Message::PointAt(Point::new(250.0, 80.0)));
    player.send(Message::Drag(true));
    player.send(Message::PointAt(Point::new(10.0, 80.0)));
    player.send(Message::Drag(false));
    player.send(Message::PointAt(Point::new(500.0, 80.0)));
    player.choose("ok");
    player.choose("add-skin-add");
    let Some(Face::Picture(face)) = player.app.env().skins.current().face(Kind::nth(0)) else {
        panic!("no picture")
    };
    assert_eq!(face.pixmap().pixel(80, 80).unwrap().green(), 200);
}

fn kinds_dealt(player: &mut Player) -> Vec<usize> {
    player.start_free();
    let counts = player.board().kind_counts();
    (0..counts.len()).filter(|&kind| counts[kind] > 0).collect()
}

#[test]
fn with_only_my_pictures_free_play_deals_no_other() {
    let sandbox = with_photos(5);
    let mut player = adding(&sandbox);
    player.choose("settings-only-my-pictures");
    player.choose("add-skin-add");
    assert_eq!(kinds_dealt(&mut player), [0, 1, 2, 3, 4]);
    player.set(|settings| settings.only_my_pictures = false);
    assert_eq!(kinds_dealt(&mut player).len(), 21);
}
