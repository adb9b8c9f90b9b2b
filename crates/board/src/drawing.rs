//! The plain drawing of a board.

use crate::Queen;

/// Draws a board with a character on each marked square, and row 0 at the bottom. A later mark
/// covers an earlier one, and marks off the board are left out.
///
/// ```
/// use board::{Queen, draw};
///
/// let drawing = draw(2, [(Queen::new(0, 0), 'Q'), (Queen::new(1, 1), '?')]);
/// assert_eq!(drawing, "1 | - ?\n0 | Q -\n  +----\n    0 1\n");
/// ```
pub fn draw(size: usize, marks: impl IntoIterator<Item = (Queen, char)>) -> String {
    let mut cells = vec![vec!['-'; size]; size];
    for (Queen { row, col }, mark) in marks {
        if row < size && col < size {
            cells[row][col] = mark;
        }
    }

    // Every cell is as wide as the largest label, so that columns stay aligned.
    let width = size.saturating_sub(1).to_string().len();
    let gap = " ".repeat(width);
    let mut drawing = String::new();
    for row in (0..size).rev() {
        drawing += &format!("{row:>width$} |");
        for &cell in &cells[row] {
            drawing += &gap;
            drawing.push(cell);
        }
        drawing.push('\n');
    }
    let edge = "-".repeat((width + 1) * size);
    let labels: String = (0..size).map(|col| format!(" {col:>width$}")).collect();
    drawing + &format!("{gap} +{edge}\n{gap}  {labels}\n")
}
