//! The help card: the rule, what is special about the board or else three small pictures, and the keys.

mod keys;

pub use keys::{KeyHelp, PriceTags};

use super::{Action, Element, Ui};
use crate::game::{Game, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Kind, Mechanic, Pos, Shift, Size};
use crate::widgets::art::theme::{GOLD, VERMILION, surface};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::overlay;
use crate::widgets::{Geometry, Picture, Tone, drawing, paint};
use iced::widget::canvas::Frame;
use iced::widget::{column, container, row, stack};
use iced::{Center, Fill, Rectangle, Shrink};

const EXAMPLE_SIZE: Size = Size::clamped(4, 2);
const LINE_WIDTH: f32 = 5.0;

/// A small board that shows one way to join two tiles.
struct Example {
    title: Phrase,
    /// The line's ends and corners. An equal tile stands at each end.
    line: Vec<Pos>,
    /// The tiles that are in the way of a shorter line.
    other_tiles: Vec<Pos>,
}

/// What the card says.
#[derive(Debug, Clone)]
pub struct HelpCard {
    pub keys: Vec<KeyHelp>,
    pub rule: Phrase,
    /// What sets the board in play apart from a plain one.
    pub specials: Vec<Special>,
}

/// A mechanic, a shift rule or a charm.
#[derive(Debug, Clone)]
pub struct Special {
    icon: &'static str,
    pub explained: Phrase,
}

impl HelpCard {
    pub fn new(keys: Vec<KeyHelp>) -> Self {
        Self {
            keys,
            rule: t!("help-rule"),
            specials: Vec::new(),
        }
    }

    /// Makes the card one about the board of `game`.
    pub fn explain(&mut self, game: &Game) {
        let board = game.history().start();
        if board.has_pushing() {
            self.rule = t!("help-rule-pushing");
        }
        let mut add = |icon, explained| self.specials.push(Special { icon, explained });
        for mechanic in Mechanic::on(board) {
            add(mechanic.name(), names::mechanic_explained(mechanic));
        }
        if board.shift() != Shift::None {
            add("shuffle", names::shift_explained(board.shift()));
        }
        for charm in game.presentation().charms() {
            add(charm.icon(), charm.explained());
        }
    }
}

pub fn view<'a>(ui: &Ui<'a>, help: &HelpCard) -> Element<'a> {
    ui.add_unseen(|| t!("settings-reader-note"));
    let ok = ui.button_sized(
        "check",
        t!("ok"),
        Tone::Primary,
        Some(Action::Back.into()),
        Shrink,
    );
    let heading = row![ui.text(t!("how-to-play"), 24).width(Fill), ok].align_y(Center);
    let rule = ui.text(help.rule.clone(), if ui.is_narrow() { 13 } else { 15 });
    let mut card = column![heading, rule].spacing(12);
    if !help.specials.is_empty() {
        card = card.push(specials(ui, &help.specials));
    } else if !ui.is_narrow() || ui.size.height >= 740.0 {
        let pictures = examples().map(|example| example_view(ui, example));
        card = card.push(row(pictures).spacing(10));
    }
    let most_beside_keys = if ui.is_narrow() { 0 } else { 3 };
    if help.specials.len() <= most_beside_keys {
        return card.push(key_table(ui, &help.keys)).into();
    }
    let show_keys = Action::Choose(Box::new(Action::ShowKeys.into()));
    card.push(ui.button("text", t!("help-keys"), Tone::Plain, show_keys))
        .into()
}

fn specials<'a>(ui: &Ui<'a>, specials: &[Special]) -> Element<'a> {
    let size = if ui.is_narrow() { 12 } else { 15 };
    let mut lines = column![].spacing(if ui.is_narrow() { 3 } else { 7 });
    for special in specials {
        let words = ui.text(special.explained.clone(), size).line_height(1.1);
        let line = row![ui.icon(special.icon, 22, ui.palette.accent), words];
        lines = lines.push(line.spacing(10).align_y(Center));
    }
    ui.well(lines).padding(10).width(Fill).into()
}

fn examples() -> [Example; 3] {
    let at = Pos::new;
    [
        Example {
            title: t!("lesson-1-title"),
            line: vec![at(1, 1), at(1, 4)],
            other_tiles: vec![at(2, 2), at(2, 3)],
        },
        Example {
            title: t!("lesson-2-title"),
            line: vec![at(1, 1), at(1, 4), at(2, 4)],
            other_tiles: vec![at(2, 1), at(2, 2), at(2, 3)],
        },
        Example {
            title: t!("lesson-3-title"),
            line: vec![at(1, 1), at(0, 1), at(0, 4), at(1, 4)],
            other_tiles: vec![at(1, 2), at(1, 3), at(2, 2), at(2, 3)],
        },
    ]
}

fn example_view<'a>(ui: &Ui<'a>, example: Example) -> Element<'a> {
    let Example {
        title,
        line,
        other_tiles,
    } = example;
    let painter = ui.painter;
    let fit = move |bounds| Geometry::fit(bounds, painter.scale, EXAMPLE_SIZE);
    let ends = [line[0], line[line.len() - 1]];
    let tiles = paint(Fill, 104, move |renderer, bounds, _| {
        let mut draw = |pos: Pos, kind: usize| {
            let tile = Picture::Tile(Kind::nth(kind), TileState::Plain);
            painter.draw(renderer, tile, fit(bounds).bounds(pos));
        };
        for pos in ends {
            draw(pos, 0);
        }
        for (index, &pos) in other_tiles.iter().enumerate() {
            draw(pos, index + 1);
        }
    });
    let line = drawing(move |frame: &mut Frame| {
        let geometry = fit(Rectangle::with_size(frame.size()));
        let points = overlay::between_faces(geometry, &line, LINE_WIDTH);
        overlay::draw_line(frame, &points, 1.0, LINE_WIDTH, [VERMILION, GOLD]);
    });
    let content = column![stack![tiles, line], ui.text(title, 14)].align_x(Center);
    let background = surface(ui.palette.table, 14.0, None);
    container(content)
        .padding(6)
        .width(Fill)
        .style(background)
        .into()
}

/// The keys in two columns, or in one where the window is narrow.
fn key_table<'a>(ui: &Ui<'a>, keys: &[KeyHelp]) -> Element<'a> {
    let list = |keys: &[KeyHelp]| column(keys.iter().map(|key| key_row(ui, key))).width(Fill);
    if ui.is_narrow() {
        return list(keys).spacing(1).into();
    }
    let (left, right) = keys.split_at(keys.len().div_ceil(2));
    row![list(left).spacing(4), list(right).spacing(4)]
        .spacing(12)
        .into()
}

fn key_row<'a>(ui: &Ui<'a>, key: &KeyHelp) -> Element<'a> {
    let cap = container(ui.text(key.keys.clone(), 13))
        .padding([if ui.is_narrow() { 1 } else { 3 }, 8])
        .style(surface(ui.palette.button, 6.0, Some(ui.palette.edge)));
    let meaning = ui.text(key.meaning.clone(), 14);
    row![container(cap).width(116), meaning]
        .align_y(Center)
        .into()
}
