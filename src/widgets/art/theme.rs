//! The colours of the light and the dark theme. Tiles look the same in both; see `tile.rs`.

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

/// The colours of a theme.
#[derive(Clone, Copy)]
pub struct Palette {
    /// The name of the drawing behind the menus.
    pub backdrop: &'static str,
    /// The plain surface under the tiles.
    pub table: Color,
    /// The dots and arrows on the table.
    pub etching: Color,
    /// The surface of pages, cards and bars.
    pub panel: Color,
    /// A hollow in a panel.
    pub well: Color,
    pub button: Color,
    /// The line round a panel or a button.
    pub edge: Color,
    /// Ordinary text.
    pub ink: Color,
    /// Quiet text.
    pub soft_ink: Color,
    /// Vermilion, in a shade that can be read as text on a panel.
    pub accent: Color,
    /// Jade, in a shade that can be read as text on a panel.
    pub good: Color,
    /// The ring round the control that has the keyboard.
    pub focus: Color,
    /// What dims the screen behind a card.
    pub scrim: Color,
    /// Whether this is the dark theme, whose paintings show the night.
    pub is_night: bool,
    /// The hue of the scene, if the palette is tinted to one.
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

/// A palette for each of the [`HUES`].
type Tints = [Palette; HUES.len()];

static LIGHT_TINTS: LazyLock<Tints> = LazyLock::new(|| HUES.map(tinted_light));
static DARK_TINTS: LazyLock<Tints> = LazyLock::new(|| HUES.map(tinted_dark));

fn tinted_light(hue: Color) -> Palette {
    Palette {
        panel: mix(IVORY, hue, 0.1),
        well: mix(IVORY, hue, 0.18),
        button: IVORY,
        edge: mix(IVORY, hue, 0.38),
        hue: Some(hue),
        ..LIGHT
    }
}

fn tinted_dark(hue: Color) -> Palette {
    let night = color!(0x12131c);
    Palette {
        panel: mix(night, hue, 0.2),
        well: mix(night, hue, 0.1),
        button: mix(night, hue, 0.34),
        edge: mix(night, hue, 0.48),
        hue: Some(hue),
        ..DARK
    }
}

/// The colour that a scene lends to what lies on it. Scenes count from 1.
pub fn hue_of(scene: u8) -> Color {
    HUES[hue_index(scene)]
}

fn hue_index(scene: u8) -> usize {
    usize::from(scene.saturating_sub(1)) % HUES.len()
}

impl Palette {
    /// The palette of the theme that the player has chosen.
    pub fn of(choice: ThemeChoice, system_prefers_dark: bool) -> &'static Self {
        let is_dark = match choice {
            ThemeChoice::Dark => true,
            ThemeChoice::Light => false,
            ThemeChoice::System => system_prefers_dark,
        };
        if is_dark { &DARK } else { &LIGHT }
    }

    /// The same theme, with its surfaces tinted to go with a scene's painting.
    pub fn in_scene(&self, scene: u8) -> &'static Self {
        let tints = if self.is_night {
            &DARK_TINTS
        } else {
            &LIGHT_TINTS
        };
        &tints[hue_index(scene)]
    }
}

/// The colour that lies `share` of the way from one colour to another.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |start: f32, end: f32| start + (end - start) * share;
    Color::from_rgba(
        between(from.r, to.r),
        between(from.g, to.g),
        between(from.b, to.b),
        between(from.a, to.a),
    )
}

/// Writes a colour as `#rrggbb`, for use in SVG.
pub fn hex(color: Color) -> String {
    let [red, green, blue, _] = color.into_rgba8();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The style of a flat, rounded container, with a thin `edge` if one is given. The painter knows no
/// shadows and no gradients.
pub fn surface(
    fill: Color,
    radius: f32,
    edge: Option<Color>,
) -> impl Fn(&iced::Theme) -> container::Style {
    let border = Border {
        radius: radius.into(),
        width: if edge.is_some() { 1.0 } else { 0.0 },
        color: edge.unwrap_or(fill),
    };
    move |_| container::Style {
        background: Some(fill.into()),
        border,
        ..Default::default()
    }
}
