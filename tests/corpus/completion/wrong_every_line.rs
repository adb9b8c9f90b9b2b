// expect: failed repeated_work
use board::{Board, Queen};

pub fn print_completions(board: &mut Board, open: &[Queen]) {
    if board.queens().len() == board.size() {
        board.display();
        return;
    }
    let safe: Vec<Queen> = open.iter().copied().filter(|it| board.can_place(it.row, it.col)).collect();
    let mut lines: Vec<Vec<Queen>> = Vec::new();
    for n in 0..board.size() {
        if board.queens().iter().all(|queen| queen.row != n) {
            lines.push(safe.iter().copied().filter(|it| it.row == n).collect());
        }
        if board.queens().iter().all(|queen| queen.col != n) {
            lines.push(safe.iter().copied().filter(|it| it.col == n).collect());
        }
    }
    for square in lines.concat() { // <- here
        board.place(square.row, square.col);
        print_completions(board, open);
        board.remove(square.row, square.col);
    }
}
