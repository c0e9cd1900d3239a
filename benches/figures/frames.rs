//! The cost of each frame of path and slide animation, beside that of repainting the whole window.

use crate::{percentile, player::Player, screen::Screen, timed};
use lianliankan::rules::{Shift, Size};
use lianliankan::widgets::Input;

const PAIRS: usize = 40;

pub fn times() {
    for scale in [1, 2] {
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
    let mut screen = Screen::open(&mut player, scale);
    screen.draw(&player.app);
    let (mut frames, mut repaints): (Vec<f64>, Vec<f64>) = Default::default();
    for &pair in &player.solution()[..PAIRS] {
        screen.expose();
        repaints.push(timed(|| screen.draw(&player.app)).0);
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
    let (median, worst, whole) =
        (percentile(&mut frames, 50), percentile(&mut frames, 99), percentile(&mut repaints, 50));
    println!(
        "{}00 % {size} {shift}: median {median:.1} ms, 99 % {worst:.1} ms, {:.2} of a whole repaint ({whole:.1} ms); {} frames",
        scale,
        worst / whole,
        frames.len()
    );
}
