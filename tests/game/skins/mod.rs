//! Skins that players bring: what is found in them, and adding, loading and removing them.
//!
//! This file has what the tests share.

mod atlases;
mod faces;
mod folders;
mod kde;
mod library;
mod photos;
mod sheets;
mod zips;

use crate::player::{self, Player, system};
use flate2::Compression;
use flate2::write::GzEncoder;
use image::{Rgb, RgbImage, RgbaImage};
use lianliankan::app::Launch;
use lianliankan::platform::skins::{
    self, Face, Found, Library, Progress, Skin, SkinError, SkipReason,
};
use lianliankan::platform::svg;
use lianliankan::rules::Kind;
use lianliankan::screens::environment::System;
use lianliankan::solver::Cancel;
use lianliankan::store::Folders;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// How many kinds of tile a skin can tell apart.
const KIND_COUNT: usize = 64;

/// A real folder for one test, which is removed when this is dropped.
pub struct Sandbox {
    home: TempDir,
    /// The game's own folders.
    pub folders: Folders,
    /// An empty folder, for the pictures that the player brings.
    source: PathBuf,
}

impl Sandbox {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::within(&home.path().join("data"));
        let source = home.path().join("假期 photos");
        fs::create_dir(&source).unwrap();
        Self {
            home,
            folders,
            source,
        }
    }

    /// A player whose skins are kept here.
    pub fn player(&self) -> Player {
        let system = System {
            skins: self.library(),
            ..system()
        };
        Player::launch(Arc::default(), self.folders.clone(), system, Launch::Resume)
    }

    fn library(&self) -> Library {
        player::library(&self.folders)
    }

    /// The path of a file in the source folder.
    fn file(&self, name: &str) -> PathBuf {
        self.source.join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.file(name), contents).unwrap();
    }

    fn load(&self, id: &str) -> Skin {
        self.library().load(id, &Cancel::default()).unwrap().skin
    }

    fn add_and_load(&self, found: &Found) -> Skin {
        let id = self.library().add(found).unwrap();
        self.load(&id)
    }
}

/// The path of one of the skins in `tests/cases`.
pub fn case(name: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    project.join("tests/cases/skins").join(name)
}

fn try_scan(path: &Path) -> Result<Found, SkinError> {
    let program = system().skins.program;
    skins::scan(path, &program, &Progress::default(), &Cancel::default())
}

fn scan(path: &Path) -> Found {
    try_scan(path).unwrap()
}

/// The names of the pictures that are ticked.
fn kept(found: &Found) -> Vec<&str> {
    let kept = found
        .candidates
        .iter()
        .filter(|candidate| candidate.is_kept());
    kept.map(|candidate| candidate.name.as_str()).collect()
}

/// The names of the pictures that are not ticked, each with its reason.
fn left_out(found: &Found) -> Vec<(&str, SkipReason)> {
    let mut left_out = Vec::new();
    for candidate in &found.candidates {
        if let Some(reason) = &candidate.reason {
            left_out.push((candidate.name.as_str(), reason.clone()));
        }
    }
    left_out
}

/// One of 512 pictures that look nothing like each other: a number's bits on a grid of 3 by 3.
fn pattern(number: u32, width: u32, height: u32) -> RgbImage {
    const RED: Rgb<u8> = Rgb([220, 40, 40]);
    const BLUE: Rgb<u8> = Rgb([20, 60, 160]);
    let bits = number + 1;
    RgbImage::from_fn(width, height, |x, y| {
        let col = x * 3 / width;
        let row = y * 3 / height;
        let is_lit = bits & (1 << (row * 3 + col)) != 0;
        if is_lit { RED } else { BLUE }
    })
}

/// A square picture of a built-in skin's face.
fn built_in_face(skin: &Skin, index: usize, side: u32) -> RgbaImage {
    let Some(Face::Drawing(bytes)) = skin.face(Kind::nth(index)) else {
        panic!("not a drawing")
    };
    let source = str::from_utf8(bytes).unwrap();
    let pixmap = svg::render(source, side, side, f32::min).unwrap();
    RgbaImage::from_vec(side, side, svg::rgba(&pixmap)).unwrap()
}

fn animal(index: usize, side: u32) -> RgbaImage {
    built_in_face(&Skin::built_in("animals").unwrap(), index, side)
}

/// An SVG document of 90 by 90 with these shapes in it.
fn drawing(shapes: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'>{shapes}</svg>")
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// A short sound file of one channel, with 8,000 samples a second.
fn wav() -> Vec<u8> {
    const DATA_LENGTH: usize = 0x800;
    let mut file = b"RIFF\x34\x08\0\0WAVE".to_vec();
    file.extend(b"fmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0");
    file.extend(b"data\0\x08\0\0");
    file.extend((0..=u8::MAX).cycle().take(DATA_LENGTH));
    file
}
