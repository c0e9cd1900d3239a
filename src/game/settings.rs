//! What the player has chosen.

use super::BoardSetup;
use super::line_up::{self, Contest, MOST_ROUNDS, RANDOM_MAP, ROUND_COUNTS, SeatChoice};
use super::modes::arcade;
use super::relay::Relay;
use super::rewards::styles::{Line, Mat, TileBody};
use super::shapes::Shape;
use crate::deal::{DealError, Difficulty, Variety};
use crate::i18n::short_name;
use crate::rules::{Extra, Layout, Mechanic, Shift, Size};

/// The sizes of board that are offered ready-made.
pub const PRESETS: [Size; 10] = [
    Size::clamped(6, 5),
    Size::clamped(8, 5),
    Size::clamped(10, 6),
    Size::clamped(12, 7),
    Size::clamped(14, 8),
    Size::clamped(16, 9),
    Size::clamped(18, 8),
    Size::clamped(18, 10),
    Size::clamped(24, 12),
    Size::clamped(30, 16),
];

/// The most tiles of each kind that can be asked for.
pub const MOST_COPIES: u8 = 32;
const FULL_VOLUME: u8 = 100;
/// How many rivals the setup of a match has at first.
const FIRST_RIVAL_COUNT: u8 = 3;

/// Whether the window is light or dark, or follows the system.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

/// The picture that stands for a profile. Its name in lower case is that of its files.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Portrait {
    Traveller,
    Companion,
    Scholar,
    Archer,
    Fisher,
    Dancer,
    Cook,
    Grandmother,
    Panda,
    Rabbit,
    Fox,
    Tiger,
}

/// The player's choices, which are saved in `settings.toml`.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    /// The size of the board in Free play.
    pub size: Size,
    /// The id of the shape that Free play deals on, in place of a rectangle of `size`.
    pub shape: Option<String>,
    /// How many tiles of each kind Free play deals, at the least. It is an even number.
    pub copies: u8,
    pub shift: Shift,
    pub difficulty: Difficulty,
    /// Whether Free play is played against a countdown.
    pub countdown: bool,
    /// The mechanic that Free play adds to its boards.
    pub special: Option<Mechanic>,
    /// Whether Free play adds much of that mechanic.
    pub is_heavy: bool,
    pub arcade_size: Size,
    /// The id of the skin, which gives the tiles their faces.
    pub skin: String,
    /// Whether any flower of a Mahjong set matches any flower, and any season any season.
    pub flowers_match: bool,
    /// Whether Free play deals no more kinds than the player's own skin has pictures.
    pub only_my_pictures: bool,
    pub theme: ThemeChoice,
    /// The volume of sounds, from 0 to 100.
    pub volume: u8,
    /// The volume of the music, from 0 to 100.
    pub music: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// Whether the Journey's levels are played without their countdown.
    pub no_time_limits: bool,
    pub large_text: bool,
    /// Whether boards have scenery round them. Without it, they lie on a plain table.
    pub scenery: bool,
    /// Whether a picture of the player's takes the place of the scenery's paintings.
    pub has_own_background: bool,
    /// Whether the clock's digits show only in the last seconds of a countdown.
    pub hides_clock: bool,
    pub mat: Mat,
    pub tile_body: TileBody,
    /// The look of the line that joins a pair.
    pub line: Line,
    pub shows_open_pairs: bool,
    /// Whether the coach tells the player what the solver knows.
    pub coach: bool,
    /// Who plays against whom in a match that is set up.
    pub contest: Contest,
    /// The seats of such a match.
    pub seats: Vec<SeatChoice>,
    pub rounds: u8,
    /// The id of each round's map. Rounds past its end have a random one.
    pub maps: Vec<String>,
    /// Whether a match in Versus has props.
    pub has_props: bool,
    /// What the profile is called. Challenges are signed with it, and others see it in a room.
    pub player_name: String,
    pub portrait: Portrait,
    /// The id of the profile that takes the second person's seat in a match, if any does.
    pub second_player: Option<String>,
    /// The relay for invitations. There is none until the player has been told of the public ones.
    pub relay: Option<Relay>,
    /// A language tag. With none, the system's language is used.
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::clamped(12, 7),
            shape: None,
            copies: 4,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            countdown: false,
            special: None,
            is_heavy: false,
            arcade_size: arcade::default_size(),
            skin: "garden".into(),
            flowers_match: false,
            only_my_pictures: false,
            theme: ThemeChoice::System,
            volume: 70,
            music: 40,
            muted: false,
            reduced_motion: false,
            no_time_limits: false,
            large_text: false,
            scenery: true,
            has_own_background: false,
            hides_clock: false,
            mat: Mat::default(),
            tile_body: TileBody::default(),
            line: Line::default(),
            shows_open_pairs: true,
            coach: false,
            contest: Contest::Solo,
            seats: line_up::against_rivals(FIRST_RIVAL_COUNT),
            rounds: 1,
            maps: Vec::new(),
            has_props: true,
            player_name: String::new(),
            portrait: Portrait::Traveller,
            second_player: None,
            relay: None,
            language: None,
        }
    }
}

impl Settings {
    /// The same settings, with each value brought into its range.
    pub fn clamped(mut self) -> Self {
        if !line_up::is_valid(&self.seats) {
            self.seats = line_up::against_rivals(FIRST_RIVAL_COUNT);
        }
        if !ROUND_COUNTS.contains(&self.rounds) {
            self.rounds = 1;
        }
        self.maps.truncate(MOST_ROUNDS);
        let copies = self.copies.clamp(2, MOST_COPIES);
        let even_copies = copies / 2 * 2;
        let arcade_size = if arcade::has_size(self.arcade_size) {
            self.arcade_size
        } else {
            arcade::default_size()
        };
        Self {
            copies: even_copies,
            volume: self.volume.min(FULL_VOLUME),
            music: self.music.min(FULL_VOLUME),
            player_name: short_name(&self.player_name),
            arcade_size,
            ..self
        }
    }

    /// Takes over the settings that belong to the computer, and not to a profile.
    pub fn take_sound_from(&mut self, other: &Self) {
        self.volume = other.volume;
        self.music = other.music;
        self.muted = other.muted;
    }

    /// The id of the map that is chosen for a round, where 0 is the first.
    pub fn map_of_round(&self, round: usize) -> &str {
        self.maps.get(round).map_or(RANDOM_MAP, String::as_str)
    }

    pub fn choose_map(&mut self, round: usize, id: String) {
        self.maps.resize(MOST_ROUNDS, RANDOM_MAP.into());
        if let Some(chosen) = self.maps.get_mut(round) {
            *chosen = id;
        }
    }

    /// The chosen shape, unless its file has gone.
    pub fn shape_among<'a>(&self, shapes: &'a [Shape]) -> Option<&'a Shape> {
        let id = self.shape.as_ref()?;
        shapes.iter().find(|shape| shape.id == *id)
    }

    /// Whether Free play has a countdown. Tiles with clocks bring one, being worth nothing without it.
    pub fn counts_down(&self) -> bool {
        self.countdown || self.special == Some(Mechanic::Clock)
    }

    /// What Free play adds to its boards, and how much of it.
    pub fn extra(&self) -> Option<Extra> {
        let mechanic = self.special?;
        Some(Extra::new(mechanic, self.is_heavy))
    }

    /// The layout that Free play would deal on.
    pub fn layout(&self, shapes: &[Shape]) -> Layout {
        let layout = match self.shape_among(shapes) {
            Some(shape) => shape.layout.clone().with_shift(self.shift),
            None => Layout::rectangle(self.size, self.shift),
        };
        layout.with_extra(self.extra())
    }

    /// The chosen copies of each kind, or more if that would take more than `most_kinds`.
    pub fn variety(&self, tiles: usize, most_kinds: usize) -> Variety {
        let chosen = Variety::at_least_copies(self.copies.into(), tiles);
        match chosen.kinds(tiles) {
            Ok(kinds) if kinds > most_kinds => Variety::Kinds(most_kinds),
            _ => chosen,
        }
    }

    /// The setup that Free play would deal.
    pub fn setup(&self, shapes: &[Shape], most_kinds: usize) -> Result<BoardSetup, DealError> {
        let layout = self.layout(shapes);
        let shape = self.shape_among(shapes).map(|shape| shape.id.clone());
        let variety = self.variety(layout.tile_count(), most_kinds);
        let setup = BoardSetup::new(&layout, shape, variety, self.difficulty)?;
        Ok(BoardSetup {
            countdown: self.counts_down(),
            ..setup
        })
    }
}
