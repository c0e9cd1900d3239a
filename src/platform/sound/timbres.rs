//! The voices of the instrument: those of the cues, and then those of the music.

use super::synth::{Partial, Timbre};

const fn partial(multiple: f32, loudness: f32, fade_seconds: f32) -> Partial {
    Partial {
        multiple,
        loudness,
        fade_seconds,
    }
}

pub const WOOD: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.035),
        partial(2.76, 0.35, 0.012),
        partial(5.4, 0.12, 0.006),
    ],
    attack_seconds: 0.0006,
};

pub const CHIME: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.16),
        partial(2.0, 0.25, 0.09),
        partial(4.0, 0.12, 0.03),
    ],
    attack_seconds: 0.0015,
};

pub const GLASS: Timbre = Timbre {
    partials: &[partial(1.0, 1.0, 0.07), partial(2.32, 0.4, 0.04)],
    attack_seconds: 0.0005,
};

pub const METAL: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.06),
        partial(1.47, 0.7, 0.05),
        partial(3.1, 0.4, 0.02),
    ],
    attack_seconds: 0.0005,
};

pub const BREATH: Timbre = Timbre {
    partials: &[partial(1.0, 1.0, 0.05), partial(1.06, 0.6, 0.04)],
    attack_seconds: 0.012,
};

pub const BELL: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.5),
        partial(2.0, 0.3, 0.3),
        partial(3.0, 0.1, 0.12),
    ],
    attack_seconds: 0.002,
};

pub const ZITHER: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.8),
        partial(2.0, 0.35, 0.4),
        partial(3.0, 0.12, 0.18),
    ],
    attack_seconds: 0.004,
};

pub const FLUTE: Timbre = Timbre {
    partials: &[partial(1.0, 1.0, 0.9), partial(3.0, 0.07, 0.5)],
    attack_seconds: 0.09,
};

pub const LUTE: Timbre = Timbre {
    partials: &[
        partial(1.0, 1.0, 0.35),
        partial(2.0, 0.5, 0.2),
        partial(4.0, 0.15, 0.08),
    ],
    attack_seconds: 0.002,
};

pub const STONE: Timbre = Timbre {
    partials: &[partial(1.0, 1.0, 0.6), partial(4.0, 0.18, 0.07)],
    attack_seconds: 0.002,
};

pub const DRONE: Timbre = Timbre {
    partials: &[partial(1.0, 1.0, 1.3), partial(2.0, 0.25, 0.9)],
    attack_seconds: 0.06,
};
