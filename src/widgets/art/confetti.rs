//! The celebration: paper shot up from both lower corners, which flutters down.

use crate::widgets::art::theme::{GOLD, VERMILION};
use crate::widgets::board::motion::{CONFETTI, progress};
use crate::widgets::drawing;
use crate::widgets::ui::Ui;
use iced::widget::canvas::{Frame, Path};
use iced::{Color, Element, Point, Vector, color};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::time::Instant;

const PIECES: usize = 170;
const COLORS: [Color; 6] = [
    GOLD,
    VERMILION,
    color!(0x35b387),
    color!(0xff8fa3),
    color!(0x4f8fe8),
    color!(0xffe08a),
];

pub fn view<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, start: Instant) -> Element<'a, M> {
    let (share, window) = (progress(start, ui.now, CONFETTI), ui.size);
    let seconds = share * (CONFETTI.end - CONFETTI.start) as f32 / 1000.0;
    drawing(move |frame: &mut Frame| {
        // The same numbers in every frame: each piece's place follows from the time alone.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for piece in 0..PIECES {
            let [delay, across, up, spin, size]: [f32; 5] = rng.random();
            let time = seconds - 0.5 * delay * delay;
            let flown = 1.0 - (-3.2 * time).exp();
            let from_side =
                (0.04 + 0.62 * across) * flown + 0.012 * (5.0 * time + 9.0 * spin).sin();
            let x = window.width
                * if piece % 2 == 0 {
                    from_side
                } else {
                    1.0 - from_side
                };
            let y = window.height
                * (1.02 - (0.5 + 0.62 * up) * flown + (0.05 + 0.05 * size) * time * time);
            let (sin, cos) = (time * (2.0 + 6.0 * spin)).sin_cos();
            let half = (5.0 + 4.0 * size) * ((1.0 - share) * 6.0).min(1.0);
            let (long, short) = (
                Vector::new(cos, sin) * half,
                Vector::new(-sin, cos) * half * 0.6 * (time * 8.0 + 7.0 * up).cos(),
            );
            let centre = Point::new(x, y);
            let paper = Path::new(|path| {
                path.move_to(centre + long + short);
                [
                    centre + long - short,
                    centre - long - short,
                    centre - long + short,
                ]
                .into_iter()
                .for_each(|corner| path.line_to(corner));
                path.close();
            });
            if time > 0.0 {
                frame.fill(&paper, COLORS[piece / 2 % COLORS.len()]);
            }
        }
    })
}
