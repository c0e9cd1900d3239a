//! Packs: reading them as people save them, playing them, and making them.

use crate::calm::words;
use crate::household::{drop_file, exported, on_computer};
use crate::player::{Player, TRAP};
use lianliankan::game::{Category, Ranking, levels};
use lianliankan::pack::{Manifest, Opened, Pack, PackError, PackFiles, Progress, zip_of_files};
use lianliankan::rules::Shift;
use lianliankan::screens::packs::maker;
use lianliankan::screens::{Action, Export, Route};
use lianliankan::solver::Limits;
use lianliankan::widgets::Key;
use std::fs;
use std::path::Path;

const FAIR: &str = r#"name = "Spring fair"
author = "Any text"

[[level]]
board = "boards/gate.txt"    # a file
name = "The gate"

[[level]]
board = "8x6"
kinds = 12
shift = "down"
"#;

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (name.to_string(), bytes.to_vec()))
        .collect();
    zip_of_files(&files).unwrap()
}

/// A zip of this `pack.toml`, and of the board that [`FAIR`] names.
pub fn pack_with(manifest: &str) -> Vec<u8> {
    zip(&[
        ("pack.toml", manifest.as_bytes()),
        ("boards/gate.txt", TRAP.as_bytes()),
    ])
}

pub fn fair() -> Vec<u8> {
    pack_with(FAIR)
}

fn prove_at(path: &Path) -> Result<Opened, PackError> {
    Opened::prove(path, &Progress::default(), &Limits::default())
}

fn prove(bytes: &[u8]) -> Result<Opened, PackError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    prove_at(file.path())
}

fn pack(player: &Player) -> &Pack {
    &player.app.env().packs.all()[0]
}

#[test]
fn the_journey_is_a_pack_like_any_other() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/journey");
    let manifest = Manifest::read(&PackFiles::open(&folder).unwrap()).unwrap();
    assert_eq!(manifest.unread, []);
    let from_disk = manifest
        .levels
        .iter()
        .chain(&manifest.side)
        .map(|level| level.request());
    assert!(from_disk.eq(levels::all().map(|(_, level)| level.request())));
}

#[test]
fn a_level_has_its_rule_its_kinds_and_the_models_par() {
    let opened = prove(&fair()).unwrap();
    assert_eq!(opened.names, ["The gate", "8x6"]);
    let level = &opened.pack.levels[1];
    assert_eq!(level.request.layout.board.shift(), Shift::Down);
    assert_eq!(level.request.variety.kinds(48), Ok(12));
    assert!((43..80).contains(&level.par), "{}", level.par);
}

#[test]
fn the_ids_that_stars_go_by_never_change() {
    let pack = prove(&fair()).unwrap().pack;
    assert_eq!(
        [pack.id, pack.levels[0].id, pack.levels[1].id],
        [
            7312367167435417770,
            15072154511758061630,
            3029409235549007353
        ]
    );
}

#[test]
fn a_pack_from_notepad_windows_or_macos_reads_like_a_clean_one() {
    let clean = prove(&fair());
    let typed = FAIR
        .replace('\n', "\r\n")
        .replace("boards/gate.txt", r"Boards\Gate.TXT");
    let utf16: Vec<u8> = format!("\u{feff}{typed}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let with_mark = format!("\u{feff}{typed}");
    let curly = FAIR.replace("= \"", "= “").replace('"', "”");
    let gate = TRAP.as_bytes();
    let zips = [
        zip(&[
            (r"Fair\pack.toml.txt", &utf16),
            (r"Fair\boards\gate.txt", gate),
        ]),
        zip(&[
            ("Pack.toml", with_mark.as_bytes()),
            ("boards/gate.txt", gate),
        ]),
        zip(&[
            ("Fair/pack.toml", curly.as_bytes()),
            ("Fair/.DS_Store", b"\0"),
            ("Fair/boards/gate.txt", gate),
            ("__MACOSX/Fair/._pack.toml", b"\0"),
        ]),
    ];
    for bytes in zips {
        assert_eq!(prove(&bytes), clean);
    }
}

#[test]
fn names_in_an_old_encoding_or_with_split_accents_are_found() {
    let manifest = "name = \"春天的庙会\"\n[[level]]\nboard = \"大门口的石狮子.txt\"";
    let (in_gbk, _, _) = encoding_rs::GBK.encode(manifest);
    let opened = prove(&zip(&[
        ("pack.toml", &in_gbk),
        ("大门口的石狮子.txt", b"1 1"),
    ]))
    .unwrap();
    assert_eq!(
        (opened.pack.name.as_str(), opened.bad.len()),
        ("春天的庙会", 0)
    );
    let manifest = "name = \"Été\"\n[[level]]\nboard = \"f\u{ea}te.txt\"";
    assert_eq!(
        prove(&zip(&[
            ("pack.toml", manifest.as_bytes()),
            ("fe\u{302}te.txt", b"1 1")
        ]))
        .unwrap()
        .bad,
        []
    );
}

pub const WITH_BAD_LEVELS: &str = r#"name = "Mixed"
level = [
    { board = "crossed.txt" },
    { board = "heart" },
    { board = "6x4", shift = "sideways", name = "Typo" },
    { board = "5x5" },
    { name = "No board" },
    { board = "6x4", kinds = 40 },
    { board = "lost.txt" },
    { board = "99x99" },
]"#;

pub fn mixed() -> Vec<u8> {
    zip(&[
        ("pack.toml", WITH_BAD_LEVELS.as_bytes()),
        ("crossed.txt", b"1 2\n2 1"),
    ])
}

#[test]
fn each_bad_level_is_named_with_its_reason_and_the_rest_play() {
    let mut player = Player::new();
    drop_file(&mut player, "mixed.zip", &mixed());
    let reasons: Vec<String> = prove(&mixed())
        .unwrap()
        .bad
        .iter()
        .map(|bad| format!("{}: {}", bad.name, bad.reason))
        .collect();
    let expected = [
        ("crossed.txt", "cannot be won"),
        ("Typo", "sideways"),
        ("5x5", "25"),
        ("No board", "board"),
        ("6x4", "40"),
        ("lost.txt", "no file"),
        ("99x99", "40"),
    ];
    assert_eq!(reasons.len(), expected.len());
    for (reason, (name, cause)) in reasons.iter().zip(expected) {
        assert!(
            reason.strip_prefix(name).unwrap().contains(cause),
            "{reason}"
        );
    }
    player.choose("play");
    player.choose("level-1");
    assert_eq!(player.game().rules().category(), Some(Category::Pack));
}

#[test]
fn the_usual_slips_in_a_level_are_told_in_the_players_language() {
    let chinese = lianliankan::i18n::Translator::new("zh-CN");
    for bad in prove(&mixed()).unwrap().bad {
        let reason = chinese.translate(bad.reason);
        assert!(reason.contains('。'), "{reason}");
    }
}

#[test]
fn no_path_and_no_link_leads_out_of_a_pack() {
    let outer = tempfile::tempdir().unwrap();
    let (secret, folder) = (outer.path().join("secret.txt"), outer.path().join("pack"));
    fs::write(&secret, "1 1").unwrap();
    fs::create_dir(&folder).unwrap();
    #[cfg(unix)]
    for (target, link) in [(secret.as_path(), "link.txt"), (outer.path(), "up")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let mut manifest = String::from("name = 'Out'\nskin = '..'\n");
    for path in [
        "../secret.txt",
        secret.to_str().unwrap(),
        "link.txt",
        "up/secret.txt",
    ] {
        manifest += &format!("[[level]]\nboard = '{path}'\n");
    }
    fs::write(folder.join("pack.toml"), &manifest).unwrap();
    let from_zip = prove(&zip(&[
        ("pack.toml", manifest.as_bytes()),
        ("../secret.txt", b"1 1"),
    ]));
    for opened in [prove_at(&folder).unwrap(), from_zip.unwrap()] {
        assert_eq!((opened.bad.len(), opened.skin), (4, None));
    }
}

#[test]
fn a_pack_past_a_limit_is_refused() {
    let many_levels = format!(
        "name = 'Long'\n{}",
        "[[level]]\nboard = '4x2'\n".repeat(201)
    );
    assert_eq!(
        prove(&pack_with(&many_levels)),
        Err(PackError::TooManyLevels)
    );
    let bomb = zip(&[
        ("pack.toml", FAIR.as_bytes()),
        ("zeros", &vec![0; 65 << 20]),
    ]);
    let many_files: Vec<_> = (0..2001)
        .map(|number| (format!("{number}"), Vec::new()))
        .collect();
    for bytes in [bomb, zip_of_files(&many_files).unwrap(), vec![0; 33 << 20]] {
        assert_eq!(prove(&bytes), Err(PackError::TooLarge));
    }
}

#[test]
fn a_pack_that_cannot_be_read_says_why() {
    assert_eq!(
        prove(&pack_with(&format!("version = 2\n{FAIR}"))),
        Err(PackError::Newer)
    );
    assert_eq!(
        prove(&pack_with("name = 'Empty'")),
        Err(PackError::NoLevels)
    );
    assert_eq!(
        prove(&zip(&[("a/pack.toml", b""), ("b/pack.toml", b"")])),
        Err(PackError::NoManifest)
    );
    let unclosed = prove(&pack_with(&FAIR.replace("\"8x6\"", "\"8x6")));
    assert!(
        matches!(unclosed, Err(PackError::BadManifest { line: 9, .. })),
        "{unclosed:?}"
    );
}

#[test]
fn proving_shows_its_progress() {
    let mut player = Player::new();
    player.is_solver_busy = true;
    player.go(Route::OpenPack("nowhere".into()));
    assert!(words(player).contains("Proving that each level can be won"));
}

pub fn having_played_the_fair() -> Player {
    let mut player = Player::new();
    drop_file(&mut player, "fair.zip", &fair());
    assert!(!player.has_button("level-2"));
    player.choose("level-1");
    player.win_in(1.0);
    player.choose("next-level");
    player.key(Key::Hint);
    player.win_in(2.0);
    player
}

fn stars_and_times(player: &Player) -> Vec<Option<(u8, u64)>> {
    let pack = pack(player);
    let of_level = |level| {
        let best = player
            .records()
            .times(&Ranking::InPack(pack.key_of(level)))
            .first()?;
        Some((player.records().stars_on(pack, level)?, best.time.as_secs()))
    };
    pack.levels.iter().map(of_level).collect()
}

#[test]
fn stars_and_times_survive_a_newer_copy_with_levels_added_reordered_and_renamed() {
    let player = having_played_the_fair();
    let before = stars_and_times(&player);
    assert_eq!(before[0], Some((3, 1)));
    assert!(player.records().stars.is_empty());
    let newer = r#"name = "Spring fair"
        author = "Any text"
        level = [
            { board = "8x6", kinds = 12, shift = "down", name = "Rain" },
            { board = "6x4" },
            { board = "boards/gate.txt", name = "The gate", par = 9 },
        ]"#;
    let mut later = player.relaunched();
    for _ in 0..2 {
        drop_file(&mut later, "fair 2.zip", &pack_with(newer));
        assert_eq!(stars_and_times(&later), [before[1], None, before[0]]);
    }
    assert_eq!(later.app.env().store.load_packs().packs.len(), 1);
}

#[test]
fn a_level_goes_on_after_a_kill_beside_the_journeys_and_outlives_its_pack() {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    drop_file(&mut player, "fair.zip", &fair());
    player.choose("level-1");
    player.take_any();
    player
        .disk
        .state()
        .files
        .retain(|path, _| !path.starts_with("in-memory/packs"));
    let mut later = player.relaunched();
    assert_eq!(later.game(), player.game());
    assert_eq!(later.saved().games.len(), 2);
    later.choose("resume");
    later.win_in(1.0);
    later.choose("next-level");
    assert!(later.has_button("pack-open"));
}

/// Adds two boards to My boards, and makes a pack of them.
pub fn make_pack(player: &mut Player) {
    player.go(Route::MyBoards);
    player.paste(&format!(
        "name: A\n{TRAP}\n---\nname: B\nshift: down\n????\n????"
    ));
    player.choose("packs");
    player.choose("pack-new");
    player.send(maker::Message::Type("Class 3 ".into()));
    for id in [
        "pack-scene",
        "ok",
        "my-boards-add",
        "board-1",
        "board-2",
        "ok",
    ] {
        player.choose(id);
    }
}

#[test]
fn a_pack_that_is_made_and_exported_opens_as_the_same_in_another_home() {
    let mut teacher = on_computer(1, "Ms Li");
    make_pack(&mut teacher);
    for id in [
        "pack-earlier-2",
        "my-boards-edit-1",
        "clock-down",
        "pack-par",
    ] {
        teacher.choose(id);
    }
    teacher.send(maker::Message::Type("\"Rain\" \\ 雨".into()));
    for id in ["ok", "pack-details", "settings-skin", "settings-skin", "ok"] {
        teacher.choose(id);
    }
    let made = pack(&teacher).clone();
    assert_eq!(
        (made.name.as_str(), made.author.as_str(), made.scene),
        ("Class 3", "Ms Li", 2)
    );
    assert_eq!(made.levels[1].name, "A");
    assert!(made.levels[0].limit.is_some());

    let mut pupil = on_computer(2, "Tom");
    drop_file(
        &mut pupil,
        "class.zip",
        &exported(&mut teacher, Export::Pack(made.id)),
    );
    assert_eq!(
        pupil.app.env().store.load_packs().packs,
        [Pack {
            is_own: false,
            ..made.clone()
        }]
    );
    pupil.choose("level-1");
    assert_eq!(
        Some(&pupil.app.env().skins.current().id),
        made.skin.as_ref()
    );
    pupil.go_home();
    assert_eq!(pupil.app.env().skins.current().id, "garden");
}

#[test]
fn an_older_export_does_not_replace_its_makers_work_unasked() {
    let mut player = Player::new();
    make_pack(&mut player);
    let id = pack(&player).id;
    let older = exported(&mut player, Export::Pack(id));
    player.choose("pack-earlier-2");
    let newer = pack(&player).clone();
    drop_file(&mut player, "class.zip", &older);
    player.press_default();
    let saved = player.app.env().store.load_packs().packs;
    assert!(saved.len() == 2 && saved.contains(&newer));
}

#[test]
fn a_deleted_pack_has_its_stars_when_it_is_opened_again() {
    let mut player = having_played_the_fair();
    let before = stars_and_times(&player);
    player.go(Route::Packs);
    player.choose("more-1");
    player.choose("my-boards-delete");
    player.send(Action::Confirm);
    assert!(player.app.env().store.load_packs().packs.is_empty());
    drop_file(&mut player, "fair.zip", &fair());
    assert_eq!(stars_and_times(&player), before);
}

#[test]
fn a_skin_of_pictures_travels_with_its_pack() {
    let picture = |color: &str| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64"><circle cx="32" cy="32" r="28" fill="{color}"/></svg>"#
        )
    };
    let (manifest, red, blue) = (
        format!("skin = 'Art'\n{FAIR}"),
        picture("red"),
        picture("blue"),
    );
    let bytes = zip(&[
        ("pack.toml", manifest.as_bytes()),
        ("art/1.svg", red.as_bytes()),
        ("art/2.svg", blue.as_bytes()),
    ]);
    let opened = prove(&bytes).unwrap();
    let home = tempfile::tempdir().unwrap();
    let folders = lianliankan::store::Folders::within(home.path());
    fs::create_dir(folders.skins()).unwrap();
    fs::write(
        folders
            .skins()
            .join(lianliankan::store::Folders::pack_skin_name(opened.pack.id)),
        opened.skin.unwrap(),
    )
    .unwrap();
    let (library, id) = (crate::player::library(&folders), opened.pack.skin.unwrap());
    assert_eq!(
        library
            .load(&id, &Default::default())
            .unwrap()
            .skin
            .face_count(),
        2
    );
    assert_eq!(library.files_of(&id).unwrap().len(), 2);
    assert!(library.list().is_empty());
}
