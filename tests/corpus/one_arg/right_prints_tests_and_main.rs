// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        let unused = 0;
        println!("trying {row} in {col}");
        if board.can_place(row, col) {
            board.place(row, col);
            dbg!(col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

fn main() {
    solve(&mut Board::new(4));
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn leaves_it_empty() {
        let mut board = Board::new(4);
        solve(&mut board);
        assert!(board.queens().is_empty());
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
