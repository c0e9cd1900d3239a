//! The cards over a pack that is being made: its own choices, those of a level, and the boards to add.

use super::{Card, Message, PackMaker};
use crate::game::shapes::Shape;
use crate::game::{levels, names};
use crate::i18n::{Phrase, shortened, t};
use crate::pack::{Pack, PackLevel};
use crate::platform::skins;
use crate::screens::paging::Paging;
use crate::screens::{self, Action, Element, Route, Ui};
use crate::widgets::art::scenery;
use crate::widgets::board::preview;
use crate::widgets::{FIELD_GAP, Tone, neighbours};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};
use std::time::Duration;

/// The seconds by which the arrows change the time for three stars, and the countdown.
const PAR_STEP: u32 = 5;
const LIMIT_STEP: u32 = 15;
const BOARDS_IN_A_ROW: usize = 3;
const BOARDS_A_PAGE: usize = 9;
const SKIN_NAME_ROOM: usize = 21;

pub fn view<'a>(ui: &Ui<'a>, maker: &PackMaker, card: Card) -> Option<Element<'a>> {
    match card {
        Card::Pack => Some(ui.modal("pack", 460, true, || pack_fields(ui, &maker.pack))),
        Card::Level(index) => {
            let level = maker.pack.levels.get(index)?;
            Some(ui.modal("level", 460, true, || level_fields(ui, level, index + 1)))
        }
        Card::Boards { page } => Some(ui.modal("boards", 560, true, || boards(ui, maker, page))),
    }
}

fn name_field<'a>(ui: &Ui<'a>, name: &str) -> Element<'a> {
    ui.text_field(
        t!("editor-name"),
        name,
        |text| Message::Type(text).into(),
        Message::Show(None).into(),
    )
}

fn done_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    ui.button("check", t!("ok"), Tone::Primary, Message::Show(None))
}

fn pack_fields<'a>(ui: &Ui<'a>, pack: &Pack) -> Element<'a> {
    let name = name_field(ui, &pack.name);
    let scenes: Vec<u8> = (1..=levels::last_chapter()).collect();
    let steps = neighbours(&scenes, &pack.scene).map(|scene| Some(Message::Scene(scene?).into()));
    let fields = column![
        ui.stepper(t!("pack-scene"), names::chapter(pack.scene), steps),
        skin_field(ui, pack)
    ];
    let painting = container(scenery::card(ui, pack.scene)).height(150);
    let content = column![
        ui.text(t!("pack-details"), 24),
        name,
        painting,
        fields.spacing(FIELD_GAP),
        done_button(ui)
    ];
    ui.start_keyboard_at(0);
    content.spacing(12).into()
}

/// Tile sets of KDE are not offered, since they are not the player's to pass on.
fn skin_field<'a>(ui: &Ui<'a>, pack: &Pack) -> Element<'a> {
    let mut choices = vec![(None, t!("pack-players-skin"))];
    for id in skins::BUILT_IN {
        choices.push((Some(id.to_owned()), Phrase::keyed(format!("skin-{id}"))));
    }
    for skin in ui.env().skins.listed().iter().filter(|skin| skin.is_own) {
        choices.push((
            Some(skin.id.clone()),
            shortened(&skin.title, SKIN_NAME_ROOM).into(),
        ));
    }
    let chosen = choices.iter().find(|(id, _)| *id == pack.skin).cloned();
    let chosen = chosen.unwrap_or((pack.skin.clone(), t!("pack-own-skin")));
    let steps = neighbours(&choices, &chosen).map(|choice| Some(Message::Skin(choice?.0).into()));
    ui.stepper(t!("settings-skin"), chosen.1, steps)
}

fn level_fields<'a>(ui: &Ui<'a>, level: &PackLevel, number: usize) -> Element<'a> {
    let name = name_field(ui, &level.name);
    let seconds = |count: u32| Phrase::from(Duration::from_secs(count.into()));
    let countdown = level.limit.map_or(t!("off"), seconds);
    let fields = column![
        ui.stepper(t!("pack-par"), seconds(level.par), par_steps(level)),
        ui.stepper(t!("clock-down"), countdown, limit_steps(level)),
    ];
    let picture = ui
        .well(preview::silhouette(ui, &level.request.layout, false))
        .height(150);
    let buttons = row![
        ui.button(
            "trash",
            t!("pack-remove-level"),
            Tone::Plain,
            Message::Remove
        ),
        done_button(ui)
    ];
    let title = ui.text(t!("level", level = number), 24);
    ui.start_keyboard_at(0);
    column![
        title,
        name,
        picture,
        fields.spacing(FIELD_GAP),
        buttons.spacing(10)
    ]
    .spacing(12)
    .into()
}

/// Three stars never allow more time than the countdown has.
fn par_steps(level: &PackLevel) -> [Option<screens::Message>; 2] {
    let shorter = level.par.saturating_sub(1) / PAR_STEP * PAR_STEP;
    let longer = (level.par / PAR_STEP)
        .saturating_add(1)
        .saturating_mul(PAR_STEP);
    [shorter, longer].map(|par| {
        let is_possible = par > 0 && level.limit.is_none_or(|limit| par <= limit);
        is_possible.then(|| {
            Message::Clock {
                par,
                limit: level.limit,
            }
            .into()
        })
    })
}

/// A countdown begins at twice the time for three stars, and is off once it would be shorter than that time.
fn limit_steps(level: &PackLevel) -> [Option<screens::Message>; 2] {
    let set = |limit| {
        Some(
            Message::Clock {
                par: level.par,
                limit,
            }
            .into(),
        )
    };
    let Some(limit) = level.limit else {
        return [
            None,
            set(Some(
                level
                    .par
                    .saturating_mul(2)
                    .div_ceil(LIMIT_STEP)
                    .saturating_mul(LIMIT_STEP),
            )),
        ];
    };
    let shorter = limit.saturating_sub(LIMIT_STEP);
    [
        set((shorter >= level.par.max(1)).then_some(shorter)),
        set(Some(limit.saturating_add(LIMIT_STEP))),
    ]
}

fn boards<'a>(ui: &Ui<'a>, maker: &PackMaker, page: usize) -> Element<'a> {
    // Only the player's boards have a title.
    let boards: Vec<&Shape> = ui
        .shapes()
        .iter()
        .filter(|shape| shape.title.is_some())
        .collect();
    let title = ui.text(t!("my-boards"), 24).width(Fill);
    if boards.is_empty() {
        let editor = ui.button(
            "pencil",
            t!("editor"),
            Tone::Primary,
            Action::Go(Route::Editor),
        );
        let back = ui.button("back", t!("help-back"), Tone::Plain, Message::Show(None));
        let note = ui.note(t!("my-boards-none")).size(16);
        return column![title, note, row![back, editor].spacing(10)]
            .spacing(14)
            .into();
    }
    let paging = Paging::new(boards.len(), BOARDS_A_PAGE, page);
    let grid = paging.grid(BOARDS_IN_A_ROW, 6, |index| {
        Some(board_button(ui, &maker.pack, boards.get(index)?, index + 1))
    });
    let pager = paging.buttons(ui, |page| Message::Show(Some(Card::Boards { page })).into());
    let status = if maker.adding.is_empty() {
        t!("pack-level-count", count = maker.pack.levels.len())
    } else {
        t!("editor-thinking")
    };
    let foot = row![ui.note(status).width(Fill), done_button(ui)].align_y(Center);
    ui.start_keyboard_at(0);
    column![row![title, pager].align_y(Center), grid.height(350), foot]
        .spacing(12)
        .into()
}

fn board_button<'a>(ui: &Ui<'a>, pack: &Pack, board: &Shape, number: usize) -> Element<'a> {
    let is_added = pack
        .levels
        .iter()
        .any(|level| level.request.layout == board.layout);
    let tone = if is_added { Tone::Done } else { Tone::Plain };
    let name = ui
        .line(board.title.clone().unwrap_or_default(), 14, 120.0)
        .color(ui.ink_on(tone, true));
    let face = column![preview::silhouette(ui, &board.layout, is_added), name]
        .spacing(4)
        .align_x(Center);
    let id = format!("board-{number}");
    let button = ui.pressable(
        &id,
        center(face).padding(8),
        tone,
        Some(Message::Add(board.id.clone()).into()),
    );
    ui.select_control(&id, is_added);
    button.into()
}
