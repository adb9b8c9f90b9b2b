// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        return board.display();
    }
    let mut row = 0;
    while row < board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
        row += 1;
    }
}

pub fn solve(board: &mut Board) {
    let size = board.size();
    let starts: Vec<usize> = (0..size)
        .flat_map(|row| (0..size).map(move |col| (row, col)))
        .filter(|&(_, col)| col == 0)
        .filter(|&(row, col)| board.can_place(row, col))
        .map(|(row, _)| row)
        .collect();
    for row in starts {
        board.place(row, 0);
        print_solutions(board, 1);
        board.remove(row, 0);
    }
}
