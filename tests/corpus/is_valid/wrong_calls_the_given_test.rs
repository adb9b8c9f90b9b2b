// expect: failed wrong_result
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    board::given::is_valid(row, col, queens) // <- here
}
