// expect: passed
pub fn fill_columns(
    free: u64,
    rising: u64,
    falling: u64,
    rows: &mut Vec<usize>,
    found: &mut dyn FnMut(&[usize]),
) {
    let mut left = free & !(rising | falling);
    if free == 0 {
        found(rows);
    }
    while left > 0 {
        let bit = left & left.wrapping_neg();
        left -= bit;
        let mut longer = rows.clone();
        longer.push(bit.ilog2() as usize);
        fill_columns(free - bit, (rising + bit) << 1, (falling + bit) / 2, &mut longer, found);
    }
}
