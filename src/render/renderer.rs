//! iced's software renderer under another name, which is how iced lets a program bring its own
//! compositor. Widgets draw on the one inside.

use super::FramePainter;
use iced::advanced::graphics::Viewport;
use iced::advanced::renderer::{Headless, Quad};
use iced::advanced::{image, text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Size, Transformation};

/// iced's software renderer, which here only records what widgets draw.
type Recorder = iced::Renderer;

/// The renderer that widgets draw on, and how the frame that they draw is to be handed over.
pub struct Renderer(pub Recorder, pub Handover);

/// How much of a frame goes to the window system.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handover {
    /// All of the frame. This is the usual way, because a window that has been uncovered asks for a
    /// frame like any other.
    Whole,
    /// Only what changed, which shows sooner. Whoever asks for this must ask for a whole frame to
    /// follow.
    Changes,
}

impl Renderer {
    pub fn with_font(font: Font, size: Pixels) -> Self {
        Self(Recorder::new(font, size), Handover::Whole)
    }

    /// Paints the whole frame afresh, as four bytes for each pixel.
    pub(super) fn rgba(&mut self, viewport: &Viewport, background: Color) -> Vec<u8> {
        let size = viewport.physical_size();
        let mut buffer = vec![0; size.width as usize * size.height as usize];
        FramePainter::default().paint(self.0.layers(), background, viewport, &mut buffer, 0);
        buffer.into_iter().flat_map(opaque_rgba).collect()
    }
}

fn opaque_rgba(pixel: u32) -> [u8; 4] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue, u8::MAX]
}

/// Writes methods that only call the recorder's method of the same name.
macro_rules! pass_on {
    ($($method:ident($($name:ident: $type:ty),*);)*) => {
        $(fn $method(&mut self, $($name: $type),*) {
            self.0.$method($($name),*);
        })*
    };
}

impl iced::advanced::Renderer for Renderer {
    pass_on! {
        start_layer(bounds: Rectangle);
        end_layer();
        start_transformation(transformation: Transformation);
        end_transformation();
        fill_quad(quad: Quad, background: impl Into<Background>);
        reset(bounds: Rectangle);
        allocate_image(handle: &image::Handle, then: impl FnOnce(Result<image::Allocation, image::Error>) + Send + 'static);
    }
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = <Recorder as text::Renderer>::Paragraph;
    type Editor = <Recorder as text::Renderer>::Editor;

    const ICON_FONT: Font = Recorder::ICON_FONT;
    const CHECKMARK_ICON: char = Recorder::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Recorder::ARROW_DOWN_ICON;
    const SCROLL_UP_ICON: char = Recorder::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Recorder::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Recorder::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Recorder::SCROLL_RIGHT_ICON;
    const ICED_LOGO: char = Recorder::ICED_LOGO;

    fn default_font(&self) -> Font {
        self.0.default_font()
    }

    fn default_size(&self) -> Pixels {
        self.0.default_size()
    }

    pass_on! {
        fill_paragraph(text: &Self::Paragraph, at: Point, color: Color, clip: Rectangle);
        fill_editor(editor: &Self::Editor, at: Point, color: Color, clip: Rectangle);
        fill_text(text: text::Text, at: Point, color: Color, clip: Rectangle);
    }
}

impl Headless for Renderer {
    async fn new(font: Font, text_size: Pixels, _: Option<&str>) -> Option<Self> {
        Some(Self::with_font(font, text_size))
    }

    fn name(&self) -> String {
        "softbuffer".into()
    }

    fn screenshot(&mut self, size: Size<u32>, scale: f32, background: Color) -> Vec<u8> {
        self.rgba(&Viewport::with_physical_size(size, scale), background)
    }
}
