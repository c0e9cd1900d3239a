//! The real program, in a real window. `packaging/test.sh` installs what these need and runs them.

mod desktop;
mod microphone;

use desktop::{Desktop, Running, eventually};
use lianliankan::game::{Category, Game, Records};
use lianliankan::rules::{Board, Pair, Pos};
use lianliankan::solver::{Verdict, solve};
use microphone::Microphone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::time::Duration;
use std::{fs, thread};

fn opened(desktop: &Desktop) -> Game {
    eventually("the saved game", || desktop.game(Category::Free))
}

fn solution(board: &Board) -> Vec<Pair> {
    let Verdict::Winnable(moves) = solve(board) else {
        panic!("not winnable")
    };
    moves.into_iter().map(|play| play.pair).collect()
}

fn cells(moves: &[Pair]) -> impl Iterator<Item = Pos> {
    moves.iter().flat_map(|pair| [pair.0, pair.1])
}

fn wait_for_steps(desktop: &Desktop, steps: usize) {
    eventually("a move to be saved", || {
        desktop
            .game(Category::Free)
            .filter(|game| game.history().steps().len() == steps)
    });
}

fn wins(records: &Records) -> u32 {
    records
        .tallies
        .get(&Category::Free)
        .map_or(0, |tally| tally.wins)
}

fn wait_for_wins(desktop: &Desktop, count: u32) {
    eventually("a win", || {
        (wins(&desktop.records()) == count && desktop.game(Category::Free).is_none()).then_some(())
    });
}

/// Walks the cursor to each tile with the arrow keys.
fn win_by_keyboard(game: &Running<'_>, board: &Board) {
    let mut cursor = Pos::new(1, 1);
    for to in cells(&solution(board)) {
        let steps = |key: &str, from: u8, to: u8| key.repeat(to.saturating_sub(from).into());
        let way = [
            steps("Down ", cursor.row, to.row),
            steps("w ", to.row, cursor.row),
            steps("d ", cursor.col, to.col),
            steps("Left ", to.col, cursor.col),
        ];
        game.keys(&(way.concat() + if to.col % 2 == 0 { "space" } else { "Return" }));
        cursor = to;
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn boards_are_won_by_mouse_and_by_keyboard_with_sound_and_the_best_time_is_there_after_a_restart() {
    const SELECT_PITCH: f32 = 880.0;
    const CLEAR_PITCH: f32 = 587.3;
    let desktop = Desktop::start();
    let microphone = Microphone::plug_in(&desktop);
    let game = desktop.launch("play --size 6x5 --kinds 5 --shift down --seed 1");
    let board = opened(&desktop).board().clone();
    let moves = solution(&board);
    // A cue is dropped if the device is slow to open, so the tile is pressed until one is heard.
    eventually("the sound of a selection", || {
        game.click(board.size(), [moves[0].0; 2], 0.5);
        (microphone.strength(SELECT_PITCH) > 0.01).then_some(())
    });
    assert!(microphone.strength(CLEAR_PITCH) < 0.015);
    game.click(board.size(), cells(&moves), 0.05);
    eventually("the sound of a clear", || {
        (microphone.strength(CLEAR_PITCH) > 0.03).then_some(())
    });
    wait_for_wins(&desktop, 1);
    let best = desktop.records().tables[0].1[0].clone();
    drop(game);

    let game = desktop.launch("play --size 6x5 --kinds 5 --shift down --seed 2");
    win_by_keyboard(&game, opened(&desktop).board());
    wait_for_wins(&desktop, 2);
    drop(game);
    let times = desktop.records().tables[0].1.clone();
    assert!(times.contains(&best) && !best.helped);

    // From Home to Best times, to the review of the best, whose board is copied and then pasted.
    let game = desktop.launch("");
    game.keys("Down Down Return Right Return");
    let pasted = eventually("the reviewed board", || {
        game.keys("--delay 100 ctrl+c ctrl+v");
        desktop.game(Category::Free)
    });
    let replay = desktop.store().load_replay(times[0].id);
    assert_eq!(pasted.history().start(), replay.unwrap().history().start());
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
    game.signal("STOP");
    game.click(board.size(), cells(&moves[30..40]), 0.0);
    game.signal("CONT");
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
        let board = eventually("its board", || {
            Some(desktop.game(Category::Free)?.board().clone())
                .filter(|board| board.size().to_string() == size)
        });
        windows.push((game, board));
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
    let (desktop, mut rng) = (Desktop::start(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut moves, mut games) = (Vec::new(), 0);
    for _ in 0..200 {
        let is_new = desktop.game(Category::Free).is_none();
        let game = desktop.launch(if is_new {
            "play --size 6x5 --shift down"
        } else {
            ""
        });
        let history = opened(&desktop).history().clone();
        if is_new {
            assert_eq!(wins(&desktop.records()), games);
            (moves, games) = (solution(history.start()), games + 1);
        } else {
            game.keys("p");
        }
        let (size, done) = (history.board().size(), history.steps().len());
        let last = rng.random_range(done..moves.len().min(done + 3));
        if last > done {
            game.click(size, cells(&moves[done..last]), 0.0);
            wait_for_steps(&desktop, last);
        }
        // The kill falls before, during or after the writing of this move.
        game.click(size, cells(&moves[last..=last]), 0.0);
        thread::sleep(Duration::from_micros(rng.random_range(0..25_000)));
        // Where no last move ever beats the kill, games still have to come to an end.
        if last + 1 == moves.len() && rng.random() {
            wait_for_wins(&desktop, games);
        }
        drop(game);
        let saved = desktop.store().open().0;
        assert_eq!(saved.errors, []);
        match saved.games.get(&Category::Free) {
            Some(saved) => assert!((last..=last + 1).contains(&saved.game.history().steps().len())),
            None => {
                assert_eq!((last + 1, wins(&saved.records)), (moves.len(), games))
            }
        }
    }
    assert!(games > 10);
}

/// Cmd+Q on macOS ends the program as Xlib does here: by `exit`, with no word to the window.
#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_clock_is_saved_when_the_program_is_ended_from_outside() {
    let desktop = Desktop::start();
    let mut game = desktop.launch("play --size 6x5");
    game.keys("space");
    eventually("the clock to start", || {
        opened(&desktop).has_started().then_some(())
    });
    thread::sleep(Duration::from_millis(2500));
    desktop.unplug_display();
    game.process.0.wait().unwrap();
    assert!(opened(&desktop).played() >= Duration::from_secs(1));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_fits_a_smaller_monitor_and_comes_back_as_it_was_left() {
    let desktop = Desktop::start();
    let file = desktop.path(".config/lianliankan/window.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(
        &file,
        include_str!("../../fixtures/window-format-1/window.json"),
    )
    .unwrap();
    let saved = |words: &str| {
        let text = || {
            fs::read_to_string(&file)
                .unwrap()
                .split_whitespace()
                .collect::<String>()
        };
        eventually("the window to be saved", || {
            text().contains(words).then_some(())
        });
    };
    let wait_for_size = |game: &Running<'_>, size| {
        eventually("the window's size", || (game.size() == size).then_some(()));
    };
    let game = desktop.launch("");
    wait_for_size(&game, (1256, 792));
    game.resize(480, 600);
    saved("[480,600]");
    game.keys("F11");
    saved(r#""full_screen":true"#);
    drop(game);

    let game = desktop.launch("");
    wait_for_size(&game, (1280, 900));
    game.keys("F11");
    wait_for_size(&game, (480, 600));
    game.resize(1000, 760);
    saved("[1000,760]");
    drop(game);

    fs::write(
        file.with_file_name("settings.toml"),
        "large_text = true\nversion = 1\n",
    )
    .unwrap();
    wait_for_size(&desktop.launch(""), (1000, 760));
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
    let settings =
        std::fs::read_to_string(desktop.path(".config/lianliankan/settings.toml")).unwrap();
    assert!(settings.contains("scenery = false") && desktop.game(Category::Free).is_none());
}
