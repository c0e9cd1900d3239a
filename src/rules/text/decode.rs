//! Bytes as Notepad and Excel save them, to plain text.

use super::{MAX_BYTES, TextError};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Text in which every line ends in `\n`, and full-width punctuation has become ASCII.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let text = unicode(bytes).ok_or(TextError::NotText)?;
    if text
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'))
    {
        return Ok(text);
    }
    let plain: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect();
    if plain
        .chars()
        .any(|character| character.is_control() && !character.is_whitespace())
    {
        return Err(TextError::NotText);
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

fn plain(character: char) -> Option<char> {
    match character {
        // Byte order marks of joined files, zero-width spaces and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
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
