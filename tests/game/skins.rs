//! Skins that players bring: what is found in them, and adding, loading and removing them.

use crate::player::{Player, library, system};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use lianliankan::app::Launch;

use lianliankan::platform::skins::{
    self, Face, Found, Grid, Progress, Skin, SkinError, SkipReason,
};
use lianliankan::platform::{pixels, svg};
use lianliankan::rules::Kind;
use lianliankan::screens::push;
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::screens::shared::System;

use lianliankan::solver::Cancel;
use lianliankan::store::Folders;

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn setting() -> (tempfile::TempDir, Folders, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let (folders, source) = (
        Folders::within(&home.path().join("data")),
        home.path().join("假期 photos"),
    );
    fs::create_dir(&source).unwrap();
    (home, folders, source)
}

pub fn player_in(folders: &Folders) -> Player {
    let system = System {
        skins: library(folders),
        ..system()
    };
    Player::launch(Default::default(), folders.clone(), system, Launch::Resume)
}

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases/skins")
        .join(name)
}

fn try_scan(path: &Path) -> Result<Found, SkinError> {
    skins::scan(
        path,
        &system().skins.program,
        &Progress::default(),
        &Cancel::default(),
    )
}

fn scan(path: &Path) -> Found {
    try_scan(path).unwrap()
}

fn kept(found: &Found) -> Vec<&str> {
    found
        .candidates
        .iter()
        .filter(|it| it.is_kept())
        .map(|it| it.name.as_str())
        .collect()
}

fn left_out(found: &Found) -> Vec<(&str, SkipReason)> {
    found
        .candidates
        .iter()
        .filter_map(|it| Some((it.name.as_str(), it.reason.clone()?)))
        .collect()
}

fn load(folders: &Folders, id: &str) -> Skin {
    library(folders).load(id, &Cancel::default()).unwrap().skin
}

/// One of 512 pictures that look nothing like each other.
fn pattern(nth: u32, width: u32, height: u32) -> RgbImage {
    let is_lit = |x: u32, y: u32| (nth + 1) >> (x * 3 / width + y * 3 / height * 3) & 1 == 1;
    RgbImage::from_fn(width, height, |x, y| {
        Rgb(if is_lit(x, y) {
            [220, 40, 40]
        } else {
            [20, 60, 160]
        })
    })
}

fn animal(nth: usize, side: u32) -> RgbaImage {
    let skin = Skin::built_in("animals").unwrap();
    let Some(Face::Drawing(source)) = skin.face(Kind::nth(nth)) else {
        panic!("not a drawing")
    };
    let pixmap = svg::render(str::from_utf8(source).unwrap(), side, side, f32::min).unwrap();
    RgbaImage::from_vec(side, side, svg::rgba(&pixmap)).unwrap()
}

fn drawing(inside: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'>{inside}</svg>")
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn wav() -> Vec<u8> {
    let header = b"RIFF\x34\x08\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\0\x08\0\0";
    header
        .iter()
        .copied()
        .chain((0..=255).cycle().take(0x800))
        .collect()
}

#[test]
fn built_in_skins_have_distinct_faces_and_the_default_fills_in() {
    for id in skins::BUILT_IN {
        let skin = Skin::built_in(id).unwrap();
        let pixels = (0..64).map(|nth| match skin.face(Kind::nth(nth)) {
            Some(Face::Drawing(bytes)) => {
                svg::rgba(&svg::render(str::from_utf8(bytes).unwrap(), 24, 24, f32::min).unwrap())
            }
            _ => unreachable!(),
        });
        let pixels: HashSet<Vec<u8>> = pixels.collect();
        let is_grey = |face: &Vec<u8>| {
            face.chunks(4)
                .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
        };
        assert_eq!(
            (pixels.len(), pixels.iter().all(is_grey)),
            (64, id == "contrast"),
            "{id}"
        );
        assert!(skin.face_count() >= 42);
    }
}

#[test]
fn the_skins_that_1_0_0_mangled_come_out_right() {
    assert_eq!(kept(&scan(&case("gif"))), ["1.gif", "2.gif", "3.gif"]);
    let sheet = scan(&case("sheet"));
    assert_eq!(
        (kept(&sheet).len(), sheet.sheet.unwrap().grid),
        (20, Grid { cols: 20, rows: 1 })
    );
    let (lookalike, a) = (scan(&case("lookalike")), || "a.png".to_owned());
    assert_eq!(
        left_out(&lookalike),
        [
            ("a_hover.png", SkipReason::Repeats(a())),
            ("a_large.png", SkipReason::Repeats(a()))
        ]
    );
    let white = scan(&case("white")).faces();
    let shade = |face: &skins::Bitmap, x, y| face.pixmap().pixel(x, y).unwrap().green();
    assert!(
        white.len() == 3
            && white
                .iter()
                .all(|face| shade(face, 128, 140) > 240 && shade(face, 128, 12) < 90)
    );
    let costly = scan(&case("costly")).candidates;
    assert!(
        costly.len() == 2
            && costly
                .iter()
                .all(|it| it.face.is_some() || it.complaint().is_some())
    );
}

#[test]
fn a_folder_becomes_a_skin_without_its_bad_pictures() {
    let (_home, folders, source) = setting();
    for (name, nth) in [
        ("10.PNG", 0),
        ("2.jpg", 1),
        ("c.webp", 2),
        ("e.bmp", 3),
        ("same.jpeg", 0),
    ] {
        pattern(nth, 48, 48).save(source.join(name)).unwrap();
    }
    fs::write(source.join("d.svg"), drawing("<circle r='60'/>")).unwrap();
    fs::write(
        source.join("f.svgz"),
        gzipped(&drawing(
            "<text y='80' font-size='90' font-family='Gone'>F</text>",
        )),
    )
    .unwrap();
    fs::write(source.join("notes.txt"), "not a picture").unwrap();
    fs::write(
        source.join("torn.png"),
        &fs::read(source.join("10.PNG")).unwrap()[..40],
    )
    .unwrap();
    fs::File::create(source.join("heavy.png"))
        .unwrap()
        .set_len((40 << 20) + 1)
        .unwrap();
    let mut vast = fs::read(source.join("2.jpg")).unwrap();
    let frame = vast
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    vast[frame + 5..frame + 9].fill(0x30);
    fs::write(source.join("vast.jpg"), vast).unwrap();
    RgbaImage::new(4, 4).save(source.join("clear.png")).unwrap();

    let found = scan(&source);
    use SkipReason::*;
    assert_eq!(
        kept(&found),
        ["2.jpg", "10.PNG", "c.webp", "d.svg", "e.bmp", "f.svgz"]
    );
    assert_eq!(
        left_out(&found),
        [
            ("clear.png", Blank),
            ("heavy.png", TooManyBytes),
            ("same.jpeg", Repeats("10.PNG".into())),
            ("torn.png", Broken),
            ("vast.jpg", TooManyPixels)
        ]
    );
    let id = library(&folders).add(&found).unwrap();
    fs::remove_dir_all(source).unwrap();
    assert_eq!(
        (
            library(&folders).list()[0].title.as_str(),
            load(&folders, &id).face_count()
        ),
        ("假期 photos", 6)
    );
}

#[test]
fn what_another_game_keeps_beside_its_tiles_starts_unticked() {
    let (_home, _, source) = setting();
    let clutter = [
        ("1_sel", 48, 48),
        ("btn_ok", 40, 40),
        ("level3", 640, 480),
        ("start", 120, 36),
    ];
    for (nth, (name, width, height)) in (0..).zip(
        [("1", 48, 48), ("2", 48, 48), ("3", 48, 48)]
            .into_iter()
            .chain(clutter),
    ) {
        pattern(nth, width, height)
            .save(source.join(name).with_extension("png"))
            .unwrap();
    }
    use SkipReason::*;
    let mut found = scan(&source);
    assert_eq!(
        left_out(&found),
        [
            ("1_sel.png", VariantOf("1.png".into())),
            ("btn_ok.png", Button),
            ("level3.png", Background),
            ("start.png", Button)
        ]
    );
    [0, 6].into_iter().for_each(|index| found.toggle(index));
    assert_eq!(kept(&found), ["2.png", "3.png", "start.png"]);
}

#[test]
fn two_kinds_never_look_alike() {
    let mut found = scan(&case("lookalike"));
    found.toggle(2);
    assert_eq!(kept(&found), ["a_large.png"]);

    // What is hidden under transparent pixels counts for nothing, and makes no fringe.
    let (_home, folders, source) = setting();
    for (name, hidden) in [("a.png", 0), ("b.png", 255)] {
        let is_disc = |x: u32, y: u32| x.abs_diff(300).pow(2) + y.abs_diff(300).pow(2) < 250 * 250;
        let pixel = |x, y| {
            Rgba(if is_disc(x, y) {
                [200, 100, 0, 255]
            } else {
                [hidden, hidden, hidden, 0]
            })
        };
        RgbaImage::from_fn(600, 600, pixel)
            .save(source.join(name))
            .unwrap();
    }
    // The first of the pictures that fill a short skin, with a margin of its own.
    let mut frog = RgbaImage::new(90, 90);
    image::imageops::overlay(&mut frog, &animal(0, 64), 13, 13);
    frog.save(source.join("frog.png")).unwrap();
    let found = scan(&source);
    assert_eq!(kept(&found), ["a.png", "frog.png"]);
    let small = pixels::fitted(found.faces()[0].pixmap(), 30, 30).unwrap();
    assert!(
        small
            .pixels()
            .iter()
            .filter(|pixel| pixel.alpha() > 60)
            .all(|pixel| pixel.demultiply().red().abs_diff(200) < 16)
    );
    let (skin, animals) = (
        load(&folders, &library(&folders).add(&found).unwrap()),
        Skin::built_in("animals").unwrap(),
    );
    assert!(
        (0..64)
            .map(|nth| skin.face(Kind::nth(nth)).unwrap())
            .all(|face| Some(face) != animals.face(Kind::nth(0)))
    );
}

#[test]
fn the_grid_of_a_sheet_is_guessed_and_can_be_corrected() {
    let (_home, _, source) = setting();
    let file = source.join("sheet.png");
    // The size of a cell, the gap and the margin round cells, the background, and whether there are tiles.
    for (cols, rows, (width, height), gap, margin, background, has_bodies) in [
        (8, 4, (40, 40), 0, 0, [0; 4], false),
        (21, 1, (36, 36), 0, 0, [255; 4], false),
        (1, 12, (32, 32), 2, 0, [255, 0, 255, 255], false),
        (6, 5, (48, 48), 6, 40, [0; 4], false),
        (9, 4, (44, 60), 0, 0, [0; 4], true),
        (30, 2, (40, 56), 0, 0, [0; 4], true),
    ] {
        let length = |count: u32, cell: u32| count * (cell + gap) - gap + 2 * margin;
        let mut sheet =
            RgbaImage::from_pixel(length(cols, width), length(rows, height), Rgba(background));
        let body = RgbaImage::from_fn(width, height, |x, y| {
            Rgba(if x < 3 || y + 4 > height {
                [120, 90, 40, 255]
            } else {
                [250, 245, 230, 255]
            })
        });
        for nth in 0..cols * rows {
            let (x, y) = (
                i64::from(margin + nth % cols * (width + gap)),
                i64::from(margin + nth / cols * (height + gap)),
            );
            has_bodies.then(|| image::imageops::overlay(&mut sheet, &body, x, y));
            let inset = if has_bodies { 4 } else { 0 };
            image::imageops::overlay(
                &mut sheet,
                &animal(nth as usize, width - 2 * inset),
                x + i64::from(inset),
                y + i64::from(height - width) / 2,
            );
        }
        sheet.save(&file).unwrap();
        let mut found = scan(&file);
        assert_eq!(
            (
                found.sheet.as_ref().unwrap().grid,
                kept(&found).len() as u32
            ),
            (Grid { cols, rows }, cols * rows)
        );
        found.cut(Grid { cols: 1, rows: 3 });
        assert_eq!(
            kept(&found),
            ["sheet.png #1", "sheet.png #2", "sheet.png #3"]
        );
    }
    for nth in 0..64 {
        animal(nth, 96).save(&file).unwrap();
        assert_eq!(kept(&scan(&file)), ["sheet.png"], "animal {nth}");
    }
}

#[test]
fn a_strip_takes_its_transparency_from_the_mask_beside_it() {
    let (_home, _, source) = setting();
    let mut strip = RgbaImage::new(8 * 40, 40);
    (0..8).for_each(|nth| {
        image::imageops::overlay(&mut strip, &animal(nth, 34), 40 * nth as i64 + 3, 3)
    });
    let flat = |colour: fn(&Rgba<u8>) -> [u8; 3]| {
        RgbImage::from_fn(320, 40, |x, y| Rgb(colour(strip.get_pixel(x, y))))
    };
    flat(|pixel| [pixel[0], pixel[1], pixel[2]])
        .save(source.join("tiles.bmp"))
        .unwrap();
    flat(|pixel| [if pixel[3] > 127 { 0 } else { 255 }; 3])
        .save(source.join("tiles_mask.bmp"))
        .unwrap();
    for path in [source.join("tiles.bmp"), source] {
        let found = scan(&path);
        assert_eq!(
            (kept(&found).len(), left_out(&found)),
            (8, vec![("tiles_mask.bmp", SkipReason::Mask)])
        );
        assert!(
            found
                .faces()
                .iter()
                .all(|face| face.pixmap().pixels()[0].alpha() == 0)
        );
    }
}

#[test]
fn a_zip_is_read_within_limits_and_writes_nothing_by_its_own_names() {
    let (home, folders, source) = setting();
    let path = source.join("..zip");
    let pack = |files: &mut dyn Iterator<Item = (String, Vec<u8>)>| {
        let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
        for (name, bytes) in files {
            zip.start_file(
                name,
                zip::write::SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
            zip.write_all(&bytes).unwrap();
        }
        zip.finish().unwrap();
    };
    let gif = |nth: u8| fs::read(case("gif").join(format!("{nth}.gif"))).unwrap();
    let manifest = b"name = '../../x'\nmusic = 'up.wav'".to_vec();
    let files = [
        ("set/10.gif", gif(1)),
        ("../../../2.gif", gif(2)),
        ("/abs/3.gif", gif(3)),
        ("__MACOSX/._2.gif", vec![0]),
        ("skin.toml", manifest),
        ("../up.wav", wav()),
    ];
    pack(&mut files.into_iter().map(|(name, bytes)| (name.into(), bytes)));
    let found = scan(&path);
    assert_eq!(
        (kept(&found), left_out(&found)),
        (vec!["2.gif", "3.gif", "10.gif"], vec![])
    );
    assert!(
        load(&folders, &library(&folders).add(&found).unwrap())
            .recordings
            .music
            .is_some()
    );
    assert!(
        crate::files(home.path())
            .iter()
            .all(|file| *file == path || file.parent() == Some(&folders.skins().join("x")))
    );

    pack(&mut (0..4001).map(|nth| (format!("{nth}.txt"), Vec::new())));
    assert_eq!(try_scan(&path).unwrap_err(), SkinError::ZipTooLarge);
    pack(&mut (0..9).map(|nth| (format!("{nth}.png"), vec![0; 30 << 20])));
    assert_eq!(try_scan(&path).unwrap_err(), SkinError::ZipTooLarge);
}

#[test]
fn a_kde_tile_set_is_listed_by_itself_and_drawn_as_kshisen_draws_it() {
    let (_home, folders, source) = setting();
    // Each face is bounded by an invisible rectangle, and lies under a transform that means nothing.
    let face = |id: &str, inside: &str| {
        format!(
            "<g id='{id}' transform='translate(7 5)'><rect width='30' height='40' fill='none'/><g id='in-{id}' transform='translate(-50 -50)'/>{inside}</g>"
        )
    };
    let dot = "<rect width='15' height='20' fill='#f00'/>";
    let faces = [
        face("CHARACTER_1", dot),
        face("DRAGON_1", ""),
        face("SEASON_1", dot),
        face("TILE_1", "<rect width='30' height='40' fill='#063'/>"),
    ];
    fs::write(
        source.join("set.svgz"),
        gzipped(&drawing(&format!(
            "<g transform='scale(2) translate(9 3)'>{}</g>",
            faces.concat()
        ))),
    )
    .unwrap();
    fs::write(source.join("set.desktop"), "[KMahjonggTileset]\nName=Jade\nName[de]=X\nVersionFormat=1\nFileName=set.svgz\nTileFaceWidth=30\nTileFaceHeight=40").unwrap();
    let library = skins::Library {
        kde: vec![source.clone(), source.clone()],
        ..library(&folders)
    };
    let listed: Vec<_> = library
        .list()
        .into_iter()
        .map(|skin| (skin.id, skin.title))
        .collect();
    assert_eq!(listed, [("kde/set".into(), "KDE Jade".into())]);
    let found = scan(&source.join("set.desktop"));
    assert_eq!(kept(&found), ["CHARACTER_1", "DRAGON_1"]);
    let colour = |x, y| {
        found.faces()[0]
            .pixmap()
            .pixel(x, y)
            .map(|pixel| (pixel.red(), pixel.green()))
    };
    assert_eq!(
        [colour(90, 120), colour(102, 120), colour(90, 134)],
        [Some((255, 0)), Some((0, 0x66)), Some((0, 0x66))]
    );
    library.remove("kde/set").unwrap();
    assert_eq!(
        library
            .load("kde/set", &Cancel::default())
            .unwrap()
            .skin
            .face_count(),
        2
    );
}

#[test]
fn a_file_that_would_crash_hang_or_fill_its_decoder_costs_only_itself() {
    let (_home, folders, _) = setting();
    let home = folders.skins().join("Hostile");
    fs::create_dir_all(&home).unwrap();
    let nested = |depth: usize| {
        drawing(&format!(
            "{}<circle r='80'/>{}",
            "<g opacity='.999'>".repeat(depth),
            "</g>".repeat(depth)
        ))
    };
    let vast = "<pattern id='p' width='40000' height='9000' patternUnits='userSpaceOnUse'><rect width='40000' height='9000' fill='red'/></pattern><rect width='90' height='90' fill='url(#p)'/>";
    fs::write(home.join("deep.svg"), nested(200_000)).unwrap();
    fs::write(home.join("fine.svg"), nested(25)).unwrap();
    fs::write(home.join("vast.svg"), drawing(vast)).unwrap();
    fs::copy(case("costly/turbulence.svg"), home.join("endless.svg")).unwrap();
    let mut no_rate = wav();
    no_rate[24..28].fill(0);
    fs::write(home.join("odd.wav"), no_rate).unwrap();
    fs::write(home.join("skin.toml"), "music = 'odd.wav'").unwrap();
    let mut player = player_in(&folders);
    player.send(push(SettingsScreen::open));
    player.set(|settings| settings.skin = "own/Hostile".into());
    let notice = player.dialog().unwrap();
    assert!(
        [
            "“Hostile”",
            "deep.svg",
            "endless.svg",
            "vast.svg",
            "odd.wav"
        ]
        .iter()
        .all(|name| notice.contains(name)),
        "{notice}"
    );
    assert_eq!(player.app.shared().skins.current().face_count(), 1);
}

#[test]
fn a_photo_is_turned_upright() {
    let (_home, _, source) = setting();
    let white_on_the_left =
        RgbImage::from_fn(400, 320, |x, _| Rgb([if x < 200 { 255 } else { 0 }; 3]));
    let mut encoder = JpegEncoder::new(fs::File::create(source.join("photo.jpg")).unwrap());
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    encoder.encode_image(&white_on_the_left).unwrap();
    let shade = |x, y| scan(&source).faces()[0].pixmap().pixel(x, y).unwrap().red();
    assert!(shade(250, 20) > 200 && shade(20, 250) < 50);
}

#[test]
fn a_skin_takes_at_most_64_pictures() {
    let (_home, _, source) = setting();
    (0..65).for_each(|nth| {
        pattern(nth, 24, 24)
            .save(source.join(format!("{nth}.png")))
            .unwrap()
    });
    let mut found = scan(&source);
    found.toggle(64);
    assert_eq!(left_out(&found), [("64.png", SkipReason::TooMany)]);
}

#[test]
fn a_manifest_names_the_skin_and_its_sounds_but_no_file_outside_it() {
    let (home, folders, source) = setting();
    pattern(0, 24, 24).save(source.join("a.png")).unwrap();
    [source.join("pop.wav"), home.path().join("outside.wav")]
        .iter()
        .for_each(|path| fs::write(path, wav()).unwrap());
    let manifest = "name = \"../Mine\"\nmusic = \"pop.wav\"\n[sounds]\nclear = \"pop.wav\"\nwin = \"../outside.wav\"\nloss = \"a.png\"";
    fs::write(source.join("skin.toml"), manifest).unwrap();
    let found = scan(&source);
    let recordings = load(&folders, &library(&folders).add(&found).unwrap()).recordings;
    assert_eq!(
        (
            recordings.cues.keys().collect::<Vec<_>>(),
            recordings.music.is_some(),
            left_out(&found).len()
        ),
        (vec![&"clear".into()], true, 2)
    );
    assert_eq!(library(&folders).list()[0].title, "../Mine");
    assert_eq!(
        library(&folders).load("own/../../假期 photos", &Cancel::default()),
        None
    );
}

#[test]
fn imports_at_once_do_not_mix() {
    let (_home, folders, _) = setting();
    let found = ["gif", "sheet"].map(|name| Found {
        title: "Same".into(),
        ..scan(&case(name))
    });
    let library = library(&folders);
    let added = std::thread::scope(|scope| {
        [0, 1, 0, 1]
            .map(|nth| {
                let (library, found) = (&library, &found[nth]);
                scope.spawn(move || library.add(found))
            })
            .map(|thread| thread.join().unwrap().unwrap())
    });
    assert_eq!(
        added.map(|id| load(&folders, &id).face_count()),
        [3, 20, 3, 20]
    );
    assert_eq!(library.list().len(), 4);
}
