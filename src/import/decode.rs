//! Bytes as Notepad and Excel save them, to plain text.

use super::name::split_name_line;
use super::{MAX_BYTES, TextError, foreign_boards};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::borrow::Cow;
use std::io::{Read, Seek};
use std::sync::LazyLock;
use unic_langid::LanguageIdentifier;
use zip::ZipArchive;

/// The region of the system's locale, such as `tw`. It says which old encodings are likely.
static REGION: LazyLock<Option<String>> = LazyLock::new(|| {
    let locale: LanguageIdentifier = sys_locale::get_locale()?.parse().ok()?;
    Some(locale.region?.as_str().to_ascii_lowercase())
});

/// Text in which every line ends in `\n`, and full-width punctuation has become ASCII, except in a
/// name or in the file of another game.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let text = to_text(bytes).ok_or(TextError::NotText)?;
    let is_plain_ascii = text
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    if is_plain_ascii {
        return Ok(text);
    }
    let text: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(with_plain_breaks)
        .collect();
    if text.contains(|character: char| character.is_control() && !character.is_whitespace()) {
        return Err(TextError::NotText);
    }
    if foreign_boards(&text).is_some() {
        return Ok(Cow::Owned(text));
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if split_name_line(line).is_some() {
            plain.push_str(line);
        } else {
            plain.extend(line.chars().filter_map(with_plain_punctuation));
        }
    }
    Ok(Cow::Owned(plain))
}

/// Reads text in any encoding, and drops a byte order mark. Returns `None` if it is no text.
pub fn to_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    to_text_in(REGION.as_deref(), bytes)
}

/// Does the same for a player in this region, which is in lower case.
pub fn to_text_in<'a>(region: Option<&str>, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    let encoding = if Encoding::for_bom(bytes).is_none() && bytes.contains(&0) {
        utf16_order(bytes)?
    } else {
        guess_encoding(region, bytes)
    };
    // A byte order mark overrules the guess.
    let (text, _, has_errors) = encoding.decode(bytes);
    (!has_errors).then_some(text)
}

fn guess_encoding(region: Option<&str>, bytes: &[u8]) -> &'static Encoding {
    // The detector needs far less than a long file, and would take seconds over one.
    const SAMPLE_BYTES: usize = 1 << 16;
    let sample_end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
}

/// The path of each file in a zip, in its order. Windows writes them in the region's old encoding.
pub fn zip_names(
    archive: &mut ZipArchive<impl Read + Seek>,
) -> zip::result::ZipResult<Vec<String>> {
    let mut raw_names = Vec::new();
    for index in 0..archive.len() {
        raw_names.push(archive.by_index_raw(index)?.name_raw().to_vec());
    }
    // One name is too short to tell its encoding by, so they are judged together.
    let encoding = guess_encoding(REGION.as_deref(), &raw_names.join(&b' '));
    let decode_name = |raw: Vec<u8>| match String::from_utf8(raw) {
        Ok(name) => name,
        Err(error) => encoding.decode(error.as_bytes()).0.into_owned(),
    };
    Ok(raw_names.into_iter().map(decode_name).collect())
}

/// With no byte order mark, the zero bytes of ASCII characters give the order away.
fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (order, count) = if zeros(0) > zeros(1) {
        (UTF_16BE, zeros(0))
    } else {
        (UTF_16LE, zeros(1))
    };
    // A stray zero or two is damage, not an encoding.
    (count > bytes.len() / 16).then_some(order)
}

fn with_plain_breaks(character: char) -> Option<char> {
    match character {
        // The byte order marks of joined files, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{1a}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => Some(character),
    }
}

fn with_plain_punctuation(character: char) -> Option<char> {
    match character {
        // A space of no width.
        '\u{200b}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        '。' | '｡' => Some('.'),
        '、' => Some(','),
        '│' | '┃' | '║' => Some('|'),
        '【' => Some('['),
        '】' => Some(']'),
        '‘' | '’' => Some('\''),
        '−' => Some('-'),
        '“' | '”' => Some('"'),
        '\n' | '\t' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
