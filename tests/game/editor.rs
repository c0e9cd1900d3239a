//! The editor, and the boards that it saves.

use crate::player::{Player, TRAP, system};
use crate::rules::boards;
use crate::{board, seeded};
use lianliankan::app::Launch;
use lianliankan::editor::{Check, Draft, Tool, check, mend, silhouette};
use lianliankan::game::Ranking;
use lianliankan::platform::{lettering, own_boards};
use lianliankan::rules::text::ParsedBoard;
use lianliankan::rules::{Along, Direction, Layout, Pos, Size};
use lianliankan::screens::editor::{Editor, Message};
use lianliankan::screens::{go, my_boards};
use lianliankan::solver::{Limits, Verdict, never_taken, solve};
use lianliankan::store::Folders;
use lianliankan::widgets::Key;
use lianliankan::widgets::board::strokes::Stroke;
use proptest::prelude::*;

fn in_editor(mut player: Player) -> Player {
    player.send(go(Editor::open));
    player
}

fn editing_in(folders: &Folders) -> Player {
    in_editor(Player::launch(
        Default::default(),
        folders.clone(),
        system(),
        Launch::Resume,
    ))
}

fn layout(text: &str) -> Layout {
    ParsedBoard::first_in(text).unwrap().layout
}

fn draft(player: &Player) -> &Draft {
    player.app.shared().drafts.now()
}

fn verdict(player: &Player) -> Option<&Check> {
    player.screen::<Editor>().unwrap().check()
}

fn drag(player: &mut Player, cells: &[(u8, u8)]) {
    let cells = cells
        .iter()
        .map(|&(row, col)| Pos::new(row, col))
        .enumerate();
    let strokes = cells.map(|(nth, pos)| {
        if nth == 0 {
            Stroke::Begin(pos)
        } else {
            Stroke::Reach(pos)
        }
    });
    strokes
        .chain([Stroke::End])
        .for_each(|stroke| player.send(Message::Stroke(stroke)));
}

#[test]
fn each_stroke_is_one_step_of_undo_and_the_draft_survives_a_kill() {
    let mut player = in_editor(Player::new());
    player.send(Message::Resize(Size::clamped(6, 3)));
    drag(&mut player, &[(1, 1), (1, 3)]);
    player.send(Message::Tool(Tool::Rectangle));
    player.choose("brush-stone");
    drag(&mut player, &[(2, 1), (3, 3), (2, 2)]);
    player.send(Message::Tool(Tool::Fill));
    player.choose("mechanic-ice");
    drag(&mut player, &[(1, 2)]);
    player.send(Message::Mirror(Along::Row));
    assert_eq!(
        draft(&player).layout,
        layout(&format!(
            "format: 2\n{}\n# # . . # #\n. . . . . .",
            ["?+ice"; 6].join(" ")
        ))
    );
    assert_eq!(draft(&player.relaunched()), draft(&player));
    (0..3).for_each(|_| player.key(Key::Undo));
    assert_eq!(
        (
            draft(&player).layout.slots.len(),
            draft(&player).layout.board.is_special()
        ),
        (3, false)
    );
    assert!(
        matches!(verdict(&player), Some(Check::Fault(fault)) if fault.cells == [Pos::new(1, 3)])
    );
}

#[test]
fn a_line_is_drawn_by_keyboard_and_a_slow_verdict_holds_up_no_stroke() {
    let mut player = in_editor(Player::new());
    player.is_solver_busy = true;
    let right = Key::Arrow(Direction::Right);
    [Key::Digit(2), Key::Pick, right, right, right, Key::Pick]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(
        (draft(&player).layout.slots.len(), verdict(&player)),
        (4, None)
    );
    player.settle();
    assert!(matches!(verdict(&player), Some(Check::Winnable(..))));
    player.choose("editor-try");
    player.win_in(1.0);
    player.choose("editor");
    assert!(player.app.shared().drafts.can_undo() && player.records().tallies.is_empty());
}

#[test]
fn a_lost_board_shows_what_can_never_go_and_is_mended_with_one_trade() {
    let mut player = in_editor(Player::new());
    player.paste("1 2 3 3\n2 1 # #");
    let crossed = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, col)| Pos::new(row, col));
    assert_eq!(verdict(&player), Some(&Check::Unwinnable(crossed.into())));
    player.choose("editor-mend");
    assert_eq!(player.toast().as_deref(), Some("2 cells were changed."));
    assert!(matches!(verdict(&player), Some(Check::Winnable(..))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mending_gives_a_board_that_can_be_won_and_no_winnable_tile_is_blamed(board in boards(3..=7, 2..=5, 12)) {
        let is_winnable = matches!(solve(&board), Verdict::Winnable(_));
        let (mended, count) = mend(&board.clone().into(), &Limits::default()).unwrap();
        prop_assert!(matches!(check(&mended, &Limits::default()), Check::Winnable(..)));
        prop_assert_eq!(count == 0, is_winnable);
        prop_assert!(!is_winnable || never_taken(&board).is_empty());
    }
}

#[test]
fn a_saved_puzzle_keeps_its_times_through_any_name_and_stays_in_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let mut player = editing_in(&folders);
    player.paste(&format!("name: ../../up\n{TRAP}"));
    (0..2).for_each(|_| player.send(Message::Save { as_shape: false }));
    player.send(Message::Save { as_shape: true });
    let (saved, errors) = own_boards::list(&folders);
    assert_eq!(
        (saved.len(), errors.len(), crate::files(home.path()).len()),
        (2, 0, 2)
    );
    let id = || saved[1].id.clone();
    assert_eq!(saved[1].layout.board, board(TRAP));

    player.send(go(my_boards::MyBoards::open));
    player.send(my_boards::Message::AskForName(Some((
        id(),
        "门 / a\u{2029}b\n1 1".into(),
    ))));
    player.send(my_boards::Message::Rename);
    player.send(my_boards::Message::Duplicate(id()));
    player.send(my_boards::Message::Delete(saved[0].id.clone()));
    let mut names: Vec<_> = own_boards::list(&folders)
        .0
        .into_iter()
        .filter_map(|it| it.title)
        .collect();
    names.sort();
    assert_eq!(names, ["门 / a b 1 1", "门 / a b 1 1, copy"]);
    player.send(my_boards::Message::Play(id()));
    player.win_in(2.0);
    assert_eq!(
        player.saved().records.times(&Ranking::Puzzle(id())).len(),
        1
    );
}

#[test]
fn a_file_written_by_hand_is_never_replaced_and_keeps_its_comments_when_renamed() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let file = folders.shapes().join("mine.txt");
    std::fs::create_dir_all(folders.shapes()).unwrap();
    std::fs::write(&file, "// an arch\nName: Arch\n????\n?..?\n").unwrap();
    own_boards::save(&folders, "Other", &layout("??"), Some("own/mine.txt")).unwrap();
    own_boards::rename(&folders, "own/mine.txt", "Gate").unwrap();
    own_boards::delete(&folders, "own/../shapes/mine.txt").unwrap();
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        "name: Gate\n// an arch\n????\n?..?\n"
    );
}

#[test]
fn a_picture_and_a_letter_become_shapes() {
    let is_in_ring =
        |x: u32, y: u32| (15.0..40.0).contains(&(x as f32 - 60.0).hypot(y as f32 - 50.0));
    for ground in [[255; 4], [0; 4], [20, 20, 60, 255]] {
        let picture = image::RgbaImage::from_fn(128, 100, |x, y| {
            if is_in_ring(x, y) {
                [200, 30, 30, 255]
            } else {
                ground
            }
            .into()
        });
        let ring =
            silhouette::shape(&silhouette::subject(&picture), Size::clamped(20, 10)).unwrap();
        let has = |row, col| ring.slots.contains(&Pos::new(row, col));
        assert!(
            has(1, 6)
                && has(5, 1)
                && !has(5, 6)
                && !has(1, 1)
                && ring.slots.len().is_multiple_of(2),
            "{ring}"
        );
    }
    assert_eq!(
        silhouette::shape(
            &silhouette::subject(&image::RgbaImage::new(9, 9)),
            Size::clamped(9, 9)
        ),
        None
    );
    let letter = silhouette::shape(&lettering::draw("L").unwrap(), Size::clamped(40, 10)).unwrap();
    let last = letter.board.size().cols();
    assert!(
        letter.slots.contains(&Pos::new(10, last - 1))
            && !letter.slots.contains(&Pos::new(1, last)),
        "{letter}"
    );
}

#[test]
fn a_verdict_on_a_game_in_progress_counts_as_help_there() {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    let mut player = in_editor(player);
    player.choose("editor-new");
    player.choose("editor-from-game");
    assert!(
        player
            .saved()
            .games
            .values()
            .all(|saved| saved.game.help().advised)
    );
}

#[test]
fn neither_a_saved_board_nor_a_draft_is_lost_to_the_next_one() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let mut player = editing_in(&folders);
    let mut draw_and_save = |name: &str, cells: &[(u8, u8)]| {
        drag(&mut player, cells);
        player.wait(5.0);
        player.choose("editor-rename");
        [
            Message::Type(name.into()),
            Message::Submit,
            Message::Save { as_shape: true },
        ]
        .into_iter()
        .for_each(|message| player.send(message));
        own_boards::list(&folders).0.len()
    };
    assert_eq!(draw_and_save("Cat", &[(1, 1), (1, 2)]), 1);
    assert_eq!(draw_and_save("Cat", &[(2, 1), (2, 2)]), 1);
    assert_eq!(draw_and_save("Dog", &[(3, 1), (3, 2)]), 2);

    drag(&mut player, &[(4, 1), (4, 2)]);
    let drawn = draft(&player).clone();
    player.paste("1\n1");
    assert!(
        player.dialog().unwrap().starts_with("Replace your draft?") && *draft(&player) == drawn
    );
    player.choose("ask-replace-draft-yes");
    assert_eq!(draft(&player).layout.board, board("1 .\n1 ."));
}

#[test]
fn a_draft_from_another_copy_is_kept_aside() {
    let mut first = in_editor(Player::new());
    let mut second = in_editor(first.beside());
    drag(&mut first, &[(1, 1), (1, 2)]);
    drag(&mut second, &[(2, 1), (2, 4)]);
    let files = first.disk.state().files.clone();
    let kept = files
        .keys()
        .filter(|path| path.to_string_lossy().contains("draft.json.unread"));
    assert_eq!(kept.count(), 1);
}

#[test]
fn a_daily_board_that_was_watched_in_the_editor_is_no_first_try() {
    let mut player = in_editor(Player::new());
    let request = lianliankan::game::modes::daily::request(player.now.date());
    player.paste(&lianliankan::deal::deal(&request).unwrap().board.to_string());
    player.send(Message::Watch);
    player.start_daily(player.now.date());
    assert!(player.game().is_retry);
}
