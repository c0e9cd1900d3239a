//! The real program, in a real window. `packaging/test.sh` installs what these need and runs them.

mod desktop;
mod microphone;
mod sway;

use desktop::{Desktop, Running, eventually, wait_for};
use lianliankan::game::{Category, Game, Records, Time};
use lianliankan::rules::{Board, Pair, Pos};
use lianliankan::solver::{Verdict, solve};
use microphone::Microphone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::thread;
use std::time::Duration;

/// The game that the program has opened, once it has been saved.
fn opened(desktop: &Desktop) -> Game {
    eventually("the saved game", || desktop.free_game())
}

fn solution(board: &Board) -> Vec<Pair> {
    let Verdict::Winnable(moves) = solve(board) else {
        panic!("not winnable")
    };
    moves.into_iter().map(|play| play.pair).collect()
}

fn cells(moves: &[Pair]) -> impl Iterator<Item = Pos> {
    moves
        .iter()
        .flat_map(|&Pair(first, second)| [first, second])
}

fn wait_for_steps(desktop: &Desktop, steps: usize) {
    let has_steps = |game: Game| game.history().steps().len() == steps;
    wait_for("a move to be saved", || {
        desktop.free_game().is_some_and(has_steps)
    });
}

fn wins(records: &Records) -> u32 {
    let tally = records.tallies.get(&Category::Free);
    tally.map_or(0, |tally| tally.wins)
}

fn wait_for_wins(desktop: &Desktop, count: u32) {
    wait_for("a win", || {
        wins(&desktop.records()) == count && desktop.free_game().is_none()
    });
}

fn first_table(desktop: &Desktop) -> Vec<Time> {
    let (_, times) = desktop.records().tables.remove(0);
    times
}

/// Clicks through a solution, and checks that selecting and clearing each have their sound.
fn win_by_mouse(game: &Running<'_>, board: &Board, microphone: &Microphone) {
    const SELECT_PITCH: f32 = 880.0;
    const CLEAR_PITCH: f32 = 587.3;

    let moves = solution(board);
    let Pair(first_tile, _) = moves[0];
    // A cue is dropped if the device is slow to open, so the tile is pressed until one is heard.
    wait_for("the sound of a selection", || {
        game.click(board.size(), [first_tile; 2], 0.5);
        microphone.strength(SELECT_PITCH) > 0.01
    });
    assert!(microphone.strength(CLEAR_PITCH) < 0.015);
    game.click(board.size(), cells(&moves), 0.05);
    wait_for("the sound of a clear", || {
        microphone.strength(CLEAR_PITCH) > 0.03
    });
}

/// The keys that walk the cursor to each tile of a solution. It mixes those that do the same thing.
fn winning_keys(board: &Board) -> String {
    let presses = |key: &str, from: u8, to: u8| key.repeat(to.saturating_sub(from).into());
    let mut cursor = Pos::new(1, 1);
    let mut keys = String::new();
    for target in cells(&solution(board)) {
        keys += &presses("Down ", cursor.row, target.row);
        keys += &presses("w ", target.row, cursor.row);
        keys += &presses("d ", cursor.col, target.col);
        keys += &presses("Left ", target.col, cursor.col);
        keys += if target.col % 2 == 0 {
            "space "
        } else {
            "Return "
        };
        cursor = target;
    }
    keys
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn wins_by_mouse_and_by_keyboard_are_in_the_best_times_after_a_restart() {
    let desktop = Desktop::start();
    let microphone = Microphone::plug_in(&desktop);
    let game = desktop.launch("play --size 6x5 --kinds 5 --shift down --seed 1");
    win_by_mouse(&game, opened(&desktop).board(), &microphone);
    wait_for_wins(&desktop, 1);
    let first_win = first_table(&desktop).remove(0);
    assert!(!first_win.helped);
    drop(game);

    let game = desktop.launch("play --size 6x5 --kinds 5 --shift down --seed 2");
    game.keys(&winning_keys(opened(&desktop).board()));
    wait_for_wins(&desktop, 2);
    drop(game);
    let times = first_table(&desktop);
    assert!(times.contains(&first_win));

    // From Home to Best times, to the review of the best, whose board is copied and then pasted.
    let game = desktop.launch("");
    game.keys("Down Down Right Right Return Return Right Down Return");
    let pasted = eventually("the reviewed board", || {
        game.keys("--delay 100 ctrl+c ctrl+v");
        desktop.free_game()
    });
    let replay = desktop.store().load_replay(times[0].id).unwrap();
    assert_eq!(pasted.history().start(), replay.history().start());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn no_click_is_lost_at_twenty_a_second_or_in_a_frozen_frame_or_when_the_sound_device_goes() {
    let desktop = Desktop::start();
    let microphone = Microphone::plug_in(&desktop);
    let game = desktop.launch("play --size 18x8 --shift inward --seed 1");
    let board = opened(&desktop).board().clone();
    let moves = solution(&board);
    game.click(board.size(), cells(&moves[..30]), 0.05);
    wait_for_steps(&desktop, 30);

    game.process.signal("STOP");
    game.click(board.size(), cells(&moves[30..40]), 0.0);
    game.process.signal("CONT");
    wait_for_steps(&desktop, 40);

    drop(microphone);
    game.click(board.size(), cells(&moves[40..]), 0.05);
    wait_for_wins(&desktop, 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_windows_at_once_lose_no_record() {
    let desktop = Desktop::start();
    let mut windows = Vec::new();
    for size in ["6x5", "8x5"] {
        let game = desktop.launch(&format!("play --size {size}"));
        wait_for("its board", || {
            opened(&desktop).board().size().to_string() == size
        });
        windows.push((game, opened(&desktop).board().clone()));
    }
    // Each has read the records before either has won.
    for ((game, board), count) in windows.iter().zip(1..) {
        game.activate();
        game.click(board.size(), cells(&solution(board)), 0.02);
        wait_for_wins(&desktop, count);
    }
    assert_eq!(desktop.records().timed_games().count(), 2);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_hundred_kills_lose_at_most_the_last_move() {
    let desktop = Desktop::start();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut moves = Vec::new();
    let mut games_begun = 0;
    for _ in 0..200 {
        let is_new = desktop.free_game().is_none();
        let arguments = if is_new {
            "play --size 6x5 --shift down"
        } else {
            ""
        };
        let game = desktop.launch(arguments);
        let history = opened(&desktop).history().clone();
        if is_new {
            assert_eq!(wins(&desktop.records()), games_begun);
            moves = solution(history.start());
            games_begun += 1;
        } else {
            // A game comes back paused.
            game.keys("p");
        }

        let size = history.board().size();
        let done = history.steps().len();
        let last = rng.random_range(done..moves.len().min(done + 3));
        if last > done {
            game.click(size, cells(&moves[done..last]), 0.0);
            wait_for_steps(&desktop, last);
        }
        // The kill falls before, during or after the writing of this move.
        game.click(size, cells(&moves[last..=last]), 0.0);
        thread::sleep(Duration::from_micros(rng.random_range(0..25_000)));
        // Where no last move ever beats the kill, games still have to come to an end.
        let is_winning_move = last + 1 == moves.len();
        if is_winning_move && rng.random() {
            wait_for_wins(&desktop, games_begun);
        }
        drop(game);

        let saved = desktop.saved();
        if let Some(unfinished) = saved.games.get(&Category::Free) {
            let steps = unfinished.game.history().steps().len();
            assert!((last..=last + 1).contains(&steps));
        } else {
            assert!(is_winning_move);
            assert_eq!(wins(&saved.records), games_begun);
        }
    }
    assert!(games_begun > 10);
}

/// Cmd+Q on macOS ends the program as Xlib does here: by `exit`, with no word to the window.
#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_clock_is_saved_when_the_program_is_ended_from_outside() {
    let desktop = Desktop::start();
    let mut game = desktop.launch("play --size 6x5");
    game.keys("space");
    wait_for("the clock to start", || opened(&desktop).has_started());
    thread::sleep(Duration::from_millis(2500));
    desktop.unplug_display();
    game.process.child.wait().unwrap();
    assert!(opened(&desktop).played() >= Duration::from_secs(1));
}

/// Waits until the window's file holds this JSON, with any spacing.
fn wait_for_placement(desktop: &Desktop, json: &str) {
    wait_for("the window to be saved", || {
        let text = desktop.read_config("window.json");
        text.replace(char::is_whitespace, "").contains(json)
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_comes_back_as_it_was_left_as_far_as_the_monitor_allows() {
    let desktop = Desktop::start();
    let on_a_larger_monitor = include_str!("../../fixtures/window-format-1/window.json");
    desktop.write_config("window.json", on_a_larger_monitor);
    let game = desktop.launch("");
    game.wait_for_size(1256, 792);
    game.resize(480, 600);
    wait_for_placement(&desktop, "[480,600]");
    game.keys("F11");
    wait_for_placement(&desktop, r#""full_screen":true"#);
    drop(game);

    let game = desktop.launch("");
    game.wait_for_size(1280, 900);
    game.keys("F11");
    game.wait_for_size(480, 600);
    game.resize(1000, 760);
    wait_for_placement(&desktop, "[1000,760]");
    drop(game);

    desktop.write_config("settings.toml", "large_text = true\nversion = 1\n");
    desktop.launch("").wait_for_size(1000, 760);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_screen_reader_wins_a_board_and_changes_a_setting() {
    let desktop = Desktop::start();
    let heard = desktop.run_on_bus("reader.py");
    assert!(
        heard.contains("Taken. 1 pair left. Focused: True"),
        "{heard}"
    );
    assert!(
        desktop
            .read_config("settings.toml")
            .contains("scenery = false")
    );
    assert_eq!(desktop.free_game(), None);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_panic_at_the_start_is_not_taken_for_a_missing_display() {
    let desktop = Desktop::start();
    let mut command = assert_cmd::Command::from_std(desktop.game_command());
    // winit panics on a scale that is no number.
    command.env("WINIT_X11_SCALE_FACTOR", "bogus");
    let output = command.timeout(Duration::from_secs(60)).output().unwrap();

    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(complaints.contains("panicked"), "{complaints}");
    assert!(
        complaints.contains("`WINIT_X11_SCALE_FACTOR` invalid"),
        "{complaints}"
    );
    assert!(!complaints.contains("no display"), "{complaints}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_game_shows_on_displays_of_16_and_30_bits() {
    for depth in [16, 30] {
        let desktop = Desktop::with_depth(depth);
        let game = desktop.launch("play --size 6x5");
        wait_for("the tiles to show", || game.colour_count() > 200);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_sound_card_standard_error_gets_one_line() {
    let desktop = Desktop::start();
    let no_card = "pcm.!default { type hw card 31 }";
    std::fs::write(desktop.path("asound.conf"), no_card).unwrap();
    let mut command = assert_cmd::Command::from_std(desktop.game_command());
    // That is long enough for a second attempt.
    let output = command
        .arg("play")
        .timeout(Duration::from_secs(15))
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "lianliankan: No sound device could be opened, so the game is silent.\n"
    );
}
