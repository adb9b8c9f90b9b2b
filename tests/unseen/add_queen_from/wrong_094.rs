// expect: failed first_choice_only|missing_undo|wrong_argument|hard_coded
// It returns at the first solution without popping, and the loop ignores the starting column.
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
        println!("solution #{}", solutions.len() + 1);
        solutions.push(queens.clone());
        return true;
    }
    let mut x = 0; // <- here
    while x < size {
        let q = Queen::new(row, x);
        if is_valid(q.row, q.col, queens) {
            queens.push(q);
            if add_queen_from(size, row + 1, 0, queens, solutions) == true { // <- here
                return true; // <- here
            } else {
                queens.pop(); // <- here
            }
        }
        x = x + 1;
    }
    return false;
}
