//! Choosing a board for free play.

use super::names;
use crate::app::{Message, Screen, Start};
use crate::game::{MOST_COPIES, Mode, PRESETS, Ranking, Settings};
use crate::rules::{Shift, Size};
use crate::solver::{Difficulty, Variety};
use crate::view::preview;
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::{FIELD_GAP, Tone, neighbours};
use crate::words::phrase;
use iced::Fill;
use iced::widget::{column, row};

pub const FIELDS_WIDTH: u32 = 372;

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let (heading, settings) = (ui.heading("mode-free"), &ui.app.settings);
    let shape = settings.shape_among(&ui.app.shapes);
    let layout = settings.layout(&ui.app.shapes);
    let (cols, rows) = (layout.board.size().cols(), layout.board.size().rows());
    let resize = |cols: u8, rows: u8| {
        Size::new(cols.into(), rows.into()).ok().map(|size| set_size(ui, size))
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
            choose(ui, &Shift::ALL, &settings.shift, |s, to| s.shift = to)
        ),
        ui.stepper(
            "free-difficulty",
            ui.say(phrase!(format!("difficulty-{}", settings.difficulty))),
            choose(ui, &Difficulty::ALL, &settings.difficulty, |s, to| s.difficulty = to),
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
        Ok(setup) => {
            let best = ui
                .app
                .records
                .times(&Ranking::Free(setup.clone()))
                .first()
                .map(|best| phrase!("best-is", time = best.time));
            let limit =
                setup.limit(layout.tile_count() / 2).map(|limit| phrase!("limit-is", time = limit));
            let parts = [
                Some(phrase!("tiles", count = layout.tile_count())),
                Some(phrase!("kinds", count = setup.kinds)),
                limit,
                best,
            ];
            ui.plain(
                parts
                    .into_iter()
                    .flatten()
                    .map(|part| ui.say(part))
                    .collect::<Vec<_>>()
                    .join(" · "),
                14,
            )
            .color(ui.palette.soft_ink)
        }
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

/// The button for a mode's unfinished game, if it has one.
pub fn resume<'a>(ui: &Ui<'a>, mode: Mode, tone: Tone) -> Option<Element<'a>> {
    let game = ui.app.unfinished(mode)?;
    let left = phrase!("pairs-to-go", count = game.round.board().pairs_left());
    Some(ui.button("next", phrase!("continue-game", game = left), tone, Start::Continue(mode)))
}

/// The messages that step a setting through its choices.
pub fn choose<T: PartialEq + Clone>(
    ui: &Ui<'_>,
    choices: &[T],
    current: &T,
    set: fn(&mut Settings, T),
) -> [Option<Message>; 2] {
    neighbours(choices, current)
        .map(|choice| choice.map(|choice| ui.change(|settings| set(settings, choice))))
}

fn set_size(ui: &Ui<'_>, size: Size) -> Message {
    ui.change(|settings| (settings.size, settings.shape) = (size, None))
}

/// Steps through the presets, from whatever size or shape is chosen.
pub fn board_size<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = &ui.app.settings;
    let mut sizes = PRESETS.to_vec();
    if !sizes.contains(&settings.size) {
        sizes.insert(
            sizes.partition_point(|size| size.area() < settings.size.area()),
            settings.size,
        );
    }
    let value = settings
        .shape_among(&ui.app.shapes)
        .map_or_else(|| names::size(settings.size), |shape| names::shape(ui, &shape.id));
    ui.stepper(
        "free-size",
        value,
        neighbours(&sizes, &settings.size).map(|size| size.map(|size| set_size(ui, size))),
    )
}
