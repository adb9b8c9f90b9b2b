// expect: failed wrong_result
pub fn representative(rows: &[usize]) -> Vec<usize> {
    let mut images = Vec::new();
    for _ in 0..4 {
        let board = turn(rows);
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
