//! The written music: a piece for each chapter of the Journey.

use super::synth::Timbre;
use super::timbres::{BELL, FLUTE, LUTE, STONE, ZITHER};

/// Stands in a melody where no note begins.
pub const REST: i8 = i8::MIN;

/// A melody over broken chords. All its pitches are steps of the pentatonic scale.
pub struct Piece {
    /// The length of a beat. A bar has four.
    pub beat_seconds: f32,
    /// What plays the melody.
    pub voice: &'static Timbre,
    /// The notes of the broken chord that follow the root in every bar.
    pub chord: &'static [ChordNote],
    pub bars: &'static [Bar],
}

pub struct ChordNote {
    /// On which eighth of the bar the note is played, counted from 0.
    pub eighth: u8,
    pub steps_above_root: i8,
}

pub struct Bar {
    /// The root of the bar's broken chord.
    pub root: i8,
    /// A step or a [`REST`] for each eighth note.
    pub melody: [i8; 8],
}

const fn bar(root: i8, melody: [i8; 8]) -> Bar {
    Bar { root, melody }
}

/// The pieces, in the order of their chapters.
pub const PIECES: [Piece; 8] = [
    TEA_GARDEN,
    BAMBOO_GROVE,
    RIVER_TOWN,
    STONE_FOREST,
    LANTERN_FESTIVAL,
    CLOUD_PEAKS,
    SNOW_PASS,
    SILK_ROAD,
];

#[rustfmt::skip]
const TEA_GARDEN: Piece = Piece {
    beat_seconds: 0.8,
    voice: &ZITHER,
    chord: &[
        ChordNote { eighth: 2, steps_above_root: 3 },
        ChordNote { eighth: 4, steps_above_root: 5 },
        ChordNote { eighth: 6, steps_above_root: 3 },
    ],
    bars: &[
        bar(-5, [   2, REST,    3,    4,    5, REST, REST, REST]),
        bar(-6, [   4, REST,    3, REST,    2, REST, REST, REST]),
        bar(-4, [   1, REST,    2,    3,    2, REST,    0, REST]),
        bar(-7, [   1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-5, [   2, REST,    3,    4,    5, REST,    6, REST]),
        bar(-6, [   7, REST,    6,    5,    4, REST, REST, REST]),
        bar(-7, [   3, REST,    4,    3,    2, REST,    1, REST]),
        bar(-5, [   0, REST, REST, REST, REST, REST, REST, REST]),
        bar(-6, [   4, REST, REST,    5,    7, REST,    6, REST]),
        bar(-5, [   5, REST,    4, REST,    3, REST, REST, REST]),
        bar(-4, [   4, REST,    3,    2,    1, REST,    2, REST]),
        bar(-7, [   3, REST, REST, REST, REST, REST,    2,    3]),
        bar(-6, [   4, REST,    5, REST,    3, REST,    2, REST]),
        bar(-4, [   1, REST,    2,    0,   -1, REST, REST, REST]),
        bar(-7, [   0, REST,    1,    2,    1, REST,   -1, REST]),
        bar(-5, [   0, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const BAMBOO_GROVE: Piece = Piece {
    beat_seconds: 0.95,
    voice: &FLUTE,
    chord: &[
        ChordNote { eighth: 3, steps_above_root: 3 },
        ChordNote { eighth: 6, steps_above_root: 5 },
    ],
    bars: &[
        bar(-6, [   4, REST, REST, REST,    3,    4,    5, REST]),
        bar(-6, [   4, REST, REST, REST, REST, REST,    2, REST]),
        bar(-7, [   3, REST, REST,    2,    1, REST,    0, REST]),
        bar(-6, [  -1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-5, [   2, REST, REST,    3,    4, REST,    6, REST]),
        bar(-5, [   5, REST, REST, REST,    4, REST, REST, REST]),
        bar(-7, [   3, REST,    2, REST,    3,    4,    3, REST]),
        bar(-6, [   2, REST, REST, REST, REST, REST, REST, REST]),
        bar(-4, [   6, REST, REST, REST,    7,    6,    5, REST]),
        bar(-6, [   4, REST, REST,    3,    2, REST, REST, REST]),
        bar(-7, [   1, REST,    2, REST,    0, REST,   -2, REST]),
        bar(-6, [  -1, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const RIVER_TOWN: Piece = Piece {
    beat_seconds: 0.75,
    voice: &LUTE,
    chord: &[
        ChordNote { eighth: 1, steps_above_root: 3 },
        ChordNote { eighth: 2, steps_above_root: 5 },
        ChordNote { eighth: 3, steps_above_root: 3 },
        ChordNote { eighth: 5, steps_above_root: 5 },
        ChordNote { eighth: 6, steps_above_root: 3 },
    ],
    bars: &[
        bar(-7, [   3, REST, REST,    4,    3, REST,    1, REST]),
        bar(-4, [   2, REST,    1,    0,    1, REST, REST, REST]),
        bar(-7, [   3, REST, REST,    4,    6, REST,    5, REST]),
        bar(-6, [   4, REST,    3, REST, REST, REST, REST, REST]),
        bar(-5, [   5, REST, REST,    6,    5, REST,    3, REST]),
        bar(-4, [   4, REST,    3,    2,    1, REST, REST, REST]),
        bar(-5, [   0, REST,    1, REST,    2,    1,   -1, REST]),
        bar(-7, [  -2, REST, REST, REST, REST, REST, REST, REST]),
        bar(-4, [   1, REST, REST,    2,    3, REST,    5, REST]),
        bar(-6, [   4, REST, REST,    3,    4, REST, REST, REST]),
        bar(-7, [   6, REST,    5,    4,    3, REST,    2, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST,    0,    1]),
        bar(-7, [   3, REST, REST,    4,    3, REST,    1, REST]),
        bar(-5, [   2, REST,    3,    2,    0, REST, REST, REST]),
        bar(-6, [   1, REST,    0, REST,   -1, REST,    0, REST]),
        bar(-7, [  -2, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const STONE_FOREST: Piece = Piece {
    beat_seconds: 0.9,
    voice: &STONE,
    chord: &[
        ChordNote { eighth: 4, steps_above_root: 3 },
        ChordNote { eighth: 7, steps_above_root: 4 },
    ],
    bars: &[
        bar(-4, [   1, REST,    1, REST,   -1, REST, REST, REST]),
        bar(-4, [   1, REST,    3, REST,    2,    1, REST, REST]),
        bar(-5, [   0, REST,    0, REST,   -2, REST, REST, REST]),
        bar(-6, [  -1, REST,    0, REST,    1, REST, REST, REST]),
        bar(-6, [   4, REST,    4, REST,    3, REST, REST, REST]),
        bar(-4, [   1, REST,    3, REST,    4,    5, REST, REST]),
        bar(-7, [   3, REST,    2, REST,    1, REST,    0, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-4, [   6, REST, REST,    4, REST, REST,    3, REST]),
        bar(-5, [   5, REST, REST,    3, REST, REST,    2, REST]),
        bar(-6, [   1, REST,   -1, REST,    0, REST,   -2, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const LANTERN_FESTIVAL: Piece = Piece {
    beat_seconds: 0.62,
    voice: &LUTE,
    chord: &[
        ChordNote { eighth: 2, steps_above_root: 5 },
        ChordNote { eighth: 4, steps_above_root: 3 },
        ChordNote { eighth: 6, steps_above_root: 5 },
    ],
    bars: &[
        bar(-5, [   5, REST,    5,    4,    3, REST,    4, REST]),
        bar(-7, [   5,    6,    5,    4,    3, REST, REST, REST]),
        bar(-6, [   2, REST,    2,    3,    4, REST,    3,    2]),
        bar(-5, [   1, REST,    2, REST,    0, REST, REST, REST]),
        bar(-5, [   5, REST,    5,    6,    7, REST,    6, REST]),
        bar(-7, [   5,    4,    3,    4,    5, REST, REST, REST]),
        bar(-4, [   4, REST,    3,    2,    1,    2,    3, REST]),
        bar(-5, [   0, REST, REST, REST, REST, REST, REST, REST]),
        bar(-7, [   3,    3,    4, REST,    3, REST,    2, REST]),
        bar(-4, [   1,    1,    2, REST,    1, REST,    0, REST]),
        bar(-6, [   2,    3,    4,    5,    6, REST,    4, REST]),
        bar(-7, [   3, REST, REST, REST, REST, REST,    3,    4]),
        bar(-5, [   5, REST,    7, REST,    6,    5,    4, REST]),
        bar(-6, [   3,    4,    5, REST,    2, REST, REST, REST]),
        bar(-7, [   1, REST,    3, REST,    2,    1,   -1, REST]),
        bar(-5, [   0, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const CLOUD_PEAKS: Piece = Piece {
    beat_seconds: 1.1,
    voice: &BELL,
    chord: &[
        ChordNote { eighth: 2, steps_above_root: 5 },
        ChordNote { eighth: 5, steps_above_root: 8 },
    ],
    bars: &[
        bar(-5, [   5, REST, REST,    7, REST, REST,    6, REST]),
        bar(-6, [   4, REST, REST, REST, REST, REST, REST, REST]),
        bar(-7, [   3, REST, REST,    5, REST, REST,    4, REST]),
        bar(-5, [   2, REST, REST, REST, REST, REST, REST, REST]),
        bar(-6, [   4, REST, REST,    6, REST, REST,    8, REST]),
        bar(-5, [   7, REST, REST, REST,    5, REST, REST, REST]),
        bar(-4, [   6, REST,    4, REST,    3, REST,    1, REST]),
        bar(-6, [   2, REST, REST, REST, REST, REST, REST, REST]),
        bar(-7, [   3, REST, REST,    4, REST, REST,    6, REST]),
        bar(-5, [   5, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const SNOW_PASS: Piece = Piece {
    beat_seconds: 1.0,
    voice: &FLUTE,
    chord: &[
        ChordNote { eighth: 4, steps_above_root: 5 },
        ChordNote { eighth: 7, steps_above_root: 8 },
    ],
    bars: &[
        bar(-6, [  -1, REST, REST,    1,    2, REST, REST, REST]),
        bar(-4, [   4, REST,    3,    2, REST, REST,    1, REST]),
        bar(-5, [   2, REST, REST, REST,    0, REST,    1, REST]),
        bar(-6, [  -1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-6, [   4, REST, REST,    6,    7, REST, REST, REST]),
        bar(-7, [   6, REST,    5,    4, REST, REST,    3, REST]),
        bar(-6, [   4, REST, REST, REST,    2, REST,    3, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-5, [   2, REST,    3, REST,    4, REST, REST,    5]),
        bar(-6, [   4, REST, REST,    2,    1, REST, REST, REST]),
        bar(-7, [   0, REST,    1, REST,    2,    0,   -2, REST]),
        bar(-6, [  -1, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

#[rustfmt::skip]
const SILK_ROAD: Piece = Piece {
    beat_seconds: 0.7,
    voice: &LUTE,
    chord: &[
        ChordNote { eighth: 3, steps_above_root: 3 },
        ChordNote { eighth: 4, steps_above_root: 0 },
        ChordNote { eighth: 6, steps_above_root: 5 },
    ],
    bars: &[
        bar(-4, [   1, REST, REST,    2,    1,    0,    1, REST]),
        bar(-4, [   3, REST,    4,    3,    1, REST, REST, REST]),
        bar(-6, [   1, REST, REST,    2,    1,    0,   -1, REST]),
        bar(-7, [   0,   -1,   -2, REST, REST, REST, REST, REST]),
        bar(-7, [   3, REST, REST,    4,    3,    2,    3, REST]),
        bar(-4, [   6, REST,    5,    4,    3, REST, REST, REST]),
        bar(-5, [   4,    3,    2, REST,    3,    2,    0, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST, REST, REST]),
        bar(-4, [   6, REST, REST,    7,    6,    5,    6, REST]),
        bar(-6, [   4, REST,    5,    4,    3, REST, REST, REST]),
        bar(-7, [   2, REST,    3,    4,    3,    2,    1, REST]),
        bar(-5, [   0, REST, REST, REST, REST, REST,   -1,    0]),
        bar(-4, [   1, REST, REST,    2,    1,    0,    1, REST]),
        bar(-7, [   3, REST,    4,    3,    5, REST, REST, REST]),
        bar(-5, [   4,    3,    2, REST,    0,   -1,    0, REST]),
        bar(-4, [   1, REST, REST, REST, REST, REST, REST, REST]),
    ],
};
