//! The charms, and what they do in play.
//!
//! Those that change a board before it is dealt do so in `board.rs`, and those that act between
//! boards in `run.rs`. The message `charm-NAME-explained` repeats a charm's numbers.
//!
//! Which charms a seed offers depends on their order here. Saved files go by their names.

use crate::game::{EasedBoard, Help, TakenPair};
use crate::i18n::Phrase;
use crate::rules::{Board, LONGEST_FUSE, Mark, Obstacle, Pos};
use std::time::Duration;
use strum::{Display, EnumString, VariantArray};

/// The thread pays for a line of so many steps.
const LONG_LINE: u8 = 8;
/// The drum pays from this link of a chain on.
const DRUM_LINK: u16 = 3;
/// The ember acts at each so many links of a chain.
const EMBER_LINKS: u16 = 2;
/// The teacup pays after a look of this length.
const LONG_LOOK: Duration = Duration::from_secs(5);
const SECONDS_A_HINT: u64 = 12;
const SECONDS_A_LIFE: u64 = 45;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Charm {
    /// A line of two turns gives time.
    Crane,
    /// A straight line gives time.
    Arrow,
    /// A line outside the board gives time.
    Kite,
    /// A long line gives time.
    Thread,
    /// A chain gives time.
    Drum,
    /// A pair of the same kind as the last gives time.
    Fish,
    /// The last pair of a kind gives time.
    Broom,
    /// Ice, locks and crates give time as they go.
    Chisel,
    /// A marked tile gives time.
    Magpie,
    /// A pair that moves other tiles gives time.
    Waterwheel,
    /// A pair after a long look gives time.
    Teacup,
    /// A pair that gives time gives more.
    Bellows,
    /// A chain thaws ice, opens locks and lifts veils.
    Ember,
    /// A line of two turns lengthens the fuses, and lifts a veil.
    Dew,
    /// A chain lasts longer.
    Incense,
    /// Boards have clocks.
    Sundial,
    /// Boards have fewer kinds.
    Sieve,
    /// Boards have goals.
    Pennant,
    /// Boards have veils, and more time.
    Mask,
    /// No tiles shift before the boss.
    Anchor,
    /// Boards have no fuses, and perilous ones no more special tiles than others.
    Whisk,
    /// More of the time that is left is carried on.
    Gourd,
    /// Gives lives at once.
    Peach,
    /// A board that costs no life gives one.
    Lotus,
    /// A board with a long chain gives a life.
    Firework,
    /// Each board gives more hints.
    Spyglass,
    /// A hint gives time.
    Owl,
    /// A lost life gives time.
    Phoenix,
}

impl Charm {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("charm-{self}"))
    }

    /// A sentence that says what it does.
    pub fn explained(self) -> Phrase {
        Phrase::keyed(format!("charm-{self}-explained"))
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Crane => "charm-crane",
            Self::Arrow => "charm-arrow",
            Self::Kite => "charm-kite",
            Self::Thread => "charm-thread",
            Self::Drum => "charm-drum",
            Self::Fish => "charm-fish",
            Self::Broom => "charm-broom",
            Self::Chisel => "charm-chisel",
            Self::Magpie => "charm-magpie",
            Self::Waterwheel => "charm-waterwheel",
            Self::Teacup => "charm-teacup",
            Self::Bellows => "charm-bellows",
            Self::Ember => "charm-ember",
            Self::Dew => "charm-dew",
            Self::Incense => "charm-incense",
            Self::Sundial => "charm-sundial",
            Self::Sieve => "charm-sieve",
            Self::Pennant => "charm-pennant",
            Self::Mask => "charm-mask",
            Self::Anchor => "charm-anchor",
            Self::Whisk => "charm-whisk",
            Self::Gourd => "charm-gourd",
            Self::Peach => "charm-peach",
            Self::Lotus => "charm-lotus",
            Self::Firework => "charm-firework",
            Self::Spyglass => "charm-spyglass",
            Self::Owl => "charm-owl",
            Self::Phoenix => "charm-phoenix",
        }
    }

    /// The seconds that it gives for a pair by itself.
    fn seconds_for(self, pair: TakenPair) -> u64 {
        let marked_tiles = pair.marks.iter().flatten().count() as u64;
        match self {
            Self::Crane if pair.path.turns() == 2 => 1,
            Self::Arrow if pair.path.turns() == 0 => 2,
            Self::Kite if pair.leaves_board => 3,
            Self::Thread if pair.path.length() >= LONG_LINE => 1,
            Self::Drum if pair.chain >= DRUM_LINK => 1,
            Self::Fish if pair.repeats_kind => 4,
            Self::Broom if pair.is_last_of_kind => 1,
            Self::Chisel => 2 * pair.obstacles_cleared as u64,
            Self::Magpie => 2 * marked_tiles,
            Self::Waterwheel if pair.has_moved_tiles => 1,
            Self::Teacup if pair.pause >= LONG_LOOK => 4,
            _ => 0,
        }
    }
}

/// The time that these charms together give for a pair.
pub fn time_for_pair(charms: &[Charm], pair: TakenPair) -> Duration {
    let mut seconds: u64 = charms.iter().map(|charm| charm.seconds_for(pair)).sum();
    if seconds > 0 && charms.contains(&Charm::Bellows) {
        seconds += 1;
    }
    Duration::from_secs(seconds)
}

/// The time that these charms together give for the hints and the shuffles of a board.
pub fn time_for_help(charms: &[Charm], help: Help) -> Duration {
    let mut seconds = 0;
    if charms.contains(&Charm::Owl) {
        seconds += SECONDS_A_HINT * u64::from(help.hints);
    }
    if charms.contains(&Charm::Phoenix) {
        seconds += SECONDS_A_LIFE * u64::from(help.shuffles);
    }
    Duration::from_secs(seconds)
}

/// The board once these charms have acted on it after a pair.
///
/// They only take away marks that forbid or hide, and lengthen fuses. No tile moves by that, so
/// every game that would have won still does.
pub fn eased_board(charms: &[Charm], pair: TakenPair, board: &Board) -> EasedBoard {
    let mut board = board.clone();
    let mut obstacles = Vec::new();
    if charms.contains(&Charm::Ember) && pair.chain.is_multiple_of(EMBER_LINKS) {
        if let Some(pos) = take_off_one(Mark::Ice, &mut board) {
            obstacles.push((pos, Obstacle::Ice));
        }
        if let Some(pos) = take_off_one(Mark::Lock, &mut board) {
            obstacles.push((pos, Obstacle::Lock));
        }
        take_off_one(Mark::Veil, &mut board);
    }
    if charms.contains(&Charm::Dew) && pair.path.turns() == 2 {
        lengthen_fuses(&mut board);
        take_off_one(Mark::Veil, &mut board);
    }
    EasedBoard { board, obstacles }
}

/// Takes a mark off the first tile that has it, and returns where that is.
fn take_off_one(unwanted: Mark, board: &mut Board) -> Option<Pos> {
    let (pos, _) = board.marks().find(|&(_, mark)| mark == unwanted)?;
    board.set_mark(pos, None);
    Some(pos)
}

fn lengthen_fuses(board: &mut Board) {
    const MOVES_GAINED: u8 = 2;
    let marks: Vec<(Pos, Mark)> = board.marks().collect();
    for (pos, mark) in marks {
        if let Mark::Fuse(count) = mark {
            let longer = (count + MOVES_GAINED).min(LONGEST_FUSE);
            board.set_mark(pos, Some(Mark::Fuse(longer)));
        }
    }
}
