// expect: passed
// Nothing is wrong: it tries the higher rows first, and places on a copy of the board.
use board::Board;

fn take_it(b: &Board, c: usize, r: usize) {
    if b.can_place(r, c) == false {
        return;
    }
    let mut b2 = b.clone();
    b2.place(r, c);
    print_solutions(&mut b2, c + 1, 0);
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let left = board.size() as i32 - col as i32;
    if left <= 0 {
        board.display();
    } else {
        if (row as i32) <= board.size() as i32 - 1 {
            print_solutions(board, col, row + 1);
            take_it(board, col, row);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
