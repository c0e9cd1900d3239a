//! The celebration: paper is shot up from both lower corners of the window, and flutters down.

use crate::widgets::art::theme::{GOLD, VERMILION};
use crate::widgets::board::motion::{CONFETTI, progress};
use crate::widgets::drawing;
use crate::widgets::ui::Ui;
use iced::widget::canvas::{Frame, Path};
use iced::{Color, Element, Point, Size, Vector, color};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::time::Instant;

const PAPERS: usize = 170;
/// Every frame draws the same numbers, so that each paper's place follows from the time alone.
const SEED: u64 = 1;
const COLORS: [Color; 6] = [
    GOLD,
    VERMILION,
    color!(0x35b387),
    color!(0xff8fa3),
    color!(0x4f8fe8),
    color!(0xffe08a),
];

/// A layer with the confetti of a celebration that began at `start`.
pub fn view<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, start: Instant) -> Element<'a, M> {
    let window = ui.size;
    let share_done = progress(start, ui.now, CONFETTI);
    let seconds = share_done * (CONFETTI.end - CONFETTI.start) as f32 / 1000.0;
    // The papers shrink to nothing in the last sixth of the time.
    let scale = ((1.0 - share_done) * 6.0).min(1.0);

    drawing(move |frame: &mut Frame| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
        for i in 0..PAPERS {
            let is_from_left = i % 2 == 0;
            let paper = Paper::random(&mut rng, is_from_left);
            let age = paper.age(seconds);
            if age > 0.0 {
                let outline = paper.outline(paper.centre(age, window), age, scale);
                // Papers take a colour two by two, so that both corners get every colour.
                frame.fill(&outline, COLORS[i / 2 % COLORS.len()]);
            }
        }
    })
}

/// One piece of confetti. Each number is from 0 to 1.
struct Paper {
    is_from_left: bool,
    delay: f32,
    speed_across: f32,
    speed_up: f32,
    spin: f32,
    size: f32,
}

impl Paper {
    fn random(rng: &mut Xoshiro256PlusPlus, is_from_left: bool) -> Self {
        let [delay, speed_across, speed_up, spin, size]: [f32; 5] = rng.random();
        Self {
            is_from_left,
            delay,
            speed_across,
            speed_up,
            spin,
            size,
        }
    }

    /// How long it has flown, so many `seconds` into the celebration. It is negative until it is shot.
    fn age(&self, seconds: f32) -> f32 {
        seconds - 0.5 * self.delay * self.delay
    }

    /// Where it is in the window. The air soon stops its flight, and then it sways and falls.
    fn centre(&self, age: f32, window: Size) -> Point {
        let flown = 1.0 - (-3.2 * age).exp();
        let sway = 0.012 * (5.0 * age + 9.0 * self.spin).sin();
        let from_side = (0.04 + 0.62 * self.speed_across) * flown + sway;
        let from_left = if self.is_from_left {
            from_side
        } else {
            1.0 - from_side
        };

        let risen = (0.5 + 0.62 * self.speed_up) * flown;
        let fallen = (0.05 + 0.05 * self.size) * age * age;
        let from_top = 1.02 - risen + fallen;
        Point::new(window.width * from_left, window.height * from_top)
    }

    /// A rectangle that spins, and whose width comes and goes as if it tumbled.
    fn outline(&self, centre: Point, age: f32, scale: f32) -> Path {
        let angle = age * (2.0 + 6.0 * self.spin);
        let (sin, cos) = angle.sin_cos();
        let tumble = (age * 8.0 + 7.0 * self.speed_up).cos();
        let half_length = (5.0 + 4.0 * self.size) * scale;
        let along = Vector::new(cos, sin) * half_length;
        let across = Vector::new(-sin, cos) * half_length * 0.6 * tumble;
        Path::new(|path| {
            path.move_to(centre + along + across);
            path.line_to(centre + along - across);
            path.line_to(centre - along - across);
            path.line_to(centre - along + across);
            path.close();
        })
    }
}
