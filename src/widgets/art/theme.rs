//! The colours. Tiles keep theirs in both themes; see `tile.rs`.

use crate::game::ThemeChoice;
use iced::widget::container;
use iced::{Border, Color, color};
use std::sync::LazyLock;

pub const GOLD: Color = color!(0xf2b134);
pub const VERMILION: Color = color!(0xcc3f22);
pub const JADE: Color = color!(0x237a5f);
pub const IVORY: Color = color!(0xfffbf0);
pub const INK: Color = color!(0x3b2a22);

/// The colour that each chapter's painting lends to the mat, the tiles and the bars.
const HUES: [Color; 8] = [
    color!(0x4f8f4a),
    color!(0x237a5f),
    color!(0x3d8791),
    color!(0xa5683c),
    color!(0xa8405c),
    color!(0x5573a8),
    color!(0x4f86ad),
    color!(0xb9832e),
];

#[derive(Clone, Copy)]
pub struct Palette {
    pub backdrop: &'static str,
    /// Under the tiles.
    pub table: Color,
    /// Marks on the table.
    pub etching: Color,
    pub panel: Color,
    /// A hollow in a panel.
    pub well: Color,
    pub button: Color,
    pub edge: Color,
    pub ink: Color,
    pub soft_ink: Color,
    /// Vermilion and jade, as text on a panel.
    pub accent: Color,
    pub good: Color,
    pub focus: Color,
    pub scrim: Color,
    pub is_night: bool,
    /// That of the scene, if the palette is tinted to one.
    pub hue: Option<Color>,
}

const LIGHT: Palette = Palette {
    backdrop: "home-light",
    table: color!(0xe9d3ad),
    etching: color!(0xb08d57),
    panel: color!(0xfdf6e7),
    well: color!(0xf4e7cf),
    button: color!(0xfffdf7),
    edge: color!(0xdcc49c),
    ink: INK,
    soft_ink: color!(0x77614f),
    accent: color!(0xb93418),
    good: color!(0x1d6e54),
    focus: color!(0x1f4e9c),
    scrim: color!(0x3b2a22, 0.4),
    is_night: false,
    hue: None,
};

const DARK: Palette = Palette {
    backdrop: "home-dark",
    table: color!(0x241a1c),
    etching: color!(0x7c6058),
    panel: color!(0x33252a),
    well: color!(0x281c20),
    button: color!(0x48353a),
    edge: color!(0x5e464a),
    ink: color!(0xf9eedb),
    soft_ink: color!(0xc4ad9d),
    accent: color!(0xff9470),
    good: color!(0x6fd3ac),
    focus: color!(0xffd977),
    scrim: color!(0x0d0809, 0.55),
    is_night: true,
    hue: None,
};

pub fn hue_of(scene: u8) -> Color {
    HUES[usize::from(scene.saturating_sub(1)) % HUES.len()]
}

impl Palette {
    /// With its surfaces tinted to go with a painting.
    pub fn in_scene(&self, scene: u8) -> &'static Self {
        static TINTED: LazyLock<[[Palette; HUES.len()]; 2]> =
            LazyLock::new(|| [LIGHT, DARK].map(|plain| HUES.map(|hue| plain.tinted(hue))));
        &TINTED[usize::from(self.is_night)][usize::from(scene.saturating_sub(1)) % HUES.len()]
    }

    fn tinted(self, hue: Color) -> Self {
        let (ground, shares) = if self.is_night {
            (color!(0x12131c), [0.2, 0.1, 0.34, 0.48])
        } else {
            (IVORY, [0.1, 0.18, 0.0, 0.38])
        };
        let [panel, well, button, edge] = shares.map(|share| mix(ground, hue, share));
        Self {
            panel,
            well,
            button,
            edge,
            hue: Some(hue),
            ..self
        }
    }

    pub fn of(choice: ThemeChoice, system_prefers_dark: bool) -> &'static Self {
        match (choice, system_prefers_dark) {
            (ThemeChoice::Dark, _) | (ThemeChoice::System, true) => &DARK,
            (ThemeChoice::Light, _) | (ThemeChoice::System, false) => &LIGHT,
        }
    }
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |a: f32, b: f32| a + (b - a) * share;
    Color::from_rgba(
        between(from.r, to.r),
        between(from.g, to.g),
        between(from.b, to.b),
        between(from.a, to.a),
    )
}

/// For use in SVG.
pub fn hex(color: Color) -> String {
    let [r, g, b, _] = color.into_rgba8();
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// A container's style. The painter knows no shadows and no gradients.
pub fn surface(
    fill: Color,
    radius: f32,
    edge: Option<Color>,
) -> impl Fn(&iced::Theme) -> container::Style {
    let border = Border {
        radius: radius.into(),
        width: edge.map_or(0.0, |_| 1.0),
        color: edge.unwrap_or(fill),
    };
    move |_| container::Style {
        background: Some(fill.into()),
        border,
        ..Default::default()
    }
}
