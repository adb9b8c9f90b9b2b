// expect: failed wrong_result
pub fn fill_columns(
    free: u64,
    rising: u64,
    falling: u64,
    rows: &mut Vec<usize>,
    found: &mut dyn FnMut(&[usize]),
) {
}
