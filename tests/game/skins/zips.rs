//! Skins that come as zip files.

use super::{Sandbox, case, kept, left_out, scan, try_scan, wav};
use lianliankan::platform::skins::SkinError;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Writes a zip of these names and contents, and returns its path.
fn pack<Name: AsRef<str>>(
    sandbox: &Sandbox,
    files: impl IntoIterator<Item = (Name, Vec<u8>)>,
) -> PathBuf {
    // Without its extension, this name is a dot, which will not do as the name of a folder.
    let path = sandbox.file("..zip");
    let options = SimpleFileOptions::default().compression_level(Some(1));
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    for (name, contents) in files {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(&contents).unwrap();
    }
    zip.finish().unwrap();
    path
}

/// Writes a zip of three pictures and some music, most of whose names lead out of their folder.
fn pack_with_stray_names(sandbox: &Sandbox) -> PathBuf {
    let gif = |name: &str| fs::read(case("gif").join(name)).unwrap();
    let files = [
        ("set/10.gif", gif("1.gif")),
        ("../../../2.gif", gif("2.gif")),
        ("/abs/3.gif", gif("3.gif")),
        ("__MACOSX/._2.gif", vec![0]),
        ("skin.toml", b"name = '../../x'\nmusic = 'up.wav'".to_vec()),
        ("../up.wav", wav()),
    ];
    pack(sandbox, files)
}

#[test]
fn the_pictures_in_a_zip_are_found_in_any_of_its_folders() {
    let sandbox = Sandbox::new();
    let found = scan(&pack_with_stray_names(&sandbox));
    assert_eq!(kept(&found), ["2.gif", "3.gif", "10.gif"]);
    assert_eq!(left_out(&found), []);
}

#[test]
fn a_zip_brings_its_music() {
    let sandbox = Sandbox::new();
    let found = scan(&pack_with_stray_names(&sandbox));
    assert!(sandbox.add_and_load(&found).recordings.music.is_some());
}

#[test]
fn a_zip_writes_nothing_by_its_own_names() {
    let sandbox = Sandbox::new();
    let zip = pack_with_stray_names(&sandbox);
    sandbox.add_and_load(&scan(&zip));
    let mut written = crate::files(sandbox.home.path());
    written.retain(|file| *file != zip);
    assert!(!written.is_empty());
    for file in written {
        assert_eq!(file.parent().unwrap(), sandbox.folders.skins().join("x"));
    }
}

#[test]
fn a_zip_of_too_many_files_is_refused() {
    let sandbox = Sandbox::new();
    let files = (0..4001).map(|number| (format!("{number}.txt"), Vec::new()));
    let zip = pack(&sandbox, files);
    assert_eq!(try_scan(&zip).unwrap_err(), SkinError::ZipTooLarge);
}

#[test]
fn a_zip_that_unpacks_to_too_many_bytes_is_refused() {
    let sandbox = Sandbox::new();
    let files = (0..9).map(|number| (format!("{number}.png"), vec![0; 30 << 20]));
    let zip = pack(&sandbox, files);
    assert_eq!(try_scan(&zip).unwrap_err(), SkinError::ZipTooLarge);
}

#[test]
fn a_name_in_a_zip_is_found_in_another_case_or_form() {
    let sandbox = Sandbox::new();
    let files = [
        (
            "Skin.TOML",
            "name = 'Mine'\nmusic = 'sounds/café.wav'".into(),
        ),
        ("sounds/CAFE\u{301}.WAV", wav()),
    ];
    let found = scan(&pack(&sandbox, files));
    assert_eq!(found.title, "Mine");
    assert!(found.recordings.music.is_some());
}

#[test]
fn a_name_in_a_zip_is_found_in_an_old_encoding() {
    let (chinese, ..) = encoding_rs::GB18030.encode("背景音乐的声音");
    let (japanese, ..) = encoding_rs::SHIFT_JIS.encode("まつりの音楽");
    for (name, raw) in [
        ("Käse", &b"K\x84se"[..]),
        ("背景音乐的声音", &chinese),
        ("まつりの音楽", &japanese),
    ] {
        let sandbox = Sandbox::new();
        let stand_in = "~".repeat(raw.len());
        let files = [
            (
                "skin.toml".to_owned(),
                format!("music = '{name}.wav'").into(),
            ),
            (format!("{stand_in}.wav"), wav()),
        ];
        let path = pack(&sandbox, files);
        let mut bytes = fs::read(&path).unwrap();
        for start in 0..bytes.len() {
            if bytes[start..].starts_with(stand_in.as_bytes()) {
                bytes[start..start + raw.len()].copy_from_slice(raw);
            }
        }
        fs::write(&path, bytes).unwrap();
        assert!(scan(&path).recordings.music.is_some(), "{name}");
    }
}
