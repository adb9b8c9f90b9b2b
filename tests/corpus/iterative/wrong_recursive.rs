// expect: failed wrong_result
use board::Board;

fn from(board: Board, col: usize) -> Box<dyn Iterator<Item = Board>> {
    if col == board.size() {
        return Box::new(std::iter::once(board));
    }
    Box::new((0..board.size()).flat_map(move |row| {
        if !board.can_place(row, col) {
            return Box::new(std::iter::empty()) as Box<dyn Iterator<Item = Board>>;
        }
        let mut next = board.clone();
        next.place(row, col);
        from(next, col + 1) // <- here
    }))
}

pub fn solutions(size: usize) -> impl Iterator<Item = Board> {
    from(Board::new(size), 0)
}
