// expect: failed wrong_result
pub fn representative(rows: &[usize]) -> Vec<usize> {
    rows.to_vec()
}
