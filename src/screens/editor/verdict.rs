//! The live verdict: asked for after each change, and stopped by the next.

use super::{Editor, Message};
use crate::deal::Difficulty;
use crate::editor::{Check, Fault, check};
use crate::game::names;
use crate::i18n::t;
use crate::jobs::Pending;
use crate::screens::{Element, Shared, Ui};
use crate::widgets::Tone;
use iced::widget::row;
use iced::{Center, Fill};

pub struct Verdict {
    /// `None` while it is being looked for.
    pub check: Option<Check>,
    quick: Option<Pending<Check>>,
    deep: Option<Pending<Check>>,
}

impl Verdict {
    pub fn ask(shared: &mut Shared) -> Self {
        let layout = shared.drafts.now().layout.clone();
        let fault = Fault::of(&layout).map(Check::Fault);
        let quick = fault.is_none().then(|| {
            shared
                .effects
                .solve(move |limits| check(&layout, &limits.at_once()))
        });
        Self {
            check: fault,
            quick,
            deep: None,
        }
    }

    pub fn collect(&mut self, shared: &mut Shared) {
        let layout = &shared.drafts.now().layout;
        let check = match shared.notices.answer(&mut self.quick) {
            Some(Check::Undecided) => {
                let layout = layout.clone();
                return self.deep =
                    Some(shared.effects.ponder(move |limits| check(&layout, limits)));
            }
            quick => quick.or_else(|| shared.notices.answer(&mut self.deep)),
        };
        // A verdict on a position of a ranked game tells what a hint would.
        if check.is_some()
            && layout.slots.is_empty()
            && shared
                .progress
                .games_rehearsed_by(&layout.board)
                .next()
                .is_some()
        {
            shared.progress.count_as_help(&layout.board);
            shared.notices.warn(t!("editor-counts-as-help"));
        }
        self.check = check.or(self.check.take());
    }
}

/// By the share of careless games won, as the dealer's three grades fall on the standard board.
fn difficulty(share: f64) -> Difficulty {
    match share {
        0.8.. => Difficulty::Easy,
        0.3.. => Difficulty::Normal,
        _ => Difficulty::Hard,
    }
}

pub fn view<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let (palette, layout) = (ui.palette, &ui.shared.drafts.now().layout);
    let (icon, words, color) = match editor.check().filter(|_| editor.replacement.is_none()) {
        None => ("clock", t!("editor-thinking"), palette.soft_ink),
        Some(Check::Fault(fault)) if layout.tile_count() == 0 => {
            ("pencil", fault.words.clone(), palette.ink)
        }
        Some(Check::Fault(fault)) => ("warning", fault.words.clone(), palette.accent),
        Some(&Check::Winnable(_, share)) => {
            let grade = t!(
                "editor-grade",
                difficulty = names::difficulty(difficulty(share)),
                percent = (100.0 * share).round() as usize
            );
            (
                "check",
                if layout.slots.is_empty() {
                    t!("editor-winnable", grade = grade)
                } else {
                    t!("editor-dealable", grade = grade)
                },
                palette.good,
            )
        }
        Some(Check::Unwinnable(cells)) if cells.is_empty() => {
            ("warning", t!("editor-unwinnable"), palette.accent)
        }
        Some(Check::Unwinnable(_)) => ("warning", t!("editor-stranded"), palette.accent),
        Some(Check::Undecided) => ("help", t!("editor-undecided"), palette.ink),
    };
    let help = match editor.check() {
        Some(Check::Winnable(..)) => Some(ui.shrinking_button(
            "review",
            t!("editor-watch"),
            Tone::Plain,
            Message::Watch.into(),
        )),
        Some(_) if layout.tile_count() > 0 => {
            Some(ui.shrinking_button("wand", t!("editor-mend"), Tone::Done, Message::Mend.into()))
        }
        _ => None,
    };
    let words = ui
        .text(words, if ui.is_narrow() { 13 } else { 15 })
        .color(color)
        .line_height(1.1)
        .width(Fill);
    ui.bar(row![ui.icon(icon, 22, color), words, help].align_y(Center))
        .into()
}
