// expect: passed
use board::Board;

fn safe(rows: &[usize], row: usize) -> bool {
    let col = rows.len();
    rows.iter()
        .enumerate()
        .all(|(c, &r)| r != row && r.abs_diff(row) != col - c)
}

fn search(size: usize, rows: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    if rows.len() == size {
        all.push(rows.clone());
        return;
    }
    for row in 0..size {
        if safe(rows, row) {
            rows.push(row);
            search(size, rows, all);
            rows.pop();
        }
    }
}

pub fn solve(board: &mut Board) {
    let mut all = Vec::new();
    search(board.size(), &mut Vec::new(), &mut all);
    for rows in all {
        let mut copy = board.clone();
        for (col, &row) in rows.iter().enumerate() {
            copy.place(row, col);
        }
        copy.display();
    }
}
