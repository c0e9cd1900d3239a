//! Sends a challenge: signs it, lists it, and puts it on the clipboard.

use super::{Action, Context, Route};
use crate::challenge::Outgoing;
use crate::i18n::t;
use crate::outbox::Effect;

/// Copies a challenge. A player with no name is first asked for one.
pub fn send(outgoing: Outgoing, cx: &mut Context<'_>) -> Option<Action> {
    if cx.profile.settings().player_name.trim().is_empty() {
        return Some(Action::Push(Route::SignChallenge(Box::new(outgoing))));
    }
    copy(&outgoing, cx);
    None
}

/// Copies a challenge under whatever name the player has.
pub fn copy(outgoing: &Outgoing, cx: &mut Context<'_>) {
    match outgoing.message(&cx.profile.settings().player_name) {
        Ok(message) => {
            cx.profile
                .note_challenge_sent(outgoing, cx.env.now.date(), cx.outbox);
            cx.outbox
                .push(Effect::Copy(cx.env.translator.translate(message)));
            cx.outbox.reply(t!("challenge-copied"));
        }
        Err(error) => cx.outbox.reply(error),
    }
}
