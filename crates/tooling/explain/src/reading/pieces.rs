//! Cuts a text into the pieces that can be recognised one at a time.

use super::characters::{is_bracket, is_separator};

/// `text` without colours and invisible characters, and with `\n` for every line end.
pub(super) fn plain(text: String) -> String {
    let is_invisible = |it| {
        matches!(
            it,
            '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a'
        )
    };
    if !text.contains(|it| it == '\r' || it == '\x1b' || is_invisible(it)) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                characters.find(char::is_ascii_alphabetic);
            }
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => plain.push('\n'),
            _ if is_invisible(character) => {}
            _ => plain.push(character),
        }
    }
    plain
}

/// The length of the first piece of `text`. A piece is a line, except that brackets count for more
/// than line ends: `[1, 3,` goes on to its `]`, and `[[0, 1], [1, 0]]` is two pieces.
pub(super) fn first_length(text: &str) -> usize {
    let is_in_list = |it: char| it.is_ascii_digit() || (is_separator(it) && !is_bracket(it));
    let mut position = 0;
    while let Some(offset) = text[position..].find(['\n', '[', '(', '{']) {
        let found = position + offset;
        if text[found..].starts_with('\n') {
            return found + 1;
        }
        position = found + 1;
        let after_list = text[position..].trim_start_matches(is_in_list);
        let Some(after_bracket) = after_list.strip_prefix([']', ')', '}']) else {
            continue;
        };
        let list = &text[position..text.len() - after_list.len()];
        position = text.len() - after_bracket.len();
        let next = after_bracket.trim_start_matches([' ', '\t', ',', ';']);
        // One number in each pair of brackets is a cell, not a list.
        let is_cell = !list.trim().contains(is_separator);
        if next.starts_with(['[', '(', '{']) && !is_cell {
            return text.len() - next.len();
        }
    }
    text.len()
}

/// The number of line ends in `text`.
pub(super) fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
