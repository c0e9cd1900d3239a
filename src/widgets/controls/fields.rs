//! Rows that set a value: steppers, switches and levels. The keyboard stops on the row as a whole.

use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{GOLD, IVORY, JADE, mix, surface};
use crate::widgets::ui::Ui;
use crate::widgets::{Control, Tone};
use iced::widget::{container, row, slider, space};
use iced::{Border, Center, Color, Element, Fill, Left, Right, padding};

/// The space between two fields.
pub const FIELD_GAP: u32 = 6;
/// The width of a column of fields.
pub const FIELDS_WIDTH: u32 = 372;
const HEIGHT: u32 = 42;
/// The room for a stepper's value.
const VALUE_WIDTH: u32 = 152;
/// The room for a value that is a short number.
const NUMBER_WIDTH: u32 = 36;
/// How much an arrow key changes a level.
const LEVEL_STEP: u8 = 10;

/// The choices before and after `current`, going round at the ends. If `current` is not among the
/// choices, they are the last and the first.
pub fn neighbours<T: PartialEq + Clone>(choices: &[T], current: &T) -> [Option<T>; 2] {
    let Some(index) = choices.iter().position(|choice| choice == current) else {
        return [choices.last().cloned(), choices.first().cloned()];
    };
    let count = choices.len();
    let before = &choices[(index + count - 1) % count];
    let after = &choices[(index + 1) % count];
    [Some(before.clone()), Some(after.clone())]
}

impl<'a, M: Clone + 'a, S: 'a> Ui<'a, M, S> {
    /// A row with `label` on the left and `value` on the right. The label also names the control.
    fn field(
        &self,
        control: Control<M>,
        label: Phrase,
        value: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        let name = self.text(label.clone(), 16).line_height(1.1).width(Fill);
        let content = row![name, value.into()].align_y(Center);
        let control = Control {
            id: label.id().to_owned(),
            label: Some(label),
            ..control
        };
        self.control(control, content)
            .padding(padding::left(14).right(4))
            .center_y(HEIGHT)
            .style(surface(self.palette.well, 12.0, None))
            .into()
    }

    /// A field with a value between two arrows. `steps` are the messages for one less and one more.
    pub fn stepper(
        &self,
        label: Phrase,
        value: impl Into<Phrase>,
        steps: [Option<M>; 2],
    ) -> Element<'a, M> {
        self.stepper_of_width(label, value.into(), steps, VALUE_WIDTH)
    }

    /// A stepper for a number, which fits in half a row.
    pub fn small_stepper(
        &self,
        label: Phrase,
        value: u32,
        steps: [Option<M>; 2],
    ) -> Element<'a, M> {
        self.stepper_of_width(label, value.into(), steps, NUMBER_WIDTH)
    }

    fn stepper_of_width(
        &self,
        label: Phrase,
        value: Phrase,
        steps: [Option<M>; 2],
        value_width: u32,
    ) -> Element<'a, M> {
        let [less, more] = steps.clone();
        let control = Control {
            press: more.clone(),
            adjust: Some(steps),
            value: Some(value.clone()),
            ..Default::default()
        };
        let left_arrow = self.stepper_arrow(&label, "back", less);
        let words = container(self.text(value, 16).on_one_line())
            .center_x(value_width)
            .clip(true);
        let right_arrow = self.stepper_arrow(&label, "next", more);
        let stepper = row![left_arrow, words, right_arrow].align_y(Center);
        self.field(control, label, stepper)
    }

    fn stepper_arrow(
        &self,
        label: &Phrase,
        icon: &'static str,
        message: Option<M>,
    ) -> Element<'a, M> {
        let color = if message.is_some() {
            self.palette.accent
        } else {
            self.palette.edge
        };
        let picture = container(self.icon(icon, 16, color)).center(34);
        let button = self.surface_button(picture, Tone::Ghost, message);
        let id = format!("{}-{icon}", label.id());
        container(button).id(id).into()
    }

    /// A field that is on or off.
    pub fn switch(&self, label: Phrase, is_on: bool, toggle: M) -> Element<'a, M> {
        let word = if is_on { t!("on") } else { t!("off") };
        let content = row![self.note(word), self.switch_track(is_on)]
            .spacing(10)
            .padding([4, 8])
            .align_y(Center);
        let button = self.surface_button(content, Tone::Ghost, Some(toggle.clone()));
        let control = Control {
            press: Some(toggle),
            is_on: Some(is_on),
            ..Default::default()
        };
        self.field(control, label, button)
    }

    /// The track of a switch, with the knob at one end.
    fn switch_track(&self, is_on: bool) -> Element<'a, M> {
        let knob = container(space())
            .width(20)
            .height(20)
            .style(surface(IVORY, 10.0, None));
        let fill = if is_on {
            JADE
        } else {
            mix(self.palette.edge, self.palette.soft_ink, 0.35)
        };
        container(knob)
            .padding(3)
            .width(48)
            .align_x(if is_on { Right } else { Left })
            .style(surface(fill, 13.0, None))
            .into()
    }

    /// A field with a slider from 0 to 100.
    pub fn level(
        &self,
        label: Phrase,
        level: u8,
        message: impl Fn(u8) -> M + 'a,
    ) -> Element<'a, M> {
        let less = message(level.saturating_sub(LEVEL_STEP));
        let more = message(level.saturating_add(LEVEL_STEP));
        let control = Control {
            adjust: Some([Some(less), Some(more)]),
            value: Some(level.into()),
            ..Default::default()
        };
        let bar = slider(0..=100, level, message)
            .step(LEVEL_STEP / 2)
            .height(30)
            .width(VALUE_WIDTH + 14)
            .style(self.slider_style());
        let number = self.text(level, 16).width(NUMBER_WIDTH).align_x(Right);
        let content = row![bar, number].padding([0, 9]).align_y(Center);
        self.field(control, label, content)
    }

    /// The look of every slider: an ivory handle on a rail that is gold behind it.
    pub fn slider_style(
        &self,
    ) -> impl Fn(&iced::Theme, slider::Status) -> slider::Style + use<M, S> {
        let palette = self.palette;
        move |_, _| slider::Style {
            rail: slider::Rail {
                backgrounds: (GOLD.into(), palette.edge.into()),
                width: 6.0,
                border: Border::default().rounded(3),
            },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius: 9.0 },
                background: IVORY.into(),
                border_width: 2.0,
                border_color: mix(GOLD, Color::BLACK, 0.2),
            },
        }
    }
}
