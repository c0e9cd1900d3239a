//! What a player means to do on a board, whichever device said so.

use super::camera::CameraInput;
use crate::player::PlayerId;
use crate::rules::{Direction, Pos};
use crate::widgets::controls::keys::{Key, Topic};

/// A player's wish on a board. The mouse, a finger, the keys and a screen reader all send these.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Intent {
    pub player: PlayerId,
    pub kind: IntentKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum IntentKind {
    /// Picks the tile in a cell, lets go of it, or joins it to the picked one.
    Press(Pos),
    /// Does the same in the cell under the cursor.
    PressCursor,
    /// Joins the tile that was pressed to the one on which the press was let go.
    Drag {
        from: Pos,
        to: Pos,
    },
    /// Marks the twins of a tile that is being held down.
    Hold(Pos),
    /// Marks a tile's twins, or takes those marks away.
    ToggleTwins(Pos),
    /// Does the same for the picked tile, or else for the one under the cursor.
    ToggleTwinsAtCursor,
    /// Moves the cursor by one cell, in a direction as it is on the screen.
    MoveCursor(Direction),
    /// Moves the cursor that way to the next tile, over any gaps.
    JumpToTile(Direction),
    JumpToTwin {
        backwards: bool,
    },
    /// Lets go of the picked tile and of any marked twins.
    LetGo,
    Camera(CameraInput),
    /// Zooms by so many steps about the cursor, or else about the middle.
    ZoomAtCursor(i8),
    /// Has the screen reader read something out.
    Read(Topic),
}

impl IntentKind {
    /// What a key means on a board, if anything.
    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Arrow(direction) => Some(Self::MoveCursor(direction)),
            Key::Tab { backwards } => Some(Self::JumpToTwin { backwards }),
            Key::Pick => Some(Self::PressCursor),
            Key::Twins => Some(Self::ToggleTwinsAtCursor),
            Key::Zoom(steps) => Some(Self::ZoomAtCursor(steps)),
            Key::ResetZoom => Some(Self::Camera(CameraInput::Reset)),
            Key::Read(topic) => Some(Self::Read(topic)),
            _ => None,
        }
    }

    pub fn by(self, player: PlayerId) -> Intent {
        Intent { player, kind: self }
    }

    /// Whether it picks or joins tiles.
    pub fn touches_tiles(self) -> bool {
        matches!(self, Self::Press(_) | Self::PressCursor | Self::Drag { .. })
    }

    /// Whether it only zooms or pans.
    pub fn is_camera(self) -> bool {
        matches!(self, Self::Camera(_) | Self::ZoomAtCursor(_))
    }
}
