// expect: passed
use board::{Board, Queen};

pub fn print_completions(board: &mut Board, open: &[Queen]) {
    let size = board.size();
    let mut best: Option<Vec<Queen>> = None;
    for by_column in [true, false] {
        for line in (0..size).rev() {
            let squares = (0..size).map(|n| if by_column { Queen::new(n, line) } else { Queen::new(line, n) });
            if squares.clone().any(|it| board.queens().contains(&it)) {
                continue;
            }
            let safe: Vec<Queen> = squares.filter(|it| open.contains(it) && board.can_place(it.row, it.col)).collect();
            if best.as_ref().is_none_or(|best| safe.len() < best.len()) {
                best = Some(safe);
            }
        }
    }
    let Some(squares) = best else {
        return board.display();
    };
    for square in squares {
        let mut next = board.clone();
        next.place(square.row, square.col);
        print_completions(&mut next, open);
    }
}
