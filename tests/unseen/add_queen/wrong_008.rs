// expect: failed wrong_undo
// The undo removes the first queen of the list, not the last.
use board::Queen;
use board::given::is_valid;

fn enqueue(list: &mut Vec<Queen>, q: Queen) {
    list.push(q);
}

fn dequeue(list: &mut Vec<Queen>) -> Queen {
    list.remove(0) // <- here
}

fn is_full(list: &Vec<Queen>, n: usize) -> bool {
    list.len() == n
}

fn try_row(list: &mut Vec<Queen>, n: usize, row: usize) -> bool {
    if is_full(list, n) {
        return true;
    }
    for column in 0..n {
        let candidate = Queen::new(row, column);
        if is_valid(candidate.row, candidate.col, list) {
            enqueue(list, candidate);
            if try_row(list, n, row + 1) {
                return true;
            }
            dequeue(list); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    try_row(queens, size, queens.len())
}
