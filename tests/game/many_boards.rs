//! Adding many boards to My boards at once, and finding them there.

use crate::disk::MemoryDisk;
use crate::other_games::case;
use crate::player::{Player, folders, system};
use crate::screen_reader::Listening;
use lianliankan::app::{Launch, Message};
use lianliankan::platform::picker::Picked;
use lianliankan::screens::add_skin::AddSkin;
use lianliankan::screens::my_boards::{self, MyBoards};
use lianliankan::screens::{Action, Route};
use lianliankan::widgets::Input;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::sync::Arc;

fn names(player: &Player) -> Vec<String> {
    let shapes = player.app.world().shapes().iter();
    shapes.filter_map(|shape| shape.title.clone()).collect()
}

fn id_of(player: &Player, name: &str) -> String {
    let mut shapes = player.app.world().shapes().iter();
    shapes
        .find(|shape| shape.title.as_deref() == Some(name))
        .unwrap()
        .id
        .clone()
}

fn boards_called(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let board = |name: &str| format!("name: {name}\n????\n---\n");
    names.into_iter().map(|name| board(name.as_ref())).collect()
}

fn in_my_boards() -> Player {
    let mut player = Player::new();
    player.go(Route::MyBoards);
    player
}

/// The names of the boards on the page that is up.
fn listed(player: &Player) -> Vec<String> {
    let is_listed = |name: &String| player.has_button(&format!("play-{}", id_of(player, name)));
    names(player).into_iter().filter(is_listed).collect()
}

#[test]
fn ten_pasted_boards_are_added_in_one_step_in_natural_order() {
    let wanted: Vec<String> = (1..=10).map(|number| format!("Map{number}")).collect();
    let mut player = Player::new();
    player.paste(&boards_called(wanted.iter().rev()));
    assert!(player.dialog().unwrap().starts_with("This holds 10 boards"));
    player.choose("ask-add-boards-all");
    assert!(player.screen::<MyBoards>().is_some());
    assert_eq!(names(&player.relaunched()), wanted);
    assert_eq!(player.toast().unwrap(), "10 boards were added.");
}

#[test]
fn the_first_of_several_pasted_boards_can_be_played_instead() {
    let mut player = Player::on("1 1\n---\n1 2 2 1");
    player.send(Action::Confirm);
    assert_eq!(player.board().pairs_left(), 1);
    assert!(names(&player).is_empty());
}

#[test]
fn the_editor_says_that_it_opened_only_the_first() {
    let mut player = Player::new();
    player.go(Route::Editor);
    player.paste(&boards_called(["A", "B"]));
    assert!(player.toast().unwrap().starts_with("This holds 2 boards"));
}

#[test]
fn a_board_that_is_there_already_is_not_added_again() {
    let mut player = in_my_boards();
    player.paste(&boards_called(["A", "B"]));
    player.paste(&boards_called(["B", "C"]));
    assert_eq!(names(&player), ["A", "B", "C"]);
    assert_eq!(
        player.toast().unwrap(),
        "1 board was added. Already there: 1."
    );
}

const FILES: [&str; 4] = [
    "two-boards.mah",
    "kyodai-6.0.lay",
    "tiled-zlib.tmx",
    "stage-list.json",
];
const NAMES_IN_FILES: [&str; 4] = ["Goblet", "Raft", "tiled-zlib", "Water Strider"];

#[test]
fn a_folder_of_layouts_is_added_and_its_bad_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    for name in FILES {
        fs::write(inner.join(name), case(name)).unwrap();
    }
    fs::write(inner.join("preview.png"), "a picture").unwrap();
    let mut player = in_my_boards();
    player.update(Message::Picked(Picked::Path(folder.path().into())));
    assert_eq!(names(&player), NAMES_IN_FILES);
    let told = player.dialog().unwrap();
    assert!(
        told.contains("stage-list.json: This JSON") && !told.contains("preview"),
        "{told}"
    );
}

#[test]
fn a_zip_of_layouts_that_is_dropped_anywhere_is_no_skin() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("layouts.ZIP");
    let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
    for name in FILES {
        for entry in [format!("../set/{name}"), format!("__MACOSX/._{name}")] {
            zip.start_file(entry, zip::write::SimpleFileOptions::default())
                .unwrap();
            zip.write_all(&case(name)).unwrap();
        }
    }
    zip.finish().unwrap();
    let mut player = Player::new();
    player.update(Input::Dropped(path));
    assert!(player.screen::<AddSkin>().is_none());
    player.choose("ask-add-boards-all");
    assert_eq!(names(&player), NAMES_IN_FILES);
}

#[test]
fn boards_past_the_limit_are_counted() {
    let mut player = in_my_boards();
    let board = |number: usize| {
        let cells: String = (0..13)
            .map(|bit| if number >> bit & 1 == 1 { "??" } else { ".." })
            .collect();
        format!("{cells}\n---\n")
    };
    player.paste(&(1..=5002).map(board).collect::<String>());
    assert_eq!(names(&player).len(), 5000);
    assert!(
        player
            .dialog()
            .unwrap()
            .contains("2 more files are past the limit of 5000")
    );
}

#[test]
fn a_search_ignores_case_accents_and_the_order_of_words() {
    let mut player = in_my_boards();
    player.paste(&boards_called([
        "Forêt de chênes",
        "Fort",
        "小桥流水",
        "A",
        "B",
        "C",
        "D",
    ]));
    for (search, found) in [
        ("CHENES foret", &["Forêt de chênes"][..]),
        ("桥", &["小桥流水"]),
        ("zz", &[]),
    ] {
        player.send(my_boards::Message::Search(search.into()));
        assert_eq!(listed(&player), found);
        assert!(player.has_button("my-boards-search"));
    }
}

#[test]
fn no_two_buttons_of_my_boards_have_the_same_name() {
    let mut player = in_my_boards();
    player.paste(&boards_called(["Arch", "Boat"]));
    let mut items = Listening::new(player).look().description.items;
    items.retain(|item| item.id.contains("own/"));
    let names: BTreeSet<&str> = items.iter().map(|item| item.name.as_str()).collect();
    assert_eq!(names.len(), 10, "{names:?}");
}

#[test]
fn a_name_of_eight_chinese_characters_is_cut_nowhere() {
    const NAME: &str = "春江花月夜的灯笼";
    for width in [480.0, 780.0, 1100.0] {
        let mut player = in_my_boards();
        player.update(Input::Resized(width, 600.0));
        player.paste(&boards_called([NAME]));
        let id = id_of(&player, NAME);
        let mut listening = Listening::new(player);
        let edit = format!("my-boards-edit-{id}");
        let play = format!("play-{id}");
        for way in [
            &[][..],
            &[edit.as_str()],
            &[&play],
            &[&play, "free-shapes"],
            &[&play, "play"],
        ] {
            listening.player.go(Route::MyBoards);
            for button in way {
                listening.player.choose(button);
            }
            listening.player.wait(5.0);
            let labels = listening.look().labels.0;
            let is_whole = labels
                .iter()
                .any(|(_, words, is_cut)| words.contains(NAME) && !is_cut);
            assert!(is_whole, "{way:?} at {width}: {labels:?}");
        }
    }
}

/// A player who has put a file of two layouts into the folder of shapes.
fn with_mah_file() -> Player {
    let disk = Arc::new(MemoryDisk::default());
    disk.state()
        .files
        .insert(folders().shapes().join("two.mah"), case("two-boards.mah"));
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    player.go(Route::MyBoards);
    player
}

#[test]
fn renaming_one_layout_of_a_file_keeps_the_ids_and_the_original() {
    let mut player = with_mah_file();
    let raft = id_of(&player, "Raft");
    let strider = id_of(&player, "Water Strider");
    player.send(my_boards::Message::AskForName(raft.clone()));
    player.send(my_boards::Message::Type("Barge".into()));
    player.send(my_boards::Message::Rename);
    assert_eq!(names(&player), ["Barge", "Water Strider"]);
    assert_eq!(id_of(&player, "Barge"), raft);
    assert_eq!(id_of(&player, "Water Strider"), strider);
    let original = folders().shapes().join("originals/two.mah");
    assert_eq!(player.disk.state().files[&original], case("two-boards.mah"));
}

#[test]
fn deleting_one_layout_of_a_file_keeps_the_other_whatever_fails() {
    for failing in 0..40 {
        let mut player = with_mah_file();
        let id = id_of(&player, "Raft");
        let first = player.disk.state().count + failing;
        player.disk.state().failing = first..usize::MAX;
        player.send(my_boards::Message::Delete(id));
        let left = names(&player.relaunched());
        assert!(
            left == ["Water Strider"] || left == ["Raft", "Water Strider"],
            "{left:?}"
        );
        assert!(failing < 39 || left.len() == 1);
    }
}
