// expect: failed bad_base_case
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        solutions.push(queens.clone());
        return false; // <- here
    }
    let mut found = false;
    for c in col..size {
        if is_valid(row, c, queens) {
            queens.push(Queen::new(row, c));
            found |= add_queen_from(size, row + 1, 0, queens, solutions);
            queens.pop();
        }
    }
    found
}
