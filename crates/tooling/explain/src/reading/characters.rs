//! The classes of character that every way to type a board shares.

pub(super) fn is_separator(character: char) -> bool {
    let is_mark = matches!(character, ',' | ';' | '|' | '│' | '"' | '\'' | '`');
    is_mark || character.is_whitespace() || is_bracket(character)
}

pub(super) fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
}
