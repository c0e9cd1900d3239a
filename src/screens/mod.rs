//! A file for each screen, with its state, messages, `update` and `view`.

pub mod about;
mod action;
pub mod add_skin;
pub mod album;
pub mod arcade;
pub mod best_times;
pub mod daily;
pub mod dialogs;
pub mod editor;
pub mod free_play;
mod help;
pub mod home;
pub mod journey;
pub mod my_boards;
mod parts;
pub mod play;
pub mod postcard;
pub mod review;
mod screen;
pub mod settings;
pub mod shapes;
pub mod shared;
pub mod statistics;
pub mod versus;

pub use action::{Action, Consent, go, push};
pub use screen::{Activity, Elapsed, Import, Screen};
pub use shared::Shared;

use crate::game::{Category, Game};
use crate::widgets;

pub type Ui<'a> = widgets::Ui<'a, Message, Shared>;
pub type Element<'a> = iced::Element<'a, Message>;
pub type Layers<'a> = widgets::Layers<'a, Message>;

macro_rules! messages {
    ($($name:ident($message:ty),)*) => {
        /// What a control sends: an action, or a message for the screen that it is on.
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
    AddSkin(add_skin::Message),
    Album(album::Message),
    BestTimes(best_times::Message),
    Daily(daily::Message),
    Editor(editor::Message),
    Journey(journey::Message),
    MyBoards(my_boards::Message),
    Play(play::Message),
    Review(review::Message),
    Settings(settings::Message),
    Shapes(shapes::Message),
    Versus(versus::Message),
    VersusMenu(versus::menu::Message),
    VersusReplay(versus::replay::Message),
}

/// The menu of a category, at the place of `game` if it has one there.
pub fn menu(category: Category, game: Option<&Game>) -> Action {
    match category {
        Category::Journey => journey::open_at(game),
        Category::Free => go(|_| free_play::FreePlay),
        Category::Arcade => go(|_| arcade::ArcadeMenu),
        Category::Versus => go(versus::menu::Ladder::open),
        Category::Daily => daily::open_at(game),
    }
}
