//! The notes of the game's own cues. They share a pentatonic scale with the music, so that all
//! agree when they overlap.

use super::Cue;
use super::synth::{Note, Timbre, Tune};
use super::timbres::{BELL, BREATH, CHIME, GLASS, METAL, WOOD};
use crate::rules::Mechanic;
use crate::versus::Prop;
use rodio::{SampleRate, nz};

const CUE_RATE: SampleRate = nz!(48_000);

/// The major pentatonic scale, in semitones above its first note.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];
pub const STEPS_PER_OCTAVE: i8 = SCALE.len() as i8;
const SEMITONES_PER_OCTAVE: i8 = 12;
/// The pitch of step 0: the D above middle C.
const FIRST_PITCH: f32 = 62.0;
/// The sound of a cleared pair rises no further after this combo.
const HIGHEST_COMBO: u8 = 8;

/// A note that is `step` steps up the scale, and begins `start` seconds into its tune.
pub fn note(start: f32, step: i8, loudness: f32, timbre: &'static Timbre) -> Note {
    let octave = step.div_euclid(STEPS_PER_OCTAVE);
    let step_in_octave = step.rem_euclid(STEPS_PER_OCTAVE) as usize;
    let semitones = SCALE[step_in_octave] + SEMITONES_PER_OCTAVE * octave;
    Note {
        start,
        pitch: FIRST_PITCH + f32::from(semitones),
        loudness,
        timbre,
    }
}

/// A run of notes, one for each of `steps`, that begin `gap` seconds apart.
fn run(steps: &[i8], gap: f32, loudness: f32, timbre: &'static Timbre) -> Vec<Note> {
    let mut notes = Vec::with_capacity(steps.len());
    for (i, &step) in steps.iter().enumerate() {
        notes.push(note(i as f32 * gap, step, loudness, timbre));
    }
    notes
}

/// The game's own sound for a cue.
pub fn of_cue(cue: Cue) -> Tune {
    Tune::new(cue_notes(cue), None, CUE_RATE)
}

fn cue_notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Select => run(&[8], 0.0, 0.26, &WOOD),
        Cue::Clear { combo } => {
            let step = STEPS_PER_OCTAVE + combo.min(HIGHEST_COMBO) as i8;
            let mut notes = run(&[step], 0.0, 0.14, &WOOD);
            notes.extend(run(&[step, step + 3], 0.06, 0.2, &CHIME));
            notes
        }
        Cue::Refusal => run(&[-1, -3], 0.085, 0.36, &WOOD),
        Cue::Hint => run(&[10, 12, 13], 0.07, 0.1, &CHIME),
        Cue::Shuffle => run(&[6, 3, 8, 4, 9, 5, 7, 10, 6, 11], 0.036, 0.17, &WOOD),
        Cue::LastSeconds => run(&[13], 0.0, 0.2, &WOOD),
        Cue::Win => {
            let mut notes = run(&[3, 4, 5, 7, 8, 10], 0.1, 0.15, &CHIME);
            let final_chord = [0, 5, 8, 12].map(|step| note(0.66, step, 0.1, &BELL));
            notes.extend(final_chord);
            notes
        }
        Cue::Loss => run(&[4, 2, 1, -1], 0.2, 0.17, &BELL),
        Cue::Special(mechanic) => mechanic_notes(mechanic),
        Cue::Key => run(&[14, 12, 15], 0.045, 0.1, &METAL),
        Cue::Prop(prop) => prop_notes(prop),
        Cue::Warning => run(&[9, 6, 9, 6], 0.11, 0.14, &METAL),
        Cue::Launch => run(&[2, 4, 6, 8, 10, 12], 0.04, 0.15, &BREATH),
        Cue::Overtake { is_gain: true } => run(&[5, 8, 10], 0.07, 0.14, &CHIME),
        Cue::Overtake { is_gain: false } => run(&[5, 2], 0.1, 0.14, &CHIME),
        Cue::LastPairs { left } => {
            let step = 2 * STEPS_PER_OCTAVE - left.min(HIGHEST_COMBO) as i8;
            vec![note(0.0, -7, 0.22, &WOOD), note(0.1, step, 0.14, &BELL)]
        }
        Cue::Fanfare => fanfare_notes(),
    }
}

/// A drum roll, a rising call, and two chords.
fn fanfare_notes() -> Vec<Note> {
    let mut notes = run(&[-10, -7, -10, -7, -10, -7], 0.07, 0.2, &WOOD);
    for (start, step) in [(0.45, 3), (0.6, 5), (0.75, 8), (1.05, 7), (1.2, 8)] {
        notes.push(note(start, step, 0.16, &CHIME));
    }
    notes.extend([-2, 3, 8].map(|step| note(0.75, step, 0.07, &BELL)));
    notes.extend([-5, 0, 5, 8, 10].map(|step| note(1.4, step, 0.08, &BELL)));
    notes
}

fn prop_notes(prop: Prop) -> Vec<Note> {
    match prop {
        Prop::Compass => run(&[10, 13, 10, 15], 0.06, 0.1, &GLASS),
        Prop::Shuffle => cue_notes(Cue::Shuffle),
        Prop::Bomb => {
            let mut notes = run(&[-10, -12], 0.05, 0.26, &WOOD);
            notes.push(note(0.0, -8, 0.14, &BELL));
            notes
        }
        Prop::Shield => run(&[3, 8], 0.0, 0.1, &BELL),
        Prop::Mirror => run(&[10, 13, 15, 13, 10], 0.05, 0.11, &GLASS),
        Prop::Obstacle => run(&[-2, -2, -5, -5], 0.09, 0.3, &WOOD),
        Prop::Rope => run(&[1, 3, 0, 2, -1], 0.05, 0.16, &BREATH),
        Prop::Blindfold => run(&[7, 4, 1], 0.12, 0.13, &CHIME),
    }
}

fn mechanic_notes(mechanic: Mechanic) -> Vec<Note> {
    match mechanic {
        Mechanic::Ice => run(&[19, 16, 18, 15, 17], 0.032, 0.09, &GLASS),
        Mechanic::Crate => run(&[-4, -7, -2, -6], 0.04, 0.3, &WOOD),
        Mechanic::Lock => {
            let mut notes = run(&[2, 2], 0.07, 0.14, &METAL);
            notes.push(note(0.16, 10, 0.12, &BELL));
            notes
        }
        Mechanic::Veil => run(&[7, 10], 0.03, 0.16, &BREATH),
        Mechanic::Clock => {
            let mut notes = run(&[13, 10, 13], 0.08, 0.16, &WOOD);
            notes.push(note(0.26, 15, 0.1, &CHIME));
            notes
        }
        Mechanic::Fuse => run(&[16, 14, 11, 7, 2], 0.035, 0.14, &BREATH),
        Mechanic::Goal => run(&[8, 10, 13], 0.09, 0.12, &BELL),
        Mechanic::Push => run(&[-2, -1, 0, 1], 0.03, 0.2, &WOOD),
    }
}

#[cfg(test)]
mod tests {
    use super::super::peak;
    use super::*;

    fn all_cues() -> Vec<Cue> {
        let mut cues = vec![
            Cue::Select,
            Cue::Clear { combo: 0 },
            Cue::Clear { combo: 255 },
            Cue::Refusal,
            Cue::Hint,
            Cue::Shuffle,
            Cue::LastSeconds,
            Cue::Win,
            Cue::Loss,
            Cue::Key,
            Cue::Warning,
            Cue::Launch,
            Cue::Overtake { is_gain: true },
            Cue::Overtake { is_gain: false },
            Cue::LastPairs { left: 1 },
            Cue::LastPairs { left: 255 },
            Cue::Fanfare,
        ];
        cues.extend(Prop::ALL.iter().copied().map(Cue::Prop));
        cues.extend(Mechanic::ALL.iter().copied().map(Cue::Special));
        cues
    }

    fn peak_of(cue: Cue) -> f32 {
        let samples: Vec<f32> = of_cue(cue).collect();
        peak(&samples)
    }

    #[test]
    fn every_cue_is_audible() {
        for cue in all_cues() {
            let loudest = peak_of(cue);
            assert!(loudest >= 0.1, "{cue:?}: {loudest}");
        }
    }

    #[test]
    fn every_cue_leaves_room_for_others() {
        for cue in all_cues() {
            let loudest = peak_of(cue);
            assert!(loudest < 0.6, "{cue:?}: {loudest}");
        }
    }

    #[test]
    fn every_cue_leaves_the_mixer_within_five_seconds() {
        for cue in all_cues() {
            let (mixer, mut mixed) = rodio::mixer::mixer(nz!(1), nz!(44_100));
            mixer.add(of_cue(cue));
            assert!(mixed.nth(44_100 * 5).is_none(), "{cue:?}");
        }
    }

    #[test]
    fn a_skin_can_replace_every_cue() {
        for cue in all_cues() {
            assert!(Cue::NAMES.contains(&cue.name()), "{cue:?}");
        }
    }
}
