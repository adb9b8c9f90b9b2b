// expect: failed first_choice_only|missing_undo|bad_base_case
// Is the find-one code unchanged: it stores nothing, and returns at the first solution with its queens still on the list.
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
    if queens.len() == size { // <- here
        return true; // <- here
    }
    let mut worked = false;
    for c in col..size {
        if is_valid(row, c, queens) {
            queens.push(Queen::new(row, c));
            if add_queen_from(size, row + 1, 0, queens, solutions) { // <- here
                worked = true;
                break; // <- here
            } else { // <- here
                queens.pop(); // <- here
            }
        }
    }
    worked
}
