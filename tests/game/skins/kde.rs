//! The tile sets of KDE's games.

use super::{Sandbox, drawing, gzipped, kept, scan};
use lianliankan::platform::skins::Library;
use lianliankan::solver::Cancel;

const DESKTOP_FILE: &str = "[KMahjonggTileset]
Name=Jade
Name[de]=X
VersionFormat=1
FileName=set.svgz
TileFaceWidth=30
TileFaceHeight=40";

/// An element of a set. It is bounded by an invisible rectangle, and lies under a transform that
/// means nothing.
fn element(id: &str, shapes: &str) -> String {
    let bounds = "<rect width='30' height='40' fill='none'/>";
    let empty_group = format!("<g id='in-{id}' transform='translate(-50 -50)'/>");
    format!("<g id='{id}' transform='translate(7 5)'>{bounds}{empty_group}{shapes}</g>")
}

/// A set of green tiles: one with a red top left quarter, a blank one, and the first again.
fn with_tile_set() -> Sandbox {
    let red_quarter = "<rect width='15' height='20' fill='#f00'/>";
    let elements = [
        element("CHARACTER_1", red_quarter),
        element("DRAGON_1", ""),
        element("SEASON_1", red_quarter),
        element("TILE_1", "<rect width='30' height='40' fill='#063'/>"),
    ];
    let group = format!(
        "<g transform='scale(2) translate(9 3)'>{}</g>",
        elements.concat()
    );
    let sandbox = Sandbox::new();
    sandbox.write("set.svgz", gzipped(&drawing(&group)));
    sandbox.write("set.desktop", DESKTOP_FILE);
    sandbox
}

/// A library that looks for KDE's sets in the source folder, twice over.
fn library_of(sandbox: &Sandbox) -> Library {
    Library {
        kde: vec![sandbox.source.clone(); 2],
        ..sandbox.library()
    }
}

#[test]
fn an_installed_tile_set_is_listed_once() {
    let sandbox = with_tile_set();
    let listed = library_of(&sandbox).list();
    assert_eq!(listed.len(), 1);
    assert_eq!(listed[0].id, "kde/set");
    assert_eq!(listed[0].title, "KDE Jade");
}

#[test]
fn a_tile_set_is_drawn_as_kshisen_draws_it() {
    let sandbox = with_tile_set();
    let found = scan(&sandbox.file("set.desktop"));
    assert_eq!(kept(&found), ["CHARACTER_1", "DRAGON_1"]);

    let faces = found.faces();
    let red_and_green_at = |x, y| {
        let pixel = faces[0].pixmap().pixel(x, y).unwrap();
        [pixel.red(), pixel.green()]
    };
    assert_eq!(red_and_green_at(90, 120), [0xff, 0]);
    assert_eq!(red_and_green_at(102, 120), [0, 0x66]);
    assert_eq!(red_and_green_at(90, 134), [0, 0x66]);
}

#[test]
fn an_installed_tile_set_is_never_removed() {
    let sandbox = with_tile_set();
    let library = library_of(&sandbox);
    library.remove("kde/set").unwrap();
    let loaded = library.load("kde/set", &Cancel::default()).unwrap();
    assert_eq!(loaded.skin.face_count(), 2);
}
