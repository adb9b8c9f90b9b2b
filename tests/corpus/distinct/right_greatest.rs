// expect: passed
pub fn representative(rows: &[usize]) -> Vec<usize> {
    let mut images = Vec::new();
    let mut board = rows.to_vec();
    for _ in 0..4 {
        board = turn(&board);
        images.push(board.clone());
        images.push(board.iter().rev().copied().collect());
    }
    images.into_iter().max().unwrap()
}

fn turn(rows: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; rows.len()];
    for col in 0..rows.len() {
        turned[rows[col]] = rows.len() - 1 - col;
    }
    turned
}
