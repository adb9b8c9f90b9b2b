// expect: failed first_choice_only
// The || skips the recursive call once one solution has been found.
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
    if row == size {
        let mut copy = Vec::new();
        for q in queens.iter() {
            copy.push(*q);
        }
        solutions.push(copy);
        return true;
    }
    let mut any = false;
    let mut j = col;
    while j < size {
        if is_valid(row, j, queens) {
            queens.push(Queen::new(row, j));
            any = any || add_queen_from(size, row + 1, 0, queens, solutions); // <- here
            queens.pop();
        }
        j += 1;
    }
    any
}
