//! The colours. Tiles keep theirs in both themes; see `tile.rs`.

use crate::game::ThemeChoice;
use iced::widget::container;
use iced::{Border, Color, color};

pub const GOLD: Color = color!(0xf2b134);
pub const VERMILION: Color = color!(0xcc3f22);
pub const JADE: Color = color!(0x237a5f);
pub const IVORY: Color = color!(0xfffbf0);
pub const INK: Color = color!(0x3b2a22);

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
};

impl Palette {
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

/// A container's style. There are no shadows: the software renderer lets them pile up to black.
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
    move |_| container::Style { background: Some(fill.into()), border, ..Default::default() }
}
