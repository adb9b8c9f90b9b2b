// expect: failed wrong_result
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
    let mut turned = rows.to_vec();
    for col in 0..rows.len() {
        let row = turned[col];
        turned[row] = rows.len() - 1 - col;
    }
    turned
}
