//! Proves a pack that the player has brought, says which levels are left out, and adds it.

use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::Request;
use crate::pack::{Opened, PackError, Progress};
use crate::platform::skins;
use crate::screens::paging::Paging;
use crate::screens::{
    self, Action, Choice, Context, Elapsed, Element, Layers, Route, Screen, Ui, World, choices,
};
use crate::widgets::art::theme::JADE;
use crate::widgets::meter;
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);
const PROBLEMS_A_PAGE: usize = 4;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Adds the pack, in the place of any earlier copy.
    Add,
    /// Adds it beside the player's own version.
    AddBeside,
}

pub struct PackOpening {
    progress: Progress,
    proving: Option<Pending<Result<Opened, PackError>>>,
    result: Option<Result<Opened, PackError>>,
    page: usize,
}

impl PackOpening {
    pub fn open(path: PathBuf, cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanPacks);
        let progress = Progress::default();
        let shared = progress.clone();
        let proving = cx
            .outbox
            .solve(move |limits| Opened::prove(&path, &shared, limits));
        Self {
            progress,
            proving: Some(proving),
            result: None,
            page: 0,
        }
    }

    fn add(&mut self, is_beside: bool, cx: &mut Context<'_>) -> Option<Action> {
        let Opened { mut pack, skin, .. } = self.result.take()?.ok()?;
        if is_beside {
            pack.id = cx.outbox.fresh_seed();
            if skin.is_some() {
                pack.skin = Some(skins::id_for_pack(pack.id));
            }
        }
        let id = pack.id;
        if let Some(earlier) = cx.env.packs.find(id) {
            pack.keep_ids_of(earlier);
            if earlier.is_own && earlier.levels == pack.levels {
                return Some(Action::Go(Route::Pack(id)));
            }
        }
        cx.outbox.request(Request::KeepPack {
            pack: Box::new(pack),
            skin,
        });
        Some(Action::Go(Route::Pack(id)))
    }

    fn progress_view<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let (done, total) = (self.progress.done(), self.progress.total());
        let content = column![
            ui.icon("pack", 64, ui.palette.accent),
            ui.text(t!("pack-proving", done = done, total = total), 18)
                .align_x(Center),
            meter(
                done as f32 / total.max(1) as f32,
                8.0,
                [JADE, ui.palette.well]
            ),
        ];
        center(content.spacing(14).align_x(Center).width(380)).into()
    }

    fn report<'a>(&self, ui: &Ui<'a>, opened: &Opened) -> Element<'a> {
        let counts = t!(
            "pack-proved",
            good = opened.pack.levels.len(),
            total = opened.names.len()
        );
        let mut body = column![
            ui.line(opened.pack.name.clone(), 22, 420.0),
            ui.text(counts, 15)
        ]
        .spacing(6);
        let mut problems = Vec::new();
        for bad in &opened.bad {
            problems.push(t!(
                "error-in-file",
                file = bad.name.clone(),
                problem = bad.reason.clone()
            ));
        }
        problems.extend(opened.warnings.iter().cloned());
        let paging = Paging::new(problems.len(), PROBLEMS_A_PAGE, self.page);
        for problem in paging.indices().filter_map(|index| problems.get(index)) {
            body = body.push(problem_view(ui, problem.clone()));
        }
        let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
        body = body
            .push(space::vertical())
            .push(container(pager).center_x(Fill));
        let mut choices = Vec::new();
        if opened.pack.levels.is_empty() {
            choices.push(Choice::new("back", t!("help-back"), Action::Back));
        } else if would_replace_own(opened, ui.world) {
            body = body.push(ui.note(t!("pack-replaces-own")));
            choices.push(Choice::new("copy", t!("ask-keep-both"), Message::AddBeside));
            choices.push(Choice::new(
                "save",
                t!("ask-replace-draft-yes"),
                Message::Add,
            ));
        } else {
            choices.push(Choice::new("play", t!("play"), Message::Add));
        }
        body.push(container(choices::in_one_row(ui, choices)).center_x(Fill))
            .into()
    }
}

impl Screen for PackOpening {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("pack-open"));
        let body = match &self.result {
            None => self.progress_view(ui),
            Some(Ok(opened)) => self.report(ui, opened),
            Some(Err(error)) => {
                let title = ui.text(t!("notice-bad-pack"), 20);
                column![title, problem_view(ui, error.clone().into())]
                    .spacing(10)
                    .into()
            }
        };
        ui.page(heading, body)
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::PackOpening(Message::Add) => self.add(false, cx),
            screens::Message::PackOpening(Message::AddBeside) => self.add(true, cx),
            screens::Message::PackOpening(Message::ShowPage(page)) => {
                self.page = page;
                None
            }
            _ => None,
        }
    }

    /// A pack of which there is nothing to say goes straight to its map.
    fn advance(&mut self, _: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        if cx.env.packs.is_scanning() {
            return None;
        }
        let result = self.result.insert(cx.outbox.answer(&mut self.proving)?);
        let opened = result.as_ref().ok()?;
        if opened.bad.is_empty()
            && opened.warnings.is_empty()
            && !would_replace_own(opened, cx.world())
        {
            return self.add(false, cx);
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        self.proving
            .is_some()
            .then(|| world.env.now.instant + PROGRESS_EVERY)
    }
}

/// Whether the player has a version of their own of the pack, with other levels.
fn would_replace_own(opened: &Opened, world: World<'_>) -> bool {
    let earlier = world.env.packs.find(opened.pack.id);
    earlier.is_some_and(|earlier| earlier.is_own && earlier.levels != opened.pack.levels)
}

fn problem_view<'a>(ui: &Ui<'a>, problem: Phrase) -> Element<'a> {
    let content = row![
        ui.icon("warning", 20, ui.palette.accent),
        ui.text(problem, 14).line_height(1.15)
    ];
    ui.well(content.spacing(10).align_y(Center))
        .padding([8, 12])
        .width(Fill)
        .into()
}
