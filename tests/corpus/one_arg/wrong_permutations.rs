// expect: failed not_recursive
use board::Board;

fn safe(rows: &[usize], row: usize) -> bool {
    let col = rows.len();
    rows.iter()
        .enumerate()
        .all(|(c, &r)| r != row && r.abs_diff(row) != col - c)
}

fn advance(rows: &mut [usize]) -> bool {
    let Some(i) = (1..rows.len()).rfind(|&i| rows[i - 1] < rows[i]) else {
        return false;
    };
    let j = (i..rows.len()).rfind(|&j| rows[j] > rows[i - 1]).unwrap();
    rows.swap(i - 1, j);
    rows[i..].reverse();
    true
}

pub fn solve(board: &mut Board) {
    let mut rows: Vec<usize> = (0..board.size()).collect();
    loop {
        if (0..rows.len()).all(|col| safe(&rows[..col], rows[col])) {
            let mut copy = board.clone();
            for (col, &row) in rows.iter().enumerate() {
                copy.place(row, col);
            }
            copy.display();
        }
        if !advance(&mut rows) {
            return;
        }
    }
}
