//! What `update` asks the shell to do.

use super::{Job, Ticket};
use crate::platform::sound::{Cue, Mix, Recordings};
use crate::platform::store::Save;
use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Sound(Cue),
    Mix(Mix),
    UseRecordings(Recordings),
    Save(Save),
    /// Run a job off the UI thread, and send back its answer with the ticket.
    Think(Ticket, Job),
    Copy(String),
    Paste,
    /// A board file or a skin's folder that was dropped on the window.
    OpenPath(PathBuf),
    /// Look for the player's own shapes and skins.
    ScanFolders,
    LoadSkin(String),
    ChooseSkinFolder,
    LoadReplay(u64),
    ToggleFullScreen,
    CheckMinimised,
    Quit,
}
