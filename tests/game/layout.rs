//! Every screen in every language at the smallest windows, as it is seen and as it is heard.

use crate::editor::drag;
use crate::friends::challenge_from;
use crate::household::{add, drop_file, on_computer};
use crate::packs::mixed;
use crate::player::{Player, TRAP, into_the_trap};
use crate::player::{folders, system};
use crate::puzzles::solving::{miss_puzzle, solve_puzzle};
use crate::releases::disk_with;
use crate::rooms::wires::{Bot, HOST_KEY, Node, Wires, invitation, rules};
use crate::screen_reader::{Listening, start_any_level};
use crate::versus::{seats, state, win};
use iced::Rectangle;
use lianliankan::app::Launch;
use lianliankan::app::Message;
use lianliankan::editor::Draft;
use lianliankan::game::expedition::BOARDS;
use lianliankan::game::line_up::Contest;
use lianliankan::game::modes::MechanicLesson;
use lianliankan::i18n::{PSEUDO, languages};
use lianliankan::net::{Advert, Failure, NearbyRoom, NetEvent, Order, Ticket};
use lianliankan::puzzles::Theme;
use lianliankan::rules::{Layout, Mechanic, Shift, Size};
use lianliankan::screens::editor::{self, Editor};
use lianliankan::screens::packs::maker;
use lianliankan::screens::versus::Versus;
use lianliankan::screens::{Action, Route};
use lianliankan::widgets::accessibility::reading::{Item, Labels, Role};
use lianliankan::widgets::{Input, Key};
use std::collections::BTreeSet;

const LEAST_CONTROL_WIDTH: f32 = 34.0;
const LEAST_CONTROL_HEIGHT: f32 = 22.0;
/// Labels have blank edges this wide, which may overlap.
const LABEL_EDGE: f32 = 1.5;
/// Long enough for a card to come up, for a toast to go, and for a match to count in.
const SECONDS_TO_SETTLE: f64 = 4.1;

/// The buttons that lead from Home through each menu.
const WAYS_THROUGH_MENUS: [&[&str]; 9] = [
    &[
        "mode-journey",
        "next-chapter",
        "next-chapter",
        "next-chapter",
        "next-chapter",
        "next-chapter",
        "next-chapter",
        "next-chapter",
    ],
    &["mode-daily"],
    &["more", "best-times"],
    &["statistics"],
    &[
        "album",
        "album-postcards",
        "album-styles",
        "album-achievements",
        "next-page",
        "next-page",
        "next-page",
        "next-page",
    ],
    &["about", "how-to-play"],
    &["settings", "settings-game", "settings-access"],
    &["mode-free", "free-shapes", "my-boards", "my-boards-add"],
    &["mode-free", "mode-arcade", "new-run", "pause", "more"],
];

/// Visits each screen and card.
fn tour(inspector: &mut Inspector) {
    visit_wins(inspector);
    visit_levels(inspector);
    visit_dead_end(inspector);
    inspector.after("postcard", |player| {
        player.go(Route::ChapterEnd { chapter: 3 });
    });
    for way in WAYS_THROUGH_MENUS {
        inspector.go_home();
        inspector.follow(way);
    }
    visit_expedition(inspector);
    visit_puzzles(inspector);
    visit_many_boards(inspector);
    visit_editor(inspector);
    visit_match(inspector);
    visit_room_as_host(inspector);
    visit_room_as_guest(inspector);
    visit_packs(inspector);
    visit_challenges(inspector);
    visit_household(inspector);
}

fn visit_packs(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&["packs", "pack-new"]);
    inspector
        .player()
        .send(maker::Message::Type(WIDE_NAME.repeat(3)));
    inspector.follow(&["ok", "my-boards-add"]);
    for number in 1..=7 {
        inspector.player().choose(&format!("board-{number}"));
    }
    inspector.follow(&[
        "ok",
        "previous-page",
        "my-boards-edit-1",
        "clock-down",
        "ok",
        "play",
        "level-1",
    ]);
    inspector.after("level of a pack won", |player| player.win_in(9.0));
    inspector.follow(&["journey-map", "back"]);
    inspector.after("pack with bad levels", |player| {
        drop_file(player, "mixed.zip", &mixed());
    });
    inspector.follow(&["next-page", "play", "back"]);
}

fn visit_challenges(inspector: &mut Inspector) {
    inspector
        .player()
        .set(|settings| settings.player_name.clear());
    inspector.go_home();
    inspector.follow(&["challenges"]);
    for (seed, name) in (1..).zip(["Mei", "Tom", "Ada", "Ben", "Eva", WIDE_NAME]) {
        let message = challenge_from(&mut on_computer(seed, name), 30.0);
        inspector.after("challenge", |player| player.paste(&message));
        if seed == 1 {
            inspector.follow(&["ask-replace-yes", "challenge-start"]);
            inspector.after("challenge won", |player| player.win_in(9.0));
            inspector.follow(&["challenge-send-time", "ok"]);
        }
    }
    inspector.follow(&["help-back", "challenge-more-friends"]);
}

fn visit_household(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&["household", "profile-add", "cancel"]);
    inspector.after("two members", |player| {
        add(player, WIDE_NAME);
    });
    inspector.after("home of two", Player::go_home);
    inspector.follow(&["best-times"]);
    inspector.after("many members", |player| {
        for number in 0..7 {
            add(player, &number.to_string());
        }
    });
    inspector.follow(&[
        "more-2",
        "my-boards-delete",
        "my-boards-delete",
        "next-page",
    ]);
}

fn visit_wins(inspector: &mut Inspector) {
    inspector.after("play", Player::start_free);
    inspector.after("won", |player| player.win_in(1.0));
    inspector.follow(&["review"]);
    inspector.after("race", |player| {
        player.go_home();
        player.choose("best-times");
        player.choose("race-1");
    });
    inspector.after("race won", |player| player.win_in(2.0));
    inspector.after("daily won", |player| {
        player.start_daily(player.now.date());
        player.win_in(1.0);
    });
}

fn visit_levels(inspector: &mut Inspector) {
    inspector.after("level", |player| start_any_level(player, 3));
    inspector.after("level won", |player| player.win_in(100.0));
    inspector.after("time up", |player| {
        start_any_level(player, 4);
        player.press(1, 1);
        player.wait(170.0);
    });
    inspector.follow(&["overtime"]);
    inspector.after("won in overtime", |player| player.win_in(1.0));
    inspector.after("record", |player| {
        start_any_level(player, 3);
        player.win_in(90.0);
    });
    for level in [80, 23] {
        inspector.after("special level", |player| start_any_level(player, level));
        inspector.read_help("help on specials");
    }
    inspector.after("lesson", |player| {
        let lesson = MechanicLesson {
            mechanic: Mechanic::Push,
            level: 71,
        };
        player.send(Action::from(lesson.new_game().unwrap()));
    });
}

fn visit_dead_end(inspector: &mut Inspector) {
    inspector.after("stuck", |player| {
        player.paste(TRAP);
        for pair in into_the_trap() {
            player.take(pair);
        }
    });
    inspector.follow(&["review", "review-last", "back"]);
    inspector.after("question", Player::start_free);
}

fn visit_expedition(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&["mode-expedition", "expedition-weekly"]);
    for _ in 1..BOARDS {
        inspector.after("board cleared", |player| player.win_in(1.0));
        inspector.follow(&["camp-choose-charm"]);
        inspector.after("ways", Player::press_default);
        inspector.after("next board", Player::press_default);
    }
    inspector.read_help("help on charms");
    inspector.after("menu with a run", |player| player.go(Route::Expedition));
    inspector.follow(&["continue"]);
    inspector.after("run won", |player| player.win_in(1.0));
    inspector.follow(&["mode-expedition", "new-run"]);
    inspector.after("run lost", |player| {
        player.take_any();
        player.wait(400.0);
    });
}

fn visit_puzzles(inspector: &mut Inspector) {
    let solve = |player: &mut Player| {
        solve_puzzle(player);
    };
    inspector.go_home();
    inspector.follow(&["mode-puzzles", "streak", "puzzle-skip"]);
    inspector.after("streak over", miss_puzzle);
    inspector.follow(&["back", "storm", "play"]);
    inspector.after("storm over", |player| player.wait(180.0));
    inspector.follow(&["back", "puzzle-daily"]);
    inspector.read_help("puzzle help");
    inspector.after("daily puzzle solved", solve);
    inspector.follow(&["back", "mistakes"]);
    for theme in Theme::ALL {
        inspector.player().go(Route::Puzzles);
        inspector.follow(&[&format!("motif-{theme}"), "puzzle-practise"]);
        inspector.after(&format!("{theme} missed"), miss_puzzle);
        inspector.follow(&["puzzle-again"]);
        inspector.after(&format!("{theme} solved"), solve);
    }
    inspector.follow(&["puzzle-next"]);
    inspector.after("missed", miss_puzzle);
    inspector.follow(&["puzzle-answer", "back"]);
    inspector.after("level's puzzle", |player| start_any_level(player, 105));
    inspector.after("level's puzzle solved", solve);
}

fn visit_many_boards(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.after("several boards", |player| {
        player.paste(&"????\n---\n".repeat(8));
    });
    inspector.follow(&["ask-add-boards-all"]);
}

fn visit_editor(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&["editor"]);
    inspector.read_help("editor help");
    assert!(inspector.player().screen::<Editor>().is_some());
    inspector.follow(&[
        "editor-new",
        "editor-from-game",
        "editor-save",
        "help-back",
        "editor-rename",
    ]);
    inspector.after("replace a board", save_over_another_board);
    inspector.follow(&[
        "ask-keep-both",
        "brush-tile",
        "editor-faces",
        "face-9",
        "tool-select",
    ]);
    inspector.after("selection", |player| drag(player, &[(1, 1), (2, 2)]));
    inspector.follow(&["editor-new", "editor-from-word"]);
    inspector.player().send(editor::Message::Type("HI".into()));
    inspector.follow(&["ok", "cancel"]);
}

/// Saves a board, changes both its name and its grid, and saves it again, which raises a question.
fn save_over_another_board(player: &mut Player) {
    const OLD_NAME: &str = "The long boat with two sails and a flag";
    player.choose("cancel");
    let layout = Layout::rectangle(Size::clamped(4, 2), Shift::None);
    let draft = Draft {
        name: OLD_NAME.into(),
        ..Draft::unnamed(layout)
    };
    player.send(editor::Message::Replace(Box::new(draft)));
    save_as_shape(player);

    player.choose("editor-rename");
    player.send(editor::Message::Type("Raft".into()));
    player.choose("ok");
    player.send(editor::Message::Resize(Size::clamped(3, 2)));
    save_as_shape(player);

    let question = player.dialog().expect("a question");
    assert!(
        question.starts_with(&format!("Replace “{OLD_NAME}”?")),
        "{question}"
    );
}

fn save_as_shape(player: &mut Player) {
    player.wait(SECONDS_TO_SETTLE);
    player.choose("editor-save");
    player.choose("editor-save-shape");
    player.wait(SECONDS_TO_SETTLE);
}

fn visit_match(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&[
        "mode-versus",
        "rating",
        "back",
        "versus-quick",
        "pause",
        "resume",
    ]);
    inspector.read_help("match help");
    assert!(inspector.player().screen::<Versus>().is_some());
    inspector.after("match lost", |player| player.wait(40.0));
    inspector.after("match replay", |player| player.choose("review"));
    inspector.after("rated", |player| player.go(Route::Rating));
    inspector.after("ladder with a record", |player| player.go(Route::Ladder));

    let six = [
        "player-1",
        "rival-1 team-2 start-20",
        "rival-3",
        "rival-5 team-2",
        "rival-7",
        "rival-11 team-2",
    ];
    start_match(inspector, Contest::Teams, &six);
    inspector.follow(&["round-1", "map-sprint", "play"]);
    for round in 1..=3 {
        inspector.after(&format!("round {round}"), win);
        inspector.follow(&["review", "back"]);
        if round < 3 {
            inspector.follow(&["versus-next-round"]);
        }
    }
    for contest in [Contest::Solo, Contest::Coop] {
        start_match(
            inspector,
            contest,
            &[
                "player-1", "player-2", "rival-1", "rival-2", "rival-3", "rival-4",
            ],
        );
        inspector.follow(&["seat-1", "play"]);
        inspector.read_help("help for two");
        inspector.after("two players", |player| player.wait(8.0));
        inspector.after("two players' podium", |player| player.wait(60.0));
    }
    start_match(inspector, Contest::Solo, &["player-1", "rival-8"]);
    inspector.follow(&["play"]);
    inspector.after("triumph", win);
    inspector.after("podium of two", |player| player.choose("next"));
}

/// As wide a name as there can be.
const WIDE_NAME: &str = "WWWWWWWWWWWWWWWW";

fn run_as_host(wires: &mut Wires, player: &mut Player, guests: &mut [Bot], seconds: f64) {
    let mut nodes: Vec<&mut dyn Node> = vec![player];
    nodes.extend(guests.iter_mut().map(|guest| guest as &mut dyn Node));
    wires.run(&mut nodes, seconds);
}

fn visit_room_as_host(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.player().set(|settings| {
        settings.contest = Contest::Teams;
        settings.rounds = 5;
    });
    inspector.follow(&[
        "mode-versus",
        "room-host",
        "relay",
        "relay-use",
        "back",
        "room-host",
    ]);
    let mut wires = Wires::default();
    let mut guests = Vec::new();
    inspector.after("empty lobby", |player| {
        run_as_host(&mut wires, player, &mut guests, 0.1);
        player.update(Message::Net(NetEvent::RelayAnswers(false)));
    });
    for _ in 0..4 {
        guests.push(Bot::guest(WIDE_NAME, Ticket::to_knock_at(HOST_KEY)));
        inspector.after("knock", |player| {
            run_as_host(&mut wires, player, &mut guests, 0.1);
        });
        inspector.player().choose("room-admit");
    }
    inspector.follow(&["room-add-rival", "seat-6", "ok", "room-say"]);
    inspector.player().key(Key::Escape);
    inspector.after("ready", |player| {
        run_as_host(&mut wires, player, &mut guests, 1.0);
        player.choose("room-ready");
    });
    inspector.follow(&[
        "room-begin-now",
        "room-say",
        "room-leave",
        "ask-leave-room-stay",
    ]);
    inspector.after("podium in a room", |player| {
        guests[0].rank = Some(11);
        while !state(player).is_over() {
            run_as_host(&mut wires, player, &mut guests, 2.0);
        }
    });
    inspector.follow(&["room-lobby", "back", "room-leave", "rating"]);
}

fn visit_room_as_guest(inspector: &mut Inspector) {
    inspector.go_home();
    inspector.follow(&["mode-versus", "room-join"]);
    inspector.after("rooms nearby", |player| {
        let advert = Advert {
            name: WIDE_NAME.into(),
            people: 6,
            is_locked: true,
        };
        let rooms = vec![
            NearbyRoom {
                host: HOST_KEY,
                advert
            };
            9
        ];
        player.update(Message::Net(NetEvent::Nearby(rooms)));
    });
    let mut wires = Wires::default();
    let mut host = Bot::host(rules(Contest::Solo, "8x6", 5), 1);
    for order in [Order::AddRival; 4].into_iter().chain([Order::BeginNow]) {
        host.order(order);
    }
    inspector.after("invited", |player| {
        player.commands();
        player.paste(&invitation().to_string());
    });
    inspector.follow(&["room-join"]);
    inspector.after("watching", |player| {
        wires.run(&mut [&mut host, player], 1.0);
    });
    inspector.after("guest's lobby", |player| {
        wires.run(&mut [&mut host, player], 35.0);
    });
    inspector.after("link lost", |player| {
        host.order(Order::BeginNow);
        wires.run(&mut [&mut host, player], 4.0);
    });
    for &failure in Failure::ALL {
        inspector.go_home();
        inspector.after(&failure.to_string(), |player| {
            player.paste(&invitation().to_string());
            player.choose("room-join");
            player.update(Message::Net(NetEvent::Failed(failure)));
        });
    }
}

/// Opens the setup screen on these choices.
fn start_match(inspector: &mut Inspector, contest: Contest, seat_texts: &[&str]) {
    inspector.after("setup", |player| {
        player.set(|settings| {
            settings.seats = seats(seat_texts);
            settings.contest = contest;
            settings.rounds = if contest == Contest::Teams { 3 } else { 1 };
        });
        player.go(Route::MatchSetup);
    });
}

/// A player who notes what is wrong with each screen on the way.
struct Inspector {
    listening: Listening,
    language: &'static str,
    faults: BTreeSet<String>,
}

impl Inspector {
    fn new(language: &'static str, width: f32, height: f32) -> Self {
        let mut listening = Listening::new(Player::new());
        listening
            .player
            .set(|settings| settings.language = Some(language.into()));
        listening.player.update(Input::Resized(width, height));
        Self {
            listening,
            language,
            faults: BTreeSet::new(),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.listening.player
    }

    /// Takes a step, and notes the faults of the screen that it leads to under `name`.
    fn after(&mut self, name: &str, step: impl FnOnce(&mut Player)) {
        step(self.player());
        self.player().wait(SECONDS_TO_SETTLE);
        for fault in faults_on_screen(&self.listening) {
            self.faults
                .insert(format!("{name} ({}) {fault}", self.language));
        }
    }

    /// Presses these buttons in turn, and inspects the screen after each.
    fn follow(&mut self, buttons: &[&str]) {
        for id in buttons {
            self.after(id, |player| player.choose(id));
        }
    }

    fn go_home(&mut self) {
        self.after("home", |player| {
            player.key(Key::Escape);
            player.go_home();
        });
    }

    /// Presses F1, inspects the help, and closes it.
    fn read_help(&mut self, name: &str) {
        self.after(name, |player| player.key(Key::Help));
        assert_eq!(self.player().dialog().as_deref(), Some("Help"));
        self.player().key(Key::Escape);
    }
}

fn faults_on_screen(listening: &Listening) -> Vec<String> {
    let page = listening.look();
    let size = listening.player.app.env().window.layout_size();
    let window = Rectangle::with_size(size).expand(0.5);
    let mut faults = faults_of_labels(&page.labels, &window);
    faults.extend(faults_of_controls(&page.description.items, &window));
    faults
}

fn faults_of_labels(Labels(labels): &Labels, window: &Rectangle) -> Vec<String> {
    assert!(!labels.is_empty(), "every screen has words");
    let mut faults = Vec::new();
    for (index, (bounds, words, is_cut)) in labels.iter().enumerate() {
        if *is_cut || !bounds.is_within(window) {
            faults.push(format!("cut: {words}"));
        }
        for (other_bounds, other_words, _) in &labels[..index] {
            if other_bounds
                .shrink(LABEL_EDGE)
                .intersects(&bounds.shrink(LABEL_EDGE))
            {
                faults.push(format!("overlap: {words} on {other_words}"));
            }
        }
    }
    faults
}

fn faults_of_controls(items: &[Item], window: &Rectangle) -> Vec<String> {
    let is_control = |item: &&Item| item.role != Role::Text && !item.id.starts_with("tile-");
    let controls: Vec<_> = items.iter().filter(is_control).collect();
    assert!(!controls.is_empty(), "every screen has a way out");
    let mut faults = Vec::new();
    for Item {
        id, name, bounds, ..
    } in controls
    {
        let is_too_small =
            bounds.width < LEAST_CONTROL_WIDTH || bounds.height < LEAST_CONTROL_HEIGHT;
        if is_too_small || !bounds.is_within(window) {
            faults.push(format!("squeezed: {id}"));
        }
        if name.is_empty() {
            faults.push(format!("unnamed: {id}"));
        }
    }
    faults
}

fn assert_no_faults_at(width: f32, height: f32) {
    let mut faults = Vec::new();
    for language in languages().into_iter().chain([PSEUDO]) {
        let mut inspector = Inspector::new(language, width, height);
        tour(&mut inspector);
        faults.extend(inspector.faults);
    }
    faults.sort();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nothing_is_cut_overlaps_or_lacks_a_name_in_the_smallest_window() {
    assert_no_faults_at(480.0, 600.0);
}

#[test]
fn nothing_is_cut_overlaps_or_lacks_a_name_in_the_smallest_window_with_two_columns() {
    assert_no_faults_at(780.0, 600.0);
}

#[test]
fn a_label_that_has_no_room_is_found() {
    let mut listening = Listening::new(Player::new());
    listening.player.update(Input::Resized(100.0, 60.0));
    let faults = faults_on_screen(&listening);
    assert!(faults.iter().any(|fault| fault.starts_with("cut")));
}

#[test]
fn every_chapter_of_a_finished_journey_fits_its_map() {
    let mut player = Player::launch(
        disk_with("sixty-levels"),
        folders(),
        system(),
        Launch::Resume,
    );
    player.go_home();
    let mut listening = Listening::new(player);
    for language in languages() {
        listening
            .player
            .set(|settings| settings.language = Some(language.into()));
        for (width, height) in [(1100.0, 700.0), (780.0, 600.0), (480.0, 600.0)] {
            listening.player.update(Input::Resized(width, height));
            for chapter in 1..=8 {
                listening.player.go(Route::Chapter(chapter));
                let faults = faults_on_screen(&listening);
                assert!(
                    faults.is_empty(),
                    "{language} {width} {chapter}: {faults:?}"
                );
            }
        }
    }
}
