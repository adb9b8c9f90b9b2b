// expect: passed
// Nothing is wrong: it checks the first queen with a floating-point slope, and calls itself for the rest.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() < 1 {
        return true;
    }
    let head = queens[0];
    let rise = head.row as f64 - row as f64;
    let run = head.col as f64 - col as f64;
    let mut verdict = "safe";
    if run == 0.0 {
        verdict = "column";
    } else if rise == 0.0 {
        verdict = "row";
    } else if (rise / run).abs() == 1.0 {
        verdict = "diagonal";
    }
    if verdict != "safe" {
        return false;
    }
    return is_valid(row, col, &queens[1..]);
}
