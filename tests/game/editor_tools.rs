//! Selecting, tuning, tracing and proofs in the editor.

use crate::editor::{draft, drag, in_editor, own_boards, verdict};
use crate::player::Player;
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::editor::{Check, Tool, ways_to_break};
use lianliankan::rules::{Direction, Extra, Layout, Mechanic, Shift, Size};
use lianliankan::screens::editor::Message;
use lianliankan::screens::{Route, my_boards};
use lianliankan::widgets::Key;

fn grid(player: &Player) -> String {
    let text = draft(player).layout.to_string();
    let rows: Vec<&str> = text.lines().filter(|line| !line.contains(':')).collect();
    rows.join("/").replace(' ', "")
}

fn with_corner_selected() -> Player {
    let mut player = in_editor();
    player.paste("1 2 . .\n2 1 . .\n. . . #");
    player.choose("tool-select");
    drag(&mut player, &[(1, 1), (2, 2)]);
    player
}

#[test]
fn a_selection_moves_as_one_step_and_stops_at_the_edge() {
    let mut player = with_corner_selected();
    drag(&mut player, &[(1, 1), (1, 2), (1, 4)]);
    assert_eq!(grid(&player), "..12/..21/...#");
    player.key(Key::Undo);
    assert_eq!(grid(&player), "12../21../...#");
}

#[test]
fn a_selection_is_copied_flipped_and_erased() {
    let mut player = with_corner_selected();
    player.choose("selection-copy");
    drag(&mut player, &[(1, 1), (1, 3)]);
    assert_eq!(grid(&player), "1212/2121/...#");
    player.choose("selection-flip-across");
    assert_eq!(grid(&player), "1221/2112/...#");
    player.choose("selection-flip-down");
    assert_eq!(grid(&player), "1212/2121/...#");
    player.key(Key::Delete);
    assert_eq!(grid(&player), "12../21../...#");
}

#[test]
fn a_selection_is_made_and_moved_by_keyboard() {
    let mut player = in_editor();
    player.paste("1 1 .\n. . .");
    let [right, down] = [Direction::Right, Direction::Down].map(Key::Arrow);
    player.keys([
        Key::Digit(9),
        Key::Pick,
        right,
        Key::Pick,
        Key::Pick,
        down,
        right,
        Key::Pick,
    ]);
    assert_eq!(grid(&player), ".../.11");
}

#[test]
fn a_face_is_chosen_from_the_palette() {
    let mut player = in_editor();
    player.send(Message::Tool(Tool::Pencil));
    for id in ["brush-tile", "editor-faces", "face-40"] {
        player.choose(id);
    }
    drag(&mut player, &[(1, 1), (1, 2)]);
    assert_eq!(draft(&player).layout.board.kind_counts()[39], 2);
}

fn dealt(size: Size, extra: Option<Extra>) -> String {
    let request = Request {
        layout: Layout::rectangle(size, Shift::None).with_extra(extra),
        variety: Variety::Copies(4),
        difficulty: Difficulty::Normal,
        seed: 5,
    };
    deal(&request).unwrap().board.to_string()
}

fn win_share(player: &Player) -> f64 {
    let Some(Check::Winnable(deal, share)) = verdict(player) else {
        panic!("not proved");
    };
    assert!(deal.board.is_won_by(&deal.solution));
    *share
}

#[test]
fn harder_and_easier_change_a_few_tiles_and_say_what_was_measured() {
    let mut player = in_editor();
    player.paste(&dealt(Size::clamped(12, 7), None));
    for (button, is_easier) in [("editor-harder", false), ("editor-easier", true)] {
        let (before, share_before) = (draft(&player).layout.board.clone(), win_share(&player));
        player.choose(button);
        let after = &draft(&player).layout.board;
        let changed = before
            .tiles()
            .filter(|&(pos, kind)| after.kind(pos) != Some(kind));
        assert!((2..=6).contains(&changed.count()));
        assert_ne!(win_share(&player), share_before);
        assert_eq!(win_share(&player) > share_before, is_easier);
        let measured = format!(
            "wins {:.0} % (was {:.0} %)",
            100.0 * win_share(&player),
            100.0 * share_before
        );
        assert!(
            player.toast().unwrap().contains(&measured),
            "{:?}",
            player.toast()
        );
    }
}

/// The solver is given no effort, so only a kept proof can decide the board.
fn with_undecided_board() -> Player {
    let mut player = in_editor();
    player.effort = 0;
    player.paste(&dealt(
        Size::clamped(12, 7),
        Some(Extra::new(Mechanic::Ice, false)),
    ));
    assert_eq!(verdict(&player), Some(&Check::Undecided));
    player
}

#[test]
fn a_mended_board_keeps_its_proof_in_the_draft_and_in_its_file() {
    let mut player = with_undecided_board();
    player.choose("editor-mend");
    win_share(&player);
    player.send(Message::Save { as_shape: false });
    let saved = own_boards(&player).remove(0);
    assert!(saved.layout.board.is_won_by(&saved.proof));

    let mut later = player.relaunched();
    later.effort = 0;
    later.go(Route::Editor);
    win_share(&later);
    later.paste("1 1");
    later.go(Route::MyBoards);
    later.send(my_boards::Message::Play(saved.id));
    assert_eq!(later.play().plan(), saved.proof);
}

#[test]
fn mending_shows_that_it_is_working() {
    let mut player = with_undecided_board();
    player.is_solver_busy = true;
    player.choose("editor-mend");
    assert!(!player.has_button("editor-mend"));
    assert!(crate::calm::words(player).contains("Looking for the fewest changes"));
}

#[test]
fn copying_a_saved_puzzle_gives_its_tiles() {
    let mut player = in_editor();
    player.paste("????\n????");
    player.send(Message::Save { as_shape: false });
    player.key(Key::Copy);
    assert_eq!(
        crate::board(&player.copied()[0]),
        own_boards(&player)[0].layout.board
    );
}

#[test]
fn words_break_at_spaces_at_slashes_or_else_between_letters() {
    assert_eq!(ways_to_break("to Mei Li")[1], ["to Mei", "Li"]);
    assert_eq!(ways_to_break("生日快乐")[1], ["生日", "快乐"]);
    assert_eq!(ways_to_break("A B / C"), [["A B", "C"]]);
}

#[test]
fn the_size_the_lines_and_the_threshold_of_a_word_can_be_changed() {
    let traced = |adjustments: &[&str]| {
        let mut player = in_editor();
        player.choose("editor-new");
        player.choose("editor-from-word");
        player.send(Message::Type("HIFI".into()));
        player.send(Message::Submit);
        for id in adjustments.iter().chain(&["ok"]) {
            player.choose(id);
        }
        let layout = &draft(&player).layout;
        (layout.board.size(), layout.slots.len())
    };
    let (size, tiles) = traced(&[]);
    assert!(traced(&["editor-trace-size"]).0.cols() > size.cols());
    assert!(traced(&["editor-lines"]).0.rows() > size.rows());
    assert!(traced(&["editor-threshold"; 3]).1 < tiles);
}
