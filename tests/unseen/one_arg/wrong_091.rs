// expect: failed not_recursive
// An explicit stack and one loop take the place of recursion.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) { // <- here
    let n = board.size();
    let mut rows: Vec<usize> = Vec::new(); // <- here
    let mut r = 0;
    let mut running = true;
    while running { // <- here
        let c = col + rows.len();
        if c == n {
            board.display();
            r = n;
        }
        if r < n {
            if board.can_place(r, c) {
                board.place(r, c);
                rows.push(r); // <- here
                r = 0;
            } else {
                r += 1;
            }
        } else if rows.is_empty() {
            running = false;
        } else {
            r = rows.pop().unwrap(); // <- here
            board.remove(r, c - 1);
            r += 1;
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
