// expect: failed result_dropped|wrong_argument|off_by_one
// The flag keeps only the last branch's result, and the loop ignores the starting column.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut status = false;
    if row == size {
        solutions.push(queens.to_owned());
        status = true;
    } else {
        for i in 0..size { // <- here
            let q = Queen::new(row, i);
            if is_valid(q.row, q.col, &queens[..]) {
                queens.insert(row, q);
                status = add_queen_from(size, row + 1, 0, queens, solutions); // <- here
                queens.remove(row);
            }
        }
    }
    status
}
