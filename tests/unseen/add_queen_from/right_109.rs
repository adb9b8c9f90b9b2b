// expect: passed
// Nothing is wrong: it compares the number of solutions before and after.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let had = solutions.len();
    if row == size {
        let copy: Vec<Queen> = queens.iter().map(|q| Queen::new(q.row, q.col)).collect();
        solutions.insert(had, copy);
    }
    let mut j = 0;
    while row < size && j < size {
        j += 1;
        if j - 1 < col || !is_valid(row, j - 1, queens) {
            continue;
        }
        let backup = queens.clone();
        queens.push(Queen::new(row, j - 1));
        let _ = add_queen_from(size, row + 1, 0, queens, solutions);
        *queens = backup;
    }
    if solutions.len() == had { false } else { true }
}
