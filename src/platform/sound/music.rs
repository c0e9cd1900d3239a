//! A piece of music for each chapter, on the scale of the cues.

use super::score::{BELL, note};
use super::synth::{Timbre, Tune};
use rodio::SampleRate;

const ZITHER: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.8), (2.0, 0.35, 0.4), (3.0, 0.12, 0.18)],
    attack: 0.004,
};
const FLUTE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.9), (3.0, 0.07, 0.5)],
    attack: 0.09,
};
const LUTE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.35), (2.0, 0.5, 0.2), (4.0, 0.15, 0.08)],
    attack: 0.002,
};
const STONE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.6), (4.0, 0.18, 0.07)],
    attack: 0.002,
};
const DRONE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 1.3), (2.0, 0.25, 0.9)],
    attack: 0.06,
};

/// A rest.
const R: i8 = i8::MIN;

struct Piece {
    /// In seconds. A bar has four.
    beat: f32,
    voice: &'static Timbre,
    /// Bars of eighth notes, in steps of the scale.
    melody: &'static [[i8; 8]],
    /// The root of each bar's broken chord.
    roots: &'static [i8],
    /// The rest of that chord: on which eighth, and how many steps above the root.
    figure: &'static [(u8, i8)],
}

#[rustfmt::skip]
const PIECES: [Piece; 8] = [
    // Tea Garden
    Piece { beat: 0.8, voice: &ZITHER, figure: &[(2, 3), (4, 5), (6, 3)], melody: &[
        [2, R, 3, 4, 5, R, R, R],   [4, R, 3, R, 2, R, R, R],  [1, R, 2, 3, 2, R, 0, R],  [1, R, R, R, R, R, R, R],
        [2, R, 3, 4, 5, R, 6, R],   [7, R, 6, 5, 4, R, R, R],  [3, R, 4, 3, 2, R, 1, R],  [0, R, R, R, R, R, R, R],
        [4, R, R, 5, 7, R, 6, R],   [5, R, 4, R, 3, R, R, R],  [4, R, 3, 2, 1, R, 2, R],  [3, R, R, R, R, R, 2, 3],
        [4, R, 5, R, 3, R, 2, R],   [1, R, 2, 0, -1, R, R, R], [0, R, 1, 2, 1, R, -1, R], [0, R, R, R, R, R, R, R],
    ], roots: &[-5, -6, -4, -7, -5, -6, -7, -5, -6, -5, -4, -7, -6, -4, -7, -5] },
    // Bamboo Grove
    Piece { beat: 0.95, voice: &FLUTE, figure: &[(3, 3), (6, 5)], melody: &[
        [4, R, R, R, 3, 4, 5, R],   [4, R, R, R, R, R, 2, R],  [3, R, R, 2, 1, R, 0, R],  [-1, R, R, R, R, R, R, R],
        [2, R, R, 3, 4, R, 6, R],   [5, R, R, R, 4, R, R, R],  [3, R, 2, R, 3, 4, 3, R],  [2, R, R, R, R, R, R, R],
        [6, R, R, R, 7, 6, 5, R],   [4, R, R, 3, 2, R, R, R],  [1, R, 2, R, 0, R, -2, R], [-1, R, R, R, R, R, R, R],
    ], roots: &[-6, -6, -7, -6, -5, -5, -7, -6, -4, -6, -7, -6] },
    // River Town
    Piece { beat: 0.75, voice: &LUTE, figure: &[(1, 3), (2, 5), (3, 3), (5, 5), (6, 3)], melody: &[
        [3, R, R, 4, 3, R, 1, R],   [2, R, 1, 0, 1, R, R, R],  [3, R, R, 4, 6, R, 5, R],  [4, R, 3, R, R, R, R, R],
        [5, R, R, 6, 5, R, 3, R],   [4, R, 3, 2, 1, R, R, R],  [0, R, 1, R, 2, 1, -1, R], [-2, R, R, R, R, R, R, R],
        [1, R, R, 2, 3, R, 5, R],   [4, R, R, 3, 4, R, R, R],  [6, R, 5, 4, 3, R, 2, R],  [1, R, R, R, R, R, 0, 1],
        [3, R, R, 4, 3, R, 1, R],   [2, R, 3, 2, 0, R, R, R],  [1, R, 0, R, -1, R, 0, R], [-2, R, R, R, R, R, R, R],
    ], roots: &[-7, -4, -7, -6, -5, -4, -5, -7, -4, -6, -7, -4, -7, -5, -6, -7] },
    // Stone Forest
    Piece { beat: 0.9, voice: &STONE, figure: &[(4, 3), (7, 4)], melody: &[
        [1, R, 1, R, -1, R, R, R],  [1, R, 3, R, 2, 1, R, R],  [0, R, 0, R, -2, R, R, R], [-1, R, 0, R, 1, R, R, R],
        [4, R, 4, R, 3, R, R, R],   [1, R, 3, R, 4, 5, R, R],  [3, R, 2, R, 1, R, 0, R],  [1, R, R, R, R, R, R, R],
        [6, R, R, 4, R, R, 3, R],   [5, R, R, 3, R, R, 2, R],  [1, R, -1, R, 0, R, -2, R], [1, R, R, R, R, R, R, R],
    ], roots: &[-4, -4, -5, -6, -6, -4, -7, -4, -4, -5, -6, -4] },
    // Lantern Festival
    Piece { beat: 0.62, voice: &LUTE, figure: &[(2, 5), (4, 3), (6, 5)], melody: &[
        [5, R, 5, 4, 3, R, 4, R],   [5, 6, 5, 4, 3, R, R, R],  [2, R, 2, 3, 4, R, 3, 2],  [1, R, 2, R, 0, R, R, R],
        [5, R, 5, 6, 7, R, 6, R],   [5, 4, 3, 4, 5, R, R, R],  [4, R, 3, 2, 1, 2, 3, R],  [0, R, R, R, R, R, R, R],
        [3, 3, 4, R, 3, R, 2, R],   [1, 1, 2, R, 1, R, 0, R],  [2, 3, 4, 5, 6, R, 4, R],  [3, R, R, R, R, R, 3, 4],
        [5, R, 7, R, 6, 5, 4, R],   [3, 4, 5, R, 2, R, R, R],  [1, R, 3, R, 2, 1, -1, R], [0, R, R, R, R, R, R, R],
    ], roots: &[-5, -7, -6, -5, -5, -7, -4, -5, -7, -4, -6, -7, -5, -6, -7, -5] },
    // Cloud Peaks
    Piece { beat: 1.1, voice: &BELL, figure: &[(2, 5), (5, 8)], melody: &[
        [5, R, R, 7, R, R, 6, R],   [4, R, R, R, R, R, R, R],  [3, R, R, 5, R, R, 4, R],  [2, R, R, R, R, R, R, R],
        [4, R, R, 6, R, R, 8, R],   [7, R, R, R, 5, R, R, R],  [6, R, 4, R, 3, R, 1, R],  [2, R, R, R, R, R, R, R],
        [3, R, R, 4, R, R, 6, R],   [5, R, R, R, R, R, R, R],
    ], roots: &[-5, -6, -7, -5, -6, -5, -4, -6, -7, -5] },
    // Snow Pass
    Piece { beat: 1.0, voice: &FLUTE, figure: &[(4, 5), (7, 8)], melody: &[
        [-1, R, R, 1, 2, R, R, R],  [4, R, 3, 2, R, R, 1, R],  [2, R, R, R, 0, R, 1, R],  [-1, R, R, R, R, R, R, R],
        [4, R, R, 6, 7, R, R, R],   [6, R, 5, 4, R, R, 3, R],  [4, R, R, R, 2, R, 3, R],  [1, R, R, R, R, R, R, R],
        [2, R, 3, R, 4, R, R, 5],   [4, R, R, 2, 1, R, R, R],  [0, R, 1, R, 2, 0, -2, R], [-1, R, R, R, R, R, R, R],
    ], roots: &[-6, -4, -5, -6, -6, -7, -6, -4, -5, -6, -7, -6] },
    // Silk Road
    Piece { beat: 0.7, voice: &LUTE, figure: &[(3, 3), (4, 0), (6, 5)], melody: &[
        [1, R, R, 2, 1, 0, 1, R],   [3, R, 4, 3, 1, R, R, R],  [1, R, R, 2, 1, 0, -1, R], [0, -1, -2, R, R, R, R, R],
        [3, R, R, 4, 3, 2, 3, R],   [6, R, 5, 4, 3, R, R, R],  [4, 3, 2, R, 3, 2, 0, R],  [1, R, R, R, R, R, R, R],
        [6, R, R, 7, 6, 5, 6, R],   [4, R, 5, 4, 3, R, R, R],  [2, R, 3, 4, 3, 2, 1, R],  [0, R, R, R, R, R, -1, 0],
        [1, R, R, 2, 1, 0, 1, R],   [3, R, 4, 3, 5, R, R, R],  [4, 3, 2, R, 0, -1, 0, R], [1, R, R, R, R, R, R, R],
    ], roots: &[-4, -4, -6, -7, -7, -4, -5, -4, -4, -6, -7, -5, -4, -7, -5, -4] },
];

/// The piece of a chapter, counted from 1, without end.
pub fn of_chapter(chapter: u8, rate: SampleRate) -> Tune {
    let piece = &PIECES[usize::from(chapter.saturating_sub(1)) % PIECES.len()];
    let (bar_length, mut notes) = (4.0 * piece.beat, Vec::new());
    for (bar, (melody, &root)) in piece.melody.iter().zip(piece.roots).enumerate() {
        let at = |eighth: u8| bar as f32 * bar_length + f32::from(eighth) * piece.beat / 2.0;
        let sung = melody.iter().zip(0..).filter(|&(&step, _)| step != R);
        notes.extend(sung.map(|(step, eighth)| note(at(eighth), step + 5, 0.1, piece.voice)));
        notes.push(note(at(0), root, 0.1, &DRONE));
        let chord = piece.figure.iter();
        notes.extend(chord.map(|&(eighth, up)| note(at(eighth), root + up, 0.045, &ZITHER)));
    }
    Tune::new(notes, Some(bar_length * piece.melody.len() as f32), rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_gentle_and_comes_round_again() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |most: f32, it| most.max(it.abs()));
        for (piece, chapter) in PIECES.iter().zip(1..) {
            assert_eq!(piece.melody.len(), piece.roots.len());
            let period = (16_000.0 * 4.0 * piece.beat) as usize * piece.melody.len();
            let samples: Vec<f32> = of_chapter(chapter, rodio::nz!(16_000))
                .take(period + 32_000)
                .collect();
            assert!(peak(&samples) < 0.4, "{chapter}: {}", peak(&samples));
            assert!(peak(&samples[period + 16_000..]) > 0.05, "{chapter}");
        }
    }
}
