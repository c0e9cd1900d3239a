//! Bytes as Notepad and Excel save them, to plain text.

use super::name::split_name_line;
use super::{MAX_BYTES, TextError};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Text in which every line ends in `\n`, and full-width punctuation has become ASCII, except in a name.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let text = unicode(bytes).ok_or(TextError::NotText)?;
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

/// Reads UTF-8, UTF-16, GB18030 or Windows-1252, and drops a byte order mark.
pub fn unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let strictly = |encoding: &'static Encoding, skip: usize| {
        encoding.decode_without_bom_handling_and_without_replacement(&bytes[skip..])
    };
    match Encoding::for_bom(bytes) {
        Some((encoding, skip)) => strictly(encoding, skip),
        None if bytes.contains(&0) => strictly(utf16_order(bytes)?, 0),
        None => [UTF_8, GB18030, WINDOWS_1252]
            .into_iter()
            .find_map(|guess| strictly(guess, 0)),
    }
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
