//! Compares code whatever its comments and layout.

/// `source` without comments, spacing and commas, which a formatter adds and removes.
pub(crate) fn squeezed(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        let skip_to = |end| after[1..].split_once(end).map_or("", |(_, rest)| rest);
        rest = match after.chars().next() {
            Some('/') => skip_to("\n"),
            Some('*') => skip_to("*/"),
            _ => {
                code.push('/');
                after
            }
        };
    }
    (code + rest).replace(|c: char| c.is_whitespace() || c == ',', "")
}
