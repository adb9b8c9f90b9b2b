// expect: failed bad_base_case|off_by_one|wrong_undo|result_dropped
// It saves before the last row is filled, pops for refused squares too, and always returns true.
use board::Queen;
use board::given::is_valid;

fn is_last(size: usize, row: usize) -> bool {
    row + 1 >= size // <- here
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if is_last(size, row) { // <- here
        solutions.push(queens.clone());
    } else {
        for position in col..size {
            let okay = is_valid(row, position, queens);
            if okay {
                queens.push(Queen::new(row, position));
                add_queen_from(size, row + 1, 0, queens, solutions); // <- here
            } // <- here
            queens.pop(); // <- here
        }
    }
    true // <- here
}

fn main() {
    let mut all = vec![];
    add_queen_from(4, 0, 0, &mut vec![], &mut all);
    println!("{}", all.len());
}
