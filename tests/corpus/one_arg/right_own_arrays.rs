// expect: passed
use board::Board;

fn search(board: &mut Board, col: usize, taken: &mut Vec<[bool; 3]>) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        let (up, down) = (row + col, row + board.size() - col);
        if !taken[row][0] && !taken[up][1] && !taken[down][2] {
            taken[row][0] = true;
            taken[up][1] = true;
            taken[down][2] = true;
            board.place(row, col);
            search(board, col + 1, taken);
            board.remove(row, col);
            taken[row][0] = false;
            taken[up][1] = false;
            taken[down][2] = false;
        }
    }
}

pub fn solve(board: &mut Board) {
    let mut taken = vec![[false; 3]; 2 * board.size()];
    search(board, 0, &mut taken);
}
