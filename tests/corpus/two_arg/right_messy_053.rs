// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    if row + 1 < n {
        print_solutions(board, col, row + 1);
    }
    if row < n && board.can_place(row, col) {
        let mut temp = board.clone();
        temp.place(row, col);
        print_solutions(&mut temp, col + 1, 0);
        temp.remove(row, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
