//! Text in aligned columns.

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Right,
}

/// A line for each row, with every column as wide as its widest cell.
pub(crate) fn aligned<const N: usize>(rows: &[[String; N]], aligns: [Align; N]) -> Vec<String> {
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width_of(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let mut line = String::new();
        for ((cell, width), align) in row.iter().zip(widths).zip(aligns) {
            line += &match align {
                Align::Left => format!("{cell:<width$}  "),
                Align::Right => format!("{cell:>width$}  "),
            };
        }
        line.trim_end().to_string()
    };
    rows.iter().map(line).collect()
}
