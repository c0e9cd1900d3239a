//! The buttons under the map, as many as there is room for.

use super::Message;
use crate::game::rewards::styles;
use crate::game::{Category, levels, names};
use crate::i18n::t;
use crate::screens::star_count::StarCount;
use crate::screens::{Action, AlbumTab, Element, Route, Ui};
use crate::widgets::Tone;
use iced::widget::{column, container, row};
use iced::{Center, Shrink};

/// A narrow window must be this high for two buttons, one above the other.
const LEAST_HEIGHT_FOR_TWO: f32 = 760.0;
/// A window must be this wide for three buttons in a row.
const LEAST_WIDTH_FOR_THREE: f32 = 1000.0;

pub fn view<'a>(ui: &Ui<'a>, chapter: u8, is_on_side: bool) -> Element<'a> {
    let fork = fork_button(ui, chapter, is_on_side);
    let buttons = if ui.is_narrow() {
        in_column(ui, fork)
    } else {
        in_row(ui, fork)
    };
    let margin = if ui.size.height < 700.0 { 8 } else { 22 };
    container(buttons).padding(margin).into()
}

fn in_column<'a>(ui: &Ui<'a>, fork: Option<Element<'a>>) -> Element<'a> {
    let has_room = fork.is_none() || ui.size.height >= LEAST_HEIGHT_FOR_TWO;
    let next_style = if has_room {
        next_style_button(ui)
    } else {
        None
    };
    column![fork, next_style].spacing(8).align_x(Center).into()
}

fn in_row<'a>(ui: &Ui<'a>, fork: Option<Element<'a>>) -> Element<'a> {
    let next_style = next_style_button(ui);
    // Continue can be spared, since its level's own stop leads to the unfinished game too.
    let has_room = fork.is_none() || next_style.is_none() || ui.size.width >= LEAST_WIDTH_FOR_THREE;
    let resume = if has_room { resume_button(ui) } else { None };
    row![resume, fork, next_style].spacing(10).into()
}

/// The button that leads from the main road to the side path and back, if the chapter has one.
fn fork_button<'a>(ui: &Ui<'a>, chapter: u8, is_on_side: bool) -> Option<Element<'a>> {
    let side_levels = levels::beside(chapter)?;
    let path = names::side_path(chapter)?;
    let mechanic = levels::taught_beside(chapter)?;
    let cross_over = Some(Message::ShowSide(!is_on_side).into());
    let button = if is_on_side {
        ui.button_sized(
            "map",
            t!("journey-main-road"),
            Tone::Plain,
            cross_over,
            Shrink,
        )
    } else if ui.records().is_open(*side_levels.start()) {
        let stars = StarCount::of_levels(side_levels, ui.records());
        let label = t!(
            "journey-side",
            path = path,
            stars = stars.won,
            most = stars.most
        );
        ui.button_sized(mechanic.name(), label, Tone::Done, cross_over, Shrink)
    } else {
        let label = t!(
            "journey-side-locked",
            path = path,
            level = levels::fork_of(chapter)
        );
        ui.button_sized("lock", label, Tone::Plain, cross_over, Shrink)
    };
    Some(button)
}

/// The button that names the next style to earn, and leads to the album.
fn next_style_button<'a>(ui: &Ui<'a>) -> Option<Element<'a>> {
    let label = styles::next(ui.records())?;
    let open_album = Action::Push(Route::Album(AlbumTab::Styles));
    Some(ui.button_sized("star", label, Tone::Plain, Some(open_album.into()), Shrink))
}

/// The button that goes on with the unfinished level, once a pair of it has been taken.
fn resume_button<'a>(ui: &Ui<'a>) -> Option<Element<'a>> {
    let game = ui.profile().unfinished_game(Category::Journey)?;
    if !game.has_progress() {
        return None;
    }
    let name = game.presentation().name(game, ui.shapes()).title;
    let label = t!("continue-game", game = name);
    let resume = Action::resume(Category::Journey);
    Some(ui.button_sized("play", label, Tone::Done, Some(resume.into()), Shrink))
}
