//! Whether the game stands long use: memory over many games, and a soak of random messages.

use crate::measure::memory_in_use;
use crate::monkey;
use crate::player::Player;
use crate::screen::FrameBuffer;
use crate::two_friends::press_anything_over_a_bad_link;
use lianliankan::game::{Category, PRESETS};
use lianliankan::platform::skins;
use lianliankan::rules::Shift;
use std::collections::{BTreeMap, BTreeSet};

/// Plays boards of changing size, rule and skin, and prints the memory in use now and then.
pub fn memory() {
    const SIZES_PLAYED: usize = 7;
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, 1.0);
    for game in 1..=1000 {
        player.set(|settings| {
            settings.size = PRESETS[game % SIZES_PLAYED];
            settings.shift = Shift::ALL[game % Shift::ALL.len()];
            settings.skin = skins::BUILT_IN[game % skins::BUILT_IN.len()].into();
        });
        win_a_game(&mut player, &mut screen);
        player.effects.clear();
        if [100, 250, 500, 750, 1000].contains(&game) {
            println!("after {game} games: {:.1} MiB", memory_in_use());
        }
    }
}

/// Wins a game of Free play, and draws its start, its middle and its end.
fn win_a_game(player: &mut Player, screen: &mut FrameBuffer) {
    const MOVES_A_FRAME: usize = 24;
    player.start_free();
    for (index, play) in player.solution().into_iter().enumerate() {
        player.take(play);
        player.wait(0.1);
        if index % MOVES_A_FRAME == 0 {
            screen.draw(&player.app);
        }
    }
    player.wait(1.0);
    screen.draw(&player.app);
}

/// Sends ten million random messages, as twenty players who start from nothing, and then has two
/// players press anything in rooms. A panic is the failure.
pub fn soak() {
    const PLAYERS: u64 = 20;
    const MESSAGES_EACH: u64 = 500_000;
    const ROOMS: u64 = 200;
    const FIRST_SEED: u64 = 100;
    let mut games: BTreeMap<Category, u32> = BTreeMap::new();
    let mut puzzles = 0;
    let mut screens = BTreeSet::new();
    for seed in FIRST_SEED..FIRST_SEED + PLAYERS {
        let monkey = monkey::run(seed, MESSAGES_EACH);
        let records = monkey.player.records();
        for (&category, tally) in &records.tallies {
            *games.entry(category).or_default() += tally.games;
        }
        puzzles += records.puzzles.tries();
        screens.extend(monkey.screens);
    }
    println!(
        "{} messages on {} screens: {games:?}, {puzzles} rated puzzles",
        PLAYERS * MESSAGES_EACH,
        screens.len()
    );

    let seeds = FIRST_SEED..FIRST_SEED + ROOMS;
    let results: u32 = seeds.map(press_anything_over_a_bad_link).sum();
    println!("{ROOMS} rooms: {results} results recorded");
}
