//! The one place that builds screens.

use super::start::Ready;
use crate::game::Game;
use crate::screens::about::About;
use crate::screens::add_skin::AddSkin;
use crate::screens::album::Album;
use crate::screens::arcade::ArcadeMenu;
use crate::screens::best_times::BestTimes;
use crate::screens::challenges::list::ChallengeList;
use crate::screens::challenges::signing::Signing;
use crate::screens::daily::Calendar;
use crate::screens::editor::Editor;
use crate::screens::expedition::camp::Camp;
use crate::screens::expedition::menu::ExpeditionMenu;
use crate::screens::free_play::FreePlay;
use crate::screens::home::Home;
use crate::screens::household::HouseholdScreen;
use crate::screens::journey::JourneyMap;
use crate::screens::my_boards::MyBoards;
use crate::screens::packs::maker::PackMaker;
use crate::screens::packs::map::PackMap;
use crate::screens::packs::opening::PackOpening;
use crate::screens::packs::shelf::PackShelf;
use crate::screens::play::Play;
use crate::screens::postcard::Postcard;
use crate::screens::puzzles::lesson::ThemeLesson;
use crate::screens::puzzles::menu::PuzzleMenu;
use crate::screens::puzzles::solving::Solving;
use crate::screens::review::Review;
use crate::screens::settings::SettingsScreen;
use crate::screens::shapes::ShapePicker;
use crate::screens::statistics::Statistics;
use crate::screens::versus::Versus;
use crate::screens::versus::ladder::Ladder;
use crate::screens::versus::map_picker::MapPicker;
use crate::screens::versus::rating::RatingScreen;
use crate::screens::versus::replay::MatchReplay;
use crate::screens::versus::rooms::door::Door;
use crate::screens::versus::rooms::lobby::LobbyScreen;
use crate::screens::versus::rooms::relay::RelayScreen;
use crate::screens::versus::setup::SetupScreen;
use crate::screens::{Context, Route, Screen};

/// The screen that a route leads to. Where its game or match is gone, a menu stands in.
pub fn open(route: Route, cx: &mut Context<'_>) -> Box<dyn Screen> {
    match route {
        Route::Home => Box::new(Home),
        Route::About => Box::new(About),
        Route::Statistics => Box::new(Statistics),
        Route::Settings => Box::new(SettingsScreen::open(cx)),
        Route::AddSkin(path) => Box::new(AddSkin::open(path, cx)),
        Route::BestTimes(ranking) => Box::new(BestTimes::open(ranking.as_ref(), cx)),
        Route::Album(tab) => Box::new(Album::open(tab, cx.world())),
        Route::Postcard { chapter } => Box::new(Postcard::in_album(chapter)),
        Route::ChapterEnd { chapter } => Box::new(Postcard::at_chapters_end(chapter, cx)),
        Route::Journey => Box::new(JourneyMap::open(cx.world())),
        Route::Chapter(chapter) => Box::new(JourneyMap::at(chapter, cx.world())),
        Route::Expedition => Box::new(ExpeditionMenu::open(cx.world())),
        Route::Camp => match Camp::open(cx.world()) {
            Some(camp) => Box::new(camp),
            None => open(Route::Expedition, cx),
        },
        Route::FreePlay => Box::new(FreePlay),
        Route::Shapes => Box::new(ShapePicker::open(cx)),
        Route::ShapesForEditor => Box::new(ShapePicker::for_editor(cx)),
        Route::Arcade => Box::new(ArcadeMenu),
        Route::Calendar(day) => Box::new(Calendar::open(day, cx.world())),
        Route::Puzzles => Box::new(PuzzleMenu),
        Route::PuzzleLesson(theme) => Box::new(ThemeLesson::of(theme)),
        Route::Solve(source) => match Solving::open(source, cx) {
            Some(solving) => Box::new(solving),
            None => open(Route::Puzzles, cx),
        },
        Route::Ladder => Box::new(Ladder::open(cx.world())),
        Route::MatchSetup => Box::new(SetupScreen::open(cx)),
        Route::Maps { round } => Box::new(MapPicker::open(round, cx.world())),
        Route::Door(wish) => match Door::open(*wish, cx) {
            Some(door) => Box::new(door),
            None => open(Route::Lobby, cx),
        },
        Route::Lobby if cx.profile.session().is_some() => Box::new(LobbyScreen::open(cx)),
        Route::Lobby => open(Route::Ladder, cx),
        Route::Relay => Box::new(RelayScreen::open(cx.world())),
        Route::Rating => Box::new(RatingScreen),
        Route::Match => match Versus::open(cx) {
            Some(versus) => Box::new(versus),
            None => open(Route::Lobby, cx),
        },
        Route::MatchReplay => match cx.profile.room() {
            Some(room) => Box::new(MatchReplay::of(room.game())),
            None => open(Route::Ladder, cx),
        },
        Route::Unfinished {
            category,
            is_paused,
        } => match cx.profile.unfinished_game(category).cloned() {
            Some(game) => resume(game, is_paused, cx),
            None => open(Route::Home, cx),
        },
        Route::Review { game, can_go_back } => Box::new(Review::open(&game, can_go_back, cx)),
        Route::Solution(deal) => Box::new(Review::of_solution(&deal, cx)),
        Route::Editor => Box::new(Editor::open(cx)),
        Route::MyBoards => Box::new(MyBoards::open(cx)),
        Route::Packs => Box::new(PackShelf::open(cx)),
        Route::Pack(id) => Box::new(PackMap::open(id, cx)),
        Route::OpenPack(path) => Box::new(PackOpening::open(path, cx)),
        Route::PackMaker(id) => Box::new(PackMaker::open(id, cx)),
        Route::Household => Box::new(HouseholdScreen::default()),
        Route::Challenges(shown) => Box::new(ChallengeList::open(shown)),
        Route::SignChallenge(outgoing) => Box::new(Signing::of(outgoing)),
    }
}

/// The screen for a new game that has been dealt and agreed to.
pub fn begin(ready: Ready, cx: &mut Context<'_>) -> Box<dyn Screen> {
    let solution = ready.solution().to_vec();
    let game = ready.into_game(cx);
    match Solving::of_level(&game, cx) {
        Some(solving) => Box::new(solving),
        None => Box::new(Play::begin(game, solution, cx)),
    }
}

fn resume(game: Game, is_paused: bool, cx: &mut Context<'_>) -> Box<dyn Screen> {
    match Solving::of_level(&game, cx) {
        Some(solving) => Box::new(solving),
        None => Box::new(Play::resume(game, is_paused, cx)),
    }
}
