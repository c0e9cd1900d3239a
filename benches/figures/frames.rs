//! The cost of each frame of path and slide animation, and of a whole repaint beside iced's own.

use crate::measure::Times;
use crate::player::Player;
use crate::screen::FrameBuffer;
use lianliankan::rules::{Pair, Shift, Size};
use lianliankan::screens::Route;
use lianliankan::versus::SeatId;
use lianliankan::widgets::Input;
use std::time::Duration;

/// How many pairs are taken on each board.
const PAIRS: usize = 40;
const FRAME_TIME: Duration = Duration::from_millis(16);
const FRAMES_A_PAIR_IN_A_MATCH: usize = 48;

pub fn times() {
    for scale in [1, 2] {
        time_match(scale);
        for size in [Size::clamped(18, 8), Size::clamped(30, 16)] {
            for shift in [Shift::None, Shift::Down, Shift::Inward] {
                time_game(scale, size, shift);
            }
        }
    }
}

/// Lets time pass, and measures the frame that follows.
fn time_frame_after(
    wait: Duration,
    player: &mut Player,
    screen: &mut FrameBuffer,
    frames: &mut Times,
) {
    player.skip(wait);
    frames.measure(|| {
        player.update(Input::Tick);
        screen.draw(&player.app);
    });
}

fn time_whole_repaint(player: &Player, screen: &mut FrameBuffer, repaints: &mut Times) {
    screen.age = 0;
    repaints.measure(|| screen.draw(&player.app));
    screen.age = 1;
}

/// A player who is being counted in against five quick rivals, on the largest map.
fn at_a_full_table() -> Player {
    let seats = [
        "player-1", "rival-5", "rival-6", "rival-7", "rival-8", "rival-9",
    ];
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    player.set(|settings| {
        settings.seats = seats.iter().flat_map(|seat| seat.parse()).collect();
        settings.maps = vec!["marathon".into()];
    });
    player.go(Route::MatchSetup);
    player.choose("play");
    player
}

/// Prints the figures of a match, which has six live boards and props in the air.
fn time_match(scale: u8) {
    let mut player = at_a_full_table();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    player.wait(3.1);
    screen.draw(&player.app);
    screen.draw(&player.app);
    let mut frames = Times::default();
    let mut presses = Times::default();
    let mut repaints = Times::default();
    while let Some(game) = player.app.profile().unfinished_match() {
        let Pair(first, second) = game.seat(SeatId(0)).board().open_pairs()[0];
        for pos in [first, second] {
            presses.measure(|| {
                player.press(pos.row, pos.col);
                screen.draw(&player.app);
            });
        }
        for _ in 0..FRAMES_A_PAIR_IN_A_MATCH {
            time_frame_after(FRAME_TIME, &mut player, &mut screen, &mut frames);
        }
        time_whole_repaint(&player, &mut screen, &mut repaints);
    }
    println!(
        "{scale}00 % Versus: median {:.1} ms, 99 % {:.1} ms, whole repaint {:.1} ms, a press {:.1} ms; {} frames",
        frames.median(),
        frames.percentile(99),
        repaints.median(),
        presses.median(),
        frames.count()
    );
}

/// Prints the figures of a game of Free play.
fn time_game(scale: u8, size: Size, shift: Shift) {
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    player.set(|settings| {
        settings.size = size;
        settings.shift = shift;
    });
    player.start_free();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    screen.draw(&player.app);
    let mut frames = Times::default();
    let mut repaints = Times::default();
    let mut repaints_by_iced = Times::default();
    for &play in &player.solution()[..PAIRS] {
        time_whole_repaint(&player, &mut screen, &mut repaints);
        repaints_by_iced.measure(|| screen.as_iced_paints_it(&player.app));
        frames.measure(|| {
            player.take(play);
            screen.draw(&player.app);
        });
        while player.play().motion().is_moving(player.now.instant) {
            let next_frame = player.app.next_wake().expect("a next frame");
            let wait = next_frame - player.now.instant;
            time_frame_after(wait, &mut player, &mut screen, &mut frames);
        }
    }
    println!(
        "{scale}00 % {size} {shift}: median {:.1} ms, 99 % {:.1} ms, \
         whole repaint {:.1} ms, {:.2} of iced's own; {} frames",
        frames.median(),
        frames.percentile(99),
        repaints.median(),
        repaints.median() / repaints_by_iced.median(),
        frames.count()
    );
}
