//! The counter of quick pairs in a row, in a ring that drains until the chain breaks.

use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{GOLD, INK, IVORY, JADE, VERMILION, hex, mix, surface};
use crate::widgets::board::motion::{self, Motion, progress};
use crate::widgets::{Picture, Ui, paint};
use iced::widget::{center, container, stack};
use iced::{Color, Element, color};
use std::f32::consts::{PI, TAU};
use std::time::Instant;

/// The number of steps in which the ring drains. With few steps it needs few pictures and frames.
pub const STEPS: u32 = 48;
/// The side of a counter that fits a bar.
pub const SMALL: f32 = 52.0;

/// How long a chain has become. Each tier has its own words and colour.
#[derive(Clone, Copy)]
enum Tier {
    Short,
    FromFive,
    FromTen,
    FromTwenty,
}

impl Tier {
    fn of(chain: u16) -> Self {
        match chain {
            ..5 => Self::Short,
            5..10 => Self::FromFive,
            10..20 => Self::FromTen,
            20.. => Self::FromTwenty,
        }
    }

    fn words(self) -> Phrase {
        match self {
            Self::Short => t!("chain"),
            Self::FromFive => t!("chain-5"),
            Self::FromTen => t!("chain-10"),
            Self::FromTwenty => t!("chain-20"),
        }
    }

    fn color(self) -> Color {
        match self {
            Self::Short => JADE,
            Self::FromFive => color!(0x2c5fb0),
            Self::FromTen => color!(0x7d4a9c),
            Self::FromTwenty => VERMILION,
        }
    }
}

/// A badge with the words that cheer a chain of this length.
pub fn words<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, chain: u16) -> Element<'a, M> {
    let tier = Tier::of(chain);
    container(ui.text(tier.words(), 14).color(IVORY))
        .padding([2, 9])
        .style(surface(tier.color(), 11.0, None))
        .into()
}

/// A disc with the length of the chain, ringed by the share of the time that is left to go on with it.
pub fn counter<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    motion: &Motion,
    chain: u16,
    share_left: f32,
    side: f32,
) -> Element<'a, M> {
    let share_left = if ui.is_still { 1.0 } else { share_left };
    let swell = if ui.is_still {
        1.0
    } else {
        swell_after_pair(motion, chain, ui.now)
    };
    let painter = ui.painter;
    let picture = ringed_disc(Tier::of(chain).color(), share_left);
    let disc = paint(side, side, move |renderer, bounds, _| {
        painter.draw_with(renderer, picture.clone(), bounds, 1.0, swell);
    });

    let share_of_side = if chain < 100 { 0.44 } else { 0.33 };
    let font_size = (side * share_of_side) as u32;
    let number = ui
        .text(u32::from(chain), font_size)
        .color(IVORY)
        .line_height(1.0);
    stack![disc, center(number)].into()
}

/// How much the disc is enlarged. It beats once for each pair, and harder on reaching a tier.
fn swell_after_pair(motion: &Motion, chain: u16, now: Instant) -> f32 {
    let Some(latest) = motion.clears.last() else {
        return 1.0;
    };
    let beat = (PI * progress(latest.at, now, motion::BEAT)).sin();
    let reaches_tier = matches!(chain, 5 | 10 | 20);
    let growth = if reaches_tier { 0.3 } else { 0.1 };
    1.0 + beat.max(0.0) * growth
}

/// A disc with a gold ring that goes `share` of the way round it.
fn ringed_disc(color: Color, share: f32) -> Picture {
    const RADIUS: f32 = 26.0;
    let steps_left = (share * STEPS as f32).ceil();
    let length = steps_left / STEPS as f32 * TAU * RADIUS;
    let rim = hex(IVORY);
    let track = hex(mix(color, INK, 0.55));
    let fill = hex(color);
    let gold = hex(GOLD);
    let shapes = format!(
        r#"<g transform="translate(32 32) rotate(-90)"><circle r="31.5" fill="{rim}"/><circle r="29.5" fill="{track}"/><circle r="22.5" fill="{fill}"/><circle r="{RADIUS}" fill="none" stroke="{gold}" stroke-width="4.5" stroke-linecap="round" stroke-dasharray="{length} 999"/></g>"#
    );
    Picture::shapes(64.0, 64.0, &shapes)
}
