//! The game's own sounds. They and the music share a pentatonic scale, so that they agree when they overlap.

use super::Cue;
use super::synth::{Note, Timbre, Tune};
use crate::rules::Mechanic;
use crate::versus::Prop;
use rodio::{SampleRate, nz};

const CUE_RATE: SampleRate = nz!(48_000);

const WOOD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.035), (2.76, 0.35, 0.012), (5.4, 0.12, 0.006)],
    attack: 0.0006,
};
const CHIME: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.16), (2.0, 0.25, 0.09), (4.0, 0.12, 0.03)],
    attack: 0.0015,
};
const GLASS: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.07), (2.32, 0.4, 0.04)],
    attack: 0.0005,
};
const METAL: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.06), (1.47, 0.7, 0.05), (3.1, 0.4, 0.02)],
    attack: 0.0005,
};
const BREATH: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.05), (1.06, 0.6, 0.04)],
    attack: 0.012,
};
pub const BELL: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.5), (2.0, 0.3, 0.3), (3.0, 0.1, 0.12)],
    attack: 0.002,
};

/// A note `step` steps up the major pentatonic scale from the D above middle C.
pub fn note(at: f32, step: i8, loudness: f32, timbre: &'static Timbre) -> Note {
    let semitones = [0, 2, 4, 7, 9][step.rem_euclid(5) as usize] + 12 * step.div_euclid(5);
    Note {
        at,
        pitch: 62.0 + f32::from(semitones),
        loudness,
        timbre,
    }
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
            [
                run(&[low], 0.0, 0.14, &WOOD),
                run(&[low, low + 3], 0.06, 0.2, &CHIME),
            ]
            .concat()
        }
        Cue::Refusal => run(&[-1, -3], 0.085, 0.36, &WOOD),
        Cue::Hint => run(&[10, 12, 13], 0.07, 0.1, &CHIME),
        Cue::Shuffle => run(&[6, 3, 8, 4, 9, 5, 7, 10, 6, 11], 0.036, 0.17, &WOOD),
        Cue::LastSeconds => run(&[13], 0.0, 0.2, &WOOD),
        Cue::Win => {
            let chord = [0, 5, 8, 12].map(|step| note(0.66, step, 0.1, &BELL));
            [&run(&[3, 4, 5, 7, 8, 10], 0.1, 0.15, &CHIME)[..], &chord].concat()
        }
        Cue::Warning => run(&[9, 6, 9, 6], 0.11, 0.14, &METAL),
        Cue::Prop(Prop::Compass) => run(&[10, 13, 10, 15], 0.06, 0.1, &GLASS),
        Cue::Prop(Prop::Shuffle) => return self::cue(Cue::Shuffle),
        Cue::Prop(Prop::Bomb) => [
            run(&[-10, -12], 0.05, 0.26, &WOOD),
            run(&[-8], 0.0, 0.14, &BELL),
        ]
        .concat(),
        Cue::Prop(Prop::Shield) => run(&[3, 8], 0.0, 0.1, &BELL),
        Cue::Prop(Prop::Mirror) => run(&[10, 13, 15, 13, 10], 0.05, 0.11, &GLASS),
        Cue::Prop(Prop::Obstacle) => run(&[-2, -2, -5, -5], 0.09, 0.3, &WOOD),
        Cue::Prop(Prop::Rope) => run(&[1, 3, 0, 2, -1], 0.05, 0.16, &BREATH),
        Cue::Prop(Prop::Blindfold) => run(&[7, 4, 1], 0.12, 0.13, &CHIME),
        Cue::Key => run(&[14, 12, 15], 0.045, 0.1, &METAL),
        Cue::Special(Mechanic::Ice) => run(&[19, 16, 18, 15, 17], 0.032, 0.09, &GLASS),
        Cue::Special(Mechanic::Crate) => run(&[-4, -7, -2, -6], 0.04, 0.3, &WOOD),
        Cue::Special(Mechanic::Lock) => [
            run(&[2, 2], 0.07, 0.14, &METAL),
            vec![note(0.16, 10, 0.12, &BELL)],
        ]
        .concat(),
        Cue::Special(Mechanic::Veil) => run(&[7, 10], 0.03, 0.16, &BREATH),
        Cue::Special(Mechanic::Clock) => [
            run(&[13, 10, 13], 0.08, 0.16, &WOOD),
            vec![note(0.26, 15, 0.1, &CHIME)],
        ]
        .concat(),
        Cue::Special(Mechanic::Fuse) => run(&[16, 14, 11, 7, 2], 0.035, 0.14, &BREATH),
        Cue::Special(Mechanic::Goal) => run(&[8, 10, 13], 0.09, 0.12, &BELL),
        Cue::Special(Mechanic::Push) => run(&[-2, -1, 0, 1], 0.03, 0.2, &WOOD),
        Cue::Loss => run(&[4, 2, 1, -1], 0.2, 0.17, &BELL),
    };
    Tune::new(notes, None, CUE_RATE)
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
            Key,
            Warning,
        ]
        .into_iter()
        .chain(super::Prop::ALL.iter().copied().map(Prop))
        .chain(Mechanic::ALL.iter().copied().map(Special))
        {
            assert!(
                (0.1..0.6).contains(&peak(cue(sound))),
                "{sound:?}: {}",
                peak(cue(sound))
            );
            let (mixer, mut mixed) = rodio::mixer::mixer(nz!(1), nz!(44_100));
            mixer.add(cue(sound));
            assert!(mixed.nth(44_100 * 5).is_none(), "{sound:?}");
        }
    }
}
