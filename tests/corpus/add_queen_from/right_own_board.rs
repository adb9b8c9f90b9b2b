// expect: passed
use board::Queen;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        solutions.push(queens.clone());
        return true;
    }
    let mut board = board::Board::new(size);
    queens.iter().for_each(|q| board.place(q.row, q.col));
    let mut found = false;
    for c in col..size {
        if board.can_place(row, c) {
            queens.push(Queen::new(row, c));
            found |= add_queen_from(size, row + 1, 0, queens, solutions);
            queens.pop();
        }
    }
    found
}
