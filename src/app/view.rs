//! The screen that is up, with any dialog and toast over it.

use super::{App, FRAME, Message};
use crate::game::ThemeChoice;
use crate::render::Renderer;
use crate::screens::{self, Element, Ui, dialogs};
use crate::widgets::accessibility::reading::Narrator;
use crate::widgets::art::sprites::Painter;
use crate::widgets::art::theme::Palette;
use crate::widgets::art::tile::Body;
use crate::widgets::{Root, Sprites};
use iced::Fill;
use iced::widget::stack;
use std::cell::{Cell, RefCell};

impl App {
    pub fn view<'a>(
        &'a self,
        sprites: &'a Sprites,
    ) -> iced::Element<'a, Message, iced::Theme, Renderer> {
        let (ui, content) = self.build(sprites);
        let wake = if sprites.has_drawn_a_frame() {
            self.next_wake()
        } else {
            // What the first frame leaves out is drawn in a second one.
            Some(self.env().now.instant + FRAME)
        };
        let narrator = self.narrator(&ui);
        let is_menu = !self.activity().takes_keys;
        iced::Element::new(Root {
            narrator,
            content,
            controls: if is_menu {
                ui.controls.into_inner()
            } else {
                Vec::new()
            },
            menu: is_menu.then(|| (self.screen.name(), ui.card.get())),
            is_keyboard_shared: self.activity().shares_keyboard,
            wake,
            size: ui.size,
            zoom: self.env().window.zoom(),
            font: ui.font,
            ring: ui.palette.focus,
            keeps_view,
            is_stale: false,
        })
    }

    /// Builds the widgets. The `Ui` that comes with them lists their controls.
    pub fn build<'a>(&'a self, sprites: &'a Sprites) -> (Ui<'a>, Element<'a>) {
        let env = self.env();
        let settings = self.profile().settings();
        let palette = self.palette();
        let body = Body {
            style: settings.tile_body,
            hue: palette.hue,
        };
        sprites.begin_frame(env.skins.current(), body);
        let ui = Ui {
            world: self.world(),
            translator: &env.translator,
            painter: Painter {
                sprites,
                scale: env.window.pixels(),
            },
            palette,
            size: env.window.layout_size(),
            now: env.now.instant,
            is_still: settings.reduced_motion,
            controls: RefCell::default(),
            font: env.font,
            reading: env.has_screen_reader().then(RefCell::default),
            card: Cell::default(),
            toast: Cell::new(env.notices.toast()),
        };
        let mut layers = self.screen.view(&ui);
        if let Some(dialog) = env.notices.dialog() {
            layers.push(dialogs::view(&ui, dialog));
        }
        if let Some(toast) = ui.toast.take() {
            layers.push(ui.floating(toast.clone()));
        }
        (ui, stack(layers).width(Fill).height(Fill).into())
    }

    pub fn style(&self) -> iced::theme::Style {
        let palette = self.palette();
        iced::theme::Style {
            background_color: palette.table,
            text_color: palette.ink,
        }
    }

    /// The theme of the window's frame. `None` leaves it to the system, which then tells its choice.
    pub fn toolkit_theme(&self) -> Option<iced::Theme> {
        match self.profile().settings().theme {
            ThemeChoice::System => None,
            ThemeChoice::Light => Some(iced::Theme::Light),
            ThemeChoice::Dark => Some(iced::Theme::Dark),
        }
    }

    /// What describes the view to a screen reader, while one runs.
    fn narrator<'a>(&'a self, ui: &Ui<'a>) -> Option<Narrator<'a, screens::Message>> {
        let listener = self.env().listener.as_ref()?;
        let reading = ui.reading.as_ref()?.take();
        let mut controls = ui.controls.borrow().clone();
        controls.extend(reading.disabled);
        let focus_request = self.focus_request.as_ref();
        Some(Narrator {
            listener,
            translator: ui.translator,
            controls,
            cells: reading.cells,
            cursor: reading.cursor,
            unseen: reading.unseen,
            toast: self.env().notices.toast(),
            focus_request: focus_request
                .map(|request| (request.number, request.control_id.clone())),
            scale: ui.painter.scale,
        })
    }

    fn palette(&self) -> &'static Palette {
        let settings = self.profile().settings();
        let plain = Palette::of(settings.theme, self.env().window.prefers_dark);
        match self.activity().scene {
            Some(scene) if settings.scenery => plain.in_scene(scene),
            _ => plain,
        }
    }
}

/// Whether input that follows this message may be handled before the view is built again.
///
/// A press on a board names a cell, which means the same in the old view as in the new one.
fn keeps_view(message: &screens::Message) -> bool {
    matches!(message, screens::Message::Board(intent) if intent.kind.touches_tiles())
}
