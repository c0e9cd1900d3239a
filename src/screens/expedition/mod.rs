//! The screens of an Expedition between its boards. A board itself is played in `screens/play`.

pub mod camp;
mod chart;
pub mod menu;

use super::World;
use crate::game::expedition::Run;
use crate::game::{Category, Game, Mode};

/// The unfinished Expedition's game, and its run.
fn unfinished(world: World<'_>) -> Option<(&Game, &Run)> {
    let game = world.profile.unfinished_game(Category::Expedition)?;
    match game.mode() {
        Mode::Expedition(expedition) => Some((game, expedition.run())),
        _ => None,
    }
}
