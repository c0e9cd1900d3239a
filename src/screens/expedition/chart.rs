//! The map of a run, drawn over the painting of its present stage.

use crate::game::expedition::{BOARDS, Place, Run, Stop};
use crate::screens::{Element, Ui};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::{GOLD, INK, IVORY, JADE, VERMILION, hex, mix};
use crate::widgets::{Picture, paint};
use iced::widget::stack;
use iced::{Color, Fill, Point, Rectangle, Size};

/// How a stop stands to the player.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Visited,
    /// It can be chosen now.
    Next,
    Other,
}

/// A chart that fills its place. With `shows_choice`, the stops that come next stand out.
pub fn view<'a>(ui: &Ui<'a>, run: &Run, shows_choice: bool) -> Element<'a> {
    let painter = ui.painter;
    let painting = scenery::card(ui, run.place().stage + 1);
    let run = run.clone();
    let stops = paint(Fill, Fill, move |renderer, bounds, _| {
        let chart = Chart::new(&run, bounds.size(), shows_choice);
        painter.draw(renderer, chart.picture(), bounds);
        for place in Place::all() {
            let middle = chart.middle_of(place) + (bounds.position() - Point::ORIGIN);
            let icon_bounds =
                Rectangle::new(middle, Size::ZERO).expand(0.62 * chart.radius_of(place));
            let ink = if chart.standing_of(place) == Standing::Other {
                INK
            } else {
                IVORY
            };
            let icon = icon_of(Stop::at(place, run.seed), place);
            painter.draw(renderer, Picture::icon(icon, ink), icon_bounds);
        }
    });
    stack![painting, stops].into()
}

/// The icon for what matters most about a stop.
fn icon_of(stop: Stop, place: Place) -> &'static str {
    match stop.mechanic {
        Some(mechanic) => mechanic.name(),
        None if place.is_boss() => "swords",
        None if place == Place::START => "tent",
        None => "shuffle",
    }
}

struct Chart<'a> {
    run: &'a Run,
    size: Size,
    radius: f32,
    shows_choice: bool,
}

impl<'a> Chart<'a> {
    fn new(run: &'a Run, size: Size, shows_choice: bool) -> Self {
        let radius = (size.width / 26.0).min(size.height / 8.0).min(23.0);
        Self {
            run,
            size,
            radius,
            shows_choice,
        }
    }

    fn middle_of(&self, place: Place) -> Point {
        let across = (f32::from(place.stage) + 0.55) / (f32::from(BOARDS) + 0.2);
        let lanes_below_middle = f32::from(place.lane) - f32::from(place.lanes_beside() - 1) / 2.0;
        Point::new(
            self.size.width * across,
            self.size.height * (0.5 + 0.32 * lanes_below_middle),
        )
    }

    fn radius_of(&self, place: Place) -> f32 {
        if place.is_boss() {
            1.4 * self.radius
        } else {
            self.radius
        }
    }

    fn standing_of(&self, place: Place) -> Standing {
        if place == Place::START || self.run.way.contains(&place) {
            Standing::Visited
        } else if self.shows_choice && self.run.place().onward().any(|next| next == place) {
            Standing::Next
        } else {
            Standing::Other
        }
    }

    /// The ways and the discs, on a mist that lets them be seen over any painting.
    fn picture(&self) -> Picture {
        let Size { width, height } = self.size;
        let mut shapes = format!(
            r#"<rect width="{width}" height="{height}" fill="{}" opacity=".3"/>"#,
            hex(INK)
        );
        for from in Place::all() {
            for to in from.onward() {
                shapes += &self.svg_way(from, to);
            }
        }
        for place in Place::all() {
            shapes += &self.svg_disc(place);
        }
        Picture::shapes(width, height, &shapes)
    }

    fn svg_way(&self, from: Place, to: Place) -> String {
        let is_open =
            self.standing_of(from) == Standing::Visited && self.standing_of(to) != Standing::Other;
        let stroke = if is_open {
            format!(r#"stroke="{}" stroke-width="5""#, hex(GOLD))
        } else {
            format!(
                r#"stroke="{}" stroke-width="3.5" stroke-dasharray=".1 8""#,
                hex(IVORY)
            )
        };
        let start = self.middle_of(from);
        let end = self.middle_of(to);
        format!(
            r#"<path d="M{} {}L{} {}" stroke-linecap="round" {stroke}/>"#,
            start.x, start.y, end.x, end.y
        )
    }

    /// A stop's disc. That of a perilous one has a red rim.
    fn svg_disc(&self, place: Place) -> String {
        let fill = match self.standing_of(place) {
            Standing::Visited => JADE,
            Standing::Next => VERMILION,
            Standing::Other => IVORY,
        };
        let is_perilous = place.is_boss() || Stop::at(place, self.run.seed).is_perilous;
        let rim: Color = if is_perilous {
            mix(VERMILION, INK, 0.25)
        } else {
            mix(fill, GOLD, 0.6)
        };
        let dashes = if is_perilous {
            r#"stroke-width="7" stroke-dasharray="3 3""#
        } else {
            r#"stroke-width="4""#
        };
        let Point { x, y } = self.middle_of(place);
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{}" fill="{}" stroke="{}" paint-order="stroke" {dashes}/>"#,
            self.radius_of(place),
            hex(fill),
            hex(rim),
        )
    }
}
