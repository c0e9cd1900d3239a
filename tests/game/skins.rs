//! Skins and shapes that players bring.

use crate::player::{Player, system};
use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use lianliankan::app::{Launch, Message};
use lianliankan::platform::skins::{self, Face, ImportError, MAX_FILE_BYTES, Skin};
use lianliankan::platform::{ReadError, own_shapes, skins::SkipReason, svg};
use lianliankan::rules::Kind;
use lianliankan::screens::{push, settings::SettingsScreen};
use lianliankan::store::{Folders, Report, StoreError};
use std::{collections::HashSet, fs, path::PathBuf};

fn setting() -> (tempfile::TempDir, Folders, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let (folders, source) =
        (Folders::within(&home.path().join("data")), home.path().join("假期 photos"));
    fs::create_dir(&source).unwrap();
    (home, folders, source)
}

fn player_in(folders: &Folders) -> Player {
    Player::launch(Default::default(), folders.clone(), system(), Launch::Resume)
}

fn flat(red: u8, green: u8) -> RgbImage {
    RgbImage::from_pixel(24, 16, Rgb([red, green, 90]))
}

fn wav() -> Vec<u8> {
    let header = b"RIFF\x34\x08\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\0\x08\0\0";
    header.iter().copied().chain((0..=255).cycle().take(0x800)).collect()
}

#[test]
fn built_in_skins_have_distinct_faces_and_the_default_fills_in() {
    let counts = skins::BUILT_IN.map(|id| {
        let skin = Skin::built_in(id).unwrap();
        let pixels = (0..64).map(|nth| match skin.face(Kind::nth(nth)) {
            Face::Drawing(bytes) => {
                svg::rgba(&svg::render(str::from_utf8(bytes).unwrap(), 24, 24, f32::min).unwrap())
            }
            Face::Picture(_) => unreachable!(),
        });
        let pixels: HashSet<Vec<u8>> = pixels.collect();
        let is_grey = |face: &Vec<u8>| {
            face.chunks(4).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
        };
        assert_eq!((pixels.len(), pixels.iter().all(is_grey)), (64, id == "contrast"), "{id}");
        skin.face_count()
    });
    assert_eq!(counts, [64, 48, 42, 64]);
}

#[test]
fn a_folder_becomes_a_skin_without_its_bad_pictures() {
    let (_home, folders, source) = setting();
    for (name, picture) in [
        ("a.PNG", flat(0, 0)),
        ("b.jpg", flat(100, 0)),
        ("c.webp", flat(200, 0)),
        ("same.jpeg", flat(0, 0)),
    ] {
        picture.save(source.join(name)).unwrap();
    }
    fs::write(
        source.join("d.svg"),
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>"#,
    )
    .unwrap();
    fs::write(source.join("notes.txt"), "not a picture").unwrap();
    fs::write(source.join("torn.png"), &fs::read(source.join("a.PNG")).unwrap()[..40]).unwrap();
    fs::File::create(source.join("heavy.png")).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    let mut vast = fs::read(source.join("b.jpg")).unwrap();
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].fill(0x30);
    fs::write(source.join("vast.jpg"), vast).unwrap();

    image::RgbaImage::new(4, 4).save(source.join("clear.png")).unwrap();

    let added = skins::import(&folders, &source).unwrap();
    let skipped: Vec<_> =
        added.skipped.iter().map(|skipped| (skipped.file.as_str(), skipped.reason)).collect();
    use SkipReason::*;
    assert_eq!(
        skipped,
        [
            ("clear.png", Blank),
            ("heavy.png", TooManyBytes),
            ("same.jpeg", Repeated),
            ("torn.png", Broken),
            ("vast.jpg", TooManyPixels)
        ]
    );
    fs::remove_dir_all(source).unwrap();
    assert_eq!(skins::list(&folders)[0].title, "假期 photos");
    assert_eq!(skins::load(&folders, &added.skin.id).unwrap().skin.face_count(), 4);
}

#[test]
fn a_drawing_or_a_sound_that_would_crash_its_decoder_is_skipped_by_name() {
    let (_home, folders, source) = setting();
    let nested = |depth: usize, inside: &str| {
        let (open, close) = ("<g opacity='.999'>".repeat(depth), "</g>".repeat(depth));
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{open}{inside}{close}</svg>"
        )
    };
    let circle = "<circle r='8'/>";
    let vast = "<pattern id='p' width='4000' height='4000' patternUnits='userSpaceOnUse'>\
        <circle r='8'/></pattern><rect width='9' height='9' fill='url(#p)'/>";
    fs::write(source.join("deep.svg"), nested(200_000, circle)).unwrap();
    fs::write(source.join("fine.svg"), nested(250, circle)).unwrap();
    fs::write(source.join("vast.svg"), nested(0, vast)).unwrap();
    let mut no_rate = wav();
    no_rate[24..28].fill(0);
    fs::write(source.join("odd.wav"), no_rate).unwrap();
    fs::write(source.join("skin.toml"), "music = 'odd.wav'").unwrap();
    let loaded = skins::import(&folders, &source).unwrap();
    let skipped: Vec<_> = loaded.skipped.iter().map(|skipped| skipped.file.as_str()).collect();
    assert_eq!((loaded.skin.face_count(), skipped), (1, vec!["deep.svg", "odd.wav", "vast.svg"]));
}

#[test]
fn the_notice_of_skipped_files_names_the_skin() {
    let (_home, folders, _) = setting();
    let home = folders.skins().join("Holiday");
    fs::create_dir_all(&home).unwrap();
    flat(0, 0).save(home.join("a.png")).unwrap();
    fs::write(home.join("b.png"), "broken").unwrap();
    let mut player = player_in(&folders);
    player.send(push(SettingsScreen::open));
    player.set(|settings| settings.skin = "own/Holiday".into());
    assert!(player.dialog().unwrap().starts_with("Left out of “Holiday”"));
}

#[test]
fn a_photo_is_turned_upright() {
    let (_home, folders, source) = setting();
    let white_on_the_left =
        RgbImage::from_fn(32, 32, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
    let mut encoder = JpegEncoder::new(fs::File::create(source.join("photo.jpg")).unwrap());
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    encoder.encode_image(&white_on_the_left).unwrap();
    let Face::Picture(face) = skins::import(&folders, &source).unwrap().skin.face(Kind::nth(0))
    else {
        panic!("not a picture")
    };
    assert!(face.get_pixel(200, 20)[0] > 200 && face.get_pixel(20, 200)[0] < 50);
}

#[test]
fn a_skin_takes_at_most_64_pictures_and_at_least_one() {
    let (_home, folders, source) = setting();
    assert_eq!(skins::import(&folders, &source), Err(ImportError::NoPictures(Vec::new())));
    (0..65).for_each(|nth| {
        flat(nth / 9 * 30, nth % 9 * 30).save(source.join(format!("{nth:02}.png"))).unwrap()
    });
    let added = skins::import(&folders, &source).unwrap();
    assert_eq!((added.skin.face_count(), added.skipped[0].reason), (64, SkipReason::TooMany));
}

#[test]
fn a_manifest_names_the_skin_and_its_sounds_but_no_file_outside_it() {
    let (home, folders, source) = setting();
    flat(0, 0).save(source.join("a.png")).unwrap();
    [source.join("pop.wav"), home.path().join("outside.wav")]
        .iter()
        .for_each(|path| fs::write(path, wav()).unwrap());
    let manifest = "name = \"../Mine\"\nmusic = \"pop.wav\"\n[sounds]\nclear = \"pop.wav\"\nwin = \"../outside.wav\"\nloss = \"a.png\"";
    fs::write(source.join("skin.toml"), manifest).unwrap();
    let added = skins::import(&folders, &source).unwrap();
    let recordings = skins::load(&folders, &added.skin.id).unwrap().skin.recordings;
    assert_eq!(
        (
            recordings.cues.keys().collect::<Vec<_>>(),
            recordings.music.is_some(),
            added.skipped.len()
        ),
        (vec![&"clear".into()], true, 2)
    );
    assert_eq!(skins::list(&folders)[0].title, "../Mine");
    assert_eq!(skins::load(&folders, "own/../../假期 photos"), None);
}

#[test]
fn a_missing_skin_falls_back_to_the_default_and_stays_chosen() {
    let mut player = Player::new();
    player.set(|settings| settings.skin = "mahjong".into());
    player.set(|settings| settings.skin = "own/gone".into());
    assert_eq!(
        (
            player.app.shared().skins.current().clone(),
            player.saved().settings.skin.as_str(),
            player.toast().is_some()
        ),
        (Skin::default(), "own/gone", true)
    );
}

#[test]
fn choosing_another_skin_drops_the_word_of_a_missing_one_but_no_warning() {
    let mut player = Player::new();
    player.send(push(SettingsScreen::open));
    player.set(|settings| settings.skin = "own/gone".into());
    player.set(|settings| settings.skin = "food".into());
    assert!(player.toast().is_none());
    player.update(Message::Store(Report::Error(StoreError::CannotSave { reason: "full".into() })));
    player.set(|settings| (settings.skin, settings.volume) = ("mahjong".into(), 5));
    assert!(player.toast().is_some());
}

#[test]
fn shape_files_in_the_data_folder_can_be_played() {
    let (_home, folders, _) = setting();
    fs::create_dir_all(folders.shapes()).unwrap();
    fs::write(folders.shapes().join("boat.csv"), "My boat,,,\r\n,?,?,\r\n?,?,?,?\r\n").unwrap();
    fs::write(folders.shapes().join("bad.txt"), "??\n???\n??").unwrap();
    fs::write(folders.shapes().join("Desktop.ini"), "[.ShellClassInfo]").unwrap();
    let (shapes, unreadable) = own_shapes(&folders);
    assert_eq!(shapes[0].title.as_deref(), Some("My boat"));
    assert!(matches!(&unreadable[..], [ReadError::Text { file, .. }] if file == "bad.txt"));
    let mut player = player_in(&folders);
    player.set(|settings| settings.shape = Some("own/boat.csv".into()));
    player.start_free();
    assert_eq!(player.board().pairs_left(), 3);
}

#[test]
fn shapes_past_the_limit_are_counted() {
    let (_home, folders, _) = setting();
    fs::create_dir_all(folders.shapes()).unwrap();
    (0..203).for_each(|nth| fs::write(folders.shapes().join(nth.to_string()), "??").unwrap());
    let (shapes, unreadable) = own_shapes(&folders);
    assert_eq!(
        (shapes.len(), unreadable),
        (200, vec![ReadError::TooManyShapes { left_out: 3, limit: 200 }])
    );
}

#[test]
fn opening_straight_on_free_play_waits_for_the_players_own_shape() {
    let (_home, folders, _) = setting();
    fs::create_dir_all(folders.shapes()).unwrap();
    fs::write(folders.shapes().join("bar.txt"), "????").unwrap();
    let mut player = player_in(&folders);
    player.set(|settings| settings.shape = Some("own/bar.txt".into()));
    let player = Player::launch(player.disk, folders, system(), Launch::FreePlay);
    assert_eq!(player.board().pairs_left(), 2);
}
