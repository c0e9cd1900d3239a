//! A line chart of a few values in a row.

use crate::widgets::art::theme::{GOLD, Palette, hex};
use crate::widgets::{Picture, Ui, paint};
use iced::widget::{column, row, space};
use iced::{Center, Element, Fill, Point, Right, Size};
use jiff::civil::Date;

/// The room above and below the plot, so that no dot is cut off.
const MARGIN: f32 = 8.0;
const SCALE_WIDTH: u32 = 30;
/// The gap between the scale and the plot.
const SCALE_GAP: u32 = 8;

/// A value and its day.
pub struct Sample {
    pub date: Date,
    pub value: f32,
}

/// The values at the foot and at the head of a chart.
#[derive(Clone, Copy)]
pub struct Scale {
    pub bottom: f32,
    pub top: f32,
}

impl Scale {
    /// The values that get a line and a label, from the top down.
    fn marks(self) -> [f32; 3] {
        [self.top, self.bottom.midpoint(self.top), self.bottom]
    }
}

/// A chart of samples, the earliest first, or `None` if there are none.
pub fn view<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    samples: &[Sample],
    scale: Scale,
) -> Option<Element<'a, M>> {
    let first = samples.first()?.date;
    let last = samples.last()?.date;
    let dates = if first == last {
        first.to_string()
    } else {
        format!("{first} – {last}")
    };

    let values: Vec<f32> = samples.iter().map(|sample| sample.value).collect();
    let painter = ui.painter;
    let palette = ui.palette;
    let plot = paint(Fill, Fill, move |renderer, bounds, _| {
        let plot = Plot {
            values: &values,
            scale,
            size: bounds.size(),
        };
        painter.draw(renderer, plot.picture(palette), bounds);
    });

    let [top, middle, bottom] = scale.marks().map(|value| ui.aside(value.to_string(), 12));
    let labels = column![top, space::vertical(), middle, space::vertical(), bottom];
    let chart = row![labels.width(SCALE_WIDTH).align_x(Right), plot].spacing(SCALE_GAP);
    let caption = row![space().width(SCALE_WIDTH + SCALE_GAP), ui.aside(dates, 12)];
    Some(column![chart, caption].align_x(Center).into())
}

/// The values laid out in a box, to be drawn as SVG.
struct Plot<'a> {
    /// There is at least one.
    values: &'a [f32],
    scale: Scale,
    size: Size,
}

impl Plot<'_> {
    fn picture(&self, palette: &Palette) -> Picture {
        let line_color = hex(palette.accent);
        let shapes = [
            self.grid_lines(&hex(palette.edge)),
            self.area_under_curve(&hex(GOLD)),
            self.curve(&line_color),
            self.dots(&line_color),
        ];
        Picture::shapes(self.size.width, self.size.height, &shapes.concat())
    }

    fn x_of(&self, index: usize) -> f32 {
        self.size.width * (index as f32 + 0.5) / self.values.len() as f32
    }

    fn y_of(&self, value: f32) -> f32 {
        let share = (value - self.scale.bottom) / (self.scale.top - self.scale.bottom);
        MARGIN + (self.size.height - 2.0 * MARGIN) * (1.0 - share)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let values = self.values.iter().enumerate();
        values.map(|(index, &value)| Point::new(self.x_of(index), self.y_of(value)))
    }

    /// The points as SVG lists them, each with a space after it.
    fn point_list(&self) -> String {
        self.points()
            .map(|Point { x, y }| format!("{x},{y} "))
            .collect()
    }

    fn grid_lines(&self, color: &str) -> String {
        let width = self.size.width;
        let lines = self.scale.marks().map(|value| {
            let y = self.y_of(value);
            format!(r#"<path d="M0 {y}h{width}" stroke="{color}"/>"#)
        });
        lines.concat()
    }

    fn area_under_curve(&self, color: &str) -> String {
        let left = self.x_of(0);
        let right = self.x_of(self.values.len() - 1);
        let bottom = self.y_of(self.scale.bottom);
        let outline = format!("{left},{bottom} {}{right},{bottom}", self.point_list());
        format!(r#"<polygon points="{outline}" fill="{color}" opacity=".2"/>"#)
    }

    fn curve(&self, color: &str) -> String {
        let points = self.point_list();
        let stroke = format!(r#"stroke="{color}" stroke-width="2.5" stroke-linejoin="round""#);
        format!(r#"<polyline points="{points}" fill="none" {stroke}/>"#)
    }

    fn dots(&self, color: &str) -> String {
        let dot = |Point { x, y }| format!(r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{color}"/>"#);
        self.points().map(dot).collect()
    }
}
