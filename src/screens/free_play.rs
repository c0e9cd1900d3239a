//! Choosing a board for free play.

use super::parts::{board_size, free_play_preview, resume, set_size};
use super::shapes::ShapePicker;
use super::{Action, Element, Layers, Screen, Shared, Ui, push};
use crate::deal::{DealError, Difficulty, Variety};
use crate::game::modes::Free;
use crate::game::{BoardSetup, Category, MOST_COPIES, NewGame, Ranking, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Extra, Mechanic, Shift, Size};
use crate::widgets::{FIELD_GAP, FIELDS_WIDTH, Tone};
use iced::Fill;
use iced::widget::{column, row, space};

pub struct FreePlay;

/// The game that the settings ask for.
pub fn new_game(shared: &Shared) -> Result<NewGame, DealError> {
    let (settings, shapes) = (shared.settings(), shared.shapes());
    Ok(Free::new_game(
        settings.setup(shapes)?,
        settings.layout(shapes),
    ))
}

impl Screen for FreePlay {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, settings) = (ui.heading(t!("mode-free")), ui.shared.settings());
        let shape = settings.shape_among(ui.shared.shapes());
        let layout = settings.layout(ui.shared.shapes());
        let (cols, rows) = (layout.board.size().cols(), layout.board.size().rows());
        let resize = |cols: u8, rows: u8| {
            // A shape has a size of its own, which Board size leads away from.
            let size = Size::new(cols.into(), rows.into())
                .ok()
                .filter(|_| shape.is_none());
            size.map(|size| ui.change(|s| set_size(s, size)))
        };
        let fewest = Variety::fewest_copies(layout.tile_count()) as u8;
        let copies = settings.copies.max(fewest);
        let set_copies = |to: u8| {
            (fewest..=MOST_COPIES)
                .contains(&to)
                .then(|| ui.change(|s| s.copies = to))
        };
        let other_clock = || {
            (settings.special != Some(Mechanic::Clock))
                .then(|| ui.change(|s| s.countdown = !s.countdown))
        };
        let fields = column![
            board_size(ui),
            row![
                ui.small_stepper(
                    t!("free-columns"),
                    cols.into(),
                    [resize(cols - 1, rows), resize(cols + 1, rows)]
                ),
                ui.small_stepper(
                    t!("free-rows"),
                    rows.into(),
                    [resize(cols, rows - 1), resize(cols, rows + 1)]
                )
            ]
            .spacing(FIELD_GAP),
            ui.button(
                "heart",
                t!("free-shapes"),
                if shape.is_some() {
                    Tone::Done
                } else {
                    Tone::Plain
                },
                push(ShapePicker::open)
            ),
            ui.stepper(
                t!("free-copies"),
                copies,
                [set_copies(copies - 2), set_copies(copies + 2)]
            ),
            ui.stepper(
                t!("free-shift"),
                ui.translate(names::shift(settings.shift)),
                ui.choose(Shift::ALL, &settings.shift, |s, to| s.shift = to)
            ),
            special(ui),
            ui.stepper(
                t!("free-difficulty"),
                ui.translate(names::difficulty(settings.difficulty)),
                ui.choose(Difficulty::ALL, &settings.difficulty, |s, to| s
                    .difficulty =
                    to),
            ),
            ui.stepper(
                t!("free-clock"),
                ui.translate(if settings.counts_down() {
                    t!("clock-down")
                } else {
                    t!("clock-up")
                }),
                [other_clock(), other_clock()]
            ),
            (!ui.is_narrow()).then(|| ui.note(settings.special.map_or(
                names::shift_explained(settings.shift),
                names::mechanic_explained
            ))),
        ];
        let setup = settings.setup(ui.shared.shapes());
        let summary = match &setup {
            Ok(setup) => ui.aside(summary(ui, setup, layout.tile_count()), 14),
            Err(error) => ui.note(*error).color(ui.palette.accent),
        };
        let play = ui.button_sized(
            "play",
            t!("play"),
            Tone::Primary,
            new_game(ui.shared)
                .ok()
                .map(|game| Action::from(game).into()),
            Fill,
        );
        let (fields, resume) = (
            fields.spacing(FIELD_GAP),
            resume(ui, Category::Free, Tone::Plain),
        );
        if ui.is_narrow() {
            let preview = if ui.size.height >= 700.0 {
                free_play_preview(ui)
            } else {
                space::vertical().into()
            };
            return ui.page(
                heading,
                fields
                    .push(preview)
                    .push(summary)
                    .push(row![resume, play].spacing(10)),
            );
        }
        let side = column![free_play_preview(ui), summary, resume, play];
        ui.page(
            heading,
            row![fields.width(FIELDS_WIDTH), side.spacing(10)].spacing(20),
        )
    }
}

/// Steps through each mechanic, light and then heavy.
fn special<'a>(ui: &Ui<'a>) -> Element<'a> {
    let doses =
        |&mechanic: &Mechanic| [false, true].map(|is_heavy| Some(Extra::new(mechanic, is_heavy)));
    let mut choices: Vec<Option<Extra>> = [None]
        .into_iter()
        .chain(Mechanic::ALL.iter().flat_map(doses))
        .collect();
    choices.dedup();
    let chosen = ui.shared.settings().extra();
    let steps = ui.choose(&choices, &chosen, |s, to| {
        (s.special, s.is_heavy) = (to.map(|it| it.mechanic), to.is_some_and(|it| it.is_heavy))
    });
    ui.stepper(
        t!("free-special"),
        chosen.map_or(t!("mechanic-none"), names::extra),
        steps,
    )
}

fn summary(ui: &Ui<'_>, setup: &BoardSetup, tiles: usize) -> Phrase {
    let best = ui
        .shared
        .records()
        .times(&Ranking::Free(setup.clone()))
        .first();
    Phrase::list([
        Some(t!("tiles", count = tiles)),
        Some(t!("kinds", count = setup.kinds)),
        setup
            .limit(tiles / 2)
            .map(|limit| t!("limit-is", time = limit)),
        best.map(|best| t!("best-is", time = best.time)),
    ])
}
