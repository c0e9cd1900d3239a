//! Who is playing: the profiles of this computer, to switch to, add, change, export and delete.

mod editing;

use super::environment::Environment;
use super::paging::Paging;
use super::star_count::StarCount;
use super::{
    Action, Choice, Context, Dialog, Element, Export, Layers, Question, Screen, Ui, World,
    portraits,
};
use crate::game::{Portrait, names};
use crate::i18n::{Phrase, short_name, t};
use crate::outbox::Effect;
use crate::platform::picker::Wanted;
use crate::profile::{MOST_PROFILES, Profile};
use crate::store::{DAYS_TO_UNDO, Membership, ProfileId};
use crate::widgets::{Key, Mood, Tone};
use editing::Editing;
use iced::widget::{center, column, container, row, stack};
use iced::{Center, Fill, Size};

/// The panel grows with the household, by so much for each column and each row.
const PLACE_SIDE: f32 = 220.0;
/// The height of the panel's heading and margins.
const ROUND_PLACES: f32 = 100.0;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Opens the card for this profile, or for a new one.
    Edit(Option<ProfileId>),
    /// Carries the whole text of the card's field.
    Type(String),
    Portrait(Portrait),
    Submit,
    Cancel,
    Import,
    AskToDelete(ProfileId),
    Delete(ProfileId),
    BringBack(ProfileId),
}

#[derive(Default)]
pub struct HouseholdScreen {
    /// With `None`, it is the page of the profile in use.
    page: Option<usize>,
    editing: Option<Editing>,
}

/// What stands in one place of the grid.
enum Place<'a> {
    Member(&'a Profile),
    Add,
    Deleted(&'a Profile, Membership),
}

fn places(world: World<'_>) -> Vec<Place<'_>> {
    let mut places: Vec<Place<'_>> = world.members().into_iter().map(Place::Member).collect();
    if !world.household.is_full() {
        places.push(Place::Add);
    }
    for &membership in world.household.deleted() {
        if let Some(profile) = world.household.profile(membership.id, world.profile) {
            places.push(Place::Deleted(profile, membership));
        }
    }
    places
}

impl Screen for HouseholdScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let places = places(ui.world);
        let columns = if ui.is_narrow() {
            2
        } else {
            places.len().clamp(2, 4)
        };
        let most_rows = if ui.is_narrow() { 3 } else { 2 };
        let rows = places.len().div_ceil(columns).clamp(1, most_rows);
        let per_page = columns * rows;
        let own_place = ui
            .world
            .members()
            .iter()
            .position(|member| member.id() == ui.profile().id());
        let paging = Paging::new(
            places.len(),
            per_page,
            self.page.unwrap_or(own_place.unwrap_or(0) / per_page),
        );
        let import = ui.shrinking_button(
            "folder",
            t!("profile-import"),
            Tone::Plain,
            Message::Import.into(),
        );
        let heading = ui
            .heading(t!("household-who"))
            .push(paging.buttons(ui, |page| Message::ShowPage(page).into()))
            .push(import);
        let grid = paging.grid(columns, 10, |index| {
            Some(match places.get(index)? {
                Place::Member(profile) => member(ui, profile, index + 1),
                Place::Add => add_button(ui),
                Place::Deleted(profile, membership) => deleted(ui, profile, *membership),
            })
        });
        let panel = Size::new(
            columns.max(3) as f32 * PLACE_SIDE,
            rows as f32 * PLACE_SIDE + ROUND_PLACES,
        );
        let mut layers = ui.page_within(panel, heading, grid);
        if let Some(editing) = &self.editing {
            layers.push(editing.card(ui));
        }
        layers
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Household(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => self.page = Some(page),
            Message::Edit(id) => self.editing = Some(Editing::of(id, cx.world())),
            Message::Type(text) => self.editing.as_mut()?.name = short_name(&text),
            Message::Portrait(portrait) => self.editing.as_mut()?.portrait = portrait,
            Message::Submit => self
                .editing
                .take_if(|editing| editing.problem(cx.world()).is_none())?
                .submit(cx),
            Message::Cancel => self.editing = None,
            Message::Import => cx.outbox.push(Effect::Pick(Wanted::Profile)),
            Message::AskToDelete(id) => return ask_to_delete(id, cx.world()),
            Message::Delete(id) => cx.household.delete(id, cx.env.now.date(), cx.outbox),
            Message::BringBack(id) => bring_back(id, cx),
        }
        None
    }

    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        self.editing.take().is_none().then_some(Action::Back)
    }

    /// Whatever is no profile has been chosen as one here.
    fn open_import(&mut self, import: &super::Import, cx: &mut Context<'_>) -> bool {
        let is_file = matches!(import, super::Import::File(_));
        if is_file {
            cx.outbox
                .tell(t!("notice-bad-profile"), [t!("profile-file-other")]);
        }
        is_file
    }

    fn explain_missing_picker(&self, _env: &Environment) -> Option<Dialog> {
        Some(Dialog::Notice {
            title: t!("no-picker"),
            lines: vec![t!("no-picker-drop-profile")],
        })
    }
}

fn portrait_side(ui: &Ui<'_>) -> u32 {
    if ui.is_narrow() { 76 } else { 120 }
}

/// The button that switches to a profile, with another in its corner for all else.
fn member<'a>(ui: &Ui<'a>, profile: &Profile, number: usize) -> Element<'a> {
    let is_current = profile.id() == ui.profile().id();
    let tone = if is_current {
        Tone::Primary
    } else {
        Tone::Plain
    };
    let mood = if is_current { Mood::Glad } else { Mood::Calm };
    let ink = ui.ink_on(tone, true);
    let name = ui.world.name_of(profile);
    let side = portrait_side(ui);
    let face = column![
        ui.picture(portraits::of_profile(profile, mood), side, side),
        ui.line(name.clone(), 20, 170.0).color(ink),
        ui.line(standing(profile, ui.world), 13, 170.0).color(ink),
    ];
    let play = Some(Action::PlayAs(profile.id()).into());
    let button = ui.pressable(
        format!("player-{number}"),
        center(face.spacing(2).align_x(Center)),
        tone,
        play,
    );

    let mut choices = vec![
        Choice::new(
            "pencil",
            t!("profile-edit"),
            Message::Edit(Some(profile.id())),
        ),
        Choice::new(
            "export",
            t!("profile-export"),
            Action::Export(Export::Profile(profile.id())),
        ),
    ];
    if !is_current {
        choices.push(Choice::new(
            "trash",
            t!("my-boards-delete"),
            Message::AskToDelete(profile.id()),
        ));
    }
    let more = ui.row_button(
        "more",
        t!("more"),
        (number, &name),
        Some(Action::ShowMore(choices)),
    );
    stack![button, container(more).align_right(Fill).padding(6)].into()
}

/// The game that a profile has left unfinished, or else its stars.
fn standing(profile: &Profile, world: World<'_>) -> Phrase {
    match profile.latest_game() {
        Some((_, saved)) => {
            let name = saved.game.presentation().name(&saved.game, world.shapes());
            t!("continue-game", game = name.title)
        }
        None => StarCount::of_journey(profile.records()).in_words(),
    }
}

fn add_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let words = ui.text(t!("profile-add"), 17).align_x(Center);
    let face = column![ui.icon("plus", 44, ui.palette.accent), words]
        .spacing(8)
        .align_x(Center);
    ui.pressable(
        "profile-add",
        center(face).padding(6),
        Tone::Plain,
        Some(Message::Edit(None).into()),
    )
    .into()
}

fn deleted<'a>(ui: &Ui<'a>, profile: &Profile, membership: Membership) -> Element<'a> {
    let name = ui.world.name_of(profile);
    let until = membership
        .last_day()
        .map(|day| t!("profile-kept-until", date = names::date(day)));
    let heading = row![
        ui.picture(portraits::of_profile(profile, Mood::Upset), 36, 36),
        ui.line(name, 16, 110.0)
    ];
    let undo = row![
        ui.icon("undo", 18, ui.palette.accent),
        ui.text(t!("undo"), 16).color(ui.palette.accent)
    ];
    let face = column![
        heading.spacing(6).align_y(Center),
        until.map(|until| ui.aside(until, 12).align_x(Center)),
        undo.spacing(6).align_y(Center),
    ];
    let id = format!("profile-undo-{}", membership.id);
    let face = center(face.spacing(6).align_x(Center)).padding(6);
    let button = ui.pressable(
        id,
        face,
        Tone::Ghost,
        Some(Message::BringBack(membership.id).into()),
    );
    ui.well(button).padding(0).into()
}

fn ask_to_delete(id: ProfileId, world: World<'_>) -> Option<Action> {
    let name = world.name_of(world.household.profile(id, world.profile)?);
    Some(Action::from(Question {
        title: t!("ask-delete-profile", name = name),
        lines: vec![t!("ask-delete-profile-note", days = DAYS_TO_UNDO as usize)],
        no: t!("cancel"),
        if_no: None,
        yes: t!("my-boards-delete"),
        yes_icon: "trash",
        if_yes: Message::Delete(id).into(),
    }))
}

fn bring_back(id: ProfileId, cx: &mut Context<'_>) {
    if cx.household.is_full() {
        cx.outbox.reply(t!("profile-limit", limit = MOST_PROFILES));
    } else {
        cx.household.bring_back(id, cx.outbox);
    }
}
