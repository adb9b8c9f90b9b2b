//! Edits to code that does not compile.

use super::evidence::Splice;
use crate::lab::Complaint;

/// What a word processor, a web page or a chat leaves in code that is pasted from it. It is all
/// one edit, since it all came of one paste.
pub(super) fn marks_in(source: &str) -> Vec<Splice> {
    let (mut marks, mut start) = (Vec::new(), 0);
    for line in source.split_inclusive('\n') {
        if line.trim_start().starts_with("```") {
            marks.push((start..start + line.trim_end().len(), String::new()));
        } else {
            let code = line.split("//").next().unwrap_or(line);
            for (at, letter) in code.char_indices() {
                let plain = match letter {
                    '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => " ",
                    '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{feff}' => "",
                    '\u{2010}'..='\u{2015}' | '\u{2212}' => "-",
                    '“' | '”' | '„' => "\"",
                    '‘' | '’' => "'",
                    '…' => "..",
                    _ => continue,
                };
                marks.push((
                    start + at..start + at + letter.len_utf8(),
                    plain.to_string(),
                ));
            }
        }
        start += line.len();
    }
    marks
}

/// One fix for each error that rustc is sure about. Two errors may ask for the same one.
pub(super) fn sure_fixes(source: &str, complaints: &[Complaint]) -> Vec<Vec<Splice>> {
    let mut fixes: Vec<Vec<Splice>> = Vec::new();
    for fix in complaints.iter().filter_map(|it| it.fixes.first()) {
        let is_new = |(new, _): &Splice| {
            fixes
                .iter()
                .flatten()
                .all(|(old, _)| new.end < old.start || old.end < new.start)
        };
        if fix
            .iter()
            .all(|it| source.get(it.0.clone()).is_some() && is_new(it))
        {
            fixes.push(fix.clone());
        }
    }
    fixes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_from_code_and_stay_in_comments() {
        let pasted = "```rust\nlet\u{a0}a = b \u{2013} 1; // \u{2013}\n```\n";
        let plain = super::super::evidence::apply(pasted, &marks_in(pasted));
        assert_eq!(plain, "\nlet a = b - 1; // \u{2013}\n\n");
    }
}
