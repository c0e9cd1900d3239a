//! Shapes that players bring.

use crate::player::{Player, system};
use crate::skins::{player_in, setting};
use lianliankan::app::Launch;
use lianliankan::platform::{ReadError, own_boards};
use std::fs;

#[test]
fn shape_files_in_the_data_folder_can_be_played() {
    let (_home, folders, _) = setting();
    fs::create_dir_all(folders.shapes()).unwrap();
    fs::write(
        folders.shapes().join("boat.csv"),
        "My boat,,,\r\n,?,?,\r\n?,?,?,?\r\n",
    )
    .unwrap();
    fs::write(folders.shapes().join("bad.txt"), "??\n???\n??").unwrap();
    fs::write(folders.shapes().join("Desktop.ini"), "[.ShellClassInfo]").unwrap();
    let (shapes, unreadable) = own_boards::list(&folders);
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
    let (shapes, unreadable) = own_boards::list(&folders);
    assert_eq!(
        (shapes.len(), unreadable),
        (
            200,
            vec![ReadError::TooManyShapes {
                left_out: 3,
                limit: 200
            }]
        )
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
