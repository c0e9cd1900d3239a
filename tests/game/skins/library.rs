//! The player's library of skins: manifests, files that do harm, and adding several at once.

use super::{Sandbox, case, drawing, left_out, pattern, scan, wav};
use lianliankan::platform::skins::Found;
use lianliankan::screens::Route;
use lianliankan::solver::Cancel;
use std::path::Path;
use std::{fs, thread};

/// Two of its sounds will not do: one is outside the folder, and one is a picture.
const MANIFEST: &str = r#"name = "../Mine"
music = "pop.wav"
[sounds]
clear = "pop.wav"
win = "../outside.wav"
loss = "a.png""#;

fn with_manifest() -> Sandbox {
    let sandbox = Sandbox::new();
    pattern(0, 24, 24).save(sandbox.file("a.png")).unwrap();
    sandbox.write("pop.wav", wav());
    sandbox.write("../outside.wav", wav());
    sandbox.write("skin.toml", MANIFEST);
    sandbox
}

#[test]
fn a_manifest_names_the_skin() {
    let sandbox = with_manifest();
    sandbox.library().add(&scan(&sandbox.source)).unwrap();
    assert_eq!(sandbox.library().list()[0].title, "../Mine");
}

#[test]
fn a_manifest_names_the_music() {
    let sandbox = with_manifest();
    let skin = sandbox.add_and_load(&scan(&sandbox.source));
    assert!(skin.recordings.music.is_some());
}

#[test]
fn a_manifest_brings_only_real_sounds_from_its_own_folder() {
    let sandbox = with_manifest();
    let found = scan(&sandbox.source);
    assert_eq!(left_out(&found).len(), 2);
    let skin = sandbox.add_and_load(&found);
    let cues: Vec<_> = skin.recordings.cues.keys().collect();
    assert_eq!(cues, ["clear"]);
}

#[test]
fn an_id_does_not_lead_out_of_the_library() {
    let sandbox = with_manifest();
    sandbox.library().add(&scan(&sandbox.source)).unwrap();
    let outside = sandbox
        .library()
        .load("own/../../假期 photos", &Cancel::default());
    assert_eq!(outside, None);
}

/// A circle inside this many groups.
fn nested(depth: usize) -> String {
    let opening = "<g opacity='.999'>".repeat(depth);
    let closing = "</g>".repeat(depth);
    drawing(&format!("{opening}<circle r='80'/>{closing}"))
}

/// Writes a skin with one good picture, three that would crash, hang or fill their decoder, and
/// music with no samples a second.
fn write_harmful_skin(folder: &Path) {
    const VAST_PATTERN: &str = "\
        <pattern id='p' width='40000' height='9000' patternUnits='userSpaceOnUse'>\
        <rect width='40000' height='9000' fill='red'/></pattern>\
        <rect width='90' height='90' fill='url(#p)'/>";
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("fine.svg"), nested(25)).unwrap();
    fs::write(folder.join("deep.svg"), nested(200_000)).unwrap();
    fs::write(folder.join("vast.svg"), drawing(VAST_PATTERN)).unwrap();
    fs::copy(case("costly/turbulence.svg"), folder.join("endless.svg")).unwrap();

    let mut music = wav();
    let sample_rate = &mut music[24..28];
    sample_rate.fill(0);
    fs::write(folder.join("odd.wav"), music).unwrap();
    fs::write(folder.join("skin.toml"), "music = 'odd.wav'").unwrap();
}

#[test]
fn a_file_that_would_crash_hang_or_fill_its_decoder_costs_only_itself() {
    let sandbox = Sandbox::new();
    write_harmful_skin(&sandbox.folders.skins().join("Hostile"));
    let mut player = sandbox.player();
    player.go(Route::Settings);
    player.set(|settings| settings.skin = "own/Hostile".into());

    let notice = player.dialog().unwrap();
    for name in [
        "“Hostile”",
        "deep.svg",
        "endless.svg",
        "vast.svg",
        "odd.wav",
    ] {
        assert!(notice.contains(name), "{notice}");
    }
    assert_eq!(player.app.env().skins.current().face_count(), 1);
}

#[test]
fn imports_at_once_do_not_mix() {
    let sandbox = Sandbox::new();
    let library = &sandbox.library();
    let under_one_title = |name| Found {
        title: "Same".into(),
        ..scan(&case(name))
    };
    let gif = under_one_title("gif");
    let sheet = under_one_title("sheet");
    let ids = thread::scope(|scope| {
        let imports =
            [&gif, &sheet, &gif, &sheet].map(|found| scope.spawn(move || library.add(found)));
        imports.map(|import| import.join().unwrap().unwrap())
    });
    let face_counts = ids.map(|id| sandbox.load(&id).face_count());
    assert_eq!(face_counts, [3, 20, 3, 20]);
    assert_eq!(library.list().len(), 4);
}
