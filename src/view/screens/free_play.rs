//! Choosing a board for free play.

use super::names;
use super::parts::{board_size, resume, set_size};
use crate::app::{Screen, Start};
use crate::game::{MOST_COPIES, Mode, Ranking, Setup};
use crate::rules::{Shift, Size};
use crate::solver::{Difficulty, Variety};
use crate::view::preview;
use crate::view::ui::{Layers, Ui};
use crate::view::widgets::{FIELD_GAP, FIELDS_WIDTH, Tone};
use crate::words::phrase;
use iced::Fill;
use iced::widget::{column, row};

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let (heading, settings) = (ui.heading("mode-free"), &ui.app.settings);
    let shape = settings.shape_among(&ui.app.shapes);
    let layout = settings.layout(&ui.app.shapes);
    let (cols, rows) = (layout.board.size().cols(), layout.board.size().rows());
    let resize = |cols: u8, rows: u8| {
        Size::new(cols.into(), rows.into()).ok().map(|size| ui.change(|s| set_size(s, size)))
    };
    let fewest = Variety::fewest_copies(layout.tile_count()) as u8;
    let copies = settings.copies.max(fewest);
    let set_copies =
        |to: u8| (fewest..=MOST_COPIES).contains(&to).then(|| ui.change(|s| s.copies = to));
    let other_clock = || Some(ui.change(|s| s.countdown = !s.countdown));
    let fields = column![
        board_size(ui),
        ui.stepper(
            "free-columns",
            cols.to_string(),
            [resize(cols - 1, rows), resize(cols + 1, rows)]
        ),
        ui.stepper("free-rows", rows.to_string(), [resize(cols, rows - 1), resize(cols, rows + 1)]),
        ui.button(
            "heart",
            "free-shapes",
            if shape.is_some() { Tone::Done } else { Tone::Plain },
            Screen::Shapes { page: 0 }
        ),
        ui.stepper(
            "free-copies",
            copies.to_string(),
            [set_copies(copies - 2), set_copies(copies + 2)]
        ),
        ui.stepper(
            "free-shift",
            ui.say(names::shift(settings.shift)),
            ui.choose(&Shift::ALL, &settings.shift, |s, to| s.shift = to)
        ),
        ui.stepper(
            "free-difficulty",
            ui.say(names::difficulty(settings.difficulty)),
            ui.choose(&Difficulty::ALL, &settings.difficulty, |s, to| s.difficulty = to),
        ),
        ui.stepper(
            "free-clock",
            ui.say(if settings.countdown { "clock-down" } else { "clock-up" }),
            [other_clock(), other_clock()]
        ),
        ui.note(names::shift_explained(settings.shift)),
    ];
    let setup = settings.setup(&ui.app.shapes);
    let summary = match &setup {
        Ok(setup) => ui.aside(summary(ui, setup, layout.tile_count()), 14),
        Err(error) => ui.note(*error).color(ui.palette.accent),
    };
    let play = ui.button_sized(
        "play",
        "play",
        Tone::Primary,
        setup.ok().map(|_| Start::Free.into()),
        Fill,
    );
    let side = column![preview::free_play(ui), summary, resume(ui, Mode::Free, Tone::Plain), play];
    ui.page(
        heading,
        row![fields.spacing(FIELD_GAP).width(FIELDS_WIDTH), side.spacing(10)].spacing(20),
    )
}

fn summary(ui: &Ui<'_>, setup: &Setup, tiles: usize) -> String {
    let best = ui.app.records.times(&Ranking::Free(setup.clone())).first();
    ui.list([
        Some(phrase!("tiles", count = tiles)),
        Some(phrase!("kinds", count = setup.kinds)),
        setup.limit(tiles / 2).map(|limit| phrase!("limit-is", time = limit)),
        best.map(|best| phrase!("best-is", time = best.time)),
    ])
}
