//! The cost of each frame of path and slide animation, and of a whole repaint beside iced's own.

use crate::player::Player;
use crate::screen::FrameBuffer;
use crate::{percentile, timed};
use lianliankan::rules::{Shift, Size};
use lianliankan::screens::go;
use lianliankan::screens::versus::{self, Versus};
use lianliankan::versus::{Match, rivals};
use lianliankan::widgets::Input;
use lianliankan::widgets::board::CellInput;
use std::time::Duration;

const PAIRS: usize = 40;

/// Four live boards, against the quickest rivals.
fn versus(scale: u32) {
    let mut player = Player::new();
    player.is_disk_busy = true;
    let game = Match::new(rivals::setup(7, 3, true, 1)).expect("a deal");
    player.send(go(move |shared| Versus::begin(game.clone(), shared)));
    let mut screen = FrameBuffer::open(&mut player, scale as f32);
    player.wait(3.1);
    (0..2).for_each(|_| screen.draw(&player.app));
    let [mut frames, mut presses, mut repaints]: [Vec<f64>; 3] = Default::default();
    for _ in 0..PAIRS {
        let pair = player.screen::<Versus>().expect("a match").state().seats()[0]
            .game
            .board()
            .open_pairs()[0];
        for pos in [pair.0, pair.1] {
            presses.push(
                timed(|| {
                    player.send(versus::Message::Cell(CellInput::Press(pos)));
                    screen.draw(&player.app);
                })
                .0,
            );
        }
        for _ in 0..24 {
            player.skip(Duration::from_millis(16));
            frames.push(
                timed(|| {
                    player.update(Input::Tick);
                    screen.draw(&player.app);
                })
                .0,
            );
        }
        screen.age = 0;
        repaints.push(timed(|| screen.draw(&player.app)).0);
        screen.age = 1;
    }
    println!(
        "{scale}00 % Versus: median {:.1} ms, 99 % {:.1} ms, whole repaint {:.1} ms, a press {:.1} ms",
        percentile(&mut frames, 50),
        percentile(&mut frames, 99),
        percentile(&mut repaints, 50),
        percentile(&mut presses, 50)
    );
}

pub fn times() {
    for scale in [1, 2] {
        versus(scale);
        for size in [Size::clamped(18, 8), Size::clamped(30, 16)] {
            [Shift::None, Shift::Down, Shift::Inward]
                .into_iter()
                .for_each(|shift| measure(scale, size, shift));
        }
    }
}

fn measure(scale: u32, size: Size, shift: Shift) {
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    player.set(|settings| (settings.size, settings.shift) = (size, shift));
    player.start_free();
    let mut screen = FrameBuffer::open(&mut player, scale as f32);
    screen.draw(&player.app);
    let [mut frames, mut repaints, mut peer]: [Vec<f64>; 3] = Default::default();
    for &pair in &player.solution()[..PAIRS] {
        screen.age = 0;
        repaints.push(timed(|| screen.draw(&player.app)).0);
        screen.age = 1;
        peer.push(timed(|| screen.as_iced_paints_it(&player.app)).0);
        let first = timed(|| {
            player.take(pair);
            screen.draw(&player.app);
        });
        frames.push(first.0);
        while player.play().motion().is_moving(player.now.instant) {
            player.skip(player.app.next_wake().expect("a next frame") - player.now.instant);
            let next = timed(|| {
                player.update(Input::Tick);
                screen.draw(&player.app);
            });
            frames.push(next.0);
        }
    }
    let (median, worst, whole) = (
        percentile(&mut frames, 50),
        percentile(&mut frames, 99),
        percentile(&mut repaints, 50),
    );
    println!(
        "{}00 % {size} {shift}: median {median:.1} ms, 99 % {worst:.1} ms, whole repaint {whole:.1} ms, {:.2} of iced's own; {} frames",
        scale,
        whole / percentile(&mut peer, 50),
        frames.len()
    );
}
