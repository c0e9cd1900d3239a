//! Props on their way from one board to another. They follow from the log and the time alone.

use super::arrangement::Arrangement;
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::{Action, FLIGHT_TIME, Match, Prop, SeatId};
use crate::widgets::art::sprites::Painter;
use crate::widgets::art::theme::{GOLD, IVORY, JADE, VERMILION, hex};
use crate::widgets::{Mood, Picture, paint};
use iced::{Color, Fill, Point, Rectangle, Renderer, Size, Vector};
use std::f32::consts::PI;
use std::time::Duration;

/// A prop bursts for this long where it has landed.
const BURST_TIME: Duration = Duration::from_millis(300);
const PROP_SIDE: f32 = 52.0;
const SENDER_SIDE: f32 = 30.0;
/// How many sparks trail a prop, and how much of its way lies between two of them.
const SPARKS: u8 = 6;
const SPARK_GAP: f32 = 0.03;
/// How far a flight bends from the straight line, as a share of its length.
const BEND: f32 = 0.18;

struct Flight {
    prop: Prop,
    sender: SeatId,
    target: SeatId,
    /// How long ago it was sent.
    age: Duration,
}

fn in_the_air(game: &Match) -> Vec<Flight> {
    let mut flights = Vec::new();
    for entry in game.log().iter().rev() {
        let age = game.time() - entry.at;
        if age >= FLIGHT_TIME + BURST_TIME {
            break;
        }
        if let Action::Send { prop, to } = entry.numbered.action {
            flights.push(Flight {
                prop,
                sender: entry.numbered.seat,
                target: to,
                age,
            });
        }
    }
    flights
}

pub fn are_any(game: &Match) -> bool {
    !in_the_air(game).is_empty()
}

/// A layer with every prop that is in the air.
pub fn view<'a>(ui: &Ui<'a>, game: &Match, arrangement: &Arrangement) -> Option<Element<'a>> {
    if ui.is_still || game.is_over() {
        return None;
    }
    let mut courses = Vec::new();
    for flight in in_the_air(game) {
        courses.push(Course {
            from: arrangement.launch_point_of(flight.sender),
            to: arrangement.middle_of(flight.target),
            sender: seats::portrait_of(
                ui.world,
                game.setup().seat(flight.sender).driver,
                Mood::Glad,
            ),
            flight,
        });
    }
    let painter = ui.painter;
    Some(paint(Fill, Fill, move |renderer, _, _| {
        for course in &courses {
            course.draw(renderer, painter);
        }
    }))
}

/// A flight, with its ends in the window.
struct Course {
    flight: Flight,
    from: Point,
    to: Point,
    sender: Picture,
}

impl Course {
    /// Where the prop is when this share of its time has passed. It gathers speed, along an arc.
    fn point_at(&self, share: f32) -> Point {
        let way = self.to - self.from;
        let flown = share.clamp(0.0, 1.0).powf(1.6);
        let aside = Vector::new(way.y, -way.x) * BEND * (PI * flown).sin();
        self.from + way * flown + aside
    }

    fn draw(&self, renderer: &mut Renderer, painter: Painter<'_>) {
        let prop = self.flight.prop;
        let color = if prop.is_attack() { VERMILION } else { JADE };
        if let Some(since_landing) = self.flight.age.checked_sub(FLIGHT_TIME) {
            let share = since_landing.div_duration_f32(BURST_TIME);
            let bounds = square(self.to, 2.0 * PROP_SIDE);
            painter.draw_with(
                renderer,
                burst(color),
                bounds,
                1.0 - share * share,
                0.6 + share,
            );
            return;
        }
        let share = self.flight.age.div_duration_f32(FLIGHT_TIME);
        for spark in 1..=SPARKS {
            let middle = self.point_at(share - SPARK_GAP * f32::from(spark));
            let side = 4.0 * f32::from(SPARKS + 1 - spark);
            painter.draw(renderer, disc(GOLD), square(middle, side));
        }
        let middle = self.point_at(share);
        painter.draw(renderer, disc(color), square(middle, PROP_SIDE));
        painter.draw(
            renderer,
            Picture::icon(prop.icon(), IVORY),
            square(middle, PROP_SIDE * 0.58),
        );
        let corner = middle + Vector::new(-0.45, -0.45) * PROP_SIDE;
        painter.draw(renderer, self.sender.clone(), square(corner, SENDER_SIDE));
    }
}

fn square(middle: Point, side: f32) -> Rectangle {
    Rectangle::new(
        middle - Vector::new(side, side) * 0.5,
        Size::new(side, side),
    )
}

fn disc(color: Color) -> Picture {
    let fill = hex(color);
    let rim = hex(IVORY);
    let circle = format!(
        r#"<circle cx="10" cy="10" r="9" fill="{fill}" stroke="{rim}" stroke-width="1.4"/>"#
    );
    Picture::shapes(20.0, 20.0, &circle)
}

fn burst(color: Color) -> Picture {
    const STAR: &str = "M20 1l4 10 9-5-3 10 9 4-9 4 3 10-9-5-4 10-4-10-9 5 3-10-9-4 9-4-3-10 9 5Z";
    let edge = hex(color);
    let fill = hex(GOLD);
    let star = format!(
        r#"<path d="{STAR}" fill="{fill}" stroke="{edge}" stroke-width="2" stroke-linejoin="round"/>"#
    );
    Picture::shapes(40.0, 40.0, &star)
}
