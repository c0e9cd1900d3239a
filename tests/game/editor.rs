//! The editor, and the boards that it saves.

use crate::player::{Player, TRAP, folders};
use crate::rules::boards;
use crate::{board, seeded};
use image::{Rgba, RgbaImage};
use lianliankan::deal::deal;
use lianliankan::editor::{Check, Draft, Lineage, Tool, check, mend, silhouette};
use lianliankan::game::modes::daily;
use lianliankan::game::shapes::Shape;
use lianliankan::game::{Category, Ranking};
use lianliankan::import::ParsedBoard;
use lianliankan::platform::lettering;
use lianliankan::rules::{Along, Direction, Layout, Pos, Size};
use lianliankan::screens::editor::{Editor, Message};
use lianliankan::screens::{Route, my_boards};
use lianliankan::solver::{Limits, Verdict, never_taken, solve};
use lianliankan::store::{BoardChange, Save};
use lianliankan::widgets::Key;
use lianliankan::widgets::board::strokes::Stroke;
use proptest::prelude::*;

/// A board whose four tiles at the left can never be taken.
const CROSSED: &str = "1 2 3 3\n2 1 # #";
const HAND_WRITTEN_ID: &str = "own/mine.txt";
const HAND_WRITTEN_TEXT: &str = "// an arch\nName: Arch\n????\n?..?\n";

pub fn in_editor() -> Player {
    let mut player = Player::new();
    player.go(Route::Editor);
    player
}

fn layout(text: &str) -> Layout {
    ParsedBoard::first_in(text).unwrap().layout
}

pub fn draft(player: &Player) -> &Draft {
    player.app.profile().draft()
}

pub fn verdict(player: &Player) -> Option<&Check> {
    player.screen::<Editor>().unwrap().check()
}

pub fn drag(player: &mut Player, cells: &[(u8, u8)]) {
    let (row, col) = cells[0];
    player.send(Message::Stroke(Stroke::Begin(Pos::new(row, col))));
    for &(row, col) in &cells[1..] {
        player.send(Message::Stroke(Stroke::Reach(Pos::new(row, col))));
    }
    player.send(Message::Stroke(Stroke::End));
}

/// The boards on the player's disk, shapes first. It fails the test if a file is left out.
pub fn own_boards(player: &Player) -> Vec<Shape> {
    let own = player.app.env().store.load_own_boards();
    assert_eq!(own.errors, []);
    own.boards
}

fn sorted_board_names(player: &Player) -> Vec<String> {
    let mut names = Vec::new();
    for board in own_boards(player) {
        names.push(board.title.unwrap());
    }
    names.sort();
    names
}

/// After a line of slots, a rectangle of stones, a fill with ice and a mirroring.
fn painted_with_each_tool() -> Player {
    let mut player = in_editor();
    player.send(Message::Resize(Size::clamped(6, 3)));
    drag(&mut player, &[(1, 1), (1, 3)]);
    player.send(Message::Tool(Tool::Rectangle));
    player.choose("brush-stone");
    drag(&mut player, &[(2, 1), (3, 3), (2, 2)]);
    player.send(Message::Tool(Tool::Fill));
    player.choose("mechanic-ice");
    drag(&mut player, &[(1, 2)]);
    player.send(Message::Mirror(Along::Row));
    player
}

#[test]
fn each_tool_paints_its_cells() {
    let player = painted_with_each_tool();
    let expected = "format: 2\n?+ice ?+ice ?+ice ?+ice ?+ice ?+ice\n# # . . # #\n. . . . . .";
    assert_eq!(draft(&player).layout, layout(expected));
}

#[test]
fn the_draft_survives_a_kill() {
    let player = painted_with_each_tool();
    assert_eq!(draft(&player.relaunched()), draft(&player));
}

#[test]
fn each_stroke_is_one_step_of_undo() {
    let mut player = painted_with_each_tool();
    for _ in 0..3 {
        player.key(Key::Undo);
    }
    assert_eq!(draft(&player).layout.slots.len(), 3);
    assert!(!draft(&player).layout.board.is_special());
    let Some(Check::Fault(fault)) = verdict(&player) else {
        panic!("three slots are no fault: {:?}", verdict(&player));
    };
    assert_eq!(fault.cells, [Pos::new(1, 3)]);
}

/// Draws four slots with the line tool.
fn draw_line_by_keyboard(player: &mut Player) {
    let right = Key::Arrow(Direction::Right);
    for key in [Key::Digit(2), Key::Pick, right, right, right, Key::Pick] {
        player.key(key);
    }
}

#[test]
fn a_line_is_drawn_by_keyboard() {
    let mut player = in_editor();
    draw_line_by_keyboard(&mut player);
    assert_eq!(draft(&player).layout.slots.len(), 4);
}

#[test]
fn a_slow_verdict_holds_up_no_stroke() {
    let mut player = in_editor();
    player.is_solver_busy = true;
    draw_line_by_keyboard(&mut player);
    assert_eq!(draft(&player).layout.slots.len(), 4);
    assert_eq!(verdict(&player), None);
    player.settle();
    assert!(matches!(verdict(&player), Some(Check::Winnable(..))));
}

/// Back in the editor, after winning a game on the draft.
fn after_a_trial() -> Player {
    let mut player = in_editor();
    draw_line_by_keyboard(&mut player);
    player.choose("editor-try");
    player.win_in(1.0);
    player.choose("editor");
    player
}

#[test]
fn a_trial_keeps_the_history_of_the_draft() {
    assert!(after_a_trial().app.profile().drafts().can_undo());
}

#[test]
fn a_trial_is_not_counted_in_the_statistics() {
    assert!(after_a_trial().records().tallies.is_empty());
}

#[test]
fn a_lost_board_shows_what_can_never_go() {
    let mut player = in_editor();
    player.paste(CROSSED);
    let crossed = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, col)| Pos::new(row, col));
    assert_eq!(verdict(&player), Some(&Check::Deadlocked(crossed.into())));
}

#[test]
fn a_crossed_board_is_mended_with_one_trade() {
    let mut player = in_editor();
    player.paste(CROSSED);
    player.choose("editor-mend");
    assert_eq!(player.toast().as_deref(), Some("2 cells were changed."));
    assert!(matches!(verdict(&player), Some(Check::Winnable(..))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mending_gives_a_board_that_can_be_won(board in boards(3..=7, 2..=5, 12)) {
        let mended = mend(&board.into(), &Limits::default()).unwrap();
        prop_assert!(matches!(check(&mended.layout, &[], &Limits::default()), Check::Winnable(..)));
    }

    #[test]
    fn mending_changes_only_a_board_that_is_lost(board in boards(3..=7, 2..=5, 12)) {
        let is_winnable = matches!(solve(&board), Verdict::Winnable(_));
        let cells_changed = mend(&board.into(), &Limits::default()).unwrap().cells_changed;
        prop_assert_eq!(cells_changed == 0, is_winnable);
    }

    #[test]
    fn no_tile_of_a_winnable_board_is_blamed(board in boards(3..=7, 2..=5, 12)) {
        prop_assume!(matches!(solve(&board), Verdict::Winnable(_)));
        prop_assert!(never_taken(&board).is_empty());
    }
}

/// With a board whose name is a path, saved twice as a puzzle and once as a shape.
fn with_a_shape_and_a_puzzle() -> Player {
    let mut player = in_editor();
    player.paste(&format!("name: ../../up\n{TRAP}"));
    player.send(Message::Save { as_shape: false });
    player.send(Message::Save { as_shape: false });
    player.send(Message::Save { as_shape: true });
    player
}

#[test]
fn a_draft_is_saved_once_as_a_puzzle_and_once_as_a_shape() {
    let saved = own_boards(&with_a_shape_and_a_puzzle());
    assert_eq!(saved.len(), 2);
    assert!(!saved[0].is_puzzle());
    assert_eq!(saved[1].layout.board, board(TRAP));
}

#[test]
fn a_board_stays_in_its_folder_whatever_its_name() {
    let player = with_a_shape_and_a_puzzle();
    let mut folders_used = Vec::new();
    for (path, bytes) in &player.disk.state().files {
        if bytes.starts_with(b"name: ../../up\n") {
            folders_used.push(path.parent().unwrap().to_owned());
        }
    }
    assert_eq!(folders_used, [folders().puzzles(), folders().shapes()]);
}

#[test]
fn a_saved_puzzle_keeps_its_times_through_any_name() {
    let mut player = with_a_shape_and_a_puzzle();
    let saved = own_boards(&player);
    let shape_id = &saved[0].id;
    let puzzle_id = &saved[1].id;

    player.go(Route::MyBoards);
    player.send(my_boards::Message::AskForName(puzzle_id.clone()));
    player.send(my_boards::Message::Type("门 / a\u{2029}b\n1 1".into()));
    player.send(my_boards::Message::Rename);
    player.send(my_boards::Message::Duplicate(puzzle_id.clone()));
    player.send(my_boards::Message::Delete(shape_id.clone()));
    assert_eq!(
        sorted_board_names(&player),
        ["门 / a b 1 1", "门 / a b 1 1, copy"]
    );

    player.send(my_boards::Message::Play(puzzle_id.clone()));
    player.win_in(2.0);
    let ranking = Ranking::Puzzle(puzzle_id.clone());
    assert_eq!(player.saved().records.times(&ranking).len(), 1);
}

/// What a shape's file that the player wrote holds, once the writer has made a change.
fn hand_written_file_after(change: BoardChange) -> String {
    let mut player = Player::new();
    let file = folders().shapes().join("mine.txt");
    player
        .disk
        .state()
        .files
        .insert(file.clone(), HAND_WRITTEN_TEXT.into());
    player.writer.add(Save::Board(change));
    player.settle();
    let bytes = player.disk.state().files[&file].clone();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_file_written_by_hand_is_never_replaced() {
    let save = BoardChange::Save {
        proof: Vec::new(),
        name: "Other".into(),
        layout: layout("??").into(),
        replacing: Some(HAND_WRITTEN_ID.into()),
        lineage: Lineage(0),
    };
    assert_eq!(hand_written_file_after(save), HAND_WRITTEN_TEXT);
}

#[test]
fn a_file_written_by_hand_keeps_its_comments_when_renamed() {
    let rename = BoardChange::Rename {
        id: HAND_WRITTEN_ID.into(),
        name: "Gate".into(),
    };
    assert_eq!(
        hand_written_file_after(rename),
        "name: Gate\n// an arch\n????\n?..?\n"
    );
}

#[test]
fn an_id_that_is_a_path_deletes_nothing() {
    let delete = BoardChange::Delete {
        id: "own/../shapes/mine.txt".into(),
    };
    assert_eq!(hand_written_file_after(delete), HAND_WRITTEN_TEXT);
}

/// A picture of a red ring.
fn ring_on(ground: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(128, 100, |x, y| {
        let from_centre = f32::hypot(x as f32 - 60.0, y as f32 - 50.0);
        if (15.0..40.0).contains(&from_centre) {
            Rgba([200, 30, 30, 255])
        } else {
            ground
        }
    })
}

#[test]
fn a_picture_on_any_ground_becomes_a_shape() {
    for ground in [[255; 4], [0; 4], [20, 20, 60, 255]] {
        let subject = silhouette::subject(&ring_on(Rgba(ground)));
        let ring = silhouette::shape(&subject, Size::clamped(20, 10), 50).unwrap();
        let has_slot = |row, col| ring.slots.contains(&Pos::new(row, col));
        assert!(has_slot(1, 6), "no top:\n{ring}");
        assert!(has_slot(5, 1), "no left side:\n{ring}");
        assert!(!has_slot(5, 6), "no hole:\n{ring}");
        assert!(!has_slot(1, 1), "a corner:\n{ring}");
        assert!(ring.slots.len().is_multiple_of(2), "{ring}");
    }
}

#[test]
fn an_empty_picture_becomes_no_shape() {
    let subject = silhouette::subject(&RgbaImage::new(9, 9));
    assert_eq!(silhouette::shape(&subject, Size::clamped(9, 9), 50), None);
}

#[test]
fn a_letter_becomes_a_shape() {
    let drawing = lettering::draw("L").unwrap();
    let letter = silhouette::shape(&drawing, Size::clamped(40, 10), 50).unwrap();
    let last_col = letter.board.size().cols();
    assert!(
        letter.slots.contains(&Pos::new(10, last_col - 1)),
        "{letter}"
    );
    assert!(!letter.slots.contains(&Pos::new(1, last_col)), "{letter}");
}

#[test]
fn a_verdict_on_a_game_in_progress_counts_as_help_there() {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    player.go(Route::Editor);
    player.choose("editor-new");
    player.choose("editor-from-game");
    assert!(player.saved().games[&Category::Free].game.help().advised);
}

/// Adds a pair of slots in a row, names the draft and saves it as a shape.
fn draw_and_save(player: &mut Player, name: &str, row: u8) {
    drag(player, &[(row, 1), (row, 2)]);
    player.wait(5.0);
    player.choose("editor-rename");
    player.send(Message::Type(name.into()));
    player.send(Message::Submit);
    player.send(Message::Save { as_shape: true });
}

fn with_a_cat_saved() -> Player {
    let mut player = in_editor();
    draw_and_save(&mut player, "Cat", 1);
    assert_eq!(sorted_board_names(&player), ["Cat"]);
    player
}

#[test]
fn a_board_that_is_redrawn_under_its_name_is_replaced() {
    let mut player = with_a_cat_saved();
    draw_and_save(&mut player, "Cat", 2);
    assert_eq!(sorted_board_names(&player), ["Cat"]);
    assert_eq!(own_boards(&player)[0].layout.slots.len(), 4);
}

#[test]
fn a_board_with_a_new_name_and_grid_can_be_saved_beside_its_source() {
    let mut player = with_a_cat_saved();
    draw_and_save(&mut player, "Dog", 2);
    assert_eq!(sorted_board_names(&player), ["Cat"]);
    player.choose("ask-keep-both");
    assert_eq!(sorted_board_names(&player), ["Cat", "Dog"]);
}

#[test]
fn a_board_with_a_new_name_and_grid_can_replace_its_source() {
    let mut player = with_a_cat_saved();
    draw_and_save(&mut player, "Dog", 2);
    player.choose("ask-replace-draft-yes");
    assert_eq!(sorted_board_names(&player), ["Dog"]);
}

#[test]
fn unsaved_work_gives_way_to_a_pasted_board_only_after_a_question() {
    let mut player = with_a_cat_saved();
    drag(&mut player, &[(4, 1), (4, 2)]);
    let drawn = draft(&player).clone();
    player.paste("1\n1");
    assert!(player.dialog().unwrap().starts_with("Replace your draft?"));
    assert_eq!(*draft(&player), drawn);
    player.choose("ask-replace-draft-yes");
    assert_eq!(draft(&player).layout.board, board("1 .\n1 ."));
}

#[test]
fn a_daily_board_that_was_watched_in_the_editor_is_no_first_try() {
    let mut player = in_editor();
    let today = player.now.date();
    let board = deal(&daily::request(today)).unwrap().board;
    player.paste(&board.to_string());
    player.send(Message::Watch);
    player.start_daily(today);
    assert!(player.game().is_retry);
}
