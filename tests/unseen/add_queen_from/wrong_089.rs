// expect: failed bad_base_case|off_by_one
// The last row is saved before its queen is pushed, and a list that is already full is not saved.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut got_one = false; // <- here
    let mut x = col;
    while x < size { // <- here
        if is_valid(row, x, queens) {
            if row + 1 == size { // <- here
                solutions.push(queens.clone()); // <- here
                got_one = true;
            } else {
                queens.push(Queen::new(row, x)); // <- here
                if add_queen_from(size, row + 1, 0, queens, solutions) {
                    got_one = true;
                }
                queens.pop();
            }
        }
        x += 1;
    }
    got_one
}
