//! Every screen in every language at the smallest windows, as it is seen and as it is heard.

use crate::player::{Player, TRAP, into_the_trap};
use iced::advanced::{clipboard, mouse};
use iced::{Event, Rectangle, Size, window};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use lianliankan::app::Message;
use lianliankan::game::modes::{Journey, MechanicLesson};
use lianliankan::i18n::{PSEUDO, languages};
use lianliankan::render::Renderer;
use lianliankan::rules::{Direction, Mechanic};
use lianliankan::screens::postcard::Postcard;
use lianliankan::screens::{Action, go};
use lianliankan::widgets::accessibility::reading::{
    Description, Labels, ReaderEvent, Request, Role,
};
use lianliankan::widgets::accessibility::voice::Listener;
use lianliankan::widgets::controls::keys::Topic;
use lianliankan::widgets::{FONT, Input, Key, Sprites};
use std::sync::{Arc, Mutex};

/// A player with a screen reader.
struct Listening {
    player: Player,
    heard: Arc<Mutex<Description>>,
}

impl Listening {
    fn new(mut player: Player) -> Self {
        let heard = Arc::<Mutex<Description>>::default();
        let ear = heard.clone();
        player.update(Message::Reader(ReaderEvent::Started(Listener::new(
            move |it| *ear.lock().unwrap() = it,
        ))));
        Self { player, heard }
    }

    fn look(&self) -> (Labels, Description) {
        let (sprites, mut renderer) = (Sprites::default(), Renderer::with_font(FONT, 16.into()));
        let size = self.player.app.shared().window.layout_size();
        let mut ui = UserInterface::build(
            self.player.app.view(&sprites),
            size,
            Cache::new(),
            &mut renderer,
        );
        let redraw = [Event::Window(window::Event::RedrawRequested(
            self.player.now.instant,
        ))];
        ui.update(
            &redraw,
            mouse::Cursor::Unavailable,
            &mut renderer,
            &mut clipboard::Null,
            &mut Vec::new(),
        );
        let mut labels = Labels::default();
        ui.operate(&renderer, &mut labels);
        (labels, self.heard.lock().unwrap().clone())
    }

    fn press(&mut self, name: &str) -> String {
        let item = self
            .look()
            .1
            .items
            .into_iter()
            .find(|item| item.name == name)
            .unwrap_or_else(|| panic!("no {name}"));
        self.player
            .update(Message::Reader(ReaderEvent::Asked(item.id, Request::Press)));
        self.look().1.news
    }

    fn faults(&self) -> Vec<String> {
        let ((Labels(labels), heard), window) = (
            self.look(),
            Rectangle::with_size(self.player.app.shared().window.layout_size()).expand(0.5),
        );
        let mut faults = Vec::new();
        for (nth, (bounds, words, is_cut)) in labels.iter().enumerate() {
            faults.extend((*is_cut || !bounds.is_within(&window)).then(|| format!("cut: {words}")));
            let under = labels[..nth]
                .iter()
                .find(|other| other.0.shrink(1.5).intersects(&bounds.shrink(1.5)));
            faults.extend(under.map(|other| format!("overlap: {words} on {}", other.1)));
        }
        for item in heard
            .items
            .iter()
            .filter(|item| item.role != Role::Text && !item.id.starts_with("tile-"))
        {
            let is_sound = item.bounds.is_within(&window)
                && item.bounds.height >= 22.0
                && item.bounds.width >= 34.0;
            faults.extend((!is_sound).then(|| format!("squeezed: {}", item.id)));
            faults.extend(
                item.name
                    .is_empty()
                    .then(|| format!("unnamed: {}", item.id)),
            );
        }
        faults
    }
}

/// Calls `look` on each screen and card.
fn tour(it: &mut Listening, mut look: impl FnMut(&Listening, &str)) {
    let mut at = |it: &mut Listening, name: &str, act: &dyn Fn(&mut Player)| {
        act(&mut it.player);
        it.player.wait(4.1);
        look(it, name);
    };
    at(it, "play", &Player::start_free);
    at(it, "won", &|player| player.win_in(1.0));
    at(it, "review", &|player| player.choose("review"));
    at(it, "race", &|player| {
        player.go_home();
        ["best-times", "race-1"]
            .into_iter()
            .for_each(|id| player.choose(id));
    });
    at(it, "race won", &|player| player.win_in(2.0));
    at(it, "daily won", &|player| {
        player.start_daily(player.now.date());
        player.win_in(1.0);
    });
    at(it, "level", &|player| {
        player.send(Action::from(Journey::new_game(3).unwrap()))
    });
    at(it, "level won", &|player| player.win_in(100.0));
    at(it, "time up", &|player| {
        player.send(Action::from(Journey::new_game(4).unwrap()));
        player.press(1, 1);
        player.wait(61.0);
    });
    at(it, "lesson", &|player| {
        player.send(Action::from(
            MechanicLesson {
                mechanic: Mechanic::Push,
                level: 71,
            }
            .new_game()
            .unwrap(),
        ))
    });
    at(it, "stuck", &|player| {
        player.paste(TRAP);
        into_the_trap()
            .into_iter()
            .for_each(|pair| player.take(pair));
    });
    at(it, "question", &Player::start_free);
    at(it, "postcard", &|player| {
        player.send(go(|_| Postcard::at_chapters_end(3)))
    });
    for way in [
        &[
            "mode-journey",
            "journey-side",
            "next-chapter",
            "next-chapter",
        ][..],
        &["mode-daily"],
        &["best-times"],
        &["statistics"],
        &["album", "album-styles", "album-achievements", "next-page"],
        &["about", "how-to-play"],
        &["settings", "settings-game", "settings-access"],
        &["mode-free", "free-shapes", "my-boards"],
        &["mode-arcade", "new-run", "pause"],
        &[
            "editor",
            "editor-new",
            "editor-from-game",
            "editor-save",
            "help-back",
            "editor-rename",
        ],
        &["mode-versus", "play", "pause", "resume"],
    ] {
        at(it, "home", &|player| {
            player.key(Key::Escape);
            player.go_home();
        });
        way.iter()
            .for_each(|id| at(it, id, &|player| player.choose(id)));
    }
    at(it, "match lost", &|player| player.wait(40.0));
    at(it, "match replay", &|player| player.choose("review"));
}

fn faults_at(size: Size) {
    let mut faults = Vec::new();
    for language in languages().into_iter().chain([PSEUDO]) {
        let mut it = Listening::new(Player::new());
        it.player
            .set(|settings| (settings.language, settings.rivals) = (Some(language.into()), 3));
        it.player.update(Input::Resized(size.width, size.height));
        tour(&mut it, |it, name| {
            faults.extend(
                it.faults()
                    .into_iter()
                    .map(|fault| format!("{name} ({language}) {fault}")),
            )
        });
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nothing_is_cut_overlaps_or_lacks_a_name_in_the_smallest_window() {
    faults_at(Size::new(480.0, 600.0));
}

#[test]
fn nor_in_the_smallest_with_two_columns() {
    faults_at(Size::new(780.0, 600.0));
}

#[test]
fn a_label_that_has_no_room_is_found() {
    let mut it = Listening::new(Player::new());
    it.player.update(Input::Resized(100.0, 60.0));
    assert!(it.faults().iter().any(|fault| fault.starts_with("cut")));
}

#[test]
fn a_tile_says_what_and_where_it_is_and_play_is_announced() {
    let mut it = Listening::new(Player::on(
        "format: 2\nshift: left\n1 1 2+ice 2\n3+veil 3 # .",
    ));
    assert_eq!(
        it.press("bamboo, frozen, row 1, column 3"),
        "Frozen: take a tile beside it first"
    );
    assert_eq!(
        it.press("lantern, row 1, column 1"),
        "Picked: lantern, row 1, column 1."
    );
    assert_eq!(
        it.press("lantern, row 1, column 2"),
        "Taken. 2 pairs left. · 2 tiles have moved. · 1 obstacle has gone."
    );
    let mut read = |topic| {
        it.player.key(Key::Read(topic));
        it.look().1.news
    };
    assert_eq!(read(Topic::Column), "Column 2: bamboo · koi.");
    assert_eq!(
        read(Topic::Tile),
        "Twins: bamboo, row 1, column 1. · Open sides: top · right."
    );
    assert_eq!(it.look().1.focus.as_deref(), Some("tile-1,2"));
    assert_eq!(
        it.press("veiled tile, row 2, column 1"),
        "Picked: koi, row 2, column 1."
    );
}

#[test]
fn with_no_time_limits_a_slow_win_opens_the_next_level_and_enters_no_table() {
    let mut player = Player::new();
    player.set(|settings| settings.no_time_limits = true);
    player.send(Action::from(Journey::new_game(1).unwrap()));
    assert_eq!(player.relaunched().game(), player.game());
    player.win_in(900.0);
    assert_eq!(
        (player.records().open_level(), player.records().tables.len()),
        (2, 0)
    );
}

#[test]
fn a_page_is_read_when_it_opens_and_news_is_said_once_and_again_on_request() {
    let mut it = Listening::new(Player::new());
    let mut after = |act: &dyn Fn(&mut Player)| {
        act(&mut it.player);
        it.look().1.news
    };
    let level = after(&|player| player.send(Action::from(Journey::new_game(1).unwrap())));
    assert!(
        level.starts_with("Level 1\n") && level.contains("Clear the board in time."),
        "{level}"
    );
    assert_eq!(
        after(&|player| player.key(Key::Arrow(Direction::Right))),
        ""
    );
    let [first, second] = [(); 2].map(|()| after(&|player| player.key(Key::Read(Topic::Game))));
    assert!(first != second && first == second.trim_end());
    assert_eq!(after(&|player| player.key(Key::Mute)), "Sound off");
    assert_eq!(after(&|player| player.key(Key::Arrow(Direction::Down))), "");
    assert!(after(&|player| player.key(Key::Pause)).starts_with("Paused"));
    let card = after(&|player| {
        player.key(Key::Pause);
        player.win_in(1.0);
        player.wait(1.0);
    });
    assert!(
        ["Level 1 cleared!", "0:01", "3 of 3 stars"]
            .iter()
            .all(|it| card.contains(it)),
        "{card}"
    );
    assert!(after(&|player| player.key(Key::Read(Topic::Game))).starts_with("Level 1 cleared!"));
    after(&|player| {
        player.go_home();
        player.choose("settings");
    });
    assert!(after(&|player| player.choose("settings-access")).contains("F2 reads the row"));
}

#[test]
fn a_clear_is_the_first_only_if_no_retry_came_before_it() {
    for (is_retried, badge) in [(false, "First clear"), (true, "New best time")] {
        let mut it = Listening::new(Player::new());
        if is_retried {
            it.player.send(Action::from(Journey::new_game(1).unwrap()));
            it.player.take_any();
            it.player.wait(90.0);
            it.player.key(Key::Restart);
            it.player.win_in(5.0);
            assert_eq!(
                (it.player.records().open_level(), it.player.place()),
                (2, None)
            );
        }
        it.player.send(Action::from(Journey::new_game(1).unwrap()));
        it.player.win_in(5.0);
        it.player.wait(1.0);
        let card = it.look().1.news;
        assert!(card.contains(badge), "{card}");
    }
}

#[test]
fn the_map_shows_the_next_unlock_beside_an_unfinished_level_and_in_a_narrow_window() {
    let mut it = Listening::new(Player::new());
    it.player.send(Action::from(Journey::new_game(1).unwrap()));
    it.player.take_any();
    it.player.send(lianliankan::screens::journey::open_at(None));
    for (width, height) in [(1100.0, 700.0), (800.0, 600.0), (480.0, 760.0)] {
        it.player.update(Input::Resized(width, height));
        assert!(it.player.has_button("reward-next"), "{width}");
        assert_eq!(it.faults(), Vec::<String>::new());
    }
}
