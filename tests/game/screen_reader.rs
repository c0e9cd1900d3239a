//! What a player with a screen reader hears.

use crate::player::Player;
use crate::screen::{deliver, new_renderer, redraw_at};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use lianliankan::app::Message;
use lianliankan::game::modes::Journey;
use lianliankan::rules::Direction;
use lianliankan::screens::{Action, Route};
use lianliankan::widgets::accessibility::reading::{Description, Labels, ReaderEvent, Request};
use lianliankan::widgets::accessibility::voice::Listener;
use lianliankan::widgets::controls::keys::Topic;
use lianliankan::widgets::{Key, Sprites};
use std::sync::{Arc, Mutex};

/// A player with a screen reader.
pub struct Listening {
    pub player: Player,
    heard: Arc<Mutex<Description>>,
}

/// One frame, as it is seen and as it is heard.
pub struct Page {
    pub labels: Labels,
    pub description: Description,
}

impl Listening {
    pub fn new(mut player: Player) -> Self {
        let heard = Arc::new(Mutex::new(Description::default()));
        let ear = heard.clone();
        let listener = Listener::new(move |description| *ear.lock().unwrap() = description);
        player.update(Message::Reader(ReaderEvent::Started(listener)));
        Self { player, heard }
    }

    /// Lays out a frame, which is when the screen reader is told of it.
    pub fn look(&self) -> Page {
        let app = &self.player.app;
        let sprites = Sprites::default();
        let mut renderer = new_renderer();
        let size = app.env().window.layout_size();
        let mut ui = UserInterface::build(app.view(&sprites), size, Cache::new(), &mut renderer);
        deliver(
            &[redraw_at(self.player.now.instant)],
            &mut ui,
            &mut renderer,
        );
        let mut labels = Labels::default();
        ui.operate(&renderer, &mut labels);
        let description = self.heard.lock().unwrap().clone();
        Page {
            labels,
            description,
        }
    }

    /// What is spoken at the next frame.
    fn news(&self) -> String {
        self.look().description.news
    }

    /// Presses a key, and returns what is spoken.
    fn key(&mut self, key: Key) -> String {
        self.player.key(key);
        self.news()
    }

    /// Presses the item of this name through the screen reader, and returns what is spoken.
    fn press(&mut self, name: &str) -> String {
        let items = self.look().description.items;
        let Some(item) = items.into_iter().find(|item| item.name == name) else {
            panic!("no {name}")
        };
        self.player
            .update(Message::Reader(ReaderEvent::Asked(item.id, Request::Press)));
        self.news()
    }

    /// Wins the board, and returns what is spoken when the card comes up.
    fn win_in(&mut self, seconds: f64) -> String {
        self.player.win_in(seconds);
        self.player.wait(1.0);
        self.news()
    }
}

/// Starts a level of the Journey, whether or not it is open.
pub fn start_any_level(player: &mut Player, level: u8) {
    player.send(Action::from(Journey::new_game(level).unwrap()));
}

fn on_marked_board() -> Listening {
    Listening::new(Player::on(
        "format: 2\nshift: left\n1 1 2+ice 2\n3+veil 3 # .",
    ))
}

/// The marked board, with its first pair taken and the cursor in row 1, column 2.
fn after_the_first_pair() -> Listening {
    let mut listening = on_marked_board();
    listening.press("lantern, row 1, column 1");
    listening.press("lantern, row 1, column 2");
    listening
}

/// The first level, once its page has been read out.
fn on_first_level() -> Listening {
    let mut listening = Listening::new(Player::new());
    start_any_level(&mut listening.player, 1);
    listening.look();
    listening
}

#[test]
fn a_frozen_tile_says_why_it_cannot_be_picked() {
    let news = on_marked_board().press("bamboo, frozen, row 1, column 3");
    assert_eq!(news, "Frozen: take a tile beside it first");
}

#[test]
fn a_picked_tile_says_what_and_where_it_is() {
    let news = on_marked_board().press("lantern, row 1, column 1");
    assert_eq!(news, "Picked: lantern, row 1, column 1.");
}

#[test]
fn a_taken_pair_is_announced_with_all_that_came_of_it() {
    let mut listening = on_marked_board();
    listening.press("lantern, row 1, column 1");
    let news = listening.press("lantern, row 1, column 2");
    assert_eq!(
        news,
        "Taken. 2 pairs left. · 2 tiles have moved. · 1 obstacle has gone."
    );
}

#[test]
fn the_cursors_column_is_read_on_request() {
    let news = after_the_first_pair().key(Key::Read(Topic::Column));
    assert_eq!(news, "Column 2: bamboo · koi.");
}

#[test]
fn a_tiles_twins_and_open_sides_are_read_on_request() {
    let news = after_the_first_pair().key(Key::Read(Topic::Tile));
    assert_eq!(
        news,
        "Twins: bamboo, row 1, column 1. · Open sides: top · right."
    );
}

#[test]
fn the_focus_stays_on_the_cell_that_was_pressed_last() {
    let mut listening = after_the_first_pair();
    listening.key(Key::Read(Topic::Tile));
    let focus = listening.look().description.focus;
    assert_eq!(focus.as_deref(), Some("tile-1,2"));
}

#[test]
fn a_veiled_tile_is_named_only_once_it_is_picked() {
    let news = after_the_first_pair().press("veiled tile, row 2, column 1");
    assert_eq!(news, "Picked: koi, row 2, column 1.");
}

#[test]
fn a_level_is_read_when_it_opens() {
    let mut listening = Listening::new(Player::new());
    start_any_level(&mut listening.player, 1);
    let news = listening.news();
    assert!(news.starts_with("Level 1\n"), "{news}");
    assert!(news.contains("Clear the board in time."), "{news}");
}

#[test]
fn a_page_is_not_read_again_when_the_cursor_moves() {
    assert_eq!(on_first_level().key(Key::Arrow(Direction::Right)), "");
}

#[test]
fn the_same_words_are_spoken_again_on_request() {
    let mut listening = on_first_level();
    let first = listening.key(Key::Read(Topic::Game));
    let second = listening.key(Key::Read(Topic::Game));
    // A screen reader speaks only news that has changed.
    assert_ne!(first, second);
    assert_eq!(first, second.trim_end());
}

#[test]
fn a_toast_is_spoken_once() {
    let mut listening = on_first_level();
    assert_eq!(listening.key(Key::Mute), "Sound off");
    assert_eq!(listening.key(Key::Arrow(Direction::Down)), "");
}

#[test]
fn the_pause_card_is_read_when_it_comes_up() {
    let news = on_first_level().key(Key::Pause);
    assert!(news.starts_with("Paused"), "{news}");
}

#[test]
fn the_card_of_a_win_is_read_with_its_time_and_stars() {
    let card = on_first_level().win_in(1.0);
    for words in ["Level 1 cleared!", "0:01", "3 of 3 stars"] {
        assert!(card.contains(words), "{card}");
    }
}

#[test]
fn a_card_is_read_again_on_request() {
    let mut listening = on_first_level();
    let card = listening.win_in(1.0);
    let again = listening.key(Key::Read(Topic::Game));
    assert_ne!(again, card);
    assert!(again.starts_with("Level 1 cleared!"), "{again}");
}

#[test]
fn a_tab_of_settings_is_read_when_it_opens() {
    let mut listening = Listening::new(Player::new());
    listening.player.choose("settings");
    listening.look();
    listening.player.choose("settings-access");
    let news = listening.news();
    assert!(news.contains("F2 reads the row"), "{news}");
}

#[test]
fn a_levels_first_clear_is_called_that() {
    let card = on_first_level().win_in(5.0);
    assert!(card.contains("First clear"), "{card}");
}

#[test]
fn a_clear_is_not_the_first_if_a_retry_came_before_it() {
    let mut listening = on_first_level();
    let player = &mut listening.player;
    player.take_any();
    player.wait(90.0);
    player.key(Key::Restart);
    player.win_in(5.0);
    assert_eq!(player.records().open_level(), 2);
    assert_eq!(player.place(), None);

    start_any_level(player, 1);
    let card = listening.win_in(5.0);
    assert!(card.contains("New best time"), "{card}");
}

fn on_first_level_with_no_time_limits() -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.no_time_limits = true);
    start_any_level(&mut player, 1);
    player
}

#[test]
fn a_level_with_no_time_limit_is_the_same_after_a_relaunch() {
    let player = on_first_level_with_no_time_limits();
    assert_eq!(player.relaunched().game(), player.game());
}

#[test]
fn with_no_time_limits_a_slow_win_opens_the_next_level() {
    let mut player = on_first_level_with_no_time_limits();
    player.win_in(900.0);
    assert_eq!(player.records().open_level(), 2);
}

#[test]
fn with_no_time_limits_a_win_enters_no_table() {
    let mut player = on_first_level_with_no_time_limits();
    player.win_in(900.0);
    assert_eq!(player.records().tables.len(), 0);
}

#[test]
fn the_cursor_is_not_shown_for_a_reader_that_has_done_nothing() {
    let mut listening = on_marked_board();
    assert!(!listening.player.app.env().shows_cursor());
    assert_eq!(listening.look().description.focus.unwrap(), "tile-1,1");
    listening.press("lantern, row 1, column 1");
    assert!(listening.player.app.env().shows_cursor());
}

fn selected_names(listening: &Listening) -> Vec<String> {
    let items = listening.look().description.items.into_iter();
    items
        .filter(|item| item.is_selected)
        .map(|item| item.name)
        .collect()
}

#[test]
fn only_what_is_chosen_is_said_to_be() {
    let mut listening = on_marked_board();
    listening.press("lantern, row 1, column 1");
    assert_eq!(selected_names(&listening), ["lantern, row 1, column 1"]);
    listening.player.go(Route::Settings);
    assert_eq!(selected_names(&listening), ["Look"]);
    listening.player.go(Route::Editor);
    assert_eq!(selected_names(&listening), ["Pencil", "Slot for any tile"]);
}

#[test]
fn standings_and_badges_have_names() {
    let mut listening = Listening::new(Player::new());
    listening.player.choose("mode-versus");
    listening.player.choose("play");
    listening.player.wait(4.0);
    let items = listening.look().description.items;
    for words in [
        "Tortoise · place 2 of 2 · ",
        "You · place 1 of 2 · ",
        " · brings ",
        "Bomb, 0 held",
    ] {
        assert!(
            items.iter().any(|item| item.name.contains(words)),
            "{words}: {items:?}"
        );
    }
}
