//! What the player can put on the clipboard.

use super::{App, Effect, Screen};
use crate::words::phrase;
use jiff::civil::Date;

impl App {
    pub(super) fn copy_position(&mut self) {
        let (round, board) = match (&self.screen, &self.play) {
            (Screen::Review(review), _) => (review.round(), review.board()),
            (Screen::Play, Some(play)) if self.is_board_visible() => {
                (&play.game.round, play.board())
            }
            _ => return,
        };
        // A board with no tile is not board text, so a won game gives the board that it began as.
        self.copy(if board.is_cleared() { round.start() } else { board }.to_string());
    }

    pub(super) fn copy_daily(&mut self, date: Date) {
        let Some(result) = self.records.daily.get(&date) else { return };
        let line = phrase!(
            "daily-share",
            date = date.to_string(),
            time = result.time,
            helped = if result.helped { "yes" } else { "no" },
            streak = if result.late { 0 } else { self.records.daily_streak(date) },
        );
        self.copy(self.words.say(line));
    }

    fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
        self.show_toast("toast-copied");
    }
}
