// expect: failed off_by_one
// Counts the rows down and stops before row 0.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size() as i32;
    if col as i32 == n {
        board.display();
        return;
    }
    let mut options: Vec<usize> = Vec::new();
    let mut h = n - 1;
    while h > 0 { // <- here
        if board.can_place(h as usize, col) {
            options.push(h as usize);
        }
        h -= 1;
    }
    while let Some(pick) = options.pop() {
        board.place(pick, col);
        print_solutions(board, col + 1);
        board.remove(pick, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
