//! The model as widgets: a file for each screen, and the parts that they share.

mod arrows;
mod art;
mod board;
mod confetti;
mod geometry;
mod overlay;
mod preview;
mod screens;
mod theme;
mod tile;
mod ui;
mod widgets;

pub use art::{Art, window_icon};
pub use geometry::Geometry;

use crate::app::{App, Message, Screen};
use crate::rules::Size;
use iced::widget::stack;
use iced::{Element, Fill, Font};
use screens::*;
use theme::Palette;
use ui::Ui;

pub const FONT: Font = Font::with_name("Fira Sans");
/// Past this many sliding tiles, one whole repaint costs less than many small ones.
const MANY_SLIDES: usize = 36;

pub fn view<'a>(app: &'a App, art: &'a Art) -> Element<'a, Message> {
    art.begin_frame(&app.skin);
    let ui = Ui::new(app, art);
    let mut layers = match (&app.screen, &app.play) {
        (Screen::Play, Some(play)) => play::view(&ui, play),
        (Screen::Review(review), _) => review::view(&ui, review),
        (Screen::Home | Screen::Play, _) => home::view(&ui),
        (Screen::Journey { chapter }, _) => journey::view(&ui, *chapter),
        (Screen::FreePlay, _) => free_play::view(&ui),
        (Screen::Shapes { page }, _) => shapes::view(&ui, *page),
        (Screen::Arcade, _) => arcade::view(&ui),
        (Screen::Daily(date), _) => daily::view(&ui, *date),
        (Screen::BestTimes { table }, _) => best_times::view(&ui, *table),
        (Screen::Statistics, _) => statistics::view(&ui),
        (Screen::Settings, _) => settings::view(&ui),
        (Screen::About, _) => about::view(&ui),
    };
    layers.extend(app.dialog.as_ref().map(|dialog| dialog::view(&ui, dialog)));
    layers.extend(ui.toast.take().map(|toast| ui.floating(toast)));
    widgets::root(ui, stack(layers).width(Fill).height(Fill).into())
}

/// How much everything is enlarged, so that a large window is not mostly margin.
pub fn zoom(app: &App) -> f32 {
    let (width, height) = app.window.size;
    (((width / 1120.0).min(height / 700.0) * 8.0).floor() / 8.0).max(1.0)
}

/// Where the tiles of a board in play are, in a window of this size at this scale.
pub fn play_geometry(window: iced::Size, scale: f32, size: Size) -> Geometry {
    Geometry::fit(play::board_area(window), scale, size)
}

pub fn style(app: &App) -> iced::theme::Style {
    let palette = Palette::of(app);
    let is_busy = app.motion().is_some_and(|motion| {
        let slides = motion.slides.as_ref().map_or(0, |(_, slides)| slides.len());
        slides > MANY_SLIDES || motion.shuffled.or(motion.confetti).is_some()
    });
    // A change of background, too small to see, makes the renderer repaint the window in one go.
    let nudge = if is_busy { (1 + app.frame % 64) as f32 * 1e-6 } else { 0.0 };
    let background_color = iced::Color { r: palette.table.r + nudge, ..palette.table };
    iced::theme::Style { background_color, text_color: palette.ink }
}

/// Only the window's frame follows this. `None` leaves it to the system, whose choice is then heard.
pub fn toolkit_theme(app: &App) -> Option<iced::Theme> {
    use crate::game::ThemeChoice;
    match app.settings.theme {
        ThemeChoice::System => None,
        ThemeChoice::Light => Some(iced::Theme::Light),
        ThemeChoice::Dark => Some(iced::Theme::Dark),
    }
}
