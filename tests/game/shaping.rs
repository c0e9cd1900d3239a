//! No letter of any language is printed over its neighbour.

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::{Buffer, FontSystem, Metrics, Shaping};
use iced::advanced::graphics::text::to_attributes;
use lianliankan::i18n::{Phrase, Translator, languages};
use lianliankan::platform::shaping::fill_cache;
use lianliankan::platform::system::first_installed;
use lianliankan::widgets::FONT;
use std::collections::BTreeSet;

/// The letters that get no width. Each call has fonts of its own, whose caches no other has used.
fn letters_without_width(letters: &BTreeSet<char>, font: Font) -> String {
    let mut fonts = FontSystem::new();
    fill_cache(&mut fonts, font);
    let mut buffer = Buffer::new(&mut fonts, Metrics::new(16.0, 16.0));
    let mut faulty = String::new();
    // Noto's glyphs that the shaper mistakes come first, before other letters can mend the cache.
    for letter in ('\u{8090}'..='\u{8130}').chain(letters.iter().copied()) {
        let attributes = to_attributes(font);
        let text = letter.to_string();
        buffer.set_text(&mut fonts, &text, &attributes, Shaping::Advanced, None);
        if buffer.layout_runs().any(|line| line.line_w == 0.0) {
            faulty.push(letter);
        }
    }
    faulty
}

#[test]
#[ignore = "needs Noto's CJK fonts"]
fn every_letter_of_every_language_has_a_width() {
    assert!(first_installed("Noto Sans CJK SC").is_some());
    for tag in languages() {
        let project = env!("CARGO_MANIFEST_DIR");
        let path = format!("{project}/resources/locales/{tag}/lianliankan.ftl");
        let text = std::fs::read_to_string(path).unwrap();
        let letters = text.chars().filter(|letter| letter.is_alphabetic());
        let families = Translator::new(tag).translate(Phrase::keyed("language-fonts".into()));
        let font = first_installed(&families).unwrap_or(FONT);
        assert_eq!(letters_without_width(&letters.collect(), font), "", "{tag}");
    }
}
