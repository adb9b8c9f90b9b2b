//! A board as a terminal can show it.

use anstyle::{Ansi256Color, Color, Style};
use board::Queen;
use course::Start;

const LIGHT: Color = Color::Ansi256(Ansi256Color(223));
const DARK: Color = Color::Ansi256(Ansi256Color(137));
const BLACK: Color = Color::Ansi256(Ansi256Color(16));
const RED: Color = Color::Ansi256(Ansi256Color(88));

/// Draws a solution on chequered squares. What was given stands out in red.
pub(super) fn draw(start: &Start, queens: &[Queen]) -> String {
    let size = start.size;
    let mut cells = vec![vec![(' ', BLACK); size]; size];
    for (squares, cell) in [
        (start.blocked.as_slice(), ('x', RED)),
        (queens, ('♛', BLACK)),
        (start.queens.as_slice(), ('♛', RED)),
    ] {
        for square in squares {
            cells[square.row][square.col] = cell;
        }
    }

    let mut drawing = String::new();
    for row in (0..size).rev() {
        drawing += &format!("{row:>2} ");
        for (col, &(mark, ink)) in cells[row].iter().enumerate() {
            let ground = if (row + col) % 2 == 0 { DARK } else { LIGHT };
            let style = Style::new().fg_color(Some(ink)).bg_color(Some(ground));
            drawing += &format!("{style} {mark} {style:#}");
        }
        drawing.push('\n');
    }
    let labels: String = (0..size).map(|col| format!("{col:>3}")).collect();
    drawing + &format!("  {labels}\n")
}
