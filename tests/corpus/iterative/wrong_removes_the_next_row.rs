// expect: failed wrong_undo
use board::Board;

pub struct Solutions {
    board: Board,
    stack: Vec<usize>,
}

pub fn solutions(size: usize) -> Solutions {
    Solutions { board: Board::new(size), stack: vec![0] }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let size = self.board.size();
        loop {
            let from = self.stack.pop()?;
            let col = self.stack.len();
            if col == size {
                return Some(self.board.clone());
            }
            if from > 0 {
                self.board.remove(from, col); // <- here
            }
            if let Some(row) = (from..size).find(|&row| self.board.can_place(row, col)) {
                self.board.place(row, col);
                self.stack.extend([row + 1, 0]);
            }
        }
    }
}
