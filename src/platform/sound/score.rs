//! The game's own sounds and music, all on one pentatonic scale so that they agree when they overlap.

use super::Cue;
use super::synth::{Note, Timbre, Tune};
use rodio::{SampleRate, nz};

const CUE_RATE: SampleRate = nz!(48_000);

const WOOD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.035), (2.76, 0.35, 0.012), (5.4, 0.12, 0.006)],
    attack: 0.0006,
};
const CHIME: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.16), (2.0, 0.25, 0.09), (4.0, 0.12, 0.03)], attack: 0.0015 };
const BELL: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.5), (2.0, 0.3, 0.3), (3.0, 0.1, 0.12)], attack: 0.002 };
const ZITHER: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.8), (2.0, 0.35, 0.4), (3.0, 0.12, 0.18)], attack: 0.004 };
const DRONE: Timbre = Timbre { partials: &[(1.0, 1.0, 1.3), (2.0, 0.25, 0.9)], attack: 0.06 };

const BEAT: f32 = 0.8;
const BEATS_A_BAR: usize = 4;
/// A rest in `MELODY`.
const R: i8 = i8::MIN;
/// Sixteen bars of eighth notes, in steps of the scale.
#[rustfmt::skip]
const MELODY: [[i8; 8]; 16] = [
    [2, R, 3, 4, 5, R, R, R],   [4, R, 3, R, 2, R, R, R],  [1, R, 2, 3, 2, R, 0, R],  [1, R, R, R, R, R, R, R],
    [2, R, 3, 4, 5, R, 6, R],   [7, R, 6, 5, 4, R, R, R],  [3, R, 4, 3, 2, R, 1, R],  [0, R, R, R, R, R, R, R],
    [4, R, R, 5, 7, R, 6, R],   [5, R, 4, R, 3, R, R, R],  [4, R, 3, 2, 1, R, 2, R],  [3, R, R, R, R, R, 2, 3],
    [4, R, 5, R, 3, R, 2, R],   [1, R, 2, 0, -1, R, R, R], [0, R, 1, 2, 1, R, -1, R], [0, R, R, R, R, R, R, R],
];
/// The root of each bar's broken chord.
const ROOTS: [i8; 16] = [-5, -6, -4, -7, -5, -6, -7, -5, -6, -5, -4, -7, -6, -4, -7, -5];

/// A note `step` steps up the major pentatonic scale from the D above middle C.
fn note(at: f32, step: i8, loudness: f32, timbre: &'static Timbre) -> Note {
    let semitones = [0, 2, 4, 7, 9][step.rem_euclid(5) as usize] + 12 * step.div_euclid(5);
    Note { at, pitch: 62.0 + f32::from(semitones), loudness, timbre }
}

fn run(steps: &[i8], gap: f32, loudness: f32, timbre: &'static Timbre) -> Vec<Note> {
    steps
        .iter()
        .zip(0u8..)
        .map(|(&step, nth)| note(f32::from(nth) * gap, step, loudness, timbre))
        .collect()
}

pub fn cue(cue: Cue) -> Tune {
    let notes = match cue {
        Cue::Select => run(&[8], 0.0, 0.26, &WOOD),
        Cue::Clear { combo } => {
            let low = 5 + combo.min(8) as i8;
            [run(&[low], 0.0, 0.14, &WOOD), run(&[low, low + 3], 0.06, 0.2, &CHIME)].concat()
        }
        Cue::Refusal => run(&[-1, -3], 0.085, 0.36, &WOOD),
        Cue::Hint => run(&[10, 12, 13], 0.07, 0.1, &CHIME),
        Cue::Shuffle => run(&[6, 3, 8, 4, 9, 5, 7, 10, 6, 11], 0.036, 0.17, &WOOD),
        Cue::LastSeconds => run(&[13], 0.0, 0.2, &WOOD),
        Cue::Win => {
            let chord = [0, 5, 8, 12].map(|step| note(0.66, step, 0.1, &BELL));
            [&run(&[3, 4, 5, 7, 8, 10], 0.1, 0.15, &CHIME)[..], &chord].concat()
        }
        Cue::Loss => run(&[4, 2, 1, -1], 0.2, 0.17, &BELL),
    };
    Tune::new(notes, None, CUE_RATE)
}

pub fn music(rate: SampleRate) -> Tune {
    let bar_length = BEAT * BEATS_A_BAR as f32;
    let mut notes = Vec::new();
    for (bar, (melody, root)) in MELODY.into_iter().zip(ROOTS).enumerate() {
        let at = |eighth: u8| bar as f32 * bar_length + f32::from(eighth) * BEAT / 2.0;
        let sung = melody.into_iter().zip(0..).filter(|&(step, _)| step != R);
        notes.extend(sung.map(|(step, eighth)| note(at(eighth), step + 5, 0.1, &ZITHER)));
        notes.push(note(at(0), root, 0.1, &DRONE));
        notes.extend(
            [(2, 3), (4, 5), (6, 3)]
                .map(|(eighth, up)| note(at(eighth), root + up, 0.045, &ZITHER)),
        );
    }
    Tune::new(notes, Some(bar_length * MELODY.len() as f32), rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn every_cue_is_audible_leaves_room_for_others_and_leaves_the_mixer() {
        use Cue::*;
        for sound in [
            Select,
            Clear { combo: 0 },
            Clear { combo: 255 },
            Refusal,
            Hint,
            Shuffle,
            LastSeconds,
            Win,
            Loss,
        ] {
            assert!((0.1..0.6).contains(&peak(cue(sound))), "{sound:?}: {}", peak(cue(sound)));
            let (mixer, mut mixed) = rodio::mixer::mixer(nz!(1), nz!(44_100));
            mixer.add(cue(sound));
            assert!(mixed.nth(44_100 * 5).is_none(), "{sound:?}");
        }
    }

    #[test]
    fn the_music_is_gentle_and_comes_round_again() {
        let (second, period) = (48_000, 48_000 * 512 / 10);
        assert!(peak(music(CUE_RATE).take(period)) < 0.4);
        assert!(peak(music(CUE_RATE).skip(period + second).take(second)) > 0.05);
    }
}
