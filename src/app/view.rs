//! The screen that is up, with any dialog and toast over it.

use super::{App, Message};
use crate::game::ThemeChoice;
use crate::render::Renderer;
use crate::screens::{self, Element, Ui, dialogs, play};
use crate::widgets::accessibility::reading::{Narrator, Reading};
use crate::widgets::art::sprites::Painter;
use crate::widgets::art::theme::Palette;
use crate::widgets::art::tile::Body;
use crate::widgets::board::CellInput;
use crate::widgets::{Root, Sprites};
use iced::Fill;
use iced::widget::stack;

impl App {
    pub fn view<'a>(
        &'a self,
        sprites: &'a Sprites,
    ) -> iced::Element<'a, Message, iced::Theme, Renderer> {
        let (ui, content) = self.build(sprites);
        // What the first frame leaves out is drawn in a second one.
        let second_frame =
            (!sprites.has_drawn_a_frame()).then(|| self.shared.now.instant + super::FRAME);
        let takes_keys = self.activity().takes_keys;
        let narrator =
            self.shared
                .listener
                .as_ref()
                .zip(ui.reading.as_ref())
                .map(|(listener, reading)| {
                    let Reading {
                        disabled,
                        cells,
                        cursor,
                        unseen,
                    } = reading.take();

                    let controls = ui
                        .controls
                        .borrow()
                        .iter()
                        .cloned()
                        .chain(disabled)
                        .collect();
                    Narrator {
                        listener,
                        translator: ui.translator,
                        controls,
                        cells,
                        cursor,
                        unseen,
                        toast: self.shared.notices.toast(),
                        focus_request: self.focus_request.clone(),
                        scale: ui.painter.scale,
                    }
                });
        iced::Element::new(Root {
            narrator,
            content,
            controls: if takes_keys {
                Vec::new()
            } else {
                ui.controls.into_inner()
            },
            menu: (!takes_keys).then(|| (self.screen.name(), ui.card.get())),
            wake: second_frame.or_else(|| self.next_wake()),
            size: ui.size,
            zoom: self.shared.window.zoom(),
            ring: ui.palette.focus,
            // A press on the board names a cell, and means the same in the view that follows.
            keeps_view: |message| {
                matches!(
                    message,
                    screens::Message::Play(play::Message::Cell(
                        CellInput::Press(_) | CellInput::Drag(..)
                    ))
                )
            },
            is_stale: false,
        })
    }

    /// The widgets, and in the `Ui` the list of their controls.
    pub fn build<'a>(&'a self, sprites: &'a Sprites) -> (Ui<'a>, Element<'a>) {
        let (shared, window) = (&self.shared, self.shared.window);
        let palette = self.palette();
        sprites.begin_frame(
            shared.skins.current(),
            Body {
                style: shared.settings().tile_body,
                hue: palette.hue,
            },
        );
        let ui = Ui {
            shared,
            translator: shared.translator(),
            painter: Painter {
                sprites,
                scale: window.pixels(),
            },
            palette,
            size: window.layout_size(),
            now: shared.now.instant,
            is_still: shared.settings().reduced_motion,
            controls: Default::default(),
            font: shared.font,
            reading: self.shared.listener.as_ref().map(|_| Default::default()),
            card: Default::default(),
            toast: shared.notices.toast().into(),
        };
        let mut layers = self.screen.view(&ui);
        layers.extend(
            shared
                .notices
                .dialog()
                .map(|dialog| dialogs::view(&ui, dialog, self.game())),
        );
        layers.extend(ui.toast.take().map(|toast| ui.floating(toast.clone())));
        (ui, stack(layers).width(Fill).height(Fill).into())
    }

    pub fn style(&self) -> iced::theme::Style {
        let palette = self.palette();
        iced::theme::Style {
            background_color: palette.table,
            text_color: palette.ink,
        }
    }

    /// Only the window's frame follows this. `None` leaves it to the system, whose choice is then heard.
    pub fn toolkit_theme(&self) -> Option<iced::Theme> {
        match self.shared.settings().theme {
            ThemeChoice::System => None,
            ThemeChoice::Light => Some(iced::Theme::Light),
            ThemeChoice::Dark => Some(iced::Theme::Dark),
        }
    }

    fn palette(&self) -> &'static Palette {
        let settings = self.shared.settings();
        let plain = Palette::of(settings.theme, self.shared.window.prefers_dark);
        self.activity()
            .scene
            .filter(|_| settings.scenery)
            .map_or(plain, |scene| plain.in_scene(scene))
    }
}
