//! What shows of a ghost: its place on the bar, its board, and at the end a chart of both runs.

use super::time_bar;
use crate::game::{Game, Ghost, Timeline};
use crate::i18n::t;
use crate::platform::skins::FaceChoice;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{INK, IVORY, JADE, hex, surface};
use crate::widgets::board::preview;
use crate::widgets::{Picture, meter, paint};
use iced::widget::{column, container, pin, row, stack};
use iced::{Center, Color, Fill, Size};

const PANEL_WIDTH: f32 = 230.0;
const PANEL_TOP: f32 = 96.0;
const PANEL_HEIGHT: f32 = 190.0;

/// What the ghost's board takes from the right of the window.
pub fn room(window: Size, game: &Game) -> f32 {
    if game.presentation().ghost().is_some() && window.width >= 1000.0 {
        PANEL_WIDTH
    } else {
        0.0
    }
}

pub fn panel_bottom(window: Size, game: &Game) -> f32 {
    if room(window, game) > 0.0 {
        PANEL_TOP + PANEL_HEIGHT
    } else {
        0.0
    }
}

pub fn bar<'a>(ui: &Ui<'a>, game: &Game, ghost: &Ghost) -> Element<'a> {
    let (start, whole) = (
        game.history().start().pairs_left(),
        ghost.game.pairs_taken().max(1) as f32,
    );
    let theirs =
        start.saturating_sub(ghost.timeline.board_at(game.time()).pairs_left()) as f32 / whole;
    let marker = container(ui.icon("ghost", 12, IVORY))
        .padding([1, 5])
        .style(surface(INK, 7.0, None));
    let own = meter(
        game.pairs_taken() as f32 / whole,
        time_bar::HEIGHT,
        [JADE, ui.palette.edge],
    );
    stack![own, pin(marker).x(theirs * (ui.size.width - 22.0))].into()
}

pub fn panel<'a>(ui: &Ui<'a>, game: &'a Game, faces: FaceChoice) -> Option<Element<'a>> {
    let ghost = game
        .presentation()
        .ghost()
        .filter(|_| room(ui.size, game) > 0.0)?;
    let board = ghost.timeline.board_at(game.time());
    let title = row![
        ui.icon("ghost", 20, ui.palette.accent),
        ui.line(ghost.title(), 15, 120.0).width(Fill),
        ui.text(board.pairs_left(), 18)
    ];
    let content = column![
        title.spacing(6).align_y(Center),
        preview::live(ui, board, faces)
    ]
    .spacing(6);
    Some(
        pin(ui
            .panel(content)
            .padding(10)
            .width(PANEL_WIDTH - 12.0)
            .height(PANEL_HEIGHT))
        .x(ui.size.width - PANEL_WIDTH)
        .y(PANEL_TOP)
        .into(),
    )
}

/// Pairs taken against time. Where a line is flat, the time went.
pub fn chart<'a>(ui: &Ui<'a>, game: &Game, ghost: &Ghost) -> Element<'a> {
    let (runs, colors) = (
        [ghost.timeline.clone(), Timeline::of(game)],
        [ui.palette.soft_ink, ui.palette.accent],
    );
    let (end, pairs) = (
        game.time().max(ghost.game.time()).as_secs_f32().max(0.1),
        game.pairs_taken().max(ghost.game.pairs_taken()).max(1) as f32,
    );
    let painter = ui.painter;
    let plot = paint(Fill, 96, move |renderer, bounds, _| {
        let line = |((run, color), dashes): ((&Timeline, Color), &str)| {
            let corner = |(time, taken): (std::time::Duration, usize)| {
                format!(
                    "H{}V{}",
                    2.0 + (bounds.width - 4.0) * time.as_secs_f32() / end,
                    2.0 + (bounds.height - 4.0) * (1.0 - taken as f32 / pairs)
                )
            };
            let steps: String = run.progress().map(corner).collect();
            format!(
                r#"<path d="M2 {}{steps}" fill="none" stroke="{}" stroke-width="2.5" stroke-linejoin="round" stroke-dasharray="{dashes}"/>"#,
                bounds.height - 2.0,
                hex(color)
            )
        };
        let lines: String = runs
            .iter()
            .zip(colors)
            .zip(["4 3", "none"])
            .map(line)
            .collect();
        painter.draw(
            renderer,
            Picture::shapes(bounds.width, bounds.height, &lines),
            bounds,
        );
    });
    let legend = row![
        ui.text(t!("you"), 12).color(colors[1]),
        ui.aside(ghost.title(), 12),
        ui.aside(t!("race-chart"), 12)
            .width(Fill)
            .align_x(iced::Right)
    ];
    ui.well(column![legend.spacing(10), plot].spacing(4))
        .padding(10)
        .into()
}
