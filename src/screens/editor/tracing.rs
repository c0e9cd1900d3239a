//! The card on which a picture or some words are adjusted before they become the draft.

use super::{Editor, Message};
use crate::editor::{Draft, Tracing};
use crate::game::names;
use crate::i18n::t;
use crate::screens::{self, Action, Context, Element, Ui};
use crate::widgets::board::preview;
use crate::widgets::{FIELD_GAP, Tone};
use iced::widget::{column, row};

/// A step back or on through one of the card's fields.
#[derive(Debug, Clone, Copy)]
pub enum Adjustment {
    Size(i8),
    Threshold(i8),
    LineBreaks(i8),
}

impl Editor {
    pub(super) fn adjust_tracing(&mut self, adjustment: Adjustment) {
        let Some(tracing) = &mut self.tracing else {
            return;
        };
        match adjustment {
            Adjustment::Size(by) => tracing.step_size(by),
            Adjustment::Threshold(by) => tracing.step_threshold(by),
            Adjustment::LineBreaks(by) => tracing.step_line_breaks(by),
        }
    }

    pub(super) fn use_tracing(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        let tracing = self.tracing.take()?;
        let unnamed = Draft::unnamed(tracing.layout().clone());
        self.start_from(
            Draft {
                name: tracing.name,
                ..unnamed
            },
            cx,
        )
    }
}

pub fn card<'a>(ui: &Ui<'a>, tracing: &Tracing) -> Element<'a> {
    ui.modal("tracing", 480, true, || {
        let layout = tracing.layout();
        let title = ui.text(t!("editor-tracing", count = layout.slots.len()), 24);
        let picture = ui.well(preview::silhouette(ui, layout, false)).height(230);
        let size = names::size(layout.board.size());
        let threshold = t!("percent", number = tracing.threshold());
        let mut fields = column![
            ui.stepper(t!("editor-trace-size"), size, steps(Adjustment::Size)),
            ui.stepper(
                t!("editor-threshold"),
                threshold,
                steps(Adjustment::Threshold)
            ),
        ];
        if let Some(lines) = tracing.line_breaks() {
            fields =
                fields.push(ui.stepper(t!("editor-lines"), lines, steps(Adjustment::LineBreaks)));
        }
        let buttons = row![
            ui.button("back", t!("cancel"), Tone::Plain, Message::Show(None)),
            ui.button("check", t!("ok"), Tone::Primary, Message::UseTracing),
        ];
        column![
            title,
            picture,
            fields.spacing(FIELD_GAP),
            buttons.spacing(10)
        ]
        .spacing(12)
        .into()
    })
}

fn steps(adjustment: fn(i8) -> Adjustment) -> [Option<screens::Message>; 2] {
    [-1, 1].map(|by| Some(Message::Adjust(adjustment(by)).into()))
}
