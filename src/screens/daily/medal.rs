//! The picture of a medal, which both the month and the picked day show.

use crate::game::rewards::medals::Medal;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::GOLD;
use iced::{Color, color};

const SILVER: Color = color!(0xb4bec8);
const BRONZE: Color = color!(0xd08a52);

pub fn view<'a>(ui: &Ui<'a>, medal: Medal, side: u32) -> Element<'a> {
    let color = match medal {
        Medal::Gold => GOLD,
        Medal::Silver => SILVER,
        Medal::Bronze => BRONZE,
    };
    ui.icon("medal", side, color)
}
