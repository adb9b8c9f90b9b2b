// expect: failed wrong_undo|wrong_argument
// The helper that lifts a queen takes x and y the other way round.

use board::Board;

fn set_queen(b: &mut Board, x: usize, y: usize) {
    b.place(y, x);
}

fn unset_queen(b: &mut Board, x: usize, y: usize) {
    b.remove(x, y); // <- here
}

fn free(b: &Board, x: usize, y: usize) -> bool {
    return b.can_place(y, x);
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
    } else {
        let mut y = 0;
        while y < n {
            if free(board, col, y) {
                set_queen(board, col, y);
                print_solutions(board, col + 1);
                unset_queen(board, col, y); // <- here
            }
            y += 1;
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
