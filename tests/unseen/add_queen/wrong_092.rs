// expect: failed wrong_undo
// Backtracking takes the queen from the front of the list and not from the back.
use board::Queen;
use board::given::is_valid;

fn enqueue(list: &mut Vec<Queen>, x: usize, y: usize) {
    list.push(Queen { row: x, col: y });
}

fn dequeue(list: &mut Vec<Queen>) {
    if list.len() > 0 {
        list.remove(0); // <- here
    }
}

fn place_from(n: usize, x: usize, list: &mut Vec<Queen>) -> bool {
    if x == n {
        return true;
    }
    for y in 0..n {
        if !is_valid(x, y, list) {
            continue;
        }
        enqueue(list, x, y);
        if place_from(n, x + 1, list) {
            return true;
        }
        dequeue(list); // <- here
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let x = queens.len();
    place_from(size, x, queens)
}
