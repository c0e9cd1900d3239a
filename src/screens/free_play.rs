//! The menu of Free play, where the board is chosen. Every choice is kept in the settings.

use super::{Action, Element, Layers, Message, Route, Screen, Ui, new_games, parts};
use crate::deal::{Difficulty, Variety};
use crate::game::{Category, MOST_COPIES, Ranking, Settings, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Extra, Layout, Mechanic, Shift, Size};
use crate::widgets::{FIELD_GAP, FIELDS_WIDTH, Tone};
use iced::widget::{Column, column, row, space};
use iced::{Fill, Shrink};

/// A narrow window must be this high to have room for the preview.
const LEAST_HEIGHT_FOR_PREVIEW: f32 = 700.0;
/// The copies of a kind must pair off, so their number goes in twos.
const COPIES_STEP: u8 = 2;

/// The screen from which a game of Free play is begun or taken up again.
pub struct FreePlay;

impl Screen for FreePlay {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let layout = ui.settings().layout(ui.shapes());
        let heading = ui.heading(t!("mode-free"));
        let arcade = Some(Action::Push(Route::Arcade).into());
        let heading =
            heading.push(ui.button_sized("bolt", t!("mode-arcade"), Tone::Plain, arcade, Shrink));
        let fields = fields(ui, &layout);
        let summary = summary(ui, layout.tile_count());
        let play = play_button(ui);
        let resume = parts::resume(ui, Category::Free, Tone::Plain);
        if ui.is_narrow() {
            let preview = if ui.size.height >= LEAST_HEIGHT_FOR_PREVIEW {
                parts::free_play_preview(ui)
            } else {
                space::vertical().into()
            };
            let buttons = row![resume, play].spacing(10);
            return ui.page(heading, fields.push(preview).push(summary).push(buttons));
        }
        let left = fields.push(explanation(ui)).width(FIELDS_WIDTH);
        let right = column![parts::free_play_preview(ui), summary, resume, play].spacing(10);
        ui.page(heading, row![left, right].spacing(20))
    }
}

fn fields<'a>(ui: &Ui<'a>, layout: &Layout) -> Column<'a, Message> {
    column![
        parts::board_size(ui),
        columns_and_rows(ui, layout.board.size()),
        shapes_button(ui),
        copies_stepper(ui, layout.tile_count()),
        shift_stepper(ui),
        extra_stepper(ui),
        difficulty_stepper(ui),
        clock_stepper(ui),
    ]
    .spacing(FIELD_GAP)
}

fn is_shape_chosen(ui: &Ui<'_>) -> bool {
    ui.settings().shape_among(ui.shapes()).is_some()
}

fn columns_and_rows<'a>(ui: &Ui<'a>, size: Size) -> Element<'a> {
    let cols = size.cols();
    let rows = size.rows();
    let col_steps = [resize(ui, cols - 1, rows), resize(ui, cols + 1, rows)];
    let row_steps = [resize(ui, cols, rows - 1), resize(ui, cols, rows + 1)];
    let steppers = row![
        ui.small_stepper(t!("free-columns"), cols.into(), col_steps),
        ui.small_stepper(t!("free-rows"), rows.into(), row_steps),
    ];
    steppers.spacing(FIELD_GAP).into()
}

/// The message that chooses a rectangle of this size, if there can be one.
fn resize(ui: &Ui<'_>, cols: u8, rows: u8) -> Option<Message> {
    // A shape has a size of its own. The field for the board's size leads away from it.
    if is_shape_chosen(ui) {
        return None;
    }
    let size = Size::new(cols.into(), rows.into()).ok()?;
    Some(ui.change(|settings| parts::set_size(settings, size)))
}

fn shapes_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let tone = if is_shape_chosen(ui) {
        Tone::Done
    } else {
        Tone::Plain
    };
    ui.button(
        "heart",
        t!("free-shapes"),
        tone,
        Action::Push(Route::Shapes),
    )
}

fn copies_stepper<'a>(ui: &Ui<'a>, tiles: usize) -> Element<'a> {
    let fewest = Variety::fewest_copies(tiles) as u8;
    let copies = ui.settings().copies.max(fewest);
    let step_to = |wanted: u8| {
        let is_possible = (fewest..=MOST_COPIES).contains(&wanted);
        is_possible.then(|| ui.change(|settings| settings.copies = wanted))
    };
    let steps = [step_to(copies - COPIES_STEP), step_to(copies + COPIES_STEP)];
    ui.stepper(t!("free-copies"), copies, steps)
}

fn shift_stepper<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.settings().shift;
    let steps = ui.choose(Shift::ALL, &chosen, |settings, shift| {
        settings.shift = shift;
    });
    ui.stepper(t!("free-shift"), ui.translate(names::shift(chosen)), steps)
}

/// The field for the mechanic that is added to the board.
fn extra_stepper<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.settings().extra();
    let steps = ui.choose(&extra_choices(), &chosen, set_extra);
    let name = chosen.map_or(t!("mechanic-none"), names::extra);
    ui.stepper(t!("free-special"), name, steps)
}

/// No mechanic, and then each one light and heavy.
fn extra_choices() -> Vec<Option<Extra>> {
    let mut choices = vec![None];
    for &mechanic in Mechanic::ALL {
        for is_heavy in [false, true] {
            choices.push(Some(Extra::new(mechanic, is_heavy)));
        }
    }
    // Pushing is never heavy, so it came twice.
    choices.dedup();
    choices
}

fn set_extra(settings: &mut Settings, extra: Option<Extra>) {
    settings.special = extra.map(|extra| extra.mechanic);
    settings.is_heavy = extra.is_some_and(|extra| extra.is_heavy);
}

fn difficulty_stepper<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.settings().difficulty;
    let steps = ui.choose(Difficulty::ALL, &chosen, |settings, difficulty| {
        settings.difficulty = difficulty;
    });
    ui.stepper(
        t!("free-difficulty"),
        ui.translate(names::difficulty(chosen)),
        steps,
    )
}

fn clock_stepper<'a>(ui: &Ui<'a>) -> Element<'a> {
    let name = if ui.settings().counts_down() {
        t!("clock-down")
    } else {
        t!("clock-up")
    };
    // Clock tiles add time to a countdown, so they leave no choice.
    let switch = if ui.settings().special == Some(Mechanic::Clock) {
        None
    } else {
        Some(ui.change(|settings| settings.countdown = !settings.countdown))
    };
    ui.stepper(
        t!("free-clock"),
        ui.translate(name),
        [switch.clone(), switch],
    )
}

/// A sentence on the chosen mechanic, or else on the shift rule.
fn explanation<'a>(ui: &Ui<'a>) -> Element<'a> {
    let words = match ui.settings().special {
        Some(mechanic) => names::mechanic_explained(mechanic),
        None => names::shift_explained(ui.settings().shift),
    };
    ui.note(words).into()
}

/// The facts of the chosen board and the best time on it, or why it cannot be dealt.
fn summary<'a>(ui: &Ui<'a>, tiles: usize) -> Element<'a> {
    let setup = match ui.world.free_setup() {
        Ok(setup) => setup,
        Err(error) => return ui.note(error).color(ui.palette.accent).into(),
    };
    let mut facts = vec![t!("tiles", count = tiles), t!("kinds", count = setup.kinds)];
    if let Some(limit) = setup.limit(tiles / 2) {
        facts.push(t!("limit-is", time = limit));
    }
    if let Some(best) = ui.records().times(&Ranking::Free(setup)).first() {
        facts.push(t!("best-is", time = best.time));
    }
    ui.note(Phrase::List(facts)).into()
}

/// The button that starts the game. It is disabled while the chosen board cannot be dealt.
fn play_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let game = new_games::free_play(ui.world).ok();
    let start = game.map(|game| Action::from(game).into());
    ui.button_sized("play", t!("play"), Tone::Primary, start, Fill)
}
