// expect: failed bad_base_case
use board::Board;

pub fn solutions(size: usize) -> impl Iterator<Item = Board> {
    let mut waiting = vec![Board::new(size)];
    std::iter::from_fn(move || {
        while let Some(board) = waiting.pop() {
            let col = board.queens().len();
            if col + 1 == size { // <- here
                return Some(board);
            }
            for row in (0..size).rev() {
                if board.can_place(row, col) {
                    let mut next = board.clone();
                    next.place(row, col);
                    waiting.push(next);
                }
            }
        }
        None
    })
}
