//! Two variants' text, in two columns.

use course::Variant;

use crate::columns::{Align, aligned};

/// Their pseudocode, which the stubs show too.
pub fn pseudocode(variants: [&Variant; 2]) -> String {
    side_by_side(variants, Variant::pseudocode)
}

/// Their code, without doc comments. It gives the exercises away.
pub fn real_code(variants: [&Variant; 2]) -> String {
    side_by_side(variants, |variant| {
        let is_code =
            |line: &&str| !line.trim_start().starts_with("///") && !line.starts_with("use ");
        let code = variant.source.lines().filter(is_code);
        code.skip_while(|line| line.is_empty()).collect()
    })
}

fn side_by_side(variants: [&Variant; 2], lines_of: fn(&Variant) -> Vec<&'static str>) -> String {
    let [left, right] =
        variants.map(|variant| [vec![variant.name, ""], lines_of(variant)].concat());
    let row = |index: usize| {
        let line = |lines: &[&str]| lines.get(index).copied().unwrap_or("").to_string();
        [line(&left), "|".to_string(), line(&right)]
    };
    let rows: Vec<_> = (0..left.len().max(right.len())).map(row).collect();
    aligned(&rows, [Align::Left; 3]).join("\n") + "\n"
}
