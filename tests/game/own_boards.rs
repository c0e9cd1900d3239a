//! The player's own boards: their names, their files, and what is said of those left out.

use crate::disk::MemoryDisk;
use crate::player::{Player, folders, system};
use crate::seeded;
use lianliankan::app::Launch;
use lianliankan::game::shapes::Shape;
use lianliankan::import::{ParsedBoard, name_line};
use lianliankan::rules::Pos;
use lianliankan::screens::editor::{self, EditorCard};
use lianliankan::screens::{Action, Route, my_boards};
use lianliankan::store::Store;
use lianliankan::widgets::board::strokes::Stroke;
use proptest::prelude::*;
use std::sync::Arc;

const NAMES: [&str; 9] = [
    "第一关（难）",
    "Mum’s board",
    "The \"big one\"",
    "\"Quoted\"",
    "One, two;",
    "a: b // c",
    "---",
    "［１］　、。",
    "C:\\new [[1,1]]",
];

fn boards(player: &Player) -> Vec<Shape> {
    let own = Store::on(player.disk.copy(), folders()).load_own_boards();
    assert_eq!(own.errors, []);
    own.boards
}

fn names(player: &Player) -> Vec<String> {
    boards(player)
        .into_iter()
        .map(|board| board.title.unwrap())
        .collect()
}

fn in_editor() -> Player {
    let mut player = Player::new();
    player.go(Route::Editor);
    player.paste("? ? . .\n. . . .\n. . . .");
    player
}

fn name_draft(player: &mut Player, name: &str) {
    player.send(editor::Message::Show(Some(EditorCard::Name(String::new()))));
    player.send(editor::Message::Type(name.into()));
    player.send(editor::Message::Submit);
}

fn draw_two_slots(player: &mut Player, row: u8) {
    for stroke in [
        Stroke::Begin(Pos::new(row, 1)),
        Stroke::Reach(Pos::new(row, 2)),
        Stroke::End,
    ] {
        player.send(editor::Message::Stroke(stroke));
    }
}

fn save(player: &mut Player) {
    player.send(editor::Message::Save { as_shape: true });
}

/// A player in My boards, whose folder of puzzles has these files.
fn with_puzzles<Name: AsRef<str>>(files: impl IntoIterator<Item = (Name, &'static str)>) -> Player {
    let disk = Arc::new(MemoryDisk::default());
    for (name, text) in files {
        disk.state()
            .files
            .insert(folders().puzzles().join(name.as_ref()), text.into());
    }
    let mut player = Player::launch(disk, folders(), system(), Launch::Resume);
    player.go(Route::MyBoards);
    player
}

fn rename(player: &mut Player, id: &str, name: &str) {
    player.send(my_boards::Message::AskForName(id.into()));
    player.send(my_boards::Message::Type(name.into()));
    player.send(my_boards::Message::Rename);
}

#[test]
fn a_board_that_is_redrawn_and_saved_again_is_one_board_with_its_exact_name() {
    for name in NAMES {
        let mut player = in_editor();
        name_draft(&mut player, name);
        save(&mut player);
        draw_two_slots(&mut player, 2);
        save(&mut player);
        assert_eq!(names(&player), [name]);
        assert_eq!(boards(&player)[0].layout.slots.len(), 4);
    }
}

#[test]
fn so_it_is_when_the_disk_is_slower_than_the_player() {
    let mut player = in_editor();
    name_draft(&mut player, "Quick");
    player.is_disk_busy = true;
    save(&mut player);
    draw_two_slots(&mut player, 2);
    save(&mut player);
    player.settle();
    assert_eq!(names(&player), ["Quick"]);
    assert_eq!(boards(&player)[0].layout.slots.len(), 4);
}

#[test]
fn two_boards_can_have_one_name() {
    let mut player = in_editor();
    name_draft(&mut player, "Twin");
    save(&mut player);
    player.paste("? ? ? ?");
    assert_eq!(player.dialog(), None);
    name_draft(&mut player, "Twin");
    save(&mut player);
    assert_eq!(names(&player), ["Twin", "Twin"]);
}

#[test]
fn a_long_name_is_cut_in_the_editor() {
    let mut player = in_editor();
    name_draft(&mut player, &"关".repeat(5000));
    save(&mut player);
    assert_eq!(names(&player), ["关".repeat(48)]);
}

#[test]
fn a_long_name_is_cut_in_my_boards() {
    let mut player = with_puzzles([("a.txt", "1 1")]);
    rename(&mut player, "puzzle/a.txt", &"ab\n".repeat(5000));
    assert_eq!(names(&player), ["ab ".repeat(16).trim_end()]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_name_reads_back_as_it_was_written(name in "[a关 \",;:：，（’“\\\\/`{\\[\u{3000}\u{200b}-]{1,12}") {
        let text = format!("{}\n1 1\n", name_line(&name));
        prop_assert_eq!(ParsedBoard::first_of(text.as_bytes()).unwrap().name, Some(name));
    }
}

#[test]
fn a_file_in_any_form_can_be_renamed() {
    let texts = [
        r#"{"name": "Old", "map": [[1,2],[1,2]]}"#,
        r#"{"levels": [{"name": "Old", "map": [[1,2],[1,2]]}, {"name": "Next", "map": [[3,3]]}]}"#,
        "{\n  \"name\": \"Old\", \"map\": [\n    [1, 2],\n    [1, 2]\n  ]\n}\n",
        "[[1,2],[1,2]]",
        "\"name: Old\";;\n1;2\n1;2",
        "1 2\n1 2\nname: Old",
        "// by me\n---\nNAME：Old\r1，2\r1，2",
        "Try this:\n```\nname: Old\n1 2\n1 2\n```",
    ];
    for text in texts {
        let mut player = with_puzzles([("a.txt", text)]);
        let before = boards(&player).remove(0);
        for name in NAMES {
            rename(&mut player, &before.id, name);
            let after = boards(&player).remove(0);
            assert_eq!(after.title.as_deref(), Some(name), "{text}");
            assert_eq!(after.layout, before.layout, "{text}");
        }
    }
}

#[test]
fn renaming_leaves_the_rest_of_a_file_as_it_was_written() {
    let mut player = with_puzzles([(
        "a.txt",
        "name: Old\n// “猫”\n猫，猫\n---\nname: Next\n2 2\n",
    )]);
    rename(&mut player, "puzzle/a.txt", "New");
    let text = player.disk.state().files[&folders().puzzles().join("a.txt")].clone();
    assert_eq!(
        String::from_utf8(text).unwrap(),
        "name: New\n// “猫”\n猫，猫\n---\nname: Next\n2 2\n"
    );
}

#[test]
fn my_boards_tells_of_a_damaged_file() {
    let player = with_puzzles([("bad.txt", "1 2 3"), ("good.txt", "1 1")]);
    let notice = player.dialog().unwrap();
    assert!(notice.contains("bad.txt: Line 1"), "{notice}");
    assert!(player.app.env().shapes.find("puzzle/good.txt").is_some());
}

#[test]
fn my_boards_tells_of_a_newer_file() {
    let notice = with_puzzles([("new.txt", "format: 9\n1 1")])
        .dialog()
        .unwrap();
    assert!(
        notice.contains("new.txt: Line 1: format 9 is for a newer version"),
        "{notice}"
    );
}

#[test]
fn my_boards_tells_of_the_files_past_its_limit() {
    let player = with_puzzles((0..5003).map(|number| (format!("{number}.txt"), "1 1")));
    let notice = player.dialog().unwrap();
    assert!(notice.contains("3 more files"), "{notice}");
}

#[test]
fn a_board_is_saved_under_the_lock() {
    let mut player = with_puzzles([("a.txt", "1 1")]);
    player
        .disk
        .fail("lock", std::io::ErrorKind::Unsupported, 0..usize::MAX);
    rename(&mut player, "puzzle/a.txt", "New");
    assert!(player.toast().unwrap().contains("cannot be locked"));
}

/// Runs a change to the one saved board with every run of disk operations failing in turn. `check`
/// is given the boards afterwards, and whether the player was told of a failure.
fn fail_every_run(change: fn(&mut Player), check: impl Fn(&[Shape], bool)) {
    let with_change_waiting = || {
        let mut player = in_editor();
        name_draft(&mut player, "Old");
        save(&mut player);
        // No notice of a failure may come up before the whole change has been asked for.
        player.is_disk_busy = true;
        change(&mut player);
        player.disk.state().count = 0;
        player
    };
    let mut sound = with_change_waiting();
    sound.settle();
    let operations = sound.disk.state().count;
    let mut failures = 0;
    for first in 0..operations {
        for length in [1, 2, 9999] {
            let mut player = with_change_waiting();
            player.disk.state().failing = first..first + length;
            player.settle();
            let mut was_told = false;
            while let Some(notice) = player.dialog() {
                was_told |= notice.starts_with("That board was not changed");
                player.send(Action::Back);
            }
            failures += usize::from(was_told);
            check(&boards(&player), was_told);
        }
    }
    assert!(failures > 5, "{failures}");
}

#[test]
fn no_failure_in_saving_a_board_again_loses_both_versions() {
    let redraw = |player: &mut Player| {
        draw_two_slots(player, 2);
        save(player);
    };
    fail_every_run(redraw, |boards, was_told| {
        let slots = if was_told { 2 } else { 4 };
        assert!(boards.iter().any(|board| board.layout.slots.len() == slots));
    });
}

#[test]
fn no_failure_in_renaming_a_board_harms_it() {
    let rename_it = |player: &mut Player| {
        let id = boards(player).remove(0).id;
        player.go(Route::MyBoards);
        rename(player, &id, "New");
    };
    fail_every_run(rename_it, |boards, was_told| {
        assert_eq!(boards.len(), 1);
        let name = if was_told { "Old" } else { "New" };
        assert_eq!(boards[0].title.as_deref(), Some(name));
        assert_eq!(boards[0].layout.slots.len(), 2);
    });
}
