//! Turns a chapter's piece into notes, on the same scale as the cues.

use super::pieces::{Bar, PIECES, Piece, REST};
use super::score::{STEPS_PER_OCTAVE, note};
use super::synth::{Note, Tune};
use super::timbres::{DRONE, ZITHER};
use rodio::SampleRate;

const BEATS_PER_BAR: f32 = 4.0;
const MELODY_LOUDNESS: f32 = 0.1;
const ROOT_LOUDNESS: f32 = 0.1;
const CHORD_LOUDNESS: f32 = 0.045;

/// The piece of a chapter, repeated without end. Chapters are counted from 1.
pub fn of_chapter(chapter: u8, rate: SampleRate) -> Tune {
    let index = usize::from(chapter.saturating_sub(1)) % PIECES.len();
    let piece = &PIECES[index];
    let bar_seconds = BEATS_PER_BAR * piece.beat_seconds;
    let mut notes = Vec::new();
    for (i, bar) in piece.bars.iter().enumerate() {
        let bar_start = i as f32 * bar_seconds;
        add_bar(&mut notes, piece, bar, bar_start);
    }
    let period = bar_seconds * piece.bars.len() as f32;
    Tune::new(notes, Some(period), rate)
}

/// Adds the melody of one bar, an octave higher than it is written, and the broken chord under it.
fn add_bar(notes: &mut Vec<Note>, piece: &Piece, bar: &Bar, bar_start: f32) {
    let start_of = |eighth: u8| bar_start + f32::from(eighth) * piece.beat_seconds / 2.0;
    for (eighth, written_step) in (0..).zip(bar.melody) {
        if written_step != REST {
            let step = written_step + STEPS_PER_OCTAVE;
            notes.push(note(start_of(eighth), step, MELODY_LOUDNESS, piece.voice));
        }
    }
    notes.push(note(start_of(0), bar.root, ROOT_LOUDNESS, &DRONE));
    for chord_note in piece.chord {
        let start = start_of(chord_note.eighth);
        let step = bar.root + chord_note.steps_above_root;
        notes.push(note(start, step, CHORD_LOUDNESS, &ZITHER));
    }
}

#[cfg(test)]
mod tests {
    use super::super::peak;
    use super::*;
    use std::sync::LazyLock;

    const RATE: SampleRate = rodio::nz!(16_000);
    const SECOND: usize = RATE.get() as usize;

    /// The loudest samples of a piece that is played to its end, and for two seconds more.
    struct Peaks {
        chapter: u8,
        overall: f32,
        in_last_second: f32,
    }

    /// Playing every piece is slow, so the tests share it.
    static PEAKS: LazyLock<Vec<Peaks>> = LazyLock::new(|| {
        let chapters = 1..=PIECES.len() as u8;
        chapters.map(play_past_the_end).collect()
    });

    fn play_past_the_end(chapter: u8) -> Peaks {
        let piece = &PIECES[usize::from(chapter) - 1];
        let bar_samples = (SECOND as f32 * BEATS_PER_BAR * piece.beat_seconds) as usize;
        let period = bar_samples * piece.bars.len();
        let tune = of_chapter(chapter, RATE);
        let samples: Vec<f32> = tune.take(period + 2 * SECOND).collect();
        Peaks {
            chapter,
            overall: peak(&samples),
            in_last_second: peak(&samples[period + SECOND..]),
        }
    }

    #[test]
    fn every_piece_is_gentle() {
        for peaks in PEAKS.iter() {
            assert!(peaks.overall < 0.4, "{}: {}", peaks.chapter, peaks.overall);
        }
    }

    #[test]
    fn every_piece_comes_round_again() {
        for peaks in PEAKS.iter() {
            assert!(peaks.in_last_second > 0.05, "{}", peaks.chapter);
        }
    }
}
