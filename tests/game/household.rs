//! Profiles: switching, playing together, deleting, and travelling to another computer.

use crate::player::{Player, folders, system};
use crate::releases::{disk_with, files_of};
use crate::screen_reader::start_any_level;
use crate::versus::{seats, win};
use lianliankan::app::{Launch, Message};
use lianliankan::game::{Category, Opponent, Ranking, Records};
use lianliankan::platform::picker::Picked;
use lianliankan::screens::environment::System;
use lianliankan::screens::household::{self, HouseholdScreen};
use lianliankan::screens::{Action, Export, Route};
use lianliankan::store::ProfileId;
use lianliankan::widgets::Input;
use std::path::Path;

pub fn add(player: &mut Player, name: &str) -> ProfileId {
    player.go(Route::Household);
    player.send(household::Message::Edit(None));
    player.send(household::Message::Type(name.into()));
    player.choose("ok");
    player.app.world().member_called(name).unwrap()
}

pub fn play_as(player: &mut Player, id: ProfileId) {
    player.send(Action::PlayAs(id));
    assert_eq!(player.app.profile().id(), id);
}

fn clear(player: &mut Player, level: u8, seconds: f64) {
    start_any_level(player, level);
    player.win_in(seconds);
}

fn names(player: &Player) -> Vec<String> {
    let world = player.app.world();
    world
        .members()
        .into_iter()
        .map(|member| world.name_of(member))
        .collect()
}

#[test]
fn someone_who_plays_alone_meets_no_chooser_and_gets_no_new_file() {
    let mut player = Player::new();
    clear(&mut player, 1, 1.0);
    let player = player.relaunched();
    assert!(player.has_button("play") && !player.has_button("household"));
    assert!(
        !player
            .disk
            .state()
            .files
            .contains_key(&folders().household())
    );
}

#[test]
fn two_profiles_each_leave_a_game_and_find_it_again() {
    let mut player = Player::new();
    let child = add(&mut player, "Mei");
    let mut games = Vec::new();
    for (id, level) in [(ProfileId::FIRST, 2), (child, 1)] {
        play_as(&mut player, id);
        start_any_level(&mut player, level);
        player.take_any();
        games.push(player.game().clone());
    }
    let mut later = player.relaunched();
    assert!(later.screen::<HouseholdScreen>().is_some());
    later.press_default();
    assert_eq!(later.game(), &games[1]);
    later.go_home();
    for id in ["household", "player-1", "continue"] {
        later.choose(id);
    }
    assert_eq!(later.game(), &games[0]);
}

#[test]
fn a_new_profile_leaves_the_first_ones_files_as_they_lie() {
    let mut player = Player::launch(
        disk_with("sixty-levels"),
        folders(),
        system(),
        Launch::Resume,
    );
    player.go_home();
    let before = player.disk.state().files.clone();
    let child = add(&mut player, "../../Mei");
    play_as(&mut player, child);
    clear(&mut player, 1, 1.0);
    assert_eq!(player.saved().records.stars.len(), 1);
    let after = player.disk.state().files.clone();
    assert!(before.len() >= files_of("sixty-levels").len());
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    assert!(
        after
            .keys()
            .all(|path| !path.to_string_lossy().contains("Mei"))
    );
}

#[test]
fn language_and_ease_of_use_are_a_profiles_and_the_sound_is_the_computers() {
    let mut player = Player::new();
    let child = add(&mut player, "Mei");
    play_as(&mut player, child);
    player.set(|settings| {
        settings.language = Some("de".into());
        settings.large_text = true;
        settings.volume = 15;
    });
    for mut player in [player.relaunched(), player] {
        let shown = |player: &Player| {
            let env = player.app.env();
            (
                env.translator.tag().to_owned(),
                env.window.is_enlarged,
                player.app.profile().settings().volume,
            )
        };
        assert_eq!(shown(&player), ("de".into(), true, 15));
        play_as(&mut player, ProfileId::FIRST);
        assert_eq!(shown(&player), ("en".into(), false, 15));
    }
}

#[test]
fn the_flag_makes_a_profile_once_and_finds_it_in_any_case() {
    let launch = |disk, name: &str| {
        Player::launch(
            disk,
            folders(),
            system(),
            Launch::As(name.into(), Box::new(Launch::FreePlay)),
        )
    };
    let first = launch(Default::default(), "Mei");
    assert_eq!(first.saved().settings.player_name, "Mei");
    assert!(first.saved().games.contains_key(&Category::Free));
    assert_eq!(
        names(&launch(first.disk.copy(), "MEI")),
        ["Player 1", "Mei"]
    );
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut player = Player::new();
    add(&mut player, "Mei");
    player.choose("profile-add");
    player.send(household::Message::Type(" mei ".into()));
    player.send(household::Message::Submit);
    assert_eq!(names(&player).len(), 2);
}

#[test]
fn best_times_show_the_slowest_member_too_and_let_them_race_the_quickest() {
    let mut player = Player::new();
    for _ in 0..10 {
        clear(&mut player, 1, 5.0);
    }
    let child = add(&mut player, "Mei");
    play_as(&mut player, child);
    clear(&mut player, 1, 50.0);
    player.go(Route::BestTimes(None));
    assert!(player.has_button("race-11") && !player.has_button("race-10"));
    player.choose("race-1");
    let ghost = player.game().presentation().ghost().unwrap();
    assert_eq!(
        (ghost.name.as_deref(), ghost.game.time().as_secs()),
        (Some("Player 1"), 5)
    );
    player.win_in(1.0);
    assert!(player.records().challenges.is_empty());
}

/// Begins a match in which another member has the second seat.
pub fn start_match_against(player: &mut Player, member: ProfileId) {
    player.set(|settings| {
        settings.seats = seats(&["player-1", "player-2"]);
        settings.second_player = Some(member.to_string());
    });
    player.go(Route::MatchSetup);
    player.choose("play");
    player.wait(4.1);
}

#[test]
fn a_match_of_two_members_enters_the_records_of_both() {
    let mut player = Player::new();
    let child = add(&mut player, "Mei");
    start_match_against(&mut player, child);
    win(&mut player);
    let saved = player.saved();
    let against =
        |records: &Records, name: &str| records.versus.against(&Opponent::Person(name.into()));
    assert_eq!(against(&saved.records, "Mei").wins, 1);
    assert_eq!(against(&saved.others[0].records, "Player 1").losses, 1);
    assert!(saved.versus.is_none());
}

fn with_deleted_child() -> (Player, ProfileId) {
    let mut player = Player::new();
    let child = add(&mut player, "Mei");
    play_as(&mut player, child);
    clear(&mut player, 1, 1.0);
    play_as(&mut player, ProfileId::FIRST);
    player.go(Route::Household);
    player.choose("more-2");
    player.choose("my-boards-delete");
    assert_eq!(names(&player).len(), 2, "it asks first");
    player.send(Action::Confirm);
    assert_eq!(names(&player).len(), 1);
    (player, child)
}

fn days_later(player: &Player, days: i64) -> Player {
    let date = player
        .now
        .date()
        .saturating_add(jiff::Span::new().days(days));
    Player::launch_on(
        date,
        player.disk.copy(),
        folders(),
        system(),
        Launch::Resume,
    )
}

#[test]
fn a_deleted_profile_comes_back_whole_within_thirty_days() {
    let (player, child) = with_deleted_child();
    let mut later = days_later(&player, 30);
    later.go(Route::Household);
    later.choose(&format!("profile-undo-{child}"));
    play_as(&mut later, child);
    assert!(later.records().has_cleared(1));
}

#[test]
fn after_that_its_files_go_and_no_others() {
    let (mut player, child) = with_deleted_child();
    clear(&mut player, 1, 1.0);
    let later = days_later(&player, 31);
    let mut kept = player.disk.state().files.clone();
    kept.retain(|path, _| !path.to_string_lossy().contains(&child.to_string()));
    assert!(kept.len() < player.disk.state().files.len());
    assert!(later.disk.state().files.keys().eq(kept.keys()));
}

#[test]
fn the_first_profile_can_go_too_and_leaves_what_is_shared() {
    let mut player = Player::new();
    player.set(|settings| settings.volume = 15);
    clear(&mut player, 1, 1.0);
    crate::packs::make_pack(&mut player);
    let child = add(&mut player, "Mei");
    play_as(&mut player, child);
    player.go(Route::Household);
    player.send(household::Message::Delete(ProfileId::FIRST));
    let later = days_later(&player, 31).relaunched();
    assert!(!later.disk.state().files.contains_key(&folders().records()));
    assert_eq!(names(&later), ["Mei"]);
    assert_eq!(later.app.profile().settings().volume, 15);
    let store = &later.app.env().store;
    assert_eq!(
        (
            store.load_packs().packs.len(),
            store.load_own_boards().boards.len()
        ),
        (1, 2)
    );
}

/// Exports onto the disk in memory, and returns the file's bytes.
pub fn exported(player: &mut Player, export: Export) -> Vec<u8> {
    let path = Path::new("elsewhere/export");
    player.send(Action::Export(export));
    player.update(Message::PickedDestination(Picked::Path(path.into())));
    assert!(
        player
            .dialog()
            .unwrap()
            .starts_with("The file has been saved")
    );
    player.send(Action::Back);
    player.disk.state().files.remove(path).unwrap()
}

pub fn drop_file(player: &mut Player, name: &str, bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    player.update(Input::Dropped(folder.path().join(name)));
}

pub fn carry(from: &mut Player, to: &mut Player) {
    let bytes = exported(from, Export::Profile(from.app.profile().id()));
    drop_file(to, "Mei.llkprofile", &bytes);
    assert!(to.dialog().unwrap().starts_with("Import"));
    to.send(Action::Confirm);
}

pub fn on_computer(seed: u64, name: &str) -> Player {
    let mut player = Player::launch(
        Default::default(),
        folders(),
        System { seed, ..system() },
        Launch::Resume,
    );
    player.set(|settings| settings.player_name = name.into());
    player
}

#[test]
fn a_profile_arrives_whole_on_a_new_computer() {
    for fixture in [
        "sixty-levels",
        "format-3",
        "format-4",
        "records-format-4",
        "records-format-3",
    ] {
        let mut old = Player::launch(disk_with(fixture), folders(), system(), Launch::Resume);
        old.go_home();
        let mut new = on_computer(9, "");
        carry(&mut old, &mut new);
        let (before, mut after) = (old.saved(), new.saved());
        after.settings.take_sound_from(&before.settings);
        after.records.origin = before.records.origin;
        after.records.merged_counts.clear();
        assert_eq!(
            (&after.settings, &after.records),
            (&before.settings, &before.records),
            "{fixture}"
        );
        let games = [&after, &before]
            .map(|saved| Vec::from_iter(saved.games.values().map(|saved| &saved.game)));
        assert_eq!(games[0], games[1], "{fixture}");
        assert_eq!(after.versus.is_some(), before.versus.is_some(), "{fixture}");
        for id in before.records.timed_games() {
            assert_eq!(
                new.app.env().store.load_replay(id),
                old.app.env().store.load_replay(id)
            );
        }
    }
}

#[test]
fn files_that_go_there_and_back_again_and_again_count_each_game_once() {
    let (mut home, mut away) = (on_computer(1, "Mei"), on_computer(2, "Mei"));
    for round in 1..=3 {
        clear(&mut home, 1, 9.0);
        clear(&mut away, 1, 8.0);
        clear(&mut away, 2, 8.0);
        for _ in 0..2 {
            carry(&mut home, &mut away);
            carry(&mut away, &mut home);
        }
        for player in [&home, &away] {
            let records = player.saved().records;
            assert_eq!(records.tallies[&Category::Journey].wins, 3 * round);
            assert_eq!(records.times(&Ranking::Level(1)).len(), 2 * round as usize);
        }
        assert_eq!(home.records().pace, away.records().pace);
    }
}

#[test]
fn an_unfinished_game_gives_way_to_none_from_a_file() {
    let (mut home, mut away) = (on_computer(1, "Mei"), on_computer(2, "Mei"));
    for player in [&mut home, &mut away] {
        player.start_free();
        player.take_any();
    }
    let games = [home.game().clone(), away.game().clone()];
    carry(&mut away, &mut home);
    assert!(home.dialog().unwrap().contains("import the file again"));
    home.send(Action::Back);
    home.send(Action::resume(Category::Free));
    assert_eq!(home.game(), &games[0]);
    home.win_in(1.0);
    carry(&mut away, &mut home);
    assert_eq!(home.saved().games[&Category::Free].game, games[1]);
}

#[test]
fn someone_else_arrives_as_a_new_member() {
    let (mut home, mut away) = (on_computer(1, "Tom"), on_computer(2, "Mei"));
    clear(&mut away, 1, 1.0);
    carry(&mut away, &mut home);
    assert_eq!(names(&home.relaunched()), ["Tom", "Mei"]);
    assert!(!home.records().has_cleared(1) && home.saved().others[0].records.has_cleared(1));
}

#[test]
fn a_cut_file_is_refused_and_changes_nothing() {
    let bytes = exported(
        &mut on_computer(2, "Mei"),
        Export::Profile(ProfileId::FIRST),
    );
    let mut player = Player::new();
    drop_file(&mut player, "Mei.llkprofile", &bytes[..bytes.len() / 2]);
    assert!(
        player
            .dialog()
            .unwrap()
            .starts_with("That player cannot be imported")
    );
    assert!(player.disk.state().files.is_empty());
}
