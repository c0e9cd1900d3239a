//! A file or a folder for each screen, with its state, messages, `update` and `view`.
//!
//! Start with [`Screen`], which says what the app asks of one, and [`Context`], which says what a
//! screen is given. `about.rs` is the simplest screen, and `play` the most important.

pub mod about;
mod action;
pub mod add_skin;
pub mod album;
pub mod arcade;
pub mod best_times;
pub mod challenges;
mod choices;
mod context;
pub mod controller;
pub mod daily;
pub mod dialogs;
pub mod editor;
pub mod environment;
pub mod expedition;
pub mod free_play;
pub mod help;
pub mod home;
pub mod household;
pub mod journey;
pub mod my_boards;
pub mod new_games;
pub mod packs;
mod paging;
mod parts;
pub mod play;
mod portraits;
pub mod postcard;
pub mod puzzles;
mod replay_loader;
pub mod review;
mod room_wish;
mod route;
mod screen;
mod sending;
pub mod settings;
pub mod shapes;
mod star_count;
pub mod statistics;
mod trail;
pub mod versus;

pub use action::{Action, Consent, Export, Parcel};
pub use choices::Choice;
pub use context::{Context, World};
pub use dialogs::{Dialog, Question};
pub use room_wish::{Purpose, RoomWish};
pub use route::{AlbumTab, PuzzleSource, Route};
pub use screen::{Activity, Elapsed, Import, Screen};

use crate::widgets;
use crate::widgets::board::intent::Intent;

pub type Ui<'a> = widgets::Ui<'a, Message, World<'a>>;
pub type Element<'a> = iced::Element<'a, Message>;
pub type Layers<'a> = widgets::Layers<'a, Message>;

macro_rules! messages {
    ($($name:ident($message:ty),)*) => {
        /// What a control sends: an action, an intent on a board, or a message for its own screen.
        #[derive(Debug, Clone)]
        pub enum Message {
            $($name($message),)*
        }

        $(impl From<$message> for Message {
            fn from(message: $message) -> Self {
                Self::$name(message)
            }
        })*
    };
}

messages! {
    Action(Action),
    Board(Intent),
    AddSkin(add_skin::Message),
    Album(album::Message),
    BestTimes(best_times::Message),
    Camp(expedition::camp::Message),
    Challenges(challenges::list::Message),
    Signing(challenges::signing::Message),
    Household(household::Message),
    PackMaker(packs::maker::Message),
    PackMap(packs::map::Message),
    PackOpening(packs::opening::Message),
    PackShelf(packs::shelf::Message),
    Daily(daily::Message),
    Editor(editor::Message),
    Expedition(expedition::menu::Message),
    Journey(journey::Message),
    MyBoards(my_boards::Message),
    Play(play::Message),
    Review(review::Message),
    Settings(settings::Message),
    Shapes(shapes::Message),
    Solving(puzzles::solving::Message),
    Versus(versus::Message),
    Ladder(versus::ladder::Message),
    MatchSetup(versus::setup::Message),
    MapPicker(versus::map_picker::Message),
    NewMatch(versus::new_match::Message),
    MatchReplay(versus::replay::Message),
    Room(versus::rooms::Message),
    Door(versus::rooms::door::Message),
    Lobby(versus::rooms::lobby::Message),
    Relay(versus::rooms::relay::Message),
}
