//! The letters of a code: a run's bytes, compressed, checksummed and written in Base64.
//!
//! A code is the prefix, the version, the length of the body, the body, and the end mark.

use super::{CodeError, LONGEST};
use data_encoding::BASE64_NOPAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use std::io::{self, Read, Write};

pub const PREFIX: &str = "LLK";
/// A run of version 2 begins with a title and a mark for a retry. Version 1 is still written for a
/// run with neither, since 2.0.0 reads no other.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Version {
    Plain = b'1',
    Titled = b'2',
}

/// Ends a code. It is not in the alphabet, so that a code which was cut is told from one which was
/// altered.
pub const END: u8 = b'=';

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_LETTER: usize = 6;
/// How many letters give the length of the body.
const LENGTH_DIGITS: usize = 3;
/// Fewer letters than this after the version are chance, and no code.
const FEWEST_LETTERS: usize = 8;
/// The most bytes that a body may unpack to.
const LONGEST_RUN: usize = 64 * 1024;

/// Packs any bytes as a code.
pub fn seal(version: Version, run: &[u8]) -> Result<String, CodeError> {
    let packed = pack(run).map_err(|_| CodeError::TooLarge)?;
    let body = BASE64_NOPAD.encode(&packed);
    if body.len() > LONGEST {
        return Err(CodeError::TooLarge);
    }
    let mut code = String::from(PREFIX);
    code.push(char::from(version as u8));
    code.push_str(&write_length(body.len()));
    code.push_str(&body);
    code.push(char::from(END));
    Ok(code)
}

/// The bytes that a code holds. `text` begins just after the prefix, and may go on past the code.
pub fn open(text: &[u8]) -> Result<(Version, Vec<u8>), CodeError> {
    let [version @ b'1'..=b'9', rest @ ..] = text else {
        return Err(CodeError::Missing);
    };
    // One letter more than the longest code has is enough to tell that there are too many.
    let letter_count = rest
        .iter()
        .take(LENGTH_DIGITS + LONGEST + 1)
        .take_while(|letter| ALPHABET.contains(letter))
        .count();
    if letter_count < FEWEST_LETTERS {
        return Err(CodeError::Missing);
    }
    let version = match version {
        b'1' => Version::Plain,
        b'2' => Version::Titled,
        _ => return Err(CodeError::Newer),
    };

    let (digits, from_body) = rest.split_at(LENGTH_DIGITS);
    let found_length = letter_count - LENGTH_DIGITS;
    check_length(from_body, read_length(digits), found_length)?;
    let body = &from_body[..found_length];
    let packed = BASE64_NOPAD.decode(body).map_err(|_| CodeError::Altered)?;
    Ok((version, unpack(&packed)?))
}

/// Whether the letters after a prefix state a length that a code can have, as few words do.
pub fn states_a_length(text: &[u8]) -> bool {
    text.get(1..=LENGTH_DIGITS)
        .is_some_and(|digits| read_length(digits) <= LONGEST)
}

/// Compares the length that a code states with the number of letters that were found in its body.
fn check_length(from_body: &[u8], stated: usize, found: usize) -> Result<(), CodeError> {
    if stated > LONGEST {
        return Err(CodeError::TooLarge);
    }
    let ends_after = |length: usize| from_body.get(length) == Some(&END);
    if found == stated && ends_after(found) {
        return Ok(());
    }
    // With the end in its place, something that is no letter has got into the body.
    let has_stray_character = ends_after(stated);
    let has_extra_letters = ends_after(found) && found > stated;
    if has_stray_character || has_extra_letters {
        Err(CodeError::Altered)
    } else {
        Err(CodeError::Cut)
    }
}

/// A length as digits of the alphabet, the highest first.
fn write_length(length: usize) -> String {
    let mut digits = String::new();
    for place in (0..LENGTH_DIGITS).rev() {
        let digit = (length >> (place * BITS_PER_LETTER)) % ALPHABET.len();
        digits.push(char::from(ALPHABET[digit]));
    }
    digits
}

fn read_length(digits: &[u8]) -> usize {
    let mut length = 0;
    for digit in digits {
        let value = ALPHABET.iter().position(|letter| letter == digit);
        length = length * ALPHABET.len() + value.unwrap_or(0);
    }
    length
}

/// The run's checksum, and then the run compressed.
fn pack(run: &[u8]) -> io::Result<Vec<u8>> {
    let checksum = crc32fast::hash(run).to_le_bytes();
    let mut encoder = DeflateEncoder::new(checksum.to_vec(), Compression::best());
    encoder.write_all(run)?;
    encoder.finish()
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, CodeError> {
    let (checksum, compressed) = packed.split_first_chunk().ok_or(CodeError::Altered)?;
    let mut run = Vec::new();
    DeflateDecoder::new(compressed)
        .take(LONGEST_RUN as u64 + 1)
        .read_to_end(&mut run)
        .map_err(|_| CodeError::Altered)?;
    if run.len() > LONGEST_RUN {
        return Err(CodeError::TooLarge);
    }
    if crc32fast::hash(&run) != u32::from_le_bytes(*checksum) {
        return Err(CodeError::Altered);
    }
    Ok(run)
}
