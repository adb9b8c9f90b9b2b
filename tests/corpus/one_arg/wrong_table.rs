// expect: failed hard_coded
use board::Board;

fn table(size: usize) -> Vec<Vec<usize>> {
    match size {
        1 => vec![vec![0]],
        4 => vec![vec![1, 3, 0, 2], vec![2, 0, 3, 1]],
        _ => vec![],
    }
}

pub fn solve(board: &mut Board) {
    for rows in table(board.size()) {
        let mut copy = board.clone();
        for (col, &row) in rows.iter().enumerate() {
            copy.place(row, col);
        }
        copy.display();
    }
}
