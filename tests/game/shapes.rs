//! Shapes that players bring, as files in the data folder.

use crate::disk::MemoryDisk;
use crate::player::{Player, folders, system};
use lianliankan::app::Launch;
use lianliankan::store::{BoardFileError, Folders, OwnBoards, Store};
use std::fs;
use std::sync::Arc;

/// A shape of three pairs, as a spreadsheet saves it.
const BOAT: &str = "My boat,,,\r\n,?,?,\r\n?,?,?,?\r\n";

/// What is read from a real folder of shapes that holds these names and texts.
fn read_folder(files: &[(impl AsRef<str>, &str)]) -> OwnBoards {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    fs::create_dir_all(folders.shapes()).unwrap();
    for (name, text) in files {
        fs::write(folders.shapes().join(name.as_ref()), text).unwrap();
    }
    Store::new(folders).load_own_boards()
}

/// A player who has put a shape in the data folder, and chosen it for Free play.
fn with_own_shape(file_name: &str, text: &str) -> Player {
    let disk = Arc::new(MemoryDisk::default());
    let path = folders().shapes().join(file_name);
    disk.state().files.insert(path, text.into());
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    player.set(|settings| settings.shape = Some(format!("own/{file_name}")));
    player
}

#[test]
fn a_shape_is_listed_under_the_name_in_its_file() {
    let own = read_folder(&[("boat.csv", BOAT)]);
    assert_eq!(own.boards[0].title.as_deref(), Some("My boat"));
}

#[test]
fn a_file_that_is_no_shape_is_reported_and_costs_no_other() {
    let own = read_folder(&[("bad.txt", "??\n???\n??"), ("boat.csv", BOAT)]);
    let [BoardFileError::Text { file, .. }] = &own.errors[..] else {
        panic!("{:?}", own.errors)
    };
    assert_eq!(file, "bad.txt");
    assert_eq!(own.boards.len(), 1);
}

#[test]
fn the_systems_own_files_are_passed_over() {
    let own = read_folder(&[("Desktop.ini", "[.ShellClassInfo]"), ("boat.csv", BOAT)]);
    assert_eq!(own.errors, []);
    assert_eq!(own.boards.len(), 1);
}

#[test]
fn shapes_past_the_limit_are_counted() {
    let files: Vec<_> = (0..5003).map(|number| (number.to_string(), "??")).collect();
    let own = read_folder(&files);
    assert_eq!(own.boards.len(), 5000);
    assert_eq!(
        own.errors,
        [BoardFileError::TooMany {
            left_out: 3,
            limit: 5000
        }]
    );
}

#[test]
fn a_shape_in_the_data_folder_can_be_played() {
    let mut player = with_own_shape("boat.csv", BOAT);
    player.start_free();
    assert_eq!(player.board().pairs_left(), 3);
}

#[test]
fn opening_straight_on_free_play_waits_for_the_players_own_shape() {
    let disk = with_own_shape("bar.txt", "????").disk;
    let player = Player::launch(disk, folders(), system(), Launch::FreePlay);
    assert_eq!(player.board().pairs_left(), 2);
}
