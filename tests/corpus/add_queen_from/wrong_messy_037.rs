// expect: failed off_by_one|result_dropped|wrong_undo
// Starts one past the resume column, removes the oldest queen, and reports on the whole list of solutions.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row >= size {
        solutions.push(queens.to_owned());
    } else {
        let candidates: Vec<usize> = (0..size).filter(|c| *c > col).collect(); // <- here
        for c in candidates {
            if is_valid(row, c, queens) {
                queens.push(Queen::new(row, c));
                add_queen_from(size, row + 1, 0, queens, solutions);
                queens.remove(0); // <- here
            }
        }
    }
    !solutions.is_empty() // <- here
}
