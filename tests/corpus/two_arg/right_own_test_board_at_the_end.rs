// expect: passed
use board::Board;

fn safe(rows: &[usize], row: usize) -> bool {
    let col = rows.len();
    rows.iter()
        .enumerate()
        .all(|(c, &r)| r != row && r.abs_diff(row) != col - c)
}

fn search(board: &Board, rows: &mut Vec<usize>, row: usize) {
    if rows.len() == board.size() {
        let mut copy = board.clone();
        for (col, &row) in rows.iter().enumerate() {
            copy.place(row, col);
        }
        copy.display();
    } else if row < board.size() {
        if safe(rows, row) {
            rows.push(row);
            search(board, rows, 0);
            rows.pop();
        }
        search(board, rows, row + 1);
    }
}

pub fn solve(board: &mut Board) {
    search(board, &mut Vec::new(), 0);
}
