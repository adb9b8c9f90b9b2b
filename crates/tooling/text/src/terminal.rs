//! Keeps other people's text from driving a terminal.

/// `text` with every control character but the line end and the tab spelt out, so that it can
/// neither move the cursor nor reorder what stands beside it.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && !matches!(character, '\n' | '\t')) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn escapes_are_spelt_out_and_ordinary_text_is_kept() {
        assert_eq!(printable("é\t♛\r\n"), "é\t♛\n");
        assert_eq!(printable("\x1b[2J\r\u{202e}"), r"\u{1b}[2J\r\u{202e}");
    }
}
