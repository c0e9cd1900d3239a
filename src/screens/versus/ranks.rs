//! The badge of a rank.

use crate::game::rating::Rank;
use crate::screens::{Element, Ui};
use crate::widgets::Picture;

/// A shield in the rank's colours, with more on it for each higher rank.
pub fn badge<'a>(ui: &Ui<'a>, rank: Rank, side: u32) -> Element<'a> {
    const SHIELD: &str = "M24 3 42 9V25C42 35 34 42 24 46 14 42 6 35 6 25V9Z";
    const STAR: &str = "m24 12 3.5 7.4 8 1-5.9 5.6 1.5 8L24 30l-7.1 4 1.5-8-5.9-5.6 8-1Z";
    let [face, rim] = match rank {
        Rank::Pebble => ["#a7a29b", "#66615d"],
        Rank::Bamboo => ["#8cc45a", "#3f7f3a"],
        Rank::Bronze => ["#d08a4e", "#83491f"],
        Rank::Silver => ["#c3ccd8", "#6c7a90"],
        Rank::Gold => ["#f6c23e", "#a86a10"],
        Rank::Jade => ["#35b387", "#155e46"],
        Rank::Legend => ["#d8432a", "#f2b134"],
    };
    let emblem = match rank {
        Rank::Pebble => "M24 19a5 5 0 1 0 .01 0Z",
        Rank::Bamboo => "M14 27l10-8 10 8v6l-10-8-10 8Z",
        Rank::Bronze => "M14 21l10-8 10 8v5l-10-8-10 8ZM14 30l10-8 10 8v5l-10-8-10 8Z",
        Rank::Silver => "M24 12l9 12-9 12-9-12Z",
        Rank::Gold | Rank::Jade => STAR,
        Rank::Legend => "M13 32 11 16l8 7 5-11 5 11 8-7-2 16Z",
    };
    let shapes = format!(
        r##"<path d="{SHIELD}" fill="{face}" stroke="{rim}" stroke-width="3" stroke-linejoin="round"/><path d="M24 5 8 10V25C8 34 15 40 24 44Z" fill="#fff" opacity=".2"/><path d="{emblem}" fill="#fffbf0" stroke="{rim}" stroke-linejoin="round"/>"##
    );
    ui.picture(Picture::shapes(48.0, 48.0, &shapes), side, side)
}
