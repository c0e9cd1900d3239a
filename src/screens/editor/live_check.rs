//! Checks the draft in the background. Each change starts a check, and stops the one before it.

use crate::editor::{Check, Draft, Fault, check};
use crate::i18n::t;
use crate::jobs::Pending;
use crate::screens::Context;

/// The check of one draft: a quick search, and then a long one if that decides nothing.
pub struct LiveCheck {
    answer: Option<Check>,
    quick_search: Option<Pending<Check>>,
    long_search: Option<Pending<Check>>,
}

impl LiveCheck {
    /// Starts to check the profile's draft. A fault that needs no search is known at once.
    pub fn start(cx: &mut Context<'_>) -> Self {
        let Draft { layout, proof, .. } = cx.profile.draft().clone();
        if let Some(fault) = Fault::of(&layout) {
            let answer = Some(Check::Fault(fault));
            return Self {
                answer,
                quick_search: None,
                long_search: None,
            };
        }
        let search = cx
            .outbox
            .solve(move |limits| check(&layout, &proof, &limits.at_once()));
        Self {
            answer: None,
            quick_search: Some(search),
            long_search: None,
        }
    }

    /// What the check has found, or `None` while it is still searching.
    pub fn answer(&self) -> Option<&Check> {
        self.answer.as_ref()
    }

    /// Takes the answer of a search, if one has come.
    pub fn collect(&mut self, cx: &mut Context<'_>) {
        let answer = match cx.outbox.answer(&mut self.quick_search) {
            Some(Check::Undecided) => {
                let layout = cx.profile.draft().layout.clone();
                self.long_search =
                    Some(cx.outbox.ponder(move |limits| check(&layout, &[], limits)));
                return;
            }
            Some(answer) => Some(answer),
            None => cx.outbox.answer(&mut self.long_search),
        };
        if answer.is_some() {
            self.answer = answer;
            count_as_help_if_ranked(cx);
        }
    }
}

/// Marks as helped any ranked game that the draft is a position of.
///
/// Knowing whether a position can be won tells the player as much as a hint would.
fn count_as_help_if_ranked(cx: &mut Context<'_>) {
    let layout = &cx.profile.draft().layout;
    if !layout.slots.is_empty() {
        return;
    }
    let board = layout.board.clone();
    let is_from_ranked_game = cx.profile.games_rehearsed_by(&board).next().is_some();
    if is_from_ranked_game {
        cx.profile.count_as_help(&board, cx.outbox);
        cx.outbox.warn(t!("editor-counts-as-help"));
    }
}
