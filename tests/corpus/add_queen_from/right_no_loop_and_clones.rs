// expect: passed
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
        solutions.push(queens.to_vec());
        return true;
    }
    if col >= size {
        return false;
    }
    let here = is_valid(row, col, queens) && {
        let mut longer = queens.clone();
        longer.push(Queen::new(row, col));
        add_queen_from(size, row + 1, 0, &mut longer, solutions)
    };
    add_queen_from(size, row, col + 1, queens, solutions) | here
}
