//! What shows of a ghost: its challenge, its place on the bar, its board, and at the end a chart of both runs.

use super::{Message, time_bar};
use crate::game::modes::race::marked;
use crate::game::{Game, Ghost, Timeline, names};
use crate::i18n::t;
use crate::platform::skins::FaceChoice;
use crate::screens::{Choice, Element, Ui, choices, parts, portraits};
use crate::widgets::art::theme::{INK, IVORY, JADE, hex, surface};
use crate::widgets::board::preview;
use crate::widgets::{Mood, Picture, meter, paint};
use iced::widget::{column, container, pin, row, stack};
use iced::{Center, Color, Fill, Right, Size};

const PANEL_WIDTH: f32 = 230.0;
const PANEL_TOP: f32 = 96.0;
const PANEL_HEIGHT: f32 = 190.0;
/// A narrower window has no room for the ghost's board.
const LEAST_WIDTH_FOR_PANEL: f32 = 1000.0;
/// The width of the ghost's marker on the bar.
const MARKER_WIDTH: f32 = 22.0;
/// The space round the chart's lines, so that their thickness is not cut off.
const CHART_MARGIN: f32 = 2.0;
// These are values of SVG's `stroke-dasharray`.
const DASHED: &str = "4 3";
const SOLID: &str = "none";

fn has_panel(window: Size, game: &Game) -> bool {
    game.presentation().ghost().is_some() && window.width >= LEAST_WIDTH_FOR_PANEL
}

/// What the ghost's board takes from the right of the window, or 0 if it is not shown.
pub fn panel_width(window: Size, game: &Game) -> f32 {
    if has_panel(window, game) {
        PANEL_WIDTH
    } else {
        0.0
    }
}

/// How far down the window the ghost's board reaches, or 0 if it is not shown.
pub fn panel_bottom(window: Size, game: &Game) -> f32 {
    if has_panel(window, game) {
        PANEL_TOP + PANEL_HEIGHT
    } else {
        0.0
    }
}

/// The card that hides the tiles of a challenge until its clock starts.
pub fn cover<'a>(ui: &Ui<'a>, game: &Game, ghost: &Ghost) -> Element<'a> {
    ui.modal("cover", 420, false, || {
        let portrait = portraits::of_friend(ghost.challenger().unwrap_or_default(), Mood::Glad);
        let title = ghost
            .board_title
            .clone()
            .map(|title| ui.line(title, 18, 360.0));
        let figures = [
            (
                ghost.game.time().into(),
                marked(t!("challenge-to-beat"), ghost.game.is_retry),
            ),
            (game.board().pairs_left().into(), t!("end-pairs")),
            (names::size(game.board().size()), t!("end-board")),
        ];
        let note = if game.is_retry {
            t!("challenge-retry-note")
        } else {
            t!("challenge-cover-note")
        };
        let choices = vec![
            Choice::new("play", t!("challenge-start"), Message::Resume),
            Choice::home(),
        ];
        column![
            ui.picture(portrait, 96, 96),
            ui.text(t!("challenge-from", name = ghost.title()), 24)
                .align_x(Center),
            title,
            parts::figures_in_well(ui, figures),
            ui.note(note).align_x(Center),
            choices::in_two_rows(ui, choices),
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

/// A bar of the player's progress, with a marker at the ghost's.
pub fn bar<'a>(ui: &Ui<'a>, game: &Game, ghost: &Ghost) -> Element<'a> {
    let pairs_to_win = ghost.game.pairs_taken().max(1) as f32;
    let own_share = game.pairs_taken() as f32 / pairs_to_win;
    let progress = meter(own_share, time_bar::HEIGHT, [JADE, ui.palette.edge]);

    let pairs_at_start = game.history().start().pairs_left();
    let left_to_ghost = ghost.timeline.board_at(game.time()).pairs_left();
    let ghost_share = pairs_at_start.saturating_sub(left_to_ghost) as f32 / pairs_to_win;
    let marker = container(ui.icon("ghost", 12, IVORY))
        .padding([1, 5])
        .style(surface(INK, 7.0, None));
    let marker_x = ghost_share * (ui.size.width - MARKER_WIDTH);
    stack![progress, pin(marker).x(marker_x)].into()
}

/// A layer with the ghost's board as it stood at this time, if the window has room for it.
pub fn panel<'a>(ui: &Ui<'a>, game: &'a Game, faces: FaceChoice) -> Option<Element<'a>> {
    if !has_panel(ui.size, game) {
        return None;
    }
    let ghost = game.presentation().ghost()?;
    let board = ghost.timeline.board_at(game.time());
    let title = row![
        ui.icon("ghost", 20, ui.palette.accent),
        ui.line(ghost.title(), 15, 120.0).width(Fill),
        ui.text(board.pairs_left(), 18)
    ];
    let content = column![
        title.spacing(6).align_y(Center),
        preview::live(ui, board, faces)
    ];
    let panel = ui
        .panel(content.spacing(6))
        .padding(10)
        .width(PANEL_WIDTH - 12.0)
        .height(PANEL_HEIGHT);
    let left = ui.size.width - PANEL_WIDTH;
    Some(pin(panel).x(left).y(PANEL_TOP).into())
}

/// A chart of pairs taken against time, for both runs. A flat stretch shows where time was lost.
pub fn chart<'a>(ui: &Ui<'a>, game: &Game, ghost: &Ghost) -> Element<'a> {
    let own_color = ui.palette.accent;
    let ghost_color = ui.palette.soft_ink;
    let own_run = Timeline::of(game);
    let ghost_run = ghost.timeline.clone();
    let axes = ChartAxes::fitting(game, &ghost.game);
    let painter = ui.painter;
    let plot = paint(Fill, 96, move |renderer, bounds, _| {
        let mut lines = axes.line(&ghost_run, bounds.size(), ghost_color, DASHED);
        lines += &axes.line(&own_run, bounds.size(), own_color, SOLID);
        let picture = Picture::shapes(bounds.width, bounds.height, &lines);
        painter.draw(renderer, picture, bounds);
    });
    let legend = row![
        ui.text(t!("you"), 12).color(own_color),
        ui.aside(ghost.title(), 12),
        ui.aside(t!("race-chart"), 12).width(Fill).align_x(Right)
    ];
    let content = column![legend.spacing(10), plot].spacing(4);
    ui.well(content).padding(10).into()
}

/// The values at the far ends of the chart's two axes. Neither is 0.
struct ChartAxes {
    seconds: f32,
    pairs: f32,
}

impl ChartAxes {
    /// The shortest axes that hold both games.
    fn fitting(first: &Game, second: &Game) -> Self {
        let longest = first.time().max(second.time());
        let most_pairs = first.pairs_taken().max(second.pairs_taken());
        Self {
            seconds: longest.as_secs_f32().max(0.1),
            pairs: most_pairs.max(1) as f32,
        }
    }

    /// The SVG for one run in a chart of this size. It is a staircase, with a step for each pair.
    fn line(&self, run: &Timeline, size: Size, color: Color, dashes: &str) -> String {
        let width = size.width - 2.0 * CHART_MARGIN;
        let height = size.height - 2.0 * CHART_MARGIN;
        let bottom = size.height - CHART_MARGIN;
        let mut path = format!("M{CHART_MARGIN} {bottom}");
        for (time, taken) in run.progress() {
            let x = CHART_MARGIN + width * time.as_secs_f32() / self.seconds;
            let y = CHART_MARGIN + height * (1.0 - taken as f32 / self.pairs);
            path += &format!("H{x}V{y}");
        }
        let stroke = hex(color);
        format!(
            r#"<path d="{path}" fill="none" stroke="{stroke}" stroke-width="2.5" stroke-linejoin="round" stroke-dasharray="{dashes}"/>"#
        )
    }
}
