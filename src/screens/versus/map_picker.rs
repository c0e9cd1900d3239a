//! Picking a round's map from thumbnails: a random one, one of the game's, or one of My boards.

use crate::game::line_up::RANDOM_MAP;
use crate::game::shapes::Shape;
use crate::i18n::{Phrase, t};
use crate::rules::{Mechanic, Shift};
use crate::screens::paging::Paging;
use crate::screens::{self, Action, Context, Element, Layers, Screen, Ui, World};
use crate::versus::maps::{self, MOST_TILES, Map};
use crate::widgets::board::{arrows, preview};
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};

const MAPS_PER_PAGE: usize = 30;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Picks the map with this id.
    Pick(String),
}

pub struct MapPicker {
    /// The round that the map is for, where 0 is the first.
    round: usize,
    page: usize,
}

/// Those of My boards that are small enough for a match.
fn own_boards(world: World<'_>) -> Vec<&Shape> {
    let suits = |shape: &&Shape| shape.title.is_some() && shape.layout.tile_count() <= MOST_TILES;
    world.shapes().iter().filter(suits).collect()
}

/// How many thumbnails come before My boards: that for a random map, and the game's own.
fn first_own_index() -> usize {
    1 + maps::built_in().len()
}

impl MapPicker {
    /// Opens on the page of the map that is chosen.
    pub fn open(round: usize, world: World<'_>) -> Self {
        let chosen = world.settings().map_of_round(round);
        let page = match own_boards(world)
            .iter()
            .position(|shape| shape.id == chosen)
        {
            Some(index) => (first_own_index() + index) / MAPS_PER_PAGE,
            None => 0,
        };
        Self { round, page }
    }

    fn button<'a>(&self, ui: &Ui<'a>, map: Option<&Map>) -> Element<'a> {
        let id = map.map_or(RANDOM_MAP, |map| &map.id);
        let is_chosen = ui.settings().map_of_round(self.round) == id;
        let tone = if is_chosen {
            Tone::Primary
        } else {
            Tone::Plain
        };
        let control_id = format!("map-{id}");
        let pick = Message::Pick(id.to_owned());
        let button = ui.pressable(
            &control_id,
            thumbnail(ui, map, tone),
            tone,
            Some(pick.into()),
        );
        ui.select_control(&control_id, is_chosen);
        ui.name_control(&control_id, || described(map));
        button.into()
    }
}

/// A map's name, size and rule, for a screen reader. `None` is a random map.
pub fn described(map: Option<&Map>) -> Phrase {
    let Some(map) = map else {
        return t!("map-random");
    };
    let tiles = t!("tiles", count = map.layout.tile_count());
    Phrase::list([Some(map.name()), Some(tiles), map.explained()])
}

/// A map's outline over its name, with the icon of its rule. `None` is a random map.
pub fn thumbnail<'a>(ui: &Ui<'a>, map: Option<&Map>, tone: Tone) -> Element<'a> {
    let ink = ui.ink_on(tone, true);
    let is_chosen = tone == Tone::Primary;
    let mut caption = row![].spacing(2).align_y(Center);
    if let Some(icon) = map.and_then(rule_icon) {
        caption = caption.push(ui.icon(icon, 12, ink));
    }
    let name = map.map_or(t!("map-random"), Map::name);
    let name_size = if ui.is_narrow() { 12 } else { 13 };
    caption = caption.push(
        ui.text(name, name_size)
            .color(ink)
            .line_height(1.05)
            .align_x(Center),
    );
    let picture = if let Some(map) = map {
        preview::silhouette(ui, &map.layout, is_chosen)
    } else {
        let dice = Picture::icon("dice", if is_chosen { ink } else { ui.palette.accent });
        center(container(ui.picture(dice, Fill, Fill)).max_height(120)).into()
    };
    column![picture, container(caption).clip(true)]
        .spacing(2)
        .align_x(Center)
        .padding(5)
        .height(Fill)
        .into()
}

fn rule_icon(map: &Map) -> Option<&'static str> {
    let board = &map.layout.board;
    if let Some(mechanic) = Mechanic::on(board).next() {
        return Some(mechanic.name());
    }
    if board.shift() == Shift::None {
        return None;
    }
    let corner = board.size().positions().next()?;
    board
        .shift()
        .pulls(corner, board.size())
        .next()
        .map(arrows::icon)
}

impl Screen for MapPicker {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let own = own_boards(ui.world);
        let paging = Paging::new(first_own_index() + own.len(), MAPS_PER_PAGE, self.page);
        let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
        let heading = ui.heading(t!("versus-maps")).push(pager);
        let cols = if ui.is_narrow() { 5 } else { 6 };
        let thumbnails = paging.grid(cols, 6, |index| {
            if index == 0 {
                return Some(self.button(ui, None));
            }
            if let Some(map) = maps::built_in().get(index - 1) {
                return Some(self.button(ui, Some(map)));
            }
            let shape = own.get(index - first_own_index())?;
            Some(self.button(ui, Some(&Map::of(shape))))
        });
        ui.page(heading, thumbnails)
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::MapPicker(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => {
                self.page = page;
                None
            }
            Message::Pick(id) => {
                cx.change_settings(|settings| settings.choose_map(self.round, id));
                Some(Action::Back)
            }
        }
    }
}
