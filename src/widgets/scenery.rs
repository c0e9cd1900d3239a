//! The chapters' paintings, by day and by night, and the mat that a board lies on in them.

use super::sprites::Picture;
use super::theme::{Palette, hex, mix};
use super::ui::Ui;
use super::{BAR_HEIGHT, Geometry, paint};
use crate::platform::svg;
use iced::{Color, Element, Fill, Rectangle, Vector, color};

/// The colour that each painting lends to the mat.
const HUES: [Color; 6] = [
    color!(0x4f8f4a),
    color!(0x237a5f),
    color!(0x3d8791),
    color!(0xa5683c),
    color!(0xa8405c),
    color!(0x5573a8),
];
pub const COUNT: u8 = HUES.len() as u8;
/// How far the mat reaches past the tiles, in cells.
const HEM: f32 = 0.36;

fn name(palette: &Palette, scene: u8) -> String {
    format!("chapter-{}{}", scene.clamp(1, COUNT), if palette.is_night { "-night" } else { "" })
}

/// A painting that fills its place. Scenes count from 1.
pub fn painting<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, scene: u8) -> Element<'a, M> {
    ui.picture(Picture::Scene(name(ui.palette, scene).into()), Fill, Fill)
}

/// The painting between the bars, with a mat under the board. With no scene, the plain table shows.
pub fn table<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    scene: Option<u8>,
    geometry: Geometry,
) -> Element<'a, M> {
    let (painter, area) = (ui.painter, geometry.area);
    let bounds = Rectangle { y: BAR_HEIGHT, height: area.y + area.height - BAR_HEIGHT, ..area };
    // At launch the tiles come first, since a painting takes longer to draw than all of them.
    let picture = scene.filter(|_| painter.sprites.has_drawn_a_frame()).map(|scene| {
        let mat = mat(ui.palette, scene, geometry, bounds);
        Picture::Table(name(ui.palette, scene).into(), mat.into())
    });
    paint(Fill, Fill, move |renderer, _, _| {
        picture.iter().for_each(|picture| painter.draw(renderer, picture.clone(), bounds));
    })
}

/// Rice paper by day and smoked glass by night, so that the painting shows as the tiles go.
fn mat(palette: &Palette, scene: u8, geometry: Geometry, within: Rectangle) -> String {
    let hue = HUES[usize::from(scene.clamp(1, COUNT)) - 1];
    let (fill, opacity, rim) = match palette.is_night {
        true => (mix(Color::BLACK, hue, 0.15), 0.5, mix(hue, palette.ink, 0.35)),
        false => (mix(palette.panel, hue, 0.08), 0.62, mix(palette.panel, hue, 0.1)),
    };
    let hem = geometry.cell.width * HEM;
    let tiles = Rectangle::new(geometry.origin, geometry.extent());
    let Rectangle { x, y, width, height } = tiles.expand(hem) - Vector::new(within.x, within.y);
    let shape = format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{}" fill="{}" fill-opacity="{opacity}" stroke="{}" stroke-width="2" stroke-opacity=".8"/>"#,
        hem * 0.9,
        hex(fill),
        hex(rim),
    );
    svg::document(within.width, within.height, &shape)
}
