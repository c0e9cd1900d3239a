//! The card at the end of a board, and the ways on that it offers.

use super::Category;
use crate::game::{Game, NewGame};
use crate::i18n::{Phrase, t};
use crate::pack::LevelKey;

/// The three figures of a card, each as a value and then its label.
pub type Figures = [(Phrase, Phrase); 3];

/// A mode's part of the card at the end of a board.
#[derive(Debug, Default)]
pub struct Card {
    /// The heading for a cleared board, in place of the usual one.
    pub title: Option<Phrase>,
    /// The stars that the game has earned, in a mode that gives them.
    pub stars: Option<u8>,
    /// The figures to show in place of the board's own.
    pub totals: Option<Figures>,
    /// Further lines of text.
    pub notes: Vec<Phrase>,
    /// The ways on, the likeliest first.
    pub offers: Vec<Offer>,
}

impl Card {
    /// A card with nothing on it but this offer, if there is one.
    pub(super) fn offering(offer: Option<Offer>) -> Self {
        let mut card = Self::default();
        if let Some(offer) = offer {
            card.offers.push(offer);
        }
        card
    }
}

/// A way on from a game, which is shown as a button.
#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    /// Begins another game.
    Play {
        icon: &'static str,
        label: Phrase,
        game: Box<NewGame>,
    },
    /// Opens the menu of a category, showing this game's place in it.
    Menu { label: Phrase, category: Category },
    /// Copies `text` to the clipboard.
    Copy { label: Phrase, text: Phrase },
    /// Opens the postcard that ends this chapter.
    Postcard(u8),
    /// Opens the camp between two boards of an Expedition.
    Camp,
    /// Opens the map of the pack with this id.
    PackMap(u64),
    /// Begins the level that follows this one in its pack.
    LevelAfter(LevelKey),
    /// Opens the list of challenges.
    Challenges,
    /// Goes back to the editor.
    Editor,
}

impl Offer {
    /// An offer to begin `game`.
    pub fn play(icon: &'static str, label: Phrase, game: NewGame) -> Self {
        Self::Play {
            icon,
            label,
            game: Box::new(game),
        }
    }

    /// An offer of another board like that of `game`, if its mode has one.
    pub fn new_board(game: &Game) -> Option<Self> {
        let new_game = game.presentation().new_board(game)?;
        Some(Self::play("grid", t!("new-board"), new_game))
    }

    /// The name of the button's icon, and its label.
    pub fn icon_and_label(&self) -> (&'static str, Phrase) {
        match self {
            Self::Play { icon, label, .. } => (icon, label.clone()),
            Self::Menu { label, category } => {
                let (icon, _) = category.icon_and_title();
                (icon, label.clone())
            }
            Self::Copy { label, .. } => ("copy", label.clone()),
            Self::Postcard(_) => ("postcard", t!("postcard-open")),
            Self::Camp => ("gift", t!("camp-choose-charm")),
            Self::PackMap(_) => ("map", t!("journey-map")),
            Self::LevelAfter(_) => ("next", t!("next-level")),
            Self::Challenges => ("send", t!("challenges")),
            Self::Editor => ("pencil", t!("editor")),
        }
    }
}
