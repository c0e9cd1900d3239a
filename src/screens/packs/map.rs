//! The map of a pack: its levels along one road, ten to a page.

use crate::game::modes::InPack;
use crate::game::{Category, Mode, Ranking};
use crate::i18n::{Phrase, t};
use crate::outbox::Request;
use crate::pack::Pack;
use crate::screens::paging::Paging;
use crate::screens::star_count::StarCount;
use crate::screens::trail::{STOPS_ON_ROAD, Stretch, Trail};
use crate::screens::{
    self, Action, Activity, Context, Elapsed, Element, Layers, Parcel, Route, Screen, Ui, World,
};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::{INK, IVORY, mix, surface};
use crate::widgets::board::preview;
use crate::widgets::{BAR_HEIGHT, Key, Tone, pinned};
use iced::widget::{column, container, row};
use iced::{Center, Color, Fill, Vector, padding};

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Begins the level with this index, or goes on with it.
    Play(usize),
}

pub struct PackMap {
    id: u64,
    /// With `None`, it is the page of the level that is next.
    page: Option<usize>,
    /// The id of a level whose successor is to begin, once the pack has been read.
    follows: Option<u64>,
}

impl PackMap {
    pub fn open(id: u64, cx: &mut Context<'_>) -> Self {
        if cx.env.packs.find(id).is_none() {
            cx.outbox.request(Request::ScanPacks);
        }
        Self {
            id,
            page: None,
            follows: None,
        }
    }

    fn play(&self, index: usize, world: World<'_>) -> Option<Action> {
        let pack = world.env.packs.find(self.id)?;
        let mode = InPack::of(pack, index, world.settings().no_time_limits)?;
        if let Some(game) = world.profile.unfinished_game(Category::Pack)
            && matches!(game.mode(), Mode::InPack(begun) if begun.key() == mode.key())
        {
            return Some(Action::resume(Category::Pack));
        }
        (index < world.records().open_levels_in(pack)).then(|| mode.new_game().into())
    }

    fn play_next(&mut self, world: World<'_>) -> Option<Action> {
        let pack = world.env.packs.find(self.id)?;
        let index = pack.index_of(self.follows.take()?)?;
        self.play(index + 1, world)
    }
}

impl Screen for PackMap {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let Some(pack) = ui.env().packs.find(self.id) else {
            return ui.page(ui.heading(t!("packs")), iced::widget::space());
        };
        let next = ui.records().next_in_pack(pack);
        let page = self.page.unwrap_or(next.unwrap_or(0) / STOPS_ON_ROAD);
        let paging = Paging::new(pack.levels.len(), STOPS_ON_ROAD, page);
        let trail = Trail::plain(ui.size);
        let mut stops: Vec<_> = paging.indices().zip(trail.main_road()).collect();
        stops.retain(|&(index, _)| index < pack.levels.len());
        // A short pack is spread across the whole map.
        if stops.len() <= STOPS_ON_ROAD / 2 && !ui.is_narrow() {
            let count = stops.len();
            for (step, (_, place)) in stops.iter_mut().enumerate() {
                *place = trail.across(step, count);
            }
        }
        let mut stretches = Vec::new();
        for (&(index, from), &(_, to)) in stops.iter().zip(stops.iter().skip(1)) {
            let is_walked = ui.records().stars_on(pack, &pack.levels[index]).is_some();
            stretches.push(Stretch {
                from,
                to,
                is_walked,
            });
        }
        let painting =
            container(scenery::painting(ui, pack.scene)).padding(padding::top(BAR_HEIGHT));
        let mut layers = vec![
            painting.into(),
            ui.picture(trail.picture_of(ui.size, &stretches), Fill, Fill),
            top_bar(ui, pack, paging),
        ];
        for (index, middle) in stops {
            let side = if trail.is_roomy { 84.0 } else { 54.0 };
            let content = column![
                stop_button(ui, pack, index, next == Some(index), side),
                caption(ui, pack, index, trail.stop_width - 16.0)
            ];
            let top = middle - Vector::new(0.0, side / 2.0);
            layers.push(pinned(
                content.spacing(4).align_x(Center),
                top,
                trail.stop_width,
            ));
        }
        layers
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::PackMap(Message::Play(index)) => self.play(index, cx.world()),
            screens::Message::PackMap(Message::ShowPage(page)) => {
                self.page = Some(page);
                None
            }
            _ => None,
        }
    }

    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        (key == Key::Escape).then_some(Action::Go(Route::Packs))
    }

    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        if let Parcel::PlayAfter(level_id) = parcel {
            self.follows = Some(level_id);
        }
        self.play_next(cx.world())
    }

    /// A saved game may lead here though its pack has been deleted.
    fn advance(&mut self, _: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        if cx.env.packs.find(self.id).is_none() && !cx.env.packs.is_scanning() {
            return Some(Action::Go(Route::Packs));
        }
        self.play_next(cx.world())
    }

    fn activity(&self, world: World<'_>) -> Activity {
        let scene = world.env.packs.find(self.id).map(|pack| pack.scene);
        Activity {
            scene,
            ..Activity::default()
        }
    }

    /// The pack's skin is read here, so that it is ready for the first board.
    fn skin<'a>(&'a self, world: World<'a>) -> Option<&'a str> {
        world.env.packs.find(self.id)?.skin.as_deref()
    }
}

fn top_bar<'a>(ui: &Ui<'a>, pack: &Pack, paging: Paging) -> Element<'a> {
    let back = ui.icon_button("back", "back", Some(Action::Go(Route::Packs).into()));
    let room = ui.size.width - 240.0;
    let author = (!pack.author.is_empty()).then(|| pack.author.clone().into());
    let facts = Phrase::list([
        Some(StarCount::of_pack(pack, ui.records()).in_words()),
        author,
    ]);
    let title = column![
        ui.line(pack.name.clone(), 22, room),
        ui.line(facts, 13, room).color(ui.palette.soft_ink)
    ];
    let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
    ui.bar(row![back, title.width(Fill), pager]).into()
}

/// The outline of a level's board. One that is still locked cannot be pressed.
fn stop_button<'a>(
    ui: &Ui<'a>,
    pack: &Pack,
    index: usize,
    is_next: bool,
    side: f32,
) -> Element<'a> {
    if index >= ui.records().open_levels_in(pack) {
        let lock = ui.icon("lock", 22, mix(INK, IVORY, 0.3));
        return container(lock)
            .center(side)
            .style(surface(mix(IVORY, INK, 0.08), 12.0, None))
            .into();
    }
    let level = &pack.levels[index];
    let stars = ui.records().stars_on(pack, level);
    let tone = if is_next {
        Tone::Primary
    } else if stars.is_some() {
        Tone::Done
    } else {
        Tone::Plain
    };
    let outline = preview::silhouette(ui, &level.request.layout, tone != Tone::Plain);
    let face = container(outline).padding(8).width(side).height(side);
    let id = format!("level-{}", index + 1);
    let button = ui.pressable(&id, face, tone, Some(Message::Play(index).into()));
    ui.name_control(&id, || {
        let stars = stars.map(|stars| StarCount::of_level(stars).in_words());
        Phrase::list([
            Some(t!("level", level = index + 1)),
            Some(level.name.clone().into()),
            stars,
        ])
    });
    button.into()
}

fn caption<'a>(ui: &Ui<'a>, pack: &Pack, index: usize, width: f32) -> Element<'a> {
    let level = &pack.levels[index];
    let name = if level.name.is_empty() {
        t!("level", level = index + 1)
    } else {
        level.name.clone().into()
    };
    let stars = ui
        .records()
        .stars_on(pack, level)
        .map(|stars| ui.stars(stars, 15, mix(INK, IVORY, 0.3)));
    let best = ui
        .records()
        .times(&Ranking::InPack(pack.key_of(level)))
        .first();
    let time = if let Some(best) = best {
        t!("best-is", time = best.time)
    } else {
        t!("pack-par-is", time = level.star_times().three)
    };
    let lines = column![
        stars,
        ui.line(name, 14, width).color(IVORY).line_height(1.15),
        ui.line(time, 12, width)
            .color(mix(IVORY, INK, 0.12))
            .line_height(1.15),
    ];
    let background = surface(Color { a: 0.82, ..INK }, 10.0, None);
    container(lines.align_x(Center))
        .padding([3, 6])
        .style(background)
        .into()
}
