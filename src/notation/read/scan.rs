//! Measures what some text starts with: a word, a date, an escape.

pub(super) fn run(text: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| belongs(byte)).count()
}

/// The length of the `e+00` that NumPy writes after a small number, or 0.
pub(super) fn no_exponent(text: &[u8]) -> usize {
    if matches!(text, [b'e' | b'E', b'+', b'0', b'0', ..]) { 4 } else { 0 }
}

/// The length of the date or time that `text` starts with, such as `2025-01-31` or `12:30:05`.
pub(super) fn timestamp(text: &[u8]) -> Option<usize> {
    let lead = run(text, u8::is_ascii_digit);
    let joint = *text.get(lead).filter(|joint| lead >= 2 && b"-/:".contains(joint))?;
    let length = run(text, |&byte| byte.is_ascii_digit() || byte == joint);
    let mut parts = text[..length].split(|&byte| byte == joint);
    (parts.clone().count() >= 3 && parts.nth(1)?.len() == 2).then_some(length)
}

pub(super) fn first_char(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// The bytes in the letter that `text` starts with, or 0.
pub(super) fn letter_length(text: &[u8]) -> usize {
    match text.first() {
        Some(byte) if byte.is_ascii() => byte.is_ascii_alphabetic().into(),
        _ => first_char(text).filter(|symbol| symbol.is_alphabetic()).map_or(0, char::len_utf8),
    }
}

/// Scripts that are written without spaces set a peg's letter right against their own, so a word
/// ends where the script changes.
pub(super) fn word_length(text: &[u8]) -> usize {
    let is_wide = |letter_length: usize| letter_length > 2;
    let wide = is_wide(letter_length(text));
    let mut length = 0;
    loop {
        let rest = &text[length..];
        let apostrophe = ["'", "’"].iter().find(|mark| rest.starts_with(mark.as_bytes()));
        let skipped = apostrophe.map_or(0, |mark| mark.len());
        match letter_length(&rest[skipped..]) {
            letter if letter > 0 && is_wide(letter) == wide => length += skipped + letter,
            _ => return length,
        }
    }
}

/// The number in a JSON escape such as `\u2192`, from what follows its `u`.
pub(super) fn escaped(text: &[u8]) -> Option<u32> {
    u32::from_str_radix(str::from_utf8(text.get(..4)?).ok()?, 16).ok()
}
