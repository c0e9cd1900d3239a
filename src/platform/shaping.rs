//! Keeps Chinese characters from being printed over each other.
//!
//! iced's text shaper, harfrust 0.3, takes an unused slot of a font's cache for an answer about the
//! glyphs numbered 32,640 to 32,767. It then treats them as accents, which have no width. Only CJK
//! fonts have so many glyphs; in Noto's, those are characters such as 背, 胜 and 能. A slot that has
//! been used once answers rightly, so the game uses them all before it shapes any such text.

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::{Buffer, FontSystem, Metrics, Shaping};
use iced::advanced::graphics::text::{font_system, to_attributes};
use std::ops::RangeInclusive;
use std::sync::Mutex;

const CHINESE_CHARACTERS: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';
/// Enough characters in a row to reach each of the cache's 128 slots several times.
const CACHE_FILLER: RangeInclusive<char> = '\u{4e00}'..='\u{51ff}';

/// Readies a font for a text. Call it before the text is shaped.
pub fn prepare(text: &str, font: Font) {
    static PREPARED: Mutex<Vec<Font>> = Mutex::new(Vec::new());
    // Other text must not make the game load a CJK font.
    if !text
        .chars()
        .any(|letter| CHINESE_CHARACTERS.contains(&letter))
    {
        return;
    }
    if let Ok(mut prepared) = PREPARED.lock()
        && !prepared.contains(&font)
        && let Ok(mut fonts) = font_system().write()
    {
        fill_cache(fonts.raw(), font);
        prepared.push(font);
    }
}

/// Uses every slot of the cache of whichever font draws Chinese characters for `font`.
pub fn fill_cache(fonts: &mut FontSystem, font: Font) {
    let filler: String = CACHE_FILLER.collect();
    let mut buffer = Buffer::new(fonts, Metrics::new(16.0, 16.0));
    buffer.set_text(
        fonts,
        &filler,
        &to_attributes(font),
        Shaping::Advanced,
        None,
    );
}
