// expect: failed wrong_undo
// Pops the queen before it looks at the result, so a solution is taken apart again.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let mut found = false;
    let mut column = 0;
    while !found && column != size {
        let her = Queen::new(queens.len(), column);
        if is_valid(her.row, her.col, &queens[..]) {
            queens.push(her);
            found = add_queen(size, queens);
            queens.remove(queens.len() - 1); // <- here
        }
        column += 1;
    }
    return found;
}
